/* The figures above the board: moves, par and the game's own counters. */
#pragma once

#include <gtk/gtk.h>

#include "model/game.h"

#define QD_TYPE_SCOREBOARD (qd_scoreboard_get_type())
G_DECLARE_FINAL_TYPE(QdScoreboard, qd_scoreboard, QD, SCOREBOARD, GtkWidget)

/* @game may be NULL. @so_far, unless NULL, stands in for its counters during an animation. */
void qd_scoreboard_show(QdScoreboard *self, QdGame *game, const QdCounter *so_far);
