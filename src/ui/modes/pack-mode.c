/* Playing through a pack. Each level keeps its own unfinished attempt. */
#include <glib/gi18n.h>

#include "ui/modes/launch.h"
#include "ui/modes/session.h"
#include "ui/window.h"

/* Where a game's level is now. The pack may have been edited or deleted since it was saved. */
typedef struct {
  QdPack *pack;
  int position;
} Place;

static QdProgress *
get_progress(void)
{
  return qd_store_get_progress(qd_store_get_default());
}

static Place
find_place(const char *pack_id, const char *level_id, const QdLevel *level)
{
  QdPack *pack =
      pack_id ? qd_library_find(qd_store_get_library(qd_store_get_default()), pack_id) : NULL;
  int position = pack && level_id ? qd_pack_find_id(pack, level_id) : -1;
  g_autofree char *fingerprint = qd_level_fingerprint(level);

  if (pack && (position < 0 || !g_str_equal(fingerprint, qd_level_item_get_fingerprint(
                                                             qd_pack_get_item(pack, position)))))
    position = qd_pack_find_level(pack, level);
  return (Place){ position < 0 ? NULL : pack, position };
}

static Place
place_of(QdGame *game)
{
  return find_place(qd_game_get_context(game, "pack"), qd_game_get_context(game, "level"),
                    qd_game_get_level(game));
}

/* The nearest playable level in a direction, going on into a game's next or previous pack. */
static Place
neighbour(Place from, int step)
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

  GListModel *packs = qd_library_get_built_in(qd_store_get_library(qd_store_get_default()),
                                              qd_pack_get_rules(from.pack));

  for (guint i = 0; i < g_list_model_get_n_items(packs); i++) {
    g_autoptr(QdPack) pack = g_list_model_get_item(packs, i);
    g_autoptr(QdPack) other = pack == from.pack ? g_list_model_get_item(packs, i + step) : NULL;

    if (other)
      return (Place){ other, step > 0 ? 0 : (int)qd_pack_get_n_levels(other) - 1 };
  }
  return (Place){ 0 };
}

static gboolean
is_open(Place place)
{
  return place.pack && qd_progress_is_unlocked(get_progress(), place.pack, place.position);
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
  const QdSave *save = qd_store_get_save(qd_store_get_default(), slot);
  gboolean begun = qd_save_is_unfinished(save) &&
                   (qd_history_get_moves(save->history)->len > 0 || save->assisted);
  g_autoptr(QdGame) game = begun ? qd_game_new_from_save(save) : qd_game_new(level);

  qd_game_set_context(game, "pack", qd_pack_get_id(place.pack));
  qd_game_set_context(game, "level", level->id);
  qd_session_play(session, slot, game);
}

/* A won level is in the progress, and an untouched one has nothing to keep. */
static void
forget_spent_games(QdSession *session)
{
  QdStore *store = qd_store_get_default();
  g_auto(GStrv) slots = qd_store_list_slots(store);

  for (int i = 0; slots[i]; i++) {
    const QdSave *save = qd_store_get_save(store, slots[i]);

    if (save && qd_mode_of(save) == &qd_pack_mode &&
        !g_str_equal(slots[i], qd_session_get_slot(session)) &&
        (!qd_save_is_unfinished(save) ||
         (qd_history_get_moves(save->history)->len == 0 && !save->assisted)))
      qd_store_set_save(store, slots[i], NULL);
  }
}

static char *
describe(const QdSave *save)
{
  const QdLevel *level = qd_history_get_level(save->history);
  Place place = find_place(g_hash_table_lookup(save->context, "pack"),
                           g_hash_table_lookup(save->context, "level"), level);

  if (!place.pack)
    return qd_opened_mode.describe(save);
  return g_strdup_printf("%s · %s", qd_pack_get_display_title(place.pack),
                         qd_level_item_get_title(qd_pack_get_item(place.pack, place.position)));
}

static void
offer_neighbours(QdPlayPage *page, Place place)
{
  Place next = neighbour(place, 1);
  const char *label = !next.pack                ? _("_Done")
                      : next.pack == place.pack ? _("_Next Level")
                                                : _("_Next Pack");

  g_object_set(page, "has-previous", is_open(neighbour(place, -1)), "has-next", is_open(next),
               "next-label", label, NULL);
}

static void
present(QdSession *session, QdPlayPage *page, QdGame *game)
{
  Place place = place_of(game);

  offer_neighbours(page, place);
  forget_spent_games(session);
  if (!place.pack) {
    qd_opened_mode.present(session, page, game);
    return;
  }

  /* Translators: a pack's title, then the level's place in it, as in “Shapes · 3 of 20”. */
  g_autofree char *subtitle =
      g_strdup_printf(_("%s · %d of %u"), qd_pack_get_display_title(place.pack), place.position + 1,
                      qd_pack_get_n_levels(place.pack));

  g_object_set(page, "title", qd_level_item_get_title(qd_pack_get_item(place.pack, place.position)),
               "subtitle", subtitle, NULL);
  qd_progress_set_selected(get_progress(), place.pack, place.position);
}

static void
finished(QdSession *session, QdPlayPage *page, QdGame *game)
{
  Place place = place_of(game);
  gboolean improved = FALSE;

  qd_session_record(session, &(QdOccasion){ QD_RECORD_PACK });
  if (place.pack) {
    gboolean had_best = qd_progress_get(get_progress(), place.pack, place.position).has_best;

    improved = qd_progress_add_win(get_progress(), place.pack, qd_game_get_history(game),
                                   qd_game_get_par(game), qd_game_get_assisted(game)) &&
               had_best;
  }
  g_object_set(page, "result-note", improved ? _("Your best on this level") : NULL, NULL);
  offer_neighbours(page, place);
}

static void
skip(QdSession *session, QdGame *game, int step)
{
  Place place = neighbour(place_of(game), step);

  if (is_open(place))
    play_at(session, place);
}

static void
next(QdSession *session, QdGame *game)
{
  Place place = neighbour(place_of(game), 1);

  if (is_open(place))
    play_at(session, place);
  else
    qd_pop_page(GTK_WIDGET(qd_session_get_page(session)));
}

const QdMode qd_pack_mode = {
  .id = "pack",
  .describe = describe,
  .goes_on_after_win = TRUE,
  .present = present,
  .finished = finished,
  .skip = skip,
  .next = next,
};

void
qd_play_pack_level(GtkWidget *widget, QdPack *pack, guint position)
{
  const char *problem = qd_level_item_get_problem(qd_pack_get_item(pack, position));

  if (problem)
    qd_alert(widget, _("This Level Cannot Be Played Yet"), problem);
  else
    play_at(qd_session_push(widget, &qd_pack_mode), (Place){ pack, (int)position });
}
