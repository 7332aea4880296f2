#include "core/analysis.h"
#include "games/lights/lights.h"
#include "shared.h"

static void
test_frozen(void)
{
  static const char *const fingerprints[] = {
    "8f096dd428ae51603c500e52", "037703aececd3662d20d9d12", "ebec8c7fa22ca6d65e5f09e0",
    "807b5f51321d53d3d6da6f8f", "4010ac57979723dbfdf28488", "3bc13ead759fcf6f3dcd1b29",
    "b60397b78082b366dd9605b8",
  };

  for (int day = 0; day < (int)G_N_ELEMENTS(fingerprints); day++) {
    g_autoptr(QdLevel) level = test_daily(&qd_lights_rules, day);

    test_assert_fingerprint(level, fingerprints[day]);
  }
}

/* A year of weeks with “-m slow”. */
static void
test_week_rises(void)
{
  int n_weeks = g_test_slow() ? 53 : 6;
  int yesterday = 0;

  for (int weekday = 0; weekday < 7; weekday++) {
    clock_t slowest = 0;
    int sum = 0;

    for (int week = 0; week < n_weeks; week++) {
      clock_t began = clock();
      g_autoptr(QdLevel) level = test_daily(&qd_lights_rules, 7 * week + weekday);
      clock_t spent = clock() - began;
      g_autoptr(QdAnalysis) analysis = qd_analyse(level, &(QdBudget){ 0 });

      g_assert_true(qd_level_is_proved(level));
      g_assert_true(level->par_is_optimal);
      slowest = MAX(slowest, spent);
      sum += analysis->difficulty;
    }
    g_test_message("Day %d: mean difficulty %.1f, worst CPU time %.1f ms", weekday + 1,
                   (double)sum / n_weeks, 1e3 * (double)slowest / CLOCKS_PER_SEC);
    g_assert_cmpint(sum, >, yesterday);
    yesterday = sum;
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lights/daily/week-rises", test_week_rises);
  g_test_add_func("/lights/daily/frozen", test_frozen);
  return g_test_run();
}
