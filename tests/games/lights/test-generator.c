#include "core/error.h"
#include "games/lights/lights.h"
#include "shared.h"

static QdLevel *
generate(int side, int par, int lit, GError **error)
{
  QdRecipe recipe = qd_recipe_default(&qd_lights_rules, 7);

  recipe.width = recipe.height = side;
  test_set_knob(&recipe, "par", par);
  test_set_knob(&recipe, "lit", lit);
  return qd_generate(&recipe, &(QdBudget){ 0 }, error);
}

static void
test_reaches(void)
{
  static const int wishes[][3] = { { 1, 0, 0 },  { 3, 9, 0 },   { 4, 7, 0 },    { 5, 15, 0 },
                                   { 5, 0, 1 },  { 5, 0, 25 },  { 5, 8, 12 },   { 5, 15, 25 },
                                   { 6, 36, 0 }, { 9, 30, 40 }, { 19, 0, 100 }, { 32, 0, 0 },
                                   { 30, 0, 3 } };

  for (gsize i = 0; i < G_N_ELEMENTS(wishes); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(QdLevel) level = generate(wishes[i][0], wishes[i][1], wishes[i][2], &error);

    g_assert_no_error(error);

    g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ 0 });

    g_assert_true(qd_level_is_proved(level));
    g_assert_true(level->par_is_optimal);
    g_assert_cmpint(level->par, >, 0);
    g_assert_cmpint(level->par, ==, answer->moves->len);
    if (wishes[i][1])
      g_assert_cmpint(level->par, ==, wishes[i][1]);
    if (wishes[i][2])
      g_assert_cmpint(qd_lights_count_lit(level, level->cells), ==, wishes[i][2]);
  }
}

static void
test_refuses(void)
{
  static const int wishes[][3] = { { 4, 8, 0 }, { 5, 16, 0 }, { 3, 10, 0 },
                                   { 4, 0, 1 }, { 3, 0, 10 }, { 9, 1, 6 } };

  for (gsize i = 0; i < G_N_ELEMENTS(wishes); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(generate(wishes[i][0], wishes[i][1], wishes[i][2], &error));
    g_assert_error(error, QD_ERROR, QD_ERROR_IMPOSSIBLE);
  }
}

static void
test_cancelled(void)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  QdRecipe recipe = qd_recipe_default(&qd_lights_rules, 1);

  g_cancellable_cancel(cancellable);
  g_assert_null(qd_generate(&recipe, &(QdBudget){ .cancellable = cancellable }, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_variant_knobs(void)
{
  QdRecipe recipe = qd_recipe_default(&qd_lights_rules, 1);

  test_set_knob(&recipe, "neighbourhood", QD_LIGHTS_KNIGHT);
  test_set_knob(&recipe, "wrap", TRUE);

  g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);

  g_assert_cmpint(level->options[QD_LIGHTS_NEIGHBOURHOOD], ==, QD_LIGHTS_KNIGHT);
  g_assert_true(level->options[QD_LIGHTS_WRAP]);
  g_assert_true(qd_level_is_proved(level));
}

static void
test_three_states(void)
{
  /* Side, par, lit, and whether there is such a board. */
  static const int wishes[][4] = { { 5, 0, 0, TRUE },   { 3, 18, 0, TRUE },  { 5, 20, 0, TRUE },
                                   { 5, 0, 25, TRUE },  { 6, 12, 20, TRUE }, { 32, 0, 0, TRUE },
                                   { 3, 19, 0, FALSE }, { 3, 2, 1, FALSE } };

  for (gsize i = 0; i < G_N_ELEMENTS(wishes); i++) {
    QdRecipe recipe = qd_recipe_default(&qd_lights_rules, i);
    g_autoptr(GError) error = NULL;

    recipe.width = recipe.height = wishes[i][0];
    test_set_knob(&recipe, "par", wishes[i][1]);
    test_set_knob(&recipe, "lit", wishes[i][2]);
    test_set_knob(&recipe, "states", 3);

    g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, &error);

    if (!wishes[i][3]) {
      g_assert_error(error, QD_ERROR, QD_ERROR_IMPOSSIBLE);
      continue;
    }
    g_assert_no_error(error);

    g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ 0 });

    g_assert_cmpint(qd_lights_get_states(level), ==, 3);
    g_assert_true(qd_level_is_proved(level));
    g_assert_cmpint(level->par, ==, answer->moves->len);
    if (wishes[i][1])
      g_assert_cmpint(level->par, ==, wishes[i][1]);
    if (wishes[i][2])
      g_assert_cmpint(qd_lights_count_lit(level, level->cells), ==, wishes[i][2]);
  }
}

/* Daily puzzles depend on this. */
static void
test_frozen(void)
{
  QdRecipe recipe = qd_recipe_default(&qd_lights_rules, 1);
  g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);

  test_assert_board(level, level->cells,
                    "1 1 1 0 0 / 1 1 1 0 1 / 0 1 0 1 0 / 0 1 1 1 1 / 0 0 0 1 1");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lights/generator/reaches", test_reaches);
  g_test_add_func("/lights/generator/refuses", test_refuses);
  g_test_add_func("/lights/generator/cancelled", test_cancelled);
  g_test_add_func("/lights/generator/variant-knobs", test_variant_knobs);
  g_test_add_func("/lights/generator/frozen", test_frozen);
  g_test_add_func("/lights/generator/three-states", test_three_states);
  return g_test_run();
}
