#include "ui/app/toasts.h"

#include <glib/gi18n.h>

#include "ui/compat/announce.h"

#define UNDO_SECONDS 10

struct _QdToasts {
  AdwBin parent;
  AdwToastOverlay *overlay;
  AdwToast *passing_toast;
  AdwToast *undo_toast; /* the latest */
};

G_DEFINE_FINAL_TYPE(QdToasts, qd_toasts, ADW_TYPE_BIN)

static AdwToast *
toast_new(const char *text)
{
  /* A label of our own is never markup, and wraps rather than hiding the end of a message. */
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                   "lines", 4, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 6,
                   "max-width-chars", 60, "xalign", 0.0, "margin-top", 4, "margin-bottom", 4, NULL);

  gtk_widget_add_css_class(label, "heading");
  return g_object_new(ADW_TYPE_TOAST, "custom-title", label, "priority", ADW_TOAST_PRIORITY_HIGH,
                      NULL);
}

static void
forget_toast(QdToasts *self, AdwToast *toast)
{
  if (self->passing_toast == toast)
    g_clear_weak_pointer(&self->passing_toast);
  if (self->undo_toast == toast)
    g_clear_weak_pointer(&self->undo_toast);
}

static void
show_toast(QdToasts *self, AdwToast *toast, const char *text)
{
  /* Old news would otherwise come back when the new toast has gone. */
  if (self->passing_toast)
    adw_toast_dismiss(self->passing_toast);
  g_signal_connect_object(toast, "dismissed", G_CALLBACK(forget_toast), self, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast(self->overlay, toast);
  qd_announce(GTK_WIDGET(self), text);
}

void
qd_toasts_show(QdToasts *self, const char *text)
{
  AdwToast *toast = toast_new(text);

  show_toast(self, toast, text);
  g_set_weak_pointer(&self->passing_toast, toast);
}

void
qd_toasts_offer_undo(QdToasts *self, QdUndo *undo)
{
  AdwToast *toast = toast_new(qd_undo_get_news(undo));

  adw_toast_set_button_label(toast, _("_Undo"));
  adw_toast_set_timeout(toast, UNDO_SECONDS);
  g_object_set_data_full(G_OBJECT(toast), "undo", g_object_ref(undo), g_object_unref);
  g_signal_connect_swapped(toast, "button-clicked", G_CALLBACK(qd_undo_run), undo);
  if (self->undo_toast &&
      qd_undo_supersedes(undo, g_object_get_data(G_OBJECT(self->undo_toast), "undo")))
    adw_toast_dismiss(self->undo_toast);
  show_toast(self, toast, qd_undo_get_news(undo));
  g_set_weak_pointer(&self->undo_toast, toast);
}

void
qd_toasts_move_to_top(QdToasts *self)
{
  gtk_widget_set_valign(GTK_WIDGET(self->overlay), GTK_ALIGN_START);
  gtk_widget_add_css_class(GTK_WIDGET(self->overlay), "top");
}

void
qd_toasts_move_to_bottom(QdToasts *self)
{
  gtk_widget_set_valign(GTK_WIDGET(self->overlay), GTK_ALIGN_END);
  gtk_widget_remove_css_class(GTK_WIDGET(self->overlay), "top");
}

static gboolean
contains(GtkWidget *widget, double x, double y)
{
  return FALSE;
}

static void
dispose(GObject *object)
{
  g_clear_weak_pointer(&QD_TOASTS(object)->passing_toast);
  g_clear_weak_pointer(&QD_TOASTS(object)->undo_toast);
  G_OBJECT_CLASS(qd_toasts_parent_class)->dispose(object);
}

static void
qd_toasts_class_init(QdToastsClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = dispose;
  GTK_WIDGET_CLASS(klass)->contains = contains;
}

static void
qd_toasts_init(QdToasts *self)
{
  self->overlay = g_object_new(ADW_TYPE_TOAST_OVERLAY, "halign", GTK_ALIGN_CENTER, NULL);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->overlay));
  qd_toasts_move_to_bottom(self);
}
