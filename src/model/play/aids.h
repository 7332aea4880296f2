/* Free help: it tells a player nothing that they could not see or remember. */
#pragma once

#include "model/play/game.h"

/* Where the order of moves is free, appends the cell (QdPoint) of each move that was played and has
 * not been cancelled by playing it again. */
void qd_aids_list_presses(QdGame *game, GArray *cells);

/* Appends the cells of a possible move, in a game where one can be hard to spot. */
void qd_aids_nudge(QdGame *game, GArray *cells);
