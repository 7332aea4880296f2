#include "core/error.h"
#include "games/flood/parts.h"
#include "reference.h"
#include "support.h"

static QdLevel *
generate(int width, int height, int n_colours, int par, GError **error)
{
  QdRecipe recipe = { &qd_flood_rules, width, height, 1, { n_colours, par } };

  return qd_generate(&recipe, &(QdBudget){ 0 }, error);
}

/* Daily puzzles are these boards. */
static void
test_seeds_are_frozen(void)
{
  static const struct {
    guint64 seed;
    const char *fingerprint;
    int par;
  } boards[] = {
    { 1, "626ae3b2f672a1a8e1f13018", 20 },
    { 20270101, "14a7f3a64a888ca017b45e2f", 20 },
    { G_MAXUINT64, "a75e08b0d474e7cafbdbdddb", 20 },
  };

  for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
    QdRecipe recipe = qd_recipe_default(&qd_flood_rules, boards[i].seed);
    g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);
    g_autofree char *fingerprint = qd_level_fingerprint(level);

    g_assert_cmpstr(fingerprint, ==, boards[i].fingerprint);
    g_assert_cmpint(level->par, ==, boards[i].par);
    g_assert_true(level->par_is_optimal);
  }
}

static void
test_limits(void)
{
  const int slack[] = { -1, 0, 2, 5 };

  for (int seed = 0; seed < 40; seed++) {
    QdRecipe recipe = { &qd_flood_rules, 2, 1 + seed % 3, seed, { 2, 0, seed % 4 } };
    g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);

    g_assert_cmpint(level->par, >, 0);
    g_assert_cmpint(level->move_limit, ==, seed % 4 ? level->par + slack[seed % 4] : 0);
    g_assert_true(qd_level_is_proved(level));
  }
}

static void
test_exact_par(void)
{
  for (int par = 1; par <= 10; par++) {
    g_autoptr(QdLevel) level = generate(5, 5, 4, par, NULL);

    g_assert_nonnull(level);
    g_assert_cmpint(level->par, ==, par);
    g_assert_cmpint(reference_optimum(level, reference_start(level)), ==, par);
  }
}

static void
test_rare_pars(void)
{
  const int recipes[][4] = {
    { 14, 14, 6, 1 }, { 14, 14, 6, 26 }, { 64, 64, 6, 5 },
    { 3, 3, 10, 8 },  { 4, 4, 2, 6 },    { 20, 1, 3, 19 },
  };

  for (guint i = 0; i < G_N_ELEMENTS(recipes); i++) {
    g_autoptr(QdLevel) level =
        generate(recipes[i][0], recipes[i][1], recipes[i][2], recipes[i][3], NULL);

    g_assert_nonnull(level);
    g_assert_cmpint(level->par, ==, recipes[i][3]);
    g_assert_true(level->par_is_optimal && qd_level_is_proved(level));
  }
}

static void
test_refusals(void)
{
  const int recipes[][5] = {
    { 1, 1, 6, 0, QD_ERROR_IMPOSSIBLE },
    { 3, 3, 10, 9, QD_ERROR_IMPOSSIBLE },
    { 4, 4, 2, 7, QD_ERROR_IMPOSSIBLE },
    { 3, 3, 3, 8, QD_ERROR_NOT_FOUND },
  };

  for (guint i = 0; i < G_N_ELEMENTS(recipes); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(generate(recipes[i][0], recipes[i][1], recipes[i][2], recipes[i][3], &error));
    g_assert_error(error, QD_ERROR, recipes[i][4]);
  }
}

/* The reason shows that it was not the clock that stopped it. */
static void
test_hopeless_par(void)
{
  QdRecipe recipe = { &qd_flood_rules, 14, 14, 1, { 6, 130 } };
  g_autoptr(GError) error = NULL;

  g_assert_null(qd_generate(&recipe, &(QdBudget){ .seconds = 60 }, &error));
  g_assert_error(error, QD_ERROR, QD_ERROR_NOT_FOUND);
  g_assert_nonnull(strstr(error->message, "par of 130"));
}

static void
test_endless(void)
{
  static const struct {
    int round;
    double aspect;
    int width;
    int height;
    int slack;
  } rounds[] = {
    { 1, 1.5, 3, 2, 6 },          { 1, 0.1, 2, 2, 6 },  { 4, 1, 5, 5, 5 },
    { 9, 1.6, 16, 10, 4 },        { 3, 1e9, 64, 4, 6 }, { 16, 0, 17, 17, 1 },
    { G_MAXINT, 0.05, 3, 64, 1 },
  };
  QdPalette previous = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS(rounds); i++) {
    g_autoptr(QdLevel) level =
        qd_flood_endless_round(rounds[i].round, rounds[i].aspect, i / 2, &(QdBudget){ 0 }, NULL);

    g_assert_cmpint(level->width, ==, rounds[i].width);
    g_assert_cmpint(level->height, ==, rounds[i].height);
    g_assert_cmpint(level->par, >, 0);
    g_assert_cmpint(level->move_limit, ==, level->par + rounds[i].slack);
    g_assert_true(qd_level_is_proved(level));
    g_assert_cmpint(qd_flood_n_colours(level), <=, 5);
    g_assert_cmpint(level->palette.n_colours, ==, 5);
    if (i > 1)
      g_assert_true(memcmp(&level->palette, &previous, sizeof previous) != 0);
    previous = level->palette;
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/flood/generator/seeds-are-frozen", test_seeds_are_frozen);
  g_test_add_func("/flood/generator/limits", test_limits);
  g_test_add_func("/flood/generator/exact-par", test_exact_par);
  g_test_add_func("/flood/generator/rare-pars", test_rare_pars);
  g_test_add_func("/flood/generator/refusals", test_refusals);
  g_test_add_func("/flood/generator/hopeless-par", test_hopeless_par);
  g_test_add_func("/flood/generator/endless", test_endless);
  return g_test_run();
}
