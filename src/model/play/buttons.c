#include "model/play/buttons.h"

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
  QdCell pieces[QD_MAX_PALETTE];

  for (int i = qd_buttons_list(state->level, pieces) - 1; i >= 0; i--) {
    QdMove meant = 0;

    if (qd_buttons_get_move(state, i, &meant) && meant == move)
      return i;
  }
  return -1;
}
