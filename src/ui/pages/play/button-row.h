/* A game's numbered buttons: Flood's colours. Each activates “play.press” with its number.
 * Hovering over one, focusing it or keeping a finger on it previews its gain. */
#pragma once

#include <adwaita.h>

#include "model/play/session.h"
#include "ui/board/board.h"

#define QD_TYPE_BUTTON_ROW (qd_button_row_get_type())
G_DECLARE_FINAL_TYPE(QdButtonRow, qd_button_row, QD, BUTTON_ROW, AdwBin)

/* Call it once. In a game without buttons, the row is empty. */
void qd_button_row_bind(QdButtonRow *self, QdSession *session, QdBoard *board);
