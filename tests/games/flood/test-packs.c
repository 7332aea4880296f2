/* What Flood's built-in packs promise beyond what “quadrille-cli check” sees. */
#include "core/palette.h"
#include "games/flood/flood.h"
#include "packs.h"
#include "shared.h"

static void
test_pack(gconstpointer name)
{
  g_autoptr(QdImport) import = test_import_from("../data/packs", name);

  g_assert_cmpuint(import->pack->levels->len, >=, 15);
  for (guint i = 0; i < import->pack->levels->len; i++) {
    const QdLevel *level = import->pack->levels->pdata[i];
    g_autoptr(QdState) start = qd_state_new(level);
    g_autoptr(QdAnswer) answer = qd_solve(start, &(QdBudget){ 0 }, level->proof, NULL, NULL);

    g_assert_true(level->par_is_optimal);
    g_assert_cmpint(answer->lower_bound, ==, level->par);
    if (level->palette.n_colours == 0)
      continue;
    g_assert_cmpint(level->palette.n_colours, ==, qd_flood_n_colours(level));
    for (QdVision vision = 0; vision < QD_N_VISIONS; vision++)
      g_assert_cmpfloat(qd_palette_min_distance(&level->palette, vision), >=,
                        QD_PALETTE_MIN_DISTANCE);
  }
}

/* The fewest moves in which plain Flood wins the board, from the best of all its cells. */
static int
solve_from_one_cell(const QdLevel *level)
{
  g_autoptr(QdLevel) plain = qd_level_copy(level);
  int fewest = G_MAXINT;

  plain->options[QD_FLOOD_OPTION_ANYWHERE] = FALSE;
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    if (level->cells[i] == QD_CELL_HOLE ||
        (i % level->width && level->cells[i - 1] == level->cells[i]))
      continue;
    plain->options[QD_FLOOD_OPTION_START] = qd_point_pack(qd_level_point(level, i));

    g_autoptr(QdAnswer) answer = test_solve(plain, (QdBudget){ 0 });

    g_assert_cmpint(answer->verdict, ==, QD_VERDICT_OPTIMAL);
    fewest = MIN(fewest, (int)answer->moves->len);
  }
  return fewest;
}

static void
test_anywhere_needs_its_rule(void)
{
  static const char *const names[] = { "flood-5-anywhere.quadrille",
                                       "flood-6-tapestries.quadrille" };
  int n_levels = 0, n_needing = 0;

  for (guint k = 0; k < G_N_ELEMENTS(names); k++) {
    g_autoptr(QdImport) import = test_import_from("../data/packs", names[k]);

    for (guint i = 0; i < import->pack->levels->len; i++) {
      const QdLevel *level = import->pack->levels->pdata[i];
      int from_one_cell = solve_from_one_cell(level);

      g_assert_true(qd_flood_is_anywhere(level));
      g_assert_cmpint(from_one_cell, >=, level->par);
      n_needing += from_one_cell > level->par;
      n_levels++;
    }
  }
  g_test_message("No single start reaches par on %d of %d levels", n_needing, n_levels);
  g_assert_cmpint(n_levels, >=, 30);
  g_assert_cmpint(3 * n_needing, >=, n_levels);
}

/* A stored file keeps its meaning, and progress its key. */
static void
test_version_2(void)
{
  g_autoptr(QdImport) import = test_import_from("fixtures", "flood-2.quadrille");
  const QdLevel *level = import->pack->levels->pdata[0];

  test_assert_wins(level, level->proof);
  test_assert_fingerprint(level, "a69dd7d5dd439fb0486db64d");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/flood/packs/first-steps", "flood-1-first-steps.quadrille", test_pack);
  g_test_add_data_func("/flood/packs/mosaics", "flood-2-mosaics.quadrille", test_pack);
  g_test_add_data_func("/flood/packs/shapes", "flood-3-shapes.quadrille", test_pack);
  g_test_add_data_func("/flood/packs/deep-water", "flood-4-deep-water.quadrille", test_pack);
  g_test_add_data_func("/flood/packs/anywhere", "flood-5-anywhere.quadrille", test_pack);
  g_test_add_data_func("/flood/packs/tapestries", "flood-6-tapestries.quadrille", test_pack);
  g_test_add_func("/flood/packs/anywhere-needs-its-rule", test_anywhere_needs_its_rule);
  g_test_add_func("/flood/packs/version-2", test_version_2);
  return g_test_run();
}
