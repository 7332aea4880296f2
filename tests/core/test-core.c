#include "core/deadline.h"
#include "core/history.h"
#include "core/rng.h"
#include "support.h"

/* The first outputs of SplitMix64 for the seed 0, as its authors give them. */
static void
test_rng_is_fixed(void)
{
  QdRng rng = qd_rng_seeded(0);

  g_assert_cmphex(qd_rng_next(&rng), ==, G_GUINT64_CONSTANT(0xe220a8397b1dcdaf));
  g_assert_cmphex(qd_rng_next(&rng), ==, G_GUINT64_CONSTANT(0x6e789e6aa1b965f4));
}

static void
test_rng_is_even(void)
{
  QdRng rng = qd_rng_seeded(7);
  int counts[6] = { 0 };

  for (int i = 0; i < 60000; i++)
    counts[qd_rng_below(&rng, 6)]++;
  for (int i = 0; i < 6; i++)
    g_assert_cmpint(ABS(counts[i] - 10000), <, 400);
}

static void
test_points(void)
{
  static const char *const bad[] = { "", "1", "1,", ",1", "-1,2", "256,0", "1,99999999999", "a,b" };
  QdPoint point = { 0 };

  g_assert_cmpstr(qd_point_parse("12,255-3", &point), ==, "-3");
  g_assert_true(qd_point_equal(qd_point_unpack(qd_point_pack(point)), (QdPoint){ 12, 255 }));
  for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
    g_assert_null(qd_point_parse(bad[i], &point));
}

static void
test_fingerprint(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 2 / 2 .");
  g_autofree char *plain = qd_level_fingerprint(level);
  g_autofree char *digest =
      g_compute_checksum_for_string(G_CHECKSUM_SHA256, "flood 2x2 0 1 2 2 .", -1);

  /* Progress is filed under this, so its recipe is fixed. */
  g_assert_cmpmem(plain, strlen(plain), digest, 24);

  level->title = g_strdup("Title");
  level->par = 1;
  g_autofree char *titled = qd_level_fingerprint(level);
  test_set_option(level, "start", qd_point_pack((QdPoint){ 1, 0 }));
  g_autofree char *moved = qd_level_fingerprint(level);

  g_assert_cmpstr(titled, ==, plain);
  g_assert_cmpstr(moved, !=, plain);
}

static void
test_stars(void)
{
  static const int earned[] = { 3, 3, 3, 2, 2, 2, 1, 1, 1, 1, 1 };
  g_autoptr(QdLevel) level = test_level("flood", "1 2");

  g_assert_cmpint(qd_level_rate(level, 1, 0), ==, 1);
  level->par = 10;
  for (int i = 0; i < (int)G_N_ELEMENTS(earned); i++)
    g_assert_cmpint(qd_level_rate(level, 9 + i, 0), ==, earned[i]);
}

static void
assert_better(const QdRanking *ranking, QdOutcome better, QdOutcome worse)
{
  g_assert_cmpint(ranking->compare(better, worse), >, 0);
  g_assert_cmpint(ranking->compare(worse, better), <, 0);
  g_assert_cmpint(ranking->compare(better, better), ==, 0);
}

static void
test_ranking_order(void)
{
  const QdOutcome quick = { .n_moves = 5, .score = 100 };
  const QdOutcome rich = { .n_moves = 9, .score = 900 };
  const QdOutcome slow_at_par = { .n_moves = 20, .par = 20 };

  assert_better(&qd_fewest_moves, quick, rich);
  assert_better(&qd_fewest_moves, slow_at_par, (QdOutcome){ .n_moves = 11, .par = 10 });
  assert_better(&qd_fewest_moves, (QdOutcome){ .n_moves = 10, .par = 10 }, slow_at_par);
  g_assert_cmpint(qd_fewest_moves.measure((QdOutcome){ .n_moves = 7, .par = QD_NO_PAR }), ==, 7);
  assert_better(&qd_highest_score, rich, quick);
  g_assert_cmpint(qd_highest_score.compare(rich, (QdOutcome){ .score = 900 }), ==, 0);
}

static void
test_ranking_words(void)
{
  static const struct {
    QdPhrase phrase;
    int par;
    const char *moves;
    const char *score;
  } cases[] = {
    { QD_PHRASE_FIGURE, 10, "12 moves", "1 point" },
    { QD_PHRASE_BEST, 10, "Best: 12 moves", "Best score: 1" },
    { QD_PHRASE_SOLVED, 10, "Solved in 12 moves", "1 point" },
    { QD_PHRASE_RECORD, 10, "12 moves (par 10)", "1 point" },
    { QD_PHRASE_RECORD, QD_NO_PAR, "12 moves", "1 point" },
    { QD_PHRASE_SHARED, 10, "12 moves, par 10", "1 point" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    QdOutcome outcome = { 12, 1, cases[i].par };
    g_autofree char *moves = qd_fewest_moves.describe(cases[i].phrase, outcome);
    g_autofree char *score = qd_highest_score.describe(cases[i].phrase, outcome);

    g_assert_cmpstr(moves, ==, cases[i].moves);
    g_assert_cmpstr(score, ==, cases[i].score);
  }
}

static void
test_steps(void)
{
  g_autoptr(QdLevel) level = test_level("slide", "1 2 3 / 4 _ 5 / 6 7 8");
  g_autoptr(GArray) moves = test_moves(level->rules, "R L L U");
  g_autoptr(QdHistory) history = qd_history_new(level);

  for (guint i = 0; i < moves->len; i++)
    g_assert_true(qd_history_push(history, g_array_index(moves, QdMove, i), i == 2, NULL));
  g_assert_cmpuint(qd_history_undo_position(history), ==, 3);
  qd_history_seek(history, 3);
  g_assert_cmpuint(qd_history_undo_position(history), ==, 1);
  qd_history_seek(history, 1);
  g_assert_cmpuint(qd_history_redo_position(history), ==, 3);

  /* A refused move keeps what can be redone; a played one drops it. */
  g_assert_false(qd_history_push(history, g_array_index(moves, QdMove, 0), FALSE, NULL));
  g_assert_cmpuint(qd_history_get_moves(history)->len, ==, 4);
  g_assert_true(qd_history_push(history, g_array_index(moves, QdMove, 3), FALSE, NULL));
  g_assert_cmpuint(qd_history_get_moves(history)->len, ==, 2);
}

static void
claim_a_wrong_line(const QdState *state, QdSearch *search)
{
  qd_search_offer(search, &(QdMove){ 3 }, 1);
  qd_search_prove(search);
}

static void
test_wrong_answers_are_caught(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 2 3");
  QdRules faulty = *level->rules;

  faulty.solve = claim_a_wrong_line;
  level->rules = &faulty;

  g_autoptr(QdState) start = qd_state_new(level);

  g_test_expect_message(G_LOG_DOMAIN, G_LOG_LEVEL_CRITICAL, "*does not work*");

  g_autoptr(QdAnswer) answer = qd_solve(start, &(QdBudget){ 0 }, NULL, NULL, NULL);

  g_test_assert_expected_messages();
  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_UNKNOWN);
}

static void
test_effort(void)
{
  QdEffort patient = qd_effort_start(&(QdBudget){ 0 });
  QdEffort effort = qd_effort_start(&(QdBudget){ .seconds = 60 });

  g_assert_cmpuint(qd_effort_start(&(QdBudget){ .seconds = 600 }).allowed, >, effort.allowed);
  patient.spent = effort.allowed * 10;
  g_assert_false(qd_effort_is_futile(&patient, 1000));

  effort.spent_at_gain = effort.allowed / 2;
  effort.spent = effort.spent_at_gain + effort.allowed / 10;
  g_assert_false(qd_effort_is_futile(&effort, 5));
  g_assert_true(qd_effort_is_futile(&effort, 6));
  effort.spent = effort.allowed + 1;
  g_assert_true(qd_effort_is_futile(&effort, 0));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rng/fixed", test_rng_is_fixed);
  g_test_add_func("/rng/even", test_rng_is_even);
  g_test_add_func("/grid/points", test_points);
  g_test_add_func("/level/fingerprint", test_fingerprint);
  g_test_add_func("/level/stars", test_stars);
  g_test_add_func("/ranking/order", test_ranking_order);
  g_test_add_func("/ranking/words", test_ranking_words);
  g_test_add_func("/history/steps", test_steps);
  g_test_add_func("/search/wrong-answers", test_wrong_answers_are_caught);
  g_test_add_func("/deadline/effort", test_effort);
  return g_test_run();
}
