#include "core/analysis.h"
#include "games/slide/slide.h"
#include "shared.h"

/* Both tests need the first week, whose large boards take most of the time. */
static QdLevel *
make(int day)
{
  static QdLevel *first_week[7];

  if (day >= 7)
    return test_daily(&qd_slide_rules, day);
  if (!first_week[day])
    first_week[day] = test_daily(&qd_slide_rules, day);
  return qd_level_ref(first_week[day]);
}

/* At the level's own par: qd_analyse() would search again, and count the solutions. */
static int
rate(const QdLevel *level)
{
  const QdMethod *method = qd_slide_rules.method;
  g_autoptr(QdState) start = qd_state_new(level);
  g_autoptr(GArray) by_hand = qd_moves_new();
  g_autoptr(GArray) legs = qd_legs_new();
  QdAnswer best = { .verdict = QD_VERDICT_SOLVED, .moves = level->proof };

  method->by_hand(start, &(QdBudget){ 0 }, by_hand, legs);
  return method->difficulty(level, &(QdAnalysis){ .shortest = &best, .by_hand = by_hand },
                            &(QdBudget){ 0 });
}

static void
test_frozen(void)
{
  static const char *const expected[][2] = {
    { "e68c4f9cfb9d0242e05dd71a", "regatta" }, { "d885a8622a02739b673593d7", NULL },
    { "43a47d37969752fad16b277c", NULL },      { "2c784fbcfa28019e9b3fb9d2", NULL },
    { "a6dd549215bf89e0638e8a47", "gift" },    { "0be724165984000480fd4571", NULL },
    { "e3ab50a6f644d110e44be2d0", "daisy" },
  };

  for (int day = 0; day < (int)G_N_ELEMENTS(expected); day++) {
    g_autoptr(QdLevel) level = make(day);

    test_assert_fingerprint(level, expected[day][0]);
    g_assert_cmpstr(level->picture, ==, expected[day][1]);
  }
}

/* A year of weeks with “-m slow”. */
static void
test_week_rises(void)
{
  double yesterday = 0;

  for (int weekday = 0; weekday < 7; weekday++) {
    /* The small boards are quick to make, and vary the most. */
    int n_weeks = g_test_slow() ? 53 : weekday < 3 ? 8 : 1;
    clock_t slowest = 0;
    int sum = 0;

    for (int week = 0; week < n_weeks; week++) {
      clock_t began = clock();
      g_autoptr(QdLevel) level = make(7 * week + weekday);
      clock_t spent = clock() - began;

      g_assert_true(qd_level_is_proved(level));
      slowest = MAX(slowest, spent);
      sum += rate(level);
    }
    g_test_message("Day %d: mean difficulty %.1f, most processor time %.0f ms", weekday + 1,
                   (double)sum / n_weeks, 1e3 * (double)slowest / CLOCKS_PER_SEC);
    g_assert_cmpfloat((double)sum / n_weeks, >, yesterday);
    yesterday = (double)sum / n_weeks;
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/slide/daily/week-rises", test_week_rises);
  g_test_add_func("/slide/daily/frozen", test_frozen);
  return g_test_run();
}
