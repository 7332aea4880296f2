/* A player that cannot see the refills. It tries each move against refills that it imagines, drops
 * the worse half of the moves, and tries the rest again, until one is left. The stronger ones also
 * follow each trial with the moves that then look best. */
#include "games/match/player.h"

#include "core/deadline.h"
#include "games/match/judge.h"
#include "games/match/parts.h"

#define N_STRENGTHS 3
#define GOAL_POINTS 1500
#define WIN_POINTS 20000
#define PUZZLE_NODES 500000

#define GAME_NODES 2000000 /* for a game whose budget names none */

typedef struct {
  int trials; /* in each round, shared between the moves that are left */
  int depth;
  guint32 slips; /* like a person, it overlooks things: so many moves in twelve are random */
} Style;

static const Style advisers[N_STRENGTHS] = { { 0, 1 }, { 60, 2 }, { 200, 3 } };

static const Style models[QD_N_SKILLS] = {
  [QD_SKILL_WEAK] = { 0, 1, 8 },
  [QD_SKILL_ORDINARY] = { 0, 1, 4 },
  [QD_SKILL_STRONG] = { 16, 2, 0 },
};

typedef struct {
  const Style *style;
  QdRng dice;
  QdDeadline deadline;
  guint64 nodes; /* spent so far */
} Player;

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
  if (!qd_match_ends_early(board) || status == QD_STATUS_PLAYING)
    return value;
  if (status == QD_STATUS_LOST)
    return value - WIN_POINTS;

  int last_move = board->move_limit ? board->move_limit : QD_MATCH_HORIZON;

  return value + (gint64)WIN_POINTS * (2 + MAX(last_move - board->n_moves, 0));
}

/* The move that is best by what is on the board, as if nothing were to enter. */
static QdMove
best_at_a_glance(Player *player, const QdMatchBoard *board)
{
  QdMove moves[QD_MATCH_MAX_MOVES];
  int n_moves = qd_match_list_moves(board, moves);
  gint64 best_value = G_MININT64;
  QdMove best = 0;

  for (int i = 0; i < n_moves; i++) {
    QdMatchBoard next = *board;

    next.refill = FALSE;
    player->nodes += qd_match_play(&next, moves[i], NULL);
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
try_move(Player *player, const QdMatchBoard *board, QdMove move, guint64 refills)
{
  QdMatchBoard next = *board;

  next.now.rng = qd_rng_seeded(refills);
  player->nodes += qd_match_play(&next, move, NULL);
  for (int i = 1; i < player->style->depth && qd_match_status(&next) == QD_STATUS_PLAYING; i++)
    player->nodes += qd_match_play(&next, best_at_a_glance(player, &next), NULL);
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
choose(Player *player, const QdMatchBoard *board)
{
  QdMove moves[QD_MATCH_MAX_MOVES];
  Candidate candidates[QD_MATCH_MAX_MOVES];
  int n = qd_match_list_moves(board, moves);

  g_return_val_if_fail(n > 0, 0);
  for (int i = 0; i < n; i++)
    candidates[i] = (Candidate){ moves[i], 0 };
  for (int round = 0; n > 1; round++, n = (n + 1) / 2) {
    int n_trials = board->refill ? MAX(player->style->trials / n, 1) : 1;

    for (int trial = 0; trial < n_trials; trial++) {
      guint64 refills = qd_rng_next(&player->dice);

      for (int i = 0; i < n; i++) {
        if (qd_deadline_passed(&player->deadline))
          return round > 0 ? candidates[0].move : best_at_a_glance(player, board);
        candidates[i].total += try_move(player, board, candidates[i].move, refills);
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
  Player player = { &advisers[CLAMP(strength, 1, N_STRENGTHS) - 1], qd_rng_seeded(state->n_moves),
                    qd_deadline_start(budget) };
  const QdMatchBoard *board = state->data;

  if (qd_match_status(board) != QD_STATUS_PLAYING)
    return FALSE;
  if (board->refill || strength < N_STRENGTHS || !follow_solver(state, &player.deadline, move))
    *move = choose(&player, board);
  return TRUE;
}

QdMove
qd_match_choose_with_care(const QdMatchBoard *board, const QdBudget *budget)
{
  Player player = { &models[QD_SKILL_ORDINARY], qd_rng_seeded(board->n_moves),
                    qd_deadline_start(budget) };
  QdMove move = choose(&player, board);

  if (budget->tally)
    *budget->tally += player.nodes;
  return move;
}

/* A player that has used up its nodes thinks no more, and one that has used them twice gives up. */
int
qd_match_play_out(QdMatchBoard *board, QdSkill skill, guint64 seed, int max_moves,
                  const QdBudget *budget)
{
  Player player = { &models[skill], qd_rng_seeded(seed), qd_deadline_start(budget) };
  guint64 allowed = budget->nodes ? budget->nodes : GAME_NODES;
  int last_move = max_moves > 0 ? max_moves : QD_MATCH_HORIZON;
  QdMove moves[QD_MATCH_MAX_MOVES];

  board->now.rng = qd_rng_seeded(qd_rng_next(&player.dice));
  board->move_limit = 0;
  while (!qd_match_goals_are_met(board) && board->can_move && board->n_moves < last_move &&
         player.nodes / 2 < allowed && !qd_deadline_passed(&player.deadline)) {
    gboolean slips = qd_rng_below(&player.dice, 12) < player.style->slips;
    QdMove move = slips || player.nodes > allowed
                      ? moves[qd_rng_below(&player.dice, qd_match_list_moves(board, moves))]
                      : choose(&player, board);

    player.nodes += qd_match_play(board, move, NULL);
  }
  if (budget->tally)
    *budget->tally += player.nodes;
  return qd_match_goals_are_met(board) ? board->n_moves : QD_NOT_WON;
}
