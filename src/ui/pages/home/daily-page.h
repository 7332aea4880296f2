/* A calendar of the daily puzzles, with the streak and the puzzles of the chosen day. */
#pragma once

#include "model/play/lobby.h"
#include "ui/compat/page.h"

#define QD_TYPE_DAILY_PAGE (qd_daily_page_get_type())
G_DECLARE_FINAL_TYPE(QdDailyPage, qd_daily_page, QD, DAILY_PAGE, QdPage)

QdPage *qd_daily_page_new(QdLobby *lobby);
