/* The method of stages.h, the model players who follow it more or less well, and the stars and the
 * difficulty that come from them. */
#include <glib/gi18n.h>
#include <math.h>

#include "core/analysis.h"
#include "core/deadline.h"
#include "games/slide/parts.h"
#include "games/slide/route.h"

/* Before a stage, a player slips once in so many times, and wanders for a few moves. */
#define WEAK_SLIP_ODDS 2
#define ORDINARY_SLIP_ODDS 8
#define MAX_SLIP_MOVES 4

/* The strong player compares a few ways to place the next row or column. What is left is guessed to
 * take so many moves for each step that its tiles are from home. */
#define MOVES_PER_STEP 3
#define MAX_TRIES 8

/* A larger board gets fewer tries and fewer games. */
#define TRY_CELLS 200
#define MAX_GAMES 12

typedef struct {
  QdSlideBoard board;
  GArray *moves;
  QdRng rng;
  QdDeadline deadline;
} Player;

static const QdSlideStage *
get_stage(const GArray *stages, guint index)
{
  return &g_array_index(stages, QdSlideStage, index);
}

static void
by_hand(const QdState *state, const QdBudget *budget, GArray *moves, GArray *legs)
{
  QdSlideBoard board = qd_slide_board_read(state->level, state->cells);
  g_autoptr(GArray) stages = qd_slide_list_stages(&board);
  guint first = moves->len;

  if (!qd_slide_is_solvable(state->level, state->cells))
    return;
  for (guint i = 0; i < stages->len; i++) {
    qd_slide_route_stage(get_stage(stages, i), &board, NULL, moves);
    qd_legs_add(legs, moves->len, qd_slide_stage_name(get_stage(stages, i), &board));
  }
  if (moves->len > first)
    qd_slide_board_turn_moves(&board, &g_array_index(moves, QdMove, first), moves->len - first);
}

static gboolean
is_done_up_to(const GArray *stages, guint last, const QdSlideBoard *board)
{
  for (guint i = last + 1; i > 0; i--) {
    if (!qd_slide_stage_is_done(get_stage(stages, i - 1), board))
      return FALSE;
  }
  return TRUE;
}

/* A leg ends when its tiles and all the earlier ones are first at home together. */
static void
split(const QdState *state, const GArray *moves, GArray *legs)
{
  QdSlideBoard board = qd_slide_board_read(state->level, state->cells);
  g_autoptr(GArray) stages = qd_slide_list_stages(&board);
  guint n_played = 0;

  for (guint i = 0; i < stages->len; i++) {
    for (; n_played < moves->len && !is_done_up_to(stages, i, &board); n_played++)
      qd_slide_board_play(&board,
                          qd_slide_board_turn_move(&board, g_array_index(moves, QdMove, n_played)));
    qd_legs_add(legs, n_played, qd_slide_stage_name(get_stage(stages, i), &board));
  }
}

/* A few aimless moves that leave the placed tiles alone. */
static void
slip(Player *player, const QdSlideStage *stage)
{
  QdSlideBoard *board = &player->board;

  for (guint n = 1 + qd_rng_below(&player->rng, MAX_SLIP_MOVES); n > 0;) {
    QdMove move = qd_rng_below(&player->rng, QD_N_DIRECTIONS);

    if (qd_slide_board_moves(board, board->gap) >> move & 1 &&
        !qd_slide_stage_spares(stage, board, board->gap + qd_slide_board_stride(board, move))) {
      qd_slide_board_play(board, move);
      g_array_append_val(player->moves, move);
      n = qd_slide_stage_is_done(stage, board) ? 0 : n - 1;
    }
  }
}

/* The weak player also fetches the two tiles of a pair one after the other, wherever they are. */
static void
follow_method(Player *player, gboolean is_weak)
{
  g_autoptr(GArray) stages = qd_slide_list_stages(&player->board);

  for (guint i = 0; i < stages->len && !qd_deadline_passed(&player->deadline); i++) {
    const QdSlideStage *stage = get_stage(stages, i);

    if (qd_slide_stage_is_done(stage, &player->board))
      continue;
    if (qd_rng_below(&player->rng, is_weak ? WEAK_SLIP_ODDS : ORDINARY_SLIP_ODDS) == 0)
      slip(player, stage);
    if (is_weak && stage->n_tiles == 2 && !qd_slide_stage_is_done(stage, &player->board))
      qd_slide_route_gather(stage, &player->board, &player->rng, player->moves);
    qd_slide_route_stage(stage, &player->board, &player->rng, player->moves);
  }
}

static void
place_line(QdSlideLine line, QdSlideBoard *board, QdRng *rng, GArray *moves)
{
  g_autoptr(GArray) stages = g_array_new(FALSE, FALSE, sizeof(QdSlideStage));

  qd_slide_line_add_stages(board, line, stages);
  for (guint i = 0; i < stages->len; i++)
    qd_slide_route_stage(get_stage(stages, i), board, rng, moves);
}

/* Places the row or the column at @corner, whichever looks better, and moves @corner past it. FALSE
 * if neither fits. */
static gboolean
place_best_line(Player *player, QdPoint *corner)
{
  int n_tries = CLAMP(TRY_CELLS / player->board.n_cells, 1, MAX_TRIES);
  g_autoptr(GArray) moves = qd_moves_new();
  QdSlideLine best_line = { 0 };
  QdRng best_rng = { 0 };
  int best = G_MAXINT;

  for (int i = 0; i < 2 * n_tries; i++) {
    QdSlideLine line = { *corner, i % 2 };
    QdSlideBoard board = player->board;
    QdRng before = player->rng;

    if (!qd_slide_line_fits(&board, line))
      continue;
    place_line(line, &board, &player->rng, g_array_set_size(moves, 0));

    int cost = (int)moves->len + MOVES_PER_STEP * qd_slide_board_distance(&board);

    if (cost < best) {
      best = cost;
      best_line = line;
      best_rng = before;
    }
  }
  if (best == G_MAXINT)
    return FALSE;
  place_line(best_line, &player->board, &best_rng, player->moves);
  *corner = qd_point_step(*corner, best_line.by_column ? QD_RIGHT : QD_DOWN);
  return TRUE;
}

static void
look_ahead(Player *player)
{
  QdPoint corner = { 0, 0 };

  while (place_best_line(player, &corner)) {
    if (qd_deadline_passed(&player->deadline))
      return;
  }
  place_line((QdSlideLine){ corner }, &player->board, NULL, player->moves);
}

static int
trial(const QdLevel *level, QdSkill skill, guint64 seed, int max_moves, const QdBudget *budget)
{
  g_autoptr(GArray) moves = qd_moves_new();
  Player player = { qd_slide_board_read(level, level->cells), moves, qd_rng_seeded(seed),
                    qd_deadline_start(budget) };

  if (!qd_slide_is_solvable(level, level->cells))
    return QD_NOT_WON;
  if (skill == QD_SKILL_STRONG)
    look_ahead(&player);
  else
    follow_method(&player, skill == QD_SKILL_WEAK);
  return qd_slide_board_distance(&player.board) == 0 && (int)moves->len <= max_moves
             ? (int)moves->len
             : QD_NOT_WON;
}

/* Mostly the length of the work, on a scale that each doubling raises alike. The rest is the
 * insight that par asks for, and the chance of running out of moves. */
static int
difficulty(const QdLevel *level, const QdAnalysis *analysis, const QdBudget *budget)
{
  int n_games = CLAMP(TRY_CELLS / qd_level_n_cells(level), 1, MAX_GAMES);
  double sum = 0;

  if (!analysis->by_hand || !qd_answer_wins(analysis->shortest))
    return -1;
  for (int game = 0; game < n_games * QD_N_SKILLS; game++)
    sum += MAX(trial(level, game % QD_N_SKILLS, game, G_MAXINT, budget), 0);

  double work = 13 * log2(1 + sum / (n_games * QD_N_SKILLS) / 12);
  double insight = 12 * (1 - (analysis->shortest->moves->len + 1.0) / (analysis->by_hand->len + 1));
  double pressure = analysis->win_rate.n_games > 0 ? 25 * (1 - analysis->win_rate.rate) : 0;

  return (int)lround(MIN(work + MAX(insight, 0) + pressure, 100));
}

/* The method's legs are as short as can be, which a person's are not, so two stars allow a third as
 * many moves again. Three ask for two fifths of the way from the method to par. */
gboolean
qd_slide_default_stars(const QdLevel *level, int stars[QD_N_STARS])
{
  if (level->par == QD_NO_PAR || !qd_level_validate(level, NULL))
    return FALSE;

  g_autoptr(QdState) start = qd_state_new(level);
  g_autoptr(GArray) moves = qd_moves_new();
  g_autoptr(GArray) legs = qd_legs_new();

  by_hand(start, NULL, moves, legs);

  int method = MAX((int)moves->len, level->par);

  stars[2] = level->par + (method - level->par) * 3 / 5;
  stars[1] = MAX(method + method / 3 + 4, level->par * 3 / 2);
  stars[0] = 2 * stars[1];
  for (int i = 0; i < QD_N_STARS && level->move_limit > 0; i++)
    stars[i] = MIN(stars[i], level->move_limit);
  return TRUE;
}

const QdMethod qd_slide_method = {
  .name = N_("Row by Row"),
  .by_hand = by_hand,
  .split = split,
  .trial = trial,
  .count = qd_slide_count,
  .difficulty = difficulty,
};
