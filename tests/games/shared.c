#include "shared.h"

#include "games/daily.h"

QdAnswer *
test_solve(const QdLevel *level, QdBudget budget)
{
  g_autoptr(QdState) start = test_play(level, "");

  return qd_solve(start, &budget, NULL, NULL, NULL);
}

QdState *
test_replay(const QdLevel *level, const GArray *line)
{
  g_autoptr(QdState) start = qd_state_new(level);
  QdState *end = qd_state_replay(start, (const QdMove *)line->data, line->len);

  g_assert_nonnull(end);
  return end;
}

void
test_assert_wins(const QdLevel *level, const GArray *line)
{
  g_autoptr(QdState) end = test_replay(level, line);

  g_assert_cmpint(qd_state_status(end), ==, QD_STATUS_WON);
}

void
test_assert_fingerprint(const QdLevel *level, const char *expected)
{
  g_autofree char *fingerprint = qd_level_fingerprint(level);

  g_assert_cmpstr(fingerprint, ==, expected);
}

QdLevel *
test_daily(const QdRules *rules, int day)
{
  g_autoptr(GDate) date = g_date_new_dmy(28, G_DATE_DECEMBER, 2026);
  g_autoptr(GError) error = NULL;

  g_date_set_julian(date, g_date_get_julian(date) + day);

  QdLevel *level = qd_daily_make(rules, date, &(QdBudget){ 0 }, &error);

  g_assert_no_error(error);
  return level;
}

char *
test_describe_legs(const GArray *legs)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < legs->len; i++) {
    const QdLeg *leg = &g_array_index(legs, QdLeg, i);

    g_string_append_printf(text, "%s (%u). ", leg->title, leg->end);
  }
  return g_strchomp(g_string_free(text, FALSE));
}
