/* One pack in the list of My Levels. */
#pragma once

#include <gtk/gtk.h>

#include "model/store.h"

#define QD_TYPE_PACK_ROW (qd_pack_row_get_type())
G_DECLARE_FINAL_TYPE(QdPackRow, qd_pack_row, QD, PACK_ROW, GtkListBoxRow)

GtkWidget *qd_pack_row_new(QdStore *store, QdPack *pack);
QdPack *qd_pack_row_get_pack(QdPackRow *self);
