/* Making a session's next level in the background. */
#include <glib/gi18n.h>

#include "model/modes/mode.h"

#define GENERATION_SECONDS 60

typedef struct {
  QdDeal deal;
  GStrv context;
  char *slot;
} Job;

static void
free_job(gpointer data)
{
  Job *job = data;

  g_strfreev(job->context);
  g_free(job->slot);
  g_free(job);
}

static void
make_level(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const QdDeal *deal = &((Job *)data)->deal;
  QdBudget budget = { .seconds = GENERATION_SECONDS, .cancellable = cancellable };
  GError *error = NULL;
  QdLevel *level = deal->make ? deal->make(&deal->recipe, deal->number, &budget, &error)
                              : qd_generate(&deal->recipe, &budget, &error);

  if (level)
    g_task_return_pointer(task, level, (GDestroyNotify)qd_level_unref);
  else
    g_task_return_error(task, error);
}

static void
on_level_made(GObject *source, GAsyncResult *result, gpointer data)
{
  const Job *job = g_task_get_task_data(G_TASK(result));
  g_autoptr(GError) error = NULL;
  g_autoptr(QdLevel) level = g_task_propagate_pointer(G_TASK(result), &error);

  /* Once the deal is cancelled, the session may be gone. */
  if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
    return;

  g_autoptr(QdSession) self = g_object_ref(data);

  if (!level) {
    qd_session_fail(self, error->message);
    return;
  }

  g_autoptr(QdGame) game = qd_game_new(level);

  for (int i = 0; job->context[i]; i += 2)
    qd_game_set_context(game, job->context[i], job->context[i + 1]);
  qd_game_set_opponent(game, job->deal.opponent);
  qd_session_play(self, job->slot, game, job->deal.follows_on ? NULL : _("New game started"));
}

void
qd_session_deal(QdSession *self, const char *slot, const QdDeal *deal)
{
  Job job = { *deal, g_strdupv((GStrv)deal->context), g_strdup(slot) };
  g_autoptr(GTask) task = g_task_new(NULL, qd_session_wait(self), on_level_made, self);

  g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_job);
  g_task_run_in_thread(task, make_level);
}
