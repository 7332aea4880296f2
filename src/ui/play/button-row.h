/* A game's numbered buttons: Flood's colours. Each activates “play.press” with its number. */
#pragma once

#include <adwaita.h>

#include "core/state.h"

#define QD_TYPE_BUTTON_ROW (qd_button_row_get_type())
G_DECLARE_FINAL_TYPE(QdButtonRow, qd_button_row, QD, BUTTON_ROW, AdwBin)

/* Also takes away the hint. With NULL, or a game without buttons, the row is empty. */
void qd_button_row_show(QdButtonRow *self, const QdState *state);

/* Rings the button that plays @move, if there is one. */
void qd_button_row_hint(QdButtonRow *self, QdMove move);
