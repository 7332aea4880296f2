/* Online scores. Until the player has turned them on and joined a server, nothing here opens a
 * connection or reads a file. All that is slow happens in threads.
 *
 * Properties (read-only):
 *   active     they are on, and a server is joined
 *   busy       joining or leaving
 *   trouble    why the last attempt at anything failed; or empty
 *   placing    what became of the latest score, in words; or empty
 * Signal: watched, when another player's game has given a level away. */
#pragma once

#include "model/observable.h"
#include "model/online/account.h"
#include "model/store.h"

#define QD_TYPE_ONLINE (qd_online_get_type())
G_DECLARE_FINAL_TYPE(QdOnline, qd_online, QD, ONLINE, QdObservable)

/* It starts to send the scores that have waited. */
QdOnline *qd_online_new(QdStore *store, GSettings *settings);

QdStore *qd_online_get_store(QdOnline *self);

/* NULL unless it is active. */
const QdAccount *qd_online_get_account(QdOnline *self);

/* Joining the same server again changes the name. */
void qd_online_join(QdOnline *self, const char *address, const char *name, const char *invitation);

/* Deletes all that the server holds of this player. */
void qd_online_leave(QdOnline *self);

/* Sends a won game, now or once the server can be reached. */
void qd_online_submit(QdOnline *self, const QdSave *save);

/* Waits until every score is on the disk; the app is ending. */
void qd_online_flush(QdOnline *self);

/* The levels, by table, whose solution the player has seen and has not won since. */
gboolean qd_online_was_watched(QdOnline *self, const char *table);
void qd_online_set_watched(QdOnline *self, const char *table, gboolean watched);
