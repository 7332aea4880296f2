/* The value of a position, shared by the solver and the bot: the score, the steps still to take
 * towards the goals, and what the special pieces on the board are likely to bring. */
#include "games/match/judge.h"

/* In points, with moves to spare. Higher values make the bot hoard, and score less. */
#define STRIPED_WORTH 130
#define WRAPPED_WORTH 180
#define BOMB_WORTH 1100
#define PAIR_WORTH 500       /* two striped or wrapped pieces side by side */
#define BOMB_PAIR_WORTH 1900 /* a bomb beside any special piece */
#define MOVES_TO_SPARE 4

/* How many of those points stand for one step towards a goal. */
#define POINTS_PER_STEP 250

#define STRANDED_STEPS 6
#define STEPS_PER_ACORN 3
#define STEPS_PER_DROP 2 /* only a clear right below an acorn lowers it */

static int
count_pairs(guint column, guint next, guint other_column, guint other_next)
{
  guint beside = (column & other_next) | (other_column & next);
  guint above = (column & other_column >> 1) | (other_column & column >> 1);

  return (beside != 0) + (above != 0);
}

static int
potential(const QdMatchBoard *board)
{
  const guint16 *bombs = qd_match_cells_of(board, QD_MATCH_BOMB);
  int worth = 0;
  int n_pairs = 0;
  int n_bomb_pairs = 0;

  for (int x = 0; x < board->width; x++) {
    guint specials = board->specials[x];

    if (!(specials | bombs[x]))
      continue;

    guint next = x + 1 < board->width ? board->specials[x + 1] : 0;

    for (guint rows = specials | bombs[x]; rows;) {
      QdCell piece = board->now.pieces[x][qd_match_pop_row(&rows)];

      worth += piece == QD_MATCH_BOMB                        ? BOMB_WORTH
               : qd_match_special(piece) == QD_MATCH_WRAPPED ? WRAPPED_WORTH
                                                             : STRIPED_WORTH;
    }
    n_pairs += count_pairs(specials, next, specials, next);
    n_bomb_pairs += count_pairs(bombs[x], bombs[x + 1], specials | bombs[x], next | bombs[x + 1]);
  }
  /* The first combination usually sets off the others. */
  return worth + (n_bomb_pairs ? BOMB_PAIR_WORTH : n_pairs ? PAIR_WORTH : 0);
}

/* Counts double the jelly that few lines pass through, since cascades seldom clear it. */
static int
jelly_steps(const QdMatchBoard *board)
{
  int steps = board->now.n_jelly;

  for (int x = 0; x < board->width; x++) {
    guint cells = board->cells[x];
    guint beside = x > 0 && x + 1 < board->width ? board->cells[x - 1] & board->cells[x + 1] : 0;
    guint edge = ~(beside & cells >> 1);

    for (int layer = 0; layer < QD_MATCH_MAX_JELLY; layer++) {
      for (guint rows = board->now.jelly[layer][x] & edge; rows; rows &= rows - 1)
        steps++;
    }
  }
  return steps;
}

static int
acorn_steps(const QdMatchBoard *board)
{
  int steps = 0;

  for (int x = 0; x < board->width; x++) {
    for (guint rows = qd_match_cells_of(board, QD_MATCH_ACORN)[x]; rows;) {
      guint below = board->cells[x] >> qd_match_pop_row(&rows) >> 1;

      steps += STEPS_PER_ACORN + STEPS_PER_DROP * __builtin_popcount(below);
    }
  }
  return steps;
}

int
qd_match_steps_left(const QdMatchBoard *board)
{
  int steps = qd_match_set_count(board->now.crates) + qd_match_set_count(board->now.chains);

  if (board->clear_moss)
    steps += qd_match_set_count(board->now.moss);
  if (board->has_acorns && (board->bring_down || board->clear_board))
    steps += acorn_steps(board);
  if (board->clear_jelly)
    steps += jelly_steps(board);
  for (int i = 0; i < QD_MATCH_N_COLOURS; i++) {
    steps += board->now.wanted[i];
    if (board->clear_board) {
      int count = qd_match_set_count(qd_match_cells_of(board, QD_MATCH_RED + i));

      steps += count + (count == 1 || count == 2 ? STRANDED_STEPS : 0);
    }
  }
  return steps;
}

gint64
qd_match_judge(const QdMatchBoard *board, int goal_points)
{
  int moves_left = board->move_limit ? board->move_limit - board->n_moves : MOVES_TO_SPARE;
  gint64 promise = 0;

  if (board->can_move && moves_left > 0)
    promise = potential(board) * (MIN(moves_left, MOVES_TO_SPARE) + 2) / (MOVES_TO_SPARE + 2);
  if (!board->has_goals)
    return board->score + promise;

  /* Points that are still short of the target are steps too. */
  gint64 short_of_target = MAX(board->target - board->score, 0);

  return board->score + promise + (promise - short_of_target) * goal_points / POINTS_PER_STEP -
         (gint64)qd_match_steps_left(board) * goal_points;
}
