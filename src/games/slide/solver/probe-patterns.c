/* A square board is looked up twice, as it is and mirrored in its diagonal, and the larger sum
 * counts. Each view's slack is how many moves could still be wasted as far as it can tell. All the
 * children of a position are looked up before any is entered, so that the cache misses overlap. */
#include "games/slide/solver/probe.h"

#define N_VIEWS 2

typedef struct {
  QdSlideCursor cursor;
  QdSlidePattern pattern;
} Tracker;

typedef struct {
  guint8 moves;
  guint8 sources[QD_N_DIRECTIONS];
  guint8 borders[QD_N_DIRECTIONS][N_VIEWS];
} Cell;

typedef struct {
  QdSlideProbe *probe;
  const QdSlideTransitions *automaton;
  Cell cells[QD_SLIDE_MAX_PATTERN_CELLS];
  Tracker *tiles[QD_SLIDE_MAX_PATTERN_CELLS][N_VIEWS]; /* for each cell, its tile's trackers */
  Tracker trackers[N_VIEWS][QD_SLIDE_MAX_PATTERNS];
} Walk;

typedef struct {
  QdSlideCursor cursors[N_VIEWS];
  int slacks[N_VIEWS];
  QdMove move;
} Child;

static gboolean descend_single(Walk *walk, int gap, guint state, int left, int slack);
static gboolean descend_mirrored(Walk *walk, int gap, guint state, int left, int slack,
                                 int mirrored_slack);

/* Inlined into the two above, for which @n_views is a constant. */
G_ALWAYS_INLINE static inline gboolean
descend(Walk *walk, int gap, guint state, int left, const int slacks[N_VIEWS], int n_views)
{
  QdSlideProbe *probe = walk->probe;
  const Cell *cell = &walk->cells[gap];
  const QdSlideTransitions *transitions = &walk->automaton[state];
  Child children[QD_N_DIRECTIONS];
  Child *end = children;

  if (left == 0 || (--probe->fuel < 0 && !probe->refuel(probe)))
    return TRUE;

  for (guint moves = cell->moves & transitions->moves; moves; moves &= moves - 1) {
    QdMove move = end->move = __builtin_ctz(moves);
    int signs = 0;

#pragma GCC unroll 2
    for (int view = 0; view < n_views; view++) {
      const Tracker *tracker = walk->tiles[cell->sources[move]][view];
      QdSlideCursor next =
          qd_slide_pattern_step(&tracker->pattern, tracker->cursor, cell->borders[move][view]);

      qd_slide_pattern_prefetch(&tracker->pattern, next, cell->borders[move][view]);
      end->cursors[view] = next;
      signs |= end->slacks[view] = slacks[view] - 1 + tracker->cursor.distance - next.distance;
    }
    end += signs >= 0;
  }

  for (const Child *child = children; child < end; child++) {
    int from = cell->sources[child->move];
    guint next = transitions->next[child->move];
    QdSlideCursor saved[N_VIEWS];
    Tracker *moved[N_VIEWS];

#pragma GCC unroll 2
    for (int view = 0; view < n_views; view++) {
      moved[view] = walk->tiles[gap][view] = walk->tiles[from][view];
      saved[view] = moved[view]->cursor;
      moved[view]->cursor = child->cursors[view];
    }
    if (n_views == 1
            ? descend_single(walk, from, next, left - 1, child->slacks[0])
            : descend_mirrored(walk, from, next, left - 1, child->slacks[0], child->slacks[1])) {
      probe->line[probe->length - left] = child->move;
      return TRUE;
    }
#pragma GCC unroll 2
    for (int view = 0; view < n_views; view++) {
      walk->tiles[from][view] = moved[view];
      moved[view]->cursor = saved[view];
    }
  }
  return FALSE;
}

static gboolean
descend_single(Walk *walk, int gap, guint state, int left, int slack)
{
  return descend(walk, gap, state, left, (const int[N_VIEWS]){ slack }, 1);
}

static gboolean
descend_mirrored(Walk *walk, int gap, guint state, int left, int slack, int mirrored_slack)
{
  return descend(walk, gap, state, left, (const int[N_VIEWS]){ slack, mirrored_slack }, N_VIEWS);
}

static int
count_views(const QdSlideBoard *board)
{
  return board->width == board->height ? N_VIEWS : 1;
}

static int
see_cell(const QdSlideBoard *board, int cell, int view)
{
  return view == 0 ? cell : qd_slide_board_transpose_cell(board, cell);
}

/* Returns the view's lower bound. */
static int
set_up_view(Walk *walk, const QdSlideTables *tables, const QdSlideBoard *board, int view)
{
  QdSlideBoard seen = view == 0 ? *board : qd_slide_board_transpose(board);
  Tracker *by_tile[QD_SLIDE_MAX_PATTERN_CELLS] = { NULL };
  int bound = 0;

  for (int i = 0; i < tables->n_patterns; i++) {
    const QdSlidePattern *pattern = &tables->patterns[i];
    Tracker *tracker = &walk->trackers[view][i];

    *tracker = (Tracker){ qd_slide_pattern_locate(pattern, &seen), *pattern };
    bound += tracker->cursor.distance;
    for (int j = 0; j < pattern->zones->n_tiles; j++)
      by_tile[pattern->tiles[j]] = tracker;
  }
  for (int gap = 0; gap < board->n_cells; gap++) {
    Cell *cell = &walk->cells[gap];

    walk->tiles[gap][view] = by_tile[seen.tiles[see_cell(board, gap, view)]];
    cell->moves = qd_slide_board_moves(board, gap);
    for (guint moves = cell->moves; moves; moves &= moves - 1) {
      QdMove move = __builtin_ctz(moves);

      cell->sources[move] = gap + qd_slide_board_stride(board, move);
      cell->borders[move][view] =
          qd_slide_border(see_cell(board, gap, view), see_cell(board, cell->sources[move], view));
    }
  }
  return bound;
}

gboolean
qd_slide_probe_patterns(QdSlideProbe *probe)
{
  const QdSlideBoard *board = &probe->board;
  Walk walk = { probe, qd_slide_automaton() };
  int slacks[N_VIEWS] = { 0 };

  for (int view = 0; view < count_views(board); view++) {
    slacks[view] = probe->length - set_up_view(&walk, probe->tables, board, view);
    if (slacks[view] < 0)
      return FALSE;
  }
  if (count_views(board) == 1)
    return descend_single(&walk, board->gap, probe->state, probe->length, slacks[0]);
  return descend_mirrored(&walk, board->gap, probe->state, probe->length, slacks[0], slacks[1]);
}

int
qd_slide_bound_patterns(const QdSlideTables *tables, const QdSlideBoard *board)
{
  Walk walk;
  int best = 0;

  for (int view = 0; view < count_views(board); view++) {
    int bound = set_up_view(&walk, tables, board, view);

    best = MAX(best, bound);
  }
  return best;
}
