#include "core/analysis.h"

#include "core/deadline.h"
#include "core/odds.h"

#define SEARCH_NODES 400000
#define COUNT_NODES 200000
#define PLAYER_NODES 200000
#define N_GAMES 100

QdWinRate
qd_estimate_win_rate(const QdLevel *level, QdSkill skill, int n_games, const QdBudget *budget)
{
  QdDeadline deadline = qd_deadline_start(budget);
  int n_played = 0, n_wins = 0;

  for (; n_played < n_games; n_played++) {
    QdBudget share = qd_deadline_budget(&deadline, budget->nodes);
    int needed = level->rules->method->trial(level, skill, n_played, level->move_limit, &share);

    /* A game that was cut short is no loss. */
    if (qd_deadline_passed(&deadline))
      break;
    n_wins += needed != QD_NOT_WON;
  }
  return qd_win_rate_of(n_wins, n_played);
}

/* With a time limit, a search may take half of what is left, and leaves the rest to later parts. */
static QdBudget
search_budget(const QdDeadline *deadline, const QdBudget *whole, guint64 nodes)
{
  QdBudget budget = qd_deadline_budget(deadline, whole->seconds > 0 ? 0 : nodes);

  budget.seconds /= 2;
  budget.wait_for_tables = whole->wait_for_tables;
  return budget;
}

static GArray *
play_by_hand(const QdState *start, const QdBudget *budget)
{
  g_autoptr(GArray) moves = qd_moves_new();
  g_autoptr(GArray) legs = qd_legs_new();

  start->level->rules->method->by_hand(start, budget, moves, legs);
  return qd_state_is_won_by(start, moves) ? g_steal_pointer(&moves) : NULL;
}

QdAnalysis *
qd_analyse(const QdLevel *level, const QdBudget *budget)
{
  const QdMethod *method = level->rules->method;
  QdAnalysis *analysis = g_new0(QdAnalysis, 1);
  g_autoptr(QdState) start = qd_state_new(level);
  g_autoptr(GArray) first_moves = qd_state_list_moves(start);
  QdDeadline deadline = qd_deadline_start(budget);
  QdBudget part = search_budget(&deadline, budget, SEARCH_NODES);

  analysis->difficulty = -1;
  analysis->win_rate = qd_win_rate_of(0, 0);
  analysis->solutions.lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  analysis->solutions.n_first_moves = (int)first_moves->len;
  analysis->solutions.n_best_first_moves = -1;
  analysis->shortest = method && method->shortest
                           ? method->shortest(start, &part)
                           : qd_solve(start, &part, level->proof, NULL, NULL);
  if (!method || analysis->shortest->verdict == QD_VERDICT_UNSOLVABLE)
    return analysis;

  part = qd_deadline_budget(&deadline, PLAYER_NODES);
  analysis->by_hand = play_by_hand(start, &part);
  part = search_budget(&deadline, budget, COUNT_NODES);
  analysis->counted = method->count && qd_answer_wins(analysis->shortest) &&
                      method->count(start, analysis->shortest, &part, &analysis->solutions);
  part = qd_deadline_budget(&deadline, PLAYER_NODES);
  if (level->move_limit > 0 && method->trial)
    analysis->win_rate = qd_estimate_win_rate(level, QD_SKILL_ORDINARY, N_GAMES, &part);
  part = qd_deadline_budget(&deadline, PLAYER_NODES);
  if (method->difficulty)
    analysis->difficulty = method->difficulty(level, analysis, &part);
  if (qd_deadline_passed(&deadline))
    analysis->difficulty = -1;
  return analysis;
}

void
qd_analysis_free(QdAnalysis *analysis)
{
  qd_answer_unref(analysis->shortest);
  g_ptr_array_unref(analysis->solutions.lines);
  g_clear_pointer(&analysis->by_hand, g_array_unref);
  g_free(analysis);
}
