#include "ui/pages/home/home-page.h"

#include <glib/gi18n.h>

#include "games/registry.h"
#include "model/play/daily.h"
#include "ui/pages/home/cards.h"
#include "ui/pages/home/game-card.h"
#include "ui/pages/home/open-games.h"

#define MAX_COLUMNS 5

struct _QdHomePage {
  QdPage parent;
  GtkGrid *open_games;
  GtkGrid *games;
  GtkGrid *dailies;
  GtkGrid *places;
  GtkLabel *streak;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  GMenu *help_menu;
  QdLobby *lobby;
};

G_DEFINE_FINAL_TYPE(QdHomePage, qd_home_page, QD_TYPE_PAGE)

static void
reflow(QdHomePage *self)
{
  gboolean narrow = qd_adaptive_bin_get_narrow(QD_ADAPTIVE_BIN(self));

  qd_reflow_grid(self->games, narrow ? 2 : MAX_COLUMNS);
  qd_reflow_grid(self->dailies, narrow ? 2 : MAX_COLUMNS);
  qd_reflow_grid(self->places, narrow ? 1 : 3);
}

static void
show_dailies(QdHomePage *self)
{
  QdStore *store = qd_lobby_get_store(self->lobby);
  g_autofree char *today = qd_daily_format_today();
  int days = qd_store_is_loaded(store)
                 ? qd_records_get_streak(qd_store_get_records(store), NULL, today).current
                 : 0;
  g_autofree char *streak =
      g_strdup_printf(ngettext("%d day in a row", "%d days in a row", days), days);

  qd_clear_grid(self->dailies);
  for (const QdRules *const *rules = qd_games_list(); *rules; rules++)
    qd_add_to_grid(self->dailies, qd_daily_tile_new(store, *rules, _((*rules)->name), NULL));
  gtk_label_set_label(self->streak, streak);
  gtk_widget_set_visible(GTK_WIDGET(self->streak), days > 0);
  reflow(self);
}

static void
add_place(QdHomePage *self, const char *icon_name, const char *title, const char *subtitle,
          const char *action)
{
  GtkWidget *tile = qd_tile_new(icon_name, title);

  qd_tile_set_subtitle(tile, subtitle);
  qd_tile_set_action(tile, action, NULL);
  qd_add_to_grid(self->places, tile);
}

/* The menu's widgets would delay the first frame. */
static void
make_menu(GtkMenuButton *button, gpointer menu)
{
  if (!gtk_menu_button_get_menu_model(button))
    gtk_menu_button_set_menu_model(button, menu);
}

static void
finalize(GObject *object)
{
  g_object_unref(QD_HOME_PAGE(object)->lobby);
  G_OBJECT_CLASS(qd_home_page_parent_class)->finalize(object);
}

static void
qd_home_page_class_init(QdHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/home/home-page.ui");
  gtk_widget_class_bind_template_child(widget_class, QdHomePage, open_games);
  gtk_widget_class_bind_template_child(widget_class, QdHomePage, games);
  gtk_widget_class_bind_template_child(widget_class, QdHomePage, dailies);
  gtk_widget_class_bind_template_child(widget_class, QdHomePage, places);
  gtk_widget_class_bind_template_child(widget_class, QdHomePage, streak);
  gtk_widget_class_bind_template_child(widget_class, QdHomePage, menu_button);
  gtk_widget_class_bind_template_child(widget_class, QdHomePage, menu);
  gtk_widget_class_bind_template_child(widget_class, QdHomePage, help_menu);
  gtk_widget_class_bind_template_callback(widget_class, show_dailies);
  gtk_widget_class_bind_template_callback(widget_class, reflow);
}

static void
qd_home_page_init(QdHomePage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(self->menu_button, make_menu, self->menu, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self->places), "section");
  add_place(self, "folder-symbolic", _("My Levels"), _("Packs that you made or opened"),
            "win.show-library");
  add_place(self, "document-edit-symbolic", _("Design a Level"), _("Paint your own, and share it"),
            "win.new-pack");
  add_place(self, "qd-star-symbolic", _("Records"), _("Best results and statistics"),
            "win.show-records");
}

QdPage *
qd_home_page_new(QdLobby *lobby)
{
  QdHomePage *self = g_object_new(QD_TYPE_HOME_PAGE, NULL);
  QdStore *store = qd_lobby_get_store(lobby);

  self->lobby = g_object_ref(lobby);
  for (const QdRules *const *rules = qd_games_list(); *rules; rules++) {
    g_autofree char *help = g_strconcat("win.how-to-play::", (*rules)->id, NULL);

    qd_add_to_grid(self->games, qd_game_card_new(store, *rules));
    g_menu_append(self->help_menu, _((*rules)->name), help);
  }
  qd_open_games_bind(self->open_games, lobby, NULL, 1, G_CALLBACK(reflow), self);
  g_signal_connect_object(store, "notify::loaded", G_CALLBACK(show_dailies), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(lobby, "records-reset", G_CALLBACK(show_dailies), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(qd_lobby_get_calendar(lobby), "notify::today", G_CALLBACK(show_dailies),
                          self, G_CONNECT_SWAPPED);
  return QD_PAGE(self);
}
