#include "model/editor/study.h"

#include "model/editor/claims.h"

#define SETTLE_MS 80 /* so that a stroke does not start a study at every cell */
#define GAMES_PER_STEP 125
#define HEAT_GAMES 200
#define HEAT_NODES 1000000
#define GAME_NODES 200000
#define SLIP_NODES 200000
#define N_REMEMBERED 64

/* Each step fills in a part. */
typedef struct {
  QdOdds *odds;
  QdAnalysis *analysis;
  QdLine *by_hand;
  int slip;
  int n_needed;
  GArray *heat;
} Findings;

typedef struct {
  QdLevel *level;
  QdOdds *odds; /* to add games to; NULL for the step that analyses */
} Step;

struct _QdStudy {
  GObject parent_instance;

  char *key;
  QdLevel *level;
  gboolean urgent;
  guint settle_id;
  GCancellable *cancellable; /* of the step under way */
  Findings findings;
};

G_DEFINE_FINAL_TYPE(QdStudy, qd_study, G_TYPE_OBJECT)

static guint changed_signal;
static GHashTable *studies;              /* by key; it holds no references */
static GQueue remembered = G_QUEUE_INIT; /* the latest that are done, for undo to find */
static GThreadPool *slow_lane;

static void
findings_clear(Findings *findings)
{
  g_clear_pointer(&findings->odds, qd_odds_free);
  g_clear_pointer(&findings->analysis, qd_analysis_free);
  g_clear_object(&findings->by_hand);
  g_clear_pointer(&findings->heat, g_array_unref);
}

static void
findings_free(gpointer findings)
{
  findings_clear(findings);
  g_free(findings);
}

static void
step_free(gpointer data)
{
  Step *step = data;

  qd_level_unref(step->level);
  g_clear_pointer(&step->odds, qd_odds_free);
  g_free(step);
}

static gboolean
is_certain(const QdLevel *level, const QdAnalysis *analysis)
{
  return analysis->counted && (analysis->shortest->verdict == QD_VERDICT_OPTIMAL ||
                               qd_level_get_ranking(level)->spends_moves);
}

/* A win that is thrown away never comes back, so the move can be found by halving. */
static int
find_slip(const QdLevel *level, const QdAnalysis *analysis, QdLine *line, GCancellable *cancellable)
{
  int length = (int)qd_line_get_length(line);
  int allowed =
      qd_level_get_ranking(level)->spends_moves ? G_MAXINT : (int)analysis->shortest->moves->len;
  int sound = 0, spoilt = allowed < length ? allowed : length;

  if (qd_line_wins(line) && length <= allowed)
    return -1;
  while (spoilt - sound > 1) {
    int middle = (sound + spoilt) / 2;
    g_autoptr(QdState) state = qd_line_state_at(line, middle);
    QdBudget budget = { .nodes = SLIP_NODES, .cancellable = cancellable };
    g_autoptr(QdAnswer) answer = qd_solve(state, &budget, NULL, NULL, NULL);

    if (qd_answer_wins(answer) && (int)answer->moves->len <= allowed - middle)
      sound = middle;
    else if (answer->verdict == QD_VERDICT_UNSOLVABLE || answer->lower_bound > allowed - middle)
      spoilt = middle;
    else
      return -1;
  }
  return sound;
}

static GArray *
measure_heat(const QdLevel *level, GCancellable *cancellable)
{
  const QdDesign *design = level->rules->design;
  g_autofree int *counts = g_new0(int, qd_level_n_cells(level));
  guint64 spent = 0;
  QdBudget budget = { .nodes = GAME_NODES, .cancellable = cancellable, .tally = &spent };
  int n_games = 0;

  while (design->add_leftovers && n_games < HEAT_GAMES && spent < HEAT_NODES &&
         design->add_leftovers(level, n_games, &budget, counts))
    n_games++;
  if (n_games == 0)
    return NULL;

  GArray *heat = g_array_new(FALSE, FALSE, sizeof(float));

  for (int i = 0; i < qd_level_n_cells(level); i++)
    g_array_append_vals(heat, &(float){ (float)counts[i] / (float)n_games }, 1);
  return heat;
}

static void
analyse(const QdLevel *level, GCancellable *cancellable, Findings *findings)
{
  g_autoptr(QdState) start = qd_state_new(level);
  QdAnalysis *analysis = qd_analyse(level, &(QdBudget){ .cancellable = cancellable });

  findings->analysis = analysis;
  findings->heat = measure_heat(level, cancellable);
  if (!qd_answer_wins(analysis->shortest) || analysis->shortest->moves->len == 0)
    return;
  findings->n_needed = qd_claims_count_needed_moves(level, analysis->shortest->moves);
  /* Where chance decides, one game by the method says nothing. */
  if (level->rules->method && (analysis->counted || !qd_odds_suit(level->rules)))
    findings->by_hand = qd_line_new_by_hand(start, cancellable);
  if (findings->by_hand && is_certain(level, analysis))
    findings->slip = find_slip(level, analysis, findings->by_hand, cancellable);
}

static void
step_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Step *step = data;

  if (g_task_return_error_if_cancelled(task))
    return;

  Findings findings = { g_steal_pointer(&step->odds), .slip = -1, .n_needed = G_MAXINT };

  if (findings.odds)
    qd_odds_play(findings.odds, step->level, GAMES_PER_STEP,
                 &(QdBudget){ .cancellable = cancellable });
  else
    analyse(step->level, cancellable, &findings);
  g_task_return_pointer(task, g_memdup2(&findings, sizeof findings), findings_free);
}

static void
step_in_slow_lane(gpointer task, gpointer unused)
{
  step_in_thread(task, NULL, g_task_get_task_data(task), g_task_get_cancellable(task));
  g_object_unref(task);
}

static void take_step(QdStudy *self);

static void
on_stepped(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Findings *found = g_task_propagate_pointer(G_TASK(result), NULL);

  /* If the task was cancelled, the study may be gone. */
  if (!found)
    return;

  g_autoptr(QdStudy) self = g_object_ref(data);
  QdOdds *odds = self->findings.odds;

  g_clear_object(&self->cancellable);
  if (found->odds) {
    g_clear_pointer(&odds, qd_odds_free);
    self->findings.odds = found->odds;
  } else {
    self->findings = *found;
    self->findings.odds = odds;
  }
  if (!qd_study_is_done(self)) {
    take_step(self);
  } else {
    g_queue_push_head(&remembered, g_object_ref(self));
    if (remembered.length > N_REMEMBERED)
      g_object_unref(g_queue_pop_tail(&remembered));
  }
  g_signal_emit(self, changed_signal, 0);
}

/* A rough curve comes first, then the analysis, and then the games that sharpen the curve. */
static void
take_step(QdStudy *self)
{
  const Findings *known = &self->findings;
  Step step = { qd_level_ref(self->level) };

  if (!known->odds && qd_odds_suit(self->level->rules))
    step.odds = qd_odds_new(qd_odds_choose_horizon(self->level));
  else if (known->analysis)
    step.odds = qd_odds_copy(known->odds);
  self->cancellable = g_cancellable_new();

  g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_stepped, self);

  g_task_set_task_data(task, g_memdup2(&step, sizeof step), step_free);
  if (self->urgent)
    g_task_run_in_thread(task, step_in_thread);
  else
    g_thread_pool_push(slow_lane, g_steal_pointer(&task), NULL);
}

static void
on_settled(gpointer data)
{
  QD_STUDY(data)->settle_id = 0;
  take_step(data);
}

static void
stop(QdStudy *self)
{
  g_clear_handle_id(&self->settle_id, g_source_remove);
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
}

QdStudy *
qd_study_get(const QdLevel *level, gboolean urgent)
{
  g_autofree char *key = qd_level_fingerprint(level);
  QdStudy *self = studies ? g_hash_table_lookup(studies, key) : NULL;

  if (self) {
    g_object_ref(self);
  } else {
    self = g_object_new(QD_TYPE_STUDY, NULL);
    self->key = g_steal_pointer(&key);
    self->level = qd_level_ref(level);
    g_hash_table_insert(studies, self->key, self);
    if (!urgent)
      take_step(self);
  }
  if (urgent && !self->urgent && !qd_study_is_done(self)) {
    stop(self);
    self->urgent = TRUE;
    self->settle_id = g_timeout_add_once(SETTLE_MS, on_settled, self);
  }
  return self;
}

gboolean
qd_study_is_done(QdStudy *self)
{
  return self->findings.analysis && (!self->findings.odds || qd_odds_are_full(self->findings.odds));
}

const QdAnalysis *
qd_study_get_analysis(QdStudy *self)
{
  return self->findings.analysis;
}

int
qd_study_get_difficulty(QdStudy *self)
{
  const QdAnalysis *analysis = self->findings.analysis;

  return analysis && self->findings.n_needed < G_MAXINT ? analysis->difficulty : -1;
}

const QdOdds *
qd_study_get_odds(QdStudy *self)
{
  return self->findings.odds;
}

const QdSolutions *
qd_study_get_solutions(QdStudy *self)
{
  const QdAnalysis *analysis = self->findings.analysis;

  return analysis && self->findings.n_needed < G_MAXINT && is_certain(self->level, analysis)
             ? &analysis->solutions
             : NULL;
}

QdLine *
qd_study_get_by_hand(QdStudy *self)
{
  return self->findings.by_hand;
}

int
qd_study_get_slip(QdStudy *self)
{
  return self->findings.slip;
}

const GArray *
qd_study_get_heat(QdStudy *self)
{
  return self->findings.heat;
}

QdWinRate
qd_study_get_win_rate(QdStudy *self)
{
  if (self->findings.odds)
    return qd_odds_get_rate(self->findings.odds, self->level->move_limit);
  return self->findings.analysis ? self->findings.analysis->win_rate : qd_win_rate_of(0, 0);
}

int
qd_study_shorten(QdStudy *self, int n_moves)
{
  return MIN(n_moves, self->findings.n_needed);
}

static void
qd_study_finalize(GObject *object)
{
  QdStudy *self = QD_STUDY(object);

  stop(self);
  g_hash_table_remove(studies, self->key);
  findings_clear(&self->findings);
  qd_level_unref(self->level);
  g_free(self->key);
  G_OBJECT_CLASS(qd_study_parent_class)->finalize(object);
}

static void
qd_study_class_init(QdStudyClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = qd_study_finalize;
  changed_signal = g_signal_new("changed", QD_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  studies = g_hash_table_new(g_str_hash, g_str_equal);
  slow_lane = g_thread_pool_new(step_in_slow_lane, NULL, 1, FALSE, NULL);
}

static void
qd_study_init(QdStudy *self)
{
  self->findings = (Findings){ .slip = -1, .n_needed = G_MAXINT };
}
