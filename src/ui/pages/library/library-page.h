/* My Levels: the packs that the player has made or opened. */
#pragma once

#include "model/store.h"
#include "ui/compat/page.h"

#define QD_TYPE_LIBRARY_PAGE (qd_library_page_get_type())
G_DECLARE_FINAL_TYPE(QdLibraryPage, qd_library_page, QD, LIBRARY_PAGE, QdPage)

QdPage *qd_library_page_new(QdStore *store);
