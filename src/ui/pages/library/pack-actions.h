/* What can be done with a pack of My Levels, from its row or from its page. */
#pragma once

#include <gtk/gtk.h>

#include "model/store.h"

/* Gives @widget the actions pack.edit, pack.rename, pack.export and pack.delete. A later call
 * turns them to another pack. */
void qd_pack_actions_attach(GtkWidget *widget, QdStore *store, QdPack *pack);

/* A new menu of all but the first. */
GMenuModel *qd_pack_actions_new_menu(void);

/* Its size and stars, on one line. */
char *qd_pack_summarise(QdStore *store, QdPack *pack);

/* Its author, and when it last changed; empty for a built-in pack. */
char *qd_pack_make_byline(QdPack *pack);
