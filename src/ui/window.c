#include "ui/window.h"

#include <glib/gi18n.h>

#include "ui/compat/announce.h"
#include "ui/compat/navigation.h"
#include "ui/home/home-page.h"
#include "ui/library/open.h"
#include "ui/library/storage-banner.h"
#include "ui/settings.h"

struct _QdWindow {
  AdwApplicationWindow parent;
  GtkOverlay *overlay;
  AdwToastOverlay *toasts;
  QdNavigation *navigation;
  AdwToast *passing_toast;
  gboolean closing;
};

typedef struct {
  QdWindow *window;
  QdAcceptFunc undo;
  gpointer data;
  GDestroyNotify destroy;
} Undo;

G_DEFINE_FINAL_TYPE(QdWindow, qd_window, ADW_TYPE_APPLICATION_WINDOW)

static void
go_back(GtkWidget *widget, const char *action, GVariant *parameter)
{
  qd_pop_page(widget);
}

static void
open_file(GtkWidget *widget, const char *action, GVariant *parameter)
{
  qd_open_choose(widget);
}

static void
paste(GtkWidget *widget, const char *action, GVariant *parameter)
{
  qd_open_clipboard(widget);
}

static gboolean
close_request(GtkWindow *window)
{
  qd_window_close_pages(QD_WINDOW(window));
  return GTK_WINDOW_CLASS(qd_window_parent_class)->close_request(window);
}

static void
dispose(GObject *object)
{
  g_clear_weak_pointer(&QD_WINDOW(object)->passing_toast);
  G_OBJECT_CLASS(qd_window_parent_class)->dispose(object);
}

static void
qd_window_class_init(QdWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dispose;
  GTK_WINDOW_CLASS(klass)->close_request = close_request;

  g_type_ensure(QD_TYPE_NAVIGATION);
  g_type_ensure(QD_TYPE_STORAGE_BANNER);
  gtk_widget_class_set_template_from_resource(widget_class, "/quadrille/ui/window.ui");
  gtk_widget_class_bind_template_child(widget_class, QdWindow, overlay);
  gtk_widget_class_bind_template_child(widget_class, QdWindow, toasts);
  gtk_widget_class_bind_template_child(widget_class, QdWindow, navigation);

  gtk_widget_class_install_action(widget_class, "win.back", NULL, go_back);
  gtk_widget_class_install_action(widget_class, "win.open", NULL, open_file);
  gtk_widget_class_install_action(widget_class, "win.paste", NULL, paste);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "win.open", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "win.back", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Back, 0, "win.back", NULL);
}

static void
qd_window_init(QdWindow *self)
{
  GSettingsBindFlags once = G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES;

  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_overlay_add_overlay(self->overlay, qd_announcer_new(GTK_WINDOW(self)));
  g_settings_bind(qd_settings(), "window-width", self, "default-width", once);
  g_settings_bind(qd_settings(), "window-height", self, "default-height", once);
  g_settings_bind(qd_settings(), "window-maximized", self, "maximized", once);
  qd_open_attach(GTK_WIDGET(self));
  qd_push_page(GTK_WIDGET(self), qd_home_page_new());
}

QdWindow *
qd_window_new(GtkApplication *application)
{
  return g_object_new(QD_TYPE_WINDOW, "application", application, NULL);
}

QdWindow *
qd_window_of(GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root(widget);
  GtkWindow *window = GTK_IS_WINDOW(root) ? GTK_WINDOW(root) : NULL;

  while (window && !QD_IS_WINDOW(window))
    window = gtk_window_get_transient_for(window);
  return (QdWindow *)window;
}

void
qd_window_close_pages(QdWindow *self)
{
  self->closing = TRUE;
  qd_navigation_close(self->navigation);
}

gboolean
qd_window_is_closing(QdWindow *self)
{
  return self->closing;
}

void
qd_push_page(GtkWidget *widget, QdPage *page)
{
  qd_navigation_push(qd_window_of(widget)->navigation, page);
}

void
qd_pop_page(GtkWidget *widget)
{
  qd_navigation_pop(qd_window_of(widget)->navigation);
}

void
qd_pop_to_home(GtkWidget *widget)
{
  qd_navigation_pop_all(qd_window_of(widget)->navigation);
}

static AdwToast *
toast_new(const char *text)
{
  /* A label of our own is never markup, and wraps rather than hiding the end of a message. */
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                   "lines", 4, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 60, "xalign",
                   0.0, "margin-top", 4, "margin-bottom", 4, NULL);

  gtk_widget_add_css_class(label, "heading");
  return g_object_new(ADW_TYPE_TOAST, "custom-title", label, "priority", ADW_TOAST_PRIORITY_HIGH,
                      NULL);
}

static void
forget_passing_toast(QdWindow *self, AdwToast *toast)
{
  if (self->passing_toast == toast)
    g_clear_weak_pointer(&self->passing_toast);
}

static void
show_toast(QdWindow *self, AdwToast *toast, const char *text)
{
  /* Old news would otherwise come back when the new toast has gone. */
  if (self->passing_toast)
    adw_toast_dismiss(self->passing_toast);
  adw_toast_overlay_add_toast(self->toasts, toast);
  qd_announce(GTK_WIDGET(self), text);
}

void
qd_toast(GtkWidget *widget, const char *text)
{
  QdWindow *self = qd_window_of(widget);

  if (!self)
    return;

  AdwToast *toast = toast_new(text);

  g_signal_connect_object(toast, "dismissed", G_CALLBACK(forget_passing_toast), self,
                          G_CONNECT_SWAPPED);
  show_toast(self, toast, text);
  g_set_weak_pointer(&self->passing_toast, toast);
}

static void
on_undo_clicked(Undo *undo)
{
  undo->undo(GTK_WIDGET(undo->window), undo->data);
}

static void
free_undo(gpointer data, GClosure *closure)
{
  Undo *undo = data;

  if (undo->destroy)
    undo->destroy(undo->data);
  g_free(undo);
}

void
qd_toast_with_undo(GtkWidget *widget, const char *text, QdAcceptFunc undo, gpointer data,
                   GDestroyNotify destroy)
{
  QdWindow *self = qd_window_of(widget);
  AdwToast *toast = toast_new(text);

  adw_toast_set_button_label(toast, _("_Undo"));
  adw_toast_set_timeout(toast, 10);
  g_signal_connect_data(toast, "button-clicked", G_CALLBACK(on_undo_clicked),
                        g_memdup2(&(Undo){ self, undo, data, destroy }, sizeof(Undo)), free_undo,
                        G_CONNECT_SWAPPED);
  show_toast(self, toast, text);
}
