/* Playing, solving or editing a board that the player types. */
#pragma once

#include "model/library/arrival.h"
#include "ui/app/window.h"

/* Asks for the board, starting from the unsettled text of @from if that is not NULL. */
void qd_enter_board(QdWindow *window, const QdArrival *from);
