#include "core/state.h"

#include "core/rules.h"

G_DEFINE_BOXED_TYPE(QdState, qd_state, qd_state_ref, qd_state_unref)

/* The game's data and then the cells follow the struct, in one block. */
static gsize
data_size(const QdLevel *level)
{
  return (level->rules->data_size + 7) / 8 * 8;
}

static gsize
payload_size(const QdLevel *level)
{
  return data_size(level) + qd_level_n_cells(level) * sizeof(QdCell);
}

static QdState *
adopt(QdState *state, const QdLevel *level)
{
  state->level = qd_level_ref(level);
  state->data = state + 1;
  state->cells = (QdCell *)((char *)state->data + data_size(level));
  return state;
}

static void
clear_state(gpointer data)
{
  qd_level_unref((QdLevel *)((QdState *)data)->level);
}

QdState *
qd_state_new(const QdLevel *level)
{
  QdState *state = adopt(g_atomic_rc_box_alloc0(sizeof(QdState) + payload_size(level)), level);

  memcpy(state->cells, level->cells, qd_level_n_cells(level) * sizeof(QdCell));
  if (level->rules->start)
    level->rules->start(state);
  return state;
}

QdState *
qd_state_copy_onto(const QdState *state, const QdLevel *level)
{
  return adopt(g_atomic_rc_box_dup(sizeof *state + payload_size(level), (QdState *)state), level);
}

QdState *
qd_state_copy(const QdState *state)
{
  return qd_state_copy_onto(state, state->level);
}

QdState *
qd_state_ref(const QdState *state)
{
  return g_atomic_rc_box_acquire((QdState *)state);
}

void
qd_state_unref(QdState *state)
{
  g_atomic_rc_box_release_full(state, clear_state);
}

gboolean
qd_state_equal(const QdState *a, const QdState *b)
{
  return a->level->rules == b->level->rules && a->level->width == b->level->width &&
         a->level->height == b->level->height && a->n_moves == b->n_moves && a->score == b->score &&
         a->player == b->player && memcmp(a->data, b->data, payload_size(a->level)) == 0;
}

QdStatus
qd_state_status(const QdState *state)
{
  QdStatus status = state->level->rules->status(state);
  int limit = state->level->move_limit;

  if (limit > 0 && state->n_moves + (status == QD_STATUS_PLAYING) > limit)
    return QD_STATUS_LOST;
  return status;
}

gboolean
qd_state_step(QdState *state, QdMove move, GPtrArray *phases)
{
  const QdRules *rules = state->level->rules;

  if (rules->status(state) != QD_STATUS_PLAYING || !rules->step(state, move, phases))
    return FALSE;
  state->n_moves++;
  return TRUE;
}

QdState *
qd_state_apply(const QdState *state, QdMove move, GPtrArray *phases)
{
  if (qd_state_status(state) != QD_STATUS_PLAYING)
    return NULL;

  g_autoptr(QdState) next = qd_state_copy(state);

  return qd_state_step(next, move, phases) ? g_steal_pointer(&next) : NULL;
}

QdState *
qd_state_replay(const QdState *state, const QdMove *moves, guint n_moves)
{
  g_autoptr(QdState) end = qd_state_copy(state);

  for (guint i = 0; i < n_moves; i++) {
    if (!qd_state_step(end, moves[i], NULL))
      return NULL;
  }
  return g_steal_pointer(&end);
}

gboolean
qd_state_is_won_by(const QdState *state, const GArray *moves)
{
  g_autoptr(QdState) end = qd_state_replay(state, (const QdMove *)moves->data, moves->len);

  return end && state->level->rules->status(end) == QD_STATUS_WON;
}

GArray *
qd_state_list_moves(const QdState *state)
{
  GArray *moves = qd_moves_new();

  if (qd_state_status(state) == QD_STATUS_PLAYING)
    state->level->rules->list_moves(state, moves);
  return moves;
}

gboolean
qd_level_is_proved(const QdLevel *level)
{
  if (!level->proof)
    return FALSE;

  g_autoptr(QdState) start = qd_state_new(level);
  g_autoptr(QdState) end =
      qd_state_replay(start, (const QdMove *)level->proof->data, level->proof->len);

  return end && qd_state_status(end) == QD_STATUS_WON;
}
