#include "ui/board/board-private.h"

#include "ui/painters/look.h"
#include "ui/painters/pictures.h"

#define ZOOM_STEP 1.5
#define MIN_SIZE 96
#define NATURAL_SIZE 360

enum {
  PROP_MODE = 1,
  PROP_PICTURE,
  PROP_SHOW_NUMBERS,
  PROP_PEEKING,
  PROP_SHOW_GRID,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[QD_BOARD_N_SIGNALS];

G_DEFINE_ENUM_TYPE(QdBoardMode, qd_board_mode, G_DEFINE_ENUM_VALUE(QD_BOARD_PLAY, "play"),
                   G_DEFINE_ENUM_VALUE(QD_BOARD_VIEW, "view"),
                   G_DEFINE_ENUM_VALUE(QD_BOARD_EDIT, "edit"))

G_DEFINE_FINAL_TYPE(QdBoard, qd_board, GTK_TYPE_WIDGET)

void
qd_board_emit(QdBoard *self, QdBoardSignal signal, gconstpointer argument)
{
  g_signal_emit(self, signals[signal], 0, argument);
}

static void
set_mode(QdBoard *self, QdBoardMode mode)
{
  if (self->mode == mode)
    return;
  qd_board_cancel_input(self);
  self->mode = mode;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_MODE]);
}

/* On a shaped board, a cursor on a hole would float beside the picture. */
static QdPoint
find_solid_cell(const QdLevel *level, QdPoint wanted)
{
  if (level->cells[qd_level_index(level, wanted)] != QD_CELL_HOLE)
    return wanted;
  for (int i = 0; i < qd_level_n_cells(level); i++)
    if (level->cells[i] != QD_CELL_HOLE)
      return qd_level_point(level, i);
  return wanted;
}

/* Takes @level. The zoom and the cursor last for as long as the game and the size do. */
static void
show_level(QdBoard *self, QdLevel *level)
{
  g_autoptr(QdLevel) old = self->level;
  GdkRectangle old_extent = self->extent;

  self->level = level;
  qd_level_picture_follow(&self->level_picture, level ? level->picture : NULL, QD_PICTURE_SIZE,
                          self, G_CALLBACK(gtk_widget_queue_draw));
  qd_board_set_peeking(self, FALSE);
  if (level)
    self->extent =
        self->state ? qd_find_extent(level) : (GdkRectangle){ 0, 0, level->width, level->height };
  if (!old || !level || old->rules != level->rules ||
      !gdk_rectangle_equal(&old_extent, &self->extent)) {
    self->cursor = level ? qd_board_nearest_cell(self, self->cursor) : (QdPoint){ 0, 0 };
    if (level && self->state)
      self->cursor = find_solid_cell(level, self->cursor);
    qd_board_set_zoom(self, 1);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
  }
  self->picked = QD_NO_CELL;
  qd_board_describe(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void
qd_board_set_state(QdBoard *self, const QdState *state, GPtrArray *phases)
{
  QdState *previous = self->state;

  self->state = state ? qd_state_ref(state) : NULL;
  if (!state || state->level != self->level)
    g_clear_pointer(&previous, qd_state_unref);
  show_level(self, state ? qd_level_ref(state->level) : NULL);
  qd_board_animate(self, previous, phases);
}

void
qd_board_set_draft(QdBoard *self, const QdLevel *draft)
{
  g_clear_pointer(&self->state, qd_state_unref);
  show_level(self, draft ? qd_level_copy(draft) : NULL);
  qd_board_animate(self, NULL, NULL);
}

void
qd_board_set_picture(QdBoard *self, GdkTexture *picture)
{
  if (!g_set_object(&self->picture, picture))
    return;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PICTURE]);
}

static void
set_switch(QdBoard *self, gboolean *field, gboolean value, guint property)
{
  if (*field == !!value)
    return;
  *field = !!value;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

void
qd_board_set_peeking(QdBoard *self, gboolean peeking)
{
  set_switch(self, &self->peeking, peeking, PROP_PEEKING);
}

static void
update_look(QdBoard *self)
{
  self->look = qd_look_get();
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
zoom_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
  QdBoard *self = QD_BOARD(widget);

  if (g_str_equal(name, "board.zoom-fit"))
    qd_board_set_zoom(self, 1);
  else
    qd_board_set_zoom(self, self->zoom *
                                (g_str_equal(name, "board.zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP));
}

static void
read_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
  qd_board_read_line(QD_BOARD(widget), g_str_equal(name, "board.read-row")
                                           ? GTK_ORIENTATION_HORIZONTAL
                                           : GTK_ORIENTATION_VERTICAL);
}

static void
qd_board_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = MIN_SIZE;
  *natural = NATURAL_SIZE;
}

static void
qd_board_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  qd_board_lay_out(QD_BOARD(widget));
}

static gboolean
qd_board_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(QD_BOARD(widget)->cursor_widget);
}

static gboolean
qd_board_focus(GtkWidget *widget, GtkDirectionType direction)
{
  return !gtk_widget_is_focus(QD_BOARD(widget)->cursor_widget) && qd_board_grab_focus(widget);
}

static void
qd_board_unmap(GtkWidget *widget)
{
  qd_board_cancel_input(QD_BOARD(widget));
  qd_board_finish_animation(QD_BOARD(widget));
  GTK_WIDGET_CLASS(qd_board_parent_class)->unmap(widget);
}

static void
qd_board_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QdBoard *self = QD_BOARD(object);

  switch (id) {
  case PROP_MODE:
    g_value_set_enum(value, (int)self->mode);
    break;
  case PROP_PICTURE:
    g_value_set_object(value, self->picture);
    break;
  case PROP_SHOW_NUMBERS:
    g_value_set_boolean(value, self->show_numbers);
    break;
  case PROP_PEEKING:
    g_value_set_boolean(value, self->peeking);
    break;
  case PROP_SHOW_GRID:
    g_value_set_boolean(value, self->show_grid);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
qd_board_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QdBoard *self = QD_BOARD(object);

  switch (id) {
  case PROP_MODE:
    set_mode(self, (QdBoardMode)g_value_get_enum(value));
    break;
  case PROP_PICTURE:
    qd_board_set_picture(self, g_value_get_object(value));
    break;
  case PROP_SHOW_NUMBERS:
    set_switch(self, &self->show_numbers, g_value_get_boolean(value), PROP_SHOW_NUMBERS);
    break;
  case PROP_PEEKING:
    qd_board_set_peeking(self, g_value_get_boolean(value));
    break;
  case PROP_SHOW_GRID:
    set_switch(self, &self->show_grid, g_value_get_boolean(value), PROP_SHOW_GRID);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
qd_board_dispose(GObject *object)
{
  QdBoard *self = QD_BOARD(object);

  qd_board_stop_animations(self);
  g_clear_pointer(&self->last_cursor_widget, gtk_widget_unparent);
  g_clear_pointer(&self->cursor_widget, gtk_widget_unparent);
  G_OBJECT_CLASS(qd_board_parent_class)->dispose(object);
}

static void
qd_board_finalize(GObject *object)
{
  QdBoard *self = QD_BOARD(object);

  qd_board_stop_animations(self);
  g_clear_pointer(&self->state, qd_state_unref);
  g_clear_pointer(&self->level, qd_level_unref);
  g_clear_object(&self->picture);
  g_clear_object(&self->level_picture);
  g_clear_pointer(&self->heat, g_array_unref);
  for (int kind = 0; kind < QD_N_MARK_KINDS; kind++)
    g_array_unref(self->marks[kind]);
  G_OBJECT_CLASS(qd_board_parent_class)->finalize(object);
}

static void
add_signal(QdBoardSignal signal, const char *name, guint n_arguments)
{
  signals[signal] = g_signal_new(name, QD_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, n_arguments, G_TYPE_POINTER);
}

static void
qd_board_class_init(QdBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = qd_board_get_property;
  object_class->set_property = qd_board_set_property;
  object_class->dispose = qd_board_dispose;
  object_class->finalize = qd_board_finalize;
  widget_class->measure = qd_board_measure;
  widget_class->size_allocate = qd_board_size_allocate;
  widget_class->snapshot = qd_board_snapshot;
  widget_class->grab_focus = qd_board_grab_focus;
  widget_class->focus = qd_board_focus;
  widget_class->unmap = qd_board_unmap;

  properties[PROP_MODE] =
      g_param_spec_enum("mode", NULL, NULL, QD_TYPE_BOARD_MODE, QD_BOARD_PLAY, flags);
  properties[PROP_PICTURE] = g_param_spec_object("picture", NULL, NULL, GDK_TYPE_TEXTURE, flags);
  properties[PROP_SHOW_NUMBERS] = g_param_spec_boolean("show-numbers", NULL, NULL, TRUE, flags);
  properties[PROP_PEEKING] = g_param_spec_boolean("peeking", NULL, NULL, FALSE, flags);
  properties[PROP_SHOW_GRID] = g_param_spec_boolean("show-grid", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  add_signal(QD_BOARD_INPUT, "input", 1);
  add_signal(QD_BOARD_STROKE_BEGIN, "stroke-begin", 1);
  add_signal(QD_BOARD_STROKE_UPDATE, "stroke-update", 1);
  add_signal(QD_BOARD_STROKE_END, "stroke-end", 1);
  add_signal(QD_BOARD_STROKE_CANCEL, "stroke-cancel", 0);
  add_signal(QD_BOARD_PHASE, "phase", 1);
  add_signal(QD_BOARD_IDLE, "idle", 0);
  add_signal(QD_BOARD_HOVERED, "hovered", 1);

  gtk_widget_class_install_action(widget_class, "board.zoom-in", NULL, zoom_action);
  gtk_widget_class_install_action(widget_class, "board.zoom-out", NULL, zoom_action);
  gtk_widget_class_install_action(widget_class, "board.zoom-fit", NULL, zoom_action);
  gtk_widget_class_install_action(widget_class, "board.read-row", NULL, read_action);
  gtk_widget_class_install_action(widget_class, "board.read-column", NULL, read_action);

  gtk_widget_class_set_css_name(widget_class, "board");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
qd_board_init(QdBoard *self)
{
  self->zoom = 1;
  self->speed = 1;
  self->show_numbers = TRUE;
  self->picked = self->clicked = self->hovered = self->hovered_at_cursor = QD_NO_CELL;
  for (int kind = 0; kind < QD_N_MARK_KINDS; kind++)
    self->marks[kind] = qd_points_new();

  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
  qd_board_init_cursor(self);
  qd_board_init_keys(self);
  qd_board_init_pointer(self);
  update_look(self);
  qd_look_watch(self, G_CALLBACK(update_look));
  g_signal_connect(self, "notify::scale-factor", G_CALLBACK(gtk_widget_queue_allocate), NULL);
}
