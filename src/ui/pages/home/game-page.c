#include "ui/pages/home/game-page.h"

#include <glib/gi18n.h>

#include "ui/board/level-grid.h"
#include "ui/common/keys.h"
#include "ui/common/requests.h"
#include "ui/pages/home/cards.h"
#include "ui/pages/home/open-games.h"

#define MAX_OPEN_GAMES 3

struct _QdGamePage {
  QdPage parent;
  GtkBox *column;
  GtkGrid *open_games;
  GtkGrid *modes;
  QdStore *store;
  const QdRules *rules;
};

G_DEFINE_FINAL_TYPE(QdGamePage, qd_game_page, QD_TYPE_PAGE)

static void
reflow(QdGamePage *self)
{
  gboolean narrow = qd_adaptive_bin_get_narrow(QD_ADAPTIVE_BIN(self));

  qd_reflow_grid(self->open_games, narrow ? 1 : MAX_OPEN_GAMES);
  qd_reflow_grid(self->modes, narrow ? 1 : 4);
}

static void
show_modes(QdGamePage *self)
{
  g_autoptr(GArray) invitations = qd_modes_invite(self->store, self->rules);

  qd_clear_grid(self->modes);
  for (guint i = 0; i < invitations->len; i++) {
    const QdInvitation *invitation = &g_array_index(invitations, QdInvitation, i);
    GtkWidget *tile = qd_tile_new(invitation->icon_name, invitation->title);

    qd_tile_set_subtitle(tile, invitation->subtitle);
    qd_tile_set_action(tile, "win.start",
                       g_variant_new("(ss)", invitation->mode->id, invitation->rules->id));
    gtk_widget_add_css_class(tile, self->rules->id);
    qd_add_to_grid(self->modes, tile);
  }
  qd_add_to_grid(self->modes,
                 qd_daily_tile_new(self->store, self->rules, _("Today’s Puzzle"), NULL));
  reflow(self);
}

static void
update_pack_stars(GtkWidget *stars, QdProgress *progress)
{
  QdTotals totals = qd_progress_get_totals(progress, g_object_get_data(G_OBJECT(stars), "pack"));

  qd_star_count_set(stars, &totals);
}

static void
add_pack(QdGamePage *self, QdPack *pack)
{
  GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  2, "hexpand", TRUE, NULL);
  GtkWidget *stars = qd_star_count_new();
  QdProgress *progress = qd_store_get_progress(self->store);

  gtk_box_append(GTK_BOX(words), qd_card_label_new(qd_pack_get_display_title(pack), "title-4"));
  gtk_box_append(GTK_BOX(words), qd_card_label_new(qd_pack_get_description(pack), "dim-label"));
  gtk_box_append(GTK_BOX(heading), words);
  gtk_box_append(GTK_BOX(heading), stars);
  gtk_widget_add_css_class(heading, "section");
  gtk_box_append(self->column, heading);
  gtk_box_append(self->column, qd_level_grid_new(pack, progress));

  g_object_set_data(G_OBJECT(stars), "pack", pack);
  g_signal_connect_object(progress, "changed", G_CALLBACK(update_pack_stars), stars,
                          G_CONNECT_SWAPPED);
  update_pack_stars(stars, progress);
}

static void
show_help(GtkWidget *widget, const char *action, GVariant *parameter)
{
  qd_request(widget, "win.how-to-play", "s", QD_GAME_PAGE(widget)->rules->id);
}

static void
qd_game_page_finalize(GObject *object)
{
  g_object_unref(QD_GAME_PAGE(object)->store);
  G_OBJECT_CLASS(qd_game_page_parent_class)->finalize(object);
}

static void
qd_game_page_class_init(QdGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = qd_game_page_finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/home/game-page.ui");
  gtk_widget_class_bind_template_child(widget_class, QdGamePage, column);
  gtk_widget_class_bind_template_child(widget_class, QdGamePage, open_games);
  gtk_widget_class_bind_template_child(widget_class, QdGamePage, modes);
  gtk_widget_class_bind_template_callback(widget_class, show_modes);
  gtk_widget_class_bind_template_callback(widget_class, reflow);
  gtk_widget_class_install_action(widget_class, "game.how-to-play", NULL, show_help);
}

static void
qd_game_page_init(QdGamePage *self)
{
  static const QdKey keys[] = { { NULL, "F1", "game.how-to-play" } };

  gtk_widget_init_template(GTK_WIDGET(self));
  qd_keys_attach(GTK_WIDGET(self), &(QdKeyTable)QD_KEY_TABLE(NULL, keys));
}

QdPage *
qd_game_page_new(QdLobby *lobby, const QdRules *rules)
{
  QdGamePage *self = g_object_new(QD_TYPE_GAME_PAGE, "title", _(rules->name), NULL);
  GListModel *packs =
      qd_library_get_built_in(qd_store_get_library(qd_lobby_get_store(lobby)), rules);

  self->store = g_object_ref(qd_lobby_get_store(lobby));
  self->rules = rules;
  qd_open_games_bind(self->open_games, lobby, rules, MAX_OPEN_GAMES, G_CALLBACK(reflow), self);
  g_signal_connect_object(lobby, "records-reset", G_CALLBACK(show_modes), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(qd_lobby_get_calendar(lobby), "notify::today", G_CALLBACK(show_modes),
                          self, G_CONNECT_SWAPPED);
  for (guint i = 0; i < g_list_model_get_n_items(packs); i++) {
    g_autoptr(QdPack) pack = g_list_model_get_item(packs, i);

    add_pack(self, pack);
  }
  return QD_PAGE(self);
}
