/* One level in a grid: its thumbnail, title and stars, or its lock. It follows the level and the
 * player's progress, and gives its name to the grid cell that holds it. */
#pragma once

#include <gtk/gtk.h>

#include "model/library/progress.h"

#define QD_TYPE_LEVEL_TILE (qd_level_tile_get_type())
G_DECLARE_FINAL_TYPE(QdLevelTile, qd_level_tile, QD, LEVEL_TILE, GtkBox)

GtkWidget *qd_level_tile_new(QdPack *pack, QdProgress *progress);

/* @item is one of the pack's, or NULL. */
void qd_level_tile_set_item(QdLevelTile *self, QdLevelItem *item);
