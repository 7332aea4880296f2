/* How a game ended, and what to do next. Its buttons activate the play page's actions. */
#pragma once

#include <gtk/gtk.h>

#include "model/play/session.h"

#define QD_TYPE_RESULT_CARD (qd_result_card_get_type())
G_DECLARE_FINAL_TYPE(QdResultCard, qd_result_card, QD, RESULT_CARD, GtkBox)

/* Call it once. Between games, it keeps the last result. */
void qd_result_card_bind(QdResultCard *self, QdSession *session);

/* Gives the focus to the default button, and has a screen reader speak the result. */
void qd_result_card_present(QdResultCard *self);
