/* A fixed line of moves from some position, with quick access to every position along it. As a
 * GListModel it has one featureless item for each move, so that a list view can show thousands of
 * moves and describe only those in sight. */
#pragma once

#include <gio/gio.h>

#include "core/rules.h"

#define QD_TYPE_LINE (qd_line_get_type())
G_DECLARE_FINAL_TYPE(QdLine, qd_line, QD, LINE, GObject)

/* @moves are copied. They must be legal from @start, but may run past the move limit. */
QdLine *qd_line_new(const QdState *start, const QdMove *moves, guint n_moves);

/* The line that the game's method takes from @start, with its legs; NULL if it has no move. Blocks.
 */
QdLine *qd_line_new_by_hand(const QdState *start, GCancellable *cancellable);

/* Whether it ends in a win, whatever the move limit. */
gboolean qd_line_wins(QdLine *self);

/* QdLeg; there are none at first. */
const GArray *qd_line_get_legs(QdLine *self);
void qd_line_set_legs(QdLine *self, GArray *legs);

/* The title of the leg that begins with the move at @index, or NULL. */
const char *qd_line_get_heading(QdLine *self, guint index);

const GArray *qd_line_get_moves(QdLine *self);

/* 0 for NULL. */
guint qd_line_get_length(QdLine *self);

/* A new reference to the state after @position of the moves. */
QdState *qd_line_state_at(QdLine *self, guint position);
