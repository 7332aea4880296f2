/* The way into every game. It opens sessions, one at a time, remembers which was open when the app
 * ended, and drops each saved game once it is no longer under way.
 *
 * Signals:
 *   opened (QdSession *session): it needs a page; its game follows
 *   games-changed: the games under way are others, or have moved on
 *   records-reset */
#pragma once

#include "model/modes/mode.h"
#include "model/online/online.h"
#include "model/play/calendar.h"

#define QD_TYPE_LOBBY (qd_lobby_get_type())
G_DECLARE_FINAL_TYPE(QdLobby, qd_lobby, QD, LOBBY, GObject)

QdLobby *qd_lobby_new(QdStore *store, GSettings *settings);

QdStore *qd_lobby_get_store(QdLobby *self);
GSettings *qd_lobby_get_settings(QdLobby *self);
QdCalendar *qd_lobby_get_calendar(QdLobby *self);
QdOnline *qd_lobby_get_online(QdLobby *self);

/* Closes the open session, if any, and opens one that has no game yet. Borrowed. */
QdSession *qd_lobby_open(QdLobby *self, const QdMode *mode);

/* Calls @mode's start(), in the open session if that is of the same mode. */
void qd_lobby_start(QdLobby *self, const QdMode *mode, const QdRules *rules, const char *argument);

/* Resumes the game in @slot, if any, in the mode that it was played in. */
void qd_lobby_resume(QdLobby *self, const char *slot);

/* Resumes the game that was open when the app ended, as soon as the saved games have been read. */
void qd_lobby_reopen(QdLobby *self);

/* Drops the game in @slot, and has the store offer to undo that. */
void qd_lobby_remove(QdLobby *self, const char *slot);

void qd_lobby_reset_records(QdLobby *self);

/* The app is ending: the open game stays the one to reopen. */
void qd_lobby_shut(QdLobby *self);
