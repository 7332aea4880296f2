#include "core/analysis.h"
#include "games/slide/slide.h"
#include "shared.h"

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
    g_autoptr(QdLevel) level = test_daily(&qd_slide_rules, day);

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
      g_autoptr(QdLevel) level = test_daily(&qd_slide_rules, 7 * week + weekday);
      clock_t spent = clock() - began;
      g_autoptr(QdAnalysis) analysis = qd_analyse(level, &(QdBudget){ .nodes = 1000 });

      g_assert_true(qd_level_is_proved(level));
      slowest = MAX(slowest, spent);
      sum += analysis->difficulty;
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
