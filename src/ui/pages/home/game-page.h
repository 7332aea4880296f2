/* One game's page: its open games, its modes and its built-in packs. */
#pragma once

#include "model/play/lobby.h"
#include "ui/compat/page.h"

#define QD_TYPE_GAME_PAGE (qd_game_page_get_type())
G_DECLARE_FINAL_TYPE(QdGamePage, qd_game_page, QD, GAME_PAGE, QdPage)

QdPage *qd_game_page_new(QdLobby *lobby, const QdRules *rules);
