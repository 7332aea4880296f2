/* A pack's levels as tiles, with stars and locks. Activating one plays it. */
#pragma once

#include <gtk/gtk.h>

#include "model/library/progress.h"

/* As tall as all its tiles, for a page that scrolls as a whole. For packs of modest size. */
GtkWidget *qd_level_grid_new(QdPack *pack, QdProgress *progress);

/* A GtkScrollable that recycles its tiles, for packs of any size. */
GtkWidget *qd_level_grid_new_scrollable(QdPack *pack, QdProgress *progress);
