/* Playing through a pack. Each level keeps its own unfinished attempt. */
#include <glib/gi18n.h>

#include "model/modes/modes.h"

/* In the context of the game that won the last of its pack's levels. */
#define FINALE_KEY "finale"

/* Where a game's level is now. The pack may have been edited or deleted since it was saved. */
typedef struct {
  QdPack *pack;
  int position;
} Place;

static Place
find_place(QdStore *store, const char *pack_id, const char *level_id, const QdLevel *level)
{
  QdPack *pack = pack_id ? qd_library_find(qd_store_get_library(store), pack_id) : NULL;
  int position = pack && level_id ? qd_pack_find_id(pack, level_id) : -1;
  g_autofree char *fingerprint = qd_level_fingerprint(level);

  if (pack && (position < 0 || !g_str_equal(fingerprint, qd_level_item_get_fingerprint(
                                                             qd_pack_get_item(pack, position)))))
    position = qd_pack_find_heir(pack, level);
  return (Place){ position < 0 ? NULL : pack, position };
}

static Place
place_of(QdStore *store, QdGame *game)
{
  return find_place(store, qd_game_get_context(game, "pack"), qd_game_get_context(game, "level"),
                    qd_game_get_level(game));
}

/* The nearest playable level in a direction, going on into a game's next or previous pack. */
static Place
neighbour(QdStore *store, Place from, int step)
{
  if (!from.pack)
    return from;
  for (int i = from.position + step; i >= 0 && i < (int)qd_pack_get_n_levels(from.pack);
       i += step) {
    if (!qd_level_item_get_problem(qd_pack_get_item(from.pack, i)))
      return (Place){ from.pack, i };
  }
  if (!qd_pack_is_built_in(from.pack))
    return (Place){ 0 };

  GListModel *packs =
      qd_library_get_built_in(qd_store_get_library(store), qd_pack_get_rules(from.pack));

  for (guint i = 0; i < g_list_model_get_n_items(packs); i++) {
    g_autoptr(QdPack) pack = g_list_model_get_item(packs, i);
    g_autoptr(QdPack) other = pack == from.pack ? g_list_model_get_item(packs, i + step) : NULL;

    if (other)
      return (Place){ other, step > 0 ? 0 : (int)qd_pack_get_n_levels(other) - 1 };
  }
  return (Place){ 0 };
}

static gboolean
is_unlocked(QdStore *store, Place place)
{
  return place.pack &&
         qd_progress_is_unlocked(qd_store_get_progress(store), place.pack, place.position);
}

static void
play_at(QdSession *session, Place place)
{
  QdLevelItem *item = qd_pack_get_item(place.pack, place.position);
  const QdLevel *level = qd_level_item_get_level(item);
  g_autofree char *pack_hash =
      g_compute_checksum_for_string(G_CHECKSUM_SHA256, qd_pack_get_id(place.pack), -1);
  g_autofree char *slot =
      g_strdup_printf("pack-%.8s-%s", pack_hash, qd_level_item_get_fingerprint(item));
  const QdSave *save = qd_store_get_save(qd_session_get_store(session), slot);
  g_autoptr(QdGame) game =
      qd_save_is_under_way(save) ? qd_game_new_from_save(save) : qd_game_new(level);

  qd_game_set_context(game, "pack", qd_pack_get_id(place.pack));
  qd_game_set_context(game, "level", level->id);
  qd_session_play(session, slot, game, NULL);
}

static char *
describe(QdStore *store, const QdSave *save)
{
  Place place =
      find_place(store, g_hash_table_lookup(save->context, "pack"),
                 g_hash_table_lookup(save->context, "level"), qd_history_get_level(save->history));

  if (!place.pack)
    return qd_opened_mode.describe(store, save);
  return g_strdup_printf("%s · %s", qd_pack_get_display_title(place.pack),
                         qd_level_item_get_title(qd_pack_get_item(place.pack, place.position)));
}

static void
present_finale(QdStore *store, QdPack *pack, QdOffer *offer)
{
  QdTotals totals = qd_progress_get_totals(qd_store_get_progress(store), pack);

  offer->is_finale = TRUE;
  offer->headline = g_strdup(_("Pack Complete!"));
  offer->note = g_strdup_printf(
      ngettext("%d of %d star in this pack", "%d of %d stars in this pack", totals.max_stars),
      totals.stars, totals.max_stars);
}

static void
present(QdSession *session, QdGame *game, QdOffer *offer)
{
  QdStore *store = qd_session_get_store(session);
  Place place = place_of(store, game);
  Place next = neighbour(store, place, 1);

  offer->has_previous = is_unlocked(store, neighbour(store, place, -1));
  offer->has_next = is_unlocked(store, next);
  offer->next_label = g_strdup(!next.pack                ? _("_Done")
                               : next.pack == place.pack ? _("_Next Level")
                                                         : _("_Next Pack"));
  if (!place.pack) {
    qd_opened_mode.present(session, game, offer);
    return;
  }
  offer->title = g_strdup(qd_level_item_get_title(qd_pack_get_item(place.pack, place.position)));
  /* Translators: a pack's title, then the level's place in it, as in “Shapes · 3 of 20”. */
  offer->subtitle = g_strdup_printf(_("%s · %d of %u"), qd_pack_get_display_title(place.pack),
                                    place.position + 1, qd_pack_get_n_levels(place.pack));
  qd_progress_set_selected(qd_store_get_progress(store), place.pack, place.position);
  if (qd_game_get_status(game) == QD_STATUS_WON && qd_game_get_context(game, FINALE_KEY))
    present_finale(store, place.pack, offer);
}

static const char *
finished(QdSession *session, QdGame *game)
{
  QdProgress *progress = qd_store_get_progress(qd_session_get_store(session));
  Place place = place_of(qd_session_get_store(session), game);

  qd_session_record(session, &(QdOccasion){ QD_RECORD_PACK });
  if (!place.pack)
    return NULL;

  QdLevelProgress before = qd_progress_get(progress, place.pack, place.position);
  gboolean is_best = qd_progress_add_win(progress, place.pack, game);
  QdTotals totals = qd_progress_get_totals(progress, place.pack);

  if (!before.won && totals.n_won == totals.n_levels && totals.n_levels > 1)
    qd_game_set_context(game, FINALE_KEY, "yes");
  return is_best && before.has_best ? _("Your best on this level") : NULL;
}

static gboolean
step_on(QdSession *session, QdGame *game, int step)
{
  QdStore *store = qd_session_get_store(session);
  Place place = neighbour(store, place_of(store, game), step);

  if (!is_unlocked(store, place))
    return FALSE;
  play_at(session, place);
  return TRUE;
}

static void
skip(QdSession *session, QdGame *game, int step)
{
  step_on(session, game, step);
}

static void
go_on(QdSession *session, QdGame *game)
{
  if (!step_on(session, game, 1))
    qd_session_end(session);
}

const QdMode qd_pack_mode = {
  .id = QD_RECORD_PACK,
  .is_ranked = TRUE,
  .present = present,
  .finished = finished,
  .go_on = go_on,
  .skip = skip,
  .describe = describe,
};

QdAccess
qd_play_pack_level(QdLobby *lobby, QdPack *pack, guint position)
{
  Place place = { pack, (int)position };

  g_return_val_if_fail(position < qd_pack_get_n_levels(pack), QD_ACCESS_LOCKED);

  if (!is_unlocked(qd_lobby_get_store(lobby), place))
    return QD_ACCESS_LOCKED;
  if (qd_level_item_get_problem(qd_pack_get_item(pack, position)))
    return QD_ACCESS_DRAFT;
  play_at(qd_lobby_open(lobby, &qd_pack_mode), place);
  return QD_ACCESS_OPEN;
}
