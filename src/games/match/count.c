/* The winning lines of a puzzle without refills, by a depth-first search that remembers the
 * positions from which nothing wins. */
#include "core/deadline.h"
#include "games/match/board.h"
#include "games/match/parts.h"

#define MAX_DEAD_ENDS 60000 /* about 30 MB */
#define NODES_PER_MOVE 2    /* with its look-up */

/* All that decides whether a game can still be won. */
typedef struct {
  QdMatchPosition position;
  int n_moves;
  int points_short;
} Outlook;

typedef struct {
  QdSolutions *solutions;
  QdDeadline deadline;
  guint64 nodes_left;
  gboolean stopped;
  GArray *line;
  GHashTable *dead_ends; /* Outlook */
} Census;

static guint
hash_outlook(gconstpointer outlook)
{
  return qd_match_hash_position(outlook);
}

static gboolean
outlooks_equal(gconstpointer a, gconstpointer b)
{
  return memcmp(a, b, sizeof(Outlook)) == 0;
}

static gboolean explore(Census *census, const QdMatchBoard *board);

/* Whether @move begins a win. */
static gboolean
follow(Census *census, const QdMatchBoard *board, QdMove move)
{
  QdMatchBoard next = *board;

  if (census->nodes_left < NODES_PER_MOVE || qd_deadline_passed(&census->deadline)) {
    census->stopped = TRUE;
    return FALSE;
  }
  census->nodes_left -= NODES_PER_MOVE;
  qd_match_play(&next, move, NULL);
  g_array_append_val(census->line, move);

  QdStatus status = qd_match_status(&next);
  gboolean wins = status == QD_STATUS_PLAYING ? explore(census, &next) : status == QD_STATUS_WON;

  if (status == QD_STATUS_WON && census->solutions->lines->len < QD_MAX_SOLUTIONS)
    g_ptr_array_add(census->solutions->lines, g_array_copy(census->line));
  else if (status == QD_STATUS_WON)
    census->solutions->exact = FALSE;
  g_array_set_size(census->line, census->line->len - 1);
  return wins;
}

/* Whether any line wins. Once there are too many to count, it stops at the first. */
static gboolean
explore(Census *census, const QdMatchBoard *board)
{
  Outlook outlook = { board->now, board->n_moves, MAX(board->target - board->score, 0) };
  QdMove moves[QD_MATCH_MAX_MOVES];
  gboolean wins = FALSE;

  if (g_hash_table_contains(census->dead_ends, &outlook))
    return FALSE;

  int n_moves = qd_match_list_moves(board, moves);

  for (int i = 0; i < n_moves && !census->stopped && (!wins || census->solutions->exact); i++)
    wins |= follow(census, board, moves[i]);
  if (!wins && g_hash_table_size(census->dead_ends) < MAX_DEAD_ENDS)
    g_hash_table_add(census->dead_ends, g_memdup2(&outlook, sizeof outlook));
  return wins;
}

static int
compare_lengths(gconstpointer a, gconstpointer b)
{
  return (int)(*(GArray *const *)a)->len - (int)(*(GArray *const *)b)->len;
}

gboolean
qd_match_count(const QdState *start, const QdAnswer *best, const QdBudget *budget,
               QdSolutions *solutions)
{
  const QdMatchBoard *board = start->data;

  if (board->refill || qd_match_status(board) != QD_STATUS_PLAYING)
    return FALSE;

  g_autoptr(GArray) line = qd_moves_new();
  g_autoptr(GHashTable) dead_ends =
      g_hash_table_new_full(hash_outlook, outlooks_equal, g_free, NULL);
  Census census = {
    .solutions = solutions,
    .deadline = qd_deadline_start(budget),
    .nodes_left = budget->nodes ? budget->nodes : G_MAXUINT64,
    .line = line,
    .dead_ends = dead_ends,
  };
  QdMove moves[QD_MATCH_MAX_MOVES];

  solutions->exact = TRUE;
  solutions->n_first_moves = qd_match_list_moves(board, moves);
  solutions->n_best_first_moves = 0;
  for (int i = 0; i < solutions->n_first_moves; i++)
    solutions->n_best_first_moves += follow(&census, board, moves[i]);
  if (census.stopped) {
    solutions->exact = FALSE;
    solutions->n_best_first_moves = -1;
  }
  if (solutions->lines->len == 0)
    g_ptr_array_add(solutions->lines, g_array_copy(best->moves));
  g_ptr_array_sort(solutions->lines, compare_lengths);
  return TRUE;
}
