/* The bound is the tiles' steps from home, plus linear conflicts: of the tiles that are already in
 * their own row, all but a longest rising run must leave it and come back. Likewise for columns. */
#include "games/slide/solver/probe.h"

typedef enum {
  ROWS,
  COLUMNS,
} Axis;

typedef struct {
  QdSlideProbe *probe;
  const QdSlideTransitions *automaton;
  QdSlideBoard board;
  guint8 lines[2][QD_SLIDE_MAX_CELLS]; /* the row and the column of each cell */
  guint8 moves[QD_SLIDE_MAX_CELLS];
  int detours[2][QD_SLIDE_MAX_SIDE];
} Walk;

/* Patience sorting, with the tops of the piles as a set. */
static int
count_detours(const Walk *walk, Axis axis, int line)
{
  const QdSlideBoard *board = &walk->board;
  int stride = axis == ROWS ? 1 : board->width;
  int cell = axis == ROWS ? line * board->width : line;
  guint32 tops = 0;
  int detours = 0;

  for (int i = axis == ROWS ? board->width : board->height; i > 0; i--, cell += stride) {
    int tile = board->tiles[cell];

    if (walk->lines[axis][tile] != line || cell == board->gap)
      continue;

    guint32 card = 1U << walk->lines[!axis][tile];
    guint32 higher = tops & -card;

    tops ^= card | (higher & -higher);
    detours += higher ? 2 : 0;
  }
  return detours;
}

static gboolean
descend(Walk *walk, guint state, int left, int slack)
{
  QdSlideProbe *probe = walk->probe;
  QdSlideBoard *board = &walk->board;
  const QdSlideTransitions *transitions = &walk->automaton[state];
  int to = board->gap;

  if (left == 0 || (--probe->fuel < 0 && !probe->refuel(probe)))
    return TRUE;

  for (guint moves = walk->moves[to] & transitions->moves; moves; moves &= moves - 1) {
    QdMove move = __builtin_ctz(moves);
    Axis axis = move < QD_LEFT ? ROWS : COLUMNS;
    const guint8 *lines = walk->lines[axis];
    int from = to + qd_slide_board_stride(board, move);
    int home = lines[board->tiles[from]];
    int *detours = &walk->detours[axis][home];
    int before = *detours;
    int rest = slack - 1 + ABS(lines[from] - home) - ABS(lines[to] - home);

    if (rest + (lines[from] == home ? before : 0) < 0)
      continue;
    qd_slide_board_play(board, move);
    if (lines[to] == home || (lines[from] == home && before > 0))
      *detours = count_detours(walk, axis, home);
    rest += before - *detours;
    if (rest >= 0 && descend(walk, transitions->next[move], left - 1, rest)) {
      probe->line[probe->length - left] = move;
      return TRUE;
    }
    *detours = before;
    qd_slide_board_play(board, qd_slide_opposite(move));
  }
  return FALSE;
}

/* Returns the lower bound. */
static int
set_up(Walk *walk, const QdSlideBoard *board)
{
  int bound = qd_slide_board_distance(board);

  walk->board = *board;
  for (int i = 0; i < board->n_cells; i++) {
    walk->lines[ROWS][i] = i / board->width;
    walk->lines[COLUMNS][i] = i % board->width;
    walk->moves[i] = qd_slide_board_moves(board, i);
  }
  for (int y = 0; y < board->height; y++)
    bound += walk->detours[ROWS][y] = count_detours(walk, ROWS, y);
  for (int x = 0; x < board->width; x++)
    bound += walk->detours[COLUMNS][x] = count_detours(walk, COLUMNS, x);
  return bound;
}

gboolean
qd_slide_probe_conflicts(QdSlideProbe *probe)
{
  Walk walk = { probe, qd_slide_automaton() };
  int slack = probe->length - set_up(&walk, &probe->board);

  return slack >= 0 && descend(&walk, probe->state, probe->length, slack);
}

int
qd_slide_bound_conflicts(const QdSlideBoard *board)
{
  Walk walk = { 0 };

  return set_up(&walk, board);
}
