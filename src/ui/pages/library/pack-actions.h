/* What can be done with a pack of My Levels, from its row or from its page. */
#pragma once

#include <gtk/gtk.h>

#include "model/store.h"

/* Gives @widget the actions pack.edit, pack.rename, pack.export and pack.delete. */
void qd_pack_actions_attach(GtkWidget *widget, QdStore *store, QdPack *pack);

/* A new menu of all but the first. */
GMenuModel *qd_pack_actions_new_menu(void);

/* Its size, author and stars, on one line. */
char *qd_pack_summarise(QdStore *store, QdPack *pack);
