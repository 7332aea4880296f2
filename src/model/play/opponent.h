/* The computer's side of a two-player game. */
#pragma once

#include "core/search.h"

/* Chooses a move off the main thread. The answer takes at least @pause_ms, so that a person can
 * see their own move land first. */
void qd_opponent_think(const QdState *state, int strength, guint pause_ms,
                       GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data);

/* FALSE if it was cancelled. */
gboolean qd_opponent_think_finish(GAsyncResult *result, QdMove *move);
