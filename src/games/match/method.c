/* How people play Match: the move that looks best, one at a time. */
#include <glib/gi18n.h>
#include <math.h>

#include "core/analysis.h"
#include "core/deadline.h"
#include "games/match/judge.h"
#include "games/match/parts.h"
#include "games/match/player.h"

/* A game counts as at least this long, so that a short one with no move to spare is still easy. */
#define SHORTEST_GAME 12
#define UNLIMITED_GAME 40

#define MAX_PUZZLE_GAMES 2000

typedef enum {
  AIM_COMBINE,
  AIM_MAKE,
  AIM_FIRE,
  AIM_GOAL,
  AIM_STIR,
} Aim;

static const char *const aims[] = {
  [AIM_COMBINE] = N_("Swap two special gems with each other"),
  [AIM_MAKE] = N_("Make a special gem"),
  [AIM_FIRE] = N_("Set off a special gem"),
  [AIM_GOAL] = N_("Match where it helps the goal"),
  [AIM_STIR] = N_("Match to bring other gems together"),
};

static gboolean
is_special(const QdMatchBoard *board, QdPoint at)
{
  return qd_match_set_has(board->specials, at) || board->now.pieces[at.x][at.y] == QD_MATCH_BOMB;
}

/* What a player can see that @move will do, before anything falls. */
static Aim
find_aim(const QdMatchBoard *board, QdMove move)
{
  g_autoptr(GPtrArray) phases = qd_phases_new();
  QdMatchBoard next = *board;
  gboolean fires = FALSE;

  if (is_special(board, qd_match_move_from(move)) && is_special(board, qd_match_move_to(move)))
    return AIM_COMBINE;
  qd_match_swap(&next, move, NULL);
  qd_match_clear(&next, &move, phases);

  const GArray *events = ((const QdPhase *)phases->pdata[phases->len - 1])->events;

  for (guint i = 0; i < events->len; i++) {
    if (g_array_index(events, QdEvent, i).kind == QD_EVENT_SPAWNED)
      return AIM_MAKE;
    fires |= g_array_index(events, QdEvent, i).kind == QD_EVENT_BLAST;
  }
  if (fires)
    return AIM_FIRE;
  return qd_match_steps_left(&next) < qd_match_steps_left(board) ? AIM_GOAL : AIM_STIR;
}

/* The rules end the game at the level's limit, so this line never passes it. */
static void
by_hand(const QdState *state, const QdBudget *budget, GArray *moves, GArray *legs)
{
  QdDeadline deadline = qd_deadline_start(budget);
  QdMatchBoard board = *(const QdMatchBoard *)state->data;
  guint64 spent = 0;
  Aim last = AIM_STIR;

  while (qd_match_status(&board) == QD_STATUS_PLAYING &&
         board.n_moves - state->n_moves < QD_MATCH_HORIZON &&
         (budget->nodes == 0 || spent < budget->nodes) && !qd_deadline_passed(&deadline)) {
    QdBudget share = qd_deadline_budget(&deadline, 0);

    share.tally = &spent;

    QdMove move = qd_match_choose_with_care(&board, &share);
    Aim aim = find_aim(&board, move);

    if (aim != last)
      qd_legs_add(legs, moves->len, g_strdup(_(aims[last])));
    last = aim;
    g_array_append_val(moves, move);
    spent += qd_match_play(&board, move, NULL);
  }
  qd_legs_add(legs, moves->len, g_strdup(_(aims[last])));
}

static int
trial(const QdLevel *level, QdSkill skill, guint64 seed, int max_moves, const QdBudget *budget)
{
  QdMatchBoard board;

  qd_match_start(&board, level);
  return qd_match_play_out(&board, skill, seed, max_moves, budget);
}

static QdAnswer *
shortest(const QdState *start, const QdBudget *budget)
{
  const QdMatchBoard *board = start->data;
  gboolean plays_all = board->refill && !qd_match_ends_early(board);
  QdBudget search = *budget;

  /* Where all the moves are played, every win is as long as any other. */
  search.fast |= plays_all;
  search.ranking = plays_all ? &qd_highest_score : &qd_quickest_win;
  return qd_solve(start, &search, start->n_moves == 0 ? start->level->proof : NULL, NULL, NULL);
}

/* The mean over some games of 1 for a loss, and up to a half for a win, by the moves it took. */
static double
measure_strain(const QdLevel *level, QdSkill skill, int max_games, const QdDeadline *deadline,
               guint64 nodes)
{
  int length = level->move_limit ? MAX(level->move_limit, SHORTEST_GAME) : UNLIMITED_GAME;
  guint64 spent = 0;
  double strain = 0;
  int n_games = 0;

  do {
    QdBudget share = qd_deadline_budget(deadline, nodes);

    share.tally = &spent;

    int needed = trial(level, skill, n_games, level->move_limit, &share);

    strain += needed == QD_NOT_WON ? 1 : MIN(0.5 * needed / length, 1);
  } while (++n_games < max_games && spent < nodes && !qd_deadline_passed(deadline));
  return strain / n_games;
}

/* People take a puzzle back and try again, so what counts is how many tries it needs. */
static double
rate_puzzle(const QdLevel *level, int length, const QdDeadline *deadline, guint64 nodes)
{
  guint64 spent = 0;
  int n_games = 0;
  int n_wins = 0;

  do {
    QdBudget share = qd_deadline_budget(deadline, nodes);

    share.tally = &spent;
    n_wins += trial(level, QD_SKILL_ORDINARY, n_games, level->move_limit, &share) != QD_NOT_WON;
  } while (++n_games < MAX_PUZZLE_GAMES && spent < nodes && !qd_deadline_passed(deadline));
  return 4 + 3 * MIN(length, 8) + 7 * log2((n_games + 0.5) / (n_wins + 0.5));
}

static int
difficulty(const QdLevel *level, const QdAnalysis *analysis, const QdBudget *budget)
{
  static const int max_games[QD_N_SKILLS] = { 100, 100, 24 };
  QdDeadline deadline = qd_deadline_start(budget);
  guint64 nodes = budget->nodes ? budget->nodes : G_MAXINT;
  double rating = 0;

  if (!level->options[QD_MATCH_OPTION_REFILL]) {
    if (!qd_answer_wins(analysis->shortest))
      return -1;
    rating = rate_puzzle(level, (int)analysis->shortest->moves->len, &deadline, nodes);
  } else {
    for (int skill = 0; skill < QD_N_SKILLS; skill++) {
      guint64 share = skill == QD_SKILL_STRONG ? nodes : nodes / 2;

      rating +=
          100 * measure_strain(level, skill, max_games[skill], &deadline, share) / QD_N_SKILLS;
    }
  }
  return (int)lround(MIN(rating, 100));
}

const QdMethod qd_match_method = {
  .name = N_("By Eye"),
  .by_hand = by_hand,
  .trial = trial,
  .shortest = shortest,
  .count = qd_match_count,
  .difficulty = difficulty,
};
