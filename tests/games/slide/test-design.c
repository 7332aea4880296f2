#include "games/slide/slide.h"
#include "support.h"

static void
test_brushes(void)
{
  g_autoptr(QdLevel) draft = test_level("slide", "1 2 3 / 4 5 _");

  test_paint(draft, "tint-3", (QdPoint){ 1, 1 }, (QdPoint){ 1, 1 }, FALSE);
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

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/slide/design/brushes", test_brushes);
  g_test_add_func("/slide/design/tidy", test_tidy);
  g_test_add_func("/slide/design/repair", test_repair);
  g_test_add_func("/slide/design/picture", test_picture);
  return g_test_run();
}
