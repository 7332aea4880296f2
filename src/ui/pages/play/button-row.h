/* A game's numbered buttons: Flood's colours. Each activates “play.press” with its number. */
#pragma once

#include <adwaita.h>

#include "model/play/session.h"

#define QD_TYPE_BUTTON_ROW (qd_button_row_get_type())
G_DECLARE_FINAL_TYPE(QdButtonRow, qd_button_row, QD, BUTTON_ROW, AdwBin)

/* Call it once. In a game without buttons, the row is empty. */
void qd_button_row_bind(QdButtonRow *self, QdSession *session);
