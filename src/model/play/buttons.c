#include "model/play/buttons.h"

#include <glib/gi18n.h>

int
qd_buttons_list(const QdLevel *level, QdCell pieces[QD_MAX_PALETTE])
{
  return level->rules->get_buttons ? level->rules->get_buttons(level, pieces) : 0;
}

gboolean
qd_buttons_get_move(const QdState *state, int index, QdMove *move)
{
  g_autoptr(GArray) moves = qd_moves_new();

  state->level->rules->interpret(state, &(QdInput){ QD_INPUT_NUMBER, .number = index + 1 }, moves);
  if (moves->len > 0)
    *move = g_array_index(moves, QdMove, 0);
  return moves->len > 0;
}

int
qd_buttons_find(const QdState *state, QdMove move)
{
  const QdLevel *level = state->level;
  QdCell pieces[QD_MAX_PALETTE];
  int number = level->rules->find_button ? level->rules->find_button(move) : 0;

  return number <= qd_buttons_list(level, pieces) ? number - 1 : -1;
}

gboolean
qd_buttons_are_held(const QdLevel *level)
{
  return level->rules->holds_buttons && level->rules->holds_buttons(level);
}

QdProspect
qd_buttons_get_prospect(const QdState *state, int index)
{
  int gain = state->level->rules->count_gain(state, index + 1);
  QdMove move = 0;

  if (gain == QD_BUTTON_SPENT)
    return (QdProspect){ QD_PROSPECT_SPENT };
  if (qd_buttons_are_held(state->level))
    return (QdProspect){ QD_PROSPECT_HOLDS };

  g_autoptr(QdState) next =
      qd_buttons_get_move(state, index, &move) ? qd_state_replay(state, &move, 1) : NULL;

  return (QdProspect){ next ? QD_PROSPECT_GAINS : QD_PROSPECT_BARRED, gain };
}

char *
qd_prospect_describe(QdProspect prospect)
{
  switch (prospect.kind) {
  case QD_PROSPECT_SPENT:
    /* Translators: no cell of a colour is left to take. */
    return g_strdup(_("None left"));
  case QD_PROSPECT_BARRED:
    return g_strdup(_("Cannot be chosen now"));
  case QD_PROSPECT_HOLDS:
    return g_strdup(_("Choose it, then a region that touches it"));
  case QD_PROSPECT_GAINS:
    break;
  }
  return g_strdup_printf(ngettext("Gains %d cell", "Gains %d cells", prospect.gain), prospect.gain);
}
