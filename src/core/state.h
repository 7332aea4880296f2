/* A position in a game: immutable, reference-counted, and safe to share between threads. It holds
 * all that undo must restore. Only a private copy (qd_state_copy) may be stepped in place. */
#pragma once

#include "core/level.h"
#include "core/phase.h"

/* In a two-player game, as the first player sees it. */
typedef enum {
  QD_STATUS_PLAYING,
  QD_STATUS_WON,
  QD_STATUS_LOST,
  QD_STATUS_DRAWN,
} QdStatus;

typedef struct {
  const QdLevel *level;
  int n_moves;
  int score;
  int player;    /* whose turn it is: 0 but in two-player games */
  QdCell *cells; /* the board as it is shown */
  gpointer data; /* rules->data_size bytes of the game's own, with no pointers in them */
} QdState;

#define QD_TYPE_STATE (qd_state_get_type())
GType qd_state_get_type(void);

/* The starting position of a valid level. */
QdState *qd_state_new(const QdLevel *level);
QdState *qd_state_copy(const QdState *state);

/* A copy that belongs to @level, which must play as the state's own does. */
QdState *qd_state_copy_onto(const QdState *state, const QdLevel *level);

QdState *qd_state_ref(const QdState *state);
void qd_state_unref(QdState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdState, qd_state_unref)

gboolean qd_state_equal(const QdState *a, const QdState *b);

/* The outcome, with the move limit taken into account. */
QdStatus qd_state_status(const QdState *state);

/* Plays @move on a private copy, whatever the move limit. FALSE, and no change, if the move is
 * illegal or the game is decided. @phases may be NULL. */
gboolean qd_state_step(QdState *state, QdMove move, GPtrArray *phases);

/* The position after @move, or NULL if it is illegal or the game is over. */
QdState *qd_state_apply(const QdState *state, QdMove move, GPtrArray *phases);

/* The position after all of @moves, whatever the move limit; NULL if one is illegal. */
QdState *qd_state_replay(const QdState *state, const QdMove *moves, guint n_moves);

/* Whether @moves (QdMove) win from @state, whatever the move limit. */
gboolean qd_state_is_won_by(const QdState *state, const GArray *moves);

/* The legal moves, as a new array of QdMove. */
GArray *qd_state_list_moves(const QdState *state);

/* Whether @level's proof wins it within its limit. */
gboolean qd_level_is_proved(const QdLevel *level);
