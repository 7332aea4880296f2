#include "core/error.h"
#include "games/match/board.h"
#include "typed.h"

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
  g_test_add_func("/match/generator/proved", test_generate);
  g_test_add_func("/match/generator/refuses", test_generate_refuses);
  g_test_add_func("/match/generator/frozen", test_frozen);
  g_test_add_func("/match/generator/wild-boards", test_generate_wild_boards);
  return g_test_run();
}
