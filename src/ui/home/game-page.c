#include "ui/home/game-page.h"

#include <glib/gi18n.h>

#include "model/daily.h"
#include "ui/help/how-to-play.h"
#include "ui/home/cards.h"
#include "ui/library/level-grid.h"
#include "ui/modes/launch.h"

#define MAX_OPEN_GAMES 6

struct _QdGamePage {
  QdPage parent;
  GtkBox *column;
  GtkGrid *open_games;
  GtkGrid *modes;
  const QdRules *rules;
};

G_DEFINE_FINAL_TYPE(QdGamePage, qd_game_page, QD_TYPE_PAGE)

static void
reflow(QdGamePage *self)
{
  gboolean narrow = qd_adaptive_bin_get_narrow(QD_ADAPTIVE_BIN(self));

  qd_reflow_grid(self->open_games, narrow ? 1 : 2);
  qd_reflow_grid(self->modes, narrow ? 1 : 4);
}

static void
add_mode(QdGamePage *self, const char *icon_name, const char *title, const char *subtitle,
         void (*play)(GtkWidget *widget, const QdRules *rules), const QdRules *rules)
{
  GtkWidget *tile = qd_tile_new(icon_name, title);

  qd_tile_set_subtitle(tile, subtitle);
  gtk_widget_add_css_class(tile, self->rules->id);
  g_signal_connect(tile, "clicked", G_CALLBACK(play), (gpointer)rules);
  qd_add_to_grid(self->modes, tile);
}

static void
refresh(QdGamePage *self)
{
  const QdRules *rules = self->rules;
  const QdRecord *run = qd_records_get_best_endless(qd_store_get_records(qd_store_get_default()));
  GDate now = qd_daily_today();
  g_autofree char *today = qd_daily_format_date(&now);

  qd_show_open_games(self->open_games, rules, MAX_OPEN_GAMES);
  qd_clear_grid(self->modes);
  add_mode(self, "media-playlist-shuffle-symbolic", _("Free Play"), _("A new board of any size"),
           qd_play_free, rules);
  if (rules->endless_round) {
    g_autofree char *best = run ? g_strdup_printf(_("Best: round %d"), run->occasion.round) : NULL;

    add_mode(self, "media-playlist-repeat-symbolic", _("Endless"),
             best ? best : _("Each round is larger"), qd_play_endless, rules);
  }
  if (rules->two_player_variant) {
    add_mode(self, "system-users-symbolic", _(rules->two_player_variant->name),
             _("A friend or the computer"), qd_play_free, rules->two_player_variant);
  }
  qd_add_to_grid(self->modes, qd_daily_tile_new(rules, _("Today’s Puzzle"), today));
  reflow(self);
}

static void
update_pack_stars(GtkWidget *stars)
{
  QdTotals totals = qd_progress_get_totals(qd_store_get_progress(qd_store_get_default()),
                                           g_object_get_data(G_OBJECT(stars), "pack"));

  qd_star_count_set(stars, &totals);
}

static void
add_pack(QdGamePage *self, QdPack *pack)
{
  GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  2, "hexpand", TRUE, NULL);
  GtkWidget *stars = qd_star_count_new();

  gtk_box_append(GTK_BOX(words), qd_card_label_new(qd_pack_get_display_title(pack), "title-4"));
  gtk_box_append(GTK_BOX(words), qd_card_label_new(qd_pack_get_description(pack), "dim-label"));
  gtk_box_append(GTK_BOX(heading), words);
  gtk_box_append(GTK_BOX(heading), stars);
  gtk_widget_add_css_class(heading, "section");
  gtk_box_append(self->column, heading);
  gtk_box_append(self->column, qd_level_grid_new(pack));

  g_object_set_data(G_OBJECT(stars), "pack", pack);
  g_signal_connect_object(qd_store_get_progress(qd_store_get_default()), "changed",
                          G_CALLBACK(update_pack_stars), stars, G_CONNECT_SWAPPED);
  update_pack_stars(stars);
}

static void
show_help(GtkWidget *widget, const char *action, GVariant *parameter)
{
  qd_show_how_to_play(widget, QD_GAME_PAGE(widget)->rules);
}

static void
qd_game_page_class_init(QdGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class, "/quadrille/ui/home/game-page.ui");
  gtk_widget_class_bind_template_child(widget_class, QdGamePage, column);
  gtk_widget_class_bind_template_child(widget_class, QdGamePage, open_games);
  gtk_widget_class_bind_template_child(widget_class, QdGamePage, modes);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
  gtk_widget_class_bind_template_callback(widget_class, reflow);
  gtk_widget_class_install_action(widget_class, "game.how-to-play", NULL, show_help);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F1, 0, "game.how-to-play", NULL);
}

static void
qd_game_page_init(QdGamePage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

QdPage *
qd_game_page_new(const QdRules *rules)
{
  QdGamePage *self = g_object_new(QD_TYPE_GAME_PAGE, "title", _(rules->name), NULL);
  GListModel *packs = qd_library_get_built_in(qd_store_get_library(qd_store_get_default()), rules);

  self->rules = rules;
  for (guint i = 0; i < g_list_model_get_n_items(packs); i++) {
    g_autoptr(QdPack) pack = g_list_model_get_item(packs, i);

    add_pack(self, pack);
  }
  return QD_PAGE(self);
}
