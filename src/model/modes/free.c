/* Playing generated boards of the player's choice, alone or as a duel. */
#include <glib/gi18n.h>

#include "model/modes/mode.h"
#include "model/play/set-up.h"

extern const QdMode qd_free_mode;

static gboolean
is_duel(const QdRules *rules)
{
  return rules->players->count > 1;
}

static void
invite(QdStore *store, const QdRules *rules, GArray *invitations)
{
  const QdRules *duel = rules->two_player_variant;

  if (!rules->generate)
    return;
  g_array_append_vals(invitations,
                      &(QdInvitation){ &qd_free_mode, rules, "media-playlist-shuffle-symbolic",
                                       _("Free Play"), g_strdup(_("A new board of any size")) },
                      1);
  if (duel)
    g_array_append_vals(invitations,
                        &(QdInvitation){ &qd_free_mode, duel, "system-users-symbolic",
                                         _(duel->name), g_strdup(_("A friend or the computer")) },
                        1);
}

static void
start(QdSession *session, const QdRules *rules, const char *argument)
{
  g_autofree char *slot = g_strconcat(rules->id, "-free", NULL);
  QdSetUp set_up = qd_set_up_load(qd_session_get_settings(session), rules);

  qd_session_deal(session, slot,
                  &(QdDeal){ set_up.recipe,
                             .context = { set_up.picture ? "picture" : NULL, set_up.picture },
                             .opponent = set_up.opponent });
}

static char *
describe_board(const QdLevel *level)
{
  /* Translators: a board's width and height. */
  return g_strdup_printf(_("Free Play · %d×%d"), level->width, level->height);
}

static char *
describe(QdStore *store, const QdSave *save)
{
  const QdLevel *level = qd_history_get_level(save->history);

  return is_duel(level->rules)
             ? g_strdup_printf("%s · %d×%d", _(level->rules->name), level->width, level->height)
             : describe_board(level);
}

static char *
describe_record(const QdRecord *record)
{
  return g_strdup(is_duel(record->rules) ? _(record->rules->name) : _("Free Play"));
}

static void
present(QdSession *session, QdGame *game, QdOffer *offer)
{
  const QdLevel *level = qd_game_get_level(game);

  offer->title = g_strdup(_(level->rules->name));
  offer->subtitle = is_duel(level->rules)
                        ? g_strdup(_(qd_opponent_option.choices[qd_game_get_opponent(game)].label))
                        : describe_board(level);
  offer->next_label = g_strdup(_("_Next Board"));
  offer->picture = g_strdup(qd_game_get_context(game, "picture"));
  if (is_duel(level->rules))
    offer->brief = g_strdup(_("Take turns to flood from your own corner, with a colour that "
                              "neither side holds. More than half of the board wins."));
}

static const char *
finished(QdSession *session, QdGame *game)
{
  QdOccasion occasion = { is_duel(qd_game_get_level(game)->rules) ? QD_RECORD_DUEL : QD_RECORD_FREE,
                          .opponent = qd_game_get_opponent(game) };

  return qd_session_record(session, &occasion) ? _("Your best at this size") : NULL;
}

const QdMode qd_free_mode = {
  .id = QD_RECORD_FREE,
  .needs_set_up = TRUE,
  .starts_anew = TRUE,
  .invite = invite,
  .start = start,
  .present = present,
  .finished = finished,
  .describe = describe,
  .describe_record = describe_record,
};
