#include "core/rng.h"
#include "games/lights/solver/lightest.h"
#include "support.h"

#define UNREACHED 0xff

static guint32
mask_of(const QdLevel *level, const GArray *points)
{
  guint32 mask = 0;

  for (guint i = 0; i < points->len; i++)
    mask |= 1U << qd_level_index(level, g_array_index(points, QdPoint, i));
  return mask;
}

/* The fewest presses for every board, by breadth-first search and with no algebra. */
static guint8 *
brute_force(const guint32 *toggles, int n_cells)
{
  guint8 *depths = memset(g_malloc(1U << n_cells), UNREACHED, 1U << n_cells);
  g_autofree guint32 *queue = g_new0(guint32, 1U << n_cells);
  int end = 1;

  depths[0] = 0;
  for (int i = 0; i < end; i++) {
    for (int cell = 0; cell < n_cells; cell++) {
      guint32 next = queue[i] ^ toggles[cell];

      if (depths[next] == UNREACHED) {
        depths[next] = depths[queue[i]] + 1;
        queue[end++] = next;
      }
    }
  }
  return depths;
}

static QdLevel *
random_variant(QdRng *rng)
{
  QdLevel *level =
      qd_level_new(&qd_lights_rules, 1 + (int)qd_rng_below(rng, 4), 1 + (int)qd_rng_below(rng, 4));
  int n_cells = qd_level_n_cells(level);
  gboolean has_holes = qd_rng_below(rng, 3) == 0;
  gboolean has_links = qd_rng_below(rng, 3) == 0;

  test_set_option(level, "neighbourhood", qd_rng_below(rng, 3));
  test_set_option(level, "wrap", qd_rng_below(rng, 2));
  for (int i = 0; i < n_cells; i++) {
    g_autoptr(GArray) points = qd_points_new();

    if (i > 0 && has_holes && qd_rng_below(rng, 4) == 0)
      level->cells[i] = QD_CELL_HOLE;
    for (guint32 n = qd_rng_below(rng, 4); n > 0; n--) {
      QdPoint to = qd_level_point(level, (int)qd_rng_below(rng, n_cells));

      g_array_append_val(points, to);
    }
    if (has_links && qd_rng_below(rng, 2))
      qd_level_set_links(level, qd_level_point(level, i), points);
  }
  return level;
}

static QdAnswer *
solve(const QdLevel *level, QdBudget budget)
{
  g_autoptr(QdState) state = test_play(level, "");

  return qd_solve(state, &budget, NULL, NULL, NULL);
}

static void
check_random_board(QdLevel *level, const guint32 *toggles, const guint8 *depths, QdRng *rng)
{
  guint32 lit = 0;

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    if (level->cells[i] != QD_CELL_HOLE) {
      level->cells[i] = qd_rng_below(rng, 2);
      lit |= level->cells[i] << i;
    }
  }

  g_autoptr(QdAnswer) answer = solve(level, (QdBudget){ 0 });
  guint32 witness = mask_of(level, answer->witness);

  if (depths[lit] != UNREACHED) {
    g_assert_cmpint(answer->verdict, ==, QD_VERDICT_OPTIMAL);
    g_assert_cmpuint(answer->moves->len, ==, depths[lit]);
    return;
  }
  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_UNSOLVABLE);
  g_assert_nonnull(answer->reason);
  g_assert_true(__builtin_parity(witness & lit));
  for (int i = 0; i < qd_level_n_cells(level); i++)
    g_assert_false(__builtin_parity(witness & toggles[i]));
}

static void
test_against_brute_force(void)
{
  QdRng rng = qd_rng_seeded(1);

  for (int round = 0; round < 200; round++) {
    g_autoptr(QdLevel) level = random_variant(&rng);
    guint32 toggles[16] = { 0 };

    for (int i = 0; i < qd_level_n_cells(level); i++) {
      g_autoptr(GArray) points = qd_points_new();

      qd_lights_list_toggles(level, qd_level_point(level, i), points);
      toggles[i] = mask_of(level, points);
    }

    g_autofree guint8 *depths = brute_force(toggles, qd_level_n_cells(level));

    for (int board = 0; board < 20; board++)
      check_random_board(level, toggles, depths, &rng);
  }
}

/* Every size of the transform, and the walk between its blocks, against plain enumeration. */
static void
test_lightest(void)
{
  QdRng rng = qd_rng_seeded(2);

  for (int n_basis = 1; n_basis <= 17; n_basis++) {
    QdBits basis[17] = { 0 };
    QdBits vector = { { qd_rng_next(&rng) } };
    QdLightest task = { .basis = basis, .n_basis = n_basis };
    guint64 sum = vector.words[0];
    int least = __builtin_popcountll(sum);

    for (int i = 0; i < n_basis; i++)
      basis[i].words[0] = (qd_rng_next(&rng) << n_basis) | (guint64)1 << i;
    for (int i = 1; i < 1 << n_basis; i++) {
      sum ^= basis[__builtin_ctz(i)].words[0];
      least = MIN(least, __builtin_popcountll(sum));
    }
    g_assert_true(qd_lightest_find(&task, &vector));
    g_assert_cmpint(qd_bits_count(&vector), ==, least);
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
  g_autoptr(QdAnswer) answer = solve(level, (QdBudget){ 0 });

  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_OPTIMAL);
  g_assert_cmpuint(answer->moves->len, <=, 100);
}

/* The 31×31 torus has 2^40 solutions to each board. */
static void
test_honest_without_proof(void)
{
  g_autoptr(QdLevel) level = pressed_board(31, TRUE, 60);
  g_autoptr(QdLevel) easy = pressed_board(31, TRUE, 2);
  g_autoptr(QdAnswer) answer = solve(level, (QdBudget){ .fast = TRUE });
  g_autoptr(QdAnswer) proved = solve(easy, (QdBudget){ 0 });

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
  g_autoptr(QdAnswer) answer = solve(level, (QdBudget){ .nodes = 1000 });

  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_SOLVED);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lights/solver/brute-force", test_against_brute_force);
  g_test_add_func("/lights/solver/lightest", test_lightest);
  g_test_add_func("/lights/solver/largest-plain-board", test_largest_plain_board);
  g_test_add_func("/lights/solver/honest-without-proof", test_honest_without_proof);
  g_test_add_func("/lights/solver/budget", test_budget);
  return g_test_run();
}
