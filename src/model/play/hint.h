/* Hints for one game. It keeps the winning line that it last found, and only ever swaps it for a
 * shorter one while the player follows it: that is why hints always end in a win. */
#pragma once

#include "model/play/game.h"

typedef enum {
  QD_HINT_MOVE,       /* play @move */
  QD_HINT_GO_BACK,    /* no win from here; @position is the last from which one is known */
  QD_HINT_IMPOSSIBLE, /* no win from any position of this game */
} QdHintKind;

typedef struct {
  QdHintKind kind;
  QdMove move;
  guint position;
  gboolean proved;  /* “no win” is certain, rather than none having been found */
  QdAnswer *answer; /* with QD_HINT_IMPOSSIBLE, if the board is unsolvable: why; else NULL */
} QdHint;

/* Property (read-only): busy.
 * Signal: found (const QdHint *hint). A request is dropped if the game moves on meanwhile. */
#define QD_TYPE_HINTER (qd_hinter_get_type())
G_DECLARE_FINAL_TYPE(QdHinter, qd_hinter, QD, HINTER, GObject)

QdHinter *qd_hinter_new(QdGame *game);

/* Whether a request would be answered in the game's present position. */
gboolean qd_hinter_can_help(QdHinter *self);

/* Unless the level is impossible, the answer counts as help. */
void qd_hinter_request(QdHinter *self);

gboolean qd_hinter_get_busy(QdHinter *self);
