#include "ui/app/window.h"

#include <glib/gi18n.h>

#include "ui/app/open.h"
#include "ui/app/routes.h"
#include "ui/app/storage-banner.h"
#include "ui/app/toasts.h"
#include "ui/common/bind.h"
#include "ui/common/requests.h"
#include "ui/compat/announce.h"
#include "ui/pages/home/home-page.h"
#include "ui/pages/play/play-page.h"
#include "ui/pages/play/replay-page.h"

struct _QdWindow {
  AdwApplicationWindow parent;
  GtkOverlay *overlay;
  GtkBox *column;
  QdToasts *toasts;
  QdNavigation *navigation;
  QdLobby *lobby;
  gboolean closing;
};

static const QdKey keys[] = {
  { N_("Back"), "<Alt>Left", "win.back" },
  { NULL, "Back", "win.back" },
  { N_("Open a File"), "<Control>o", "win.open" },
  { N_("Enter a Board"), "<Control>b", "win.enter-board" },
  { N_("Paste a Board or Code"), "<Control>v", "win.paste" },
  { NULL, "<Shift>Insert", "win.paste" },
  { N_("Main Menu"), "F10" },
};

const QdKeyTable qd_window_keys = QD_KEY_TABLE(N_("General"), keys);

G_DEFINE_FINAL_TYPE(QdWindow, qd_window, ADW_TYPE_APPLICATION_WINDOW)

void
qd_window_toast(QdWindow *self, const char *text)
{
  qd_toasts_show(self->toasts, text);
}

static void
keep_toasts_off_boards(QdWindow *self)
{
  QdPage *top = qd_navigation_get_top(self->navigation);

  if (QD_IS_PLAY_PAGE(top) || QD_IS_REPLAY_PAGE(top))
    qd_toasts_move_to_top(self->toasts);
  else
    qd_toasts_move_to_bottom(self->toasts);
}

void
qd_window_push(QdWindow *self, QdPage *page)
{
  g_signal_connect_object(page, "shown", G_CALLBACK(keep_toasts_off_boards), self,
                          G_CONNECT_SWAPPED);
  qd_navigation_push(self->navigation, page);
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

static void
enable_scores(GtkWidget *self)
{
  gboolean active = qd_online_get_account(qd_lobby_get_online(QD_WINDOW(self)->lobby)) != NULL;

  gtk_widget_action_set_enabled(self, "win.level-scores", active);
  gtk_widget_action_set_enabled(self, "win.game-scores", active);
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
  g_signal_connect_object(store, "undo-offered", G_CALLBACK(qd_toasts_offer_undo), self->toasts,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(lobby, "opened", G_CALLBACK(qd_window_play), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self, "notify::is-active", G_CALLBACK(qd_calendar_check),
                          qd_lobby_get_calendar(lobby), G_CONNECT_SWAPPED);
  qd_follow(qd_lobby_get_online(lobby), "active", self, G_CALLBACK(enable_scores));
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
  g_type_ensure(QD_TYPE_TOASTS);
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
