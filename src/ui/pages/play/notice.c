#include "ui/pages/play/notice.h"

#define NOTICE_SECONDS 4

struct _QdNotice {
  AdwBin parent_instance;
  GtkRevealer *revealer;
  GtkLabel *label;
  GtkButton *button;
  guint expiry_source;
};

static guint accepted_signal;

G_DEFINE_FINAL_TYPE(QdNotice, qd_notice, ADW_TYPE_BIN)

void
qd_notice_hide(QdNotice *self)
{
  g_clear_handle_id(&self->expiry_source, g_source_remove);
  gtk_revealer_set_reveal_child(self->revealer, FALSE);
  gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
}

static void
on_expired(gpointer data)
{
  QdNotice *self = data;

  self->expiry_source = 0;
  qd_notice_hide(self);
}

void
qd_notice_show(QdNotice *self, const char *text, const char *button_label)
{
  g_clear_handle_id(&self->expiry_source, g_source_remove);
  gtk_label_set_text(self->label, text);
  gtk_widget_set_visible(GTK_WIDGET(self->button), button_label != NULL);
  gtk_widget_set_can_target(GTK_WIDGET(self), button_label != NULL);
  if (button_label)
    gtk_button_set_label(self->button, button_label);
  else
    self->expiry_source = g_timeout_add_once(NOTICE_SECONDS * 1000, on_expired, self);
  gtk_revealer_set_reveal_child(self->revealer, TRUE);
}

static void
on_accepted(QdNotice *self)
{
  /* The button can still be reached while it fades out. */
  if (gtk_revealer_get_reveal_child(self->revealer))
    g_signal_emit(self, accepted_signal, 0);
}

static gboolean
qd_notice_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(QD_NOTICE(widget)->button));
}

static void
qd_notice_dispose(GObject *object)
{
  g_clear_handle_id(&QD_NOTICE(object)->expiry_source, g_source_remove);
  G_OBJECT_CLASS(qd_notice_parent_class)->dispose(object);
}

static void
qd_notice_class_init(QdNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = qd_notice_dispose;
  widget_class->grab_focus = qd_notice_grab_focus;
  accepted_signal = g_signal_new("accepted", QD_TYPE_NOTICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource(widget_class, "/quadrille/ui/pages/play/notice.ui");
  gtk_widget_class_bind_template_child(widget_class, QdNotice, revealer);
  gtk_widget_class_bind_template_child(widget_class, QdNotice, label);
  gtk_widget_class_bind_template_child(widget_class, QdNotice, button);
  gtk_widget_class_bind_template_callback(widget_class, on_accepted);
}

static void
qd_notice_init(QdNotice *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
