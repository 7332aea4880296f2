/* Solving a shuffled board as fast as one can. */
#include <glib/gi18n.h>

#include "model/modes/mode.h"
#include "model/play/set-up.h"
#include "model/play/stopwatch.h"

extern const QdMode qd_speed_mode;

static void
invite(QdStore *store, const QdRules *rules, GArray *invitations)
{
  if (rules->flags & QD_RULES_SPEED)
    g_array_append_vals(invitations,
                        &(QdInvitation){ &qd_speed_mode, rules, "qd-stopwatch-symbolic",
                                         _("Speed Solve"), g_strdup(_("Race against the clock")) },
                        1);
}

/* Only the size is the player's choice, so that all times at one size can be compared. */
static void
start(QdSession *session, const QdRules *rules, const char *argument)
{
  g_autofree char *slot = g_strconcat(rules->id, "-speed", NULL);
  QdSetUp set_up = qd_set_up_load(qd_session_get_settings(session), rules);
  QdDeal deal = { qd_recipe_default(rules, set_up.recipe.seed),
                  .context = { set_up.picture ? "picture" : NULL, set_up.picture } };

  deal.recipe.width = set_up.recipe.width;
  deal.recipe.height = set_up.recipe.height;
  qd_session_deal(session, slot, &deal);
}

static char *
describe_board(const QdLevel *level)
{
  return g_strdup_printf("%s · %d×%d", _("Speed Solve"), level->width, level->height);
}

static char *
describe(QdStore *store, const QdSave *save)
{
  return describe_board(qd_history_get_level(save->history));
}

static char *
describe_record(const QdRecord *record)
{
  return g_strdup(_("Speed Solve"));
}

static char *
describe_average(QdRecords *records, const QdLevel *level, guint n)
{
  gint64 average =
      qd_records_get_average(records, level->rules, level->width, level->height, n).latest;

  return average > 0 ? qd_format_race_time(average, 2) : g_strdup("–");
}

static void
present(QdSession *session, QdGame *game, QdOffer *offer)
{
  QdRecords *records = qd_store_get_records(qd_session_get_store(session));
  const QdLevel *level = qd_game_get_level(game);
  g_autofree char *of_5 = describe_average(records, level, QD_SHORT_AVERAGE);
  g_autofree char *of_12 = describe_average(records, level, QD_LONG_AVERAGE);

  offer->title = g_strdup(_(level->rules->name));
  offer->subtitle = describe_board(level);
  offer->next_label = g_strdup(_("_Next Board"));
  offer->picture = g_strdup(qd_game_get_context(game, "picture"));
  /* Translators: each %s is a time, the average of the latest solves. */
  offer->brief = g_strdup_printf(_("Average of 5: %s · Average of 12: %s"), of_5, of_12);
  if (qd_game_get_status(game) != QD_STATUS_WON)
    return;

  g_autofree char *time = qd_format_race_time(qd_game_get_time(game), 2);

  /* Translators: %s is a time in seconds, such as “12.34”, or with minutes, “1:02.34”. */
  offer->headline = g_strdup_printf(_("Solved in %s"), time);
  offer->detail = qd_describe_tempo(qd_game_get_n_moves(game), qd_game_get_time(game));
}

static const char *
finished(QdSession *session, QdGame *game)
{
  return qd_session_record(session, &(QdOccasion){ QD_RECORD_SPEED }) ? _("Your best at this size")
                                                                      : NULL;
}

const QdMode qd_speed_mode = {
  .id = QD_RECORD_SPEED,
  .needs_set_up = TRUE,
  .starts_anew = TRUE,
  .is_race = TRUE,
  .invite = invite,
  .start = start,
  .present = present,
  .finished = finished,
  .describe = describe,
  .describe_record = describe_record,
};
