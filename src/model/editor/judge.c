#include "model/editor/judge.h"

#include <glib/gi18n.h>

#include "model/editor/transform.h"
#include "model/solver/solver-job.h"

#define SOLVE_SECONDS 4
#define SOLVE_MEMORY ((gsize)256 << 20)

typedef struct {
  QdLevel *level;
  const char *label;
} Repair;

struct _QdJudge {
  GObject parent_instance;

  QdLevel *draft;
  char *problem; /* why it is invalid */
  QdSolverJob *job;
  QdAnswer *final_answer;    /* from a longer search than the job's */
  GCancellable *cancellable; /* of the repair for this puzzle */
  Repair *repair;
  char *explanation; /* why the search ended with no win */
  QdStudy *study;
};

G_DEFINE_FINAL_TYPE(QdJudge, qd_judge, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed(QdJudge *self)
{
  g_signal_emit(self, changed_signal, 0);
}

static void
repair_free(gpointer data)
{
  Repair *repair = data;

  qd_level_unref(repair->level);
  g_free(repair);
}

static void
repair_in_thread(GTask *task, gpointer source, gpointer draft, GCancellable *cancellable)
{
  Repair *repair = g_new(Repair, 1);

  repair->level = qd_level_copy(draft);
  repair->label = g_cancellable_is_cancelled(cancellable)
                      ? NULL
                      : repair->level->rules->design->repair(repair->level);
  g_task_return_pointer(task, repair, repair_free);
}

/* The judge may be gone; it has then cancelled the task, which yields NULL. */
static void
on_repaired(GObject *source, GAsyncResult *result, gpointer data)
{
  Repair *repair = g_task_propagate_pointer(G_TASK(result), NULL);

  if (repair) {
    QD_JUDGE(data)->repair = repair;
    emit_changed(data);
  }
}

static void
look_for_repair(QdJudge *self)
{
  if (!self->draft->rules->design->repair)
    return;

  g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_repaired, self);

  g_task_set_task_data(task, qd_level_ref(self->draft), (GDestroyNotify)qd_level_unref);
  g_task_run_in_thread(task, repair_in_thread);
}

static void
on_finished(QdJudge *self, const QdAnswer *answer)
{
  if (!qd_answer_wins(answer)) {
    self->explanation = qd_claims_explain(self->draft, answer);
    look_for_repair(self);
  }
  emit_changed(self);
}

static void
forget(QdJudge *self)
{
  qd_solver_job_cancel(self->job);
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  g_clear_pointer(&self->final_answer, qd_answer_unref);
  g_clear_pointer(&self->problem, g_free);
  g_clear_pointer(&self->repair, repair_free);
  g_clear_pointer(&self->explanation, g_free);
}

static void
follow_study(QdJudge *self, const QdLevel *level)
{
  g_autoptr(QdStudy) old = self->study;

  self->study = level ? qd_study_get(level, TRUE) : NULL;
  if (old)
    g_signal_handlers_disconnect_by_data(old, self);
  if (self->study)
    g_signal_connect_swapped(self->study, "changed", G_CALLBACK(emit_changed), self);
}

static void
examine(QdJudge *self)
{
  g_autoptr(GError) error = NULL;

  self->cancellable = g_cancellable_new();
  if (!qd_level_validate(self->draft, &error)) {
    self->problem = g_strdup(error->message);
    look_for_repair(self);
    return;
  }

  g_autoptr(QdState) start = qd_state_new(self->draft);
  QdBudget budget = { .seconds = SOLVE_SECONDS, .memory = SOLVE_MEMORY, .threads = 1 };

  qd_solver_job_start(self->job, start, &budget, self->draft->proof);
}

/* A proof from elsewhere, such as a playtest, is a new start for the solver. A repair holds cells,
 * so it does not outlive a change to their decoration. */
static gboolean
still_applies(QdJudge *self, const QdLevel *draft)
{
  const QdAnswer *answer = qd_judge_get_answer(self);

  if (!draft || !self->draft || !qd_claims_same_puzzle(draft, self->draft))
    return FALSE;
  if (qd_finding_is_fault(qd_judge_get_finding(self)) &&
      memcmp(draft->cells, self->draft->cells, qd_level_n_cells(draft) * sizeof(QdCell)) != 0)
    return FALSE;
  return !draft->proof || qd_claims_same_line(draft->proof, self->draft->proof) ||
         (answer && qd_claims_same_line(draft->proof, answer->moves));
}

void
qd_judge_set_draft(QdJudge *self, const QdLevel *draft)
{
  if (draft == self->draft)
    return;

  gboolean carries_on = still_applies(self, draft);
  G_GNUC_UNUSED g_autoptr(QdLevel) old = self->draft;

  self->draft = draft ? qd_level_ref(draft) : NULL;
  if (!carries_on)
    forget(self);
  if (!carries_on && draft)
    examine(self);
  follow_study(self, self->problem ? NULL : draft);
  emit_changed(self);
}

void
qd_judge_take_optimal(QdJudge *self, const QdAnswer *answer)
{
  g_return_if_fail(self->draft && answer->verdict == QD_VERDICT_OPTIMAL);

  if (self->final_answer)
    return;
  qd_solver_job_cancel(self->job);
  self->final_answer = qd_answer_ref(answer);
  emit_changed(self);
}

const QdLevel *
qd_judge_get_draft(QdJudge *self)
{
  return self->draft;
}

QdFinding
qd_judge_get_finding(QdJudge *self)
{
  if (!self->draft)
    return QD_FINDING_UNKNOWN;
  return self->problem ? QD_FINDING_INVALID
                       : qd_finding_from_answer(self->draft, qd_judge_get_answer(self));
}

gboolean
qd_judge_is_busy(QdJudge *self)
{
  return qd_solver_job_get_running(self->job);
}

const QdAnswer *
qd_judge_get_answer(QdJudge *self)
{
  return self->final_answer ? self->final_answer : qd_solver_job_get_answer(self->job);
}

const char *
qd_judge_get_reason(QdJudge *self)
{
  const QdAnswer *answer = qd_judge_get_answer(self);

  if (self->explanation)
    return self->explanation;
  return answer ? answer->reason : self->problem;
}

GArray *
qd_judge_list_faults(QdJudge *self)
{
  const QdAnswer *answer = qd_judge_get_answer(self);

  if (answer && answer->witness)
    return g_array_ref(answer->witness);

  GArray *faults = qd_points_new();
  const QdLevel *mended =
      self->problem && self->repair && self->repair->label ? self->repair->level : NULL;

  if (!mended || mended->width != self->draft->width || mended->height != self->draft->height)
    return faults;
  for (int i = 0; i < qd_level_n_cells(mended); i++) {
    QdPoint point = qd_level_point(mended, i);

    if (mended->cells[i] != self->draft->cells[i])
      g_array_append_val(faults, point);
  }
  return faults;
}

QdStudy *
qd_judge_get_study(QdJudge *self)
{
  return self->study;
}

int
qd_judge_get_n_moves(QdJudge *self)
{
  const QdAnswer *answer = qd_judge_get_answer(self);

  if (!answer || !qd_answer_wins(answer))
    return QD_NO_PAR;
  return qd_study_shorten(self->study, qd_claims_count_needed_moves(self->draft, answer->moves));
}

static gboolean
can_raise_limit(QdJudge *self)
{
  QdFinding finding = qd_judge_get_finding(self);

  return (finding == QD_FINDING_LIMIT_TOO_LOW || finding == QD_FINDING_OVER_LIMIT) &&
         qd_answer_wins(qd_judge_get_answer(self));
}

const char *
qd_judge_get_repair_label(QdJudge *self)
{
  if (can_raise_limit(self))
    return _("Raise the Limit to Par");
  return self->repair ? self->repair->label : NULL;
}

QdLevel *
qd_judge_repair(QdJudge *self)
{
  if (!qd_judge_get_repair_label(self))
    return NULL;

  QdLevel *repaired = qd_level_copy(self->draft);

  if (can_raise_limit(self)) {
    repaired->move_limit = (int)qd_judge_get_answer(self)->moves->len;
    return repaired;
  }

  /* The draft's texts may have changed since the repair was worked out. */
  const QdLevel *mended = self->repair->level;

  qd_level_reset_board(repaired, mended->width, mended->height);
  qd_clip_stamp(mended, repaired, (QdPoint){ 0 });
  memcpy(repaired->options, mended->options, sizeof mended->options);
  if (qd_level_get_ranking(mended)->spends_moves)
    repaired->move_limit = mended->move_limit;
  return repaired;
}

static void
qd_judge_finalize(GObject *object)
{
  QdJudge *self = QD_JUDGE(object);

  forget(self);
  follow_study(self, NULL);
  g_object_unref(self->job);
  g_clear_pointer(&self->draft, qd_level_unref);
  G_OBJECT_CLASS(qd_judge_parent_class)->finalize(object);
}

static void
qd_judge_class_init(QdJudgeClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = qd_judge_finalize;
  changed_signal = g_signal_new("changed", QD_TYPE_JUDGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
qd_judge_init(QdJudge *self)
{
  self->job = qd_solver_job_new();
  g_signal_connect_object(self->job, "improved", G_CALLBACK(emit_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->job, "finished", G_CALLBACK(on_finished), self, G_CONNECT_SWAPPED);
}

QdJudge *
qd_judge_new(void)
{
  return g_object_new(QD_TYPE_JUDGE, NULL);
}
