#include <sys/resource.h>

#include "brute.h"
#include "games/lights/solver/lightest.h"
#include "games/lights/solver/system.h"
#include "shared.h"

#define MEMORY_CAP (120 << 20)

static int
weigh_by(const QdVector *weights, const QdLevel *level, const QdCell *cells)
{
  int sum = 0;

  for (int i = 0; i < qd_level_n_cells(level); i++)
    sum += cells[i] == QD_CELL_HOLE ? 0 : qd_vector_get(weights, i) * (int)cells[i];
  return sum % qd_lights_get_states(level);
}

/* The marked cells have a weighted sum that is not 0, and that no press changes. */
static void
check_witness(const QdLevel *level, const GArray *marked)
{
  g_autoptr(QdLightsSystem) system = qd_lights_system_new(level);
  QdVector need = qd_lights_read_board(level, level->cells);
  QdVector presses;
  QdVector rest = qd_lights_system_reduce(system, &need, &presses);
  QdVector weights = qd_lights_system_witness(system, &rest);
  int sum = weigh_by(&weights, level, level->cells);

  g_assert_cmpint(sum, !=, 0);
  g_assert_cmpint(marked->len, ==, qd_vector_count(&weights));
  for (guint i = 0; i < marked->len; i++)
    g_assert_true(
        qd_vector_get(&weights, qd_level_index(level, g_array_index(marked, QdPoint, i))));
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    g_autoptr(QdLevel) pressed = qd_level_copy(level);

    qd_lights_press(level, pressed->cells, qd_level_point(level, i));
    g_assert_cmpint(weigh_by(&weights, level, pressed->cells), ==, sum);
  }
}

static void
check_random_board(QdLevel *level, const guint8 *depths, QdRng *rng)
{
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    if (level->cells[i] != QD_CELL_HOLE)
      level->cells[i] = qd_rng_below(rng, qd_lights_get_states(level));
  }

  g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ 0 });
  guint8 depth = depths[brute_encode(level, level->cells)];

  if (depth != BRUTE_UNREACHED) {
    g_assert_cmpint(answer->verdict, ==, QD_VERDICT_OPTIMAL);
    g_assert_cmpuint(answer->moves->len, ==, depth);
    return;
  }
  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_UNSOLVABLE);
  g_assert_nonnull(answer->reason);
  check_witness(level, answer->witness);
}

static void
test_against_brute_force(gconstpointer data)
{
  int states = GPOINTER_TO_INT(data);
  QdRng rng = qd_rng_seeded(1);

  for (int round = 0; round < 200; round++) {
    g_autoptr(QdLevel) level = brute_random_variant(&rng, states, states == 2 ? 16 : 9);
    g_autofree guint8 *depths = brute_find_depths(level);

    for (int board = 0; board < 20; board++)
      check_random_board(level, depths, &rng);
  }
}

#define MAX_BASIS 17
#define N_CELLS 40

static int
weigh_every_sum(const QdVector *basis, int n_basis, const guint8 *numbers, int states)
{
  guint8 sum[N_CELLS];
  int least = G_MAXINT;

  if (n_basis == 0) {
    least = 0;
    for (int cell = 0; cell < N_CELLS; cell++)
      least += numbers[cell];
    return least;
  }
  for (int times = 0; times < states; times++) {
    for (int cell = 0; cell < N_CELLS; cell++)
      sum[cell] = (numbers[cell] + times * qd_vector_get(basis, cell)) % states;

    int weight = weigh_every_sum(basis + 1, n_basis - 1, sum, states);

    least = MIN(least, weight);
  }
  return least;
}

/* Every size of the transform, and the walk between its blocks, against plain enumeration. */
static void
test_lightest(gconstpointer data)
{
  int states = GPOINTER_TO_INT(data);
  QdRng rng = qd_rng_seeded(2);

  for (int n_basis = 1; n_basis <= (states == 2 ? MAX_BASIS : 11); n_basis++) {
    QdVector basis[MAX_BASIS] = { 0 };
    QdVector vector = { 0 };
    QdLightest task = { .states = states, .basis = basis, .n_basis = n_basis };
    guint8 numbers[N_CELLS];

    for (int cell = 0; cell < N_CELLS; cell++) {
      numbers[cell] = qd_rng_below(&rng, states);
      qd_vector_set(&vector, cell, numbers[cell]);
      for (int i = 0; i < n_basis; i++)
        qd_vector_set(&basis[i], cell,
                      cell < n_basis ? cell == i : (int)qd_rng_below(&rng, states));
    }
    g_assert_true(qd_lightest_find(&task, &vector));
    g_assert_cmpint(qd_vector_weigh(&vector), ==, weigh_every_sum(basis, n_basis, numbers, states));
  }
}

static QdLevel *
pressed_board(int side, gboolean wrap, int n_presses)
{
  QdLevel *level = qd_level_new(&qd_lights_rules, side, side);
  QdRng rng = qd_rng_seeded(3);

  test_set_option(level, "wrap", wrap);
  for (int i = 0; i < n_presses; i++)
    qd_lights_press(level, level->cells,
                    qd_level_point(level, (int)qd_rng_below(&rng, side * side)));
  return level;
}

static void
test_largest_plain_board(void)
{
  g_autoptr(QdLevel) level = pressed_board(32, FALSE, 100);
  g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ 0 });

  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_OPTIMAL);
  g_assert_cmpuint(answer->moves->len, <=, 100);
}

/* The 31×31 torus has 2^40 solutions to each board. */
static void
test_honest_without_proof(void)
{
  g_autoptr(QdLevel) level = pressed_board(31, TRUE, 60);
  g_autoptr(QdLevel) easy = pressed_board(31, TRUE, 2);
  g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ .fast = TRUE });
  g_autoptr(QdAnswer) proved = test_solve(easy, (QdBudget){ 0 });

  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_SOLVED);
  g_assert_cmpuint(answer->moves->len, <=, 60);
  g_assert_cmpint(answer->lower_bound, ==, (qd_lights_count_lit(level, level->cells) + 4) / 5);
  g_assert_cmpint(proved->verdict, ==, QD_VERDICT_OPTIMAL);
  g_assert_cmpuint(proved->moves->len, ==, 2);
}

/* The 24×24 torus has 2^32, which a small budget cannot go through. */
static void
test_budget(void)
{
  g_autoptr(QdLevel) level = pressed_board(24, TRUE, 500);
  g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ .nodes = 1000 });

  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_SOLVED);
}

/* With 64 presses wired to only 24 lights, there are 3^40 solutions. */
static void
test_three_states_without_proof(void)
{
  g_autoptr(QdLevel) level = qd_level_new(&qd_lights_rules, 8, 8);
  QdRng rng = qd_rng_seeded(4);

  test_set_option(level, "states", 3);
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    g_autoptr(GArray) points = qd_points_new();

    for (int n = 0; n < 12; n++) {
      QdPoint to = qd_level_point(level, (int)qd_rng_below(&rng, 24));

      g_array_append_val(points, to);
    }
    qd_level_set_links(level, qd_level_point(level, i), points);
  }
  brute_press_at_random(level, &rng);

  g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ .fast = TRUE });

  /* Elimination alone would take about one press for each of the 24 lights. */
  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_SOLVED);
  g_assert_cmpuint(answer->moves->len, <=, 16);
}

static void
test_memory_cap(void)
{
#ifdef __SANITIZE_ADDRESS__
  g_test_skip("The sanitizer needs far more address space");
#else
  if (!g_test_subprocess()) {
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
    return;
  }
  g_assert_no_errno(setrlimit(RLIMIT_AS, &(struct rlimit){ MEMORY_CAP, MEMORY_CAP }));

  g_autoptr(QdLevel) level = pressed_board(31, TRUE, 500);
  g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ .nodes = 100000 });

  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_SOLVED);
#endif
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/lights/solver/brute-force/two", GINT_TO_POINTER(2),
                       test_against_brute_force);
  g_test_add_data_func("/lights/solver/brute-force/three", GINT_TO_POINTER(3),
                       test_against_brute_force);
  g_test_add_data_func("/lights/solver/lightest/two", GINT_TO_POINTER(2), test_lightest);
  g_test_add_data_func("/lights/solver/lightest/three", GINT_TO_POINTER(3), test_lightest);
  g_test_add_func("/lights/solver/three-states-without-proof", test_three_states_without_proof);
  g_test_add_func("/lights/solver/memory-cap", test_memory_cap);
  g_test_add_func("/lights/solver/largest-plain-board", test_largest_plain_board);
  g_test_add_func("/lights/solver/honest-without-proof", test_honest_without_proof);
  g_test_add_func("/lights/solver/budget", test_budget);
  return g_test_run();
}
