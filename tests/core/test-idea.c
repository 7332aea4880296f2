#include "core/analysis.h"
#include "core/idea.h"
#include "core/odds.h"
#include "games/match/match.h"
#include "support.h"

#define JELLY_ROWS 3

static QdRecipe
recipe_of(const char *game, int side, guint64 seed)
{
  QdRecipe recipe = qd_recipe_default(qd_games_find(game), seed);

  recipe.width = recipe.height = side;
  return recipe;
}

static QdLevel *
generate(QdIdea idea, QdRecipe recipe)
{
  g_autoptr(GError) error = NULL;
  QdLevel *level = qd_idea_generate(&idea, &recipe, &(QdBudget){ 0 }, &error);

  g_assert_no_error(error);
  g_assert_true(qd_level_validate(level, NULL) && qd_level_is_proved(level));
  g_assert_cmpuint(level->proof->len, >, 0);
  return level;
}

/* By playing every line of at most @depth moves. */
static int
count_wins(const QdState *state, int depth)
{
  if (qd_state_status(state) != QD_STATUS_PLAYING || depth == 0)
    return qd_state_status(state) == QD_STATUS_WON;

  g_autoptr(GArray) moves = qd_state_list_moves(state);
  int n_wins = 0;

  for (guint i = 0; i < moves->len; i++) {
    g_autoptr(QdState) next = qd_state_apply(state, g_array_index(moves, QdMove, i), NULL);

    n_wins += count_wins(next, depth - 1);
  }
  return n_wins;
}

static void
test_unique(void)
{
  static const struct {
    const char *game;
    int side;
    int par;
    int n_lines; /* the orders of the one solution */
  } cases[] = {
    { "flood", 5, 5, 1 }, { "slide", 3, 9, 1 }, { "lights", 4, 3, 6 }, { "match", 4, 0, 1 }
  };

  for (gsize i = 0; i < 3 * G_N_ELEMENTS(cases); i++) {
    gsize row = i % G_N_ELEMENTS(cases);
    QdRecipe recipe = recipe_of(cases[row].game, cases[row].side, i);

    if (cases[row].par)
      test_set_knob(&recipe, "par", cases[row].par);

    g_autoptr(QdLevel) level = generate((QdIdea){ .unique = TRUE }, recipe);
    g_autoptr(QdState) start = qd_state_new(level);

    g_assert_cmpint(count_wins(start, cases[row].par ? cases[row].par : level->move_limit), ==,
                    cases[row].n_lines);
    g_assert_cmpint(MAX(level->par, 0), ==, cases[row].par);
  }
}

static void
test_wishes_combine(void)
{
  QdRecipe recipe = recipe_of("flood", 7, 1);
  QdIdea idea = { .unique = TRUE, .trap = 3, .difficulty = 30 };

  test_set_knob(&recipe, "limit", 2);

  g_autoptr(QdLevel) level = generate(idea, recipe);
  g_autoptr(QdLevel) again = generate(idea, recipe);
  g_autoptr(QdAnalysis) analysis = qd_analyse(level, &(QdBudget){ 0 });

  g_assert_true(analysis->solutions.exact && analysis->solutions.lines->len == 1);
  g_assert_cmpint(analysis->by_hand->len, >=, level->par + 3);
  g_assert_cmpint(ABS(analysis->difficulty - 30), <=, QD_IDEA_DIFFICULTY_MARGIN);
  g_assert_cmpint(level->move_limit, ==, level->par + 2);
  g_assert_cmpmem(level->cells, 49 * sizeof(QdCell), again->cells, 49 * sizeof(QdCell));
}

static void
test_other_knobs_hold(void)
{
  QdRecipe recipe = recipe_of("lights", 5, 1);
  int n_lit = 0;

  test_set_knob(&recipe, "lit", 6);

  g_autoptr(QdLevel) level = generate((QdIdea){ .unique = TRUE, .trap = 10 }, recipe);

  for (int i = 0; i < 25; i++)
    n_lit += (int)level->cells[i];
  g_assert_cmpint(n_lit, ==, 6);
}

static void
test_layout_is_kept(void)
{
  static const char *const layouts[][2] = {
    { "flood", "1 1 1 1 / 1 . . 1 / 1 1 1 1 / 2 1 . 3" },
    { "lights", "0 0 0 0 / 0 . . 0 / 0 0 0 0 / 0 0 . 0" },
    { "slide", "_ 1 2 3 / 4 5 6 7 / 8 9 10 11 / 12 13 14 15" },
  };
  guint8 open[16] = { 0 };

  memset(open, 1, 12);
  for (gsize i = 0; i < G_N_ELEMENTS(layouts); i++) {
    g_autoptr(QdLevel) layout = test_level(layouts[i][0], layouts[i][1]);

    if (g_str_equal(layouts[i][0], "slide"))
      test_set_option(layout, "gap_first", TRUE);
    layout->move_limit = 14;

    g_autoptr(QdLevel) level = generate((QdIdea){ .unique = TRUE, .layout = layout, .open = open },
                                        (QdRecipe){ layout->rules });

    for (int cell = 0; cell < 16; cell++) {
      if (!open[cell] || layout->cells[cell] == QD_CELL_HOLE || level->cells[cell] == QD_CELL_HOLE)
        g_assert_cmpuint(level->cells[cell], ==, layout->cells[cell]);
    }
    g_assert_cmpmem(level->options, sizeof level->options, layout->options, sizeof level->options);
    g_assert_cmpint(level->move_limit, ==, 14);
  }
}

static void
test_win_rate(void)
{
  g_autoptr(QdLevel) layout = qd_level_new(qd_games_find("match"), 6, 6);

  for (int i = 0; i < 36; i++)
    layout->cells[i] = QD_MATCH_CELL(QD_MATCH_RANDOM, QD_MATCH_PLAIN, i < 6 * JELLY_ROWS);
  layout->cells[35] = QD_MATCH_CRATE;

  g_autoptr(QdLevel) level =
      generate((QdIdea){ .win_rate = 40, .layout = layout }, (QdRecipe){ layout->rules });
  QdWinRate rate = qd_estimate_win_rate(level, QD_SKILL_ORDINARY, 300, &(QdBudget){ 0 });

  g_assert_cmpmem(level->cells, 36 * sizeof(QdCell), layout->cells, 36 * sizeof(QdCell));
  g_assert_true(rate.low < 0.4 && 0.4 < rate.high);

  /* Games that were played past a limit give the rate under it. */
  g_autoptr(QdOdds) odds = qd_odds_new(qd_odds_choose_horizon(level));

  qd_odds_play(odds, level, 300, &(QdBudget){ 0 });
  g_assert_cmpfloat(qd_odds_get_rate(odds, level->move_limit).rate, ==, rate.rate);
}

static void
test_find_limit(void)
{
  g_autoptr(QdOdds) odds = qd_odds_new(60);

  g_assert_cmpint(qd_odds_find_limit(odds, 0.01), ==, 0);
  g_array_append_vals(odds->lengths, (int[]){ 9, 3, QD_NOT_WON, 5, 9 }, 5);
  g_assert_cmpint(qd_odds_find_limit(odds, 0.01), ==, 3);
  g_assert_cmpint(qd_odds_find_limit(odds, 0.55), ==, 5);
  g_assert_cmpint(qd_odds_find_limit(odds, 0.65), ==, 9);
  g_assert_cmpint(qd_odds_find_limit(odds, 0.82), ==, 9);
  g_assert_cmpint(qd_odds_find_limit(odds, 0.9), ==, 0);

  QdWinRate widest = qd_win_rate_of(QD_ODDS_MAX_GAMES / 2, QD_ODDS_MAX_GAMES);

  g_assert_cmpfloat(widest.high - widest.rate, <, 0.03);
}

static void
assert_fails(QdIdea idea, QdRecipe recipe, GCancellable *cancellable, const char *part)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(
      qd_idea_generate(&idea, &recipe, &(QdBudget){ .cancellable = cancellable }, &error));
  g_assert_nonnull(strstr(error->message, part));
}

static void
test_failures(void)
{
  g_autoptr(QdLevel) split = test_level("flood", "1 . 2");
  g_autoptr(GCancellable) cancelled = g_cancellable_new();

  g_cancellable_cancel(cancelled);
  assert_fails((QdIdea){ .layout = split }, (QdRecipe){ split->rules }, NULL, "that can be won: ");
  assert_fails((QdIdea){ .layout = split }, (QdRecipe){ split->rules }, cancelled, "cancelled");
  assert_fails((QdIdea){ .trap = 9 }, recipe_of("flood", 2, 1), NULL, "No such level");
  assert_fails((QdIdea){ .trap = 2 }, recipe_of("match", 9, 1), NULL, "equally long");
  assert_fails((QdIdea){ .win_rate = 40 }, recipe_of("lights", 5, 1), NULL, "no win rate");
  assert_fails((QdIdea){ .win_rate = 40, .unique = TRUE }, recipe_of("match", 9, 1), NULL,
               "refills");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/idea/unique", test_unique);
  g_test_add_func("/idea/wishes-combine", test_wishes_combine);
  g_test_add_func("/idea/other-knobs-hold", test_other_knobs_hold);
  g_test_add_func("/idea/layout-is-kept", test_layout_is_kept);
  g_test_add_func("/idea/win-rate", test_win_rate);
  g_test_add_func("/idea/find-limit", test_find_limit);
  g_test_add_func("/idea/failures", test_failures);
  return g_test_run();
}
