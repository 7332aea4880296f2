#include "model/play/aids.h"

#define MAX_CYCLE 8

/* How often @move must be played to leave the board as it was. */
static guint
find_cycle(const QdState *start, QdMove move)
{
  g_autoptr(QdState) state = qd_state_copy(start);
  gsize size = qd_level_n_cells(start->level) * sizeof(QdCell);
  guint n = 0;

  /* The rules' own step goes on past a win. */
  do
    start->level->rules->step(state, move, NULL);
  while (++n < MAX_CYCLE && memcmp(state->cells, start->cells, size) != 0);
  return n;
}

void
qd_aids_list_presses(QdGame *game, GArray *cells)
{
  const QdState *state = qd_game_get_state(game);
  const GArray *moves = qd_history_get_moves(qd_game_get_history(game));
  g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) marked = qd_points_new();
  GHashTableIter iter;
  gpointer move, count;

  if (!(state->level->rules->flags & QD_RULES_ANY_ORDER))
    return;
  for (int i = 0; i < state->n_moves; i++) {
    move = GUINT_TO_POINTER(g_array_index(moves, QdMove, i));
    count = GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(counts, move)) + 1);
    g_hash_table_insert(counts, move, count);
  }
  g_hash_table_iter_init(&iter, counts);
  while (g_hash_table_iter_next(&iter, &move, &count)) {
    if (GPOINTER_TO_UINT(count) % find_cycle(state, GPOINTER_TO_UINT(move)) == 0)
      continue;
    state->level->rules->mark_move(state, GPOINTER_TO_UINT(move), g_array_set_size(marked, 0));
    g_array_append_vals(cells, marked->data, MIN(marked->len, 1));
  }
}

void
qd_aids_nudge(QdGame *game, GArray *cells)
{
  const QdState *state = qd_game_get_state(game);
  const QdRules *rules = state->level->rules;

  if (!rules->suits_nudges || !rules->suits_nudges(state->level) || qd_game_is_race(game) ||
      qd_game_get_status(game) != QD_STATUS_PLAYING)
    return;

  g_autoptr(GArray) moves = qd_state_list_moves(state);

  if (moves->len > 0)
    rules->mark_move(state, g_array_index(moves, QdMove, state->n_moves % moves->len), cells);
}
