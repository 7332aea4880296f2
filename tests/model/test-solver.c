/* The solver panel's model, and its playback. */
#include "model/solver/solver.h"
#include "play-support.h"

static QdSolver *
solve(const QdState *state)
{
  QdSolver *solver = qd_solver_new();
  int n_finished = 0;

  count_signal(solver, "finished", &n_finished);
  qd_solver_set_state(solver, state);
  qd_solver_set_active(solver, TRUE);
  wait_for_count(&n_finished, 1);
  g_signal_handlers_disconnect_by_data(solver, &n_finished);
  return solver;
}

static void
assert_text(gpointer object, const char *property, const char *wanted)
{
  g_autofree char *text = NULL;

  g_object_get(object, property, &text, NULL);
  g_assert_cmpstr(text, ==, wanted);
}

static void
test_preview(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 2 3 / 2 2 3 / 3 3 4");
  g_autoptr(QdState) state = qd_state_new(level);
  QdSolver *solver = solve(state);
  QdPlayback *playback = qd_solver_get_playback(solver);
  int n_steps = 0, n_previewing = 0, n_titles = 0;

  assert_text(solver, "title", "3 moves");
  assert_text(solver, "detail", "Proved optimal");
  count_signal(playback, "stepped", &n_steps);
  count_signal(solver, "notify::previewing", &n_previewing);
  count_signal(solver, "notify::title", &n_titles);

  qd_playback_set_playing(playback, TRUE);
  while (qd_playback_get_playing(playback))
    qd_playback_advance(playback);
  g_assert_cmpint(n_steps, ==, 3);
  g_assert_cmpint(n_previewing, ==, 1);
  g_assert_cmpint(n_titles, ==, 0);

  qd_solver_set_active(solver, FALSE);
  g_assert_cmpint(n_steps, ==, 4);
  g_assert_cmpint(n_previewing, ==, 2);
  g_assert_null(qd_playback_get_line(playback));
  g_assert_finalize_object(solver);
}

static void
test_baseline(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 2 3");
  g_autoptr(QdState) state = qd_state_new(level);
  g_autoptr(QdSolver) solver = solve(state);
  gboolean found = FALSE, shown = FALSE;

  while (g_object_get(solver, "has-baseline", &found, NULL), !found)
    g_main_context_iteration(NULL, TRUE);
  qd_playback_seek(qd_solver_get_playback(solver), 1);
  qd_solver_show_baseline(solver);
  g_object_get(solver, "shows-baseline", &shown, NULL);
  g_assert_true(shown);
  g_assert_false(qd_solver_get_previewing(solver));
}

static void
test_apply_heeds_the_limit(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 2 3");
  int n_applied = 0;

  level->move_limit = 1;

  g_autoptr(QdState) state = qd_state_new(level);
  g_autoptr(QdSolver) solver = solve(state);

  assert_text(solver, "tone", "warning");
  count_signal(solver, "apply", &n_applied);
  qd_solver_apply_all(solver);
  g_assert_cmpint(n_applied, ==, 0);
  qd_solver_apply_one(solver);
  g_assert_cmpint(n_applied, ==, 1);
}

static void
test_unsolvable(void)
{
  g_autoptr(QdLevel) level = test_level("lights", "1 0");
  g_autoptr(QdState) state = qd_state_new(level);
  g_autoptr(QdSolver) solver = solve(state);

  assert_text(solver, "title", "Unsolvable");
  g_assert_nonnull(qd_solver_get_witness(solver));
  qd_solver_set_state(solver, NULL);
  assert_text(solver, "title", "Nothing to Solve");
  g_assert_null(qd_solver_get_witness(solver));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/solver/preview", test_preview);
  g_test_add_func("/solver/baseline", test_baseline);
  g_test_add_func("/solver/apply-heeds-the-limit", test_apply_heeds_the_limit);
  g_test_add_func("/solver/unsolvable", test_unsolvable);
  return g_test_run();
}
