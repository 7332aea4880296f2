/* The figures above the board: moves, par and the game's own counters. */
#pragma once

#include <gtk/gtk.h>

#include "model/play/session.h"

#define QD_TYPE_SCOREBOARD (qd_scoreboard_get_type())
G_DECLARE_FINAL_TYPE(QdScoreboard, qd_scoreboard, QD, SCOREBOARD, GtkWidget)

/* Call it once. */
void qd_scoreboard_bind(QdScoreboard *self, QdSession *session);

/* @so_far, unless NULL, stands in for the game's counters during an animation. It is borrowed until
 * the next call. */
void qd_scoreboard_set_so_far(QdScoreboard *self, const QdCounter *so_far);
