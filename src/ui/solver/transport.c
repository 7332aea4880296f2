#include "ui/solver/transport.h"

#include <glib/gi18n.h>

#include "ui/common/bind.h"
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

  QdPlayback *playback;
  QdBoard *board; /* weak */
  guint rest_source;
  gint64 due; /* monotonic: when the next move of a line with a pace is to be made */
};

G_DEFINE_FINAL_TYPE(QdTransport, qd_transport, GTK_TYPE_BOX)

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

  if (!self->board)
    return;
  qd_playback_mark(self->playback, next, all);
  qd_board_set_marks(self->board, QD_MARK_HINT, next);
  qd_board_set_marks(self->board, QD_MARK_PRESS, all);
}

static void
show_position(QdTransport *self)
{
  guint position = qd_playback_get_position(self->playback);
  guint length = qd_playback_get_length(self->playback);
  /* Translators: the move that is shown, and how many there are. */
  g_autofree char *count = g_strdup_printf(_("%u / %u"), position, length);

  gtk_widget_set_sensitive(GTK_WIDGET(self), length > 0);
  gtk_label_set_width_chars(self->counter, 2 * g_snprintf(NULL, 0, "%u", length) + 2);
  gtk_label_set_text(self->counter, count);
  gtk_adjustment_configure(self->adjustment, position, 0, length, 1, MAX(length / 10, 1), 0);
  mark_next_moves(self);
}

static void
on_speed_changed(QdTransport *self)
{
  if (self->board)
    qd_board_set_speed(self->board, qd_playback_get_playing(self->playback) ? get_speed(self) : 1);
}

static void
show_playing(QdTransport *self)
{
  gboolean playing = qd_playback_get_playing(self->playback);
  const char *label = playing ? _("Pause") : _("Play Moves");

  g_clear_handle_id(&self->rest_source, g_source_remove);
  self->due = g_get_monotonic_time();
  gtk_button_set_icon_name(self->play_button, playing ? "media-playback-pause-symbolic"
                                                      : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->play_button), label);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 label, -1);
  on_speed_changed(self);
  mark_next_moves(self);
}

static void
advance(gpointer data)
{
  QdTransport *self = data;

  self->rest_source = 0;
  qd_playback_advance(self->playback);
}

static void
on_board_idle(QdTransport *self)
{
  if (qd_playback_get_playing(self->playback) && !self->rest_source &&
      qd_playback_get_wait(self->playback) < 0)
    self->rest_source = g_timeout_add_once((guint)(REST_MS / get_speed(self)), advance, self);
}

/* A race does not wait for the board, and one late move does not delay the rest. */
static void
keep_pace(QdTransport *self)
{
  gint64 wait = qd_playback_get_wait(self->playback);

  if (wait < 0 || !qd_playback_get_playing(self->playback))
    return;
  self->due += (gint64)((double)wait * 1000 / get_speed(self));
  g_clear_handle_id(&self->rest_source, g_source_remove);
  self->rest_source =
      g_timeout_add_once((guint)(MAX(self->due - g_get_monotonic_time(), 0) / 1000), advance, self);
}

void
qd_transport_bind(QdTransport *self, QdPlayback *playback, QdBoard *board)
{
  self->playback = g_object_ref(playback);
  g_set_weak_pointer(&self->board, board);
  g_signal_connect_object(playback, "stepped", G_CALLBACK(qd_board_set_state), board,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(board, "idle", G_CALLBACK(on_board_idle), self, G_CONNECT_SWAPPED);
  qd_follow(playback, "line", self, G_CALLBACK(show_position));
  qd_follow(playback, "position", self, G_CALLBACK(show_position));
  qd_follow(playback, "position", self, G_CALLBACK(keep_pace));
  qd_follow(playback, "playing", self, G_CALLBACK(show_playing));
}

static void
on_scrubbed(QdTransport *self)
{
  guint position = (guint)(gtk_adjustment_get_value(self->adjustment) + 0.5);

  if (position != qd_playback_get_position(self->playback))
    qd_playback_seek(self->playback, position);
}

static void
step_to(QdTransport *self, guint position)
{
  qd_playback_seek(self->playback, position);

  g_autofree char *spoken = qd_playback_narrate(self->playback);

  qd_announce(GTK_WIDGET(self), spoken);
}

static void
on_first(QdTransport *self)
{
  step_to(self, 0);
}

static void
on_back(QdTransport *self)
{
  step_to(self, MAX(qd_playback_get_position(self->playback), 1) - 1);
}

static void
on_play(QdTransport *self)
{
  qd_playback_set_playing(self->playback, !qd_playback_get_playing(self->playback));
}

static void
on_forward(QdTransport *self)
{
  step_to(self, qd_playback_get_position(self->playback) + 1);
}

static void
on_last(QdTransport *self)
{
  step_to(self, G_MAXUINT);
}

static gboolean
qd_transport_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(QD_TRANSPORT(widget)->play_button));
}

static void
qd_transport_unmap(GtkWidget *widget)
{
  qd_playback_set_playing(QD_TRANSPORT(widget)->playback, FALSE);
  GTK_WIDGET_CLASS(qd_transport_parent_class)->unmap(widget);
}

static void
qd_transport_dispose(GObject *object)
{
  QdTransport *self = QD_TRANSPORT(object);

  g_clear_handle_id(&self->rest_source, g_source_remove);
  g_clear_weak_pointer(&self->board);
  G_OBJECT_CLASS(qd_transport_parent_class)->dispose(object);
  g_clear_object(&self->playback);
}

static void
qd_transport_class_init(QdTransportClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->dispose = qd_transport_dispose;
  widget_class->grab_focus = qd_transport_grab_focus;
  widget_class->unmap = qd_transport_unmap;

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
}
