/* What Flood's built-in packs promise beyond what “quadrille-cli check” sees. */
#include "core/palette.h"
#include "formats/import.h"
#include "games/flood/flood.h"

static void
test_pack(gconstpointer name)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "data", "packs", name, NULL);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GError) error = NULL;
  g_autoptr(QdImport) import = qd_import_file(file, QD_READ_STRICT, NULL, &error);
  int previous_par = 1;

  g_assert_no_error(error);
  g_assert_cmpuint(import->pack->levels->len, >=, 15);
  for (guint i = 0; i < import->pack->levels->len; i++) {
    const QdLevel *level = import->pack->levels->pdata[i];
    g_autoptr(QdState) start = qd_state_new(level);
    g_autoptr(QdAnswer) answer = qd_solve(start, &(QdBudget){ 0 }, level->proof, NULL, NULL);

    g_assert_true(level->par_is_optimal);
    g_assert_cmpint(answer->lower_bound, ==, level->par);
    g_assert_cmpint(level->par, >=, previous_par);
    previous_par = level->par;
    if (level->palette.n_colours == 0)
      continue;
    g_assert_cmpint(level->palette.n_colours, ==, qd_flood_n_colours(level));
    for (QdVision vision = 0; vision < QD_N_VISIONS; vision++)
      g_assert_cmpfloat(qd_palette_min_distance(&level->palette, vision), >=,
                        QD_PALETTE_MIN_DISTANCE);
  }
}

/* A stored file keeps its meaning, and progress its key. */
static void
test_version_2(void)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "fixtures", "flood-2.quadrille", NULL);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(QdImport) import = qd_import_file(file, QD_READ_STRICT, NULL, NULL);
  const QdLevel *level = import->pack->levels->pdata[0];
  g_autoptr(QdState) start = qd_state_new(level);
  g_autoptr(QdState) end =
      qd_state_replay(start, (const QdMove *)level->proof->data, level->proof->len);
  g_autofree char *fingerprint = qd_level_fingerprint(level);

  g_assert_cmpint(qd_state_status(end), ==, QD_STATUS_WON);
  g_assert_cmpstr(fingerprint, ==, "a69dd7d5dd439fb0486db64d");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/flood/packs/first-steps", "flood-1-first-steps.quadrille", test_pack);
  g_test_add_data_func("/flood/packs/mosaics", "flood-2-mosaics.quadrille", test_pack);
  g_test_add_data_func("/flood/packs/shapes", "flood-3-shapes.quadrille", test_pack);
  g_test_add_data_func("/flood/packs/deep-water", "flood-4-deep-water.quadrille", test_pack);
  g_test_add_func("/flood/packs/version-2", test_version_2);
  return g_test_run();
}
