/* A way to play. A mode is a const table in a file of its own, and a line in registry.c. It keeps
 * no state: all that it knows of a game is in the game's context, so a saved game resumes whole. */
#pragma once

#include "model/play/session.h"
#include "model/store.h"

/* A way into a mode, as a game's page offers it. */
typedef struct {
  const QdMode *mode;
  const QdRules *rules;
  const char *icon_name;
  const char *title;
  char *subtitle;
} QdInvitation;

struct QdMode {
  const char *id;        /* stored in saved games and records */
  gboolean needs_set_up; /* the player chooses a size and so on before start() */
  gboolean starts_anew;  /* it offers New Game */
  gboolean forbids_restart;
  gboolean forbids_editing;
  gboolean is_ranked; /* others play the same levels, so a win goes to the online scores */
  gboolean is_race;   /* see qd_game_make_race(); it has no restart, hint or solver */
  int seconds;        /* after which a race is stopped; 0 for no end but the game's own */

  /* Optional: appends its QdInvitation for a game, if it has any. */
  void (*invite)(QdStore *store, const QdRules *rules, GArray *invitations);

  /* Optional: puts a game of @rules on the table. @argument is the mode's own, or NULL. A session
   * that has a game already is being asked for a new one. */
  void (*start)(QdSession *session, const QdRules *rules, const char *argument);

  /* Fills in a zeroed @offer. It is asked again whenever the game has ended or resumed. */
  void (*present)(QdSession *session, QdGame *game, QdOffer *offer);

  /* Files a game that has ended. Returns translated news of it, or NULL. */
  const char *(*finished)(QdSession *session, QdGame *game);

  /* Optional: the way on after a win. Without it, that is a new game if the mode starts anew, and
   * else the session is done. */
  void (*go_on)(QdSession *session, QdGame *game);

  /* Optional: goes to the previous (-1) or the next (+1) level. */
  void (*skip)(QdSession *session, QdGame *game, int step);

  /* A new string that names one of its saved games. */
  char *(*describe)(QdStore *store, const QdSave *save);

  /* Optional: replaces the usual answer of qd_save_is_under_way(). */
  gboolean (*is_under_way)(const QdSave *save);

  /* Optional: a new string that names one of its records. */
  char *(*describe_record)(const QdRecord *record);
};

/* NULL if there is no such mode. */
const QdMode *qd_modes_find(const char *id);

/* A new array of every mode's QdInvitation for a game. */
GArray *qd_modes_invite(QdStore *store, const QdRules *rules);

/* A game of an unknown mode is taken for one that was opened from a file. */
const QdMode *qd_mode_of(const QdSave *save);
void qd_mode_claim(const QdMode *mode, QdGame *game);

/* The one test of whether a saved game is worth keeping and offering. @save may be NULL. */
gboolean qd_save_is_under_way(const QdSave *save);

/* Whether it has had a move or a hint. */
gboolean qd_save_is_touched(const QdSave *save);

/* The kind of game that a record is of. */
char *qd_modes_describe_record(const QdRecord *record);

/* The modes' side of a session. */

/* A session is normally made by qd_lobby_open(). @store and @settings may be NULL for a mode whose
 * games have no slot. */
QdSession *qd_session_new(const QdMode *mode, QdStore *store, GSettings *settings);

QdStore *qd_session_get_store(QdSession *self);
GSettings *qd_session_get_settings(QdSession *self);
const char *qd_session_get_slot(QdSession *self);
double qd_session_get_aspect(QdSession *self);

/* Plays @game, which is saved in @slot from now on, unless that is NULL. If another game is under
 * way there, pass the @news to give with the offer to bring that one back. */
void qd_session_play(QdSession *self, const char *slot, QdGame *game, const char *news);

/* Plays the game in @slot; FALSE if there is none. */
gboolean qd_session_resume(QdSession *self, const char *slot);

/* Makes a level on a worker thread, from a recipe and the mode's own number. */
typedef QdLevel *(*QdMakeFunc)(const QdRecipe *recipe, int number, const QdBudget *budget,
                               GError **error);

typedef struct {
  QdRecipe recipe;
  QdMakeFunc make; /* NULL for qd_generate() */
  int number;
  const char *context[9]; /* key, value, and so on, for the game; copied */
  int opponent;
  gboolean follows_on; /* it carries on from the game in its slot, rather than displacing it */
} QdDeal;

/* Makes a level in the background, and plays it in @slot. */
void qd_session_deal(QdSession *self, const char *slot, const QdDeal *deal);

/* Makes the session busy until it is given a game. Work towards that game must heed the result. */
GCancellable *qd_session_wait(QdSession *self);

/* Ends that wait with no game. A session that never had one is then done. */
void qd_session_fail(QdSession *self, const char *cause);

/* Adds the ended game to the records; TRUE if it is a new best. */
gboolean qd_session_record(QdSession *self, const QdOccasion *occasion);

/* Emits “done”. */
void qd_session_end(QdSession *self);
