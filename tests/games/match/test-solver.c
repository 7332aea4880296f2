/* The solver against brute force, the bot's blindness, and the generator. */
#include "core/error.h"
#include "games/match/board.h"
#include "typed.h"

static QdAnswer *
solve(const QdLevel *level, QdBudget budget)
{
  g_autoptr(QdState) start = test_play(level, "");

  return qd_solve(start, &budget, NULL, NULL, NULL);
}

/* The highest winning score, or -1. Tries every swap in both directions. */
static int
brute_force(const QdState *state)
{
  int best = qd_state_status(state) == QD_STATUS_WON ? state->score : -1;

  for (int y = 0; y < 4; y++) {
    for (int i = 0; i < 5 * QD_N_DIRECTIONS; i++) {
      QdPoint from = { i / QD_N_DIRECTIONS, y };
      QdMove move = qd_match_move(from, qd_point_step(from, i % QD_N_DIRECTIONS));
      g_autoptr(QdState) next = qd_state_apply(state, move, NULL);
      int score = next ? brute_force(next) : -1;

      best = MAX(best, score);
    }
  }
  return best;
}

static void
test_against_brute_force(void)
{
  int n_wins = 0;
  int n_levels = 120;

  for (int seed = 0; seed < n_levels; seed++) {
    g_autoptr(QdLevel) level = typed_puzzle("? ? ? ? ? / ? ?+ ?- ? ? / ? ? ?~ ? ? / ?~ ? # ? ?");

    level->move_limit = 3;
    test_set_option(level, "seed", seed);
    test_set_option(level, "colors", 4);
    test_set_option(level, "refill", seed % 3 == 0);
    test_set_option(level, "clear_jelly", seed % 2);
    test_set_option(level, "target", seed % 3 == 0 ? 2500 : 600);
    test_set_option(level, "collect_red", seed % 5 == 0 ? 6 : 0);

    g_autoptr(QdState) start = test_play(level, "");
    g_autoptr(QdAnswer) answer = solve(level, (QdBudget){ 0 });
    int best = brute_force(start);

    g_assert_cmpint(answer->verdict, ==, best < 0 ? QD_VERDICT_UNSOLVABLE : QD_VERDICT_OPTIMAL);
    g_assert_cmpint(best < 0 ? -1 : answer->score, ==, best);
    n_wins += best >= 0;
  }
  g_assert_cmpint(n_wins, >, n_levels / 5);
  g_assert_cmpint(n_wins, <, n_levels - n_levels / 5);
}

static QdAnswer *
assert_refuted(const QdLevel *level, const char *reason)
{
  QdAnswer *answer = solve(level, (QdBudget){ .nodes = 1000 });

  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_UNSOLVABLE);
  g_assert_nonnull(strstr(answer->reason, reason));
  return answer;
}

static void
test_reasons(void)
{
  g_autoptr(QdLevel) stuck = typed_puzzle("r y g b");
  g_autoptr(QdLevel) dry = typed_puzzle(". _~ / r r y r");
  g_autoptr(QdLevel) level = typed_puzzle("r r y r");
  g_autoptr(QdAnswer) answer = assert_refuted(dry, "jelly");

  g_assert_cmpuint(answer->witness->len, ==, 1);
  g_assert_true(qd_point_equal(g_array_index(answer->witness, QdPoint, 0), (QdPoint){ 1, 0 }));
  qd_answer_unref(assert_refuted(stuck, "No swap"));
  qd_answer_unref(assert_refuted(level, "Every line"));
  test_set_option(level, "collect_red", 5);
  qd_answer_unref(assert_refuted(level, "Too few"));
  test_set_option(level, "refill", TRUE);
  test_set_option(level, "clear_board", TRUE);
  qd_answer_unref(assert_refuted(level, "new pieces"));
}

static QdLevel *
classic(int seed)
{
  QdLevel *level = qd_level_new(&qd_match_rules, 9, 9);

  test_set_option(level, "seed", seed);
  return level;
}

static void
test_claims_only_what_it_proves(void)
{
  g_autoptr(QdLevel) level = classic(1);
  g_autoptr(QdAnswer) quick = solve(level, (QdBudget){ .nodes = 2000 });
  g_autoptr(QdAnswer) slow = solve(level, (QdBudget){ .nodes = 100000 });

  g_assert_cmpint(quick->verdict, ==, QD_VERDICT_SOLVED);
  g_assert_cmpint(slow->verdict, ==, QD_VERDICT_SOLVED);
  g_assert_cmpuint(slow->moves->len, ==, 20);
  g_assert_cmpint(slow->score, >, quick->score);

  test_set_option(level, "target", 1000000);

  g_autoptr(QdAnswer) hopeless = solve(level, (QdBudget){ .memory = 40000 });

  g_assert_cmpint(hopeless->verdict, ==, QD_VERDICT_UNKNOWN);
  g_assert_cmpint(hopeless->score, >, 5000);

  level->move_limit = 0;

  g_autoptr(QdAnswer) endless = solve(level, (QdBudget){ .nodes = 20000 });

  g_assert_cmpint(endless->verdict, ==, QD_VERDICT_UNKNOWN);
}

static void
test_threads_agree(void)
{
  g_autoptr(QdLevel) level = classic(2);

  level->move_limit = 5;

  g_autoptr(QdAnswer) one = solve(level, (QdBudget){ .memory = 1 << 20 });
  g_autoptr(QdAnswer) three = solve(level, (QdBudget){ .memory = 1 << 20, .threads = 3 });

  g_assert_cmpuint(one->moves->len, ==, 5);
  g_assert_cmpmem(one->moves->data, 5 * sizeof(QdMove), three->moves->data,
                  three->moves->len * sizeof(QdMove));
}

static void
test_cancel(void)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(QdLevel) level = classic(3);
  g_autoptr(GError) error = NULL;
  QdBudget budget = { .cancellable = cancellable };
  QdRecipe recipe = qd_recipe_default(&qd_match_rules, 1);

  g_cancellable_cancel(cancellable);

  g_autoptr(QdAnswer) answer = solve(level, budget);

  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_UNKNOWN);
  g_assert_cmpint(qd_match_rules.estimate(level, 1000000, &budget).n_games, ==, 0);
  g_assert_null(qd_generate(&recipe, &budget, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_bot_is_blind(void)
{
  for (int seed = 0; seed < 9; seed++) {
    g_autoptr(QdLevel) level = classic(seed);
    g_autoptr(QdState) state = qd_state_new(level);
    QdMove moves[2];

    for (int i = 0; i < 2; i++) {
      ((QdMatchBoard *)state->data)->now.rng = qd_rng_seeded(i);
      g_assert_true(qd_match_rules.advise(state, 1 + seed % 3, &(QdBudget){ 0 }, &moves[i]));
    }
    g_assert_cmpuint(moves[0], ==, moves[1]);
    g_assert_true(qd_state_step(state, moves[0], NULL));
  }
}

static void
test_bot_takes_a_win(void)
{
  g_autoptr(QdLevel) level = typed_on_gems("r~ r y r / = / = / = = = = y y r y y / = = = = = = y");
  g_autoptr(QdState) start = test_play(level, "");

  for (int strength = 1; strength <= 3; strength++) {
    QdMove move;

    g_assert_true(qd_match_rules.advise(start, strength, &(QdBudget){ 0 }, &move));

    g_autoptr(QdState) end = qd_state_apply(start, move, NULL);

    g_assert_cmpint(qd_state_status(end), ==, QD_STATUS_WON);
    g_assert_false(qd_match_rules.advise(end, strength, &(QdBudget){ 0 }, &move));
  }
}

static QdWinRate
rate_with_target(int target)
{
  g_autoptr(QdLevel) level = classic(4);

  level->move_limit = 5;
  test_set_option(level, "target", target);
  return qd_match_rules.estimate(level, 40, &(QdBudget){ 0 });
}

static void
test_estimate(void)
{
  QdWinRate sure = rate_with_target(100);
  QdWinRate open = rate_with_target(4000);
  QdWinRate never = rate_with_target(1000000);

  /* Wilson's interval for 40 of 40 starts at 40 / (40 + 1.96²). */
  g_assert_cmpint(sure.n_games, ==, 40);
  g_assert_cmpfloat(sure.rate, ==, 1);
  g_assert_cmpfloat_with_epsilon(sure.low, 0.91238, 1e-4);
  g_assert_cmpfloat(never.rate, ==, 0);
  g_assert_cmpfloat_with_epsilon(never.high, 0.08762, 1e-4);
  g_assert_true(0 < open.low && open.low < open.rate && open.rate < open.high && open.high < 1);
}

static void
test_generate(void)
{
  for (int seed = 0; seed < 8; seed++) {
    QdRecipe recipe = qd_recipe_default(&qd_match_rules, seed);
    int stars[QD_N_STARS];

    recipe.width += seed;
    test_set_knob(&recipe, "colors", 5 - seed % 3);
    test_set_knob(&recipe, "moves", 20 - 2 * seed);

    g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);

    g_assert_true(qd_level_is_proved(level));
    g_assert_cmpint(level->move_limit, ==, 20 - 2 * seed);
    g_assert_true(qd_level_get_stars(level, stars));
    g_assert_true(stars[0] == 5000 && stars[0] < stars[1] && stars[1] < stars[2]);
  }
}

/* Daily puzzles, saves and proofs all rest on these never changing. */
static void
test_frozen(void)
{
  QdRecipe recipe = qd_recipe_default(&qd_match_rules, 20270101);
  g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);
  g_autoptr(QdState) state = qd_state_new(level);
  g_autofree char *fingerprint = qd_level_fingerprint(level);
  QdMove moves[QD_MATCH_MAX_MOVES];

  while (qd_state_status(state) == QD_STATUS_PLAYING) {
    qd_match_list_moves(state->data, moves);
    qd_state_step(state, moves[0], NULL);
  }
  g_assert_cmpstr(fingerprint, ==, "c42fd0ffff54b5d3e6e0f2a8");
  g_assert_cmpint(state->score, ==, 5080);
}

static void
test_generate_wild_boards(void)
{
  QdRecipe recipe = qd_recipe_default(&qd_match_rules, 1);

  recipe.width = recipe.height = QD_MATCH_MAX_SIDE;
  test_set_knob(&recipe, "colors", 3);

  g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);

  g_assert_true(qd_level_is_proved(level));
}

static void
test_generate_refuses(void)
{
  QdRecipe recipe = qd_recipe_default(&qd_match_rules, 1);
  g_autoptr(GError) error = NULL;

  test_set_knob(&recipe, "moves", 2);
  test_set_knob(&recipe, "target", 1000000);
  g_assert_null(qd_generate(&recipe, &(QdBudget){ 0 }, &error));
  g_assert_error(error, QD_ERROR, QD_ERROR_NOT_FOUND);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/match/solver/against-brute-force", test_against_brute_force);
  g_test_add_func("/match/solver/reasons", test_reasons);
  g_test_add_func("/match/solver/claims-only-what-it-proves", test_claims_only_what_it_proves);
  g_test_add_func("/match/solver/threads-agree", test_threads_agree);
  g_test_add_func("/match/cancel", test_cancel);
  g_test_add_func("/match/bot/is-blind", test_bot_is_blind);
  g_test_add_func("/match/bot/takes-a-win", test_bot_takes_a_win);
  g_test_add_func("/match/bot/estimate", test_estimate);
  g_test_add_func("/match/generate/proved", test_generate);
  g_test_add_func("/match/generate/refuses", test_generate_refuses);
  g_test_add_func("/match/generate/frozen", test_frozen);
  g_test_add_func("/match/generate/wild-boards", test_generate_wild_boards);
  return g_test_run();
}
