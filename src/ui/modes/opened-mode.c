/* Playing a level or a saved game that came from a file or a share code. */
#include <glib/gi18n.h>

#include "ui/modes/launch.h"
#include "ui/modes/session.h"

static const char *
title_of(const QdLevel *level)
{
  return level->title && *level->title ? level->title : _("Untitled Level");
}

static char *
describe(const QdSave *save)
{
  return g_strdup(title_of(qd_history_get_level(save->history)));
}

static void
present(QdSession *session, QdPlayPage *page, QdGame *game)
{
  const QdLevel *level = qd_game_get_level(game);

  g_object_set(page, "title", title_of(level), "subtitle", _(level->rules->name), NULL);
}

static void
finished(QdSession *session, QdPlayPage *page, QdGame *game)
{
  /* Anyone can write an easy board, so these are logged as pack levels are, and set no record. */
  if (qd_game_get_level(game)->rules->players->count == 1)
    qd_session_record(session, &(QdOccasion){ QD_RECORD_PACK });
}

const QdMode qd_opened_mode = {
  .id = "opened",
  .describe = describe,
  .present = present,
  .finished = finished,
};

static char *
slot_for(const QdLevel *level)
{
  g_autofree char *fingerprint = qd_level_fingerprint(level);

  return g_strconcat("opened-", fingerprint, NULL);
}

void
qd_play_level(GtkWidget *widget, const QdLevel *level)
{
  g_autofree char *slot = slot_for(level);
  const QdSave *save = qd_store_get_save(qd_store_get_default(), slot);
  g_autoptr(QdGame) game =
      qd_save_is_unfinished(save) ? qd_game_new_from_save(save) : qd_game_new(level);

  qd_session_play(qd_session_push(widget, &qd_opened_mode), slot, game);
}

void
qd_play_save(GtkWidget *widget, const QdSave *save)
{
  g_autofree char *slot = slot_for(qd_history_get_level(save->history));
  g_autoptr(QdGame) game = qd_game_new_from_save(save);
  QdSession *session = qd_session_push(widget, &qd_opened_mode);

  qd_session_offer_displaced(session, slot, _("Saved game loaded"));
  qd_session_play(session, slot, game);
}

void
qd_play_slot(GtkWidget *widget, const char *slot)
{
  const QdSave *save = qd_store_get_save(qd_store_get_default(), slot);

  if (save)
    qd_session_resume(qd_session_push(widget, qd_mode_of(save)), slot);
}
