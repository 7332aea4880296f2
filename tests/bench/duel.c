/* Plays the duel's strengths against one another, each board once from either side. */
#include <time.h>

#include "games/flood/flood.h"

#define GREEDY 0

static int n_games = 200;
static int side = 14;
static int n_colours = 6;

static const GOptionEntry entries[] = {
  { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "Games for each pairing (200)", "N" },
  { "side", 0, 0, G_OPTION_ARG_INT, &side, "The side of the board (14)", "N" },
  { "colors", 0, 0, G_OPTION_ARG_INT, &n_colours, "Colours (6)", "N" },
  { NULL },
};

static QdMove
greedy_move(const QdState *state)
{
  g_autoptr(GArray) moves = qd_state_list_moves(state);
  QdMove best = 0;
  int most = -1;

  for (guint i = 0; i < moves->len; i++) {
    g_autoptr(QdState) next = qd_state_apply(state, g_array_index(moves, QdMove, i), NULL);
    QdCounter counters[QD_MAX_COUNTERS];

    qd_duel_rules.get_counters(next, counters);
    if (counters[state->player].value > most) {
      most = counters[state->player].value;
      best = g_array_index(moves, QdMove, i);
    }
  }
  return best;
}

static QdStatus
play_game(const QdLevel *level, const int strengths[2], double *slowest)
{
  g_autoptr(QdState) state = qd_state_new(level);

  while (qd_state_status(state) == QD_STATUS_PLAYING) {
    clock_t began = clock();
    QdMove move = 0;

    if (strengths[state->player] == GREEDY)
      move = greedy_move(state);
    else
      qd_duel_rules.advise(state, strengths[state->player], &(QdBudget){ 0 }, &move);

    double seconds = (double)(clock() - began) / CLOCKS_PER_SEC;

    *slowest = MAX(*slowest, seconds);
    if (!qd_state_step(state, move, NULL))
      g_error("Strength %d chose an illegal move", strengths[state->player]);
  }
  return qd_state_status(state);
}

static gboolean
play_pairing(int stronger, int weaker, GError **error)
{
  static const char *const names[] = { "greedy", "strength 1", "strength 2", "strength 3" };
  int n_wins = 0;
  int n_draws = 0;
  double slowest = 0;

  for (int game = 0; game < n_games; game++) {
    QdRecipe recipe = { &qd_duel_rules, side, side, game / 2, { n_colours } };
    g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, error);
    int seat = game % 2;

    if (!level)
      return FALSE;

    int strengths[2] = { seat ? weaker : stronger, seat ? stronger : weaker };
    QdStatus status = play_game(level, strengths, &slowest);

    n_wins += status == (seat ? QD_STATUS_LOST : QD_STATUS_WON);
    n_draws += status == QD_STATUS_DRAWN;
  }
  g_print("%s against %s: won %d of %d (%.1f%%), drew %d; slowest move %.1f ms\n", names[stronger],
          names[weaker], n_wins, n_games, 100.0 * n_wins / MAX(n_games, 1), n_draws, 1e3 * slowest);
  return TRUE;
}

int
main(int argc, char **argv)
{
  g_autoptr(GOptionContext) context = g_option_context_new(NULL);
  g_autoptr(GError) error = NULL;

  g_option_context_add_main_entries(context, entries, NULL);
  if (g_option_context_parse(context, &argc, &argv, &error) && play_pairing(2, 1, &error) &&
      play_pairing(3, 2, &error) && play_pairing(3, GREEDY, &error))
    return 0;
  g_printerr("%s\n", error->message);
  return 2;
}
