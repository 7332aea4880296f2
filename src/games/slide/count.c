/* All the shortest wins. The exact search skips move orders that lead to the same position, so it
 * cannot count them; but it can say whether a position has a win of a given length. The count walks
 * the tree of positions that have, and asks only about the branches off each line that it knows. */
#include "core/deadline.h"
#include "games/slide/parts.h"
#include "games/slide/solver/probe.h"

#define WAIT_MICROSECONDS 5000

typedef struct {
  QdSlideProbe probe;
  QdDeadline deadline;
  guint64 nodes_left;
  gboolean gave_up;

  QdSlideBoard board; /* no wider than it is high */
  gboolean transposed;
  int length;
  QdMove *line;
  GPtrArray *lines;
} Counter;

static gboolean
refuel(QdSlideProbe *probe)
{
  Counter *counter = (Counter *)probe;
  guint64 nodes = qd_slide_probe_refuel(probe);

  counter->gave_up |= nodes > counter->nodes_left || qd_deadline_passed(&counter->deadline);
  counter->nodes_left -= MIN(nodes, counter->nodes_left);
  return !counter->gave_up;
}

/* The level's move for one on the counter's board, and the other way round. */
static QdMove
translate(const Counter *counter, QdMove move)
{
  return qd_slide_board_turn_move(&counter->board,
                                  counter->transposed ? qd_slide_transpose_move(move) : move);
}

/* Whether a shortest win makes @move after @depth moves. If so, @line holds it from there on. */
static gboolean
find_branch(Counter *counter, int depth, QdMove move, QdMove *line)
{
  QdSlideProbe *probe = &counter->probe;

  if (counter->gave_up || !(qd_slide_board_moves(&counter->board, counter->board.gap) >> move & 1))
    return FALSE;
  probe->board = counter->board;
  qd_slide_board_play(&probe->board, move);
  probe->length = counter->length - depth - 1;
  probe->line = line + depth + 1;
  line[depth] = move;
  return qd_slide_probe_run(probe) && !counter->gave_up;
}

static void
keep_line(Counter *counter)
{
  GArray *moves = g_array_set_size(qd_moves_new(), counter->length);

  for (int i = 0; i < counter->length; i++)
    g_array_index(moves, QdMove, i) = translate(counter, counter->line[i]);
  g_ptr_array_add(counter->lines, moves);
}

/* Lists the wins that begin as the counter's line does, up to and with the move at @depth. */
static void
list_wins(Counter *counter, int depth)
{
  QdMove made = counter->line[depth];

  if (++depth == counter->length) {
    keep_line(counter);
    return;
  }

  QdMove known = counter->line[depth];

  qd_slide_board_play(&counter->board, made);
  list_wins(counter, depth);
  for (QdMove move = 0; move < QD_N_DIRECTIONS && counter->lines->len <= QD_MAX_SOLUTIONS; move++) {
    if (move != known && move != qd_slide_opposite(made) &&
        find_branch(counter, depth, move, counter->line))
      list_wins(counter, depth);
  }
  qd_slide_board_play(&counter->board, qd_slide_opposite(made));
}

/* Work that is counted in nodes must not depend on whether the heavy tables happen to be ready. */
static const QdSlideTables *
find_tables(const Counter *counter, const QdBudget *budget)
{
  gsize memory = budget->memory ? budget->memory : QD_DEFAULT_MEMORY;
  const QdSlideBoard *shape = &counter->board;
  const QdSlideTables *tables = NULL;

  /* So near the goal, no tables are worth waiting for. */
  if (counter->length <= shape->n_cells)
    return NULL;
  if (!budget->nodes || budget->wait_for_tables)
    tables = qd_slide_tables_peek(shape, QD_SLIDE_TABLES_HEAVY);
  while (!tables && qd_slide_tables_exist(shape, QD_SLIDE_TABLES_LIGHT, memory) &&
         !qd_deadline_passed(&counter->deadline))
    tables = qd_slide_tables_get(shape, QD_SLIDE_TABLES_LIGHT, WAIT_MICROSECONDS);
  return tables;
}

/* The first moves are settled before anything else, as the budget may not last. */
static void
count(Counter *counter, const GArray *best, QdSolutions *solutions)
{
  g_autofree QdMove *openings = g_new(QdMove, QD_N_DIRECTIONS * best->len);
  int n_openings = 1;

  for (guint i = 0; i < best->len; i++)
    openings[i] = translate(counter, g_array_index(best, QdMove, i));
  for (QdMove move = 0; move < QD_N_DIRECTIONS; move++)
    n_openings +=
        move != openings[0] && find_branch(counter, 0, move, openings + n_openings * best->len);
  solutions->n_best_first_moves = counter->gave_up ? -1 : n_openings;

  for (int i = 0; i < n_openings && counter->lines->len <= QD_MAX_SOLUTIONS; i++) {
    counter->line = openings + i * best->len;
    list_wins(counter, 0);
  }
  solutions->exact = !counter->gave_up && counter->lines->len <= QD_MAX_SOLUTIONS;
  g_ptr_array_set_size(counter->lines, (int)MIN(counter->lines->len, QD_MAX_SOLUTIONS));
}

gboolean
qd_slide_count(const QdState *start, const QdAnswer *best, const QdBudget *budget,
               QdSolutions *solutions)
{
  QdSlideBoard board = qd_slide_board_read(start->level, start->cells);
  gboolean transposed = board.width > board.height;
  Counter counter = { .probe = { .fuel = QD_SLIDE_PROBE_FUEL, .refuel = refuel },
                      .deadline = qd_deadline_start(budget),
                      .nodes_left = budget->nodes ? budget->nodes : G_MAXUINT64,
                      .board = transposed ? qd_slide_board_transpose(&board) : board,
                      .transposed = transposed,
                      .length = (int)best->moves->len,
                      .lines = solutions->lines };

  if (counter.length == 0)
    return FALSE;
  if (best->verdict == QD_VERDICT_OPTIMAL) {
    counter.probe.tables = find_tables(&counter, budget);
    count(&counter, best->moves, solutions);
  } else {
    g_ptr_array_add(solutions->lines, g_array_copy(best->moves));
  }
  return TRUE;
}
