/* The ways to a table of online scores; see routes.c. */
#pragma once

#include "ui/app/window.h"

/* For the game on the play page, or the level in the editor. */
void qd_show_level_scores(QdWindow *window, GVariant *unused);

/* An empty date stands for the game's endless runs. */
void qd_show_game_scores(QdWindow *window, GVariant *game_and_date);
