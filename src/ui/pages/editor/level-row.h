/* One level in a list: its thumbnail, its title and what is known of it. */
#pragma once

#include <gtk/gtk.h>

#include "model/editor/pack-check.h"

#define QD_TYPE_LEVEL_ROW (qd_level_row_get_type())
G_DECLARE_FINAL_TYPE(QdLevelRow, qd_level_row, QD, LEVEL_ROW, GtkBox)

/* A factory of rows for a list of QdLevelItem. They show what @check has found or, if it is NULL,
 * what each level claims. A handler of “setup” that is connected later finds the row in place. */
GtkListItemFactory *qd_level_row_factory_new(QdPackCheck *check);

/* NULL while the row is not in use. */
QdLevelItem *qd_level_row_get_item(QdLevelRow *self);
