#include <sys/resource.h>

#include "games/flood/solver/layer.h"
#include "reference.h"
#include "shared.h"

#define MEMORY_CAP (40 << 20)

static const QdFloodKernel *chosen_kernel;

static void
solve_with_chosen_kernel(const QdState *state, QdSearch *search)
{
  qd_flood_solve_with(chosen_kernel, state, search);
}

static QdAnswer *
solve_with(const QdFloodKernel *kernel, const QdLevel *level, QdBudget budget)
{
  QdRules rules = qd_flood_rules;
  g_autoptr(QdLevel) copy = qd_level_copy(level);

  rules.solve = solve_with_chosen_kernel;
  copy->rules = &rules;
  chosen_kernel = kernel;

  g_autoptr(QdState) start = qd_state_new(copy);

  return qd_solve(start, &budget, NULL, NULL, NULL);
}

static void
assert_same_answer(const QdAnswer *a, const QdAnswer *b)
{
  g_assert_cmpint(a->verdict, ==, b->verdict);
  g_assert_cmpint(a->lower_bound, ==, b->lower_bound);
  g_assert_cmpmem(a->moves->data, a->moves->len * sizeof(QdMove), b->moves->data,
                  b->moves->len * sizeof(QdMove));
}

static void
test_against_brute_force(void)
{
  QdRng rng = qd_rng_seeded(3);
  int n_unsolvable = 0;

  for (int round = 0; round < 400; round++) {
    int n_colours = 2 + round % 9;
    int side = n_colours <= 4 ? 8 : n_colours <= 6 ? 5 : 4;
    g_autoptr(QdLevel) level =
        random_level(&rng, 1 + (int)qd_rng_below(&rng, side), side, n_colours, round % 2 * 15);
    int optimum = reference_optimum(level, reference_start(level));

    n_unsolvable += optimum < 0;
    for (const QdFloodKernel *const *kernel = qd_flood_list_kernels(); *kernel; kernel++) {
      g_autoptr(QdAnswer) answer = solve_with(*kernel, level, (QdBudget){ 0 });

      g_assert_cmpint(answer->verdict, ==,
                      optimum < 0 ? QD_VERDICT_UNSOLVABLE : QD_VERDICT_OPTIMAL);
      g_assert_cmpint(answer->moves->len, ==, MAX(optimum, 0));
    }
  }
  g_assert_cmpint(n_unsolvable, >, 10);
}

/* Boards this large reach the beams, the exact ending and several tiles, but are past brute force.
 * An optimum is one more than the best of the optima after each move. */
static void
test_optima_are_consistent(void)
{
  QdRng rng = qd_rng_seeded(4);

  for (int round = 0; round < 12; round++) {
    int n_colours = 5 + round % 4;
    g_autoptr(QdLevel) level = random_level(&rng, 22 - n_colours, 22 - n_colours, n_colours, 0);
    g_autoptr(QdState) start = qd_state_new(level);
    g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ 0 });
    guint least = G_MAXUINT;

    for (QdMove move = 1; move <= (QdMove)n_colours; move++) {
      g_autoptr(QdState) next = qd_state_apply(start, move, NULL);
      g_autoptr(QdAnswer) rest = next ? qd_solve(next, &(QdBudget){ 0 }, NULL, NULL, NULL) : NULL;

      least = rest ? MIN(least, rest->moves->len) : least;
    }
    g_assert_cmpint(answer->verdict, ==, QD_VERDICT_OPTIMAL);
    g_assert_cmpuint(answer->moves->len, ==, least + 1);
  }
}

/* Neither form of the bound may refuse a board its optimal number of moves. */
static void
test_bound_keeps_winning_lines(void)
{
  QdRng rng = qd_rng_seeded(5);
  int n_tighter = 0;

  for (int round = 0; round < 150; round++) {
    g_autoptr(QdLevel) level = random_level(&rng, 6, 5, 4 + round % 2, 0);
    g_autoptr(QdState) start = qd_state_new(level);
    g_autoptr(QdFloodRegions) regions = qd_flood_regions_new(start);
    g_autoptr(QdFloodGraph) graph = qd_flood_graph_new(regions);
    int free_moves = reference_optimum(level, reference_start(level)) - graph->n_colours;
    QdFloodLayer root = { 1, 1, &(guint64){ ((guint64)1 << graph->n_touching) - 1 } };
    QdFloodScratch scratch = { 0 };
    int n_kept[2][2];

    for (int i = 0; i < 4; i++) {
      QdFloodLayer out = { 0, 1, &(guint64){ 0 }, &(QdFloodLink){ 0 }, &(guint32){ 0 } };
      QdFloodStep step = { graph, &root, MAX(free_moves - i / 2, 0), .exact_ending = i % 2 };

      qd_flood_list_kernels()[0]->expand(&step, &(QdFloodLink){ 0, QD_FLOOD_NO_COLOUR }, 1, &out,
                                         &scratch);
      n_kept[i / 2][i % 2] = out.length;
    }
    g_aligned_free(scratch.memory);
    g_assert_true(n_kept[0][0] && n_kept[0][1]);
    n_tighter += n_kept[1][1] < n_kept[1][0];
  }
  g_assert_cmpint(n_tighter, >, 0);
}

static void
test_sift(void)
{
  enum {
    LENGTH = 1300,
    N_WORDS = 3
  };
  QdRng rng = qd_rng_seeded(6);
  g_autofree guint64 *rows = g_new(guint64, LENGTH * N_WORDS);
  guint8 expected[LENGTH];
  guint8 keep[LENGTH];

  /* A few bits vary, so that many rows contain or equal others. */
  for (int i = 0; i < LENGTH * N_WORDS; i++)
    rows[i] = qd_rng_next(&rng) & G_GUINT64_CONSTANT(0x8001004000100201);
  for (int i = 0; i < LENGTH; i++) {
    expected[i] = TRUE;
    for (int other = 0; other < LENGTH && expected[i]; other++) {
      guint64 lacking = 0;
      guint64 extra = 0;

      for (int word = 0; word < N_WORDS; word++) {
        lacking |= rows[i * N_WORDS + word] & ~rows[other * N_WORDS + word];
        extra |= ~rows[i * N_WORDS + word] & rows[other * N_WORDS + word];
      }
      expected[i] = lacking || (!extra && other <= i);
    }
  }
  for (const QdFloodKernel *const *kernel = qd_flood_list_kernels(); *kernel; kernel++) {
    QdFloodScratch scratch = { 0 };

    (*kernel)->sift(&(QdFloodGraph){ .n_words = N_WORDS }, &(QdFloodLayer){ LENGTH, LENGTH, rows },
                    keep, &scratch);
    g_aligned_free(scratch.memory);
    g_assert_cmpmem(keep, LENGTH, expected, LENGTH);
  }
}

static void
test_select(void)
{
  QdRng rng = qd_rng_seeded(11);
  const QdFloodGraph graph = { .n_words = 1 };

  for (int round = 0; round < 100; round++) {
    enum {
      LENGTH = 50
    };
    guint64 rows[LENGTH];
    guint32 scores[LENGTH];
    QdFloodLink links[LENGTH] = { 0 };
    g_auto(QdFloodLayer) best = { 0 };
    int width = 1 + (int)qd_rng_below(&rng, LENGTH + 10);
    int n_expected = 0;

    for (int i = 0; i < LENGTH; i++) {
      rows[i] = i;
      scores[i] = 1000 + qd_rng_below(&rng, 1U << round % 25);
    }
    qd_flood_layer_select(&(QdFloodLayer){ LENGTH, LENGTH, rows, links, scores }, &graph, width,
                          &best);
    g_assert_cmpint(best.length, ==, MIN(width, LENGTH));
    for (int i = 0; i < LENGTH; i++) {
      int rank = 0;

      for (int other = 0; other < LENGTH; other++)
        rank += scores[other] < scores[i] || (scores[other] == scores[i] && other < i);
      if (rank < width)
        g_assert_cmpuint(best.rows[n_expected++], ==, i);
    }
  }
}

static void
test_kernels_agree(void)
{
  QdRng rng = qd_rng_seeded(7);

  for (int round = 0; round < 8; round++) {
    g_autoptr(QdLevel) level = random_level(&rng, 12 + 3 * round, 20, 10 - round, 0);
    QdBudget budget = { .nodes = 15000 };
    g_autoptr(QdAnswer) portable = solve_with(&qd_flood_kernel_portable, level, budget);

    for (const QdFloodKernel *const *kernel = qd_flood_list_kernels(); kernel[1]; kernel++) {
      g_autoptr(QdAnswer) answer = solve_with(*kernel, level, budget);

      assert_same_answer(answer, portable);
    }
  }
}

static QdLevel *
hard_level(void)
{
  QdRng rng = qd_rng_seeded(8);
  QdLevel *level = random_level(&rng, 16, 16, 9, 0);

  level->options[QD_FLOOD_OPTION_START] = 0;
  return level;
}

static void
test_threads_agree(void)
{
  g_autoptr(QdLevel) level = hard_level();
  g_autoptr(QdAnswer) alone = test_solve(level, (QdBudget){ 0 });
  g_autoptr(QdAnswer) together = test_solve(level, (QdBudget){ .threads = 4 });

  g_assert_cmpint(alone->verdict, ==, QD_VERDICT_OPTIMAL);
  assert_same_answer(alone, together);
}

static void
test_small_budgets_are_honest(void)
{
  const QdBudget budgets[] = {
    { .nodes = 1 }, { .nodes = 2000 }, { .memory = 1 }, { .memory = 100000 }, { .fast = TRUE },
  };
  g_autoptr(QdLevel) level = hard_level();
  g_autoptr(QdAnswer) best = test_solve(level, (QdBudget){ 0 });

  for (guint i = 0; i < G_N_ELEMENTS(budgets); i++) {
    g_autoptr(QdAnswer) answer = test_solve(level, budgets[i]);

    g_assert_cmpint(answer->verdict, ==, QD_VERDICT_SOLVED);
    g_assert_cmpuint(answer->moves->len, >=, best->moves->len);
    g_assert_cmpint(answer->lower_bound, <=, best->moves->len);
    g_assert_cmpint(answer->lower_bound, >=, 9);
  }
}

static void
cancel_at_first_win(const QdAnswer *answer, gpointer cancellable)
{
  if (qd_answer_wins(answer))
    g_cancellable_cancel(cancellable);
}

static void
test_largest_board(void)
{
  QdRng rng = qd_rng_seeded(9);
  g_autoptr(QdLevel) level = random_level(&rng, 64, 64, 10, 0);
  g_autoptr(QdState) start = qd_state_new(level);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(QdAnswer) fast = test_solve(level, (QdBudget){ .fast = TRUE, .threads = 2 });
  g_autoptr(QdAnswer) cancelled = qd_solve(start, &(QdBudget){ .cancellable = cancellable }, NULL,
                                           cancel_at_first_win, cancellable);

  g_assert_cmpint(fast->verdict, ==, QD_VERDICT_SOLVED);
  g_assert_cmpint(cancelled->verdict, ==, QD_VERDICT_SOLVED);
  g_assert_cmpuint(fast->moves->len, <, cancelled->moves->len);
}

/* One corridor winds through the whole board, and each of its cells costs a move. */
static void
test_longest_line(void)
{
  g_autoptr(QdLevel) level = qd_level_new(&qd_flood_rules, 64, 64);
  guint n_cells = 0;

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    QdPoint at = qd_level_point(level, i);
    gboolean open = at.y % 2 == 0 || at.x == (at.y % 4 == 1 ? 63 : 0);

    level->cells[i] = open ? (QdCell)(1 + (at.x + at.y) % 10) : QD_CELL_HOLE;
    n_cells += open;
  }

  g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ 0 });

  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_OPTIMAL);
  g_assert_cmpuint(answer->moves->len, ==, n_cells - 1);
}

static void
test_cut_board(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 . 2 / 2 . 1");
  g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ 0 });
  const QdPoint cut_off[] = { { 2, 0 }, { 2, 1 } };

  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_UNSOLVABLE);
  g_assert_cmpstr(answer->reason, ==, "Holes cut 2 cells off from the start");
  g_assert_cmpmem(answer->witness->data, answer->witness->len * sizeof(QdPoint), cut_off,
                  sizeof cut_off);
}

/* The process may have less than the budget says. */
static void
test_memory_cap(void)
{
#ifdef __SANITIZE_ADDRESS__
  g_test_skip("The sanitizer needs more address space");
#else
  if (!g_test_subprocess()) {
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
    g_test_trap_assert_passed();
    return;
  }

  QdRng rng = qd_rng_seeded(1);
  g_autoptr(QdLevel) level = random_level(&rng, 26, 26, 10, 0);

  g_assert_no_errno(setrlimit(RLIMIT_AS, &(struct rlimit){ MEMORY_CAP, MEMORY_CAP }));

  g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ .threads = 8 });

  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_SOLVED);
#endif
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/flood/solver/against-brute-force", test_against_brute_force);
  g_test_add_func("/flood/solver/optima-are-consistent", test_optima_are_consistent);
  g_test_add_func("/flood/solver/bound-keeps-winning-lines", test_bound_keeps_winning_lines);
  g_test_add_func("/flood/solver/sift", test_sift);
  g_test_add_func("/flood/solver/select", test_select);
  g_test_add_func("/flood/solver/kernels-agree", test_kernels_agree);
  g_test_add_func("/flood/solver/threads-agree", test_threads_agree);
  g_test_add_func("/flood/solver/small-budgets-are-honest", test_small_budgets_are_honest);
  g_test_add_func("/flood/solver/largest-board", test_largest_board);
  g_test_add_func("/flood/solver/longest-line", test_longest_line);
  g_test_add_func("/flood/solver/cut-board", test_cut_board);
  g_test_add_func("/flood/solver/memory-cap", test_memory_cap);
  return g_test_run();
}
