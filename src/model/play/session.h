/* One visit to a mode: the game on the table, with its hints and its solver. It saves after every
 * change, and leaves the rest to its mode (model/modes/mode.h).
 *
 * Properties (read-only):
 *   game                    NULL only until the first level is made
 *   busy                    a level is being made
 *   title, subtitle, level-note
 *   help, par               a QdHelp; the par in words, or NULL
 *   practice                the run that this game belongs to no longer counts for a record
 *   over
 *   ticking                 the game's clock is running
 *   paused                  a race is out of sight, so its board must be hidden
 *   has-table, placing      the game has online scores; how this win stands there, or empty
 *   offers-skips, offers-restart, offers-help, offers-solver, offers-following,
 *   finding-hint
 *   held-button             its number, from 1; 0 unless qd_buttons_are_held()
 *   ready, can-undo, can-redo, can-restart, can-hint, can-solve, can-go-on, can-start-anew,
 *   has-previous, has-next, can-share-result, can-share-level, can-edit
 *                           what may be done now; none holds while it is busy
 *
 * Signals:
 *   moved (QdState *before, GPtrArray *phases), finished: as on QdGame
 *   restarted (gboolean midway)
 *   refused (const QdInput *input)
 *   hinted (const QdHint *hint)
 *   displacing (const char *slot, const char *news): a new game is about to fill @slot
 *   failed (const char *cause): no level could be made
 *   done: there is nothing more to play, so its page should go
 *   closed */
#pragma once

#include "model/play/game.h"
#include "model/play/hint.h"
#include "model/solver/solver.h"

#define QD_TYPE_SESSION (qd_session_get_type())
G_DECLARE_FINAL_TYPE(QdSession, qd_session, QD, SESSION, QdObservable)

typedef struct QdMode QdMode;

/* What a mode says of the present game. The strings are its own, and may be NULL. */
typedef struct {
  char *title;
  char *subtitle;
  char *picture;    /* the name of the picture on the pieces */
  char *next_label; /* the way on after a win, with a mnemonic */
  char *brief;      /* a line above the board, in place of the level's note */
  char *headline;   /* of the result, in place of the usual one */
  char *detail;     /* likewise */
  char *note;       /* a line in the result */
  char *share_text;
  gboolean has_previous;
  gboolean has_next;
  gboolean practice;
  gboolean is_finale; /* this win has completed something */
} QdOffer;

const QdMode *qd_session_get_mode(QdSession *self);
QdGame *qd_session_get_game(QdSession *self);
QdSolver *qd_session_get_solver(QdSession *self);
const QdOffer *qd_session_get_offer(QdSession *self);

/* Whether there is a game, and no other on its way. */
gboolean qd_session_is_ready(QdSession *self);
gboolean qd_session_is_over(QdSession *self);
guint qd_session_get_held_button(QdSession *self);

/* How many times as wide as it is high a board should be, where the mode may choose. */
void qd_session_set_aspect(QdSession *self, double aspect);

/* The clock runs only while the player can see the game. */
void qd_session_set_in_sight(QdSession *self, gboolean in_sight);

/* See model/online/attendant.h. @placing may be NULL. */
void qd_session_set_standing(QdSession *self, gboolean is_online, const char *placing);
gboolean qd_session_has_table(QdSession *self);

/* The milliseconds that a timed game has left. */
gint64 qd_session_get_time_left(QdSession *self);

/* What a player can do. Each does nothing if its property forbids it. */
void qd_session_input(QdSession *self, const QdInput *input);
/* The pointer has come over a cell, which is a move if the tiles follow it. */
void qd_session_hover(QdSession *self, const QdPoint *at);
void qd_session_undo(QdSession *self);
void qd_session_redo(QdSession *self);
void qd_session_restart(QdSession *self);
void qd_session_hint(QdSession *self);
void qd_session_go_on(QdSession *self);
void qd_session_previous(QdSession *self);
void qd_session_next(QdSession *self);

/* The player has left. */
void qd_session_close(QdSession *self);
