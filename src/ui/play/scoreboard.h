/* The figures above the board: moves, par and the game's own counters. */
#pragma once

#include <adwaita.h>

#include "model/game.h"

#define QD_TYPE_SCOREBOARD (qd_scoreboard_get_type())
G_DECLARE_FINAL_TYPE(QdScoreboard, qd_scoreboard, QD, SCOREBOARD, AdwBin)

/* @game may be NULL. */
void qd_scoreboard_show(QdScoreboard *self, QdGame *game);
