#include "core/error.h"
#include "games/slide/slide.h"
#include "support.h"

static void
assert_input(const QdState *state, QdInput input, const char *expected)
{
  g_autoptr(GArray) moves = qd_moves_new();
  g_autoptr(GArray) wanted = test_moves(&qd_slide_rules, expected);

  qd_slide_rules.interpret(state, &input, moves);
  g_assert_cmpmem(moves->data, moves->len * sizeof(QdMove), wanted->data,
                  wanted->len * sizeof(QdMove));
}

static void
test_moves_name_the_tile(void)
{
  g_autoptr(QdLevel) level = test_level("slide", "1 _:4 3 / 4 2:7 5");
  g_autoptr(QdState) state = test_play(level, "u");
  g_autoptr(QdState) won = test_play(level, "U L");

  test_assert_board(level, state->cells, "1 2:7 3 / 4 _:4 5");
  g_assert_cmpint(qd_state_status(state), ==, QD_STATUS_PLAYING);
  g_assert_null(qd_state_apply(state, QD_UP, NULL));
  g_assert_null(qd_state_apply(state, QD_N_DIRECTIONS, NULL));
  g_assert_cmpint(qd_state_status(won), ==, QD_STATUS_WON);
}

static void
test_gap_first(void)
{
  g_autoptr(QdLevel) last = test_level("slide", "1 2 _ / 3 4 5");
  g_autoptr(QdLevel) first = qd_level_copy(last);

  first->options[QD_SLIDE_GAP_FIRST] = TRUE;

  g_autoptr(QdState) won = test_play(first, "R R");
  g_autoptr(QdState) not_won = test_play(last, "R R");
  g_autofree char *description = qd_slide_rules.describe_cell(first, won->cells, (QdPoint){ 1, 0 });

  g_assert_cmpint(qd_state_status(won), ==, QD_STATUS_WON);
  g_assert_cmpint(qd_state_status(not_won), ==, QD_STATUS_PLAYING);
  g_assert_cmpstr(description, ==, "tile 1, in place");
  g_assert_cmpint(qd_level_get_version(first), ==, 2);
  g_assert_cmpint(qd_level_get_version(last), ==, 1);
  qd_slide_rules.design->clear(first);
  test_assert_board(first, first->cells, "_ 1 2 / 3 4 5");
}

static void
test_input(void)
{
  g_autoptr(QdLevel) level = test_level("slide", "1 2 3 4 / 5 6 7 8 / _ 9 10 11");
  g_autoptr(QdState) state = test_play(level, "");

  assert_input(state, (QdInput){ QD_INPUT_CELL, { 3, 2 } }, "L L L");
  assert_input(state, (QdInput){ QD_INPUT_CELL, { 0, 0 } }, "D D");
  assert_input(state, (QdInput){ QD_INPUT_CELL, { 1, 1 } }, "");
  assert_input(state, (QdInput){ QD_INPUT_CELL, { 0, 2 } }, "");
  assert_input(state, (QdInput){ QD_INPUT_PAIR, { 2, 2 }, { 1, 2 } }, "L L");
  assert_input(state, (QdInput){ QD_INPUT_PAIR, { 2, 2 }, { 3, 2 } }, "");
  assert_input(state, (QdInput){ QD_INPUT_DIRECTION, .direction = QD_DOWN }, "D");
}

static void
test_phases(void)
{
  g_autoptr(QdLevel) level = test_level("slide", "1 2 / _ 3");
  g_autoptr(QdState) state = test_play(level, "");
  g_autoptr(GPtrArray) phases = qd_phases_new();
  g_autoptr(QdState) next = qd_state_apply(state, QD_LEFT, phases);
  const QdPhase *phase = g_ptr_array_index(phases, 0);
  QdEvent event = g_array_index(phase->events, QdEvent, 0);

  g_assert_cmpmem(phase->cells, 4 * sizeof(QdCell), next->cells, 4 * sizeof(QdCell));
  g_assert_cmpint(qd_slide_number(event.cell), ==, 3);
  g_assert_true(qd_point_equal(event.from, (QdPoint){ 1, 1 }));
  g_assert_true(qd_point_equal(event.at, (QdPoint){ 0, 1 }));
}

static void
test_invalid(void)
{
  static const char *const boards[] = { "1 2 / 3 4", "1 2 / 2 _", "1 _ / 2 _", "1 2 / 4 _", "1 _" };
  static const char *const tokens[] = {
    "0", "", "1:", "1:0", "1:17", "-1", "1x", "99999999999", "."
  };
  QdCell cell;

  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(QdLevel) level = test_level("slide", boards[i]);
    g_autoptr(GError) error = NULL;

    g_assert_false(qd_level_validate(level, &error));
    g_assert_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(tokens); i++)
    g_assert_false(qd_rules_parse_cell(&qd_slide_rules, tokens[i], &cell));
}

static void
test_tints_do_not_count(void)
{
  g_autoptr(QdLevel) plain = test_level("slide", "1 2 / _ 3");
  g_autoptr(QdLevel) tinted = test_level("slide", "1:1 2:16 / _:2 3");
  g_autofree char *first = qd_level_fingerprint(plain);
  g_autofree char *second = qd_level_fingerprint(tinted);

  g_assert_cmpstr(first, ==, second);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/slide/rules/moves", test_moves_name_the_tile);
  g_test_add_func("/slide/rules/gap-first", test_gap_first);
  g_test_add_func("/slide/rules/input", test_input);
  g_test_add_func("/slide/rules/phases", test_phases);
  g_test_add_func("/slide/rules/invalid", test_invalid);
  g_test_add_func("/slide/rules/tints", test_tints_do_not_count);
  return g_test_run();
}
