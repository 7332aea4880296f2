/* Playing a level or a saved game that came from a file or a share code. */
#include <glib/gi18n.h>

#include "model/modes/modes.h"

static const char *
title_or_default(const char *title)
{
  return title && *title ? title : _("Untitled Level");
}

static char *
describe(QdStore *store, const QdSave *save)
{
  return g_strdup(title_or_default(qd_history_get_level(save->history)->title));
}

static char *
describe_record(const QdRecord *record)
{
  return g_strdup(title_or_default(record->title));
}

static void
present(QdSession *session, QdGame *game, QdOffer *offer)
{
  const QdLevel *level = qd_game_get_level(game);

  offer->title = g_strdup(title_or_default(level->title));
  offer->subtitle = level->author && *level->author
                        /* Translators: the name of a game, and the author of a level. */
                        ? g_strdup_printf(_("%s · by %s"), _(level->rules->name), level->author)
                        : g_strdup(_(level->rules->name));
}

/* Anyone can write an easy board, so these are logged, but compete for nothing. */
static const char *
finished(QdSession *session, QdGame *game)
{
  qd_session_record(session, &(QdOccasion){ qd_opened_mode.id });
  return NULL;
}

const QdMode qd_opened_mode = {
  .id = "opened",
  .is_ranked = TRUE,
  .present = present,
  .finished = finished,
  .describe = describe,
  .describe_record = describe_record,
};

static char *
slot_for(const QdLevel *level)
{
  g_autofree char *fingerprint = qd_level_fingerprint(level);

  return g_strconcat("opened-", fingerprint, NULL);
}

void
qd_play_level(QdLobby *lobby, const QdLevel *level)
{
  g_autofree char *slot = slot_for(level);
  const QdSave *save = qd_store_get_save(qd_lobby_get_store(lobby), slot);
  g_autoptr(QdGame) game =
      qd_save_is_under_way(save) ? qd_game_new_from_save(save) : qd_game_new(level);

  qd_session_play(qd_lobby_open(lobby, &qd_opened_mode), slot, game, NULL);
}

void
qd_play_save(QdLobby *lobby, const QdSave *save)
{
  g_autofree char *slot = slot_for(qd_history_get_level(save->history));
  g_autoptr(QdGame) game = qd_game_new_from_save(save);

  qd_session_play(qd_lobby_open(lobby, &qd_opened_mode), slot, game, _("Saved game loaded"));
}
