/* Scoring as much as one can in two minutes. */
#include <glib/gi18n.h>

#include "model/modes/mode.h"

#define SECONDS 120

extern const QdMode qd_timed_mode;

/* NULL if there is none yet. */
static char *
describe_best(QdStore *store, const QdRules *rules)
{
  const QdRecord *best = qd_records_get_best_race(qd_store_get_records(store), rules,
                                                  rules->default_side, rules->default_side);

  return best ? rules->ranking->describe(QD_PHRASE_BEST, qd_record_get_outcome(best)) : NULL;
}

static void
invite(QdStore *store, const QdRules *rules, GArray *invitations)
{
  if (!rules->timed_level)
    return;

  char *best = describe_best(store, rules);
  QdInvitation invitation = { &qd_timed_mode, rules, "qd-stopwatch-symbolic", _("Two Minutes"),
                              best ? best : g_strdup(_("Score as much as you can")) };

  g_array_append_val(invitations, invitation);
}

static QdLevel *
make_level(const QdRecipe *recipe, int number, const QdBudget *budget, GError **error)
{
  return recipe->rules->timed_level(recipe->seed);
}

static void
start(QdSession *session, const QdRules *rules, const char *argument)
{
  g_autofree char *slot = g_strconcat(rules->id, "-timed", NULL);

  qd_session_deal(session, slot, &(QdDeal){ qd_recipe_default(rules, g_random_int()), make_level });
}

static char *
describe(QdStore *store, const QdSave *save)
{
  return g_strdup(_("Two Minutes"));
}

static char *
describe_record(const QdRecord *record)
{
  return g_strdup(_("Two Minutes"));
}

static void
present(QdSession *session, QdGame *game, QdOffer *offer)
{
  const QdRules *rules = qd_game_get_level(game)->rules;
  char *best = describe_best(qd_session_get_store(session), rules);

  offer->title = g_strdup(_(rules->name));
  offer->subtitle = g_strdup(_("Two Minutes"));
  offer->next_label = g_strdup(_("_Play Again"));
  offer->brief = best ? best : g_strdup(_("Two minutes from your first move"));
  offer->headline = g_strdup(_("Time’s Up!"));
  offer->detail = rules->ranking->describe(
      QD_PHRASE_FIGURE, (QdOutcome){ qd_game_get_n_moves(game), qd_game_get_state(game)->score });
}

static const char *
finished(QdSession *session, QdGame *game)
{
  return qd_session_record(session, &(QdOccasion){ QD_RECORD_TIMED }) ? _("Your highest score")
                                                                      : NULL;
}

const QdMode qd_timed_mode = {
  .id = QD_RECORD_TIMED,
  .starts_anew = TRUE,
  .forbids_editing = TRUE,
  .is_race = TRUE,
  .seconds = SECONDS,
  .invite = invite,
  .start = start,
  .present = present,
  .finished = finished,
  .describe = describe,
  .describe_record = describe_record,
};
