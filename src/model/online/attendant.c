#include "model/online/attendant.h"

#include "model/modes/mode.h"

#define QD_TYPE_ATTENDANT (qd_attendant_get_type())
G_DECLARE_FINAL_TYPE(QdAttendant, qd_attendant, QD, ATTENDANT, GObject)

struct _QdAttendant {
  GObject parent_instance;
  QdOnline *online;
  QdSession *session; /* which owns this */
  gboolean has_submitted;
};

G_DEFINE_FINAL_TYPE(QdAttendant, qd_attendant, G_TYPE_OBJECT)

static void
report(QdAttendant *self)
{
  g_autofree char *placing = NULL;

  if (self->has_submitted)
    g_object_get(self->online, "placing", &placing, NULL);
  qd_session_set_standing(self->session, qd_online_get_account(self->online) != NULL, placing);
}

/* Restarting clears other help, but a solution once seen is known until the level is won. */
static void
count_watching(QdAttendant *self)
{
  QdGame *game = qd_session_get_game(self->session);
  g_autofree char *table = game ? qd_level_fingerprint(qd_game_get_level(game)) : NULL;

  if (game && qd_game_get_status(game) != QD_STATUS_WON &&
      qd_online_was_watched(self->online, table))
    qd_game_take_help(game, QD_HELP_SOLVER);
}

static void
forget_score(QdAttendant *self)
{
  self->has_submitted = FALSE;
  report(self);
}

static void
on_finished(QdAttendant *self)
{
  QdGame *game = qd_session_get_game(self->session);
  g_autofree char *table = qd_level_fingerprint(qd_game_get_level(game));
  g_autoptr(QdSave) save = qd_game_to_save(game);

  if (qd_game_get_status(game) != QD_STATUS_WON)
    return;
  qd_online_set_watched(self->online, table, FALSE);
  if (!qd_session_has_table(self->session) || save->assisted || save->moves_before > 0 ||
      qd_session_get_offer(self->session)->practice)
    return;
  qd_online_submit(self->online, save);
  self->has_submitted = qd_online_get_account(self->online) != NULL;
}

void
qd_online_attend(QdOnline *online, QdSession *session)
{
  QdAttendant *self = g_object_new(QD_TYPE_ATTENDANT, NULL);

  self->online = g_object_ref(online);
  self->session = session;
  g_object_set_data_full(G_OBJECT(session), "qd-attendant", self, g_object_unref);
  g_object_connect(session, "swapped-object-signal::notify::game", count_watching, self,
                   "swapped-object-signal::notify::help", count_watching, self,
                   "swapped-object-signal::notify::game", forget_score, self,
                   "swapped-object-signal::moved", forget_score, self,
                   "swapped-object-signal::finished", on_finished, self, NULL);
  g_object_connect(online, "swapped-object-signal::notify::active", report, self,
                   "swapped-object-signal::notify::placing", report, self,
                   "swapped-object-signal::watched", count_watching, self, NULL);
  report(self);
}

static void
qd_attendant_finalize(GObject *object)
{
  g_object_unref(QD_ATTENDANT(object)->online);
  G_OBJECT_CLASS(qd_attendant_parent_class)->finalize(object);
}

static void
qd_attendant_class_init(QdAttendantClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = qd_attendant_finalize;
}

static void
qd_attendant_init(QdAttendant *self)
{
}
