/* What the editor is told about a level's goals. */
#include "core/analysis.h"
#include "typed.h"

static void
test_amounts(void)
{
  g_autoptr(QdLevel) draft = typed_classic(1);

  DESIGN->clear(draft);
  g_assert_cmpint(DESIGN->get_goal(draft, QD_MATCH_OPTION_TARGET), ==, QD_MATCH_CLASSIC_TARGET);
  g_assert_cmpint(DESIGN->get_goal(draft, QD_MATCH_OPTION_CLEAR_JELLY), <, 0);
  draft->cells[0] = QD_MATCH_CELL(QD_MATCH_MOSS, 0, 2);
  draft->cells[1] = QD_MATCH_ACORN;
  g_assert_cmpint(DESIGN->get_goal(draft, QD_MATCH_OPTION_CLEAR_JELLY), ==, 2);
  g_assert_cmpint(DESIGN->get_goal(draft, QD_MATCH_OPTION_TARGET), ==, 0);

  test_set_option(draft, "colors", 3);
  for (int option = QD_MATCH_N_OPTIONS; option-- > 0;) {
    if (!(DESIGN->goal_options >> option & 1))
      continue;
    DESIGN->set_goal(draft, option, QD_USUAL_GOAL);
    g_assert_cmpint(DESIGN->get_goal(draft, option), >, 0);
    g_assert_true(qd_level_validate(draft, NULL));
    DESIGN->set_goal(draft, option, 0);
    g_assert_cmpint(DESIGN->get_goal(draft, option), ==, 0);
  }
}

static void
test_explain(void)
{
  g_autoptr(QdLevel) level = typed_puzzle("r r g r / g b b y / y y . b");
  QdPieceCount counts[QD_MAX_PIECE_COUNTS];

  g_assert_cmpint(DESIGN->count_pieces(level, counts), ==, 4);
  g_assert_true(counts[2].sample == QD_MATCH_GREEN && counts[2].count == 2);
  g_assert_null(DESIGN->explain(level));
  test_set_option(level, "clear_board", TRUE);

  g_autofree char *stranded = DESIGN->explain(level);

  g_assert_cmpstr(stranded, ==, "Green: there are only 2 pieces, and a match takes three");
  test_set_option(level, "collect_red", 6);

  g_autofree char *scarce = DESIGN->explain(level);

  g_assert_cmpstr(scarce, ==, "Red: the board has 3 pieces, and the goal is 6");
  test_set_option(level, "refill", TRUE);
  g_assert_cmpint(DESIGN->count_pieces(level, counts), ==, 0);
}

static void
test_leftovers(void)
{
  g_autoptr(QdLevel) level = typed_puzzle("r~ r y r / . . . . b~");
  int counts[81] = { 0 };

  for (int seed = 0; seed < 3; seed++)
    g_assert_true(DESIGN->add_leftovers(level, seed, &(QdBudget){ 0 }, counts));
  for (int i = 0; i < 81; i++)
    g_assert_cmpint(counts[i], ==, i == 13 ? 3 : 0);
  test_set_option(level, "clear_jelly", FALSE);
  g_assert_false(DESIGN->add_leftovers(level, 0, &(QdBudget){ 0 }, counts));
}

static void
test_aim(void)
{
  g_autoptr(QdLevel) draft = typed_classic(1);

  DESIGN->clear(draft);
  draft->move_limit = 8;
  for (int percent = 30; percent < 100; percent += 50) {
    g_assert_true(DESIGN->aim(draft, percent / 100.0, 80, &(QdBudget){ 0 }));
    g_assert_cmpfloat_with_epsilon(
        qd_estimate_win_rate(draft, QD_SKILL_ORDINARY, 160, &(QdBudget){ 0 }).rate, percent / 100.0,
        0.12);
  }
  test_set_option(draft, "collect_red", 10);
  g_assert_false(DESIGN->aim(draft, 0.5, 80, &(QdBudget){ 0 }));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/match/goals/amounts", test_amounts);
  g_test_add_func("/match/goals/explain", test_explain);
  g_test_add_func("/match/goals/leftovers", test_leftovers);
  g_test_add_func("/match/goals/aim", test_aim);
  return g_test_run();
}
