/* A shuffle is uniform. A board of an exact par is found in one of two ways. Where the solver can
 * keep up, a random walk climbs away from the goal, and the solver measures each step. Beyond that,
 * a walk in which every move takes a tile further from home is its own proof. */
#include <glib/gi18n.h>

#include "core/deadline.h"
#include "core/error.h"
#include "core/rng.h"
#include "games/slide/board.h"
#include "games/slide/parts.h"

/* A shuffle is worth a proof up to this size. */
#define PROVABLE_CELLS 16
#define PROOF_NODES 400000
#define BEAM_NODES 200000

#define CLIMB_STEPS 4000
#define CLIMB_NODES 200000
#define CLIMB_FAILURES 20
#define STRAIGHT_ATTEMPTS 200
#define STRAIGHT_POSITIONS 50000

/* The most moves that any board of a size needs (OEIS A151944). */
static const struct {
  int short_side;
  int long_side;
  int max_par;
} diameters[] = {
  { 2, 2, 6 },   { 2, 3, 21 }, { 2, 4, 36 }, { 2, 5, 55 }, { 2, 6, 80 }, { 2, 7, 108 },
  { 2, 8, 140 }, { 3, 3, 31 }, { 3, 4, 53 }, { 3, 5, 84 }, { 4, 4, 80 },
};

typedef struct {
  QdLevel *level;
  int par;
  QdRng rng;
  QdDeadline deadline;
  QdEffort effort;
  gboolean gave_up; /* because of the budget, which must not lead to another board */
} Maker;

static QdAnswer *
solve(Maker *maker, const QdSlideBoard *board, guint64 nodes, gboolean fast)
{
  g_autoptr(QdLevel) level = qd_level_new(maker->level->rules, board->width, board->height);
  QdBudget budget = qd_deadline_budget(&maker->deadline, nodes);

  qd_slide_board_write(board, level);
  budget.fast = fast;
  budget.tally = &maker->effort.spent;

  g_autoptr(QdState) start = qd_state_new(level);

  return qd_solve(start, &budget, NULL, NULL, NULL);
}

static void
shuffle(Maker *maker)
{
  QdLevel *level = maker->level;
  QdSlideBoard board = qd_slide_board_solved(level->width, level->height);

  do {
    for (int i = board.n_cells - 2; i > 0; i--) {
      guint32 other = qd_rng_below(&maker->rng, i + 1);
      guint16 tile = board.tiles[i];

      board.tiles[i] = board.tiles[other];
      board.tiles[other] = tile;
    }
    qd_slide_board_write(&board, level);
  } while (!qd_slide_is_solvable(level, level->cells) || qd_slide_board_distance(&board) == 0);

  gboolean fast = board.n_cells > PROVABLE_CELLS;
  g_autoptr(QdAnswer) answer = solve(maker, &board, fast ? BEAM_NODES : PROOF_NODES, fast);

  qd_level_take_answer(level, answer);
}

/* Takes a random move out of @moves, which has a bit for each and is not empty. */
static QdMove
draw_move(Maker *maker, guint *moves)
{
  QdMove move;

  do
    move = qd_rng_below(&maker->rng, QD_N_DIRECTIONS);
  while (!(*moves >> move & 1));
  *moves ^= 1U << move;
  return move;
}

static void
wander(Maker *maker, QdSlideBoard *board, int n_moves)
{
  for (guint back = 0; n_moves > 0; n_moves--) {
    guint moves = qd_slide_board_moves(board, board->gap) & ~back;
    QdMove move = draw_move(maker, &moves);

    qd_slide_board_play(board, move);
    back = 1U << qd_slide_opposite(move);
  }
}

static void
keep(Maker *maker, const QdSlideBoard *board, const QdMove *proof)
{
  qd_slide_board_write(board, maker->level);
  maker->level->proof = g_array_append_vals(qd_moves_new(), proof, maker->par);
  maker->level->par = maker->par;
  maker->level->par_is_optimal = TRUE;
}

/* A board that overshoots is walked back along its optimal line. */
static gboolean
climb(Maker *maker)
{
  QdSlideBoard board = qd_slide_board_solved(maker->level->width, maker->level->height);
  int n_failures = 0;
  int height = 0;
  int record = 0;

  for (int step = 0;
       step < CLIMB_STEPS && n_failures < CLIMB_FAILURES && !qd_deadline_passed(&maker->deadline);
       step++) {
    QdSlideBoard next = board;

    wander(maker, &next, MAX((maker->par - height) / 2, 1 + (int)qd_rng_below(&maker->rng, 12)));

    g_autoptr(QdAnswer) answer = solve(maker, &next, CLIMB_NODES, FALSE);
    const QdMove *line = (const QdMove *)answer->moves->data;
    int length = (int)answer->moves->len;

    if (answer->verdict != QD_VERDICT_OPTIMAL) {
      n_failures++;
    } else if (length >= maker->par) {
      for (; length > maker->par; length--)
        qd_slide_board_play(&next, *line++);
      keep(maker, &next, line);
      return TRUE;
    } else if (length >= height - (qd_rng_below(&maker->rng, 8) == 0 ? 3 : 0)) {
      board = next;
      height = length;
    }

    if (height > record) {
      record = height;
      maker->effort.spent_at_gain = maker->effort.spent;
    }
    /* On a larger board the failures end a hopeless climb. */
    maker->gave_up = board.n_cells <= PROVABLE_CELLS &&
                     qd_effort_is_futile(&maker->effort, (maker->par - record) / 2);
    if (maker->gave_up)
      break;
  }
  return FALSE;
}

/* Makes @left more moves that each take a tile further from home, and notes the way back. */
static gboolean
stray(Maker *maker, QdSlideBoard *board, int left, QdMove *proof, int *fuel)
{
  for (guint moves = qd_slide_board_moves(board, board->gap); left > 0 && moves && (*fuel)-- > 0;) {
    QdMove move = draw_move(maker, &moves);
    int from = board->gap + qd_slide_board_stride(board, move);
    int home = board->tiles[from];

    if (qd_slide_board_steps(board, board->gap, home) < qd_slide_board_steps(board, from, home))
      continue;
    proof[left - 1] = qd_slide_opposite(move);
    qd_slide_board_play(board, move);
    if (stray(maker, board, left - 1, proof, fuel))
      return TRUE;
    qd_slide_board_play(board, qd_slide_opposite(move));
  }
  return left == 0;
}

static gboolean
walk_straight(Maker *maker)
{
  g_autofree QdMove *proof = g_new(QdMove, maker->par);

  for (int i = 0; i < STRAIGHT_ATTEMPTS && !qd_deadline_passed(&maker->deadline); i++) {
    QdSlideBoard board = qd_slide_board_solved(maker->level->width, maker->level->height);
    int fuel = STRAIGHT_POSITIONS;

    if (stray(maker, &board, maker->par, proof, &fuel)) {
      keep(maker, &board, proof);
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
check_par(const QdLevel *level, int par, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS(diameters); i++) {
    if (diameters[i].short_side == MIN(level->width, level->height) &&
        diameters[i].long_side == MAX(level->width, level->height) && par > diameters[i].max_par) {
      g_set_error(error, QD_ERROR, QD_ERROR_IMPOSSIBLE,
                  _("No %d×%d board has a par of %d: the hardest has %d"), level->width,
                  level->height, par, diameters[i].max_par);
      return FALSE;
    }
  }
  return TRUE;
}

/* Makes a level with no tints, whose gap belongs last, the same puzzle with its gap first. */
static void
put_gap_first(QdLevel *level)
{
  QdSlideBoard board = qd_slide_board_read(level, level->cells);

  level->options[QD_SLIDE_GAP_FIRST] = board.half_turned = TRUE;
  qd_slide_board_write(&board, level);
  if (level->proof)
    qd_slide_board_turn_moves(&board, (QdMove *)level->proof->data, level->proof->len);
}

QdLevel *
qd_slide_generate(const QdRecipe *recipe, const QdBudget *budget, GError **error)
{
  g_autoptr(QdLevel) level = qd_level_new(recipe->rules, recipe->width, recipe->height);
  Maker maker = { level, (int)recipe->knobs[QD_SLIDE_KNOB_PAR], qd_rng_seeded(recipe->seed),
                  qd_deadline_start(budget), qd_effort_start(budget) };
  gboolean found = TRUE;

  if (!check_par(level, maker.par, error))
    return NULL;
  if (maker.par == 0)
    shuffle(&maker);
  else if (qd_level_n_cells(level) <= PROVABLE_CELLS || maker.par <= 40)
    found = climb(&maker) || (!maker.gave_up && walk_straight(&maker));
  else
    found = walk_straight(&maker) || climb(&maker);

  if (!qd_deadline_check(&maker.deadline, error))
    return NULL;
  if (!found) {
    g_set_error_literal(error, QD_ERROR, QD_ERROR_NOT_FOUND,
                        _("No such board was found, though one may exist"));
    return NULL;
  }
  if (recipe->knobs[QD_SLIDE_KNOB_GAP_FIRST])
    put_gap_first(level);
  return g_steal_pointer(&level);
}
