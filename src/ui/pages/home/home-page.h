#pragma once

#include "model/play/lobby.h"
#include "ui/compat/page.h"

#define QD_TYPE_HOME_PAGE (qd_home_page_get_type())
G_DECLARE_FINAL_TYPE(QdHomePage, qd_home_page, QD, HOME_PAGE, QdPage)

QdPage *qd_home_page_new(QdLobby *lobby);
