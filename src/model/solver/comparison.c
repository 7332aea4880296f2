#include "model/solver/comparison.h"

#include <glib/gi18n.h>

/* A line keeps a cache, so the thread has copies of what it needs. */
typedef struct {
  QdState *start;
  GArray *moves;
  GArray *legs;
} Job;

gboolean
qd_comparison_suits(QdLine *played)
{
  g_autoptr(QdState) start = qd_line_state_at(played, 0);
  const QdMethod *method = start->level->rules->method;

  return method && method->split && qd_line_get_length(played) > 0 && qd_line_wins(played);
}

static int
length_of(const GArray *legs, guint index)
{
  return (int)(g_array_index(legs, QdLeg, index).end -
               (index > 0 ? g_array_index(legs, QdLeg, index - 1).end : 0));
}

/* The moves that @legs spend under @title; 0 if it is none of theirs. */
static int
count_moves(const GArray *legs, const char *title)
{
  int n_moves = 0;

  for (guint i = 0; i < legs->len; i++) {
    if (g_str_equal(g_array_index(legs, QdLeg, i).title, title))
      n_moves += length_of(legs, i);
  }
  return n_moves;
}

static void
compare(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr(QdLine) by_hand = qd_line_new_by_hand(job->start, cancellable);

  if (!by_hand || !qd_line_wins(by_hand)) {
    g_task_return_int(task, -1);
    return;
  }
  job->start->level->rules->method->split(job->start, job->moves, job->legs);
  for (guint i = 0; i < job->legs->len; i++) {
    QdLeg *leg = &g_array_index(job->legs, QdLeg, i);
    g_autofree char *title = leg->title;
    int n_moves = length_of(job->legs, i);

    leg->title =
        /* Translators: a step of a method, the moves that the player took for it, and the method's.
         */
        g_strdup_printf(ngettext("%s: %d move (method: %d)", "%s: %d moves (method: %d)", n_moves),
                        title, n_moves, count_moves(qd_line_get_legs(by_hand), title));
  }
  g_task_return_int(task, qd_line_get_length(by_hand));
}

static void
free_job(gpointer data)
{
  Job *job = data;

  qd_state_unref(job->start);
  g_array_unref(job->moves);
  g_array_unref(job->legs);
  g_free(job);
}

void
qd_comparison_make_async(QdLine *played, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(played, cancellable, callback, user_data);
  Job job = { qd_line_state_at(played, 0), g_array_copy((GArray *)qd_line_get_moves(played)),
              qd_legs_new() };

  g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_job);
  g_task_run_in_thread(task, compare);
}

int
qd_comparison_make_finish(QdLine *played, GAsyncResult *result)
{
  int length = (int)g_task_propagate_int(G_TASK(result), NULL);

  if (length >= 0)
    qd_line_set_legs(played, ((Job *)g_task_get_task_data(G_TASK(result)))->legs);
  return length;
}

char *
qd_comparison_summarise(int n_played, int n_by_hand)
{
  int gap = ABS(n_played - n_by_hand);

  if (gap == 0)
    return g_strdup(_("As Quick as the Method"));
  return g_strdup_printf(
      n_played < n_by_hand
          ? ngettext("%'d Move Fewer Than the Method", "%'d Moves Fewer Than the Method", gap)
          : ngettext("%'d Move More Than the Method", "%'d Moves More Than the Method", gap),
      gap);
}
