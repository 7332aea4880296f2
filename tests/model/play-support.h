/* Watching a model object, and playing a game. */
#pragma once

#include "model/play/game.h"
#include "support.h"

/* Connect it swapped, with the address of an int. */
static inline void
count_emission(int *count)
{
  (*count)++;
}

static inline void
count_signal(gpointer instance, const char *signal, int *count)
{
  g_signal_connect_swapped(instance, signal, G_CALLBACK(count_emission), count);
}

static inline void
wait_for_count(const int *count, int wanted)
{
  while (*count < wanted)
    g_main_context_iteration(NULL, TRUE);
}

/* Keeps the result where @kept points. */
static inline void
keep_result(GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **)kept = g_object_ref(result);
}

static inline void
play_text(QdGame *game, const char *text)
{
  g_autoptr(GArray) moves = test_moves(qd_game_get_level(game)->rules, text);

  for (guint i = 0; i < moves->len; i++)
    g_assert_cmpuint(qd_game_play(game, &g_array_index(moves, QdMove, i), 1), ==, 1);
}

static inline void
play_at_random(QdGame *game, int n_moves)
{
  for (int i = 0; i < n_moves && qd_game_get_status(game) == QD_STATUS_PLAYING; i++) {
    g_autoptr(GArray) moves = qd_state_list_moves(qd_game_get_state(game));

    qd_game_play(game, &g_array_index(moves, QdMove, g_test_rand_int_range(0, (int)moves->len)), 1);
  }
}

static inline QdLevel *
generate_level(const char *game, int side, guint64 seed)
{
  QdRecipe recipe = qd_recipe_default(qd_games_find(game), seed);

  recipe.width = recipe.height = side;

  QdLevel *level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);

  g_assert_nonnull(level);
  return level;
}

/* By trying every line of at most @depth moves, whatever the move limit. */
static inline gboolean
wins_within(const QdState *state, int depth)
{
  g_autoptr(GArray) moves = qd_state_list_moves(state);

  if (state->level->rules->status(state) == QD_STATUS_WON)
    return TRUE;
  for (guint i = 0; depth > 0 && i < moves->len; i++) {
    g_autoptr(QdState) next = qd_state_replay(state, &g_array_index(moves, QdMove, i), 1);

    if (wins_within(next, depth - 1))
      return TRUE;
  }
  return FALSE;
}
