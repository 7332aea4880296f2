/* Lists the shortest wins, by asking the solver about each position on the way. It only enters
 * positions that do lead to one, so the work goes with the number of lines listed. */
#include "core/deadline.h"
#include "games/flood/parts.h"

/* What setting up a search costs, beyond the nodes that it counts. */
#define CELLS_PER_NODE 8

typedef struct {
  QdSolutions *solutions;
  GArray *line;
  GHashTable *lengths; /* from a board's cells (GBytes) to its shortest win, which is never 0 */
  QdDeadline deadline;
  guint64 allowed; /* nodes; 0 for any number */
  guint64 spent;
  gboolean stopped; /* the budget left a question open */
} Census;

static gboolean
can_win(Census *census, const QdState *state, int n_moves)
{
  if (state->level->rules->status(state) == QD_STATUS_WON)
    return TRUE;

  g_autoptr(GBytes) board =
      g_bytes_new(state->cells, qd_level_n_cells(state->level) * sizeof(QdCell));
  int known = GPOINTER_TO_INT(g_hash_table_lookup(census->lengths, board));

  if (known > 0)
    return known <= n_moves;
  census->spent += 1 + qd_level_n_cells(state->level) / CELLS_PER_NODE;
  census->stopped |= qd_deadline_passed(&census->deadline) ||
                     (census->allowed > 0 && census->spent >= census->allowed);
  if (census->stopped || n_moves == 0)
    return FALSE;

  QdBudget budget =
      qd_deadline_budget(&census->deadline, census->allowed ? census->allowed - census->spent : 0);

  budget.tally = &census->spent;

  g_autoptr(QdAnswer) answer = qd_solve(state, &budget, NULL, NULL, NULL);

  if (answer->verdict == QD_VERDICT_OPTIMAL)
    g_hash_table_insert(census->lengths, g_steal_pointer(&board),
                        GINT_TO_POINTER(answer->lower_bound));
  if ((int)answer->moves->len <= n_moves)
    return TRUE;
  census->stopped |= answer->lower_bound <= n_moves;
  return FALSE;
}

/* The moves that the level offers: no colour above its own. */
static GArray *
list_moves(const QdState *state)
{
  GArray *moves = qd_moves_new();
  int n_colours = qd_flood_n_colours(state->level);

  state->level->rules->list_moves(state, moves);
  while (moves->len > 0 &&
         qd_flood_colour(g_array_index(moves, QdMove, moves->len - 1)) > n_colours)
    g_array_set_size(moves, moves->len - 1);
  return moves;
}

/* @state can be won in @n_moves, and no fewer. FALSE if the list had to end early. */
static gboolean
list_wins(Census *census, const QdState *state, int n_moves)
{
  if (census->solutions->lines->len == QD_MAX_SOLUTIONS)
    return FALSE;
  if (n_moves == 0) {
    g_ptr_array_add(census->solutions->lines, g_array_copy(census->line));
    return TRUE;
  }

  g_autoptr(GArray) moves = list_moves(state);
  gboolean whole = TRUE;

  for (guint i = 0; i < moves->len && whole; i++) {
    g_autoptr(QdState) next = qd_state_replay(state, &g_array_index(moves, QdMove, i), 1);

    if (can_win(census, next, n_moves - 1)) {
      g_array_append_val(census->line, g_array_index(moves, QdMove, i));
      whole = list_wins(census, next, n_moves - 1);
      g_array_set_size(census->line, census->line->len - 1);
    }
  }
  return whole && !census->stopped;
}

gboolean
qd_flood_count(const QdState *start, const QdAnswer *best, const QdBudget *budget,
               QdSolutions *solutions)
{
  g_autoptr(GArray) line = qd_moves_new();
  g_autoptr(GArray) moves = list_moves(start);
  g_autoptr(GArray) best_moves = qd_moves_new();
  g_autoptr(GHashTable) lengths =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  Census census = { solutions, line, lengths, qd_deadline_start(budget), budget->nodes };
  int par = (int)best->moves->len;

  solutions->n_first_moves = par > 0 ? (int)moves->len : 0;
  census.stopped = best->verdict != QD_VERDICT_OPTIMAL;
  for (int i = 0; i < solutions->n_first_moves; i++) {
    g_autoptr(QdState) next = qd_state_replay(start, &g_array_index(moves, QdMove, i), 1);

    if (can_win(&census, next, par - 1))
      g_array_append_val(best_moves, g_array_index(moves, QdMove, i));
  }
  solutions->n_best_first_moves = census.stopped ? -1 : (int)best_moves->len;
  solutions->exact = par == 0;
  for (guint i = 0; i < best_moves->len; i++) {
    g_autoptr(QdState) next = qd_state_replay(start, &g_array_index(best_moves, QdMove, i), 1);

    g_array_set_size(line, 0);
    g_array_append_val(line, g_array_index(best_moves, QdMove, i));
    solutions->exact = list_wins(&census, next, par - 1);
    if (!solutions->exact)
      break;
  }
  if (solutions->lines->len == 0)
    g_ptr_array_add(solutions->lines, g_array_copy(best->moves));
  return TRUE;
}
