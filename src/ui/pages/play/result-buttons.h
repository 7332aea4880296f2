/* What a player can do once a game is over. It takes the place of the buttons under the board. */
#pragma once

#include <gtk/gtk.h>

#include "model/play/session.h"

#define QD_TYPE_RESULT_BUTTONS (qd_result_buttons_get_type())
G_DECLARE_FINAL_TYPE(QdResultButtons, qd_result_buttons, QD, RESULT_BUTTONS, GtkBox)

/* Call it once. */
void qd_result_buttons_bind(QdResultButtons *self, QdSession *session);

/* Gives the focus to the likeliest one. */
void qd_result_buttons_present(QdResultButtons *self);
