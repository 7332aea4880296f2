/* A game in progress: a level, a list of moves and a position in that list. The same thing serves
 * as the undo history, the save and the replay. Moves are grouped into undo steps. */
#pragma once

#include "core/state.h"

typedef struct QdHistory QdHistory;

QdHistory *qd_history_new(const QdLevel *level);
QdHistory *qd_history_copy(const QdHistory *history);
void qd_history_free(QdHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdHistory, qd_history_free)

/* The moves that are played, each as an undo step of its own, on a @level that plays the same.
 * Nothing is replayed. */
QdHistory *qd_history_copy_played(const QdHistory *history, const QdLevel *level);

const QdLevel *qd_history_get_level(const QdHistory *history);
const QdState *qd_history_get_state(const QdHistory *history);

/* All the moves (QdMove), those that were undone and can be redone included. */
const GArray *qd_history_get_moves(const QdHistory *history);

/* How many of the moves are played. */
guint qd_history_get_position(const QdHistory *history);

/* Whether move @index belongs to the same undo step as the one before it. */
gboolean qd_history_is_joined(const QdHistory *history, guint index);

/* Plays @move and drops what could be redone. FALSE, and no change, if it is refused. */
gboolean qd_history_push(QdHistory *history, QdMove move, gboolean joined, GPtrArray *phases);

void qd_history_seek(QdHistory *history, guint position);

/* A new reference to the state after @position moves. */
QdState *qd_history_state_at(const QdHistory *history, guint position);

/* Where one undo or one redo would lead; the present position if there is none. */
guint qd_history_undo_position(const QdHistory *history);
guint qd_history_redo_position(const QdHistory *history);
