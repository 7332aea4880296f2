#include "model/solver/review.h"
#include "play-support.h"

static QdLine *
line_of(QdGame *game)
{
  const QdHistory *history = qd_game_get_history(game);
  g_autoptr(QdState) start = qd_history_state_at(history, 0);

  return qd_line_new(start, (const QdMove *)qd_history_get_moves(history)->data,
                     qd_history_get_position(history));
}

static QdReview *
review_whole(QdLine *line, int *n_judged)
{
  QdReview *review = qd_review_new(line);

  count_signal(review, "judged", n_judged);
  while (qd_review_get_running(review))
    g_main_context_iteration(NULL, TRUE);
  return review;
}

static int
distance_at(QdLine *line, guint position)
{
  g_autoptr(QdState) state = qd_line_state_at(line, position);
  int depth = 0;

  while (!wins_within(state, depth))
    depth++;
  return depth;
}

static void
test_costs(gconstpointer rules)
{
  g_autoptr(QdLevel) level =
      test_level(rules, g_str_equal(rules, "flood") ? "1 2 3 / 3 1 2 / 3 2 2" : "3 1 / 2 _");

  for (int round = 0; round < 10; round++) {
    g_autoptr(QdGame) game = qd_game_new(level);
    int n_judged = 0, first_mistake = -1;
    guint n_mistakes = 0;

    play_at_random(game, 3 + round);

    g_autoptr(QdLine) line = line_of(game);
    g_autoptr(QdReview) review = review_whole(line, &n_judged);

    g_assert_cmpint(n_judged, ==, qd_game_get_n_moves(game));
    for (int i = n_judged - 1; i >= 0; i--) {
      int cost = distance_at(line, i + 1) + 1 - distance_at(line, i);

      g_assert_cmpint(qd_review_get_cost(review, i), ==, cost);
      first_mistake = cost > 0 ? i : first_mistake;
      n_mistakes += cost > 0;
    }
    g_assert_cmpint(qd_review_get_first_mistake(review), ==, first_mistake);
    g_assert_cmpuint(qd_review_get_n_mistakes(review), ==, n_mistakes);
  }
}

static void
prove_nothing(const QdState *state, QdSearch *search)
{
}

static void
test_no_proof_no_verdict(void)
{
  static QdRules rules;
  g_autoptr(QdLevel) level = test_level("flood", "1 2 3");
  int n_judged = 0;

  rules = *level->rules;
  rules.solve = prove_nothing;
  level->rules = &rules;

  g_autoptr(QdGame) game = qd_game_new(level);

  play_text(game, "3 1 3 2 3");

  g_autoptr(QdLine) line = line_of(game);
  g_autoptr(QdReview) review = review_whole(line, &n_judged);

  g_assert_cmpint(n_judged, ==, 0);
  g_assert_cmpint(qd_review_get_cost(review, 0), ==, QD_COST_UNKNOWN);
  g_assert_cmpint(qd_review_get_first_mistake(review), ==, -1);
  g_assert_finalize_object(qd_review_new(line));
}

static void
test_long_line(void)
{
  g_autoptr(QdLevel) level = test_level("slide", "2 1 3 / 4 5 _");
  g_autoptr(QdGame) game = qd_game_new(level);

  play_at_random(game, 11000);

  QdLine *line = line_of(game);

  g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(line)), ==, 11000);
  for (int i = 0, position = 0; i < 500; i++) {
    position = i % 5 ? MIN(position + i % 3, 11000) : g_test_rand_int_range(0, 11001);

    g_autoptr(QdState) state = qd_line_state_at(line, position);
    g_autoptr(QdState) played = qd_history_state_at(qd_game_get_history(game), position);

    g_assert_true(qd_state_equal(state, played));
  }
  g_assert_finalize_object(line);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/review/no-proof-no-verdict", test_no_proof_no_verdict);
  g_test_add_func("/review/long-line", test_long_line);
  g_test_add_data_func("/review/costs/flood", "flood", test_costs);
  g_test_add_data_func("/review/costs/slide", "slide", test_costs);
  return g_test_run();
}
