/* Trying a level from the editor. A win may become the level's proof. */
#include <glib/gi18n.h>

#include "model/modes/modes.h"

#define EDITOR_KEY "qd-editor"

static QdEditor *
get_editor(QdSession *session)
{
  return g_object_get_data(G_OBJECT(session), EDITOR_KEY);
}

static QdLevelItem *
get_open_item(QdEditor *editor)
{
  return qd_pack_get_item(qd_editor_get_pack(editor), qd_editor_get_position(editor));
}

static void
present(QdSession *session, QdGame *game, QdOffer *offer)
{
  QdLevelItem *item = get_open_item(get_editor(session));

  offer->title = g_strdup(item ? qd_level_item_get_title(item) : NULL);
  offer->subtitle = g_strdup(C_("noun", "Playtest"));
  offer->next_label = g_strdup(_("Back to the Editor"));
}

static const char *
finished(QdSession *session, QdGame *game)
{
  const QdHistory *history = qd_game_get_history(game);
  g_autoptr(GArray) moves = g_array_copy((GArray *)qd_history_get_moves(history));

  g_array_set_size(moves, qd_history_get_position(history));
  return qd_editor_offer_proof(get_editor(session), qd_game_get_level(game), moves)
             ? _("This win is now the level’s proof")
             : NULL;
}

static const QdMode playtest_mode = {
  .id = "playtest",
  .forbids_editing = TRUE,
  .present = present,
  .finished = finished,
};

QdSession *
qd_playtest_new(QdEditor *editor, const char **reason)
{
  QdLevelItem *item = get_open_item(editor);

  g_return_val_if_fail(item, NULL);

  *reason = qd_level_item_get_problem(item);
  if (*reason)
    return NULL;

  g_autoptr(QdGame) game = qd_game_new(qd_level_item_get_level(item));

  if (qd_game_get_status(game) == QD_STATUS_WON) {
    *reason = _("This level is already solved");
    return NULL;
  }

  QdSession *session = qd_session_new(&playtest_mode, NULL, NULL);

  g_object_set_data_full(G_OBJECT(session), EDITOR_KEY, g_object_ref(editor), g_object_unref);
  qd_session_play(session, NULL, game, NULL);
  return session;
}
