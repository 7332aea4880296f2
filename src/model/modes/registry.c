#include "model/modes/modes.h"

#include <glib/gi18n.h>

#define MODE_KEY "mode"

/* Each line names a `const QdMode qd_NAME_mode`. A game's page offers them in this order. */
#define MODES(MODE) \
  MODE(pack) \
  MODE(free) \
  MODE(endless) \
  MODE(speed) \
  MODE(timed) \
  MODE(daily) \
  MODE(opened)

#define DECLARE(name) extern const QdMode qd_##name##_mode;
#define LIST(name) &qd_##name##_mode,

MODES(DECLARE) /* NOLINT(readability-redundant-declaration) */

static const QdMode *const modes[] = { MODES(LIST) };

const QdMode *
qd_modes_find(const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS(modes); i++) {
    if (g_strcmp0(modes[i]->id, id) == 0)
      return modes[i];
  }
  return NULL;
}

static void
clear_invitation(gpointer invitation)
{
  g_free(((QdInvitation *)invitation)->subtitle);
}

GArray *
qd_modes_invite(QdStore *store, const QdRules *rules)
{
  GArray *invitations = g_array_new(FALSE, FALSE, sizeof(QdInvitation));

  g_array_set_clear_func(invitations, clear_invitation);
  for (gsize i = 0; i < G_N_ELEMENTS(modes); i++) {
    if (modes[i]->invite)
      modes[i]->invite(store, rules, invitations);
  }
  return invitations;
}

const QdMode *
qd_mode_of(const QdSave *save)
{
  const QdMode *mode = qd_modes_find(g_hash_table_lookup(save->context, MODE_KEY));

  return mode ? mode : &qd_opened_mode;
}

void
qd_mode_claim(const QdMode *mode, QdGame *game)
{
  qd_game_set_context(game, MODE_KEY, mode->id);
}

gboolean
qd_save_is_touched(const QdSave *save)
{
  return qd_history_get_moves(save->history)->len > 0 || save->moves_before > 0 || save->assisted;
}

gboolean
qd_save_is_under_way(const QdSave *save)
{
  if (!save)
    return FALSE;
  if (qd_mode_of(save)->is_under_way)
    return qd_mode_of(save)->is_under_way(save);

  const QdState *state = qd_history_get_state(save->history);
  QdStatus status = qd_state_status(state);

  /* A lost puzzle can be undone or tried again; a lost duel is a result. */
  return qd_save_is_touched(save) &&
         (status == QD_STATUS_PLAYING ||
          (status == QD_STATUS_LOST && !state->level->rules->players->loss_is_final));
}

char *
qd_modes_describe_record(const QdRecord *record)
{
  /* Duels are played in free play. */
  const QdMode *mode =
      qd_modes_find(qd_record_is(record, QD_RECORD_DUEL) ? QD_RECORD_FREE : record->occasion.mode);

  if (mode && mode->describe_record)
    return mode->describe_record(record);
  return g_strdup(record->title ? record->title : _("Level"));
}
