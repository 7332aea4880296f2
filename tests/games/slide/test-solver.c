#include <sys/resource.h>

#include "core/rng.h"
#include "games/slide/solver/automaton.h"
#include "games/slide/solver/peel.h"
#include "games/slide/solver/tables.h"
#include "shared.h"

#define TOO_SMALL_FOR_TABLES ((gsize)4 << 20)
#define MEMORY_CAP ((rlim_t)120 << 20)

/* A board of up to 16 cells, with a tile's number in each four bits. */
typedef struct {
  guint64 tiles;
  int depth;
  int gap;
} Visit;

static Visit
slide_from(Visit visit, int cell)
{
  guint64 tile = visit.tiles >> 4 * cell & 15;

  return (Visit){ visit.tiles ^ tile << 4 * cell ^ tile << 4 * visit.gap, visit.depth + 1, cell };
}

/* Breadth-first search from the goal, sharing nothing with the solver. Returns up to @max_visits
 * boards in order of depth, and their number. */
static Visit *
brute_force(int width, int height, gboolean gap_first, int max_visits, int *n_visits)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(g_int64_hash, g_int64_equal);
  Visit *visits = g_new0(Visit, max_visits);

  visits[0].gap = gap_first ? 0 : width * height - 1;
  for (int i = 0; i < width * height - 1; i++)
    visits[0].tiles |= (guint64)(i + 1) << 4 * (i + gap_first);
  g_hash_table_add(seen, visits);
  *n_visits = 1;
  for (int i = 0; i < *n_visits; i++) {
    for (int cell = 0; cell < width * height && *n_visits < max_visits; cell++) {
      int gap = visits[i].gap;

      if (ABS(cell % width - gap % width) + ABS(cell / width - gap / width) != 1)
        continue;
      visits[*n_visits] = slide_from(visits[i], cell);
      if (!g_hash_table_contains(seen, &visits[*n_visits]))
        g_hash_table_add(seen, &visits[(*n_visits)++]);
    }
  }
  return visits;
}

static QdLevel *
level_of(int width, int height, guint64 tiles)
{
  QdLevel *level = qd_level_new(&qd_slide_rules, width, height);

  for (int i = 0; i < width * height; i++)
    level->cells[i] = tiles >> 4 * i & 15;
  return level;
}

static void
assert_optimal(const QdLevel *level, QdBudget budget, int length)
{
  g_autoptr(QdAnswer) answer = test_solve(level, budget);

  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_OPTIMAL);
  g_assert_cmpint(answer->moves->len, ==, length);
}

static void
test_against_brute_force(void)
{
  /* A diameter says that the whole space is searched. */
  static const struct {
    int width, height, diameter;
    gboolean gap_first;
  } shapes[] = { { 2, 2, 6 },  { 3, 2, 21 },      { 2, 3, 21 },       { 2, 4, 36 },
                 { 4, 2, 36 }, { 3, 3, 31 },      { 5, 2 },           { 4, 3 },
                 { 4, 4 },     { 2, 2, 6, TRUE }, { 4, 2, 36, TRUE }, { 3, 4, 0, TRUE } };

  for (gsize i = 0; i < G_N_ELEMENTS(shapes); i++) {
    int n_visits;
    g_autofree Visit *visits = brute_force(shapes[i].width, shapes[i].height, shapes[i].gap_first,
                                           shapes[i].diameter ? 200000 : 30000, &n_visits);

    if (shapes[i].diameter)
      g_assert_cmpint(visits[n_visits - 1].depth, ==, shapes[i].diameter);
    for (int j = n_visits - 1; j > 0; j -= 1 + n_visits / 60) {
      g_autoptr(QdLevel) level = level_of(shapes[i].width, shapes[i].height, visits[j].tiles);

      level->options[QD_SLIDE_GAP_FIRST] = shapes[i].gap_first;
      assert_optimal(level, (QdBudget){ 0 }, visits[j].depth);
      assert_optimal(level, (QdBudget){ .memory = TOO_SMALL_FOR_TABLES }, visits[j].depth);
    }
  }
}

static void
test_other_goal(void)
{
  static const struct {
    const char *board;
    gboolean gap_first;
    const char *ending;
  } cases[] = {
    { "1 _ 2 3 / 4 5 6 7", FALSE, "It could be solved with the gap first" },
    { "1 2 3 4 / 5 6 _ 7", TRUE, "It could be solved with the gap last" },
    { "2 1 3 / 4 5 _", FALSE, "each other’s place" },
    { "2 1 3 / 4 5 _", TRUE, "each other’s place" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(QdLevel) level = test_level("slide", cases[i].board);

    level->options[QD_SLIDE_GAP_FIRST] = cases[i].gap_first;

    g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ 0 });

    g_assert_cmpint(answer->verdict, ==, QD_VERDICT_UNSOLVABLE);
    g_assert_true(g_str_has_suffix(answer->reason, cases[i].ending));
  }
}

/* Collects each board that the automaton lets a search reach, under its depth. */
static int
explore(GHashTable *reached, Visit visit, guint state, int max_depth)
{
  const QdSlideBoard shape = { 4, 4, 16 };
  const QdSlideTransitions *transitions = &qd_slide_automaton()[state];
  guint64 key = visit.tiles + visit.depth;
  int n_paths = 1;

  g_hash_table_add(reached, g_memdup2(&key, sizeof key));
  for (QdMove move = 0; move < QD_N_DIRECTIONS && visit.depth < max_depth; move++) {
    if ((transitions->moves & qd_slide_board_moves(&shape, visit.gap)) >> move & 1) {
      n_paths +=
          explore(reached, slide_from(visit, visit.gap + qd_slide_board_stride(&shape, move)),
                  transitions->next[move], max_depth);
    }
  }
  return n_paths;
}

static void
test_automaton(void)
{
  g_autoptr(GHashTable) reached = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  int n_visits;
  g_autofree Visit *visits = brute_force(4, 4, FALSE, 40000, &n_visits);
  int n_paths = explore(reached, visits[0], 0, 13);
  int n_boards = 0;

  for (; visits[n_boards].depth <= 13; n_boards++) {
    guint64 key = visits[n_boards].tiles + visits[n_boards].depth;

    g_assert_true(g_hash_table_contains(reached, &key));
  }
  g_assert_cmpint(n_paths, <, n_boards + n_boards / 10);
}

static QdLevel *
random_level(int width, int height, QdRng *rng)
{
  QdLevel *level = qd_level_new(&qd_slide_rules, width, height);

  do {
    for (int i = 0; i < width * height; i++) {
      guint32 other = qd_rng_below(rng, i + 1);

      level->cells[i] = level->cells[other];
      level->cells[other] = i;
    }
  } while (!qd_slide_is_solvable(level, level->cells));
  return level;
}

static void
test_parity(void)
{
  int n_visits;
  g_autofree Visit *visits = brute_force(2, 3, FALSE, 1000, &n_visits);

  g_assert_cmpint(n_visits, ==, 360);
  for (int i = 0; i < n_visits; i++) {
    g_autoptr(QdLevel) level = level_of(2, 3, visits[i].tiles);
    QdCell *pair = level->cells + (visits[i].gap < 2 ? 2 : 0);
    QdCell first = pair[0];

    g_assert_true(qd_slide_is_solvable(level, level->cells));
    pair[0] = pair[1];
    pair[1] = first;
    g_assert_false(qd_slide_is_solvable(level, level->cells));
  }
}

static void
test_unsolvable(void)
{
  g_autoptr(QdLevel) level = test_level("slide", "1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 15 14 _");
  g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ 0 });
  const QdPoint witness[] = { { 1, 3 }, { 2, 3 } };

  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_UNSOLVABLE);
  g_assert_nonnull(strstr(answer->reason, "14 and 15"));
  g_assert_cmpmem(answer->witness->data, answer->witness->len * sizeof(QdPoint), witness,
                  sizeof witness);
}

static void
test_fixed_method(void)
{
  static const int sides[] = { 2, 3, 4, 5, 9, 20 };
  QdRng rng = qd_rng_seeded(1);

  for (gsize i = 0; i < G_N_ELEMENTS(sides) * G_N_ELEMENTS(sides); i++) {
    int width = sides[i / G_N_ELEMENTS(sides)];
    int height = sides[i % G_N_ELEMENTS(sides)];

    for (int round = 0; round < 2000 / (width * height); round++) {
      g_autoptr(QdLevel) level = random_level(width, height, &rng);
      QdSlideBoard board = qd_slide_board_read(level, level->cells);

      level->proof = qd_slide_peel(&board, NULL);
      g_assert_true(qd_level_is_proved(level));
    }
  }
}

static void
test_beams_shorten(void)
{
  static const int sizes[][2] = { { 5, 5 }, { 2, 20 }, { 20, 3 }, { 8, 8 } };
  QdRng rng = qd_rng_seeded(2);

  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
    g_autoptr(QdLevel) level = random_level(sizes[i][0], sizes[i][1], &rng);
    g_autoptr(QdAnswer) first = test_solve(level, (QdBudget){ .nodes = 1 });
    g_autoptr(QdAnswer) better = test_solve(level, (QdBudget){ .nodes = 30000, .fast = TRUE });
    g_autoptr(QdAnswer) again = test_solve(level, (QdBudget){ .nodes = 30000, .fast = TRUE });

    g_assert_cmpint(first->verdict, ==, QD_VERDICT_SOLVED);
    g_assert_cmpint(better->verdict, ==, QD_VERDICT_SOLVED);
    g_assert_cmpuint(better->moves->len, <, first->moves->len * 3 / 4);
    g_assert_cmpint(better->lower_bound, <, better->moves->len);
    g_assert_cmpmem(better->moves->data, better->moves->len * sizeof(QdMove), again->moves->data,
                    again->moves->len * sizeof(QdMove));
  }
}

/* The two kinds of lower bound, and the threads, must agree on boards beyond the brute force. */
static void
test_methods_agree(void)
{
  QdRng rng = qd_rng_seeded(3);

  for (int round = 0; round < 6; round++) {
    g_autoptr(QdLevel) level = random_level(3 + round % 2, 4 - round % 2, &rng);
    g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ 0 });

    assert_optimal(level, (QdBudget){ .threads = 3, .memory = TOO_SMALL_FOR_TABLES },
                   (int)answer->moves->len);
  }
}

/* These need the most moves of their size. */
static void
test_hardest(void)
{
  g_autoptr(QdLevel) twelve = test_level("slide", "_ 3 2 1 / 8 7 6 5 / 4 11 10 9");
  g_autoptr(QdLevel) ten = test_level("slide", "_ 5 3 2 1 / 9 4 8 7 6");

  assert_optimal(twelve, (QdBudget){ .threads = 3 }, 53);
  assert_optimal(ten, (QdBudget){ 0 }, 55);
}

static void
cancel_at_once(const QdAnswer *answer, gpointer cancellable)
{
  g_cancellable_cancel(cancellable);
}

static void
test_cancel(void)
{
  QdRng rng = qd_rng_seeded(4);

  for (int side = 5; side <= 20; side += 15) {
    g_autoptr(QdLevel) level = random_level(side, side, &rng);
    g_autoptr(QdState) state = test_play(level, "");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    QdBudget endless = { .threads = 2, .cancellable = cancellable };
    g_autoptr(QdAnswer) answer = qd_solve(state, &endless, NULL, cancel_at_once, cancellable);

    g_assert_cmpint(answer->verdict, ==, QD_VERDICT_SOLVED);
    g_assert_cmpint(answer->lower_bound, >, 0);
  }
}

/* Takes all the address space but @spare, as the rest of a large program might. */
G_GNUC_UNUSED static GPtrArray *
hoard_memory(guint spare_megabytes)
{
  GPtrArray *hoard = g_ptr_array_new_full(MEMORY_CAP >> 20, g_free);

  for (gpointer block; (block = g_try_malloc(1 << 20));)
    g_ptr_array_add(hoard, block);
  g_ptr_array_set_size(hoard, (int)(hoard->len - spare_megabytes));
  return hoard;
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

  QdSlideBoard shape = qd_slide_board_solved(4, 4);
  QdRng rng = qd_rng_seeded(5);
  G_GNUC_UNUSED g_autoptr(GPtrArray) hoard = hoard_memory(32);

  g_assert_null(qd_slide_tables_get(&shape, QD_SLIDE_TABLES_HEAVY, G_TIME_SPAN_HOUR));
  g_assert_false(qd_slide_tables_exist(&shape, QD_SLIDE_TABLES_HEAVY, G_MAXSIZE));

  G_GNUC_UNUSED g_autoptr(GPtrArray) more = hoard_memory(6);

  for (int side = 4; side <= 20; side += 8) {
    g_autoptr(QdLevel) level = random_level(side, side, &rng);
    g_autoptr(QdState) state = test_play(level, "");
    QdBudget budget = { .nodes = 100000, .threads = 2, .wait_for_tables = TRUE };
    g_autoptr(QdAnswer) answer = qd_solve(state, &budget, NULL, NULL, NULL);

    g_assert_true(qd_answer_wins(answer));
  }
#endif
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/slide/solver/brute-force", test_against_brute_force);
  g_test_add_func("/slide/solver/automaton", test_automaton);
  g_test_add_func("/slide/solver/parity", test_parity);
  g_test_add_func("/slide/solver/unsolvable", test_unsolvable);
  g_test_add_func("/slide/solver/fixed-method", test_fixed_method);
  g_test_add_func("/slide/solver/beams-shorten", test_beams_shorten);
  g_test_add_func("/slide/solver/methods-agree", test_methods_agree);
  g_test_add_func("/slide/solver/hardest", test_hardest);
  g_test_add_func("/slide/solver/cancel", test_cancel);
  g_test_add_func("/slide/solver/other-goal", test_other_goal);
  g_test_add_func("/slide/solver/memory-cap", test_memory_cap);
  return g_test_run();
}
