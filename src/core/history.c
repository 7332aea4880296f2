#include "core/history.h"

/* Keeping every state of a long game on a large board would take hundreds of megabytes, so only
 * one in this many is kept, and the rest are replayed. */
#define CHECKPOINT_INTERVAL 16

struct QdHistory {
  GArray *moves;
  GByteArray *joined;
  GPtrArray *checkpoints;
  QdState *state;
};

static gpointer
ref_state(gconstpointer state, gpointer unused)
{
  return qd_state_ref(state);
}

QdHistory *
qd_history_new(const QdLevel *level)
{
  QdHistory *history = g_new0(QdHistory, 1);

  history->moves = qd_moves_new();
  history->joined = g_byte_array_new();
  history->checkpoints = g_ptr_array_new_with_free_func((GDestroyNotify)qd_state_unref);
  history->state = qd_state_new(level);
  g_ptr_array_add(history->checkpoints, qd_state_ref(history->state));
  return history;
}

QdHistory *
qd_history_copy(const QdHistory *history)
{
  QdHistory *copy = g_new0(QdHistory, 1);

  copy->moves = g_array_copy(history->moves);
  copy->joined = g_byte_array_append(g_byte_array_new(), history->joined->data, copy->moves->len);
  copy->checkpoints = g_ptr_array_copy(history->checkpoints, ref_state, NULL);
  copy->state = qd_state_ref(history->state);
  return copy;
}

QdHistory *
qd_history_copy_played(const QdHistory *history, const QdLevel *level)
{
  QdHistory *copy = g_new0(QdHistory, 1);
  guint position = qd_history_get_position(history);

  copy->moves = g_array_append_vals(qd_moves_new(), history->moves->data, position);
  copy->joined = g_byte_array_new_take(g_malloc0(position), position);
  copy->checkpoints = g_ptr_array_new_with_free_func((GDestroyNotify)qd_state_unref);
  for (guint i = 0; i <= position / CHECKPOINT_INTERVAL; i++)
    g_ptr_array_add(copy->checkpoints, qd_state_copy_onto(history->checkpoints->pdata[i], level));
  copy->state = qd_state_copy_onto(history->state, level);
  return copy;
}

void
qd_history_free(QdHistory *history)
{
  g_array_unref(history->moves);
  g_byte_array_unref(history->joined);
  g_ptr_array_unref(history->checkpoints);
  qd_state_unref(history->state);
  g_free(history);
}

const QdLevel *
qd_history_get_level(const QdHistory *history)
{
  return history->state->level;
}

const QdState *
qd_history_get_state(const QdHistory *history)
{
  return history->state;
}

const GArray *
qd_history_get_moves(const QdHistory *history)
{
  return history->moves;
}

guint
qd_history_get_position(const QdHistory *history)
{
  return history->state->n_moves;
}

gboolean
qd_history_is_joined(const QdHistory *history, guint index)
{
  return index < history->joined->len && history->joined->data[index];
}

gboolean
qd_history_push(QdHistory *history, QdMove move, gboolean joined, GPtrArray *phases)
{
  guint position = qd_history_get_position(history);
  QdState *next = qd_state_apply(history->state, move, phases);
  guint8 flag = joined && position > 0;

  if (!next)
    return FALSE;

  g_array_append_vals(g_array_set_size(history->moves, position), &move, 1);
  g_byte_array_append(g_byte_array_set_size(history->joined, position), &flag, 1);
  g_ptr_array_set_size(history->checkpoints, (int)position / CHECKPOINT_INTERVAL + 1);
  if (next->n_moves % CHECKPOINT_INTERVAL == 0)
    g_ptr_array_add(history->checkpoints, qd_state_ref(next));
  qd_state_unref(history->state);
  history->state = next;
  return TRUE;
}

QdState *
qd_history_state_at(const QdHistory *history, guint position)
{
  g_assert(position <= history->moves->len);

  const QdState *from = g_ptr_array_index(history->checkpoints, position / CHECKPOINT_INTERVAL);

  if (history->state->n_moves >= from->n_moves && history->state->n_moves <= (int)position)
    from = history->state;
  if (from->n_moves == (int)position)
    return qd_state_ref(from);
  return qd_state_replay(from, &g_array_index(history->moves, QdMove, from->n_moves),
                         position - from->n_moves);
}

void
qd_history_seek(QdHistory *history, guint position)
{
  QdState *state = qd_history_state_at(history, position);

  qd_state_unref(history->state);
  history->state = state;
}

guint
qd_history_undo_position(const QdHistory *history)
{
  guint position = qd_history_get_position(history);

  while (position > 0 && qd_history_is_joined(history, --position))
    continue;
  return position;
}

guint
qd_history_redo_position(const QdHistory *history)
{
  guint position = qd_history_get_position(history);

  while (position < history->moves->len && qd_history_is_joined(history, ++position))
    continue;
  return position;
}
