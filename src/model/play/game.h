/* A game being played: a history, what is known of the attempt, and the computer opponent.
 *
 * Read-only properties: status, n-moves, can-undo, can-redo, help, par, par-optimal, thinking.
 * A session works out its own whenever any of them changes.
 *
 * Signals, in the order in which one move emits them:
 *   moved (QdState *before, GPtrArray *phases): the position changed. @phases is NULL after a jump
 *     (undo, seek, restart), and else leads from @before to the present state.
 *   changed: something changed that a save would hold.
 *   finished: a move ended the game. Redoing an ending that was already reported does not repeat
 *     it, nor does loading a finished game. */
#pragma once

#include "core/history.h"
#include "core/rules.h"
#include "formats/save.h"
#include "model/observable.h"

#define QD_MAX_STRENGTH 3

#define QD_TYPE_GAME (qd_game_get_type())
G_DECLARE_FINAL_TYPE(QdGame, qd_game, QD, GAME, QdObservable)

/* @level must be valid. */
QdGame *qd_game_new(const QdLevel *level);
QdGame *qd_game_new_from_save(const QdSave *save);

/* The level of a game that is over has the checked par. */
QdSave *qd_game_to_save(QdGame *self);

const QdLevel *qd_game_get_level(QdGame *self);
const QdHistory *qd_game_get_history(QdGame *self);
const QdState *qd_game_get_state(QdGame *self);
QdStatus qd_game_get_status(QdGame *self);

/* The count to show: it includes the moves made before an imported game was saved. */
int qd_game_get_n_moves(QdGame *self);

/* Plays what @input means as one undo step. FALSE if it is refused, or it is the computer's turn.
 */
gboolean qd_game_input(QdGame *self, const QdInput *input);

/* Plays @moves, each as an undo step, until one is refused. Returns how many were played. */
guint qd_game_play(QdGame *self, const QdMove *moves, guint n_moves);

/* Against the computer, both go to the person's turn. */
gboolean qd_game_can_undo(QdGame *self);
gboolean qd_game_can_redo(QdGame *self);
void qd_game_undo(QdGame *self);
void qd_game_redo(QdGame *self);

/* Goes to the position after @position moves. Going back counts as an undo. */
void qd_game_seek(QdGame *self, guint position);

/* Begins a new attempt, neither assisted nor undone. Until its first move, undo brings the old
 * attempt back as it was. */
void qd_game_restart(QdGame *self);

/* Whether this attempt had a hint or a look at a solution. */
gboolean qd_game_get_assisted(QdGame *self);
QdHelp qd_game_get_help(QdGame *self);

/* A hint on a teaching level is free. */
void qd_game_take_help(QdGame *self, QdHelp help);

/* The attempt's time in milliseconds. It runs while the game is in sight and not over. */
gint64 qd_game_get_time(QdGame *self);
gint64 qd_save_get_time(const QdSave *save);
void qd_game_set_in_sight(QdGame *self, gboolean in_sight);
gboolean qd_game_is_ticking(QdGame *self);

/* In a race the clock starts with the first move, each move's time is kept, and there is neither
 * undo nor stars. */
void qd_game_make_race(QdGame *self);
gboolean qd_game_is_race(QdGame *self);

/* Ends a game on a timed level: its move limit becomes the moves that were played. */
void qd_game_call_time(QdGame *self);

/* A name for this attempt, made when it is first asked for. It lasts through undo and saving. */
const char *qd_game_name_attempt(QdGame *self);

/* Whether it is over, and a person has won it. */
gboolean qd_game_has_human_winner(QdGame *self);

/* What the game has earned: 0 unless it is won. */
int qd_game_get_stars(QdGame *self);

/* The number of stars to aim for from here, and its @threshold; 0 if there is none to aim for. */
int qd_game_get_star_in_sight(QdGame *self, int *threshold);

/* Whether it is won without help, in as few moves as are proved to be needed. */
gboolean qd_game_is_at_par(QdGame *self);

/* The level's par (or QD_NO_PAR) is only a claim until qd_game_check_par(), which works in the
 * background, has proved or corrected it. */
int qd_game_get_par(QdGame *self);
gboolean qd_game_get_par_optimal(QdGame *self);
void qd_game_check_par(QdGame *self);

/* The level with the checked par, and with the shortest known win as its proof. */
const QdLevel *qd_game_get_checked_level(QdGame *self);

/* Who plays the second side of a two-player game: 0 is a person, and 1 to QD_MAX_STRENGTH the
 * computer. It is saved with the game. */
int qd_game_get_opponent(QdGame *self);
void qd_game_set_opponent(QdGame *self, int opponent);
gboolean qd_game_get_thinking(QdGame *self);

/* The least time that the computer takes over a move; none at first. */
void qd_game_set_opponent_pause(QdGame *self, guint milliseconds);

/* Strings that are saved with the game, for whoever started it. NULL means no entry. The keys
 * “attempt”, “hinted”, “milliseconds”, “opponent”, “pace” and “restarted” are the game's own. */
const char *qd_game_get_context(QdGame *self, const char *key);
void qd_game_set_context(QdGame *self, const char *key, const char *value);
