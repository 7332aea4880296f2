/* What ties a play page to a mode and to the store: it makes levels in the background, saves the
 * game after every change, and passes the page's requests to the mode. It lives as long as the
 * page. All that a mode knows of a game is in the game's context, so a saved game resumes whole. */
#pragma once

#include "model/store.h"
#include "ui/play/play-page.h"

#define QD_TYPE_SESSION (qd_session_get_type())
G_DECLARE_FINAL_TYPE(QdSession, qd_session, QD, SESSION, GObject)

typedef struct {
  const char *id; /* stored in saved games */

  /* A new string that names a game of this mode. */
  char *(*describe)(const QdSave *save);

  /* Whether a game that has ended is still worth going back to. */
  gboolean goes_on_after_win;

  /* Sets the page's properties for a game that has just been put on it. */
  void (*present)(QdSession *session, QdPlayPage *page, QdGame *game);

  /* Records a game that has ended. */
  void (*finished)(QdSession *session, QdPlayPage *page, QdGame *game);

  /* Optional: the page's signals. */
  void (*skip)(QdSession *session, QdGame *game, int step);
  void (*next)(QdSession *session, QdGame *game);
  void (*new_game)(QdSession *session, QdGame *game);
} QdMode;

extern const QdMode qd_pack_mode;
extern const QdMode qd_opened_mode;
extern const QdMode qd_free_mode;
extern const QdMode qd_endless_mode;
extern const QdMode qd_daily_mode;

/* What a worker thread is to make, and the context that the game is to have. */
typedef struct {
  QdRecipe recipe;
  int endless_round;      /* if not 0, that round is made, and the recipe's size is only a shape */
  const char *context[5]; /* key, value, and so on; copied */
  int opponent;
} QdOrder;

/* The mode that @save was played in. */
const QdMode *qd_mode_of(const QdSave *save);

/* Pushes a play page, busy until it is given a game. The session is the page's. */
QdSession *qd_session_push(GtkWidget *widget, const QdMode *mode);

QdSession *qd_session_of(QdPlayPage *page);
QdPlayPage *qd_session_get_page(QdSession *self);
const char *qd_session_get_slot(QdSession *self);

/* Plays @game, which is saved in @slot from now on. */
void qd_session_play(QdSession *self, const char *slot, QdGame *game);

/* Plays the game in @slot; FALSE if there is none. */
gboolean qd_session_resume(QdSession *self, const char *slot);

/* Call before @slot is filled anew: if a game is under way in it, a toast that says @news offers to
 * bring that game back. */
void qd_session_offer_displaced(QdSession *self, const char *slot, const char *news);

/* Makes a level in the background, and plays it. */
void qd_session_order(QdSession *self, const char *slot, const QdOrder *order);

/* Adds the ended game to the records; TRUE if it is a new best. */
gboolean qd_session_record(QdSession *self, const QdOccasion *occasion);

/* Whether @save, which may be NULL, is a game that has not been won or drawn. */
gboolean qd_save_is_unfinished(const QdSave *save);
