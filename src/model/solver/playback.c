#include "model/solver/playback.h"

#include <glib/gi18n.h>

#include "core/rules.h"

struct _QdPlayback {
  QdObservable parent_instance;
  QdLine *line;
  GArray *times;
  guint position;
  gboolean playing;
};

static guint stepped_signal;

G_DEFINE_FINAL_TYPE(QdPlayback, qd_playback, QD_TYPE_OBSERVABLE)

static QdMove
move_at(QdPlayback *self, guint index)
{
  return g_array_index(qd_line_get_moves(self->line), QdMove, index);
}

static void
step_to(QdPlayback *self, guint position)
{
  if (position != self->position) {
    g_autoptr(GPtrArray) phases = NULL;

    if (position == self->position + 1) {
      g_autoptr(QdState) before = qd_line_state_at(self->line, self->position);
      g_autoptr(QdState) scratch = qd_state_copy(before);

      phases = qd_phases_new();
      qd_state_step(scratch, move_at(self, self->position), phases);
    }

    g_autoptr(QdState) state = qd_line_state_at(self->line, position);

    self->position = position;
    g_signal_emit(self, stepped_signal, 0, state, phases);
  }
  qd_observable_update(self);
}

void
qd_playback_set_line(QdPlayback *self, QdLine *line)
{
  if (!g_set_object(&self->line, line))
    return;
  g_clear_pointer(&self->times, g_array_unref);
  self->playing = FALSE;
  self->position = 0;
  qd_observable_update(self);
}

QdLine *
qd_playback_get_line(QdPlayback *self)
{
  return self->line;
}

void
qd_playback_switch_to(QdPlayback *self, QdLine *line)
{
  if (line == self->line)
    return;
  qd_playback_seek(self, 0);
  qd_playback_set_line(self, line);
}

guint
qd_playback_get_length(QdPlayback *self)
{
  return qd_line_get_length(self->line);
}

guint
qd_playback_get_position(QdPlayback *self)
{
  return self->position;
}

void
qd_playback_seek(QdPlayback *self, guint position)
{
  self->playing = FALSE;
  step_to(self, MIN(position, qd_playback_get_length(self)));
}

gboolean
qd_playback_get_playing(QdPlayback *self)
{
  return self->playing;
}

void
qd_playback_set_playing(QdPlayback *self, gboolean playing)
{
  guint length = qd_playback_get_length(self);

  if (playing == self->playing || length == 0)
    return;
  self->playing = playing;
  qd_observable_update(self);
  if (playing)
    step_to(self, (self->position + 1) % (length + 1));
}

void
qd_playback_advance(QdPlayback *self)
{
  self->playing &= self->position < qd_playback_get_length(self);
  step_to(self, self->position + self->playing);
}

void
qd_playback_set_pace(QdPlayback *self, GArray *times)
{
  g_return_if_fail(!self->times && times->len == qd_playback_get_length(self));

  self->times = g_array_ref(times);
}

gint64
qd_playback_get_wait(QdPlayback *self)
{
  if (!self->times)
    return -1;
  if (self->position == 0 || self->position == self->times->len)
    return 0;
  return g_array_index(self->times, gint64, self->position) -
         g_array_index(self->times, gint64, self->position - 1);
}

void
qd_playback_mark(QdPlayback *self, GArray *next, GArray *all)
{
  guint length = qd_playback_get_length(self);

  if (self->position == length)
    return;

  g_autoptr(QdState) state = qd_line_state_at(self->line, self->position);
  const QdRules *rules = state->level->rules;

  if (!self->playing)
    rules->mark_move(state, move_at(self, self->position), next);
  for (guint i = self->position; rules->flags & QD_RULES_ANY_ORDER && i < length; i++)
    rules->mark_move(state, move_at(self, i), all);
}

char *
qd_playback_narrate(QdPlayback *self)
{
  if (self->position == 0)
    return g_strdup(_("Before the first move"));

  g_autoptr(QdState) before = qd_line_state_at(self->line, self->position - 1);
  g_autofree char *move =
      before->level->rules->describe_move(before, move_at(self, self->position - 1));

  /* Translators: %s is a move, such as “green” or “Tile 4 up”. */
  g_autofree char *step = g_strdup_printf(_("Move %u: %s"), self->position, move);
  const char *heading = qd_line_get_heading(self->line, self->position - 1);

  return heading ? g_strjoin("\n", heading, step, NULL) : g_steal_pointer(&step);
}

QdPlayback *
qd_playback_new(void)
{
  return g_object_new(QD_TYPE_PLAYBACK, NULL);
}

static void
qd_playback_finalize(GObject *object)
{
  g_clear_object(&QD_PLAYBACK(object)->line);
  g_clear_pointer(&QD_PLAYBACK(object)->times, g_array_unref);
  G_OBJECT_CLASS(qd_playback_parent_class)->finalize(object);
}

static void
qd_playback_class_init(QdPlaybackClass *klass)
{
  static const QdProperty properties[] = {
    { "line", QD_PROPERTY_OBJECT, G_CALLBACK(qd_playback_get_line), .get_type = qd_line_get_type },
    { "position", QD_PROPERTY_UINT, G_CALLBACK(qd_playback_get_position) },
    { "playing", QD_PROPERTY_BOOLEAN, G_CALLBACK(qd_playback_get_playing) },
  };

  G_OBJECT_CLASS(klass)->finalize = qd_playback_finalize;
  qd_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
  stepped_signal = g_signal_new("stepped", QD_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, QD_TYPE_STATE, G_TYPE_PTR_ARRAY);
}

static void
qd_playback_init(QdPlayback *self)
{
}
