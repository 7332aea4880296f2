/* One pack in the list of My Levels. It lives in a QdRowShell, whose list item it describes. */
#pragma once

#include <gtk/gtk.h>

#include "model/store.h"

#define QD_TYPE_PACK_ROW (qd_pack_row_get_type())
G_DECLARE_FINAL_TYPE(QdPackRow, qd_pack_row, QD, PACK_ROW, GtkBox)

GtkWidget *qd_pack_row_new(QdStore *store);

/* @pack may be NULL. */
void qd_pack_row_set_pack(QdPackRow *self, QdPack *pack);
