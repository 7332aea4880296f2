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

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lessons/every-game", test_every_game);
  return g_test_run();
}
