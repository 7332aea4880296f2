#include "games/daily.h"

#include <glib/gi18n.h>

/* Before this day, every daily puzzle was a board of the default size. */
#define FIRST_VARIED_DATE "2026-12-26"

char *
qd_daily_format_date(const GDate *date)
{
  return g_strdup_printf("%04d-%02d-%02d", g_date_get_year(date), g_date_get_month(date),
                         g_date_get_day(date));
}

gboolean
qd_daily_parse_date(const char *text, GDate *date)
{
  g_autofree char *noon = g_strconcat(text ? text : "", "T12:00:00Z", NULL);
  g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(noon, NULL);

  g_date_clear(date, 1);
  if (!time)
    return FALSE;
  g_date_set_dmy(date, g_date_time_get_day_of_month(time), g_date_time_get_month(time),
                 g_date_time_get_year(time));

  /* ISO 8601 has other spellings of a day, and each would be another puzzle. */
  g_autofree char *spelling = qd_daily_format_date(date);

  return g_strcmp0(spelling, text) == 0;
}

GDate
qd_daily_today(void)
{
  GDate today;

  tzset();
  g_date_clear(&today, 1);
  g_date_set_time_t(&today, g_get_real_time() / G_USEC_PER_SEC);
  return today;
}

gboolean
qd_daily_is_varied(const char *date)
{
  return g_strcmp0(date, FIRST_VARIED_DATE) >= 0;
}

QdLevel *
qd_daily_make(const QdRules *rules, const GDate *day, const QdBudget *budget, GError **error)
{
  g_autofree char *date = qd_daily_format_date(day);
  g_autofree char *name = g_strconcat("daily ", rules->id, " ", date, NULL);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, name, -1);

  digest[12] = '\0';

  QdRecipe recipe = qd_recipe_default(rules, g_ascii_strtoull(digest, NULL, 16));
  QdLevel *level = rules->daily && qd_daily_is_varied(date)
                       ? rules->daily(g_date_get_weekday(day), recipe.seed, budget, error)
                       : qd_generate(&recipe, budget, error);

  if (level && level->note) {
    g_autofree char *english = level->note;

    level->note = g_strdup(_(english));
  }
  return level;
}
