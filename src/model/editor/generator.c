#include "model/editor/generator.h"

#include "model/editor/claims.h"
#include "model/editor/transform.h"

/* A small board may have fewer different levels than were asked for. */
#define MAX_REPEATS 50

struct _QdGenerator {
  GObject parent_instance;

  QdOrder *order;
  QdRng seeds;
  GCancellable *cancellable; /* while it runs */
  GPtrArray *levels;
  GHashTable *keys;
  int n_repeats;
  GError *error;
};

G_DEFINE_FINAL_TYPE(QdGenerator, qd_generator, G_TYPE_OBJECT)

static guint found_signal;
static guint ended_signal;

static QdOrder *
order_copy(const QdOrder *order)
{
  if (order->like)
    qd_level_ref(order->like);
  return g_memdup2(order, sizeof *order);
}

static void
order_free(gpointer data)
{
  QdOrder *order = data;

  if (order->like)
    qd_level_unref((QdLevel *)order->like);
  g_free(order);
}

static guint8 *
list_open_cells(const QdLevel *layout, QdExtent area)
{
  guint8 *open = g_malloc(qd_level_n_cells(layout));

  for (int i = 0; i < qd_level_n_cells(layout); i++)
    open[i] = area.width == 0 || qd_extent_contains(area, qd_level_point(layout, i));
  return open;
}

static void
generate_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const QdOrder *order = data;
  g_autofree guint8 *open = order->keeps_layout ? list_open_cells(order->like, order->area) : NULL;
  QdBudget budget = { .seconds = order->seconds, .cancellable = cancellable };
  QdIdea idea = order->idea;
  GError *error = NULL;

  idea.layout = order->keeps_layout ? order->like : NULL;
  idea.open = open;

  QdLevel *level = qd_idea_generate(&idea, &order->recipe, &budget, &error);

  if (!level) {
    g_task_return_error(task, error);
    return;
  }
  if (!order->keeps_layout) {
    qd_claims_tie_limit(level);
    if (order->like)
      qd_draft_dress(level, order->like);
  }
  g_task_return_pointer(task, level, (GDestroyNotify)qd_level_unref);
}

static void look_for_another(QdGenerator *self);

static void
on_generated(GObject *source, GAsyncResult *result, gpointer data)
{
  /* If the task was cancelled, the generator may be gone. */
  if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
    return;

  g_autoptr(QdGenerator) self = g_object_ref(data);
  g_autoptr(QdLevel) level = g_task_propagate_pointer(G_TASK(result), &self->error);

  if (level && g_hash_table_add(self->keys, qd_transform_canonical_key(level))) {
    g_ptr_array_add(self->levels, qd_level_ref(level));
    g_signal_emit(self, found_signal, 0, level);
  } else {
    self->n_repeats++;
  }
  if (!level || self->levels->len == self->order->count || self->n_repeats == MAX_REPEATS)
    qd_generator_stop(self);
  if (self->cancellable)
    look_for_another(self);
}

static void
look_for_another(QdGenerator *self)
{
  g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_generated, self);

  self->order->recipe.seed = qd_rng_next(&self->seeds);
  g_task_set_task_data(task, order_copy(self->order), order_free);
  g_task_run_in_thread(task, generate_in_thread);
}

QdGenerator *
qd_generator_new(const QdOrder *order)
{
  g_return_val_if_fail(order->count > 0 && (order->like || !order->keeps_layout), NULL);

  QdGenerator *self = g_object_new(QD_TYPE_GENERATOR, NULL);

  self->order = order_copy(order);
  self->seeds = qd_rng_seeded(order->recipe.seed);
  look_for_another(self);
  return self;
}

void
qd_generator_stop(QdGenerator *self)
{
  if (!self->cancellable)
    return;
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  g_signal_emit(self, ended_signal, 0);
}

gboolean
qd_generator_is_running(QdGenerator *self)
{
  return self->cancellable != NULL;
}

const GPtrArray *
qd_generator_get_levels(QdGenerator *self)
{
  return self->levels;
}

const GError *
qd_generator_get_error(QdGenerator *self)
{
  return self->error;
}

static void
qd_generator_finalize(GObject *object)
{
  QdGenerator *self = QD_GENERATOR(object);

  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  order_free(self->order);
  g_ptr_array_unref(self->levels);
  g_hash_table_unref(self->keys);
  g_clear_error(&self->error);
  G_OBJECT_CLASS(qd_generator_parent_class)->finalize(object);
}

static void
qd_generator_class_init(QdGeneratorClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = qd_generator_finalize;
  found_signal = g_signal_new("found", QD_TYPE_GENERATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, QD_TYPE_LEVEL | G_SIGNAL_TYPE_STATIC_SCOPE);
  ended_signal = g_signal_new("ended", QD_TYPE_GENERATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
}

static void
qd_generator_init(QdGenerator *self)
{
  self->cancellable = g_cancellable_new();
  self->levels = g_ptr_array_new_with_free_func((GDestroyNotify)qd_level_unref);
  self->keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}
