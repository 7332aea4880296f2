/* The board's clock. It ticks only while something moves. */
#include "ui/board/board-private.h"

#define CROSS_FADE_MS 150
#define REFUSAL_MS 280
#define HINT_PULSE_MS 1300
#define PULLED_HEAD_START 0.3F

static gboolean
can_animate(QdBoard *self)
{
  gboolean enabled = FALSE;

  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &enabled,
                 NULL);
  return enabled;
}

gboolean
qd_board_is_animating(QdBoard *self)
{
  return self->change.duration > 0;
}

void
qd_board_set_speed(QdBoard *self, double speed)
{
  g_return_if_fail(speed > 0);

  self->speed = speed;
}

static gboolean
emit_idle(gpointer data)
{
  QdBoard *self = data;

  self->idle_id = 0;
  qd_board_emit(self, QD_BOARD_IDLE, NULL);
  return G_SOURCE_REMOVE;
}

static void
drop_change(QdBoard *self)
{
  self->change = (QdTimer){ 0 };
  g_clear_pointer(&self->previous, qd_state_unref);
  g_clear_pointer(&self->phases, g_ptr_array_unref);
  g_clear_handle_id(&self->idle_id, g_source_remove);
}

void
qd_board_finish_animation(QdBoard *self)
{
  if (!qd_board_is_animating(self))
    return;
  drop_change(self);
  self->idle_id = g_idle_add(emit_idle, self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void
qd_board_stop_animations(QdBoard *self)
{
  drop_change(self);
  if (self->tick_id)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick_id);
  self->tick_id = 0;
}

static int
measure_step(QdBoard *self)
{
  const QdPainter *painter = qd_painter_find(self->level->rules);
  int duration = painter->phase_duration ? CROSS_FADE_MS : painter->change_duration;

  if (self->phases && painter->phase_duration)
    duration = painter->phase_duration(self->level, self->phases->pdata[self->phase]);
  return MAX(1, (int)(duration / self->speed));
}

/* Returns whether @timer has just run out. */
static gboolean
advance(QdTimer *timer, gint64 now)
{
  if (timer->duration == 0)
    return FALSE;
  if (timer->start == 0)
    timer->start = now - (gint64)(timer->progress * (float)timer->duration * 1000);
  timer->progress = (float)(now - timer->start) / 1000 / (float)timer->duration;
  return timer->progress >= 1;
}

static void
start_next_phase(QdBoard *self)
{
  gint64 end = self->change.start + (gint64)self->change.duration * 1000;

  if (!self->phases || self->phase + 1 == self->phases->len) {
    qd_board_finish_animation(self);
    return;
  }

  g_autoptr(GPtrArray) phases = g_ptr_array_ref(self->phases);

  self->phase++;
  self->change = (QdTimer){ .duration = measure_step(self), .start = end };
  qd_board_emit(self, QD_BOARD_PHASE, phases->pdata[self->phase]);
}

static gboolean
tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  QdBoard *self = QD_BOARD(widget);
  gint64 now = gdk_frame_clock_get_frame_time(clock);

  while (advance(&self->change, now))
    start_next_phase(self);
  if (advance(&self->refusal, now))
    self->refusal = (QdTimer){ 0 };
  if (advance(&self->hint_pulse, now))
    self->hint_pulse = (QdTimer){ 0 };
  gtk_widget_queue_draw(widget);

  if (self->change.duration || self->refusal.duration || self->hint_pulse.duration)
    return G_SOURCE_CONTINUE;
  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

static void
start_timer(QdBoard *self, QdTimer *timer, int duration)
{
  /* A piece that was dragged carries on from about where it is. */
  float head_start = qd_board_has_flag(self, QD_RULES_ARROWS_MOVE) ? qd_ease_out_inverse(self->pull)
                                                                   : PULLED_HEAD_START;

  *timer = (QdTimer){ .duration = duration, .progress = self->pull > 0 ? head_start : 0 };
  if (!self->tick_id)
    self->tick_id = gtk_widget_add_tick_callback(GTK_WIDGET(self), tick, NULL, NULL);
}

void
qd_board_animate(QdBoard *self, QdState *previous, GPtrArray *phases)
{
  g_autoptr(QdState) from = previous;
  g_autoptr(GPtrArray) shown = from && phases && phases->len > 0 ? g_ptr_array_ref(phases) : NULL;

  drop_change(self);
  self->refusal = (QdTimer){ 0 };
  if (from && !qd_state_equal(from, self->state) && can_animate(self)) {
    self->previous = g_steal_pointer(&from);
    self->phase = 0;
    if (shown && qd_painter_find(self->level->rules)->phase_duration)
      self->phases = g_ptr_array_ref(shown);
    start_timer(self, &self->change, measure_step(self));
  } else {
    self->idle_id = g_idle_add(emit_idle, self);
  }

  /* Phases that are not shown in turn all begin now. */
  guint n_begun = self->phases ? 1 : G_MAXUINT;

  for (guint i = 0; shown && i < MIN(n_begun, shown->len); i++)
    qd_board_emit(self, QD_BOARD_PHASE, shown->pdata[i]);
}

void
qd_board_refuse(QdBoard *self, const QdInput *input)
{
  self->refused = *input;
  if (can_animate(self))
    start_timer(self, &self->refusal, REFUSAL_MS);
}

void
qd_board_pulse_hint(QdBoard *self)
{
  if (can_animate(self))
    start_timer(self, &self->hint_pulse, HINT_PULSE_MS);
}
