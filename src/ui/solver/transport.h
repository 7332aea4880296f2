/* Steps through a line on a board: back, forward, play at a chosen speed, and a scrubber. It marks
 * the move that comes next.
 *
 * Properties (read-only): position, the number of moves shown; playing. */
#pragma once

#include "model/line.h"
#include "ui/board/board.h"

#define QD_TYPE_TRANSPORT (qd_transport_get_type())
G_DECLARE_FINAL_TYPE(QdTransport, qd_transport, QD, TRANSPORT, GtkBox)

void qd_transport_set_board(QdTransport *self, QdBoard *board);

/* Stops at position 0 of @line, which may be NULL. Only the board's marks are touched. */
void qd_transport_set_line(QdTransport *self, QdLine *line);
QdLine *qd_transport_get_line(QdTransport *self);

guint qd_transport_get_position(QdTransport *self);

/* Pauses, and shows the board after @position moves. */
void qd_transport_seek(QdTransport *self, guint position);

void qd_transport_set_playing(QdTransport *self, gboolean playing);
