#include "model/solver/solver-job.h"
#include "play-support.h"

static QdRules endless_rules;
static int n_searching;

/* Offers a poor line, and then works until it is told to stop. */
static void
search_for_ever(const QdState *state, QdSearch *search)
{
  g_autoptr(GArray) line = test_moves(state->level->rules, "3 2 3");

  g_atomic_int_inc(&n_searching);
  qd_search_offer(search, (const QdMove *)line->data, line->len);
  while (qd_search_spend(search, 1))
    g_usleep(1000);
  qd_search_raise_bound(search, 1);
  g_atomic_int_add(&n_searching, -1);
  g_main_context_wakeup(NULL);
}

static QdState *
state_new(gboolean endless)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 2 3");

  if (endless)
    level->rules = &endless_rules;
  return qd_state_new(level);
}

static void
wait_for_searches_to_end(void)
{
  while (g_atomic_int_get(&n_searching) > 0)
    g_main_context_iteration(NULL, TRUE);
  while (g_main_context_iteration(NULL, FALSE))
    continue;
}

static void
check_thread(GThread *main_thread)
{
  g_assert_true(g_thread_self() == main_thread);
}

static void
test_solves(void)
{
  g_autoptr(QdState) state = state_new(FALSE);
  QdSolverJob *job = qd_solver_job_new();
  int n_improved = 0, n_finished = 0;

  g_signal_connect_swapped(job, "improved", G_CALLBACK(check_thread), g_thread_self());
  count_signal(job, "improved", &n_improved);
  count_signal(job, "finished", &n_finished);
  qd_solver_job_start(job, state, &(QdBudget){ 0 }, NULL);
  g_assert_true(qd_solver_job_get_running(job));
  g_assert_null(qd_solver_job_get_answer(job));
  wait_for_count(&n_finished, 1);
  g_assert_cmpint(n_improved, >, 0);
  g_assert_cmpint(qd_solver_job_get_answer(job)->verdict, ==, QD_VERDICT_OPTIMAL);
  g_assert_cmpuint(qd_solver_job_get_answer(job)->moves->len, ==, 2);
  g_assert_finalize_object(job);
}

static void
test_ends_early(gconstpointer by_budget)
{
  g_autoptr(QdState) state = state_new(TRUE);
  g_autoptr(QdSolverJob) job = qd_solver_job_new();
  int n_improved = 0, n_finished = 0;

  count_signal(job, "improved", &n_improved);
  count_signal(job, "finished", &n_finished);
  qd_solver_job_start(job, state, &(QdBudget){ .seconds = by_budget ? 0.01 : 0 }, NULL);
  if (!by_budget) {
    wait_for_count(&n_improved, 1);
    g_assert_true(qd_solver_job_get_running(job));
    qd_solver_job_stop(job);
  }
  wait_for_count(&n_finished, 1);
  g_assert_cmpint(qd_solver_job_get_answer(job)->verdict, ==, QD_VERDICT_SOLVED);
  g_assert_cmpuint(qd_solver_job_get_answer(job)->moves->len, ==, 3);
}

static QdSolverJob *
start_endless_job(int *n_signals)
{
  g_autoptr(QdState) state = state_new(TRUE);
  QdSolverJob *job = qd_solver_job_new();

  count_signal(job, "improved", n_signals);
  count_signal(job, "finished", n_signals);
  qd_solver_job_start(job, state, &(QdBudget){ 0 }, NULL);
  wait_for_count(n_signals, 1);
  return job;
}

static void
test_stale_answers_are_dropped(void)
{
  g_autoptr(QdState) state = state_new(FALSE);
  int n_signals = 0, n_finished = 0;
  g_autoptr(QdSolverJob) job = start_endless_job(&n_signals);

  count_signal(job, "finished", &n_finished);
  qd_solver_job_start(job, state, &(QdBudget){ 0 }, NULL);
  wait_for_count(&n_finished, 1);
  wait_for_searches_to_end();
  g_assert_cmpint(n_finished, ==, 1);
  g_assert_cmpuint(qd_solver_job_get_answer(job)->moves->len, ==, 2);
}

static void
test_cancel(void)
{
  int n_signals = 0;
  g_autoptr(QdSolverJob) job = start_endless_job(&n_signals);

  qd_solver_job_cancel(job);
  wait_for_searches_to_end();
  g_assert_cmpint(n_signals, ==, 1);
  g_assert_null(qd_solver_job_get_answer(job));
}

static void
test_unref_cancels(void)
{
  int n_signals = 0;

  g_assert_finalize_object(start_endless_job(&n_signals));
  wait_for_searches_to_end();
  g_assert_cmpint(n_signals, ==, 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  endless_rules = *qd_games_find("flood");
  endless_rules.solve = search_for_ever;
  g_test_add_func("/solver-job/unref-cancels", test_unref_cancels);
  g_test_add_func("/solver-job/cancel", test_cancel);
  g_test_add_func("/solver-job/stale-answers-are-dropped", test_stale_answers_are_dropped);
  g_test_add_data_func("/solver-job/stop", NULL, test_ends_early);
  g_test_add_data_func("/solver-job/time-limit", "by budget", test_ends_early);
  g_test_add_func("/solver-job/solves", test_solves);
  return g_test_run();
}
