/* A Match position as one flat struct, which play, the solver and the bots all step in place.
 *
 * Beside the array of pieces it keeps a set of cells for each kind. A set is one 16-bit word for
 * each column, so that lines and legal swaps are found for a whole column by a few shifts, in loops
 * that the compiler turns into vector code. */
#pragma once

#include "core/rng.h"
#include "games/match/match.h"

#define QD_MATCH_MAX_CELLS (QD_MATCH_MAX_SIDE * QD_MATCH_MAX_SIDE)
#define QD_MATCH_MAX_MOVES (4 * QD_MATCH_MAX_CELLS)

/* Empty columns on both sides of a kind's set, so that a look to the left or right is safe. */
#define QD_MATCH_MARGIN 2

/* Bit y of word x is the cell x,y. */
typedef guint16 QdMatchSet[QD_MATCH_MAX_SIDE];

/* The part that decides what can happen next, apart from the score and the move count. */
typedef struct {
  QdRng rng;
  guint8 pieces[QD_MATCH_MAX_SIDE][QD_MATCH_MAX_SIDE]; /* [x][y]: qd_match_piece(), not crates */
  QdMatchSet crates;                                   /* moss too */
  QdMatchSet moss;
  QdMatchSet chains;
  QdMatchSet jelly[QD_MATCH_MAX_JELLY]; /* at least one layer, at least two */
  int wanted[QD_MATCH_N_COLOURS];       /* still to collect */
  int n_jelly;                          /* layers left */
} QdMatchPosition;

typedef struct {
  QdMatchPosition now;
  int score;
  int n_moves;

  /* Derived from the position. */
  guint16 kinds[QD_MATCH_ACORN + 1][QD_MATCH_MAX_SIDE + 2 * QD_MATCH_MARGIN];
  QdMatchSet filled;
  QdMatchSet specials;    /* striped and wrapped */
  QdMatchSet swaps_right; /* cells that may swap with the next column */
  QdMatchSet swaps_down;
  gboolean can_move;

  /* Fixed by the level. */
  QdMatchSet cells; /* all but the holes */
  int width;
  int height;
  int n_colours;
  int move_limit;
  int target;
  gboolean refill;
  gboolean clear_jelly;
  gboolean clear_board;
  gboolean bring_down;
  gboolean clear_moss;
  gboolean has_acorns;
  gboolean has_moss;
  gboolean has_goals; /* other than the score */
} QdMatchBoard;

/* The cells that lie in a line of three or more of one colour. */
typedef struct {
  QdMatchSet across;
  QdMatchSet down;
} QdMatchLines;

static inline const guint16 *
qd_match_cells_of(const QdMatchBoard *board, QdMatchKind kind)
{
  return board->kinds[kind] + QD_MATCH_MARGIN;
}

static inline gboolean
qd_match_set_has(const guint16 *set, QdPoint at)
{
  return set[at.x] >> at.y & 1;
}

/* Removes the top cell from a column's word, which must not be 0, and returns its row. */
static inline int
qd_match_pop_row(guint *rows)
{
  int y = __builtin_ctz(*rows);

  *rows &= *rows - 1;
  return y;
}

static inline int
qd_match_pop_lowest_row(guint *rows)
{
  int y = 31 - __builtin_clz(*rows);

  *rows &= ~(1U << y);
  return y;
}

/* The cells of column @x that pieces fall into; they pass all others. */
static inline guint
qd_match_open_rows(const QdMatchBoard *board, int x)
{
  return board->cells[x] & ~board->now.crates[x] & ~board->now.chains[x];
}

/* The pieces of column @x that a clear does not take and a shuffle does not move. */
static inline guint
qd_match_held_rows(const QdMatchBoard *board, int x)
{
  return board->now.chains[x] | qd_match_cells_of(board, QD_MATCH_ACORN)[x];
}

/* Puts a colour, a bomb or an acorn into an empty cell. */
static inline void
qd_match_put(QdMatchBoard *board, int x, int y, QdCell piece)
{
  board->now.pieces[x][y] = piece;
  board->kinds[qd_match_kind(piece)][QD_MATCH_MARGIN + x] |= 1 << y;
  board->filled[x] |= 1 << y;
  board->specials[x] |= (qd_match_special(piece) != QD_MATCH_PLAIN) << y;
}

/* Empties a cell, and returns the piece that was there. */
static inline QdCell
qd_match_take(QdMatchBoard *board, int x, int y)
{
  QdCell piece = board->now.pieces[x][y];

  board->now.pieces[x][y] = QD_MATCH_EMPTY;
  board->kinds[qd_match_kind(piece)][QD_MATCH_MARGIN + x] &= ~(1 << y);
  board->filled[x] &= ~(1 << y);
  board->specials[x] &= ~(1 << y);
  return piece;
}

/* Whether the game is won as soon as its goals are met, rather than after its last move. With
 * refills and no limit, there would be no last move. */
static inline gboolean
qd_match_ends_early(const QdMatchBoard *board)
{
  return board->has_goals || (board->refill && board->move_limit == 0);
}

/* board.c */
int qd_match_set_count(const guint16 *set);
/* Whether an acorn lies in the lowest cell of its column, and if so the leftmost such cell. */
gboolean qd_match_find_landed_acorn(const QdMatchBoard *board, QdPoint *at);
gboolean qd_match_find_lines(const QdMatchBoard *board, QdMatchLines *lines);
void qd_match_find_swaps(QdMatchBoard *board);
gboolean qd_match_is_legal(const QdMatchBoard *board, QdMove move);
/* Lists a swap in both directions only where they differ in effect. */
int qd_match_list_moves(const QdMatchBoard *board, QdMove moves[QD_MATCH_MAX_MOVES]);
gboolean qd_match_goals_are_met(const QdMatchBoard *board);
QdStatus qd_match_status(const QdMatchBoard *board);
void qd_match_write_cells(const QdMatchBoard *board, QdCell *cells);
void qd_match_end_phase(const QdMatchBoard *board, GPtrArray *phases);
guint32 qd_match_hash_position(const QdMatchPosition *position);

/* deal.c */
/* The terms, the obstacles, the jelly and the fixed pieces of @level, where the designer put them
 * or, if @settled, where they come to rest. */
void qd_match_lay_out(QdMatchBoard *board, const QdLevel *level, gboolean settled);
void qd_match_start(QdMatchBoard *board, const QdLevel *level);
/* Fills every open cell, with no match. */
void qd_match_top_up(QdMatchBoard *board);
/* Leaves the board as it is if no arrangement with a legal move turns up. Returns the cost. */
int qd_match_shuffle(QdMatchBoard *board, GPtrArray *phases);

/* clear.c */
/* Clears the matches and all that they set off. @swap is the move just made, or NULL in a cascade.
 * FALSE if there was nothing to clear. */
gboolean qd_match_clear(QdMatchBoard *board, const QdMove *swap, GPtrArray *phases);

/* step.c */
/* Only exchanges the two pieces. */
void qd_match_swap(QdMatchBoard *board, QdMove move, GPtrArray *phases);
/* Plays a legal move to its end, and allocates nothing unless @phases is given. Returns its cost in
 * search nodes. */
int qd_match_play(QdMatchBoard *board, QdMove move, GPtrArray *phases);
