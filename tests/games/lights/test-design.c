#include "brute.h"
#include "games/lights/lights.h"
#include "shared.h"

static void
test_brushes(void)
{
  g_autoptr(QdLevel) draft = test_level("lights", "0 0 0 0");
  const QdPoint first = { 0, 0 };
  const QdPoint last = { 3, 0 };

  test_paint(draft, "link", first, last, FALSE);
  test_paint(draft, "press", first, first, FALSE);
  test_assert_board(draft, draft->cells, "1 1 0 1");

  /* A list that is back to the neighbourhood is dropped. */
  test_paint(draft, "link", first, last, FALSE);
  g_assert_null(qd_level_get_links(draft, first));

  test_paint(draft, "link", first, last, FALSE);
  test_paint(draft, "hole", first, first, FALSE);
  test_paint(draft, "on", last, last, TRUE);
  test_assert_board(draft, draft->cells, ". 1 0 0");
  g_assert_null(qd_level_get_links(draft, first));
}

static void
test_repair(void)
{
  static const char *const boards[] = {
    "1 1 0 0 0 / 1 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 1",
    "1 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0",
    "1 0",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(QdLevel) broken = test_level("lights", boards[i]);
    g_autoptr(QdLevel) draft = qd_level_copy(broken);
    int n_changed = 0;

    g_assert_nonnull(qd_lights_rules.design->repair(draft));
    g_assert_null(qd_lights_rules.design->repair(draft));
    for (int cell = 0; cell < qd_level_n_cells(draft); cell++)
      n_changed += draft->cells[cell] != broken->cells[cell];

    g_autoptr(QdAnswer) answer = test_solve(draft, (QdBudget){ 0 });

    g_assert_cmpint(n_changed, ==, 1);
    g_assert_cmpint(answer->verdict, ==, QD_VERDICT_OPTIMAL);
    g_assert_cmpuint(answer->moves->len, >, 0);
  }
}

static void
test_picture(void)
{
  g_autoptr(QdLevel) draft = test_level("lights", "0 0 / 0 0");
  const guint32 pixels[] = { 0xffffffee, 0xff101010, 0x00ffffff, 0xff000020 };

  qd_lights_rules.design->from_picture(draft, pixels);
  test_assert_board(draft, draft->cells, "1 0 / . 0");
}

static void
test_three_states(void)
{
  const QdDesign *design = qd_lights_rules.design;
  g_autoptr(QdLevel) draft = test_level("lights", "0 0");
  const QdPoint first = { 0, 0 };

  test_paint(draft, "bright", first, first, FALSE);
  g_assert_cmpint(qd_lights_get_states(draft), ==, 3);
  g_assert_cmpstr(design->brushes[design->pick(draft, first)].id, ==, "bright");
  test_paint(draft, "press", first, first, FALSE);
  test_assert_board(draft, draft->cells, "0 1");

  /* Either press reaches both lights, so they must be alike. */
  g_assert_cmpstr(design->repair(draft), ==, "Toggle One Light");
  g_assert_cmpuint(draft->cells[0], ==, draft->cells[1]);
  g_assert_cmpuint(draft->cells[0], !=, QD_LIGHT_OFF);

  test_paint(draft, "bright", first, first, FALSE);
  test_set_option(draft, "states", 2);
  g_assert_false(qd_level_validate(draft, NULL));
  g_assert_cmpstr(design->repair(draft), ==, "Dim the Bright Lights");
  g_assert_true(qd_level_validate(draft, NULL));
}

static void
test_picture_in_three_states(void)
{
  g_autoptr(QdLevel) draft = test_level("lights", "0 0 0 0");
  const guint32 pixels[] = { 0xff808080, 0xffffffff, 0xff000000, 0xff808080 };

  test_set_option(draft, "states", 3);
  qd_lights_rules.design->from_picture(draft, pixels);
  test_assert_board(draft, draft->cells, "1 2 0 1");
}

/* Returns how many cells changed. */
static int
check_roll(QdLevel *draft, void (*throw)(QdLevel *, const QdRoll *), const QdRoll *roll)
{
  g_autoptr(QdLevel) before = qd_level_copy(draft);
  int n_changed = 0;

  throw(draft, roll);
  for (int i = 0; i < qd_level_n_cells(draft); i++) {
    if (!roll->open[i] || before->cells[i] == QD_CELL_HOLE)
      g_assert_cmpuint(draft->cells[i], ==, before->cells[i]);
    n_changed += draft->cells[i] != before->cells[i];
  }

  g_autoptr(QdAnswer) answer = test_solve(draft, (QdBudget){ 0 });

  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_OPTIMAL);
  return n_changed;
}

/* A solvable board stays so, whatever its rules and whichever cells are closed. */
static void
test_roll(void)
{
  const QdDesign *design = qd_lights_rules.design;
  QdRng rng = qd_rng_seeded(1);
  int n_dealt = 0, n_varied = 0;

  for (int round = 0; round < 200; round++) {
    g_autoptr(QdLevel) draft = brute_random_variant(&rng, 2 + round % 2, 30);
    g_autofree guint8 *open = g_new(guint8, qd_level_n_cells(draft));
    QdRoll roll = { &rng, open, .tangle = 1 };

    brute_press_at_random(draft, &rng);
    for (int i = 0; i < qd_level_n_cells(draft); i++)
      open[i] = round % 4 < 2 || qd_rng_below(&rng, 4) > 0;
    n_dealt += check_roll(draft, design->roll, &roll) > 0;
    n_varied += check_roll(draft, design->vary, &roll) > 0;
  }
  g_assert_cmpint(n_dealt, >, 140);
  g_assert_cmpint(n_varied, >, 170);
}

static int
par_of_roll(double tangle)
{
  g_autoptr(QdLevel) draft = qd_level_new(&qd_lights_rules, 10, 10);
  QdRng rng = qd_rng_seeded(1);
  guint8 open[100];

  memset(open, TRUE, sizeof open);
  qd_lights_rules.design->roll(draft, &(QdRoll){ &rng, open, tangle });

  g_autoptr(QdAnswer) answer = test_solve(draft, (QdBudget){ 0 });

  return (int)answer->moves->len;
}

static void
test_tangle(void)
{
  g_assert_cmpfloat_with_epsilon(par_of_roll(0.2), 10, 7);
  g_assert_cmpfloat_with_epsilon(par_of_roll(1), 50, 12);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lights/design/brushes", test_brushes);
  g_test_add_func("/lights/design/repair", test_repair);
  g_test_add_func("/lights/design/picture", test_picture);
  g_test_add_func("/lights/design/three-states", test_three_states);
  g_test_add_func("/lights/design/picture-in-three-states", test_picture_in_three_states);
  g_test_add_func("/lights/design/roll", test_roll);
  g_test_add_func("/lights/design/tangle", test_tangle);
  return g_test_run();
}
