#include "games/lights/lights.h"
#include "support.h"

static QdAnswer *
solve(const QdLevel *level)
{
  g_autoptr(QdState) state = test_play(level, "");

  return qd_solve(state, &(QdBudget){ 0 }, NULL, NULL, NULL);
}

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

    g_autoptr(QdAnswer) answer = solve(draft);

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

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lights/design/brushes", test_brushes);
  g_test_add_func("/lights/design/repair", test_repair);
  g_test_add_func("/lights/design/picture", test_picture);
  return g_test_run();
}
