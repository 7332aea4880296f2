/* Match on classic seeds: the bot against a random and a greedy player, the solver's scores, and
 * the speed of the rules. All times are CPU time on one thread. */
#include <math.h>
#include <time.h>

#include "games/match/board.h"

#define SPEED_GAMES_PER_SEED 250

typedef enum {
  RANDOM,
  GREEDY,
  GREEDY_SEEING,
  BOT,
  SOLVER,
} Method;

typedef struct {
  const char *name;
  Method method;
  int effort; /* the bot's strength, or the solver's nodes */
} Player;

static const Player players[] = {
  { "greedy", GREEDY },
  { "random", RANDOM },
  { "greedy, seeing refills", GREEDY_SEEING },
  { "bot, strength 1", BOT, 1 },
  { "bot, strength 2", BOT, 2 },
  { "bot, strength 3", BOT, 3 },
  { "solver, 10,000 nodes", SOLVER, 10000 },
  { "solver, 100,000 nodes", SOLVER, 100000 },
};

static double
cpu_seconds(void)
{
  return (double)clock() / CLOCKS_PER_SEC;
}

static QdState *
classic_start(int seed)
{
  g_autoptr(QdLevel) level = qd_level_new(&qd_match_rules, 9, 9);

  qd_match_rules.design->clear(level);
  level->options[QD_MATCH_OPTION_SEED] = seed;
  return qd_state_new(level);
}

static QdMove
random_move(const QdMatchBoard *board, QdRng *rng)
{
  QdMove moves[QD_MATCH_MAX_MOVES];

  return moves[qd_rng_below(rng, qd_match_list_moves(board, moves))];
}

/* The move that scores most at once, cascades included. */
static QdMove
greedy_move(const QdMatchBoard *board, gboolean sees_refills)
{
  QdMove moves[QD_MATCH_MAX_MOVES];
  int n_moves = qd_match_list_moves(board, moves);
  int best_score = -1;
  QdMove best = 0;

  for (int i = 0; i < n_moves; i++) {
    QdMatchBoard next = *board;

    next.refill = sees_refills;
    qd_match_play(&next, moves[i], NULL);
    if (next.score > best_score) {
      best_score = next.score;
      best = moves[i];
    }
  }
  return best;
}

/* Returns the score, and raises @slowest to the time of the longest decision. */
static int
play(const Player *player, int seed, double *slowest)
{
  g_autoptr(QdState) state = classic_start(seed);
  QdRng rng = qd_rng_seeded(~(guint64)seed);

  if (player->method == SOLVER) {
    g_autoptr(QdAnswer) answer =
        qd_solve(state, &(QdBudget){ .nodes = player->effort }, NULL, NULL, NULL);

    return answer->score;
  }
  while (qd_state_status(state) == QD_STATUS_PLAYING) {
    double began = cpu_seconds();
    QdMove move = 0;

    if (player->method == BOT)
      qd_match_rules.advise(state, player->effort, &(QdBudget){ 0 }, &move);
    else if (player->method == RANDOM)
      move = random_move(state->data, &rng);
    else
      move = greedy_move(state->data, player->method == GREEDY_SEEING);
    *slowest = fmax(*slowest, cpu_seconds() - began);
    if (!qd_state_step(state, move, NULL))
      g_error("%s made an illegal move on seed %d", player->name, seed);
  }
  return state->score;
}

static void
compare_players(int n_seeds)
{
  double greedy_mean = 0;

  g_print("%-24s %8s %6s %8s %6s %8s %9s\n", "player", "mean", "+/-", "/ greedy", "wins", "ms/move",
          "worst ms");
  for (gsize i = 0; i < G_N_ELEMENTS(players); i++) {
    double began = cpu_seconds();
    double sum = 0;
    double squares = 0;
    double slowest = 0;
    int n_wins = 0;

    for (int seed = 1; seed <= n_seeds; seed++) {
      double score = play(&players[i], seed, &slowest);

      sum += score;
      squares += score * score;
      n_wins += score >= QD_MATCH_CLASSIC_TARGET;
    }

    double mean = sum / n_seeds;

    if (players[i].method == GREEDY)
      greedy_mean = mean;
    g_print("%-24s %8.0f %6.0f %8.2f %5.0f%% %8.3f", players[i].name, mean,
            1.96 * sqrt((squares / n_seeds - mean * mean) / (n_seeds - 1)), mean / greedy_mean,
            100.0 * n_wins / n_seeds,
            1000 * (cpu_seconds() - began) / n_seeds / QD_MATCH_CLASSIC_MOVES);
    if (players[i].method != SOLVER)
      g_print(" %9.2f", 1000 * slowest);
    g_print("\n");
  }
}

/* Each move is listed, chosen at random, and played through all its cascades. */
static void
measure_speed(int n_seeds)
{
  QdRng rng = qd_rng_seeded(1);
  double began = cpu_seconds();
  double n_moves = 0;

  for (int seed = 1; seed <= n_seeds; seed++) {
    g_autoptr(QdState) start = classic_start(seed);

    for (int game = 0; game < SPEED_GAMES_PER_SEED; game++) {
      QdMatchBoard board = *(const QdMatchBoard *)start->data;

      while (qd_match_status(&board) == QD_STATUS_PLAYING)
        qd_match_play(&board, random_move(&board, &rng), NULL);
      n_moves += board.n_moves;
    }
  }
  g_print("%.0f simulated moves a second\n", n_moves / (cpu_seconds() - began));
}

int
main(int argc, char **argv)
{
  gint64 n_seeds = 200;

  if (argc > 2 ||
      (argc == 2 && !g_ascii_string_to_signed(argv[1], 10, 2, 100000, &n_seeds, NULL))) {
    g_printerr("Usage: %s [NUMBER-OF-SEEDS]\n", argv[0]);
    return 2;
  }
  measure_speed((int)n_seeds);
  compare_players((int)n_seeds);
  return 0;
}
