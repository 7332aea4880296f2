/* Tells the user about their files, for as long as it takes: the store's notices until they are
 * dismissed, and work that cannot be saved until it is. It also asks before its window closes on
 * such work. Takes no room while all is well. */
#pragma once

#include <adwaita.h>

#include "model/store.h"

#define QD_TYPE_STORAGE_BANNER (qd_storage_banner_get_type())
G_DECLARE_FINAL_TYPE(QdStorageBanner, qd_storage_banner, QD, STORAGE_BANNER, GtkBox)

GtkWidget *qd_storage_banner_new(QdStore *store);
