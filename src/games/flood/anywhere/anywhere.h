/* The rule “anywhere”: no region is owned, and a move recolours any one of them. It must join a
 * neighbour. Flood's table calls these for the levels that have the rule. */
#pragma once

#include "games/flood/flood.h"

/* Returns how many neighbours the region joined: 0, and no change, if @move is illegal. */
int qd_anywhere_recolour(QdState *state, QdMove move, GPtrArray *phases);

/* Both name a region by its first cell, as the solver does. */
void qd_anywhere_list_moves(const QdState *state, GArray *moves);
void qd_anywhere_interpret(const QdState *state, const QdInput *input, GArray *moves);

void qd_anywhere_mark_move(const QdState *state, QdMove move, GArray *points);
char *qd_anywhere_describe_region(const QdLevel *level, const QdCell *cells, QdPoint at);

/* The board must be in one piece. */
void qd_anywhere_solve(const QdState *state, QdSearch *search);

/* Appends the moves that each join the most regions, until none is left to make. */
void qd_anywhere_greedy(const QdState *state, GArray *moves);

/* The length of a model player's game, or QD_NOT_WON. */
int qd_anywhere_trial(const QdState *start, QdSkill skill, guint64 seed);
