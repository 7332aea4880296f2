/* Statistics, best results and recent games, one game at a time. Each can be watched again. */
#pragma once

#include "model/play/lobby.h"
#include "ui/compat/page.h"

#define QD_TYPE_RECORDS_PAGE (qd_records_page_get_type())
G_DECLARE_FINAL_TYPE(QdRecordsPage, qd_records_page, QD, RECORDS_PAGE, QdPage)

QdPage *qd_records_page_new(QdLobby *lobby);
