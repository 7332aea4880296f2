/* How a game ended, and what to do next. Its buttons activate the play page's actions. */
#pragma once

#include <gtk/gtk.h>

#include "model/game.h"

/* What the mode adds to a result; see the properties of QdPlayPage. */
typedef struct {
  char *next_label;
  char *note;
  char *share_text;
  gboolean can_retry;
  gboolean can_new;
} QdResultOffer;

#define QD_TYPE_RESULT_CARD (qd_result_card_get_type())
G_DECLARE_FINAL_TYPE(QdResultCard, qd_result_card, QD, RESULT_CARD, GtkBox)

/* @game must be over. */
void qd_result_card_show(QdResultCard *self, QdGame *game, const QdResultOffer *offer);

/* Gives the focus to the default button, and has a screen reader speak the result. */
void qd_result_card_present(QdResultCard *self);
