/* What a level's results are judged by, and the thresholds of one that states none. These come from
 * a few games of the ordinary player, and never ask for more than a known win achieves. */
#include "games/match/parts.h"
#include "games/match/player.h"

#define MAX_GAMES 24
#define PLAYER_NODES 14000
#define SOLVER_NODES 5000

/* Percentages of the ordinary player's mean score. */
#define TWO_STAR_SCORE 80
#define THREE_STAR_SCORE 110

/* Percentages of the ordinary player's wins that are quick enough. */
#define TWO_STAR_WINS 80
#define THREE_STAR_WINS 35

#define MAX_REMEMBERED 4096

const QdRanking *
qd_match_choose_ranking(const QdLevel *level)
{
  QdMatchBoard board;

  /* A draft may be too large to lay out. */
  if ((level->has_stars && !level->stars_are_moves) ||
      MAX(level->width, level->height) > QD_MATCH_MAX_SIDE)
    return &qd_highest_score;
  qd_match_lay_out(&board, level, FALSE);
  return qd_match_ends_early(&board) ? &qd_quickest_win : &qd_highest_score;
}

static int
compare_lengths(const void *a, const void *b)
{
  return *(const int *)a - *(const int *)b;
}

static void
set_by_moves(const QdMatchBoard *start, const QdAnswer *known, int stars[QD_N_STARS])
{
  int limit = start->move_limit ? start->move_limit : QD_MAX_MOVE_LIMIT;
  int quickest = qd_answer_wins(known) ? (int)known->moves->len : limit;
  int lengths[MAX_GAMES];
  int n_wins = 0;
  guint64 spent = 0;

  for (int game = 0; game < MAX_GAMES && spent < PLAYER_NODES; game++) {
    QdBudget budget = { .nodes = PLAYER_NODES / 2, .tally = &spent };
    QdMatchBoard board = *start;

    lengths[n_wins] =
        qd_match_play_out(&board, QD_SKILL_ORDINARY, game, start->move_limit, &budget);
    n_wins += lengths[n_wins] != QD_NOT_WON;
  }
  qsort(lengths, n_wins, sizeof *lengths, compare_lengths);
  stars[0] = limit;
  stars[1] = n_wins ? lengths[n_wins * TWO_STAR_WINS / 100] : limit;
  stars[2] = n_wins ? lengths[n_wins * THREE_STAR_WINS / 100] : limit;
  stars[2] = MAX(stars[2], quickest);
  stars[1] = MIN(MAX(stars[1], stars[2] + 1 + stars[2] / 4), limit);
  if (start->move_limit == 0)
    stars[0] = MIN(2 * stars[1], limit);
}

/* A game that is too long for the budget is taken to go on as it began. */
static gint64
measure_mean_score(const QdMatchBoard *start)
{
  guint64 spent = 0;
  gint64 total = 0;
  int n_games = 0;

  do {
    QdBudget budget = { .nodes = PLAYER_NODES / 2, .tally = &spent };
    QdMatchBoard board = *start;

    board.target = G_MAXINT;
    qd_match_play_out(&board, QD_SKILL_ORDINARY, n_games, start->move_limit, &budget);
    total += board.refill && board.can_move
                 ? (gint64)board.score * start->move_limit / MAX(board.n_moves, 1)
                 : board.score;
  } while (++n_games < MAX_GAMES && spent < PLAYER_NODES);
  return total / n_games;
}

/* Down to two significant digits, and to tens. */
static gint64
round_score(gint64 score)
{
  gint64 unit = 10;

  while (score / unit >= 100)
    unit *= 10;
  return score / unit * unit;
}

static void
set_by_score(const QdMatchBoard *start, const QdAnswer *known, int stars[QD_N_STARS])
{
  gint64 mean = measure_mean_score(start);
  gint64 target = start->target;
  gint64 three = round_score(MAX(mean * THREE_STAR_SCORE / 100, target + target / 4));

  if (qd_answer_wins(known))
    three = MIN(three, known->score);
  three = CLAMP(three, target, G_MAXINT);

  gint64 two = round_score(mean * TWO_STAR_SCORE / 100);

  stars[0] = (int)target;
  stars[1] =
      (int)(target < two && two < three ? two : MAX(round_score((target + three) / 2), target));
  stars[2] = (int)three;
}

static void
work_out(const QdLevel *level, int stars[QD_N_STARS])
{
  g_autoptr(QdState) start = qd_state_new(level);
  gboolean is_race = qd_match_ends_early(start->data);
  QdBudget budget = { .nodes = SOLVER_NODES,
                      .ranking = is_race ? &qd_quickest_win : &qd_highest_score };
  g_autoptr(QdAnswer) known = qd_solve(start, &budget, level->proof, NULL, NULL);

  if (is_race)
    set_by_moves(start->data, known, stars);
  else
    set_by_score(start->data, known, stars);
}

/* All that the thresholds depend on. */
static char *
make_key(const QdLevel *level)
{
  g_autofree char *fingerprint = qd_level_fingerprint(level);
  GString *key = g_string_new(fingerprint);

  for (guint i = 0; level->proof && i < level->proof->len; i++)
    g_string_append_printf(key, " %x", g_array_index(level->proof, QdMove, i));
  return g_string_free(key, FALSE);
}

/* The thresholds are asked for after every move, so they are remembered. */
gboolean
qd_match_default_stars(const QdLevel *level, int stars[QD_N_STARS])
{
  static GMutex lock;
  static GHashTable *remembered;

  if (!qd_level_validate(level, NULL))
    return FALSE;

  g_autofree char *key = make_key(level);

  g_mutex_lock(&lock);
  if (!remembered)
    remembered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

  const int *found = g_hash_table_lookup(remembered, key);

  if (found)
    memcpy(stars, found, QD_N_STARS * sizeof *stars);
  g_mutex_unlock(&lock);
  if (found)
    return TRUE;

  work_out(level, stars);
  g_mutex_lock(&lock);
  if (g_hash_table_size(remembered) >= MAX_REMEMBERED)
    g_hash_table_remove_all(remembered);
  g_hash_table_insert(remembered, g_steal_pointer(&key),
                      g_memdup2(stars, QD_N_STARS * sizeof *stars));
  g_mutex_unlock(&lock);
  return TRUE;
}
