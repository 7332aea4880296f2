/* Match: swap neighbours to line up three or more of a colour. */
#pragma once

#include "core/rules.h"

#define QD_MATCH_MIN_SIDE 9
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
  QD_MATCH_RANDOM, /* only in a level: it is dealt a colour at the start */
  QD_MATCH_CRATE,
} QdMatchKind;

typedef enum {
  QD_MATCH_PLAIN,
  QD_MATCH_STRIPED_ROW,
  QD_MATCH_STRIPED_COLUMN,
  QD_MATCH_WRAPPED,
} QdMatchSpecial;

/* The amount of a QD_EVENT_BLAST. In a clear phase the matched pieces come first, then each blast
 * followed by what it clears. A matched piece's @from is the cell where its match leaves a special
 * piece, or else its own. Cells in events carry no jelly. */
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
  QD_MATCH_N_OPTIONS = QD_MATCH_OPTION_COLLECT + QD_MATCH_N_COLOURS,
};

extern const QdRules qd_match_rules;

/* A cell that is not a hole: a kind, a special and layers of jelly. */
#define QD_MATCH_CELL(kind, special, jelly) ((QdCell)((kind) | (special) << 4 | (jelly) << 6))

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

/* The cell without its jelly. */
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
