/* The editor's brushes and repairs. */
#include "typed.h"

static void
paint(QdLevel *draft, const char *id, int x, gboolean erase)
{
  test_paint(draft, id, (QdPoint){ x, 0 }, (QdPoint){ x, 0 }, erase);
}

static void
test_modifiers(void)
{
  g_autoptr(QdLevel) draft = typed_puzzle("r g~ * . b+ #");

  paint(draft, "row", 0, FALSE);
  paint(draft, "double-jelly", 0, FALSE);
  paint(draft, "orange", 1, FALSE);
  paint(draft, "wrapped", 2, FALSE);
  paint(draft, "jelly", 3, FALSE);
  paint(draft, "hole", 4, FALSE);
  paint(draft, "jelly", 5, FALSE);
  assert_puzzle(draft, draft->cells, "r-~~ o~ ?+ ?~ . #~");

  paint(draft, "column", 0, TRUE);
  paint(draft, "jelly", 1, TRUE);
  paint(draft, "red", 2, TRUE);
  paint(draft, "hole", 3, TRUE);
  paint(draft, "hole", 4, TRUE);
  paint(draft, "crate", 5, TRUE);
  paint(draft, "jelly", 6, TRUE);
  paint(draft, "row", 7, TRUE);
  assert_puzzle(draft, draft->cells, "r~~ o ? ?~ ? ?~");
}

static void
test_chains(void)
{
  g_autoptr(QdLevel) draft = typed_puzzle("r-~ * g& g&~ g& b&");

  paint(draft, "chain", 0, FALSE);
  paint(draft, "chain", 1, FALSE);
  paint(draft, "red", 2, FALSE);
  paint(draft, "moss", 3, FALSE);
  paint(draft, "jelly", 4, FALSE);
  paint(draft, "wrapped", 4, FALSE);
  paint(draft, "chain", 5, TRUE);
  paint(draft, "chain", 6, TRUE);
  assert_puzzle(draft, draft->cells, "r-&~ ?& r& %~ g+&~ b");
}

static void
test_pick(void)
{
  for (int i = 0; i < DESIGN->n_brushes; i++) {
    g_autoptr(QdLevel) draft = typed_puzzle("?");

    if (DESIGN->brushes[i].kind != QD_BRUSH_AREA)
      continue;
    paint(draft, DESIGN->brushes[i].id, 0, FALSE);
    g_assert_cmpint(DESIGN->pick(draft, (QdPoint){ 0, 0 }), ==, i);
  }
}

static void
test_transpose(void)
{
  g_autoptr(QdLevel) draft = typed_puzzle("r-~ ?| g+ * . b");

  for (int i = 0; i < qd_level_n_cells(draft); i++)
    draft->cells[i] = DESIGN->transpose_cell(draft->cells[i]);
  assert_puzzle(draft, draft->cells, "r|~ ?- g+ * . b");
}

static void
test_repair_matches(void)
{
  g_autoptr(QdLevel) draft = typed_puzzle("r r r+~ r r / _ _ g / g g _");

  g_assert_cmpstr(DESIGN->repair(draft), ==, "Break Up the Matches");
  assert_puzzle(draft, draft->cells, "r r ?+~ r r / _ _ ? / g g _");
  g_assert_true(qd_level_validate(draft, NULL));
}

static void
assert_repaired(QdLevel *draft, const char *label)
{
  g_assert_cmpstr(DESIGN->repair(draft), ==, label);
  g_assert_null(DESIGN->repair(draft));

  g_autoptr(QdAnswer) answer = test_solve(draft, (QdBudget){ .fast = TRUE });

  g_assert_true(qd_answer_wins(answer));
}

static void
test_repair_goals(void)
{
  g_autoptr(QdLevel) greedy = typed_puzzle("r r y r");
  g_autoptr(QdLevel) hurried = typed_puzzle("r~ r y r . g~ g b g");
  g_autoptr(QdLevel) dry = typed_puzzle("_~ / r~ r y r");
  g_autoptr(QdLevel) flooded = typed_puzzle("r r y / y y r");
  g_autoptr(QdLevel) drab = typed_on_gems("r r y r");

  assert_repaired(greedy, "Lower the Target");
  g_assert_cmpint(greedy->options[QD_MATCH_OPTION_TARGET], ==, 90);
  hurried->move_limit = 1;
  assert_repaired(hurried, "Allow More Moves");
  g_assert_cmpint(hurried->move_limit, ==, 2);
  assert_repaired(dry, "Remove the Jelly That Is Out of Reach");
  test_set_option(flooded, "clear_board", TRUE);
  test_set_option(flooded, "refill", TRUE);
  assert_repaired(flooded, "Turn Off Refills");
  test_set_option(drab, "colors", 3);
  test_set_option(drab, "collect_orange", 30);
  assert_repaired(drab, "Deal More Colours");
}

static void
test_picture(void)
{
  g_autoptr(QdLevel) draft = test_level("match", "r g b y");

  DESIGN->from_picture(draft, (guint32[]){ 0, 0xffffffff, 0xffff0000, 0xffffffff });
  test_assert_board(draft, draft->cells, ". ? ?~ ?");
  g_assert_true(draft->options[QD_MATCH_OPTION_CLEAR_JELLY]);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/match/design/modifiers", test_modifiers);
  g_test_add_func("/match/design/chains", test_chains);
  g_test_add_func("/match/design/pick", test_pick);
  g_test_add_func("/match/design/transpose", test_transpose);
  g_test_add_func("/match/design/repair-matches", test_repair_matches);
  g_test_add_func("/match/design/repair-goals", test_repair_goals);
  g_test_add_func("/match/design/picture", test_picture);
  return g_test_run();
}
