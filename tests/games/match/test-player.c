#include "core/analysis.h"
#include "games/match/board.h"
#include "typed.h"

static void
test_bot_is_blind(void)
{
  for (int seed = 0; seed < 9; seed++) {
    g_autoptr(QdLevel) level = typed_classic(seed);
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
  g_autoptr(QdLevel) level = typed_classic(4);

  level->move_limit = 5;
  test_set_option(level, "target", target);
  return qd_estimate_win_rate(level, QD_SKILL_ORDINARY, 40, &(QdBudget){ 0 });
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

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/match/player/is-blind", test_bot_is_blind);
  g_test_add_func("/match/player/takes-a-win", test_bot_takes_a_win);
  g_test_add_func("/match/player/estimate", test_estimate);
  return g_test_run();
}
