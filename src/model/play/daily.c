#include "model/play/daily.h"

#include <glib/gi18n.h>

char *
qd_daily_format_date(const GDate *date)
{
  return g_strdup_printf("%04d-%02d-%02d", g_date_get_year(date), g_date_get_month(date),
                         g_date_get_day(date));
}

char *
qd_daily_spell_date(const GDate *date)
{
  char text[128] = "";

  /* Translators: a strftime format, for “25 December 2026”.
   * xgettext:no-c-format */
  g_date_strftime(text, sizeof text, _("%-d %B %Y"), date);
  return g_strdup(text);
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

char *
qd_daily_format_today(void)
{
  GDate today = qd_daily_today();

  return qd_daily_format_date(&today);
}

QdRecipe
qd_daily_recipe(const QdRules *rules, const char *date)
{
  g_autofree char *name = g_strconcat("daily ", rules->id, " ", date, NULL);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, name, -1);

  digest[12] = '\0';
  return qd_recipe_default(rules, g_ascii_strtoull(digest, NULL, 16));
}

char *
qd_daily_describe_result(QdGame *game, const char *date)
{
  const QdLevel *level = qd_game_get_level(game);
  const QdRules *rules = level->rules;
  QdOutcome outcome = { qd_game_get_n_moves(game), qd_game_get_state(game)->score,
                        qd_game_get_par(game) };
  g_autofree char *result = qd_level_get_ranking(level)->describe(QD_PHRASE_SHARED, outcome);
  GString *text = g_string_new(NULL);

  /* Translators: the first line of a result to share; a game's name, then a date. */
  g_string_append_printf(text, _("Quadrille daily %s, %s"), _(rules->name), date);
  g_string_append_c(text, '\n');
  for (int i = 0; i < QD_N_STARS; i++)
    g_string_append(text, i < qd_game_get_stars(game) ? "★" : "☆");
  g_string_append_c(text, '\n');

  g_string_append(text, result);
  if (qd_game_get_assisted(game))
    g_string_append_printf(text, "\n%s", _("With help"));
  return g_string_free(text, FALSE);
}
