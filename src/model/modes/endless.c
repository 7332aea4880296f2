/* An endless run: each win starts a larger round, and a loss ends the run. */
#include <glib/gi18n.h>

#include "model/modes/mode.h"

/* A recipe's sides are whole numbers, and here they only give a shape. */
#define SHAPE_HEIGHT 1000

extern const QdMode qd_endless_mode;

static int
parse_round(const char *text)
{
  return text ? (int)CLAMP(g_ascii_strtoll(text, NULL, 10), 1, G_MAXINT - 1) : 1;
}

static int
round_of(QdGame *game)
{
  return parse_round(qd_game_get_context(game, "round"));
}

static gboolean
is_practice(QdGame *game)
{
  return qd_game_get_context(game, "practice") != NULL;
}

static char *
slot_for(const QdRules *rules)
{
  return g_strconcat(rules->id, "-endless", NULL);
}

static QdLevel *
make_round(const QdRecipe *recipe, int round, const QdBudget *budget, GError **error)
{
  return recipe->rules->endless_round(round, (double)recipe->width / recipe->height, recipe->seed,
                                      budget, error);
}

static void
order_round(QdSession *session, const QdRules *rules, int round, gboolean practice)
{
  g_autofree char *slot = slot_for(rules);
  g_autofree char *number = g_strdup_printf("%d", round);
  QdOrder order = { qd_recipe_default(rules, g_random_int()),
                    make_round,
                    round,
                    { "round", number, practice ? "practice" : NULL, "yes" },
                    .follows_on = round > 1 };

  order.recipe.width = (int)(qd_session_get_aspect(session) * SHAPE_HEIGHT) + 1;
  order.recipe.height = SHAPE_HEIGHT;
  qd_session_order(session, slot, &order);
}

static void
start(QdSession *session, const QdRules *rules, const char *argument)
{
  g_autofree char *slot = slot_for(rules);

  if (!qd_session_get_game(session) &&
      qd_save_is_under_way(qd_store_get_save(qd_session_get_store(session), slot)))
    qd_session_resume(session, slot);
  else
    order_round(session, rules, 1, FALSE);
}

static void
invite(QdStore *store, const QdRules *rules, GArray *invitations)
{
  if (!rules->endless_round)
    return;

  const QdRecord *run = qd_records_get_best_endless(qd_store_get_records(store), rules);
  QdInvitation invitation = { &qd_endless_mode, rules, "media-playlist-repeat-symbolic",
                              _("Endless"),
                              run ? g_strdup_printf(_("Best: round %d"), run->occasion.round)
                                  : g_strdup(_("Each round is larger")) };

  g_array_append_val(invitations, invitation);
}

/* Even before its first move, and after its last, a round stands for the run that led to it. */
static gboolean
is_under_way(const QdSave *save)
{
  return qd_state_status(qd_history_get_state(save->history)) != QD_STATUS_LOST &&
         (qd_save_is_touched(save) || parse_round(g_hash_table_lookup(save->context, "round")) > 1);
}

static char *
describe(QdStore *store, const QdSave *save)
{
  return g_strdup_printf(_("Endless · Round %d"),
                         parse_round(g_hash_table_lookup(save->context, "round")));
}

static char *
describe_record(const QdRecord *record)
{
  return g_strdup_printf(_("Endless Round %d"), record->occasion.round);
}

static void
present(QdSession *session, QdGame *game, QdOffer *offer)
{
  int n_won = round_of(game) - 1;

  offer->title = g_strdup_printf(_("Round %d"), round_of(game));
  offer->subtitle = g_strdup(_("Endless"));
  offer->next_label = g_strdup(_("_Next Round"));
  offer->practice = is_practice(game);
  if (qd_game_get_status(game) == QD_STATUS_LOST)
    offer->note = g_strdup_printf(
        ngettext("The run is over: %d round won", "The run is over: %d rounds won", n_won), n_won);
}

/* Undo is always there, but a run that was lost, or helped along, is no longer a record. */
static const char *
finished(QdSession *session, QdGame *game)
{
  if (is_practice(game))
    return _("This run no longer counts for your record");

  gboolean best =
      qd_session_record(session, &(QdOccasion){ QD_RECORD_ENDLESS, .round = round_of(game) });

  if (qd_game_get_status(game) == QD_STATUS_LOST || qd_game_get_assisted(game))
    qd_game_set_context(game, "practice", "yes");
  return best ? _("Your longest run") : NULL;
}

static void
go_on(QdSession *session, QdGame *game)
{
  order_round(session, qd_game_get_level(game)->rules, round_of(game) + 1, is_practice(game));
}

const QdMode qd_endless_mode = {
  .id = QD_RECORD_ENDLESS,
  .starts_anew = TRUE,
  .forbids_restart = TRUE,
  .invite = invite,
  .start = start,
  .present = present,
  .finished = finished,
  .go_on = go_on,
  .describe = describe,
  .is_under_way = is_under_way,
  .describe_record = describe_record,
};
