#include "core/odds.h"

#include <math.h>

#include "core/deadline.h"

#define GAME_NODES 200000
#define ALL_NODES 8000000
#define MIN_HORIZON 60
#define MAX_EXTRA_MOVES 200
#define NEAR 0.03
#define Z_95 1.96

/* Wilson's interval, which holds near 0 and 1 too. */
QdWinRate
qd_win_rate_of(int n_wins, int n_games)
{
  if (n_games == 0)
    return (QdWinRate){ .high = 1 };

  double rate = (double)n_wins / n_games;
  double weight = Z_95 * Z_95 / n_games;
  double centre = (rate + weight / 2) / (1 + weight);
  double spread = sqrt(weight * rate * (1 - rate) + weight * weight / 4) / (1 + weight);

  return (QdWinRate){ n_games, rate, CLAMP(centre - spread, 0, rate),
                      CLAMP(centre + spread, rate, 1) };
}

gboolean
qd_odds_suit(const QdRules *rules)
{
  return rules->flags & QD_RULES_HIDDEN_FUTURE && rules->method;
}

int
qd_odds_choose_horizon(const QdLevel *level)
{
  int limit = level->move_limit;

  return CLAMP(limit + MIN(2 * limit, MAX_EXTRA_MOVES), MIN_HORIZON, QD_MAX_MOVE_LIMIT);
}

QdOdds *
qd_odds_new(int horizon)
{
  QdOdds odds = { horizon, g_array_new(FALSE, FALSE, sizeof(int)) };

  return g_memdup2(&odds, sizeof odds);
}

QdOdds *
qd_odds_copy(const QdOdds *odds)
{
  QdOdds *copy = g_memdup2(odds, sizeof *odds);

  copy->lengths = g_array_copy(odds->lengths);
  return copy;
}

void
qd_odds_free(QdOdds *odds)
{
  g_array_unref(odds->lengths);
  g_free(odds);
}

void
qd_odds_play(QdOdds *odds, const QdLevel *level, int n_games, const QdBudget *budget)
{
  QdDeadline deadline = qd_deadline_start(budget);

  for (int i = 0; i < n_games && !qd_odds_are_full(odds); i++) {
    QdBudget share = qd_deadline_budget(&deadline, GAME_NODES);

    share.tally = &odds->spent;

    int needed = level->rules->method->trial(level, QD_SKILL_ORDINARY, odds->lengths->len,
                                             odds->horizon, &share);

    /* A game that was cut short is no loss. */
    if (qd_deadline_passed(&deadline))
      return;
    g_array_append_val(odds->lengths, needed);
  }
}

gboolean
qd_odds_are_full(const QdOdds *odds)
{
  return odds->lengths->len >= QD_ODDS_MAX_GAMES || odds->spent >= ALL_NODES;
}

QdWinRate
qd_odds_get_rate(const QdOdds *odds, int limit)
{
  int n_wins = 0;

  for (guint i = 0; i < odds->lengths->len; i++) {
    int needed = g_array_index(odds->lengths, int, i);

    n_wins += needed != QD_NOT_WON && (limit == 0 || needed <= limit);
  }
  return qd_win_rate_of(n_wins, (int)odds->lengths->len);
}

/* The lowest limit that reaches @rate, or the horizon. */
static int
find_lowest_limit(const QdOdds *odds, double rate)
{
  int low = 1, high = odds->horizon;

  while (low < high) {
    int middle = (low + high) / 2;

    if (qd_odds_get_rate(odds, middle).rate >= rate)
      high = middle;
    else
      low = middle + 1;
  }
  return low;
}

int
qd_odds_find_limit(const QdOdds *odds, double rate)
{
  double most = qd_odds_get_rate(odds, 0).rate;

  if (most == 0 || most < rate - NEAR)
    return 0;

  int limit = find_lowest_limit(odds, MIN(rate, most));
  double above = qd_odds_get_rate(odds, limit).rate;
  double below = limit > 1 ? qd_odds_get_rate(odds, limit - 1).rate : 0;

  return below > 0 && rate - below < above - rate ? find_lowest_limit(odds, below) : limit;
}
