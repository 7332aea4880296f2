/* What the solver, which knows the refills, shares with the bot, which does not. */
#pragma once

#include "games/match/board.h"

/* A game with no move limit is looked at this far ahead. */
#define QD_MATCH_HORIZON 200

/* Roughly how many clears the goals still need, apart from the score. */
int qd_match_steps_left(const QdMatchBoard *board);

/* How promising a position is, in points. Each step towards a goal counts as @goal_points. */
gint64 qd_match_judge(const QdMatchBoard *board, int goal_points);
