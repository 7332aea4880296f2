#include "visit.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "config.h"
#include "model/play/open-games.h"

static void
on_opened(Visit *visit, QdSession *session)
{
  g_set_object(&visit->session, session);
  count_signal(session, "done", &visit->n_done);
}

static void
on_undo_offered(Visit *visit, QdUndo *undo)
{
  g_set_object(&visit->undo, undo);
}

static void
enter(Visit *visit)
{
  visit->lobby = qd_lobby_new(visit->home->store, visit->settings);
  g_signal_connect_swapped(visit->lobby, "opened", G_CALLBACK(on_opened), visit);
  g_signal_connect_swapped(visit->home->store, "undo-offered", G_CALLBACK(on_undo_offered), visit);
  qd_lobby_reopen(visit->lobby);
}

static void
leave(Visit *visit)
{
  qd_lobby_shut(visit->lobby);
  if (visit->session) {
    qd_session_close(visit->session);
    g_assert_finalize_object(g_steal_pointer(&visit->session));
  }
  g_clear_object(&visit->undo);
  g_assert_finalize_object(visit->lobby);
}

static void
run_visit_test(gconstpointer test)
{
  g_auto(Home) home = home_new();
  g_autoptr(GSettingsBackend) backend = g_memory_settings_backend_new();
  g_autoptr(GSettings) settings = g_settings_new_with_backend(QD_APP_ID, backend);
  Visit visit = { &home, settings };

  enter(&visit);
  ((VisitTest)test)(&visit);
  leave(&visit);
}

void
add_visit_test(const char *path, VisitTest test)
{
  g_test_add_data_func(path, (gconstpointer)test, run_visit_test);
}

void
visit_relaunch(Visit *visit)
{
  leave(visit);
  home_reopen(visit->home);
  enter(visit);
}

QdGame *
visit_wait(Visit *visit)
{
  WAIT_UNTIL(qd_session_is_ready(visit->session));
  return qd_session_get_game(visit->session);
}

QdGame *
visit_start(Visit *visit, const char *mode, const char *game, const char *argument)
{
  qd_lobby_start(visit->lobby, qd_modes_find(mode), qd_games_find(game), argument);
  return visit_wait(visit);
}

void
visit_win(Visit *visit)
{
  QdGame *game = qd_session_get_game(visit->session);
  const GArray *proof = qd_game_get_level(game)->proof;

  qd_game_play(game, (const QdMove *)proof->data, proof->len);
  g_assert_cmpint(qd_game_get_status(game), ==, QD_STATUS_WON);
}

void
visit_move(Visit *visit)
{
  QdGame *game = qd_session_get_game(visit->session);
  g_autoptr(GArray) moves = qd_state_list_moves(qd_game_get_state(game));

  g_assert_cmpuint(qd_game_play(game, (const QdMove *)moves->data, 1), ==, 1);
}

void
assert_open_games(Visit *visit, guint limit, const char *names)
{
  g_autoptr(GListModel) games = qd_open_games_new(visit->lobby, NULL, limit);
  g_autoptr(GString) found = g_string_new(NULL);

  for (guint i = 0; i < g_list_model_get_n_items(games); i++) {
    g_autoptr(QdOpenGame) game = g_list_model_get_item(games, i);

    g_string_append_printf(found, i > 0 ? "|%s" : "%s", game->name);
  }
  g_assert_cmpstr(found->str, ==, names);
}

guint
visit_n_saves(Visit *visit)
{
  home_flush(visit->home);
  return home_count_files(visit->home, "saves");
}

const QdRecord *
visit_last_record(Visit *visit)
{
  const GPtrArray *log = qd_records_get_log(visit->home->records);

  g_assert_cmpuint(log->len, >, 0);
  return log->pdata[log->len - 1];
}

gboolean
get_flag(gpointer object, const char *property)
{
  gboolean flag = FALSE;

  g_object_get(object, property, &flag, NULL);
  return flag;
}
