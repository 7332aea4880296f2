/* A place on a line of moves, for previewing a solution or watching a game again.
 *
 * Properties (read-only): line, position (the number of moves shown), playing.
 * Signal: stepped (QdState *state, GPtrArray *phases), when the position moves along the line, and
 * before it is notified. @phases is NULL unless it moved one forward. */
#pragma once

#include "model/observable.h"
#include "model/solver/line.h"

#define QD_TYPE_PLAYBACK (qd_playback_get_type())
G_DECLARE_FINAL_TYPE(QdPlayback, qd_playback, QD, PLAYBACK, QdObservable)

QdPlayback *qd_playback_new(void);

/* Stops at the start of @line, which may be NULL, without “stepped”. */
void qd_playback_set_line(QdPlayback *self, QdLine *line);
QdLine *qd_playback_get_line(QdPlayback *self);

/* Steps back to the start, and takes up @line, which begins there too. */
void qd_playback_switch_to(QdPlayback *self, QdLine *line);

guint qd_playback_get_length(QdPlayback *self);
guint qd_playback_get_position(QdPlayback *self);

/* Pauses after @position moves, or at the end. */
void qd_playback_seek(QdPlayback *self, guint position);

/* While it plays, whoever shows it calls qd_playback_advance() when ready for the next move. */
gboolean qd_playback_get_playing(QdPlayback *self);
void qd_playback_set_playing(QdPlayback *self, gboolean playing);
void qd_playback_advance(QdPlayback *self);

/* Gives the present line's moves their @times (see qd_pace_read()). */
void qd_playback_set_pace(QdPlayback *self, GArray *times);

/* The milliseconds that passed before the next move was made, or -1 if the line has no pace. */
gint64 qd_playback_get_wait(QdPlayback *self);

/* Appends the cells (QdPoint) of the next move, and where their order is free, of all those left.
 */
void qd_playback_mark(QdPlayback *self, GArray *next, GArray *all);

/* The move that led to the present position, in words. */
char *qd_playback_narrate(QdPlayback *self);
