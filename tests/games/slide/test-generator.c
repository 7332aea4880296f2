#include "core/error.h"
#include "games/slide/slide.h"
#include "shared.h"

static QdLevel *
generate(int width, int height, int par, guint64 seed, GError **error)
{
  QdRecipe recipe = { &qd_slide_rules, width, height, seed };

  test_set_knob(&recipe, "par", par);
  return qd_generate(&recipe, &(QdBudget){ 0 }, error);
}

/* 3×2 has 59 solvable boards with the gap last, apart from the solved one. */
static void
test_shuffle_is_uniform(void)
{
  g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  const int expected = 30;
  double chi_squared = 0;

  for (int seed = 0; seed < 59 * expected; seed++) {
    g_autoptr(QdLevel) level = generate(3, 2, 0, seed, NULL);
    char *board = test_format_board(level, level->cells);

    g_assert_true(qd_slide_is_gap(level->cells[5]));
    g_assert_cmpint(level->par, >, 0);
    g_assert_true(level->par_is_optimal);
    g_hash_table_replace(counts, board,
                         GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(counts, board)) + 1));
  }

  g_autoptr(GList) values = g_hash_table_get_values(counts);

  for (const GList *value = values; value; value = value->next) {
    double off = GPOINTER_TO_INT(value->data) - expected;

    chi_squared += off * off / expected;
  }
  g_assert_cmpuint(g_hash_table_size(counts), ==, 59);
  g_assert_cmpfloat(chi_squared, <, 97); /* passed once in a thousand */
}

static void
test_exact_par(void)
{
  static const int wishes[][3] = { { 2, 2, 6 },  { 3, 2, 21 }, { 3, 3, 1 },    { 3, 3, 28 },
                                   { 4, 4, 35 }, { 5, 5, 50 }, { 10, 10, 120 } };

  for (gsize i = 0; i < G_N_ELEMENTS(wishes); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(QdLevel) level = generate(wishes[i][0], wishes[i][1], wishes[i][2], 1, &error);

    g_assert_no_error(error);

    g_autoptr(QdState) state = test_play(level, "");
    g_autoptr(QdAnswer) answer =
        qd_solve(state, &(QdBudget){ .nodes = 1000000 }, level->proof, NULL, NULL);

    g_assert_true(qd_level_is_proved(level));
    g_assert_true(level->par_is_optimal);
    g_assert_cmpint(level->par, ==, wishes[i][2]);
    g_assert_cmpint(answer->lower_bound, ==, wishes[i][2]);
  }
}

static void
test_gap_first(void)
{
  for (int side = 2; side <= 6; side++) {
    QdRecipe recipe = { &qd_slide_rules, side + 1, side, side };

    test_set_knob(&recipe, "gap-first", TRUE);
    test_set_knob(&recipe, "par", side % 2 * 12);

    g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);
    g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ .nodes = 5000, .fast = TRUE });

    g_assert_true(qd_slide_gap_is_first(level));
    g_assert_true(qd_level_is_proved(level));
    g_assert_true(qd_answer_wins(answer));
  }
}

static void
test_refuses(void)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) impossible = NULL;
  g_autoptr(GError) cancelled = NULL;
  QdRecipe recipe = qd_recipe_default(&qd_slide_rules, 1);

  g_assert_null(generate(3, 3, 32, 1, &impossible));
  g_assert_error(impossible, QD_ERROR, QD_ERROR_IMPOSSIBLE);
  g_cancellable_cancel(cancellable);
  g_assert_null(qd_generate(&recipe, &(QdBudget){ .cancellable = cancellable }, &cancelled));
  g_assert_error(cancelled, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* Daily puzzles depend on this. */
static void
test_frozen(void)
{
  g_autoptr(QdLevel) level = generate(4, 4, 0, 1, NULL);

  test_assert_board(level, level->cells, "1 4 7 12 / 3 15 2 14 / 10 8 5 6 / 13 11 9 _");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/slide/generator/uniform", test_shuffle_is_uniform);
  g_test_add_func("/slide/generator/exact-par", test_exact_par);
  g_test_add_func("/slide/generator/refuses", test_refuses);
  g_test_add_func("/slide/generator/frozen", test_frozen);
  g_test_add_func("/slide/generator/gap-first", test_gap_first);
  return g_test_run();
}
