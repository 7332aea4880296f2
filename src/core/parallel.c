#include "core/parallel.h"

typedef struct {
  QdParallelFunc func;
  gpointer data;
  int index;
  GThread *thread;
} Call;

static gpointer
run(gpointer data)
{
  const Call *call = data;

  call->func(call->index, call->data);
  return NULL;
}

void
qd_run_in_parallel(int count, QdParallelFunc func, gpointer data)
{
  g_autofree Call *calls = g_new(Call, count);

  for (int i = 0; i < count; i++) {
    calls[i] = (Call){ func, data, i };
    calls[i].thread = i > 0 ? g_thread_try_new("solver", run, &calls[i], NULL) : NULL;
  }
  for (int i = 0; i < count; i++) {
    if (calls[i].thread)
      g_thread_join(calls[i].thread);
    else
      run(&calls[i]);
  }
}
