/* Slide: numbered tiles and one gap, to be put in order by rows with the gap last, or with
 * “gap_first” first.
 *
 * A cell holds a number (0 for the gap) and a tint: 0 for none, else an entry of the level's
 * palette, from 1. It is written “7” or “7:3”. The tint travels with its tile; the gap's own
 * (“_:3”) completes the picture once the board is solved. A move is the QdDirection in which the
 * tile goes, and yields one QD_PHASE_MOVE with one event. */
#pragma once

#include "core/rules.h"

#define QD_SLIDE_MAX_SIDE 20
#define QD_SLIDE_MAX_CELLS (QD_SLIDE_MAX_SIDE * QD_SLIDE_MAX_SIDE)
#define QD_SLIDE_GAP 0
#define QD_SLIDE_TINT_SHIFT 16
#define QD_SLIDE_TINT_BITS ((QdCell)0xff << QD_SLIDE_TINT_SHIFT)

enum {
  QD_SLIDE_GAP_FIRST,
};

extern const QdRules qd_slide_rules;

static inline QdCell
qd_slide_cell(int number, int tint)
{
  return (QdCell)number | (QdCell)tint << QD_SLIDE_TINT_SHIFT;
}

static inline int
qd_slide_number(QdCell cell)
{
  return (int)(cell & 0xffff);
}

static inline int
qd_slide_tint(QdCell cell)
{
  return (int)((cell & QD_SLIDE_TINT_BITS) >> QD_SLIDE_TINT_SHIFT);
}

static inline gboolean
qd_slide_is_gap(QdCell cell)
{
  return qd_slide_number(cell) == QD_SLIDE_GAP;
}

static inline gboolean
qd_slide_gap_is_first(const QdLevel *level)
{
  return level->options[QD_SLIDE_GAP_FIRST] != 0;
}

/* The number that belongs on the cell with this index. */
static inline int
qd_slide_goal(const QdLevel *level, int index)
{
  return qd_slide_gap_is_first(level) ? index : (index + 1) % qd_level_n_cells(level);
}

/* Where @cell stands on the solved board. In a draft that may be below the board. */
static inline QdPoint
qd_slide_home(const QdLevel *level, QdCell cell)
{
  if (qd_slide_gap_is_first(level))
    return qd_level_point(level, qd_slide_number(cell));
  return qd_level_point(
      level, (qd_slide_is_gap(cell) ? qd_level_n_cells(level) : qd_slide_number(cell)) - 1);
}

/* The move that takes @move back. */
static inline QdMove
qd_slide_opposite(QdMove move)
{
  return move ^ 1;
}

/* The index of the first gap in @cells, or -1 in a draft that has none. */
int qd_slide_find_gap(const QdLevel *level, const QdCell *cells);

/* Whether @cells, which hold each tile once, can be put in order. */
gboolean qd_slide_is_solvable(const QdLevel *level, const QdCell *cells);
