#include "core/analysis.h"
#include "games/match/match.h"
#include "shared.h"

static void
test_frozen(void)
{
  static const char *const fingerprints[] = {
    "89b4206921d6c765626c3f58", "d4c0675b302a4f8df313e8de", "860423a8ee87306d425f99e7",
    "6bdb2a168d91a9e158a0680b", "878ef24a67eaf4ac959b14e7", "9c9e92f5df019884919be901",
    "8c1aa4572059852f12e718a1",
  };

  for (int day = 0; day < (int)G_N_ELEMENTS(fingerprints); day++) {
    g_autoptr(QdLevel) level = test_daily(&qd_match_rules, day);

    test_assert_fingerprint(level, fingerprints[day]);
  }
}

/* Half a year of weeks with “-m slow”; else too few to tell neighbouring days apart. */
static void
test_week_rises(void)
{
  int n_weeks = g_test_slow() ? 26 : 2;
  double last = 2;

  for (int weekday = 0; weekday < 7; weekday += g_test_slow() ? 1 : 3) {
    clock_t slowest = 0;
    double rate = 0;

    for (int week = 0; week < n_weeks; week++) {
      clock_t began = clock();
      g_autoptr(QdLevel) level = test_daily(&qd_match_rules, 7 * week + weekday);
      clock_t spent = clock() - began;

      g_assert_true(qd_level_is_proved(level));
      slowest = MAX(slowest, spent);
      rate += qd_estimate_win_rate(level, QD_SKILL_ORDINARY, 30, &(QdBudget){ 0 }).rate / n_weeks;
    }
    g_test_message("Day %d: mean win rate %.0f%%, worst CPU time %.0f ms", weekday + 1, 100 * rate,
                   1e3 * (double)slowest / CLOCKS_PER_SEC);
    g_assert_cmpfloat(rate, <, last);
    last = rate;
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/match/daily/week-rises", test_week_rises);
  g_test_add_func("/match/daily/frozen", test_frozen);
  return g_test_run();
}
