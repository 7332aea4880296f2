/* Flood and its duel. A move is the colour's number, from 1; with the rule “anywhere”, it is a
 * qd_flood_move_at(). */
#pragma once

#include "core/rules.h"

#define QD_FLOOD_MAX_COLOURS 10

/* A cell that is not a hole is its colour, from 1, with these flags. A level's own cells have no
 * flags; a state's have. */
#define QD_FLOOD_COLOUR_MASK 0x0fU
#define QD_FLOOD_OWNED 0x10U
#define QD_FLOOD_SECOND_PLAYER 0x20U /* only in a duel, and only with QD_FLOOD_OWNED */

/* Indices into a Flood level's options. A duel has none: it starts from the first and last cells.
 */
enum {
  QD_FLOOD_OPTION_START,
  QD_FLOOD_OPTION_ANYWHERE, /* any region can be recoloured, and none is owned */
};

extern const QdRules qd_flood_rules;
extern const QdRules qd_duel_rules;

/* From 1; 0 for a hole. */
static inline int
qd_flood_colour(QdCell cell)
{
  return cell == QD_CELL_HOLE ? 0 : (int)(cell & QD_FLOOD_COLOUR_MASK);
}

static inline gboolean
qd_flood_is_owned(QdCell cell)
{
  return cell != QD_CELL_HOLE && (cell & QD_FLOOD_OWNED);
}

/* The player, 0 or 1, who owns the cell; -1 if nobody does. */
static inline int
qd_flood_owner(QdCell cell)
{
  return qd_flood_is_owned(cell) ? (cell & QD_FLOOD_SECOND_PLAYER) != 0 : -1;
}

/* Where the flood, or a duel's first player, starts. */
static inline QdPoint
qd_flood_start(const QdLevel *level)
{
  return qd_point_unpack((guint32)level->options[QD_FLOOD_OPTION_START]);
}

static inline gboolean
qd_flood_is_anywhere(const QdLevel *level)
{
  return level->options[QD_FLOOD_OPTION_ANYWHERE] != 0;
}

/* The move that recolours the region at @at. qd_flood_colour() reads its colour. */
#define QD_FLOOD_MOVE_PLACED 0x80U
static inline QdMove
qd_flood_move_at(QdPoint at, int colour)
{
  return qd_point_pack(at) << 8 | QD_FLOOD_MOVE_PLACED | (QdMove)colour;
}

static inline QdPoint
qd_flood_move_point(QdMove move)
{
  return qd_point_unpack(move >> 8);
}

/* The highest colour on the level's board. */
int qd_flood_n_colours(const QdLevel *level);

/* Appends the greedy strategy's line: each move is the colour that makes the owned region largest,
 * the lowest on a tie. It ends when nothing more can be reached. With “anywhere”, each move joins
 * the most regions. */
void qd_flood_greedy(const QdState *state, GArray *moves);
