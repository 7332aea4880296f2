/* A game in words, for the scoreboard, the result and screen readers. All text is translated. */
#pragma once

#include "model/play/hint.h"

/* The moves made or, where all of them are meant to be played, those left. */
QdCounter qd_count_moves(QdGame *game);

/* The rules' counters, with the sides named for who plays them. */
int qd_list_counters(QdGame *game, QdCounter counters[QD_MAX_COUNTERS]);

char *qd_narrate_counter(const QdCounter *counter);

/* The game must have a par. */
char *qd_narrate_par(QdGame *game);

/* The counters with their goals, the moves with their limit, and whose turn it is. */
char *qd_narrate_standing(QdGame *game);

/* For a level that has just opened: its game, its size, its aim and how it stands. */
char *qd_narrate_opening(QdGame *game);

/* What led from @before to the present position, and how the game stands now. */
char *qd_narrate_move(QdGame *game, const QdState *before);

/* The call-out for a move that clears pieces @n_rounds times; NULL if that is too few for one. */
char *qd_narrate_cascade(int n_rounds);

char *qd_narrate_hint(QdGame *game, const QdHint *hint);

/* For a game that is over. */
char *qd_narrate_outcome(QdGame *game);
char *qd_narrate_outcome_detail(QdGame *game);
