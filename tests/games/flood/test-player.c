#include "core/analysis.h"
#include "reference.h"
#include "shared.h"

static void
test_greedy(void)
{
  QdRng rng = qd_rng_seeded(2);

  for (int round = 0; round < 200; round++) {
    g_autoptr(QdLevel) level = random_level(&rng, 8, 1 + round % 8, 2 + round % 9, 10);
    g_autoptr(QdState) state = qd_state_new(level);
    g_autoptr(GArray) moves = qd_moves_new();
    guint64 owned = reference_start(level);

    qd_flood_greedy(state, moves);
    for (guint i = 0; i <= moves->len; i++) {
      guint64 largest = owned;
      QdMove best = 0;

      for (QdMove colour = 1; colour <= QD_FLOOD_MAX_COLOURS; colour++) {
        guint64 grown = reference_play(level, owned, colour);

        if (__builtin_popcountll(grown) > __builtin_popcountll(largest)) {
          largest = grown;
          best = colour;
        }
      }
      g_assert_cmpuint(i < moves->len ? g_array_index(moves, QdMove, i) : 0, ==, best);
      owned = largest;
    }
  }
}

/* The lines of exactly @n_moves that own @board, and not sooner. */
static int
count_wins(const QdLevel *level, guint64 owned, guint64 board, int n_moves, int *n_first_moves)
{
  int n_wins = 0;

  if (n_moves == 0)
    return owned == board;
  for (QdCell colour = 1; colour <= QD_FLOOD_MAX_COLOURS; colour++) {
    guint64 grown = reference_play(level, owned, colour);
    int found = grown != owned ? count_wins(level, grown, board, n_moves - 1, NULL) : 0;

    n_wins += found;
    if (n_first_moves)
      *n_first_moves += found > 0;
  }
  return n_wins;
}

static void
test_count(void)
{
  QdRng rng = qd_rng_seeded(3);
  int n_capped = 0;

  for (int round = 0; round < 60; round++) {
    g_autoptr(QdLevel) level = random_level(&rng, 4, 2 + round % 3, 3 + round % 4, 0);
    g_autoptr(QdAnalysis) analysis = qd_analyse(level, &(QdBudget){ 0 });
    const QdSolutions *solutions = &analysis->solutions;
    guint64 owned = reference_start(level);
    int par = reference_optimum(level, owned), n_best = 0;
    int n_wins = count_wins(level, owned, (1U << qd_level_n_cells(level)) - 1, par, &n_best);

    g_assert_cmpint(solutions->lines->len, ==, MIN(n_wins, QD_MAX_SOLUTIONS));
    g_assert_cmpint(solutions->exact, ==, n_wins <= QD_MAX_SOLUTIONS);
    g_assert_cmpint(solutions->n_best_first_moves, ==, n_best);
    g_assert_cmpint(solutions->n_first_moves, ==, qd_flood_n_colours(level) - 1);
    n_capped += !solutions->exact;
    for (guint i = 0; i < solutions->lines->len; i++) {
      const GArray *line = solutions->lines->pdata[i];

      test_assert_wins(level, line);
      g_assert_cmpint(line->len, ==, par);
    }
  }
  g_assert_cmpint(n_capped, >, 0);
}

static void
test_count_past_budget(void)
{
  QdRecipe recipe = qd_recipe_default(&qd_flood_rules, 1);
  g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);
  g_autoptr(QdState) start = qd_state_new(level);
  g_autoptr(QdAnswer) best = qd_solve(start, &(QdBudget){ 0 }, NULL, NULL, NULL);
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  QdSolutions solutions = { lines };

  g_assert_true(qd_flood_rules.method->count(start, best, &(QdBudget){ .nodes = 30 }, &solutions));
  g_assert_false(solutions.exact);
  g_assert_cmpint(solutions.n_best_first_moves, ==, -1);
  g_assert_cmpuint(lines->len, ==, 1);
}

/* On default boards, each skill earns about a star more than the one below. */
static void
test_skills(void)
{
  const int n_boards = 40;
  int n_stars[QD_N_SKILLS] = { 0 }, excess[QD_N_SKILLS] = { 0 };

  for (int seed = 0; seed < n_boards; seed++) {
    QdRecipe recipe = qd_recipe_default(&qd_flood_rules, seed);
    g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);

    for (QdSkill skill = 0; skill < QD_N_SKILLS; skill++) {
      int length = qd_flood_rules.method->trial(level, skill, seed, 99, &(QdBudget){ 0 });

      g_assert_cmpint(length, >=, level->par);
      g_assert_cmpint(
          qd_flood_rules.method->trial(level, skill, seed, length - 1, &(QdBudget){ 0 }), ==,
          QD_NOT_WON);
      n_stars[skill] += qd_level_rate(level, length, 0);
      excess[skill] += length - level->par;
    }
  }
  for (QdSkill skill = 0; skill < QD_N_SKILLS; skill++) {
    g_test_message("Skill %d: %.1f moves above par, %.2f stars", skill,
                   (double)excess[skill] / n_boards, (double)n_stars[skill] / n_boards);
    g_assert_cmpfloat_with_epsilon((double)n_stars[skill] / n_boards, skill + 1, 0.5);
  }
}

static int
difficulty_of(const QdLevel *level)
{
  g_autoptr(QdAnalysis) analysis = qd_analyse(level, &(QdBudget){ 0 });

  return analysis->difficulty;
}

static void
test_difficulty(void)
{
  g_autoptr(QdLevel) lesson = test_level("flood", "1 1 2 / 1 2 3 / 2 3 3");
  QdRecipe recipe = qd_recipe_default(&qd_flood_rules, 1);
  g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);
  int unlimited = difficulty_of(level), stars[QD_N_STARS];

  g_assert_cmpint(difficulty_of(lesson), <, 10);
  g_assert_cmpint(ABS(unlimited - 50), <, 20);
  level->move_limit = level->par + 1;
  g_assert_cmpint(difficulty_of(level), >, unlimited);
  g_assert_true(qd_level_get_stars(level, stars));
  for (int i = 0; i < QD_N_STARS; i++)
    g_assert_cmpint(stars[i], <=, level->move_limit);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/flood/player/greedy", test_greedy);
  g_test_add_func("/flood/player/count", test_count);
  g_test_add_func("/flood/player/count-past-budget", test_count_past_budget);
  g_test_add_func("/flood/player/skills", test_skills);
  g_test_add_func("/flood/player/difficulty", test_difficulty);
  return g_test_run();
}
