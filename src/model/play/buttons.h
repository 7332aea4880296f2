/* The link between a game's numbered buttons (Flood's colours) and its moves. Indices are from 0.
 */
#pragma once

#include "core/rules.h"

/* Fills @pieces with what the buttons show, and returns how many there are. */
int qd_buttons_list(const QdLevel *level, QdCell pieces[QD_MAX_PALETTE]);

/* The move, legal or not, that a button means in @state. */
gboolean qd_buttons_get_move(const QdState *state, int index, QdMove *move);

/* The button that plays @move, or -1. */
int qd_buttons_find(const QdState *state, QdMove move);
