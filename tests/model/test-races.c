/* The modes that are played against the clock. */
#include "model/play/pace.h"
#include "model/play/set-up.h"
#include "model/play/stopwatch.h"
#include "visit.h"

static QdGame *
start_speed_solve(Visit *visit)
{
  QdSetUp set_up = qd_set_up_load(visit->settings, qd_games_find("slide"));

  set_up.recipe.width = set_up.recipe.height = 3;
  qd_set_up_save(visit->settings, &set_up);

  QdGame *game = visit_start(visit, "speed", "slide", NULL);

  qd_session_set_in_sight(visit->session, TRUE);
  return game;
}

/* Takes the game up again as though it had run for @milliseconds. */
static QdGame *
set_clock(Visit *visit, int milliseconds)
{
  g_autoptr(QdSave) save = qd_game_to_save(qd_session_get_game(visit->session));
  g_autofree char *slot = g_strdup(qd_session_get_slot(visit->session));

  g_hash_table_insert(save->context, g_strdup("milliseconds"), g_strdup_printf("%d", milliseconds));

  g_autoptr(QdGame) game = qd_game_new_from_save(save);

  qd_session_set_in_sight(visit->session, FALSE);
  qd_session_play(visit->session, slot, game, NULL);
  return game;
}

static void
test_clock_waits_for_a_move(Visit *visit)
{
  QdGame *game = start_speed_solve(visit);

  g_usleep(3000);
  g_assert_cmpint(qd_game_get_time(game), ==, 0);
  visit_move(visit);
  g_usleep(3000);
  g_assert_cmpint(qd_game_get_time(game), >=, 3);
  for (const char *const *help =
           (const char *[]){ "can-undo", "can-hint", "can-solve", "can-restart", "paused", NULL };
       *help; help++)
    g_assert_false(get_flag(visit->session, *help));
  qd_session_set_in_sight(visit->session, FALSE);
  g_assert_true(get_flag(visit->session, "paused"));

  visit_relaunch(visit);
  g_assert_cmpint(qd_game_get_n_moves(visit_wait(visit)), ==, 1);
  g_assert_false(get_flag(visit->session, "can-undo"));
}

static QdPoint
find_cell_of(QdGame *game, guint index)
{
  const QdLevel *level = qd_game_get_level(game);
  g_autoptr(GArray) cells = qd_points_new();

  level->rules->mark_move(qd_game_get_state(game), g_array_index(level->proof, QdMove, index),
                          cells);
  return g_array_index(cells, QdPoint, 0);
}

static void
test_tiles_follow_the_pointer(Visit *visit)
{
  QdGame *game = start_speed_solve(visit);
  QdPoint at = find_cell_of(game, 0);

  g_settings_set_boolean(visit->settings, "follow-pointer", TRUE);
  qd_session_hover(visit->session, &at);
  g_assert_cmpint(qd_game_get_n_moves(game), ==, 0);
  qd_session_input(visit->session, &(QdInput){ QD_INPUT_CELL, at });
  at = find_cell_of(game, 1);
  qd_session_hover(visit->session, &at);
  g_assert_cmpint(qd_game_get_n_moves(game), ==, 2);

  at = find_cell_of(game, 2);
  qd_session_set_in_sight(visit->session, FALSE);
  qd_session_hover(visit->session, &at);
  qd_session_set_in_sight(visit->session, TRUE);
  g_settings_set_boolean(visit->settings, "follow-pointer", FALSE);
  qd_session_hover(visit->session, &at);
  g_assert_cmpint(qd_game_get_n_moves(game), ==, 2);
}

static void
test_pace(Visit *visit)
{
  QdGame *game = start_speed_solve(visit);
  const GArray *proof = qd_game_get_level(game)->proof;

  qd_game_play(game, (const QdMove *)proof->data, 1);
  g_usleep(20000);
  qd_game_play(game, (const QdMove *)proof->data + 1, proof->len - 1);

  g_autoptr(QdSave) save = qd_game_to_save(game);
  g_autoptr(GArray) times = qd_pace_read(save);
  g_autoptr(QdState) start = qd_history_state_at(save->history, 0);
  g_autoptr(QdLine) line = qd_line_new(start, (const QdMove *)proof->data, proof->len);
  g_autoptr(QdPlayback) playback = qd_playback_new();

  qd_playback_set_line(playback, line);
  g_assert_cmpint(qd_playback_get_wait(playback), ==, -1);
  qd_playback_set_pace(playback, times);
  qd_playback_seek(playback, 1);
  g_assert_cmpint(qd_playback_get_wait(playback), >=, 20);
  g_hash_table_insert(save->context, g_strdup("pace"), g_strdup("0 5 x"));
  g_assert_null(qd_pace_read(save));
}

static void
test_averages(Visit *visit)
{
  static const int seconds[] = { 30, 10, 90, 20, 40, 60, 50 };
  const QdRules *slide = qd_games_find("slide");

  for (gsize i = 0; i < G_N_ELEMENTS(seconds); i++) {
    start_speed_solve(visit);
    set_clock(visit, 1000 * seconds[i]);
    visit_win(visit);
    g_assert_cmpint(qd_session_get_offer(visit->session)->note != NULL, ==, i < 2);
  }
  g_assert_cmpstr(qd_session_get_offer(visit->session)->headline, ==, "Solved in 50.00");
  g_assert_cmpstr(qd_session_get_offer(visit->session)->brief, ==,
                  "Average of 5: 50.00 · Average of 12: –");
  g_assert_cmpint(visit_last_record(visit)->stars, ==, 0);

  visit_relaunch(visit);
  g_assert_cmpint(qd_records_get_average(visit->home->records, slide, 3, 3, 5).best, ==, 30000);
  g_assert_cmpint(qd_records_get_average(visit->home->records, slide, 4, 4, 5).best, ==, 0);
  g_assert_cmpint(qd_records_get_best_race(visit->home->records, slide, 3, 3)->milliseconds, ==,
                  10000);
  g_assert_null(qd_records_get_best(visit->home->records, slide, 3, 3));
}

static void
test_two_minutes(Visit *visit)
{
  const QdRules *match = qd_games_find("match");

  visit_start(visit, "timed", "match", NULL);
  for (int i = 0; i < 40; i++)
    visit_move(visit);

  QdGame *game = set_clock(visit, 119990);
  int score = qd_game_get_state(game)->score;

  g_assert_cmpint(qd_session_get_time_left(visit->session), ==, 10);
  qd_session_set_in_sight(visit->session, TRUE);
  WAIT_UNTIL(qd_session_is_over(visit->session));
  g_assert_cmpint(qd_game_get_status(game), ==, QD_STATUS_WON);
  g_assert_cmpstr(qd_session_get_offer(visit->session)->note, ==, "Your highest score");

  visit_relaunch(visit);
  g_assert_cmpint(qd_game_get_status(visit_wait(visit)), ==, QD_STATUS_WON);
  g_assert_cmpint(qd_records_get_best_race(visit->home->records, match, 9, 9)->score, ==, score);
  g_assert_null(qd_records_get_best(visit->home->records, match, 9, 9));
}

static void
test_series(Visit *visit)
{
  for (int i = 0; i < 2; i++) {
    visit_start(visit, "free", "match", NULL);
    visit_win(visit);
  }
  qd_play_pack_level(visit->lobby, qd_library_find(visit->home->library, "match-1-first-steps"), 0);
  visit_win(visit);

  g_autoptr(GPtrArray) series =
      qd_records_list_series(visit->home->records, qd_games_find("match"));

  g_assert_cmpuint(qd_records_get_log(visit->home->records)->len, ==, 3);
  g_assert_cmpuint(series->len, ==, 1);
  g_assert_cmpuint(((const GPtrArray *)series->pdata[0])->len, ==, 2);
}

static void
test_times_in_words(void)
{
  g_autofree char *brief = qd_format_race_time(59999, 2);
  g_autofree char *lengthy = qd_format_race_time(62349, 1);

  g_assert_cmpstr(brief, ==, "59.99");
  g_assert_cmpstr(lengthy, ==, "1:02.3");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_visit_test("/races/clock-waits-for-a-move", test_clock_waits_for_a_move);
  add_visit_test("/races/tiles-follow-the-pointer", test_tiles_follow_the_pointer);
  add_visit_test("/races/pace", test_pace);
  add_visit_test("/races/averages", test_averages);
  add_visit_test("/races/two-minutes", test_two_minutes);
  add_visit_test("/races/series", test_series);
  g_test_add_func("/races/times-in-words", test_times_in_words);
  return g_test_run();
}
