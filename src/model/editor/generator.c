#include "model/editor/generator.h"

#include "core/rng.h"
#include "model/editor/claims.h"
#include "model/editor/transform.h"

/* A small board may have fewer different levels than were asked for. */
#define MAX_REPEATS 50

typedef struct {
  QdRecipe recipe;
  guint count;
  double seconds;
} Order;

static void
run_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Order *order = data;
  g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func((GDestroyNotify)qd_level_unref);
  g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GError) error = NULL;
  QdBudget budget = { .seconds = order->seconds, .cancellable = cancellable };
  QdRng seeds = qd_rng_seeded(order->recipe.seed);
  int n_repeats = 0;

  while (levels->len < order->count && n_repeats < MAX_REPEATS &&
         !g_cancellable_set_error_if_cancelled(cancellable, &error)) {
    g_autoptr(QdLevel) level = qd_generate(&order->recipe, &budget, &error);

    if (!level)
      break;
    qd_claims_tie_limit(level);
    if (g_hash_table_add(keys, qd_transform_canonical_key(level)))
      g_ptr_array_add(levels, g_steal_pointer(&level));
    else
      n_repeats++;
    order->recipe.seed = qd_rng_next(&seeds);
  }
  if (levels->len > 0)
    g_task_return_pointer(task, g_steal_pointer(&levels), (GDestroyNotify)g_ptr_array_unref);
  else
    g_task_return_error(task, g_steal_pointer(&error));
}

void
qd_generator_run_async(const QdRecipe *recipe, guint count, double seconds,
                       GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail(count > 0);

  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);
  Order order = { *recipe, count, seconds };

  g_task_set_task_data(task, g_memdup2(&order, sizeof order), g_free);
  g_task_run_in_thread(task, run_in_thread);
}

GPtrArray *
qd_generator_run_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}
