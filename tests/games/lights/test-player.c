#include "brute.h"
#include "core/analysis.h"
#include "shared.h"

static const QdBudget no_limit;

/* The well-known table: lights 1 and 5 of the bottom row call for presses 1 and 2 of the top. */
static void
test_method(void)
{
  g_autoptr(QdLevel) level =
      test_level("lights", "0 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0 / 0 0 1 0 0 / 1 1 1 1 1");
  g_autoptr(QdState) start = test_play(level, "");
  g_autoptr(GArray) moves = qd_moves_new();
  g_autoptr(GArray) legs = qd_legs_new();

  qd_lights_rules.method->by_hand(start, &no_limit, moves, legs);

  g_autoptr(GArray) opening = test_moves(level->rules, "2,4 0,0 1,0");
  g_autoptr(GArray) mirrored = test_moves(level->rules, "2,4 3,0 4,0");
  g_autofree char *described = test_describe_legs(legs);
  g_autofree char *expected = g_strdup_printf(
      "Chase the lights down (1). Fix the top row (3). Chase them down again (%u).", moves->len);

  g_assert_true(memcmp(moves->data, opening->data, 3 * sizeof(QdMove)) == 0 ||
                memcmp(moves->data, mirrored->data, 3 * sizeof(QdMove)) == 0);
  g_assert_cmpstr(described, ==, expected);
}

static void
test_split(void)
{
  g_autoptr(QdLevel) level = test_level("lights", "1 1 0 / 1 0 1 / 0 1 1");
  g_autoptr(QdState) start = test_play(level, "");
  g_autoptr(GArray) moves = test_moves(level->rules, "0,0 2,2");
  g_autoptr(GArray) legs = qd_legs_new();

  qd_lights_rules.method->split(start, moves, legs);

  g_autofree char *described = test_describe_legs(legs);

  g_assert_cmpstr(described, ==, "Fix the top row (1). Chase the lights down (2).");
}

typedef struct {
  int par;
  int n_solutions;
  guint32 pressed; /* the cells that any of them presses */
} Tally;

/* Tries every number of presses of each cell from @cell on. */
static void
tally_wins(QdLevel *board, int cell, int n_presses, guint32 pressed, Tally *tally)
{
  if (cell < qd_level_n_cells(board)) {
    for (int times = 0; times < qd_lights_get_states(board); times++) {
      tally_wins(board, cell + 1, n_presses + times, pressed | (guint32)(times > 0) << cell, tally);
      qd_lights_press(board, board->cells, qd_level_point(board, cell));
    }
  } else if (n_presses <= tally->par && qd_lights_count_lit(board, board->cells) == 0) {
    if (n_presses < tally->par)
      *tally = (Tally){ n_presses };
    tally->n_solutions++;
    tally->pressed |= pressed;
  }
}

static void
check_analysis(QdLevel *level)
{
  Tally tally = { G_MAXINT };

  tally_wins(level, 0, 0, 0, &tally);

  g_autoptr(QdAnalysis) analysis = qd_analyse(level, &no_limit);
  const GPtrArray *lines = analysis->solutions.lines;

  g_assert_cmpint(lines->len, ==, MIN(tally.n_solutions, QD_MAX_SOLUTIONS));
  g_assert_cmpint(analysis->solutions.exact, ==, tally.n_solutions <= QD_MAX_SOLUTIONS);
  g_assert_cmpint(analysis->solutions.n_best_first_moves, ==, __builtin_popcount(tally.pressed));
  for (guint i = 0; i < lines->len; i++) {
    const GArray *line = lines->pdata[i];

    g_assert_cmpint(line->len, ==, tally.par);
    test_assert_wins(level, line);
  }

  /* The method wins whatever can be won, and so do those who know it. */
  g_assert_nonnull(analysis->by_hand);
  for (QdSkill skill = QD_SKILL_ORDINARY; skill <= QD_SKILL_STRONG; skill++)
    g_assert_cmpint(level->rules->method->trial(level, skill, 1, G_MAXINT, &no_limit), >=,
                    tally.par);
  g_assert_cmpint(analysis->difficulty, >=, 0);
  g_assert_cmpint(analysis->difficulty, <=, 100);
}

static void
test_against_brute_force(void)
{
  QdRng rng = qd_rng_seeded(1);

  for (int round = 0; round < 200; round++) {
    g_autoptr(QdLevel) level = brute_random_variant(&rng, 2 + round % 2, round % 2 ? 8 : 12);

    brute_press_at_random(level, &rng);
    check_analysis(level);
  }
}

/* Each of four columns may be put out by any of its four cells: 256 solutions. */
static void
test_many_solutions(void)
{
  g_autoptr(QdLevel) level = test_level("lights", "1 1 1 1 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    g_autoptr(GArray) points = g_array_append_vals(qd_points_new(), &(QdPoint){ i % 4, 0 }, 1);

    qd_level_set_links(level, qd_level_point(level, i), points);
  }
  check_analysis(level);
}

/* The 24×24 torus has 2^32 solutions to each board. */
static void
test_past_budget(void)
{
  g_autoptr(QdLevel) level = qd_level_new(&qd_lights_rules, 24, 24);

  test_set_option(level, "wrap", TRUE);
  qd_lights_press(level, level->cells, (QdPoint){ 3, 3 });

  g_autoptr(QdAnalysis) analysis = qd_analyse(level, &no_limit);

  g_assert_cmpint(analysis->solutions.lines->len, ==, 1);
  g_assert_false(analysis->solutions.exact);
  g_assert_cmpint(analysis->solutions.n_best_first_moves, ==, -1);
}

static QdLevel *
generate(int side, int par, guint64 seed)
{
  QdRecipe recipe = qd_recipe_default(&qd_lights_rules, seed);

  recipe.width = recipe.height = side;
  test_set_knob(&recipe, "par", par);
  return qd_generate(&recipe, &no_limit, NULL);
}

static void
test_skills(void)
{
  int n_wins[QD_N_SKILLS] = { 0 }, n_spare[QD_N_SKILLS] = { 0 }, n_stars[QD_N_SKILLS] = { 0 };

  for (guint64 seed = 0; seed < 50; seed++) {
    g_autoptr(QdLevel) level = generate(5, 0, seed);

    for (QdSkill skill = 0; skill < QD_N_SKILLS; skill++) {
      int n_moves = level->rules->method->trial(level, skill, seed, G_MAXINT, &no_limit);

      if (n_moves == QD_NOT_WON)
        continue;
      n_wins[skill]++;
      n_spare[skill] += n_moves - level->par;
      n_stars[skill] += qd_level_rate(level, n_moves, 0);
    }
  }
  for (QdSkill skill = 0; skill < QD_N_SKILLS; skill++)
    g_test_message("Skill %d: %d wins, %.1f moves over par, %.1f stars", skill, n_wins[skill],
                   (double)n_spare[skill] / n_wins[skill], (double)n_stars[skill] / n_wins[skill]);
  g_assert_cmpint(n_wins[QD_SKILL_WEAK], <, 40);
  g_assert_cmpint(n_wins[QD_SKILL_ORDINARY], ==, 50);
  g_assert_cmpint(n_stars[QD_SKILL_ORDINARY], <, 125);
  g_assert_cmpint(n_stars[QD_SKILL_STRONG], ==, 150);
}

static int
mean_difficulty(int side, int par)
{
  int sum = 0;

  for (guint64 seed = 0; seed < 8; seed++) {
    g_autoptr(QdLevel) level = generate(side, par, seed);
    g_autoptr(QdAnalysis) analysis = qd_analyse(level, &no_limit);

    sum += analysis->difficulty;
  }
  return sum / 8;
}

static void
test_scale(void)
{
  g_assert_cmpfloat_with_epsilon(mean_difficulty(3, 1), 10, 5);
  g_assert_cmpfloat_with_epsilon(mean_difficulty(5, 0), 50, 6);
  g_assert_cmpfloat_with_epsilon(mean_difficulty(15, 0), 90, 5);
}

static void
test_stars(void)
{
  for (guint64 seed = 0; seed < 20; seed++) {
    g_autoptr(QdLevel) level = generate(3 + (int)seed % 7, 0, seed);
    g_autoptr(QdState) start = test_play(level, "");
    g_autoptr(GArray) moves = qd_moves_new();
    g_autoptr(GArray) legs = qd_legs_new();
    int stars[QD_N_STARS];

    level->rules->method->by_hand(start, &no_limit, moves, legs);
    g_assert_cmpint(qd_level_rate(level, level->par, 0), ==, 3);
    g_assert_cmpint(qd_level_rate(level, level->par + 3, 0), >=, 2);
    g_assert_cmpint(qd_level_rate(level, (int)moves->len, 0), >=, 2);
    if (level->width < 9)
      g_assert_cmpint(qd_level_rate(level, level->par + 1, 0), ==, 2);

    level->move_limit = level->par + 1;
    g_assert_true(qd_level_get_stars(level, stars));
    for (int i = 0; i < QD_N_STARS; i++)
      g_assert_cmpint(stars[i], <=, level->move_limit);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lights/player/method", test_method);
  g_test_add_func("/lights/player/split", test_split);
  g_test_add_func("/lights/player/brute-force", test_against_brute_force);
  g_test_add_func("/lights/player/many-solutions", test_many_solutions);
  g_test_add_func("/lights/player/past-budget", test_past_budget);
  g_test_add_func("/lights/player/skills", test_skills);
  g_test_add_func("/lights/player/scale", test_scale);
  g_test_add_func("/lights/player/stars", test_stars);
  return g_test_run();
}
