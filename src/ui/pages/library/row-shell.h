/* A place for one pack in a list view. GTK keeps some two hundred of those, but lays out only the
 * few that are in sight, so a shell makes its QdPackRow when it is first laid out. */
#pragma once

#include <gtk/gtk.h>

#include "model/store.h"

#define QD_TYPE_ROW_SHELL (qd_row_shell_get_type())
G_DECLARE_FINAL_TYPE(QdRowShell, qd_row_shell, QD, ROW_SHELL, GtkWidget)

GtkWidget *qd_row_shell_new(QdStore *store);

/* @pack may be NULL. */
void qd_row_shell_set_pack(QdRowShell *self, QdPack *pack);
