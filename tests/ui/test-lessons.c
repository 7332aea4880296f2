#include "games/lights/lights.h"
#include "games/match/match.h"
#include "games/registry.h"
#include "ui/pages/help/lessons.h"

/* Returns whether any lesson ends in a win. */
static gboolean
play_course(const QdRules *rules)
{
  const QdCourse *course = qd_course_find(rules);
  gboolean shows_a_win = FALSE;

  g_assert_nonnull(course);
  g_assert_nonnull(course->lessons[0].title);
  for (int i = 0; i < QD_MAX_LESSONS && course->lessons[i].title; i++) {
    g_autoptr(GArray) moves = qd_moves_new();
    g_autoptr(QdState) state = qd_lesson_start(&course->lessons[i], rules, moves);
    g_autoptr(GError) error = NULL;

    g_test_message("%s: %s", rules->id, course->lessons[i].title);
    qd_level_validate(state->level, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(moves->len, >, 0);
    for (guint n = 0; n < moves->len; n++)
      g_assert_true(qd_state_step(state, g_array_index(moves, QdMove, n), NULL));
    shows_a_win |= qd_state_status(state) == QD_STATUS_WON;
  }
  return shows_a_win;
}

static void
test_every_game(void)
{
  for (const QdRules *const *rules = qd_games_list(); *rules; rules++) {
    g_assert_true(play_course(*rules) || (*rules)->ranking->keeps_score);
    if ((*rules)->two_player_variant)
      g_assert_true(play_course((*rules)->two_player_variant));
  }
}

static void
press_light(QdState *state, int x, int y)
{
  qd_lights_press(state->level, state->cells, (QdPoint){ x, y });
}

/* The rule of “Fix the Top Row”, as its text gives it, wins every board that can be won. */
static void
test_lights_top_row(void)
{
  static const char *const fixes[] = { "12", "14", "4" };
  const QdLesson *lesson = &qd_course_find(&qd_lights_rules)->lessons[3];
  g_autoptr(QdLevel) dark = qd_level_new(&qd_lights_rules, 5, 5);

  g_assert_nonnull(strstr(lesson->text, "press 1 and 2 of the top row; if 2, press 1 and 4; if 3, "
                                        "press 4."));
  /* What a chase leaves depends only on the top row of a solution. */
  for (int top = 0; top < 1 << 5; top++) {
    g_autoptr(QdState) state = qd_state_new(dark);

    for (int x = 0; x < 5; x++)
      if (top >> x & 1)
        press_light(state, x, 0);
    for (int chase = 0; chase < 2; chase++) {
      for (int x = 0; chase > 0 && x < 3; x++)
        for (const char *fix = fixes[x]; state->cells[20 + x] && *fix; fix++)
          press_light(state, *fix - '1', 0);
      for (int i = 0; i < 20; i++)
        if (state->cells[i])
          press_light(state, i % 5, i / 5 + 1);
    }
    g_assert_cmpint(qd_lights_count_lit(dark, state->cells), ==, 0);
  }
}

/* The chase stops where the next lesson starts, and every other lesson wins. */
static void
test_lights_course(void)
{
  const QdLesson *lessons = qd_course_find(&qd_lights_rules)->lessons;

  for (int i = 0; i < QD_MAX_LESSONS && lessons[i].title; i++) {
    g_autoptr(GArray) moves = qd_moves_new();
    g_autoptr(QdState) start = qd_lesson_start(&lessons[i], &qd_lights_rules, moves);
    g_autoptr(QdState) end = qd_state_replay(start, (const QdMove *)moves->data, moves->len);
    g_autoptr(QdAnswer) best = qd_solve(start, &(QdBudget){ 0 }, NULL, NULL, NULL);

    if (g_str_equal(lessons[i].title, "Chase Them Down")) {
      g_autoptr(QdState) next = qd_lesson_start(&lessons[i + 1], &qd_lights_rules, moves);

      g_assert_cmpmem(end->cells, 25 * sizeof(QdCell), next->cells, 25 * sizeof(QdCell));
    } else {
      g_assert_cmpint(qd_state_status(end), ==, QD_STATUS_WON);
    }
    if (g_str_equal(lessons[i].title, "Reach Par"))
      g_assert_cmpuint(moves->len, ==, best->moves->len);
  }
}

/* Asserts how many cells are @wanted under @mask, at the start and after each move. */
static void
assert_match_counts(int index, QdCell mask, QdCell wanted, const char *expected)
{
  g_autoptr(GArray) moves = qd_moves_new();
  g_autoptr(QdState) state =
      qd_lesson_start(&qd_course_find(&qd_match_rules)->lessons[index], &qd_match_rules, moves);
  g_autoptr(GString) counts = g_string_new(NULL);

  for (guint n = 0; n <= moves->len; n++) {
    int count = 0;

    for (int i = 0; i < qd_level_n_cells(state->level); i++)
      count += (state->cells[i] & mask) == wanted;
    g_string_append_printf(counts, n > 0 ? " %d" : "%d", count);
    if (n < moves->len)
      qd_state_step(state, g_array_index(moves, QdMove, n), NULL);
  }
  g_assert_cmpstr(counts->str, ==, expected);
}

static void
test_match_obstacles(void)
{
  assert_match_counts(5, G_MAXUINT32, QD_MATCH_ACORN, "1 0");
  assert_match_counts(6, QD_MATCH_CHAIN, QD_MATCH_CHAIN, "3 1");
  assert_match_counts(7, G_MAXUINT32, QD_MATCH_MOSS, "2 3 0");
}

static void
test_lesson_of_a_level(void)
{
  static const struct {
    const char *game;
    int shown;
    const char *title;
  } cases[] = {
    { "flood", 1, NULL },
    { "lights", 2, NULL },
    { "lights", 6, "Three States" },
    { "lights", 7, "Knights and Slants" },
    { "lights", 8, "Joined Edges and Wires" },
    { "slide", 6, "When the Gap Belongs First" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    const QdRules *rules = qd_games_find(cases[i].game);
    const QdCourse *course = qd_course_find(rules);
    g_autoptr(GArray) moves = qd_moves_new();
    g_autoptr(QdState) state = qd_lesson_start(&course->lessons[cases[i].shown], rules, moves);

    g_assert_cmpstr(course->lessons[qd_course_find_lesson(course, state->level)].title, ==,
                    cases[i].title ? cases[i].title : course->lessons[0].title);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lessons/every-game", test_every_game);
  g_test_add_func("/lessons/lights", test_lights_course);
  g_test_add_func("/lessons/lights-top-row", test_lights_top_row);
  g_test_add_func("/lessons/match-obstacles", test_match_obstacles);
  g_test_add_func("/lessons/of-a-level", test_lesson_of_a_level);
  return g_test_run();
}
