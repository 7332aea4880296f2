#include "model/solver/solver.h"

#include <glib/gi18n.h>

#include "core/rules.h"
#include "model/solver/solver-job.h"
#include "model/solver/verdict.h"

#define FIRST_SEARCH_SECONDS 10.0
#define LONGER_SEARCH_FACTOR 4
#define PROGRESS_INTERVAL_MS 200

struct _QdSolver {
  QdObservable parent_instance;
  QdSolverJob *job;
  QdPlayback *playback;

  gboolean active;
  gboolean agreed;
  QdState *state;
  QdAnswer *answer;
  QdLine *best;
  QdLine *baseline;
  GCancellable *baseline_search;
  double seconds;
  gint64 started;
  guint progress_source;
  QdVerdictText verdict;
};

enum {
  REVEALED,
  ANSWERED,
  FINISHED,
  APPLY,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(QdSolver, qd_solver, QD_TYPE_OBSERVABLE)

static gboolean
is_running(QdSolver *self)
{
  return qd_solver_job_get_running(self->job);
}

static void
update(QdSolver *self)
{
  qd_verdict_text_clear(&self->verdict);
  self->verdict = qd_verdict_describe(self->state, self->answer, is_running(self));
  qd_observable_update(self);
}

static gboolean
has_better_line(QdSolver *self)
{
  guint length = self->answer ? self->answer->moves->len : 0;

  return length > 0 && (length != qd_line_get_length(self->best) ||
                        memcmp(self->answer->moves->data, qd_line_get_moves(self->best)->data,
                               length * sizeof(QdMove)) != 0);
}

void
qd_solver_show_better_line(QdSolver *self)
{
  if (!has_better_line(self))
    return;

  const GArray *moves = self->answer->moves;

  g_clear_object(&self->best);
  self->best = qd_line_new(self->state, (const QdMove *)moves->data, moves->len);
  update(self);
  qd_solver_show_best(self);
  g_signal_emit(self, signals[REVEALED], 0);
}

static void
on_improved(QdSolver *self, QdAnswer *answer)
{
  g_clear_pointer(&self->answer, qd_answer_unref);
  self->answer = qd_answer_ref(answer);
  if (!qd_solver_get_previewing(self))
    qd_solver_show_better_line(self);
  update(self);
  g_signal_emit(self, signals[ANSWERED], 0, answer);
}

static void
on_finished(QdSolver *self, QdAnswer *answer)
{
  g_clear_handle_id(&self->progress_source, g_source_remove);
  if (answer != self->answer)
    on_improved(self, answer);
  update(self);
  g_signal_emit(self, signals[FINISHED], 0);
}

static gboolean
tick(gpointer self)
{
  qd_observable_update(self);
  return G_SOURCE_CONTINUE;
}

static void
search(QdSolver *self, double seconds, const GArray *known)
{
  self->seconds = seconds;
  self->started = g_get_monotonic_time();
  qd_solver_job_start(self->job, self->state, &(QdBudget){ .seconds = seconds }, known);
  g_clear_handle_id(&self->progress_source, g_source_remove);
  self->progress_source = g_timeout_add(PROGRESS_INTERVAL_MS, tick, self);
}

static void
find_baseline(GTask *task, gpointer source, gpointer state, GCancellable *cancellable)
{
  QdLine *line = qd_line_new_by_hand(state, cancellable);

  g_task_return_pointer(task, line, line ? g_object_unref : NULL);
}

static void
on_baseline_found(GObject *source, GAsyncResult *result, gpointer data)
{
  QdLine *line = g_task_propagate_pointer(G_TASK(result), NULL);
  QdSolver *self = data;

  /* Once the search is cancelled there is no line, and the solver may be gone. */
  if (!line)
    return;
  self->baseline = line;
  update(self);
  g_signal_emit(self, signals[REVEALED], 0);
}

static void
search_baseline(QdSolver *self)
{
  self->baseline_search = g_cancellable_new();

  g_autoptr(GTask) task = g_task_new(NULL, self->baseline_search, on_baseline_found, self);

  g_task_set_task_data(task, qd_state_ref(self->state), (GDestroyNotify)qd_state_unref);
  g_task_run_in_thread(task, find_baseline);
}

/* What is left of @moves, played from @start, if they lead through @state. */
static GArray *
continue_line(const QdState *start, const GArray *moves, const QdState *state)
{
  int n_played = state->n_moves - start->n_moves;

  if (!moves || start->level != state->level || n_played < 0 || n_played >= (int)moves->len)
    return NULL;

  g_autoptr(QdState) reached = qd_state_replay(start, (const QdMove *)moves->data, n_played);

  if (!reached || !qd_state_equal(reached, state))
    return NULL;
  return g_array_remove_range(g_array_copy((GArray *)moves), 0, n_played);
}

static void
forget_search(QdSolver *self)
{
  qd_solver_job_cancel(self->job);
  g_cancellable_cancel(self->baseline_search);
  g_clear_object(&self->baseline_search);
  g_clear_handle_id(&self->progress_source, g_source_remove);
  g_clear_pointer(&self->answer, qd_answer_unref);
  g_clear_object(&self->best);
  g_clear_object(&self->baseline);
}

static void
start_afresh(QdSolver *self, const GArray *known)
{
  const QdState *state = self->state;
  g_autoptr(GArray) proof = NULL;

  forget_search(self);
  if (self->active && self->agreed && state && qd_state_status(state) != QD_STATUS_WON) {
    if (!known && state->level->proof) {
      g_autoptr(QdState) start = qd_state_new(state->level);

      known = proof = continue_line(start, state->level->proof, state);
    }
    search(self, FIRST_SEARCH_SECONDS, known);
    if (state->level->rules->method)
      search_baseline(self);
  }
  qd_playback_set_line(self->playback, NULL);
  update(self);
}

void
qd_solver_set_state(QdSolver *self, const QdState *state)
{
  g_return_if_fail(QD_IS_SOLVER(self));

  g_autoptr(QdState) old = self->state;
  g_autoptr(GArray) known =
      state && self->answer ? continue_line(old, self->answer->moves, state) : NULL;

  self->state = state ? qd_state_ref(state) : NULL;
  start_afresh(self, known);
}

const QdState *
qd_solver_get_state(QdSolver *self)
{
  return self->state;
}

gboolean
qd_solver_get_active(QdSolver *self)
{
  return self->active;
}

void
qd_solver_set_active(QdSolver *self, gboolean active)
{
  if (active == self->active)
    return;
  qd_solver_end_preview(self);
  self->active = active;
  start_afresh(self, NULL);
}

static gboolean
is_agreed(QdSolver *self)
{
  return self->agreed;
}

static void
set_agreed(QdSolver *self, gboolean agreed)
{
  if (agreed == self->agreed)
    return;
  qd_solver_end_preview(self);
  self->agreed = agreed;
  start_afresh(self, NULL);
}

void
qd_solver_agree(QdSolver *self)
{
  set_agreed(self, TRUE);
}

const GArray *
qd_solver_get_witness(QdSolver *self)
{
  const GArray *witness = self->answer ? self->answer->witness : NULL;

  return witness && witness->len > 0 ? witness : NULL;
}

void
qd_solver_stop(QdSolver *self)
{
  qd_solver_job_stop(self->job);
}

static gboolean
is_playable(QdSolver *self)
{
  return self->state && qd_state_status(self->state) == QD_STATUS_PLAYING;
}

static gboolean
can_search_longer(QdSolver *self)
{
  return !is_running(self) && is_playable(self) && self->answer &&
         (self->answer->verdict == QD_VERDICT_UNKNOWN ||
          self->answer->verdict == QD_VERDICT_SOLVED);
}

void
qd_solver_search_longer(QdSolver *self)
{
  if (!can_search_longer(self))
    return;
  search(self, self->seconds * LONGER_SEARCH_FACTOR, self->answer->moves);
  update(self);
}

QdPlayback *
qd_solver_get_playback(QdSolver *self)
{
  return self->playback;
}

gboolean
qd_solver_get_previewing(QdSolver *self)
{
  return qd_playback_get_position(self->playback) > 0;
}

void
qd_solver_end_preview(QdSolver *self)
{
  qd_playback_seek(self->playback, 0);
}

void
qd_solver_show_best(QdSolver *self)
{
  qd_playback_switch_to(self->playback, self->best);
}

void
qd_solver_show_baseline(QdSolver *self)
{
  qd_playback_switch_to(self->playback, self->baseline);
}

static gboolean
can_apply_one(QdSolver *self)
{
  return is_playable(self) && qd_playback_get_length(self->playback) > 0;
}

static gboolean
can_apply_all(QdSolver *self)
{
  return can_apply_one(self) &&
         qd_verdict_overrun(self->state, qd_playback_get_length(self->playback)) == 0;
}

static void
apply(QdSolver *self, guint n_moves)
{
  g_autoptr(GArray) moves = qd_moves_new();

  g_array_append_vals(moves, qd_line_get_moves(qd_playback_get_line(self->playback))->data,
                      n_moves);
  qd_solver_end_preview(self);
  g_signal_emit(self, signals[APPLY], 0, moves);
}

void
qd_solver_apply_one(QdSolver *self)
{
  if (can_apply_one(self))
    apply(self, 1);
}

void
qd_solver_apply_all(QdSolver *self)
{
  if (can_apply_all(self))
    apply(self, qd_playback_get_length(self->playback));
}

static const char *
get_title(QdSolver *self)
{
  return self->verdict.title;
}

static const char *
get_detail(QdSolver *self)
{
  return self->verdict.detail;
}

static const char *
get_tone(QdSolver *self)
{
  return self->verdict.tone;
}

static double
get_progress(QdSolver *self)
{
  double elapsed = (double)(g_get_monotonic_time() - self->started) / G_USEC_PER_SEC;

  return is_running(self) ? MIN(elapsed / self->seconds, 1) : 0;
}

static QdLine *
get_best(QdSolver *self)
{
  return self->best;
}

static QdLine *
get_baseline(QdSolver *self)
{
  return self->baseline;
}

static gboolean
has_witness(QdSolver *self)
{
  return qd_solver_get_witness(self) != NULL;
}

static gboolean
has_baseline(QdSolver *self)
{
  return self->baseline != NULL;
}

static gboolean
shows_baseline(QdSolver *self)
{
  return self->baseline && qd_playback_get_line(self->playback) == self->baseline;
}

static char *
label_line(const char *name, QdLine *line)
{
  /* Translators: a strategy, such as “Greedy”, and how many moves it takes. */
  return g_strdup_printf(C_("strategy", "%s: %u"), name, qd_line_get_length(line));
}

static char *
label_best(QdSolver *self)
{
  return label_line(C_("strategy", "Best"), self->best);
}

static char *
label_baseline(QdSolver *self)
{
  if (!self->baseline)
    return g_strdup("");

  const char *name = _(self->state->level->rules->method->name);

  if (qd_line_wins(self->baseline))
    return label_line(name, self->baseline);
  /* Translators: a strategy, such as “Greedy”, that does not win from here. */
  return g_strdup_printf(_("%s: no win"), name);
}

QdSolver *
qd_solver_new(void)
{
  return g_object_new(QD_TYPE_SOLVER, NULL);
}

static void
qd_solver_finalize(GObject *object)
{
  QdSolver *self = QD_SOLVER(object);

  forget_search(self);
  g_object_unref(self->job);
  g_object_unref(self->playback);
  g_clear_pointer(&self->state, qd_state_unref);
  qd_verdict_text_clear(&self->verdict);
  G_OBJECT_CLASS(qd_solver_parent_class)->finalize(object);
}

static void
qd_solver_class_init(QdSolverClass *klass)
{
  static const QdProperty properties[] = {
    { "active", QD_PROPERTY_BOOLEAN, G_CALLBACK(qd_solver_get_active),
      G_CALLBACK(qd_solver_set_active) },
    { "agreed", QD_PROPERTY_BOOLEAN, G_CALLBACK(is_agreed), G_CALLBACK(set_agreed) },
    { "title", QD_PROPERTY_STRING, G_CALLBACK(get_title) },
    { "detail", QD_PROPERTY_STRING, G_CALLBACK(get_detail) },
    { "tone", QD_PROPERTY_STRING, G_CALLBACK(get_tone) },
    { "running", QD_PROPERTY_BOOLEAN, G_CALLBACK(is_running) },
    { "progress", QD_PROPERTY_DOUBLE, G_CALLBACK(get_progress) },
    { "can-search-longer", QD_PROPERTY_BOOLEAN, G_CALLBACK(can_search_longer) },
    { "best", QD_PROPERTY_OBJECT, G_CALLBACK(get_best), .get_type = qd_line_get_type },
    { "baseline", QD_PROPERTY_OBJECT, G_CALLBACK(get_baseline), .get_type = qd_line_get_type },
    { "best-label", QD_PROPERTY_NEW_STRING, G_CALLBACK(label_best) },
    { "baseline-label", QD_PROPERTY_NEW_STRING, G_CALLBACK(label_baseline) },
    { "has-baseline", QD_PROPERTY_BOOLEAN, G_CALLBACK(has_baseline) },
    { "shows-baseline", QD_PROPERTY_BOOLEAN, G_CALLBACK(shows_baseline) },
    { "has-witness", QD_PROPERTY_BOOLEAN, G_CALLBACK(has_witness) },
    { "has-better-line", QD_PROPERTY_BOOLEAN, G_CALLBACK(has_better_line) },
    { "previewing", QD_PROPERTY_BOOLEAN, G_CALLBACK(qd_solver_get_previewing) },
    { "can-apply-one", QD_PROPERTY_BOOLEAN, G_CALLBACK(can_apply_one) },
    { "can-apply-all", QD_PROPERTY_BOOLEAN, G_CALLBACK(can_apply_all) },
  };

  G_OBJECT_CLASS(klass)->finalize = qd_solver_finalize;
  qd_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
  signals[REVEALED] = g_signal_new("revealed", QD_TYPE_SOLVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[ANSWERED] = g_signal_new("answered", QD_TYPE_SOLVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, QD_TYPE_ANSWER);
  signals[FINISHED] = g_signal_new("finished", QD_TYPE_SOLVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[APPLY] = g_signal_new("apply", QD_TYPE_SOLVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ARRAY);
}

static void
qd_solver_init(QdSolver *self)
{
  self->agreed = TRUE;
  self->job = qd_solver_job_new();
  self->playback = qd_playback_new();
  self->verdict = qd_verdict_describe(NULL, NULL, FALSE);
  g_signal_connect_object(self->job, "improved", G_CALLBACK(on_improved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->job, "finished", G_CALLBACK(on_finished), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->playback, "notify", G_CALLBACK(qd_observable_update), self,
                          G_CONNECT_SWAPPED);
}
