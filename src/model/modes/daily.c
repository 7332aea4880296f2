/* Playing the puzzle of one day. The argument is its date, or NULL for today. */
#include "model/play/daily.h"

#include <glib/gi18n.h>

#include "model/modes/mode.h"

typedef struct {
  QdSession *session;
  GCancellable *waiting;
  const QdRules *rules;
  char *date;
} Recall;

static char *
slot_for(const QdRules *rules, const char *date)
{
  return g_strconcat(rules->id, "-daily-", date, NULL);
}

static QdLevel *
make_puzzle(const QdRecipe *recipe, int julian_day, const QdBudget *budget, GError **error)
{
  GDate day;

  g_date_clear(&day, 1);
  g_date_set_julian(&day, julian_day);
  return qd_daily_make(recipe->rules, &day, budget, error);
}

static void
deal(QdSession *session, const QdRules *rules, const char *date)
{
  g_autofree char *slot = slot_for(rules, date);
  GDate day;
  gboolean is_date = qd_daily_parse_date(date, &day);

  g_return_if_fail(is_date);

  qd_session_deal(
      session, slot,
      &(QdDeal){ { rules }, make_puzzle, (int)g_date_get_julian(&day), { "date", date } });
}

static void
on_recalled(GObject *records, GAsyncResult *result, gpointer data)
{
  g_autofree Recall *recall = data;
  g_autofree char *date = recall->date;
  g_autoptr(GCancellable) waiting = recall->waiting;
  g_autoptr(QdSave) save = qd_records_load_finish(QD_RECORDS(records), result, NULL);
  g_autoptr(QdGame) game = save ? qd_game_new_from_save(save) : NULL;
  g_autofree char *slot = slot_for(recall->rules, date);

  /* Once it is cancelled, the session may be gone. */
  if (g_cancellable_is_cancelled(waiting))
    return;
  if (game) {
    qd_game_set_context(game, "date", date);
    qd_session_play(recall->session, slot, game, NULL);
  } else {
    deal(recall->session, recall->rules, date);
  }
}

/* A solved day opens on its result, which the records have. */
static void
start(QdSession *session, const QdRules *rules, const char *day)
{
  g_autofree char *date = day ? g_strdup(day) : qd_daily_format_today();
  g_autofree char *slot = slot_for(rules, date);
  QdRecords *records = qd_store_get_records(qd_session_get_store(session));
  const QdRecord *record = qd_records_get_daily(records, rules, date);

  if (qd_session_resume(session, slot))
    return;
  if (!record || record->status != QD_STATUS_WON) {
    deal(session, rules, date);
    return;
  }

  Recall recall = { session, g_object_ref(qd_session_wait(session)), rules, g_strdup(date) };

  qd_records_load_async(records, record, recall.waiting, on_recalled,
                        g_memdup2(&recall, sizeof recall));
}

static char *
describe_day(const char *date)
{
  GDate day;
  g_autofree char *spelled = qd_daily_parse_date(date, &day) ? qd_daily_spell_date(&day) : NULL;

  /* Translators: %s is a date. */
  return g_strdup_printf(_("Daily Puzzle · %s"), spelled ? spelled : "");
}

static char *
describe(QdStore *store, const QdSave *save)
{
  return describe_day(g_hash_table_lookup(save->context, "date"));
}

static char *
describe_record(const QdRecord *record)
{
  return g_strdup(_("Daily Puzzle"));
}

static void
present(QdSession *session, QdGame *game, QdOffer *offer)
{
  const char *date = qd_game_get_context(game, "date");

  offer->title = g_strdup(_(qd_game_get_level(game)->rules->name));
  offer->subtitle = describe_day(date);
  offer->next_label = g_strdup(_("_Done"));
  if (!date || qd_game_get_status(game) != QD_STATUS_WON)
    return;

  g_autofree char *today = qd_daily_format_today();
  QdRecords *records = qd_store_get_records(qd_session_get_store(session));
  int streak = qd_records_get_streak(records, NULL, today).current;

  offer->share_text = qd_daily_describe_result(game, date);
  if (streak > 1)
    offer->note = g_strdup_printf(ngettext("%d day in a row", "%d days in a row", streak), streak);
}

static const char *
finished(QdSession *session, QdGame *game)
{
  const char *date = qd_game_get_context(game, "date");
  g_autofree char *today = qd_daily_format_today();
  gboolean keeps_streak = g_strcmp0(date, today) == 0 && qd_game_get_help(game) != QD_HELP_SOLVER;

  if (date)
    qd_session_record(session,
                      &(QdOccasion){ QD_RECORD_DAILY, .date = date, .off_streak = !keeps_streak });
  return NULL;
}

const QdMode qd_daily_mode = {
  .id = QD_RECORD_DAILY,
  .is_ranked = TRUE,
  .start = start,
  .present = present,
  .finished = finished,
  .describe = describe,
  .describe_record = describe_record,
};
