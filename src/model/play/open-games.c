#include "model/play/open-games.h"

typedef struct {
  const QdRules *rules;
  guint limit;
} Filter;

#define FILTER_KEY "qd-filter"

G_DEFINE_FINAL_TYPE(QdOpenGame, qd_open_game, G_TYPE_OBJECT)

static QdOpenGame *
open_game_new(QdStore *store, const char *slot, const QdSave *save)
{
  QdOpenGame *self = g_object_new(QD_TYPE_OPEN_GAME, NULL);
  const QdState *state = qd_history_get_state(save->history);
  /* A won board is blank, and what continues is the run. */
  gboolean won = qd_state_status(state) == QD_STATUS_WON;

  self->slot = g_strdup(slot);
  self->name = qd_mode_of(save)->describe(store, save);
  self->state = won ? qd_state_new(state->level) : qd_state_ref(state);
  self->n_moves = won ? 0 : state->n_moves + save->moves_before;
  return self;
}

static void
refill(GListStore *list, QdLobby *lobby)
{
  const Filter *filter = g_object_get_data(G_OBJECT(list), FILTER_KEY);
  QdStore *store = qd_lobby_get_store(lobby);

  if (!qd_store_are_saves_loaded(store))
    return;

  g_auto(GStrv) slots = qd_store_list_slots(store);
  g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func(g_object_unref);

  for (int i = 0; slots[i] && games->len < filter->limit; i++) {
    const QdSave *save = qd_store_get_save(store, slots[i]);
    const QdRules *rules = qd_history_get_level(save->history)->rules;

    if (qd_save_is_under_way(save) &&
        (!filter->rules || rules == filter->rules || rules == filter->rules->two_player_variant))
      g_ptr_array_add(games, open_game_new(store, slots[i], save));
  }
  g_list_store_splice(list, 0, g_list_model_get_n_items(G_LIST_MODEL(list)), games->pdata,
                      games->len);
}

GListModel *
qd_open_games_new(QdLobby *lobby, const QdRules *rules, guint limit)
{
  GListStore *list = g_list_store_new(QD_TYPE_OPEN_GAME);

  g_object_set_data_full(G_OBJECT(list), FILTER_KEY,
                         g_memdup2(&(Filter){ rules, limit }, sizeof(Filter)), g_free);
  g_signal_connect_object(lobby, "games-changed", G_CALLBACK(refill), list, G_CONNECT_SWAPPED);
  refill(list, lobby);
  return G_LIST_MODEL(list);
}

static void
qd_open_game_finalize(GObject *object)
{
  QdOpenGame *self = QD_OPEN_GAME(object);

  g_free(self->slot);
  g_free(self->name);
  qd_state_unref(self->state);
  G_OBJECT_CLASS(qd_open_game_parent_class)->finalize(object);
}

static void
qd_open_game_class_init(QdOpenGameClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = qd_open_game_finalize;
}

static void
qd_open_game_init(QdOpenGame *self)
{
}
