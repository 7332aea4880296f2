#include "core/analysis.h"
#include "games/flood/flood.h"
#include "shared.h"

#define N_WEEKS 6

/* Everyone must get the same boards on a date, in every release. */
static void
test_pinned(void)
{
  static const char *const expected[] = {
    "335e1cc3ac85052fdf87e256", "58270a1e2fe34fd51f8ccc23", "4cf6ee65f936fb872270a864",
    "c6128fda10ce844700fcaa72", "91e1d820959259e35c23d9f9", "45d1b05a1783d514018018c6",
    "f47f722497b133c7bbb3671e",
  };

  for (int i = 0; i < (int)G_N_ELEMENTS(expected); i++) {
    g_autoptr(QdLevel) level = test_daily(&qd_flood_rules, i - 2);

    test_assert_fingerprint(level, expected[i]);
  }
}

static void
test_week_gets_harder(void)
{
  int previous = 0;

  for (int weekday = 0; weekday < 7; weekday++) {
    int total = 0;

    for (int week = 0; week < N_WEEKS; week++) {
      g_autoptr(QdLevel) level = test_daily(&qd_flood_rules, 7 * week + weekday);
      g_autoptr(QdAnswer) best = test_solve(level, (QdBudget){ 0 });

      g_assert_true(level->par_is_optimal);
      test_assert_wins(level, level->proof);
      total += level->rules->method->difficulty(level, &(QdAnalysis){ best }, &(QdBudget){ 0 });
    }
    g_test_message("Day %d: difficulty %d", weekday + 1, total / N_WEEKS);
    g_assert_cmpint(total, >, previous);
    previous = total;
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/flood/daily/week-gets-harder", test_week_gets_harder);
  g_test_add_func("/flood/daily/pinned", test_pinned);
  return g_test_run();
}
