#include "model/play/lobby.h"

#include <glib/gi18n.h>

#include "model/online/attendant.h"

#define OPEN_GAME_KEY "open-game"

struct _QdLobby {
  GObject parent_instance;
  QdStore *store;
  GSettings *settings;
  QdCalendar *calendar;
  QdOnline *online;
  QdSession *session;
  gboolean reopening;
  gboolean shut;
};

/* A game that has left its slot, and may be asked back. */
typedef struct {
  QdLobby *lobby; /* weak */
  char *slot;
  QdSave *save;
  gboolean was_on_show;
} Absentee;

enum {
  OPENED,
  GAMES_CHANGED,
  RECORDS_RESET,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(QdLobby, qd_lobby, G_TYPE_OBJECT)

static void bring_back(gpointer data);

static void
announce_games(QdLobby *self)
{
  g_signal_emit(self, signals[GAMES_CHANGED], 0);
}

/* What has ended is in the records and the progress, and what is untouched has nothing to keep. */
static void
drop_spent_games(QdLobby *self)
{
  g_autofree char *open = g_settings_get_string(self->settings, OPEN_GAME_KEY);
  g_auto(GStrv) slots = qd_store_list_slots(self->store);

  g_signal_handlers_block_by_func(self->store, announce_games, self);
  for (int i = 0; slots[i]; i++) {
    if (!g_str_equal(slots[i], open) &&
        !qd_save_is_under_way(qd_store_get_save(self->store, slots[i])))
      qd_store_set_save(self->store, slots[i], NULL);
  }
  g_signal_handlers_unblock_by_func(self->store, announce_games, self);
  announce_games(self);
}

static void
free_absentee(gpointer data)
{
  Absentee *absentee = data;

  g_clear_weak_pointer(&absentee->lobby);
  g_clear_pointer(&absentee->save, qd_save_free);
  g_free(absentee->slot);
  g_free(absentee);
}

static void
offer_to_bring_back(QdLobby *self, const char *slot, const char *news, gboolean was_on_show)
{
  Absentee *absentee = g_new0(Absentee, 1);

  g_set_weak_pointer(&absentee->lobby, self);
  absentee->slot = g_strdup(slot);
  absentee->save = qd_save_copy(qd_store_get_save(self->store, slot));
  absentee->was_on_show = was_on_show;
  qd_store_offer_undo(self->store, news, bring_back, absentee, free_absentee);
}

static void
on_displacing(QdLobby *self, const char *slot, const char *news)
{
  const QdSave *save = qd_store_get_save(self->store, slot);

  if (qd_save_is_under_way(save) &&
      qd_state_status(qd_history_get_state(save->history)) != QD_STATUS_LOST)
    offer_to_bring_back(self, slot, news, TRUE);
}

static void
bring_back(gpointer data)
{
  Absentee *absentee = data;
  QdLobby *self = absentee->lobby;

  if (!self)
    return;
  on_displacing(self, absentee->slot, _("Earlier game brought back"));
  qd_store_set_save(self->store, absentee->slot, g_steal_pointer(&absentee->save));
  /* A session that has the newer game would save over this one. */
  if (self->session && g_strcmp0(qd_session_get_slot(self->session), absentee->slot) == 0)
    qd_session_resume(self->session, absentee->slot);
  else if (!self->session && absentee->was_on_show)
    qd_lobby_resume(self, absentee->slot);
}

static void
on_game_changed(QdLobby *self)
{
  const char *slot = qd_session_get_slot(self->session);

  if (!slot)
    return;
  g_settings_set_string(self->settings, OPEN_GAME_KEY, slot);
  drop_spent_games(self);
}

static void
on_session_closed(QdLobby *self)
{
  g_signal_handlers_disconnect_by_data(self->session, self);
  g_clear_object(&self->session);
  if (self->shut)
    return;
  g_settings_reset(self->settings, OPEN_GAME_KEY);
  drop_spent_games(self);
}

QdSession *
qd_lobby_open(QdLobby *self, const QdMode *mode)
{
  g_autoptr(QdSession) old = self->session ? g_object_ref(self->session) : NULL;

  self->reopening = FALSE;
  if (old) {
    qd_session_end(old);
    qd_session_close(old);
  }
  self->session = qd_session_new(mode, self->store, self->settings);
  qd_online_attend(self->online, self->session);
  g_object_connect(self->session, "swapped-object-signal::notify::game", on_game_changed, self,
                   "swapped-object-signal::displacing", on_displacing, self,
                   "swapped-object-signal::closed", on_session_closed, self, NULL);
  g_signal_emit(self, signals[OPENED], 0, self->session);
  return self->session;
}

void
qd_lobby_start(QdLobby *self, const QdMode *mode, const QdRules *rules, const char *argument)
{
  g_return_if_fail(mode->start);

  if (!self->session || qd_session_get_mode(self->session) != mode)
    qd_lobby_open(self, mode);
  mode->start(self->session, rules, argument);
}

void
qd_lobby_resume(QdLobby *self, const char *slot)
{
  const QdSave *save = qd_store_get_save(self->store, slot);
  g_autoptr(QdGame) game = save ? qd_game_new_from_save(save) : NULL;

  if (game)
    qd_session_play(qd_lobby_open(self, qd_mode_of(save)), slot, game, NULL);
}

static void
on_loaded(QdLobby *self)
{
  g_autofree char *slot = g_settings_get_string(self->settings, OPEN_GAME_KEY);

  drop_spent_games(self);
  if (self->reopening)
    qd_lobby_resume(self, slot);
  self->reopening = FALSE;
}

void
qd_lobby_reopen(QdLobby *self)
{
  self->reopening = self->session == NULL;
  if (qd_store_are_saves_loaded(self->store))
    on_loaded(self);
}

void
qd_lobby_remove(QdLobby *self, const char *slot)
{
  if (!qd_store_get_save(self->store, slot))
    return;
  offer_to_bring_back(self, slot, _("Game removed"), FALSE);
  qd_store_set_save(self->store, slot, NULL);
}

void
qd_lobby_reset_records(QdLobby *self)
{
  qd_records_reset(qd_store_get_records(self->store));
  g_signal_emit(self, signals[RECORDS_RESET], 0);
}

void
qd_lobby_shut(QdLobby *self)
{
  self->shut = TRUE;
  qd_online_flush(self->online);
}

QdStore *
qd_lobby_get_store(QdLobby *self)
{
  return self->store;
}

GSettings *
qd_lobby_get_settings(QdLobby *self)
{
  return self->settings;
}

QdCalendar *
qd_lobby_get_calendar(QdLobby *self)
{
  return self->calendar;
}

QdOnline *
qd_lobby_get_online(QdLobby *self)
{
  return self->online;
}

QdLobby *
qd_lobby_new(QdStore *store, GSettings *settings)
{
  QdLobby *self = g_object_new(QD_TYPE_LOBBY, NULL);

  self->store = g_object_ref(store);
  self->settings = g_object_ref(settings);
  self->online = qd_online_new(store, settings);
  g_signal_connect_object(store, "saves-changed", G_CALLBACK(announce_games), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(store, "notify::saves-loaded", G_CALLBACK(on_loaded), self,
                          G_CONNECT_SWAPPED);
  return self;
}

static void
qd_lobby_finalize(GObject *object)
{
  QdLobby *self = QD_LOBBY(object);

  g_clear_object(&self->session);
  g_object_unref(self->calendar);
  g_object_unref(self->online);
  g_object_unref(self->settings);
  g_object_unref(self->store);
  G_OBJECT_CLASS(qd_lobby_parent_class)->finalize(object);
}

static void
qd_lobby_class_init(QdLobbyClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = qd_lobby_finalize;
  signals[OPENED] = g_signal_new("opened", QD_TYPE_LOBBY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, QD_TYPE_SESSION);
  signals[RECORDS_RESET] = g_signal_new("records-reset", QD_TYPE_LOBBY, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
  signals[GAMES_CHANGED] = g_signal_new("games-changed", QD_TYPE_LOBBY, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
}

static void
qd_lobby_init(QdLobby *self)
{
  self->calendar = qd_calendar_new();
}
