#include "model/solver/solver-job.h"

/* One search, shared between the job and the worker. */
typedef struct {
  QdSolverJob *job; /* NULL once the search is stale; only the job's own thread touches it */
  GMainContext *context;
  QdState *state;
  QdBudget budget;
  GArray *known;
  GMutex lock;
  QdAnswer *undelivered;
} Run;

struct _QdSolverJob {
  GObject parent_instance;
  Run *run;
  QdAnswer *answer;
};

enum {
  IMPROVED,
  FINISHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(QdSolverJob, qd_solver_job, G_TYPE_OBJECT)

static void
clear_run(gpointer data)
{
  Run *run = data;

  g_main_context_unref(run->context);
  qd_state_unref(run->state);
  g_object_unref(run->budget.cancellable);
  g_clear_pointer(&run->known, g_array_unref);
  g_clear_pointer(&run->undelivered, qd_answer_unref);
  g_mutex_clear(&run->lock);
}

static void
release_run(gpointer run)
{
  g_atomic_rc_box_release_full(run, clear_run);
}

static void
drop_run(QdSolverJob *self)
{
  if (!self->run)
    return;
  self->run->job = NULL;
  g_cancellable_cancel(self->run->budget.cancellable);
  g_clear_pointer(&self->run, release_run);
}

static void
set_answer(QdSolverJob *self, const QdAnswer *answer)
{
  if (self->answer == answer)
    return;
  g_clear_pointer(&self->answer, qd_answer_unref);
  self->answer = answer ? qd_answer_ref(answer) : NULL;
}

static gboolean
deliver(gpointer data)
{
  Run *run = data;

  g_mutex_lock(&run->lock);
  g_autoptr(QdAnswer) answer = g_steal_pointer(&run->undelivered);
  g_mutex_unlock(&run->lock);

  if (run->job && answer) {
    g_autoptr(QdSolverJob) self = g_object_ref(run->job);

    set_answer(self, answer);
    g_signal_emit(self, signals[IMPROVED], 0, answer);
  }
  return G_SOURCE_REMOVE;
}

static void
report(const QdAnswer *answer, gpointer data)
{
  Run *run = data;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&run->lock);

  if (run->undelivered) {
    qd_answer_unref(run->undelivered);
  } else {
    g_autoptr(GSource) idle = g_idle_source_new();

    g_source_set_callback(idle, deliver, g_atomic_rc_box_acquire(run), release_run);
    g_source_attach(idle, run->context);
  }
  run->undelivered = qd_answer_ref(answer);
}

static void
solve_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;

  g_task_return_pointer(task, qd_solve(run->state, &run->budget, run->known, report, run),
                        (GDestroyNotify)qd_answer_unref);
}

static void
on_solved(GObject *source, GAsyncResult *result, gpointer data)
{
  Run *run = data;
  g_autoptr(QdAnswer) answer = g_task_propagate_pointer(G_TASK(result), NULL);

  deliver(run);
  if (!run->job)
    return;

  g_autoptr(QdSolverJob) self = g_object_ref(run->job);

  drop_run(self);
  set_answer(self, answer);
  g_signal_emit(self, signals[FINISHED], 0, answer);
}

void
qd_solver_job_start(QdSolverJob *self, const QdState *state, const QdBudget *budget,
                    const GArray *known)
{
  g_return_if_fail(QD_IS_SOLVER_JOB(self));

  Run *run = g_atomic_rc_box_new0(Run);

  run->job = self;
  run->context = g_main_context_ref_thread_default();
  run->state = qd_state_ref(state);
  run->budget = *budget;
  run->budget.cancellable = g_cancellable_new();
  if (budget->threads == 0)
    run->budget.threads = (int)g_get_num_processors();
  run->known = known ? g_array_copy((GArray *)known) : NULL;
  g_mutex_init(&run->lock);
  drop_run(self);
  self->run = run;

  /* The task is not given the cancellable: a stopped search still returns its best answer. */
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_solved, run);

  g_task_set_task_data(task, g_atomic_rc_box_acquire(run), release_run);
  g_task_run_in_thread(task, solve_in_thread);
  set_answer(self, NULL);
}

void
qd_solver_job_stop(QdSolverJob *self)
{
  if (self->run)
    g_cancellable_cancel(self->run->budget.cancellable);
}

void
qd_solver_job_cancel(QdSolverJob *self)
{
  drop_run(self);
  set_answer(self, NULL);
}

gboolean
qd_solver_job_get_running(QdSolverJob *self)
{
  return self->run != NULL;
}

const QdAnswer *
qd_solver_job_get_answer(QdSolverJob *self)
{
  return self->answer;
}

QdSolverJob *
qd_solver_job_new(void)
{
  return g_object_new(QD_TYPE_SOLVER_JOB, NULL);
}

static void
qd_solver_job_dispose(GObject *object)
{
  QdSolverJob *self = QD_SOLVER_JOB(object);

  drop_run(self);
  g_clear_pointer(&self->answer, qd_answer_unref);
  G_OBJECT_CLASS(qd_solver_job_parent_class)->dispose(object);
}

static void
qd_solver_job_class_init(QdSolverJobClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = qd_solver_job_dispose;
  signals[IMPROVED] = g_signal_new("improved", QD_TYPE_SOLVER_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, QD_TYPE_ANSWER);
  signals[FINISHED] = g_signal_new("finished", QD_TYPE_SOLVER_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, QD_TYPE_ANSWER);
}

static void
qd_solver_job_init(QdSolverJob *self)
{
}
