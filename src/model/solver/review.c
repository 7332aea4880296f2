/* The review works backwards from the end of the game, where positions are easiest, and the move
 * that was played followed by the best line after it gives each search a head start. */
#include "model/solver/review.h"

#include "core/rules.h"
#include "model/solver/solver-job.h"

#define SECONDS_PER_POSITION 3.0
/* Earlier positions are harder still, so after this many failures in a row the rest is left. */
#define MAX_FAILURES 3

struct _QdReview {
  GObject parent_instance;
  QdLine *line;
  QdSolverJob *job;
  guint position;  /* the one being solved */
  QdAnswer *later; /* the answer for the position after it */
  int n_failures;
  gboolean running;
  int *costs;
  guint n_judged;
  guint n_mistakes;
  int first_mistake;
};

static GParamSpec *running_property;
static guint judged_signal;

G_DEFINE_FINAL_TYPE(QdReview, qd_review, G_TYPE_OBJECT)

static void
solve_position(QdReview *self)
{
  g_autoptr(QdState) state = qd_line_state_at(self->line, self->position);
  g_autoptr(GArray) known = qd_moves_new();
  QdBudget budget = { .seconds = SECONDS_PER_POSITION, .wait_for_tables = TRUE };

  if (self->later && qd_answer_wins(self->later)) {
    g_array_append_val(known, g_array_index(qd_line_get_moves(self->line), QdMove, self->position));
    g_array_append_vals(known, self->later->moves->data, self->later->moves->len);
  }
  qd_solver_job_start(self->job, state, &budget, known);
}

static void
judge(QdReview *self, const QdAnswer *before, const QdAnswer *after)
{
  if (before->verdict != QD_VERDICT_OPTIMAL || !qd_answer_wins(after))
    return;

  int cost = (int)after->moves->len + 1 - (int)before->moves->len;

  /* A move that begins an optimal line is optimal, whatever else is known of the rest. */
  if (cost > 0 && after->verdict != QD_VERDICT_OPTIMAL)
    return;
  self->costs[self->position] = cost;
  self->n_judged++;
  if (cost > 0) {
    self->n_mistakes++;
    self->first_mistake = (int)self->position;
  }
  g_signal_emit(self, judged_signal, 0, self->position);
}

static void
on_solved(QdReview *self, QdAnswer *answer)
{
  g_autoptr(QdAnswer) later = self->later;

  self->later = qd_answer_ref(answer);
  self->n_failures = answer->verdict == QD_VERDICT_OPTIMAL ? 0 : self->n_failures + 1;
  if (later)
    judge(self, answer, later);
  if (self->position > 0 && self->n_failures < MAX_FAILURES) {
    self->position--;
    solve_position(self);
  } else {
    self->running = FALSE;
    g_object_notify_by_pspec(G_OBJECT(self), running_property);
  }
}

gboolean
qd_review_suits(const QdRules *rules)
{
  return rules->solve && rules->ranking->has_par;
}

QdReview *
qd_review_new(QdLine *line)
{
  QdReview *self = g_object_new(QD_TYPE_REVIEW, NULL);

  self->line = g_object_ref(line);
  self->position = qd_line_get_moves(line)->len;
  self->costs = g_new(int, self->position);
  for (guint i = 0; i < self->position; i++)
    self->costs[i] = QD_COST_UNKNOWN;
  self->running = TRUE;
  solve_position(self);
  return self;
}

gboolean
qd_review_get_running(QdReview *self)
{
  return self->running;
}

int
qd_review_get_cost(QdReview *self, guint index)
{
  g_return_val_if_fail(index < qd_line_get_moves(self->line)->len, QD_COST_UNKNOWN);

  return self->costs[index];
}

guint
qd_review_get_n_judged(QdReview *self)
{
  return self->n_judged;
}

guint
qd_review_get_n_mistakes(QdReview *self)
{
  return self->n_mistakes;
}

int
qd_review_get_first_mistake(QdReview *self)
{
  return self->first_mistake;
}

static void
qd_review_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean(value, QD_REVIEW(object)->running);
}

static void
qd_review_finalize(GObject *object)
{
  QdReview *self = QD_REVIEW(object);

  g_object_unref(self->job);
  g_clear_object(&self->line);
  g_clear_pointer(&self->later, qd_answer_unref);
  g_free(self->costs);
  G_OBJECT_CLASS(qd_review_parent_class)->finalize(object);
}

static void
qd_review_class_init(QdReviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = qd_review_get_property;
  object_class->finalize = qd_review_finalize;

  running_property =
      g_param_spec_boolean("running", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property(object_class, 1, running_property);
  judged_signal = g_signal_new("judged", QD_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
qd_review_init(QdReview *self)
{
  self->first_mistake = -1;
  self->job = qd_solver_job_new();
  g_signal_connect_object(self->job, "finished", G_CALLBACK(on_solved), self, G_CONNECT_SWAPPED);
}
