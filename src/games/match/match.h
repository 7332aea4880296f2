/* Match: swap neighbours to line up three or more of a colour. */
#pragma once

#include "core/rules.h"

#define QD_MATCH_MIN_SIDE 3
#define QD_MATCH_CLASSIC_SIDE 9
#define QD_MATCH_MAX_SIDE 16
#define QD_MATCH_N_COLOURS 5
#define QD_MATCH_MAX_JELLY 2
#define QD_MATCH_CLASSIC_MOVES 20
#define QD_MATCH_CLASSIC_TARGET 5000

typedef enum {
  QD_MATCH_EMPTY,
  QD_MATCH_RED,
  QD_MATCH_YELLOW,
  QD_MATCH_GREEN,
  QD_MATCH_BLUE,
  QD_MATCH_ORANGE,
  QD_MATCH_BOMB,
  QD_MATCH_ACORN,  /* is never cleared, but leaves from the lowest cell of a column */
  QD_MATCH_RANDOM, /* only in a level: it is dealt a colour at the start */
  QD_MATCH_CRATE,
  QD_MATCH_MOSS, /* a crate that spreads after each move that clears none */
} QdMatchKind;

typedef enum {
  QD_MATCH_PLAIN,
  QD_MATCH_STRIPED_ROW,
  QD_MATCH_STRIPED_COLUMN,
  QD_MATCH_WRAPPED,
} QdMatchSpecial;

/* The amount of a QD_EVENT_BLAST. In a clear phase the matched pieces come first, then each blast
 * followed by what it clears. A matched piece's @from is the cell where its match leaves a special
 * piece, or else its own. A chain that breaks is a QD_EVENT_RECOLOURED. Cells in events carry
 * neither jelly nor a chain. */
typedef enum {
  QD_MATCH_BLAST_ROW = QD_MATCH_STRIPED_ROW,
  QD_MATCH_BLAST_COLUMN = QD_MATCH_STRIPED_COLUMN,
  QD_MATCH_BLAST_SQUARE = QD_MATCH_WRAPPED,
  QD_MATCH_BLAST_WIDE_SQUARE,
  QD_MATCH_BLAST_CROSS,
  QD_MATCH_BLAST_WIDE_CROSS,
  QD_MATCH_BLAST_COLOUR, /* the event's cell is a piece of that colour */
  QD_MATCH_BLAST_BOARD,
} QdMatchBlast;

/* Indices into a level's options. */
enum {
  QD_MATCH_OPTION_TARGET, /* below 0: the classic target, or none if there is another goal */
  QD_MATCH_OPTION_COLOURS,
  QD_MATCH_OPTION_SEED,
  QD_MATCH_OPTION_REFILL,
  QD_MATCH_OPTION_CLEAR_JELLY,
  QD_MATCH_OPTION_CLEAR_BOARD,
  QD_MATCH_OPTION_COLLECT, /* one for each colour, red first */
  QD_MATCH_OPTION_BRING_DOWN = QD_MATCH_OPTION_COLLECT + QD_MATCH_N_COLOURS,
  QD_MATCH_OPTION_CLEAR_MOSS,
  QD_MATCH_N_OPTIONS,
};

extern const QdRules qd_match_rules;

/* A cell that is not a hole: a kind, a special and layers of jelly. */
#define QD_MATCH_CELL(kind, special, jelly) ((QdCell)((kind) | (special) << 4 | (jelly) << 6))

/* A flag on a gem that neither swaps nor falls. A clear takes the chain and leaves the gem. */
#define QD_MATCH_CHAIN ((QdCell)1 << 8)

static inline QdMatchKind
qd_match_kind(QdCell cell)
{
  return cell & 15;
}

static inline QdMatchSpecial
qd_match_special(QdCell cell)
{
  return cell >> 4 & 3;
}

static inline int
qd_match_jelly(QdCell cell)
{
  return cell == QD_CELL_HOLE ? 0 : (int)(cell >> 6 & 3);
}

static inline gboolean
qd_match_is_chained(QdCell cell)
{
  return cell != QD_CELL_HOLE && (cell & QD_MATCH_CHAIN);
}

/* The cell without its jelly and its chain. */
static inline QdCell
qd_match_piece(QdCell cell)
{
  return cell & 63;
}

static inline gboolean
qd_match_is_colour(QdMatchKind kind)
{
  return kind >= QD_MATCH_RED && kind <= QD_MATCH_ORANGE;
}

/* The cell with another kind, and all else as it was. */
static inline QdCell
qd_match_recolour(QdCell cell, QdMatchKind kind)
{
  return (cell & ~15U) | kind;
}

/* Whether it has a colour, or will be dealt one. */
static inline gboolean
qd_match_is_gem(QdCell cell)
{
  return qd_match_is_colour(qd_match_kind(cell)) || qd_match_kind(cell) == QD_MATCH_RANDOM;
}

/* Whether it is a piece that swaps and falls. */
static inline gboolean
qd_match_is_loose(QdCell cell)
{
  return qd_match_kind(cell) >= QD_MATCH_RED && qd_match_kind(cell) <= QD_MATCH_RANDOM &&
         !qd_match_is_chained(cell);
}

static inline QdMove
qd_match_move(QdPoint from, QdPoint to)
{
  return qd_point_pack(from) | qd_point_pack(to) << 16;
}

static inline QdPoint
qd_match_move_from(QdMove move)
{
  return qd_point_unpack(move);
}

static inline QdPoint
qd_match_move_to(QdMove move)
{
  return qd_point_unpack(move >> 16);
}
