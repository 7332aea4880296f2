/* The model players, and what the analysis makes of them. */
#include "core/analysis.h"
#include "typed.h"

#define METHOD (qd_match_rules.method)

static guint
count_wins(const QdState *state)
{
  g_autoptr(GArray) moves = qd_state_list_moves(state);
  guint n = qd_state_status(state) == QD_STATUS_WON;

  for (guint i = 0; i < moves->len; i++) {
    g_autoptr(QdState) next = qd_state_apply(state, g_array_index(moves, QdMove, i), NULL);

    n += count_wins(next);
  }
  return n;
}

static guint
check_count(const QdLevel *level)
{
  g_autoptr(QdState) start = qd_state_new(level);
  g_autoptr(QdAnswer) best = METHOD->shortest(start, &(QdBudget){ 0 });
  g_autoptr(GArray) first_moves = qd_state_list_moves(start);
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  QdSolutions solutions = { lines };
  guint n_wins = 0;
  int n_good = 0;

  for (guint i = 0; i < first_moves->len; i++) {
    g_autoptr(QdState) next = qd_state_apply(start, g_array_index(first_moves, QdMove, i), NULL);
    guint n = count_wins(next);

    n_wins += n;
    n_good += n > 0;
  }
  g_assert_cmpint(qd_answer_wins(best), ==, n_wins > 0);
  if (n_wins == 0)
    return 0;
  g_assert_true(METHOD->count(start, best, &(QdBudget){ 0 }, &solutions));
  g_assert_cmpuint(lines->len, ==, MIN(n_wins, QD_MAX_SOLUTIONS));
  g_assert_cmpint(solutions.exact, ==, n_wins <= QD_MAX_SOLUTIONS);
  g_assert_cmpint(solutions.n_best_first_moves, ==, n_good);
  for (guint i = 0; i < lines->len; i++)
    test_assert_wins(level, lines->pdata[i]);

  g_ptr_array_set_size(lines, 0);
  g_assert_true(METHOD->count(start, best, &(QdBudget){ .nodes = 1 }, &solutions));
  g_assert_true(lines->len == 1 && !solutions.exact && solutions.n_best_first_moves == -1);
  return n_wins;
}

static void
test_count(void)
{
  int n_few = 0;
  int n_many = 0;

  for (int seed = 0; seed < 60; seed++) {
    g_autoptr(QdLevel) level =
        typed_puzzle("? ? ? ? ? ? / ? ?+ ?- ? ? ? / ? ? ?~ ? ? ? / ? ? ? ? ? ? / ?~ ? # ? ? ?");

    level->move_limit = 3 + seed % 2;
    test_set_option(level, "seed", seed);
    test_set_option(level, "colors", 4);
    test_set_option(level, "clear_jelly", seed % 3 != 0);
    test_set_option(level, "target", seed % 5 < 2 ? 900 : 0);

    guint n_wins = check_count(level);

    n_few += n_wins > 0 && n_wins <= QD_MAX_SOLUTIONS;
    n_many += n_wins > QD_MAX_SOLUTIONS;
  }
  g_assert_cmpint(n_few, >, 10);
  g_assert_cmpint(n_many, >, 3);
}

static void
test_trials_agree_across_limits(void)
{
  g_autoptr(QdLevel) level = typed_classic(1);

  test_set_option(level, "collect_blue", 40);
  for (int seed = 0; seed < 9; seed++) {
    QdSkill skill = seed % QD_N_SKILLS;
    int needed = METHOD->trial(level, skill, seed, 100, &(QdBudget){ 0 });

    g_assert_cmpint(needed, >, 1);
    g_assert_cmpint(METHOD->trial(level, skill, seed, needed, &(QdBudget){ 0 }), ==, needed);
    g_assert_cmpint(METHOD->trial(level, skill, seed, needed - 1, &(QdBudget){ 0 }), ==,
                    QD_NOT_WON);
  }
}

static void
test_skills_differ(void)
{
  g_autoptr(QdLevel) level = typed_classic(1);
  double last = 0;

  level->move_limit = 10;
  test_set_option(level, "target", 8000);
  for (int skill = 0; skill < QD_N_SKILLS; skill++) {
    /* The strong player is slow, and far enough ahead for a few games to show it. */
    int n_games = skill == QD_SKILL_STRONG && !g_test_slow() ? 10 : 40;
    double rate = qd_estimate_win_rate(level, skill, n_games, &(QdBudget){ 0 }).rate;

    g_test_message("Skill %d wins %.0f%%", skill, 100 * rate);
    g_assert_cmpfloat(rate, >, last);
    last = rate;
  }
}

static void
test_by_hand(void)
{
  static const char *const titles[] = { "Make a special gem", "Set off a special gem" };
  g_autoptr(QdLevel) level = typed_puzzle(". . r / r r y r / . . b / . . r / . . r / . . g~");
  g_autoptr(QdState) start = qd_state_new(level);
  g_autoptr(GArray) moves = qd_moves_new();
  g_autoptr(GArray) legs = qd_legs_new();

  METHOD->by_hand(start, &(QdBudget){ 0 }, moves, legs);
  test_assert_wins(level, moves);
  g_assert_cmpuint(legs->len, ==, G_N_ELEMENTS(titles));
  for (guint i = 0; i < legs->len; i++) {
    g_assert_cmpstr(g_array_index(legs, QdLeg, i).title, ==, titles[i]);
    g_assert_cmpuint(g_array_index(legs, QdLeg, i).end, ==, i + 1);
  }
}

static int
rate_with_limit(int limit)
{
  g_autoptr(QdLevel) level = typed_classic(2);

  level->move_limit = limit;
  test_set_option(level, "collect_red", 30);
  return METHOD->difficulty(level, NULL, &(QdBudget){ .nodes = 30000 });
}

static void
test_difficulty(void)
{
  int middle = rate_with_limit(8);

  g_assert_cmpint(rate_with_limit(40), <, 20);
  g_assert_true(middle > 30 && middle < 85);
  g_assert_cmpint(rate_with_limit(3), >, 85);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/match/method/count", test_count);
  g_test_add_func("/match/method/trials-agree-across-limits", test_trials_agree_across_limits);
  g_test_add_func("/match/method/skills-differ", test_skills_differ);
  g_test_add_func("/match/method/by-hand", test_by_hand);
  g_test_add_func("/match/method/difficulty", test_difficulty);
  return g_test_run();
}
