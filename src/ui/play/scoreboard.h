/* The figures above the board: moves, par and the game's own counters. */
#pragma once

#include <gtk/gtk.h>

#include "model/game.h"

#define QD_TYPE_SCOREBOARD (qd_scoreboard_get_type())
G_DECLARE_FINAL_TYPE(QdScoreboard, qd_scoreboard, QD, SCOREBOARD, GtkWidget)

/* @game may be NULL. @points_to_come are left out of the score, until the board has shown them. */
void qd_scoreboard_show(QdScoreboard *self, QdGame *game, int points_to_come);
