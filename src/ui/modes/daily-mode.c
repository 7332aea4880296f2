/* Playing the puzzle of one day. */
#include <glib/gi18n.h>

#include "model/daily.h"
#include "ui/modes/launch.h"
#include "ui/modes/session.h"
#include "ui/window.h"

static char *
describe_day(const char *date)
{
  GDate day;
  g_autofree char *spelled = qd_daily_parse_date(date, &day) ? qd_daily_spell_date(&day) : NULL;

  /* Translators: %s is a date. */
  return g_strdup_printf(_("Daily Puzzle · %s"), spelled ? spelled : "");
}

static char *
describe(const QdSave *save)
{
  return describe_day(g_hash_table_lookup(save->context, "date"));
}

static void
show_result(QdPlayPage *page, QdGame *game)
{
  const char *date = qd_game_get_context(game, "date");
  GDate now = qd_daily_today();
  g_autofree char *today = qd_daily_format_date(&now);
  int streak =
      qd_records_get_streak(qd_store_get_records(qd_store_get_default()), NULL, today).current;
  gboolean won = qd_game_get_status(game) == QD_STATUS_WON;
  g_autofree char *result = date ? qd_daily_describe_result(game, date) : NULL;
  g_autofree char *note =
      g_strdup_printf(ngettext("%d day in a row", "%d days in a row", streak), streak);

  g_object_set(page, "share-text", won ? result : NULL, "result-note",
               won && streak > 1 ? note : NULL, NULL);
}

static void
present(QdSession *session, QdPlayPage *page, QdGame *game)
{
  g_autofree char *subtitle = describe_day(qd_game_get_context(game, "date"));

  g_object_set(page, "title", _(qd_game_get_level(game)->rules->name), "subtitle", subtitle,
               "next-label", _("_Done"), NULL);
  show_result(page, game);
}

static void
finished(QdSession *session, QdPlayPage *page, QdGame *game)
{
  const char *date = qd_game_get_context(game, "date");

  if (date)
    qd_session_record(session, &(QdOccasion){ QD_RECORD_DAILY, .date = date });
  show_result(page, game);
}

static void
next(QdSession *session, QdGame *game)
{
  qd_pop_page(GTK_WIDGET(qd_session_get_page(session)));
}

const QdMode qd_daily_mode = {
  .id = "daily",
  .describe = describe,
  .present = present,
  .finished = finished,
  .next = next,
};

void
qd_play_daily(GtkWidget *widget, const QdRules *rules, const char *date)
{
  g_autofree char *slot = g_strconcat(rules->id, "-daily-", date, NULL);
  QdSession *session = qd_session_push(widget, &qd_daily_mode);

  if (!qd_session_resume(session, slot))
    qd_session_order(session, slot,
                     &(QdOrder){ qd_daily_recipe(rules, date), .context = { "date", date } });
}
