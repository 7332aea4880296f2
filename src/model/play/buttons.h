/* The link between a game's numbered buttons (Flood's colours) and its moves. Indices are from 0.
 */
#pragma once

#include "core/rules.h"

/* Fills @pieces with what the buttons show, and returns how many there are. */
int qd_buttons_list(const QdLevel *level, QdCell pieces[QD_MAX_PALETTE]);

/* The move, legal or not, that a button means in @state. */
gboolean qd_buttons_get_move(const QdState *state, int index, QdMove *move);

/* The button that @move uses, or -1. */
int qd_buttons_find(const QdState *state, QdMove move);

/* Whether a button stays down, to go with the cells that are picked, rather than being a move. */
gboolean qd_buttons_are_held(const QdLevel *level);

/* What pressing a button would do. */
typedef struct {
  enum {
    QD_PROSPECT_GAINS,
    QD_PROSPECT_HOLDS,
    QD_PROSPECT_BARRED, /* its move is illegal for now */
    QD_PROSPECT_SPENT,  /* its piece is no longer to be had */
  } kind;
  int gain; /* in cells */
} QdProspect;

QdProspect qd_buttons_get_prospect(const QdState *state, int index);
char *qd_prospect_describe(QdProspect prospect);
