/* A player that cannot see the refills. It tries each move against refills that it imagines, drops
 * the worse half of the moves, and tries the rest again, until one is left. The stronger ones also
 * follow each trial with the moves that then look best. */
#include <math.h>

#include "core/deadline.h"
#include "games/match/judge.h"
#include "games/match/parts.h"

#define N_STRENGTHS 3
#define GOAL_POINTS 1500
#define WIN_POINTS 20000
#define PUZZLE_NODES 500000

/* Levels are rated by a player of this strength who, like a person, overlooks things: one move in
 * SLIP_ODDS is a random one. */
#define RATING_STRENGTH 1
#define SLIP_ODDS 3

typedef struct {
  int trials; /* in each round, shared between the moves that are left */
  int depth;
} Style;

static const Style styles[N_STRENGTHS] = { { 0, 1 }, { 60, 2 }, { 200, 3 } };

typedef struct {
  QdMove move;
  gint64 total;
} Candidate;

static gint64
value_of(const QdMatchBoard *board)
{
  gint64 value = qd_match_judge(board, GOAL_POINTS);
  QdStatus status = qd_match_status(board);

  /* Where all the moves are played, the highest score is also the best chance. */
  if (!board->has_goals || status == QD_STATUS_PLAYING)
    return value;
  if (status == QD_STATUS_LOST)
    return value - WIN_POINTS;
  return value + (gint64)WIN_POINTS * (2 + MAX(board->move_limit - board->n_moves, 0));
}

/* The move that is best by what is on the board, as if nothing were to enter. */
static QdMove
best_at_a_glance(const QdMatchBoard *board)
{
  QdMove moves[QD_MATCH_MAX_MOVES];
  int n_moves = qd_match_list_moves(board, moves);
  gint64 best_value = G_MININT64;
  QdMove best = 0;

  for (int i = 0; i < n_moves; i++) {
    QdMatchBoard next = *board;

    next.refill = FALSE;
    qd_match_play(&next, moves[i], NULL);
    next.can_move |= board->refill;

    gint64 value = value_of(&next);

    if (value > best_value) {
      best_value = value;
      best = moves[i];
    }
  }
  return best;
}

static gint64
try_move(const QdMatchBoard *board, QdMove move, int depth, guint64 refills)
{
  QdMatchBoard next = *board;

  next.now.rng = qd_rng_seeded(refills);
  qd_match_play(&next, move, NULL);
  while (--depth > 0 && qd_match_status(&next) == QD_STATUS_PLAYING)
    qd_match_play(&next, best_at_a_glance(&next), NULL);
  return value_of(&next);
}

static int
compare_candidates(const void *a, const void *b)
{
  const Candidate *first = a;
  const Candidate *second = b;

  if (first->total != second->total)
    return first->total > second->total ? -1 : 1;
  return first->move < second->move ? -1 : 1;
}

static QdMove
choose(const QdMatchBoard *board, int strength, QdRng *dice, const QdDeadline *deadline)
{
  const Style *style = &styles[CLAMP(strength, 1, N_STRENGTHS) - 1];
  QdMove moves[QD_MATCH_MAX_MOVES];
  Candidate candidates[QD_MATCH_MAX_MOVES];
  int n = qd_match_list_moves(board, moves);

  g_return_val_if_fail(n > 0, 0);
  for (int i = 0; i < n; i++)
    candidates[i] = (Candidate){ moves[i], 0 };
  for (int round = 0; n > 1; round++, n = (n + 1) / 2) {
    int n_trials = board->refill ? MAX(style->trials / n, 1) : 1;

    for (int trial = 0; trial < n_trials; trial++) {
      guint64 refills = qd_rng_next(dice);

      for (int i = 0; i < n; i++) {
        if (qd_deadline_passed(deadline))
          return round > 0 ? candidates[0].move : best_at_a_glance(board);
        candidates[i].total += try_move(board, candidates[i].move, style->depth, refills);
      }
    }
    qsort(candidates, n, sizeof *candidates, compare_candidates);
  }
  return candidates[0].move;
}

/* Without refills nothing is hidden, so the solver's line is fair advice. */
static gboolean
follow_solver(const QdState *state, const QdDeadline *deadline, QdMove *move)
{
  QdBudget budget = qd_deadline_budget(deadline, PUZZLE_NODES);

  budget.fast = TRUE;

  g_autoptr(QdAnswer) answer = qd_solve(state, &budget, NULL, NULL, NULL);

  if (qd_answer_wins(answer))
    *move = g_array_index(answer->moves, QdMove, 0);
  return qd_answer_wins(answer);
}

gboolean
qd_match_advise(const QdState *state, int strength, const QdBudget *budget, QdMove *move)
{
  QdDeadline deadline = qd_deadline_start(budget);
  QdRng dice = qd_rng_seeded(state->n_moves);
  const QdMatchBoard *board = state->data;

  if (qd_match_status(board) != QD_STATUS_PLAYING)
    return FALSE;
  if (board->refill || strength < N_STRENGTHS || !follow_solver(state, &deadline, move))
    *move = choose(board, strength, &dice, &deadline);
  return TRUE;
}

static QdWinRate
wilson_interval(int n_wins, int n_games)
{
  const double z = 1.96;

  if (n_games == 0)
    return (QdWinRate){ .high = 1 };

  double rate = (double)n_wins / n_games;
  double pull = z * z / n_games;
  double centre = (rate + pull / 2) / (1 + pull);
  double spread = z * sqrt((rate * (1 - rate) + pull / 4) / n_games) / (1 + pull);

  return (QdWinRate){ n_games, rate, CLAMP(centre - spread, 0, rate),
                      CLAMP(centre + spread, rate, 1) };
}

/* Each game starts from the level's own board, and has refills of its own: a player who does not
 * know the real ones has the same chances. */
static gboolean
sample_game(QdMatchBoard *board, QdRng *dice, const QdDeadline *deadline)
{
  QdMove moves[QD_MATCH_MAX_MOVES];

  board->now.rng = qd_rng_seeded(qd_rng_next(dice));
  while (qd_match_status(board) == QD_STATUS_PLAYING &&
         (board->move_limit || board->n_moves < QD_MATCH_HORIZON)) {
    if (qd_deadline_passed(deadline))
      return FALSE;
    if (qd_rng_below(dice, SLIP_ODDS) == 0)
      qd_match_play(board, moves[qd_rng_below(dice, qd_match_list_moves(board, moves))], NULL);
    else
      qd_match_play(board, choose(board, RATING_STRENGTH, dice, deadline), NULL);
  }
  return TRUE;
}

QdWinRate
qd_match_estimate(const QdLevel *level, int n_games, const QdBudget *budget)
{
  QdDeadline deadline = qd_deadline_start(budget);
  QdRng dice = qd_rng_seeded(0);
  QdMatchBoard start;
  int n_played = 0;
  int n_wins = 0;

  qd_match_start(&start, level);
  for (; n_played < n_games; n_played++) {
    QdMatchBoard board = start;

    if (qd_deadline_passed(&deadline) || !sample_game(&board, &dice, &deadline))
      break;
    n_wins += qd_match_status(&board) == QD_STATUS_WON;
  }
  return wilson_interval(n_wins, n_played);
}
