#include "model/play/daily.h"

#include <glib/gi18n.h>

char *
qd_daily_spell_date(const GDate *date)
{
  char text[128] = "";

  /* Translators: a strftime format, for “25 December 2026”.
   * xgettext:no-c-format */
  g_date_strftime(text, sizeof text, _("%-d %B %Y"), date);
  return g_strdup(text);
}

char *
qd_daily_format_today(void)
{
  GDate today = qd_daily_today();

  return qd_daily_format_date(&today);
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
