#include "ui/solver/transport.h"

#include <glib/gi18n.h>

#include "ui/compat/announce.h"

/* Between one move's animation and the next, at normal speed. */
#define REST_MS 280

/* In the order of the list in transport.ui. */
static const double speeds[] = { 0.5, 1, 2, 4, 10, 50 };
#define NORMAL_SPEED 1

struct _QdTransport {
  GtkBox parent_instance;
  GtkButton *play_button;
  GtkAdjustment *adjustment;
  GtkLabel *counter;
  GtkDropDown *speed;

  GSignalGroup *board_signals;
  QdBoard *board; /* weak */
  QdLine *line;
  guint position;
  gboolean playing;
  guint rest_source;
};

enum {
  PROP_POSITION = 1,
  PROP_PLAYING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(QdTransport, qd_transport, GTK_TYPE_BOX)

static guint
get_length(QdTransport *self)
{
  return self->line ? qd_line_get_moves(self->line)->len : 0;
}

static double
get_speed(QdTransport *self)
{
  return speeds[gtk_drop_down_get_selected(self->speed)];
}

static void
mark_next_moves(QdTransport *self)
{
  g_autoptr(GArray) next = qd_points_new();
  g_autoptr(GArray) all = qd_points_new();

  if (self->position < get_length(self)) {
    g_autoptr(QdState) state = qd_line_state_at(self->line, self->position);
    const QdRules *rules = state->level->rules;
    const GArray *moves = qd_line_get_moves(self->line);

    if (!self->playing)
      rules->mark_move(state, g_array_index(moves, QdMove, self->position), next);
    for (guint i = self->position; rules->flags & QD_RULES_ANY_ORDER && i < moves->len; i++)
      rules->mark_move(state, g_array_index(moves, QdMove, i), all);
  }
  qd_board_set_marks(self->board, QD_MARK_HINT, next);
  qd_board_set_marks(self->board, QD_MARK_PRESS, all);
}

static void
update(QdTransport *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  const char *play_label = self->playing ? _("Pause") : _("Play Moves");
  /* Translators: the move that is shown, and how many there are. */
  g_autofree char *count = g_strdup_printf(_("%u / %u"), self->position, get_length(self));

  gtk_widget_set_sensitive(widget, get_length(self) > 0);
  gtk_button_set_icon_name(self->play_button, self->playing ? "media-playback-pause-symbolic"
                                                            : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->play_button), play_label);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 play_label, -1);
  gtk_label_set_width_chars(self->counter, 2 * g_snprintf(NULL, 0, "%u", get_length(self)) + 2);
  gtk_label_set_text(self->counter, count);
  gtk_adjustment_configure(self->adjustment, self->position, 0, get_length(self), 1,
                           MAX(get_length(self) / 10, 1), 0);
  if (self->board) {
    qd_board_set_speed(self->board, self->playing ? get_speed(self) : 1);
    mark_next_moves(self);
  }
}

static void
show_position(QdTransport *self, guint position)
{
  if (position == self->position)
    return;

  g_autoptr(GPtrArray) phases = NULL;
  g_autoptr(QdState) state = qd_line_state_at(self->line, position);

  if (position == self->position + 1) {
    g_autoptr(QdState) before = qd_line_state_at(self->line, self->position);
    g_autoptr(QdState) scratch = qd_state_copy(before);

    phases = qd_phases_new();
    qd_state_step(scratch, g_array_index(qd_line_get_moves(self->line), QdMove, self->position),
                  phases);
  }
  self->position = position;
  if (self->board)
    qd_board_set_state(self->board, state, phases);
  update(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_POSITION]);
}

static void
advance(gpointer data)
{
  QdTransport *self = data;

  self->rest_source = 0;
  show_position(self, self->position + 1);
}

static void
on_board_idle(QdTransport *self)
{
  if (!self->playing || self->rest_source)
    return;
  if (self->position == get_length(self))
    qd_transport_set_playing(self, FALSE);
  else
    self->rest_source = g_timeout_add_once((guint)(REST_MS / get_speed(self)), advance, self);
}

void
qd_transport_set_playing(QdTransport *self, gboolean playing)
{
  if (playing == self->playing || (playing && get_length(self) == 0))
    return;
  self->playing = playing;
  g_clear_handle_id(&self->rest_source, g_source_remove);
  update(self);
  if (playing)
    show_position(self, self->position == get_length(self) ? 0 : self->position + 1);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PLAYING]);
}

void
qd_transport_seek(QdTransport *self, guint position)
{
  qd_transport_set_playing(self, FALSE);
  show_position(self, MIN(position, get_length(self)));
}

guint
qd_transport_get_position(QdTransport *self)
{
  return self->position;
}

void
qd_transport_set_line(QdTransport *self, QdLine *line)
{
  if (line == self->line)
    return;
  qd_transport_set_playing(self, FALSE);
  g_set_object(&self->line, line);
  self->position = 0;
  update(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_POSITION]);
}

QdLine *
qd_transport_get_line(QdTransport *self)
{
  return self->line;
}

void
qd_transport_set_board(QdTransport *self, QdBoard *board)
{
  g_set_weak_pointer(&self->board, board);
  g_signal_group_set_target(self->board_signals, board);
}

static void
on_scrubbed(QdTransport *self)
{
  guint position = (guint)(gtk_adjustment_get_value(self->adjustment) + 0.5);

  if (position != self->position)
    qd_transport_seek(self, position);
}

/* Seeks, and tells a screen reader which move led there. */
static void
step_to(QdTransport *self, guint position)
{
  qd_transport_seek(self, position);
  if (self->position == 0) {
    qd_announce(GTK_WIDGET(self), _("Before the first move"));
    return;
  }

  g_autoptr(QdState) before = qd_line_state_at(self->line, self->position - 1);
  g_autofree char *move = before->level->rules->describe_move(
      before, g_array_index(qd_line_get_moves(self->line), QdMove, self->position - 1));
  /* Translators: %s is a move, such as “green” or “Tile 4 up”. */
  g_autofree char *text = g_strdup_printf(_("Move %u: %s"), self->position, move);

  qd_announce(GTK_WIDGET(self), text);
}

static void
on_first(QdTransport *self)
{
  step_to(self, 0);
}

static void
on_back(QdTransport *self)
{
  step_to(self, MAX(self->position, 1) - 1);
}

static void
on_play(QdTransport *self)
{
  qd_transport_set_playing(self, !self->playing);
}

static void
on_forward(QdTransport *self)
{
  step_to(self, self->position + 1);
}

static void
on_last(QdTransport *self)
{
  step_to(self, get_length(self));
}

static void
on_speed_changed(QdTransport *self)
{
  if (self->playing)
    update(self);
}

static gboolean
qd_transport_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(QD_TRANSPORT(widget)->play_button));
}

static void
qd_transport_unmap(GtkWidget *widget)
{
  qd_transport_set_playing(QD_TRANSPORT(widget), FALSE);
  GTK_WIDGET_CLASS(qd_transport_parent_class)->unmap(widget);
}

static void
qd_transport_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QdTransport *self = QD_TRANSPORT(object);

  if (id == PROP_POSITION)
    g_value_set_uint(value, self->position);
  else
    g_value_set_boolean(value, self->playing);
}

static void
qd_transport_dispose(GObject *object)
{
  QdTransport *self = QD_TRANSPORT(object);

  g_clear_handle_id(&self->rest_source, g_source_remove);
  g_clear_object(&self->board_signals);
  g_clear_weak_pointer(&self->board);
  g_clear_object(&self->line);
  G_OBJECT_CLASS(qd_transport_parent_class)->dispose(object);
}

static void
qd_transport_class_init(QdTransportClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = qd_transport_get_property;
  object_class->dispose = qd_transport_dispose;
  widget_class->grab_focus = qd_transport_grab_focus;
  widget_class->unmap = qd_transport_unmap;

  properties[PROP_POSITION] = g_param_spec_uint("position", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_PLAYING] = g_param_spec_boolean("playing", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, "/quadrille/ui/solver/transport.ui");
  gtk_widget_class_bind_template_child(widget_class, QdTransport, play_button);
  gtk_widget_class_bind_template_child(widget_class, QdTransport, adjustment);
  gtk_widget_class_bind_template_child(widget_class, QdTransport, counter);
  gtk_widget_class_bind_template_child(widget_class, QdTransport, speed);
  gtk_widget_class_bind_template_callback(widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback(widget_class, on_first);
  gtk_widget_class_bind_template_callback(widget_class, on_back);
  gtk_widget_class_bind_template_callback(widget_class, on_play);
  gtk_widget_class_bind_template_callback(widget_class, on_forward);
  gtk_widget_class_bind_template_callback(widget_class, on_last);
  gtk_widget_class_bind_template_callback(widget_class, on_speed_changed);
}

static void
qd_transport_init(QdTransport *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drop_down_set_selected(self->speed, NORMAL_SPEED);
  /* The focus goes to the button inside, to which GTK 4.8 gives no name. */
  gtk_accessible_update_property(
      GTK_ACCESSIBLE(gtk_widget_get_first_child(GTK_WIDGET(self->speed))),
      GTK_ACCESSIBLE_PROPERTY_LABEL, _("Speed"), -1);
  self->board_signals = g_signal_group_new(QD_TYPE_BOARD);
  g_signal_group_connect_swapped(self->board_signals, "idle", G_CALLBACK(on_board_idle), self);
  update(self);
}
