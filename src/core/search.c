#include "core/search.h"

#include <stdatomic.h>
#include <sys/resource.h>

#include "core/rules.h"

/* Of a limit on the process, one share each is for the search, its threads and all the rest. A
 * thread reserves a stack and a heap of its own. */
#define SHARES_OF_LIMIT 3
#define SPACE_PER_THREAD ((gsize)72 << 20)

struct QdSearch {
  const QdState *state;
  QdBudget budget;
  QdAnswerFunc report;
  gpointer user_data;
  _Atomic gint64 deadline;
  _Atomic guint64 nodes;
  GMutex lock;
  QdAnswer *best;
};

G_DEFINE_BOXED_TYPE(QdAnswer, qd_answer, qd_answer_ref, qd_answer_unref)

static void
clear_answer(gpointer data)
{
  QdAnswer *answer = data;

  g_array_unref(answer->moves);
  g_array_unref(answer->witness);
  g_free(answer->reason);
}

QdAnswer *
qd_answer_ref(const QdAnswer *answer)
{
  return g_atomic_rc_box_acquire((QdAnswer *)answer);
}

void
qd_answer_unref(QdAnswer *answer)
{
  g_atomic_rc_box_release_full(answer, clear_answer);
}

/* Answers that were reported are shared, so each change is made to a fresh copy. */
static QdAnswer *
revise(QdSearch *search)
{
  g_autoptr(QdAnswer) old = search->best;

  search->best = g_atomic_rc_box_dup(sizeof *old, old);
  search->best->moves = g_array_copy(old->moves);
  search->best->witness = g_array_copy(old->witness);
  search->best->reason = g_strdup(old->reason);
  return search->best;
}

static void
publish(QdSearch *search)
{
  QdAnswer *best = search->best;

  if (qd_answer_wins(best) && search->budget.ranking->has_par) {
    if (best->verdict == QD_VERDICT_OPTIMAL || best->lower_bound >= (int)best->moves->len) {
      best->verdict = QD_VERDICT_OPTIMAL;
      best->lower_bound = (int)best->moves->len;
    }
  }
  if (search->report)
    search->report(best, search->user_data);
}

static gboolean
improves(const QdSearch *search, gboolean wins, int score, guint n_moves)
{
  const QdAnswer *best = search->best;

  if (wins != qd_answer_wins(best))
    return wins;

  int order = search->budget.ranking->compare((QdOutcome){ (int)n_moves, score },
                                              (QdOutcome){ (int)best->moves->len, best->score });

  return order != 0 ? order > 0 : wins && n_moves < best->moves->len;
}

/* FALSE if the line is no answer at all. */
static gboolean
consider(QdSearch *search, const QdMove *moves, guint n_moves)
{
  g_autoptr(QdState) end = qd_state_replay(search->state, moves, n_moves);
  gboolean wins = end && end->level->rules->status(end) == QD_STATUS_WON;

  if (!end || !(wins || search->budget.ranking->keeps_score))
    return FALSE;

  g_mutex_lock(&search->lock);
  if (improves(search, wins, end->score, n_moves)) {
    QdAnswer *best = revise(search);

    g_array_append_vals(g_array_set_size(best->moves, 0), moves, n_moves);
    best->score = end->score;
    if (wins)
      best->verdict = QD_VERDICT_SOLVED;
    publish(search);
  }
  g_mutex_unlock(&search->lock);
  return TRUE;
}

/* Under “ulimit -v” or “-d”, GLib would abort long before a larger budget was spent. */
static void
fit_to_process(QdBudget *budget)
{
  struct rlimit space, data;

  if (getrlimit(RLIMIT_AS, &space) != 0 || getrlimit(RLIMIT_DATA, &data) != 0)
    return;

  rlim_t limit = MIN(space.rlim_cur, data.rlim_cur);

  budget->memory = (gsize)MIN(budget->memory, limit / SHARES_OF_LIMIT);
  budget->threads =
      (int)CLAMP(limit / SHARES_OF_LIMIT / SPACE_PER_THREAD, 1, (rlim_t)budget->threads);
}

QdAnswer *
qd_solve(const QdState *state, const QdBudget *budget, const GArray *known, QdAnswerFunc report,
         gpointer user_data)
{
  const QdRules *rules = state->level->rules;
  QdSearch search = { .state = state, .budget = *budget, .report = report, .user_data = user_data };

  search.budget.ranking = budget->ranking ? budget->ranking : qd_level_get_ranking(state->level);
  search.budget.threads = MAX(budget->threads, 1);
  search.budget.memory = budget->memory ? budget->memory : QD_DEFAULT_MEMORY;
  fit_to_process(&search.budget);
  search.best = g_atomic_rc_box_new0(QdAnswer);
  search.best->moves = qd_moves_new();
  search.best->witness = qd_points_new();
  search.best->score = state->score;
  g_mutex_init(&search.lock);
  qd_search_restart_clock(&search);

  if (rules->status(state) == QD_STATUS_WON) {
    search.best->verdict = QD_VERDICT_OPTIMAL;
    publish(&search);
  } else {
    if (known)
      consider(&search, (const QdMove *)known->data, known->len);
    if (rules->solve)
      rules->solve(state, &search);
  }
  g_mutex_clear(&search.lock);
  if (budget->tally)
    *budget->tally += search.nodes;
  return search.best;
}

void
qd_level_take_answer(QdLevel *level, const QdAnswer *answer)
{
  g_return_if_fail(qd_answer_wins(answer));

  g_clear_pointer(&level->proof, g_array_unref);
  level->proof = g_array_copy(answer->moves);
  if (qd_level_get_ranking(level)->has_par) {
    level->par = (int)answer->moves->len;
    level->par_is_optimal = answer->verdict == QD_VERDICT_OPTIMAL;
  }
}

const QdBudget *
qd_search_get_budget(const QdSearch *search)
{
  return &search->budget;
}

gboolean
qd_search_spend(QdSearch *search, guint64 nodes)
{
  guint64 spent = atomic_fetch_add_explicit(&search->nodes, nodes, memory_order_relaxed) + nodes;

  return (search->budget.nodes == 0 || spent <= search->budget.nodes) &&
         !g_cancellable_is_cancelled(search->budget.cancellable) && qd_search_time_left(search) > 0;
}

double
qd_search_time_left(const QdSearch *search)
{
  if (search->budget.seconds <= 0)
    return G_MAXDOUBLE;
  return (double)(search->deadline - g_get_monotonic_time()) / G_USEC_PER_SEC;
}

void
qd_search_restart_clock(QdSearch *search)
{
  search->deadline =
      g_get_monotonic_time() + (gint64)(MIN(search->budget.seconds, 1e9) * G_USEC_PER_SEC);
}

void
qd_search_offer(QdSearch *search, const QdMove *moves, guint n_moves)
{
  if (!consider(search, moves, n_moves))
    g_critical("The %s solver offered a line that does not work", search->state->level->rules->id);
}

int
qd_search_best_length(QdSearch *search)
{
  g_mutex_lock(&search->lock);
  int length = qd_answer_wins(search->best) ? (int)search->best->moves->len : G_MAXINT;
  g_mutex_unlock(&search->lock);
  return length;
}

void
qd_search_raise_bound(QdSearch *search, int bound)
{
  g_mutex_lock(&search->lock);
  if (bound > search->best->lower_bound && search->best->verdict != QD_VERDICT_OPTIMAL) {
    revise(search)->lower_bound = bound;
    publish(search);
  }
  g_mutex_unlock(&search->lock);
}

void
qd_search_prove(QdSearch *search)
{
  g_mutex_lock(&search->lock);
  if (search->best->verdict == QD_VERDICT_SOLVED) {
    revise(search)->verdict = QD_VERDICT_OPTIMAL;
    publish(search);
  }
  g_mutex_unlock(&search->lock);
}

void
qd_search_refute(QdSearch *search, const char *reason, const GArray *witness)
{
  g_mutex_lock(&search->lock);
  QdAnswer *best = revise(search);

  g_warn_if_fail(!qd_answer_wins(best));
  best->verdict = QD_VERDICT_UNSOLVABLE;
  g_free(best->reason);
  best->reason = g_strdup(reason);
  if (witness)
    g_array_append_vals(g_array_set_size(best->witness, 0), witness->data, witness->len);
  publish(search);
  g_mutex_unlock(&search->lock);
}
