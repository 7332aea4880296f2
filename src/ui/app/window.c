#include "ui/app/window.h"

#include <glib/gi18n.h>

#include "ui/app/open.h"
#include "ui/app/routes.h"
#include "ui/app/storage-banner.h"
#include "ui/common/requests.h"
#include "ui/compat/announce.h"
#include "ui/pages/home/home-page.h"
#include "ui/pages/play/play-page.h"

#define UNDO_SECONDS 10

struct _QdWindow {
  AdwApplicationWindow parent;
  GtkOverlay *overlay;
  GtkBox *column;
  AdwToastOverlay *toasts;
  QdNavigation *navigation;
  AdwToast *passing_toast;
  AdwToast *undo_toast; /* the latest */
  QdLobby *lobby;
  gboolean closing;
};

static const QdKey keys[] = {
  { N_("Back"), "<Alt>Left", "win.back" },
  { NULL, "Back", "win.back" },
  { N_("Open a File"), "<Control>o", "win.open" },
  { N_("Paste a Share Code"), "<Control>v", "win.paste" },
  { NULL, "<Shift>Insert", "win.paste" },
  { N_("Main Menu"), "F10" },
};

const QdKeyTable qd_window_keys = QD_KEY_TABLE(N_("General"), keys);

G_DEFINE_FINAL_TYPE(QdWindow, qd_window, ADW_TYPE_APPLICATION_WINDOW)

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
forget_toast(QdWindow *self, AdwToast *toast)
{
  if (self->passing_toast == toast)
    g_clear_weak_pointer(&self->passing_toast);
  if (self->undo_toast == toast)
    g_clear_weak_pointer(&self->undo_toast);
}

static void
show_toast(QdWindow *self, AdwToast *toast, const char *text)
{
  /* Old news would otherwise come back when the new toast has gone. */
  if (self->passing_toast)
    adw_toast_dismiss(self->passing_toast);
  g_signal_connect_object(toast, "dismissed", G_CALLBACK(forget_toast), self, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast(self->toasts, toast);
  qd_announce(GTK_WIDGET(self), text);
}

void
qd_window_toast(QdWindow *self, const char *text)
{
  AdwToast *toast = toast_new(text);

  show_toast(self, toast, text);
  g_set_weak_pointer(&self->passing_toast, toast);
}

static void
offer_undo(QdWindow *self, QdUndo *undo)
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
qd_window_push(QdWindow *self, QdPage *page)
{
  qd_navigation_push(self->navigation, page);
}

/* Toasts keep clear of the buttons under the board. */
static void
mark_playing(QdWindow *self)
{
  gtk_widget_add_css_class(GTK_WIDGET(self), "playing");
}

static void
unmark_playing(QdWindow *self)
{
  gtk_widget_remove_css_class(GTK_WIDGET(self), "playing");
}

static void
remove_page(QdPage *page)
{
  GtkWidget *window = qd_main_window_of(GTK_WIDGET(page));

  if (window)
    qd_navigation_remove(QD_WINDOW(window)->navigation, page);
}

QdPage *
qd_window_play(QdWindow *self, QdSession *session)
{
  QdPage *page = qd_play_page_new(session);

  g_signal_connect_object(page, "shown", G_CALLBACK(mark_playing), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(page, "hidden", G_CALLBACK(unmark_playing), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "done", G_CALLBACK(remove_page), page, G_CONNECT_SWAPPED);
  qd_window_push(self, page);
  return page;
}

QdLobby *
qd_window_get_lobby(QdWindow *self)
{
  return self->lobby;
}

QdStore *
qd_window_get_store(QdWindow *self)
{
  return qd_lobby_get_store(self->lobby);
}

QdNavigation *
qd_window_get_navigation(QdWindow *self)
{
  return self->navigation;
}

void
qd_window_close_pages(QdWindow *self)
{
  self->closing = TRUE;
  qd_lobby_shut(self->lobby);
  qd_navigation_close(self->navigation);
}

gboolean
qd_window_is_closing(QdWindow *self)
{
  return self->closing;
}

QdWindow *
qd_window_new(GtkApplication *application, QdLobby *lobby)
{
  QdWindow *self = g_object_new(QD_TYPE_WINDOW, "application", application, NULL);
  GSettingsBindFlags once = G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES;
  GSettings *settings = qd_lobby_get_settings(lobby);
  QdStore *store = qd_lobby_get_store(lobby);

  self->lobby = g_object_ref(lobby);
  g_settings_bind(settings, "window-width", self, "default-width", once);
  g_settings_bind(settings, "window-height", self, "default-height", once);
  g_settings_bind(settings, "window-maximized", self, "maximized", once);
  gtk_box_append(self->column, qd_storage_banner_new(store));
  g_signal_connect_object(store, "undo-offered", G_CALLBACK(offer_undo), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(lobby, "opened", G_CALLBACK(qd_window_play), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self, "notify::is-active", G_CALLBACK(qd_calendar_check),
                          qd_lobby_get_calendar(lobby), G_CONNECT_SWAPPED);
  qd_window_push(self, qd_home_page_new(lobby));
  return self;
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
  g_clear_weak_pointer(&QD_WINDOW(object)->undo_toast);
  G_OBJECT_CLASS(qd_window_parent_class)->dispose(object);
  g_clear_object(&QD_WINDOW(object)->lobby);
}

static void
qd_window_class_init(QdWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dispose;
  GTK_WINDOW_CLASS(klass)->close_request = close_request;

  g_type_ensure(QD_TYPE_NAVIGATION);
  gtk_widget_class_set_template_from_resource(widget_class, "/quadrille/ui/app/window.ui");
  gtk_widget_class_bind_template_child(widget_class, QdWindow, overlay);
  gtk_widget_class_bind_template_child(widget_class, QdWindow, column);
  gtk_widget_class_bind_template_child(widget_class, QdWindow, toasts);
  gtk_widget_class_bind_template_child(widget_class, QdWindow, navigation);
  qd_routes_install(widget_class);
}

static void
qd_window_init(QdWindow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_overlay_add_overlay(self->overlay, qd_announcer_new(GTK_WINDOW(self)));
  qd_keys_attach(GTK_WIDGET(self), &qd_window_keys);
  qd_open_attach(self);
}
