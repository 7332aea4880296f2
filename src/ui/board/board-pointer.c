/* The mouse, the touchpad and the touch screen. */
#include "ui/board/board-private.h"

#include <math.h>

#define SWIPE_CELLS 0.4F  /* how far a piece is dragged before that is a move */
#define PULL_SHARE 0.6F   /* how closely it follows until then */
#define SLIDE_CELLS 0.35F /* how far a run must be dragged to go on when it is let go */
#define PAN_THRESHOLD 8
#define WHEEL_PIXELS 48
#define WHEEL_ZOOM 1.2

static GdkModifierType
get_modifiers(gpointer controller)
{
  return gtk_event_controller_get_current_event_state(controller) &
         gtk_accelerator_get_default_mod_mask();
}

static gboolean
is_event(GtkGesture *gesture, GdkEventType by_button, GdkEventType by_touch)
{
  GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(gesture));

  return event && (gdk_event_get_event_type(event) == by_button ||
                   gdk_event_get_event_type(event) == by_touch);
}

/* GTK also begins a drag for the finger that a pinch leaves behind, or for its second one. */
static gboolean
is_lone_press(QdBoard *self, GtkGesture *gesture)
{
  g_autoptr(GList) fingers = gtk_gesture_get_sequences(self->pinch);

  return is_event(gesture, GDK_BUTTON_PRESS, GDK_TOUCH_BEGIN) && g_list_length(fingers) <= 1;
}

static QdDragKind
choose_drag(QdBoard *self, guint button)
{
  gboolean inside = qd_board_contains(self, self->drag_cell);

  if (!self->level || self->stroke.button || button > GDK_BUTTON_SECONDARY)
    return QD_DRAG_NONE;
  if (inside && self->mode == QD_BOARD_EDIT && button != GDK_BUTTON_MIDDLE)
    return QD_DRAG_STROKE;
  if (inside && self->mode == QD_BOARD_PLAY && button == GDK_BUTTON_PRIMARY)
    return QD_DRAG_PICK;
  return self->zoom > 1 ? QD_DRAG_PAN : QD_DRAG_NONE;
}

static void
drag_begin(QdBoard *self, double x, double y, GtkGesture *gesture)
{
  guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));

  self->drag_last = GRAPHENE_POINT_INIT((float)x, (float)y);
  self->drag_cell = qd_board_cell_at(self, self->drag_last);
  self->pulled_far = FALSE;
  self->drag = is_lone_press(self, gesture) ? choose_drag(self, button) : QD_DRAG_NONE;
  self->owns_drag = self->drag != QD_DRAG_NONE;
  if (!self->owns_drag)
    return;

  gtk_widget_grab_focus(GTK_WIDGET(self));
  self->keyboard_in_use = self->walking = self->strayed = FALSE;
  if (self->drag != QD_DRAG_PAN)
    qd_board_set_cursor(self, self->drag_cell);
  if (self->drag == QD_DRAG_STROKE)
    qd_board_begin_stroke(self,
                          (QdStroke){ self->drag_cell, TRUE, button, get_modifiers(gesture) });
  else if (self->drag == QD_DRAG_PICK && qd_board_has_flag(self, QD_RULES_PAIRS))
    qd_board_finish_animation(self);
}

static void
pull_piece(QdBoard *self, float dx, float dy)
{
  gboolean across = fabsf(dx) > fabsf(dy);
  QdDirection direction = across ? (dx > 0 ? QD_RIGHT : QD_LEFT) : (dy > 0 ? QD_DOWN : QD_UP);
  float cells = fabsf(across ? dx : dy) / self->cell_size;

  self->pulled_to = qd_point_step(self->drag_cell, direction);
  self->pull = qd_board_contains(self, self->pulled_to) ? cells * PULL_SHARE : 0;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  if (cells >= SWIPE_CELLS && self->pull > 0) {
    self->drag = QD_DRAG_NONE;
    qd_board_send(self, (QdInput){ QD_INPUT_PAIR, self->drag_cell, self->pulled_to });
    self->pull = 0;
  }
}

static gboolean
would_pick(QdBoard *self, QdPoint at, double dx, double dy)
{
  return qd_point_equal(at, self->drag_cell) || hypot(dx, dy) <= PAN_THRESHOLD;
}

QdState *
qd_board_get_pulled_state(QdBoard *self)
{
  if (self->pull <= 0 || !qd_board_has_flag(self, QD_RULES_ARROWS_MOVE) ||
      qd_state_status(self->state) != QD_STATUS_PLAYING)
    return NULL;

  g_autoptr(GArray) moves = qd_moves_new();

  self->level->rules->interpret(
      self->state, &(QdInput){ QD_INPUT_PAIR, self->drag_cell, self->pulled_to }, moves);
  return moves->len > 0
             ? qd_state_replay(self->state, (const QdMove *)(gpointer)moves->data, moves->len)
             : NULL;
}

/* Whether the run can go @pixels along one axis; if so, it does. */
static gboolean
pull_run_along(QdBoard *self, float pixels, QdDirection forwards, QdDirection backwards)
{
  self->pulled_to = qd_point_step(self->drag_cell, pixels > 0 ? forwards : backwards);
  self->pull = MIN(fabsf(pixels) / self->cell_size, 1);

  g_autoptr(QdState) pulled = qd_board_get_pulled_state(self);

  if (!pulled)
    self->pull = 0;
  return pulled != NULL;
}

/* The run makes its move, or slides back, from where it is. */
static void
let_run_go(QdBoard *self, gboolean is_click)
{
  g_autoptr(QdState) pulled = qd_board_get_pulled_state(self);

  self->drag = QD_DRAG_NONE;
  if ((pulled && self->pull >= SLIDE_CELLS) || (is_click && !self->pulled_far)) {
    qd_board_pick(self, self->drag_cell);
  } else if (pulled) {
    self->pull = 1 - self->pull;
    qd_board_animate(self, g_steal_pointer(&pulled), NULL);
  }
  self->pull = 0;
}

/* The tiles between the pointer and the gap follow it, for one cell. */
static void
pull_run(QdBoard *self, float dx, float dy)
{
  if (pull_run_along(self, dx, QD_RIGHT, QD_LEFT) || pull_run_along(self, dy, QD_DOWN, QD_UP))
    qd_board_finish_animation(self);
  self->pulled_far |= self->pull >= SLIDE_CELLS;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  if (self->pull >= 1)
    let_run_go(self, FALSE);
}

static void
drag_pick(QdBoard *self, float dx, float dy)
{
  if (qd_board_has_flag(self, QD_RULES_PAIRS)) {
    pull_piece(self, dx, dy);
  } else if (self->zoom > 1 && hypotf(dx, dy) > PAN_THRESHOLD) {
    self->drag = QD_DRAG_PAN;
  } else if (qd_board_has_flag(self, QD_RULES_ARROWS_MOVE) && self->zoom <= 1) {
    pull_run(self, dx, dy);
  }
}

static graphene_point_t
get_drag_point(GtkGesture *gesture, double dx, double dy)
{
  double x = 0, y = 0;

  gtk_gesture_drag_get_start_point(GTK_GESTURE_DRAG(gesture), &x, &y);
  return GRAPHENE_POINT_INIT((float)(x + dx), (float)(y + dy));
}

static void
drag_update(QdBoard *self, double dx, double dy, GtkGesture *gesture)
{
  graphene_point_t point = get_drag_point(gesture, dx, dy);

  if (self->drag == QD_DRAG_PICK) {
    self->strayed = !would_pick(self, qd_board_cell_at(self, point), dx, dy);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    drag_pick(self, (float)dx, (float)dy);
  }
  if (self->drag == QD_DRAG_STROKE)
    qd_board_update_stroke(self, qd_board_cell_at(self, point), get_modifiers(gesture));
  if (self->drag == QD_DRAG_PAN) {
    qd_board_pan(self, point.x - self->drag_last.x, point.y - self->drag_last.y);
    self->drag_last = point;
  }
}

static void
drag_end(QdBoard *self, double dx, double dy, GtkGesture *gesture)
{
  QdPoint at = qd_board_cell_at(self, get_drag_point(gesture, dx, dy));
  QdDragKind drag = self->drag;

  if (drag == QD_DRAG_NONE)
    return;
  /* The gesture also ends when a second finger lands, or when something else takes it over. */
  if (!is_event(gesture, GDK_BUTTON_RELEASE, GDK_TOUCH_END)) {
    qd_board_cancel_input(self);
    return;
  }

  gboolean is_click = would_pick(self, at, dx, dy);

  gtk_widget_queue_draw(GTK_WIDGET(self));
  if (drag == QD_DRAG_PICK && qd_board_has_flag(self, QD_RULES_ARROWS_MOVE)) {
    let_run_go(self, is_click);
    return;
  }
  self->drag = QD_DRAG_NONE;
  self->pull = 0;
  if (drag == QD_DRAG_STROKE) {
    qd_board_update_stroke(self, at, get_modifiers(gesture));
    qd_board_end_stroke(self);
  } else if (drag == QD_DRAG_PICK && is_click) {
    qd_board_pick(self, self->drag_cell);
  }
}

static void
hover(QdBoard *self, QdPoint at)
{
  if (qd_point_equal(at, self->hovered))
    return;
  self->hovered = at;
  self->clicked = QD_NO_CELL;
  if (self->level &&
      (self->mode == QD_BOARD_EDIT || qd_painter_find(self->level->rules)->wants_preview))
    gtk_widget_queue_draw(GTK_WIDGET(self));
  if (self->mode == QD_BOARD_PLAY && qd_board_contains(self, at))
    qd_board_emit(self, QD_BOARD_HOVERED, &at);
}

static void
pointer_moved(QdBoard *self, double x, double y, GtkEventController *controller)
{
  GdkDevice *device = gtk_event_controller_get_current_event_device(controller);

  self->pointer = GRAPHENE_POINT_INIT((float)x, (float)y);
  if (!device || gdk_device_get_source(device) != GDK_SOURCE_TOUCHSCREEN)
    hover(self, qd_board_cell_at(self, self->pointer));
}

static void
pointer_left(QdBoard *self)
{
  hover(self, QD_NO_CELL);
}

static gboolean
scrolled(QdBoard *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType modifiers = get_modifiers(controller);
  double step =
      gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_PIXELS : 1;

  if (modifiers & GDK_CONTROL_MASK)
    qd_board_zoom_about(self, self->zoom * pow(WHEEL_ZOOM, -dy * step / WHEEL_PIXELS),
                        self->pointer);
  else if (self->zoom <= 1)
    return GDK_EVENT_PROPAGATE;
  else if (modifiers & GDK_SHIFT_MASK)
    qd_board_pan(self, (float)(-(dx + dy) * step), 0);
  else
    qd_board_pan(self, (float)(-dx * step), (float)(-dy * step));
  hover(self, qd_board_cell_at(self, self->pointer));
  return GDK_EVENT_STOP;
}

static graphene_point_t
get_pinch_centre(QdBoard *self, GtkGesture *gesture)
{
  double x = self->pointer.x, y = self->pointer.y;

  gtk_gesture_get_bounding_box_center(gesture, &x, &y);
  return GRAPHENE_POINT_INIT((float)x, (float)y);
}

static void
pinch_begin(QdBoard *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  qd_board_cancel_input(self);
  self->pinch_zoom = self->zoom;
  self->pinch_last = get_pinch_centre(self, gesture);
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
pinch_update(QdBoard *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  graphene_point_t centre = get_pinch_centre(self, gesture);

  qd_board_pan(self, centre.x - self->pinch_last.x, centre.y - self->pinch_last.y);
  qd_board_zoom_about(
      self, self->pinch_zoom * gtk_gesture_zoom_get_scale_delta(GTK_GESTURE_ZOOM(gesture)), centre);
  self->pinch_last = centre;
}

/* Keeps a swipe from turning the page. To claim it instead would take its finger from the pinch,
 * which a second finger can begin at any time. */
static gboolean
keep_touch(QdBoard *self, GdkEvent *event)
{
  return self->owns_drag && gdk_event_get_event_type(event) == GDK_TOUCH_UPDATE;
}

static void
drag_cancel(QdBoard *self)
{
  if (self->drag != QD_DRAG_NONE)
    qd_board_cancel_input(self);
}

void
qd_board_init_pointer(QdBoard *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  GtkGesture *drag = gtk_gesture_drag_new(), *pinch = gtk_gesture_zoom_new();
  GtkEventController *keeper = gtk_event_controller_legacy_new();
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(drag_end), self);
  g_signal_connect_swapped(drag, "cancel", G_CALLBACK(drag_cancel), self);
  g_signal_connect_swapped(keeper, "event", G_CALLBACK(keep_touch), self);
  g_signal_connect_swapped(pinch, "begin", G_CALLBACK(pinch_begin), self);
  g_signal_connect_swapped(pinch, "update", G_CALLBACK(pinch_update), self);
  g_signal_connect_swapped(motion, "enter", G_CALLBACK(pointer_moved), self);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(pointer_moved), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(pointer_left), self);
  g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(scrolled), self);

  /* The last to be added is the first to see an event. */
  gtk_widget_add_controller(widget, keeper);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(pinch));
  gtk_widget_add_controller(widget, motion);
  gtk_widget_add_controller(widget, scroll);
  self->pinch = pinch;
}
