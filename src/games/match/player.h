/* Players that cannot see the refills: the model players, and the one that gives hints. */
#pragma once

#include "games/match/board.h"

/* Plays on from @board with refills drawn from @seed, until the goals are met. Returns the number
 * of moves played by then, or QD_NOT_WON after @max_moves (0: a long game). @board is left as the
 * game ended. The player does not know the limit, so a higher one only adds moves to the same game.
 * The nodes spent are added to the budget's tally. */
int qd_match_play_out(QdMatchBoard *board, QdSkill skill, guint64 seed, int max_moves,
                      const QdBudget *budget);

/* What the ordinary player chooses when it does not slip. The game must not be over. */
QdMove qd_match_choose_with_care(const QdMatchBoard *board, const QdBudget *budget);
