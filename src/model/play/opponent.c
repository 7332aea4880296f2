#include "model/play/opponent.h"

#include "core/rules.h"

#define THINKING_SECONDS 0.4

typedef struct {
  QdState *state;
  int strength;
  gint64 not_before;
  QdMove move;
} Turn;

static void
free_turn(gpointer data)
{
  Turn *turn = data;

  qd_state_unref(turn->state);
  g_free(turn);
}

static void
think_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Turn *turn = data;
  QdBudget budget = { .seconds = THINKING_SECONDS, .cancellable = cancellable };
  gboolean found =
      turn->state->level->rules->advise(turn->state, turn->strength, &budget, &turn->move);
  gint64 early = turn->not_before - g_get_monotonic_time();

  if (early > 0 && !g_cancellable_is_cancelled(cancellable))
    g_usleep(early);
  g_task_return_boolean(task, found);
}

void
qd_opponent_think(const QdState *state, int strength, guint pause_ms, GCancellable *cancellable,
                  GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);
  Turn *turn = g_new0(Turn, 1);

  turn->state = qd_state_ref(state);
  turn->strength = strength;
  turn->not_before = g_get_monotonic_time() + pause_ms * G_TIME_SPAN_MILLISECOND;
  g_task_set_task_data(task, turn, free_turn);
  g_task_run_in_thread(task, think_in_thread);
}

gboolean
qd_opponent_think_finish(GAsyncResult *result, QdMove *move)
{
  const Turn *turn = g_task_get_task_data(G_TASK(result));

  *move = turn->move;
  return g_task_propagate_boolean(G_TASK(result), NULL);
}
