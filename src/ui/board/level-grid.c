#include "ui/board/level-grid.h"

#include "ui/board/level-tile.h"
#include "ui/common/requests.h"

#define MIN_COLUMNS 3
#define MAX_COLUMNS 8

typedef struct {
  QdPack *pack;
  QdProgress *progress;
} Source;

static Source *
source_new(QdPack *pack, QdProgress *progress)
{
  return g_memdup2(&(Source){ pack, progress }, sizeof(Source));
}

static void
play(GtkWidget *grid, guint position, QdPack *pack)
{
  qd_request(grid, "win.play-level", "(su)", qd_pack_get_id(pack), position);
}

static void
play_child(GtkWidget *grid, GtkFlowBoxChild *child, QdPack *pack)
{
  play(grid, gtk_flow_box_child_get_index(child), pack);
}

static GtkWidget *
make_tile(gpointer item, gpointer data)
{
  const Source *source = data;
  GtkWidget *tile = qd_level_tile_new(source->pack, source->progress);

  qd_level_tile_set_item(QD_LEVEL_TILE(tile), item);
  return tile;
}

static GtkWidget *
finish_grid(GtkWidget *grid, QdPack *pack)
{
  gtk_widget_add_css_class(grid, "level-grid");
  gtk_accessible_update_property(GTK_ACCESSIBLE(grid), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 qd_pack_get_display_title(pack), -1);
  return grid;
}

GtkWidget *
qd_level_grid_new(QdPack *pack, QdProgress *progress)
{
  GtkWidget *grid = g_object_new(GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "selection-mode",
                                 GTK_SELECTION_NONE, "min-children-per-line", MIN_COLUMNS,
                                 "max-children-per-line", MAX_COLUMNS, NULL);

  gtk_flow_box_bind_model(GTK_FLOW_BOX(grid), G_LIST_MODEL(pack), make_tile,
                          source_new(pack, progress), g_free);
  g_signal_connect(grid, "child-activated", G_CALLBACK(play_child), pack);
  return finish_grid(grid, pack);
}

static void
set_up_tile(GtkListItemFactory *factory, GtkListItem *cell, const Source *source)
{
  gtk_list_item_set_child(cell, qd_level_tile_new(source->pack, source->progress));
}

static void
bind_tile(GtkListItemFactory *factory, GtkListItem *cell)
{
  qd_level_tile_set_item(QD_LEVEL_TILE(gtk_list_item_get_child(cell)),
                         gtk_list_item_get_item(cell));
}

static void
unbind_tile(GtkListItemFactory *factory, GtkListItem *cell)
{
  qd_level_tile_set_item(QD_LEVEL_TILE(gtk_list_item_get_child(cell)), NULL);
}

GtkWidget *
qd_level_grid_new_scrollable(QdPack *pack, QdProgress *progress)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  Source *source = source_new(pack, progress);

  g_object_set_data_full(G_OBJECT(factory), "source", source, g_free);
  g_signal_connect(factory, "setup", G_CALLBACK(set_up_tile), source);
  g_signal_connect(factory, "bind", G_CALLBACK(bind_tile), NULL);
  g_signal_connect(factory, "unbind", G_CALLBACK(unbind_tile), NULL);

  GtkNoSelection *model = gtk_no_selection_new(G_LIST_MODEL(g_object_ref(pack)));
  GtkWidget *grid = gtk_grid_view_new(GTK_SELECTION_MODEL(model), factory);

  g_object_set(grid, "min-columns", MIN_COLUMNS, "max-columns", MAX_COLUMNS,
               "single-click-activate", TRUE, NULL);
  g_signal_connect(grid, "activate", G_CALLBACK(play), pack);
  return finish_grid(grid, pack);
}
