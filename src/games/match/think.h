/* Choosing moves: the solver, which knows the refills, and the bot, which does not. */
#pragma once

#include "games/match/board.h"

/* A game with no move limit is looked at this far ahead. */
#define QD_MATCH_HORIZON 200

/* How promising a position is, in points. Each step towards a goal counts as @goal_points. */
gint64 qd_match_judge(const QdMatchBoard *board, int goal_points);

void qd_match_solve(const QdState *state, QdSearch *search);

gboolean qd_match_advise(const QdState *state, int strength, const QdBudget *budget, QdMove *move);
QdWinRate qd_match_estimate(const QdLevel *level, int n_games, const QdBudget *budget);
