#include "ui/pages/home/open-games.h"

#include <glib/gi18n.h>

#include "model/play/open-games.h"
#include "ui/board/thumbnail.h"
#include "ui/pages/home/cards.h"

#define GAMES_KEY "qd-games"
#define NAMES_GAME_KEY "qd-names-game"

static GtkWidget *
remove_button_new(const QdOpenGame *game)
{
  /* Translators: %s names a game in progress, such as “Endless · Round 7”. */
  g_autofree char *name = g_strdup_printf(_("Remove “%s”"), game->name);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                   "tooltip-text", _("Remove This Game"), "halign", GTK_ALIGN_END,
                                   "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_set_css_classes(button, (const char *[]){ "flat", "circular", "remove", NULL });
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  qd_tile_set_action(button, "win.remove-game", g_variant_new_string(game->slot));
  return button;
}

/* Among one game's cards, what tells them apart comes first. */
static GtkWidget *
tile_new(const QdOpenGame *game, gboolean names_game)
{
  g_autoptr(GdkPaintable) thumbnail = qd_thumbnail_new_for_state(game->state);
  /* Translators: %s is the name of a game. */
  g_autofree char *invitation =
      g_strdup_printf(_("Continue %s"), _(game->state->level->rules->name));
  g_autofree char *moves =
      g_strdup_printf(ngettext("%d move", "%d moves", game->n_moves), game->n_moves);
  g_autofree char *subtitle =
      g_strjoin(" · ", names_game ? game->name : _("Continue"), game->n_moves ? moves : NULL, NULL);
  GtkWidget *image = qd_decoration_new(NULL);
  GtkWidget *tile = qd_tile_new_with_image(image, names_game ? invitation : game->name);

  g_object_set(image, "paintable", thumbnail, "pixel-size", 56, NULL);
  if (names_game) {
    GtkWidget *arrow = qd_decoration_new("media-playback-start-symbolic");

    gtk_widget_add_css_class(arrow, "play-badge");
    gtk_box_append(GTK_BOX(gtk_button_get_child(GTK_BUTTON(tile))), arrow);
  }
  qd_tile_set_subtitle(tile, subtitle);
  qd_tile_set_action(tile, "win.resume", g_variant_new_string(game->slot));
  return tile;
}

static void
fill(GtkWidget *grid)
{
  GListModel *games = g_object_get_data(G_OBJECT(grid), GAMES_KEY);
  gboolean names_game = g_object_get_data(G_OBJECT(grid), NAMES_GAME_KEY) != NULL;
  gboolean had_focus = gtk_widget_get_focus_child(grid) && gtk_widget_get_mapped(grid);

  qd_clear_grid(GTK_GRID(grid));
  for (guint i = 0; i < g_list_model_get_n_items(games); i++) {
    g_autoptr(QdOpenGame) game = g_list_model_get_item(games, i);
    GtkWidget *card = g_object_new(GTK_TYPE_OVERLAY, "child", tile_new(game, names_game), NULL);

    gtk_widget_add_css_class(card, "open-game");
    gtk_overlay_add_overlay(GTK_OVERLAY(card), remove_button_new(game));
    qd_add_to_grid(GTK_GRID(grid), card);
  }
  gtk_widget_set_visible(grid, g_list_model_get_n_items(games) > 0);
  if (had_focus)
    gtk_widget_child_focus(gtk_widget_get_visible(grid) ? grid : gtk_widget_get_next_sibling(grid),
                           GTK_DIR_TAB_FORWARD);
}

void
qd_open_games_bind(GtkGrid *grid, QdLobby *lobby, const QdRules *rules, guint limit,
                   GCallback arrange, gpointer owner)
{
  GListModel *games = qd_open_games_new(lobby, rules, limit);

  g_object_set_data_full(G_OBJECT(grid), GAMES_KEY, games, g_object_unref);
  g_object_set_data(G_OBJECT(grid), NAMES_GAME_KEY, GINT_TO_POINTER(rules == NULL));
  g_signal_connect_object(games, "items-changed", G_CALLBACK(fill), grid, G_CONNECT_SWAPPED);
  g_signal_connect_object(games, "items-changed", arrange, owner, G_CONNECT_SWAPPED);
  fill(GTK_WIDGET(grid));
}
