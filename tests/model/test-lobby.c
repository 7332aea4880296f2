/* Which games are kept, offered and reopened. */
#include <fcntl.h>
#include <sys/file.h>

#include "model/play/daily.h"
#include "model/play/open-games.h"
#include "visit.h"

#define SECONDS_A_DAY 86400

static void
test_reopens(Visit *visit)
{
  visit_start(visit, "free", "slide", NULL);
  visit_relaunch(visit);
  g_assert_cmpstr(qd_session_get_slot(visit->session), ==, "slide-free");

  visit_move(visit);
  qd_session_close(visit->session);
  visit_relaunch(visit);
  g_assert_null(visit->session);
  assert_open_games(visit, 1, "Free Play · 4×4");
}

static void
test_one_session(Visit *visit)
{
  visit_start(visit, "free", "slide", NULL);
  visit_start(visit, "daily", "slide", NULL);
  g_assert_cmpint(visit->n_done, ==, 1);
  g_assert_cmpuint(visit_n_saves(visit), ==, 1);
}

static void
test_remove_and_undo(Visit *visit)
{
  g_autoptr(GListModel) games = qd_open_games_new(visit->lobby, qd_games_find("slide"), 2);
  static const char *const dates[] = { "2026-01-01", "2026-01-02", "2026-01-03" };

  for (gsize i = 0; i < G_N_ELEMENTS(dates); i++) {
    visit_start(visit, "daily", "slide", dates[i]);
    visit_move(visit);
    qd_session_close(visit->session);
  }
  g_assert_cmpuint(g_list_model_get_n_items(games), ==, 2);

  qd_lobby_remove(visit->lobby, "slide-daily-2026-01-03");
  assert_open_games(visit, 2, "Daily Puzzle · 2 January 2026|Daily Puzzle · 1 January 2026");
  qd_lobby_remove(visit->lobby, "slide-daily-2026-01-01");
  g_assert_cmpuint(g_list_model_get_n_items(games), ==, 1);
  qd_undo_run(visit->undo);
  g_assert_cmpuint(g_list_model_get_n_items(games), ==, 2);
  qd_lobby_resume(visit->lobby, "slide-daily-2026-01-01");
  g_assert_cmpint(qd_game_get_n_moves(visit_wait(visit)), ==, 1);
}

/* Version 1.0 left such files behind. */
static void
test_spent_games_are_dropped(Visit *visit)
{
  QdStore *store = visit->home->store;

  qd_store_set_save(store, "opened-won", make_lights_save(ONE_MOVE_BOARD, "1,1"));
  qd_store_set_save(store, "opened-untouched", make_lights_save(ONE_MOVE_BOARD, ""));
  qd_store_set_save(store, "opened-begun", make_lights_save(ONE_MOVE_BOARD, "0,0"));
  visit_relaunch(visit);
  g_assert_cmpuint(visit_n_saves(visit), ==, 1);
  g_assert_nonnull(qd_store_get_save(visit->home->store, "opened-begun"));
}

static void
test_home_needs_no_old_games(Visit *visit)
{
  visit_start(visit, "free", "slide", NULL);
  visit_move(visit);
  home_flush(visit->home);

  g_autoptr(QdStore) store = qd_store_new(visit->home->folder);
  g_autoptr(QdLobby) lobby = qd_lobby_new(store, visit->settings);
  g_autoptr(GListModel) games = qd_open_games_new(lobby, NULL, 1);

  g_assert_nonnull(qd_store_get_progress(store));
  g_assert_nonnull(qd_store_get_library(store));
  qd_lobby_reopen(lobby);
  /* Only waiting for the games, or the main loop, makes it loaded. */
  g_assert_false(qd_store_is_loaded(store));
  WAIT_UNTIL(g_list_model_get_n_items(games) == 1);
}

static void
test_open_game_needs_no_records(Visit *visit)
{
  int n_opened = 0;

  visit_start(visit, "free", "slide", NULL);
  visit_move(visit);
  home_flush(visit->home);
  /* Backing up a new file takes the folder's lock, so the records cannot finish loading. */
  home_write(visit->home, "records/2020-01.json",
             "{\"format\": \"quadrille-records\", \"version\": 1, \"records\": []}");

  int lock = open(visit->home->folder, O_RDONLY | O_CLOEXEC);

  g_assert_no_errno(flock(lock, LOCK_EX));

  g_autoptr(QdStore) store = qd_store_new(visit->home->folder);
  g_autoptr(QdLobby) lobby = qd_lobby_new(store, visit->settings);

  count_signal(lobby, "opened", &n_opened);
  qd_lobby_reopen(lobby);
  wait_for_count(&n_opened, 1);
  g_assert_false(qd_store_is_loaded(store));
  close(lock);
}

static void
test_midnight(Visit *visit)
{
  /* A zone in which the day has two seconds left. */
  int behind = (int)((time(NULL) + 2) % SECONDS_A_DAY);
  g_autofree char *zone =
      g_strdup_printf("AAA%d:%02d:%02d", behind / 3600, behind / 60 % 60, behind % 60);
  QdCalendar *calendar = qd_lobby_get_calendar(visit->lobby);
  g_autoptr(GDateTime) then = g_date_time_new_from_unix_utc(time(NULL) + 4 - behind);
  g_autofree char *tomorrow = g_date_time_format(then, "%F");
  int n_changes = 0;

  g_setenv("TZ", zone, TRUE);
  qd_calendar_check(calendar);

  g_autofree char *today = qd_daily_format_today();

  count_signal(calendar, "notify::today", &n_changes);
  /* A stalled machine may have missed it. */
  wait_for_count(&n_changes, g_str_equal(today, tomorrow) ? 0 : 1);
  g_assert_cmpstr(qd_game_get_context(visit_start(visit, "daily", "lights", NULL), "date"), ==,
                  tomorrow);
}

int
main(int argc, char **argv)
{
  g_setenv("TZ", "UTC", TRUE);
  g_test_init(&argc, &argv, NULL);
  add_visit_test("/lobby/reopens", test_reopens);
  add_visit_test("/lobby/one-session", test_one_session);
  add_visit_test("/lobby/remove-and-undo", test_remove_and_undo);
  add_visit_test("/lobby/spent-games-are-dropped", test_spent_games_are_dropped);
  add_visit_test("/lobby/home-needs-no-old-games", test_home_needs_no_old_games);
  add_visit_test("/lobby/open-game-needs-no-records", test_open_game_needs_no_records);
  add_visit_test("/lobby/midnight", test_midnight);
  return g_test_run();
}
