/* An endless run: each win starts a larger round, and a loss ends the run. */
#include "games/endless.h"

#include <glib/gi18n.h>

#include "model/modes/mode.h"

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
  return qd_endless_make(recipe->rules, round, recipe->width, (guint32)recipe->seed, budget, error);
}

/* The context has all that the board came from, so that a score server can make it again. */
static void
deal_round(QdSession *session, const QdRules *rules, int round, guint32 seed, gboolean practice)
{
  int shape =
      (int)CLAMP(qd_session_get_aspect(session) * QD_SHAPE_HEIGHT + 1, QD_MIN_SHAPE, QD_MAX_SHAPE);
  g_autofree char *slot = slot_for(rules);
  g_autofree char *round_text = g_strdup_printf("%d", round);
  g_autofree char *seed_text = g_strdup_printf("%u", seed);
  g_autofree char *shape_text = g_strdup_printf("%d", shape);
  QdDeal deal = { { rules, .width = shape, .seed = seed },
                  make_round,
                  round,
                  { "round", round_text, "seed", seed_text, "shape", shape_text,
                    practice ? "practice" : NULL, "yes" },
                  .follows_on = round > 1 };

  qd_session_deal(session, slot, &deal);
}

static void
start(QdSession *session, const QdRules *rules, const char *argument)
{
  g_autofree char *slot = slot_for(rules);

  if (!qd_session_get_game(session) &&
      qd_save_is_under_way(qd_store_get_save(qd_session_get_store(session), slot)))
    qd_session_resume(session, slot);
  else
    deal_round(session, rules, 1, g_random_int(), FALSE);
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
  const char *seed = qd_game_get_context(game, "seed");

  deal_round(session, qd_game_get_level(game)->rules, round_of(game) + 1,
             seed ? (guint32)g_ascii_strtoull(seed, NULL, 10) : g_random_int(), is_practice(game));
}

const QdMode qd_endless_mode = {
  .id = QD_RECORD_ENDLESS,
  .is_ranked = TRUE,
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
