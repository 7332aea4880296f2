/* What the built-in packs of Lights promise beyond what “quadrille-cli check” sees. */
#include "games/lights/lights.h"
#include "packs.h"
#include "shared.h"

#define N_EARLY_LEVELS 5

/* Presses below each light, with no help from the model players; the chase must win. */
static int
count_plain_chase(const QdLevel *level)
{
  g_autoptr(QdState) state = qd_state_new(level);

  for (int below = level->width; below < qd_level_n_cells(level); below++) {
    if (state->cells[below - level->width] == QD_LIGHT_ON)
      g_assert_true(qd_state_step(state, qd_point_pack(qd_level_point(level, below)), NULL));
  }
  g_assert_cmpint(qd_state_status(state), ==, QD_STATUS_WON);
  return state->n_moves;
}

/* The notes say that a chase always wins, and from which level on it misses par. */
static void
test_lamplight(void)
{
  g_autoptr(QdImport) import = test_import_from("../data/packs", "lights-2-medium.quadrille");
  const GPtrArray *levels = import->pack->levels;

  g_assert_cmpuint(levels->len, ==, 20);
  for (guint i = 0; i < levels->len; i++) {
    const QdLevel *level = levels->pdata[i];

    g_assert_true(level->par_is_optimal);
    g_assert_cmpint(count_plain_chase(level) == level->par, ==, i < N_EARLY_LEVELS);
  }
}

static void
test_three_states(void)
{
  g_autoptr(QdImport) import = test_import_from("../data/packs", "lights-5-three-states.quadrille");
  const GPtrArray *levels = import->pack->levels;

  g_assert_cmpuint(levels->len, >=, 15);
  for (guint i = 0; i < levels->len; i++) {
    const QdLevel *level = levels->pdata[i];

    g_assert_cmpint(qd_lights_get_states(level), ==, 3);
    g_assert_true(level->par_is_optimal);
  }
}

/* A stored file keeps its meaning, and progress its key. */
static void
test_version_2(void)
{
  g_autoptr(QdImport) import = test_import_from("fixtures", "lights-2.quadrille");
  const QdLevel *level = import->pack->levels->pdata[0];

  test_assert_wins(level, level->proof);
  g_assert_cmpint(qd_level_get_version(level), ==, 2);
  test_assert_fingerprint(level, "50b860a5e085d5bfc9f324bc");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lights/packs/lamplight", test_lamplight);
  g_test_add_func("/lights/packs/three-states", test_three_states);
  g_test_add_func("/lights/packs/version-2", test_version_2);
  return g_test_run();
}
