#include "ui/home/home-page.h"

#include <glib/gi18n.h>

#include "games/registry.h"
#include "model/daily.h"
#include "ui/editor/editor-page.h"
#include "ui/home/cards.h"
#include "ui/home/daily-page.h"
#include "ui/home/game-card.h"
#include "ui/library/library-page.h"
#include "ui/records/records-page.h"
#include "ui/window.h"

struct _QdHomePage {
  QdPage parent;
  GtkGrid *open_games;
  GtkGrid *games;
  GtkGrid *dailies;
  GtkGrid *places;
  GtkLabel *streak;
  char *today;
};

G_DEFINE_FINAL_TYPE(QdHomePage, qd_home_page, QD_TYPE_PAGE)

static void
reflow(QdHomePage *self)
{
  gboolean narrow = qd_adaptive_bin_get_narrow(QD_ADAPTIVE_BIN(self));

  qd_reflow_grid(self->games, narrow ? 2 : 4);
  qd_reflow_grid(self->dailies, narrow ? 2 : 4);
  qd_reflow_grid(self->places, narrow ? 1 : 3);
}

static void
refresh_dailies(QdHomePage *self)
{
  GDate now = qd_daily_today();

  g_free(self->today);
  self->today = qd_daily_format_date(&now);

  QdRecords *records = qd_store_get_records(qd_store_get_default());
  int days = qd_records_get_streak(records, NULL, self->today).current;
  g_autofree char *streak =
      g_strdup_printf(ngettext("%d day in a row", "%d days in a row", days), days);

  qd_clear_grid(self->dailies);
  for (const QdRules *const *rules = qd_games_list(); *rules; rules++)
    qd_add_to_grid(self->dailies, qd_daily_tile_new(*rules, _((*rules)->name), self->today));
  gtk_label_set_label(self->streak, streak);
  gtk_widget_set_visible(GTK_WIDGET(self->streak), days > 0);
  reflow(self);
}

static void
refresh(QdHomePage *self)
{
  qd_show_open_games(self->open_games, NULL, 1);
  for (GtkWidget *card = gtk_widget_get_first_child(GTK_WIDGET(self->games)); card;
       card = gtk_widget_get_next_sibling(card))
    qd_game_card_refresh(QD_GAME_CARD(card));
  refresh_dailies(self);
}

static void
refresh_if_shown(QdHomePage *self)
{
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    refresh(self);
}

/* The window may have stood open overnight. */
static void
check_date(QdHomePage *self)
{
  GDate now = qd_daily_today();
  g_autofree char *today = qd_daily_format_date(&now);

  if (g_strcmp0(today, self->today) != 0)
    refresh_if_shown(self);
}

static void
root(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(qd_home_page_parent_class)->root(widget);
  g_signal_connect_object(gtk_widget_get_root(widget), "notify::is-active", G_CALLBACK(check_date),
                          widget, G_CONNECT_SWAPPED);
}

static void
show_calendar(GtkWidget *widget)
{
  qd_push_page(widget, qd_daily_page_new());
}

static void
show_library(GtkWidget *widget)
{
  qd_push_page(widget, QD_PAGE(qd_library_page_new()));
}

static void
show_editor(GtkWidget *widget)
{
  qd_edit_new_pack(widget, NULL);
}

static void
show_records(GtkWidget *widget)
{
  qd_push_page(widget, QD_PAGE(qd_records_page_new()));
}

static void
add_place(QdHomePage *self, const char *icon_name, const char *title, const char *subtitle,
          void (*show)(GtkWidget *widget))
{
  GtkWidget *tile = qd_tile_new(icon_name, title);

  qd_tile_set_subtitle(tile, subtitle);
  g_signal_connect(tile, "clicked", G_CALLBACK(show), NULL);
  qd_add_to_grid(self->places, tile);
}

static void
finalize(GObject *object)
{
  g_free(QD_HOME_PAGE(object)->today);
  G_OBJECT_CLASS(qd_home_page_parent_class)->finalize(object);
}

static void
qd_home_page_class_init(QdHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = finalize;
  widget_class->root = root;
  gtk_widget_class_set_template_from_resource(widget_class, "/quadrille/ui/home/home-page.ui");
  gtk_widget_class_bind_template_child(widget_class, QdHomePage, open_games);
  gtk_widget_class_bind_template_child(widget_class, QdHomePage, games);
  gtk_widget_class_bind_template_child(widget_class, QdHomePage, dailies);
  gtk_widget_class_bind_template_child(widget_class, QdHomePage, places);
  gtk_widget_class_bind_template_child(widget_class, QdHomePage, streak);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
  gtk_widget_class_bind_template_callback(widget_class, reflow);
  gtk_widget_class_bind_template_callback(widget_class, show_calendar);
}

static void
qd_home_page_init(QdHomePage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_add_css_class(GTK_WIDGET(self->places), "section");
  for (const QdRules *const *rules = qd_games_list(); *rules; rules++)
    qd_add_to_grid(self->games, qd_game_card_new(*rules));
  add_place(self, "folder-symbolic", _("My Levels"), _("Packs that you made or opened"),
            show_library);
  add_place(self, "document-edit-symbolic", _("Design a Level"), _("Paint your own, and share it"),
            show_editor);
  add_place(self, "qd-star-symbolic", _("Records"), _("Best results and statistics"), show_records);
  g_signal_connect_object(qd_store_get_progress(qd_store_get_default()), "changed",
                          G_CALLBACK(refresh_if_shown), self, G_CONNECT_SWAPPED);
}

QdPage *
qd_home_page_new(void)
{
  return g_object_new(QD_TYPE_HOME_PAGE, NULL);
}
