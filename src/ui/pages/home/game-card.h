/* A game's card on the home page: a small board that plays itself while it is pointed at, the
 * game's name, and the stars earned. */
#pragma once

#include <gtk/gtk.h>

#include "model/store.h"

#define QD_TYPE_GAME_CARD (qd_game_card_get_type())
G_DECLARE_FINAL_TYPE(QdGameCard, qd_game_card, QD, GAME_CARD, GtkButton)

GtkWidget *qd_game_card_new(QdStore *store, const QdRules *rules);
