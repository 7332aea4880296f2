/* The solver against brute force. */
#include <sys/resource.h>

#include "core/analysis.h"
#include "typed.h"

/* The best of the wins; -1 for both figures if there is none. Tries every swap in both directions.
 */
static void
brute_force(const QdState *state, int *top_score, int *fewest_moves)
{
  if (qd_state_status(state) == QD_STATUS_WON) {
    *top_score = MAX(*top_score, state->score);
    *fewest_moves = *fewest_moves < 0 ? state->n_moves : MIN(*fewest_moves, state->n_moves);
  }
  for (int y = 0; y < 4; y++) {
    for (int i = 0; i < 5 * QD_N_DIRECTIONS; i++) {
      QdPoint from = { i / QD_N_DIRECTIONS, y };
      QdMove move = qd_match_move(from, qd_point_step(from, i % QD_N_DIRECTIONS));
      g_autoptr(QdState) next = qd_state_apply(state, move, NULL);

      if (next)
        brute_force(next, top_score, fewest_moves);
    }
  }
}

static void
test_against_brute_force(void)
{
  int n_wins = 0;
  int n_levels = 120;

  for (int seed = 0; seed < n_levels; seed++) {
    g_autoptr(QdLevel) level =
        typed_puzzle(seed % 7 < 4 ? "? ? ? ? ? / ? ?+ ?- ? ? / ? ? ?~ ? ? / ?~ ? # ? ?"
                                  : "? ? ? ? ? / ? ?+ ?| ? ? / ? @ ?&~ ? ? / ? ? ? % ?");

    level->move_limit = 3;
    test_set_option(level, "seed", seed);
    test_set_option(level, "colors", 4);
    test_set_option(level, "refill", seed % 3 == 0);
    test_set_option(level, "clear_jelly", seed % 2);
    test_set_option(level, "target", seed % 3 == 0 ? 2500 : 600);
    test_set_option(level, "collect_red", seed % 5 == 0 ? 6 : 0);

    g_autoptr(QdState) start = test_play(level, "");
    g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ .ranking = &qd_highest_score });
    g_autoptr(QdAnswer) quickest = test_solve(level, (QdBudget){ .ranking = &qd_quickest_win });
    int best = -1;
    int fewest = -1;

    brute_force(start, &best, &fewest);
    g_assert_cmpint(quickest->verdict, ==, answer->verdict);
    g_assert_cmpint(best < 0 ? -1 : (int)quickest->moves->len, ==, fewest);
    g_assert_cmpint(best < 0 ? -1 : quickest->lower_bound, <=, fewest);
    g_assert_cmpint(answer->verdict, ==, best < 0 ? QD_VERDICT_UNSOLVABLE : QD_VERDICT_OPTIMAL);
    g_assert_cmpint(best < 0 ? -1 : answer->score, ==, best);
    n_wins += best >= 0;
  }
  g_assert_cmpint(n_wins, >, n_levels / 5);
  g_assert_cmpint(n_wins, <, n_levels - n_levels / 5);
}

static QdAnswer *
assert_refuted(const QdLevel *level, const char *reason)
{
  QdAnswer *answer = test_solve(level, (QdBudget){ .nodes = 1000 });

  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_UNSOLVABLE);
  g_assert_nonnull(strstr(answer->reason, reason));
  return answer;
}

static void
test_reasons(void)
{
  g_autoptr(QdLevel) stuck = typed_puzzle("r y g b");
  g_autoptr(QdLevel) dry = typed_puzzle(". _~ / r r y r");
  g_autoptr(QdLevel) level = typed_puzzle("r r y r");
  g_autoptr(QdAnswer) answer = assert_refuted(dry, "jelly");

  g_assert_cmpuint(answer->witness->len, ==, 1);
  g_assert_true(qd_point_equal(g_array_index(answer->witness, QdPoint, 0), (QdPoint){ 1, 0 }));
  qd_answer_unref(assert_refuted(stuck, "No swap"));
  qd_answer_unref(assert_refuted(level, "Every line"));
  test_set_option(level, "collect_red", 5);
  qd_answer_unref(assert_refuted(level, "Too few"));
  test_set_option(level, "refill", TRUE);
  test_set_option(level, "clear_board", TRUE);
  qd_answer_unref(assert_refuted(level, "new pieces"));
}

static void
test_claims_only_what_it_proves(void)
{
  g_autoptr(QdLevel) level = typed_classic(1);
  g_autoptr(QdAnswer) quick = test_solve(level, (QdBudget){ .nodes = 2000 });
  g_autoptr(QdAnswer) slow = test_solve(level, (QdBudget){ .nodes = 100000 });

  g_assert_cmpint(quick->verdict, ==, QD_VERDICT_SOLVED);
  g_assert_cmpint(slow->verdict, ==, QD_VERDICT_SOLVED);
  g_assert_cmpuint(slow->moves->len, ==, 20);
  g_assert_cmpint(slow->score, >, quick->score);

  test_set_option(level, "target", 1000000);

  g_autoptr(QdAnswer) hopeless = test_solve(level, (QdBudget){ .memory = 40000 });

  g_assert_cmpint(hopeless->verdict, ==, QD_VERDICT_UNKNOWN);
  g_assert_cmpint(hopeless->score, >, 5000);

  level->move_limit = 0;

  g_autoptr(QdAnswer) endless = test_solve(level, (QdBudget){ .nodes = 20000 });

  g_assert_cmpint(endless->verdict, ==, QD_VERDICT_UNKNOWN);
}

static void
test_threads_agree(void)
{
  g_autoptr(QdLevel) level = typed_classic(2);

  level->move_limit = 5;

  g_autoptr(QdAnswer) one = test_solve(level, (QdBudget){ .memory = 1 << 20 });
  g_autoptr(QdAnswer) three = test_solve(level, (QdBudget){ .memory = 1 << 20, .threads = 3 });

  g_assert_cmpuint(one->moves->len, ==, 5);
  g_assert_cmpmem(one->moves->data, 5 * sizeof(QdMove), three->moves->data,
                  three->moves->len * sizeof(QdMove));
}

/* The widest beam needs more than all the memory that there is. */
static void
test_short_of_memory(void)
{
#ifdef __SANITIZE_ADDRESS__
  g_test_skip("The sanitizer needs a vast address space");
#else
  if (!g_test_subprocess()) {
    g_test_trap_subprocess(NULL, 0, 0);
    g_test_trap_assert_passed();
    return;
  }

  g_autoptr(QdLevel) level = typed_classic(1);
  const struct rlimit limit = { 48 << 20, 48 << 20 };

  level->move_limit = 5;
  g_assert_cmpint(setrlimit(RLIMIT_AS, &limit), ==, 0);

  g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ 0 });

  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_SOLVED);
#endif
}

static void
test_cancel(void)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(QdLevel) level = typed_classic(3);
  g_autoptr(GError) error = NULL;
  QdBudget budget = { .cancellable = cancellable };
  QdRecipe recipe = qd_recipe_default(&qd_match_rules, 1);

  g_cancellable_cancel(cancellable);

  g_autoptr(QdAnswer) answer = test_solve(level, budget);

  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_UNKNOWN);
  g_assert_cmpint(qd_estimate_win_rate(level, QD_SKILL_ORDINARY, 1000000, &budget).n_games, ==, 0);
  g_assert_null(qd_generate(&recipe, &budget, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/match/solver/against-brute-force", test_against_brute_force);
  g_test_add_func("/match/solver/reasons", test_reasons);
  g_test_add_func("/match/solver/claims-only-what-it-proves", test_claims_only_what_it_proves);
  g_test_add_func("/match/solver/threads-agree", test_threads_agree);
  g_test_add_func("/match/solver/short-of-memory", test_short_of_memory);
  g_test_add_func("/match/cancel", test_cancel);
  return g_test_run();
}
