/* The ordinary model player's games on one level, played past its move limit, so that they give the
 * win rate under any limit. The games are seeded and their number is bounded by nodes, so a full
 * set is the same on every machine. */
#pragma once

#include "core/rules.h"

/* Enough for a 95% interval of three points either way. */
#define QD_ODDS_MAX_GAMES 1100

typedef struct {
  int horizon;     /* the highest limit that the games tell of */
  GArray *lengths; /* int: the moves that each game needed, or QD_NOT_WON */
  guint64 spent;
} QdOdds;

/* Whether chance decides a game on such a level, so that its odds are worth knowing. */
gboolean qd_odds_suit(const QdRules *rules);

/* Well beyond @level's limit. */
int qd_odds_choose_horizon(const QdLevel *level);

QdOdds *qd_odds_new(int horizon);
QdOdds *qd_odds_copy(const QdOdds *odds);
void qd_odds_free(QdOdds *odds);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdOdds, qd_odds_free)

/* Plays up to @n_games more. Blocks; @budget gives only a time limit and a cancellable. */
void qd_odds_play(QdOdds *odds, const QdLevel *level, int n_games, const QdBudget *budget);
gboolean qd_odds_are_full(const QdOdds *odds);

/* A @limit of 0 stands for the horizon. */
QdWinRate qd_odds_get_rate(const QdOdds *odds, int limit);

/* The lowest limit whose win rate is nearest to @rate; 0 if not even the horizon's comes near. */
int qd_odds_find_limit(const QdOdds *odds, double rate);

QdWinRate qd_win_rate_of(int n_wins, int n_games);
