#include "games/flood/flood.h"
#include "reference.h"
#include "support.h"

static void
assert_draft(const QdLevel *draft, const char *board, int start_x)
{
  g_autofree char *text = test_format_board(draft, draft->cells);

  g_assert_cmpstr(text, ==, board);
  g_assert_cmpint(qd_flood_start(draft).x, ==, start_x);
}

static void
test_brushes(void)
{
  g_autoptr(QdLevel) draft = test_level("flood", "2 2 2");

  test_paint(draft, "colour-10", (QdPoint){ 2, 0 }, (QdPoint){ 2, 0 }, FALSE);
  test_paint(draft, "hole", (QdPoint){ 0, 0 }, (QdPoint){ 0, 0 }, FALSE);
  assert_draft(draft, ". 2 10", 1);
  test_paint(draft, "start", (QdPoint){ 0, 0 }, (QdPoint){ 0, 0 }, FALSE);
  assert_draft(draft, ". 2 10", 1);
  test_paint(draft, "start", (QdPoint){ 2, 0 }, (QdPoint){ 2, 0 }, FALSE);
  test_paint(draft, "hole", (QdPoint){ 0, 0 }, (QdPoint){ 0, 0 }, TRUE);
  test_paint(draft, "colour-3", (QdPoint){ 1, 0 }, (QdPoint){ 1, 0 }, TRUE);
  assert_draft(draft, "1 . 10", 2);
  g_assert_cmpint(qd_flood_rules.design->pick(draft, (QdPoint){ 2, 0 }), ==, 9);
}

static void
test_repair(void)
{
  g_autoptr(QdLevel) narrow = test_level("flood", "1 . . 2 / 3 3 . 2");
  QdRng rng = qd_rng_seeded(10);

  g_assert_nonnull(qd_flood_rules.design->repair(narrow));
  assert_draft(narrow, "1 . . 2 / 3 3 3 2", 0);
  for (int round = 0; round < 100; round++) {
    g_autoptr(QdLevel) draft = random_level(&rng, 6, 5, 2, round);
    gboolean cut = reference_optimum(draft, reference_start(draft)) < 0;

    g_assert_cmpint(qd_flood_rules.design->repair(draft) != NULL, ==, cut);
    g_assert_cmpint(reference_optimum(draft, reference_start(draft)), >=, 0);
  }
}

static void
test_picture(void)
{
  g_autoptr(QdLevel) draft = test_level("flood", "1 1 1 1");
  const guint32 pixels[] = { 0, 0xffff0000, 0xff0000ff, 0xffff0000 };

  qd_flood_rules.design->from_picture(draft, pixels);
  assert_draft(draft, ". 1 2 1", 1);
  g_assert_cmpint(draft->palette.n_colours, ==, 2);
  g_assert_cmphex(draft->palette.colours[0], ==, 0xff0000);
}

static void
test_anywhere_has_no_start(void)
{
  g_autoptr(QdLevel) draft = test_level("flood", ". 1 . 2");

  test_set_option(draft, "anywhere", TRUE);
  test_set_option(draft, "start", 1);
  g_assert_cmpstr(qd_flood_rules.design->repair(draft), ==, "Join the Parts");
  g_assert_cmpint(draft->options[QD_FLOOD_OPTION_START], ==, 0);
  g_assert_true(qd_level_validate(draft, NULL));

  const QdDesign *design = qd_flood_rules.design;
  QdPoint at = { 3, 0 };

  design->paint(draft, &design->brushes[design->n_brushes - 1], at, at, FALSE);
  g_assert_false(qd_flood_is_anywhere(draft));
  g_assert_true(qd_point_equal(qd_flood_start(draft), at));
}

static int
count_changes(const QdLevel *before, const QdLevel *after, const guint8 *open)
{
  int n_changes = 0;

  for (int i = 0; i < qd_level_n_cells(before); i++) {
    gboolean changed = before->cells[i] != after->cells[i];

    g_assert_true(!changed || (open[i] && before->cells[i] != QD_CELL_HOLE));
    n_changes += changed;
  }
  return n_changes;
}

static void
test_dealing(void)
{
  g_autoptr(QdLevel) layout = test_level("flood", "1 1 1 1 / 1 . 1 1 / 1 1 1 1 / 1 1 1 1");
  const guint8 open[16] = { 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0 };
  QdRng rng = qd_rng_seeded(1);

  for (int n_colours = 0; n_colours <= QD_FLOOD_MAX_COLOURS; n_colours += 2) {
    QdRoll roll = { &rng, open, 1, n_colours };
    g_autoptr(QdLevel) dealt = qd_level_copy(layout);

    qd_flood_rules.design->roll(dealt, &roll);
    g_assert_cmpint(count_changes(layout, dealt, open), >, 1);

    g_autoptr(QdLevel) varied = qd_level_copy(dealt);

    qd_flood_rules.design->vary(varied, &roll);
    g_assert_cmpint(count_changes(dealt, varied, open), ==, 1);
    g_assert_cmpint(qd_flood_n_colours(varied), <=, n_colours ? n_colours : 6);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/flood/design/brushes", test_brushes);
  g_test_add_func("/flood/design/repair", test_repair);
  g_test_add_func("/flood/design/picture", test_picture);
  g_test_add_func("/flood/design/dealing", test_dealing);
  g_test_add_func("/flood/design/anywhere-has-no-start", test_anywhere_has_no_start);
  return g_test_run();
}
