/* Any pack's levels, to play. A pack of My Levels can be edited from here too, and its page closes
 * when it is deleted. */
#pragma once

#include "model/store.h"
#include "ui/compat/page.h"

#define QD_TYPE_PACK_PAGE (qd_pack_page_get_type())
G_DECLARE_FINAL_TYPE(QdPackPage, qd_pack_page, QD, PACK_PAGE, QdPage)

QdPage *qd_pack_page_new(QdStore *store, QdPack *pack);
