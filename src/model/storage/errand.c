#include "model/storage/errand.h"

struct QdErrand {
  QdErrandFunc work;
  QdErrandFunc done;
  gpointer data;
  GThread *thread;
  GSource *finished;
  int ready;
};

static gpointer
run(gpointer user_data)
{
  QdErrand *errand = user_data;

  errand->work(errand->data);
  g_atomic_int_set(&errand->ready, TRUE);
  g_source_attach(errand->finished, NULL);
  return NULL;
}

static gboolean
on_finished(gpointer errand)
{
  qd_errand_wait(errand);
  return G_SOURCE_REMOVE;
}

QdErrand *
qd_errand_start(QdErrandFunc work, QdErrandFunc done, gpointer data)
{
  QdErrand *errand = g_new(QdErrand, 1);

  *errand = (QdErrand){ work, done, data, .finished = g_idle_source_new() };
  g_source_set_priority(errand->finished, G_PRIORITY_DEFAULT);
  g_source_set_callback(errand->finished, on_finished, errand, NULL);
  errand->thread = g_thread_new("reader", run, errand);
  return errand;
}

gboolean
qd_errand_is_ready(QdErrand *errand)
{
  return g_atomic_int_get(&errand->ready);
}

void
qd_errand_wait(QdErrand *errand)
{
  QdErrandFunc done = errand->done;
  gpointer data = errand->data;

  g_thread_join(errand->thread);
  g_source_destroy(errand->finished);
  g_source_unref(errand->finished);
  g_free(errand);
  done(data);
}
