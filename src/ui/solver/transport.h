/* The controls of a playback: back, forward, play at a chosen speed, and a scrubber. It shows each
 * position on a board, and marks the move that comes next. */
#pragma once

#include "model/solver/playback.h"
#include "ui/board/board.h"

#define QD_TYPE_TRANSPORT (qd_transport_get_type())
G_DECLARE_FINAL_TYPE(QdTransport, qd_transport, QD, TRANSPORT, GtkBox)

/* Call it once. */
void qd_transport_bind(QdTransport *self, QdPlayback *playback, QdBoard *board);
