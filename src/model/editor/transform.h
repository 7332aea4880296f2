/* Moving cells about as a block. Point options and links travel with their cells, and pieces that
 * have a direction turn with the board.
 *
 * A clip is a piece of a board, held as a QdLevel that is never played: its links may point past
 * its edges, and a point option that lay elsewhere is negative. Functions that return a level
 * return a new one. */
#pragma once

#include "core/design.h"
#include "model/editor/shapes.h"

/* The eight ways to lay a board down, as bits: the transposition comes first. */
typedef enum {
  QD_TURN_NONE = 0,
  QD_TURN_FLIP_LEFT_RIGHT = 1 << 0,
  QD_TURN_FLIP_TOP_BOTTOM = 1 << 1,
  QD_TURN_TRANSPOSE = 1 << 2,
  QD_TURN_CLOCKWISE = QD_TURN_TRANSPOSE | QD_TURN_FLIP_LEFT_RIGHT,
  QD_TURN_ANTICLOCKWISE = QD_TURN_TRANSPOSE | QD_TURN_FLIP_TOP_BOTTOM,
} QdTurn;
#define QD_N_TURNS 8

/* A new level to start from. */
QdLevel *qd_draft_new(const QdRules *rules, int width, int height);

/* A new level with @level's size, rules and palette, and the next seed. */
QdLevel *qd_draft_new_like(const QdLevel *level);

/* Lets the game mend @draft; call it once the cells have stopped moving. */
void qd_draft_tidy(QdLevel *draft);

/* Fills @area, which must lie on the board, with @background or, if that is NULL, with blank cells.
 */
void qd_draft_vacate(QdLevel *draft, QdExtent area, const QdBrush *background);

/* Gives each piece of @draft the decoration that the same piece has in @from. */
void qd_draft_copy_decoration(QdLevel *draft, const QdLevel *from);

/* Gives @draft the palette and picture of @like, a level of its game, and at the same size its
 * decoration too. */
void qd_draft_dress(QdLevel *draft, const QdLevel *like);

/* @area must lie on the board. Point options come along only @with_points. */
QdLevel *qd_clip_cut(const QdLevel *level, QdExtent area, gboolean with_points);

/* Lays @clip on @draft with its top left at @at, leaving out what falls beside the board. */
void qd_clip_stamp(const QdLevel *clip, QdLevel *draft, QdPoint at);

/* Works on clips too, and so does not tidy. */
QdLevel *qd_transform_turn(const QdLevel *level, QdTurn turn);

/* What leaves by one edge comes back by the other. */
QdLevel *qd_transform_shift(const QdLevel *level, QdDirection direction);

/* Keeps the top left. */
QdLevel *qd_transform_resize(const QdLevel *level, int width, int height,
                             const QdBrush *background);

/* The board of a new level, with @level's size, options and texts. */
QdLevel *qd_transform_clear(const QdLevel *level);

/* Equal for levels that differ only by a turn, their move limit, decoration and texts. */
char *qd_transform_canonical_key(const QdLevel *level);
