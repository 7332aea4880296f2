#include "games/lights/lights.h"
#include "support.h"

#define DARK_5 "0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 1"

static void
assert_board(const QdLevel *level, const char *moves, const char *expected)
{
  g_autoptr(QdState) state = test_play(level, moves);

  test_assert_board(level, state->cells, expected);
}

static void
test_neighbourhoods(void)
{
  g_autoptr(QdLevel) level = test_level("lights", DARK_5);

  assert_board(level, "2,2", "0 0 0 0 0 / 0 0 1 0 0 / 0 1 1 1 0 / 0 0 1 0 0 / 0 0 0 0 1");
  assert_board(level, "0,0 4,4", "1 1 0 0 0 / 1 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 1 / 0 0 0 1 0");
  test_set_option(level, "neighbourhood", QD_LIGHTS_DIAGONAL);
  assert_board(level, "2,2", "0 0 0 0 0 / 0 1 0 1 0 / 0 0 1 0 0 / 0 1 0 1 0 / 0 0 0 0 1");
  test_set_option(level, "neighbourhood", QD_LIGHTS_KNIGHT);
  assert_board(level, "2,2", "0 1 0 1 0 / 1 0 0 0 1 / 0 0 1 0 0 / 1 0 0 0 1 / 0 1 0 1 1");
}

static void
test_wrap(void)
{
  g_autoptr(QdLevel) level = test_level("lights", DARK_5);
  g_autoptr(QdLevel) tiny = test_level("lights", "0 1");

  test_set_option(level, "wrap", TRUE);
  assert_board(level, "0,0", "1 1 0 0 1 / 1 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 1 0 0 0 1");

  /* Each cell is reached more than once. */
  test_set_option(tiny, "wrap", TRUE);
  assert_board(tiny, "0,0", "1 0");
  test_set_option(tiny, "neighbourhood", QD_LIGHTS_KNIGHT);
  assert_board(tiny, "0,0", "1 0");
}

static void
test_holes(void)
{
  g_autoptr(QdLevel) level = test_level("lights", "0 . 1 / 0 0 0");
  g_autoptr(QdLevel) empty = test_level("lights", ". .");
  g_autoptr(QdState) state = test_play(level, "");
  g_autoptr(GArray) moves = qd_state_list_moves(state);

  assert_board(level, "0,0", "1 . 1 / 1 0 0");
  g_assert_cmpuint(moves->len, ==, 5);
  g_assert_null(qd_state_apply(state, qd_point_pack((QdPoint){ 1, 0 }), NULL));
  g_assert_null(qd_state_apply(state, qd_point_pack((QdPoint){ 3, 0 }), NULL));
  g_assert_null(qd_state_apply(state, 1 << 16, NULL));
  g_assert_false(qd_level_validate(empty, NULL));
}

static void
test_asymmetric_links(void)
{
  g_autoptr(QdLevel) level = test_level("lights", "0 0 0 1 1");
  g_autoptr(GArray) points = qd_points_new();
  const QdPoint far[] = { { 3, 0 }, { 3, 0 } };

  qd_level_set_links(level, (QdPoint){ 1, 0 }, points);
  qd_level_set_links(level, (QdPoint){ 0, 0 }, g_array_append_vals(points, far, 2));

  /* Exactly its list, once, and not even itself; nothing leads back. */
  assert_board(level, "0,0", "0 0 0 0 1");
  assert_board(level, "3,0", "0 0 1 0 0");

  g_autoptr(QdState) state = test_play(level, "");

  g_assert_null(qd_state_apply(state, qd_point_pack((QdPoint){ 1, 0 }), NULL));
}

static void
test_phases(void)
{
  g_autoptr(QdLevel) level = test_level("lights", "1 1 / 1 0");
  g_autoptr(QdState) state = test_play(level, "");
  g_autoptr(GPtrArray) phases = qd_phases_new();
  g_autoptr(QdState) next = qd_state_apply(state, 0, phases);
  const QdPhase *phase = g_ptr_array_index(phases, 0);

  g_assert_cmpint(qd_state_status(next), ==, QD_STATUS_WON);
  g_assert_cmpuint(phases->len, ==, 1);
  g_assert_cmpuint(phase->events->len, ==, 3);
  g_assert_cmpmem(phase->cells, 4 * sizeof(QdCell), next->cells, 4 * sizeof(QdCell));
}

static void
test_three_states(void)
{
  g_autoptr(QdLevel) level = test_level("lights", "0 1 2 / 2 . 1");

  g_assert_false(qd_level_validate(level, NULL));
  g_assert_cmpint(qd_level_get_version(level), ==, 1);
  test_set_option(level, "states", 3);
  g_assert_cmpint(qd_level_get_version(level), ==, 2);

  g_autoptr(QdState) once = test_play(level, "1,0");
  g_autoptr(QdState) thrice = test_play(level, "1,0 1,0 1,0");
  g_autofree char *spoken = level->rules->describe_cell(level, level->cells, (QdPoint){ 2, 0 });

  test_assert_board(level, once->cells, "1 2 0 / 2 . 1");
  test_assert_board(level, thrice->cells, "0 1 2 / 2 . 1");
  g_assert_cmpint(thrice->n_moves, ==, 3);
  g_assert_cmpint(qd_lights_count_lit(level, level->cells), ==, 4);
  g_assert_cmpstr(spoken, ==, "bright");
}

static void
assert_said(const QdLevel *level, int x, int y, const char *expected)
{
  g_autofree char *text = level->rules->describe_cell(level, level->cells, (QdPoint){ x, y });

  g_assert_cmpstr(text, ==, expected);
}

static void
test_speech(void)
{
  g_autoptr(QdLevel) level = test_level("lights", "0 1 2 . / 0 1 0 0 / 0 0 0 0 / 0 0 0 0");
  g_autoptr(GArray) links = qd_points_new();
  const QdPoint corner = { 0, 0 };

  assert_said(level, 0, 0, "off");
  assert_said(level, 2, 0, "bright");
  test_set_option(level, "wrap", TRUE);
  assert_said(level, 1, 0, "on, at a joined edge");
  assert_said(level, 1, 1, "on");
  test_set_option(level, "neighbourhood", QD_LIGHTS_DIAGONAL);
  assert_said(level, 1, 1, "on, reaches diagonally");
  test_set_option(level, "neighbourhood", QD_LIGHTS_KNIGHT);
  assert_said(level, 3, 3, "off, reaches like a knight, at a joined edge");
  assert_said(level, 3, 0, "hole");

  qd_level_set_links(level, corner, links);
  assert_said(level, 0, 0, "off, wired to nothing");
  qd_level_set_links(level, corner, g_array_append_vals(links, (QdPoint[]){ corner, { 1, 3 } }, 2));
  assert_said(level, 0, 0, "off, wired to itself; row 4, column 2");
  for (int i = 0; i < qd_level_n_cells(level); i++)
    g_array_append_vals(links, (QdPoint[]){ qd_level_point(level, i) }, 1);
  qd_level_set_links(level, corner, links);
  assert_said(level, 0, 0, "off, wired to 15 lights");
}

/* Wires count rows and columns as the board does, without the holes around it. */
static void
test_speech_in_a_margin(void)
{
  g_autoptr(QdLevel) level = test_level("lights", ". . . . / . . 1 0 / . . 0 0");
  g_autoptr(GArray) links = g_array_append_vals(qd_points_new(), &(QdPoint){ 3, 1 }, 1);

  qd_level_set_links(level, (QdPoint){ 2, 2 }, links);
  assert_said(level, 2, 2, "off, wired to row 1, column 2");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lights/rules/neighbourhoods", test_neighbourhoods);
  g_test_add_func("/lights/rules/wrap", test_wrap);
  g_test_add_func("/lights/rules/holes", test_holes);
  g_test_add_func("/lights/rules/asymmetric-links", test_asymmetric_links);
  g_test_add_func("/lights/rules/phases", test_phases);
  g_test_add_func("/lights/rules/three-states", test_three_states);
  g_test_add_func("/lights/rules/speech", test_speech);
  g_test_add_func("/lights/rules/speech-in-a-margin", test_speech_in_a_margin);
  return g_test_run();
}
