#include "core/design.h"
#include "games/slide/slide.h"
#include "support.h"

static void
test_brushes(void)
{
  g_autoptr(QdLevel) draft = test_level("slide", "1 2 3 / 4 5 _");

  /* Only a tint displaces a picture, which would hide it. */
  qd_level_set_picture(draft, "daisy");
  test_paint(draft, "gap", (QdPoint){ 2, 1 }, (QdPoint){ 2, 1 }, FALSE);
  g_assert_cmpstr(draft->picture, ==, "daisy");
  test_paint(draft, "tint-3", (QdPoint){ 1, 1 }, (QdPoint){ 1, 1 }, FALSE);
  g_assert_null(draft->picture);
  test_paint(draft, "gap", (QdPoint){ 2, 1 }, (QdPoint){ 1, 1 }, FALSE);
  test_assert_board(draft, draft->cells, "1 2 3 / 4 _ 5:3");

  /* A drag that begins elsewhere still only slides tiles. */
  test_paint(draft, "gap", (QdPoint){ 0, 0 }, (QdPoint){ 0, 0 }, FALSE);
  test_assert_board(draft, draft->cells, "_ 2 3 / 1 4 5:3");
  test_paint(draft, "swap", (QdPoint){ 1, 0 }, (QdPoint){ 2, 1 }, FALSE);
  test_assert_board(draft, draft->cells, "_ 5:3 3 / 1 4 2");

  /* Erasing sends a tile home, or takes its tint. */
  test_paint(draft, "swap", (QdPoint){ 1, 0 }, (QdPoint){ 1, 0 }, TRUE);
  test_paint(draft, "tint-1", (QdPoint){ 1, 1 }, (QdPoint){ 1, 1 }, TRUE);
  test_assert_board(draft, draft->cells, "_ 4 3 / 1 5 2");
}

static void
test_tidy(void)
{
  static const char *const cases[][2] = {
    { "1:2 2 9999 / 3 _ 9999", "1:2 2 3 / 4 5 _" }, /* widened */
    { "1 2 / 4 5:1", "1 2 / 3 _:1" },               /* narrowed */
    { "3 1 9999 / 2 _ 9999", "3 1 4 / 2 _ 5" },
    { "2 2 / 1 7", "2 3 / 1 _" },
    { "1 _ / 2 3", "1 _ / 2 3" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(QdLevel) draft = test_level("slide", cases[i][0]);

    qd_slide_rules.design->tidy(draft);
    test_assert_board(draft, draft->cells, cases[i][1]);
  }
}

static void
test_repair(void)
{
  static const char *const boards[] = { "1 2 / _ 2", "2 1 / 3 _", "1 2 3 / 4 5 6 / 8 7 _",
                                        "_ 3 1 / 2 5 4" };

  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(QdLevel) draft = test_level("slide", boards[i]);

    g_assert_nonnull(qd_slide_rules.design->repair(draft));
    g_assert_null(qd_slide_rules.design->repair(draft));

    g_autoptr(QdState) state = test_play(draft, "");

    g_assert_true(qd_slide_is_solvable(draft, draft->cells));
    g_assert_true(i == 0 || qd_state_status(state) == QD_STATUS_PLAYING);
  }
}

static void
test_picture(void)
{
  g_autoptr(QdLevel) draft = test_level("slide", "3 1 / 2 _");
  const guint32 pixels[] = { 0xffff0000, 0xff0000ff, 0x00000000, 0xff0000ff };

  qd_slide_rules.design->from_picture(draft, pixels);
  test_assert_board(draft, draft->cells, "3 1:2 / 2:1 _:1");
  g_assert_cmpint(draft->palette.n_colours, ==, 2);
}

static void
assert_solvable(const QdLevel *draft)
{
  g_assert_true(qd_level_validate(draft, NULL));
  g_assert_true(qd_slide_is_solvable(draft, draft->cells));
}

static QdLevel *
roll_new(QdRng *rng, double tangle)
{
  QdLevel *draft =
      qd_level_new(&qd_slide_rules, 2 + (int)qd_rng_below(rng, 5), 2 + (int)qd_rng_below(rng, 5));
  guint8 open[QD_SLIDE_MAX_CELLS];

  memset(open, TRUE, sizeof open);
  draft->options[QD_SLIDE_GAP_FIRST] = qd_rng_below(rng, 2);
  qd_slide_rules.design->clear(draft);
  for (int i = 0; i < qd_level_n_cells(draft); i++)
    draft->cells[i] = qd_slide_cell((int)draft->cells[i], 1 + (int)draft->cells[i] % 10);
  qd_slide_rules.design->roll(draft, &(QdRoll){ rng, open, tangle });
  return draft;
}

static void
test_roll_and_vary(void)
{
  QdRng rng = qd_rng_seeded(1);
  int n_changed[2] = { 0 };

  for (int round = 0; round < 400; round++) {
    g_autoptr(QdLevel) draft = roll_new(&rng, round % 5 / 4.0);
    g_autoptr(QdLevel) before = qd_level_copy(draft);
    int n_cells = qd_level_n_cells(draft);
    guint8 open[QD_SLIDE_MAX_CELLS];

    assert_solvable(draft);
    for (int i = 0; i < n_cells; i++)
      open[i] = i < 3 || qd_rng_below(&rng, 3) > 0;
    (round % 2 ? qd_slide_rules.design->roll
               : qd_slide_rules.design->vary)(draft, &(QdRoll){ &rng, open, 1 });
    assert_solvable(draft);
    for (int i = 0; i < n_cells; i++) {
      g_assert_true(open[i] || draft->cells[i] == before->cells[i]);
      g_assert_cmpint(qd_slide_tint(draft->cells[i]), ==,
                      1 + qd_slide_number(draft->cells[i]) % 10);
    }
    n_changed[round % 2] += memcmp(draft->cells, before->cells, n_cells * sizeof(QdCell)) != 0;
  }
  g_assert_cmpint(MIN(n_changed[0], n_changed[1]), >, 180);
}

static QdLevel *
resize(const QdLevel *old, int width, int height)
{
  QdLevel *draft = qd_level_copy(old);

  qd_level_reset_board(draft, width, height);
  for (int i = 0; i < width * height; i++) {
    QdPoint at = qd_level_point(draft, i);

    draft->cells[i] = qd_level_contains(old, at) ? old->cells[qd_level_index(old, at)]
                                                 : qd_slide_rules.design->blank;
  }
  qd_slide_rules.design->resize(draft, old);
  return draft;
}

static void
test_resize(void)
{
  g_autoptr(QdLevel) solved = test_level("slide", "1:1 2 / 3:2 _:3");
  g_autoptr(QdLevel) turned = test_level("slide", "_ 1:1 / 3 2");
  g_autoptr(QdLevel) wider = resize(solved, 3, 2), wider_turned = resize(turned, 3, 2);
  QdRng rng = qd_rng_seeded(2);

  test_assert_board(wider, wider->cells, "1:1 2 3 / 4:2 5:3 _");
  test_assert_board(wider_turned, wider_turned->cells, "_ 1:1 3 / 4 2 5");
  for (int round = 0; round < 300; round++) {
    g_autoptr(QdLevel) old = roll_new(&rng, 1);
    g_autoptr(QdLevel) draft = resize(old, 2 + round % 7, 2 + round / 7 % 7);

    assert_solvable(draft);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/slide/design/brushes", test_brushes);
  g_test_add_func("/slide/design/tidy", test_tidy);
  g_test_add_func("/slide/design/repair", test_repair);
  g_test_add_func("/slide/design/picture", test_picture);
  g_test_add_func("/slide/design/roll-and-vary", test_roll_and_vary);
  g_test_add_func("/slide/design/resize", test_resize);
  return g_test_run();
}
