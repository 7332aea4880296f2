/* A board is made by pressing, so it is always solvable. For an exact par or number of lights, a
 * random walk changes it a press or two at a time, mostly towards the wanted figures. If that fails
 * on a small board, every board is looked at, which finds one or proves that there is none. */
#include <glib/gi18n.h>

#include "core/deadline.h"
#include "core/error.h"
#include "core/rng.h"
#include "games/lights/parts.h"
#include "games/lights/solver/lightest.h"
#include "games/lights/solver/system.h"

#define MAX_CENSUS_CELLS 25
#define STEPS_BEFORE_CENSUS 20000
#define MAX_STEPS 400000
#define N_EXCHANGES 500

typedef struct {
  QdBits lit;
  QdBits presses;
  gboolean optimal;
} Board;

typedef struct {
  const QdLightsSystem *system;
  int par; /* 0: any */
  int n_lit;
  QdRng rng;
  QdDeadline deadline;
} Maker;

static void
shorten(const Maker *maker, Board *board)
{
  QdLightest task = { .basis = maker->system->quiet,
                      .n_basis = maker->system->nullity,
                      .n_exchanges = N_EXCHANGES,
                      .floor = qd_lights_system_bound(maker->system, &board->lit) };

  board->optimal = qd_lightest_find(&task, &board->presses);
}

/* How far the board is from what was asked for. */
static int
measure(const Maker *maker, Board *board)
{
  int n_lit = qd_bits_count(&board->lit);
  int miss = maker->n_lit ? ABS(n_lit - maker->n_lit) : n_lit == 0;

  if (maker->par) {
    shorten(maker, board);
    miss += 2 * ABS(qd_bits_count(&board->presses) - maker->par) + !board->optimal;
  }
  return miss;
}

static void
press(const Maker *maker, Board *board, int cell)
{
  qd_bits_flip(&board->presses, cell);
  qd_bits_xor(&board->lit, &maker->system->toggles[cell]);
}

/* A uniformly random set of @size cells; of any size if that is 0. */
static QdBits
pick_cells(Maker *maker, int size)
{
  QdBits cells = { 0 };
  int n_cells = maker->system->n_cells;

  for (int i = 0, wanted = size; i < n_cells; i++) {
    if (size ? (int)qd_rng_below(&maker->rng, n_cells - i) < wanted
             : qd_rng_below(&maker->rng, 2)) {
      qd_bits_flip(&cells, i);
      wanted--;
    }
  }
  return cells;
}

static Board
deal(Maker *maker)
{
  Board board = { 0 };
  QdBits cells = pick_cells(maker, maker->par ? maker->par : maker->n_lit);

  if (maker->par) {
    QD_BITS_FOREACH (cell, &cells)
      press(maker, &board, cell);
  } else {
    board.lit = qd_lights_system_reduce(maker->system, &cells, &board.presses);
    qd_bits_xor(&board.lit, &cells);
  }
  return board;
}

/* A press changes the par by one, and a basis board changes few lights. */
static void
nudge(Maker *maker, Board *board)
{
  const QdLightsSystem *system = maker->system;

  if (maker->n_lit && qd_rng_below(&maker->rng, maker->par ? 8 : 2) == 0) {
    guint32 row = qd_rng_below(&maker->rng, system->rank);

    qd_bits_xor(&board->lit, &system->boards[row]);
    qd_bits_xor(&board->presses, &system->presses[row]);
  } else {
    press(maker, board, (int)qd_rng_below(&maker->rng, system->n_cells));
  }
}

static gboolean
walk(Maker *maker, Board *board, int n_steps)
{
  int miss = measure(maker, board);

  for (int step = 0; miss > 0 && step < n_steps && !qd_deadline_passed(&maker->deadline); step++) {
    Board next = *board;

    for (int i = 0; i <= step % 2; i++)
      nudge(maker, &next);

    int next_miss = measure(maker, &next);
    int loss = next_miss - miss;
    /* A large board offers many more ways to get worse, so each must be rarer. */
    guint32 odds = MAX(maker->system->n_cells, 8);

    while (loss > 0 && qd_rng_below(&maker->rng, odds) == 0)
      loss -= 3;
    if (loss <= 0) {
      *board = next;
      miss = next_miss;
    }
  }
  return miss == 0;
}

/* A dealt board may be far from one with very few lights, which short walks from darkness find. */
static gboolean
explore(Maker *maker, Board *board, int n_steps)
{
  int short_walk = 20 * maker->n_lit;

  *board = deal(maker);
  if (walk(maker, board, n_steps))
    return TRUE;
  for (; short_walk > 0 && n_steps > 0; n_steps -= short_walk) {
    *board = (Board){ 0 };
    if (walk(maker, board, short_walk))
      return TRUE;
  }
  return FALSE;
}

static guint32
shortest_solution(const QdLightsSystem *system, guint32 presses)
{
  guint32 best = presses;

  for (guint32 i = 1; i < 1U << system->nullity; i++) {
    presses ^= (guint32)system->quiet[__builtin_ctz(i)].words[0];
    if (__builtin_popcount(presses) < __builtin_popcount(best))
      best = presses;
  }
  return best;
}

/* Picks uniformly among all the boards that fit. FALSE if none does, or time ran out. */
static gboolean
take_census(Maker *maker, Board *board)
{
  const QdLightsSystem *system = maker->system;
  guint32 lit = 0;
  guint32 presses = 0;
  guint32 n_found = 0;

  for (guint32 i = 1; i < 1U << system->rank; i++) {
    lit ^= (guint32)system->boards[__builtin_ctz(i)].words[0];
    presses ^= (guint32)system->presses[__builtin_ctz(i)].words[0];
    if (i % 4096 == 0 && qd_deadline_passed(&maker->deadline))
      return FALSE;
    if ((maker->n_lit && __builtin_popcount(lit) != maker->n_lit) ||
        (maker->par && __builtin_popcount(shortest_solution(system, presses)) != maker->par))
      continue;
    if (qd_rng_below(&maker->rng, ++n_found) == 0)
      *board = (Board){ .lit = { { lit } }, .presses = { { presses } } };
  }
  return n_found > 0;
}

/* A shortest solution is linearly independent. It also has at most half of the presses that the
 * quiet sets touch, since adding a random quiet set flips each of those with even odds. */
static int
max_par(const QdLightsSystem *system)
{
  QdBits touched = { 0 };

  for (int i = 0; i < system->nullity; i++)
    qd_bits_or(&touched, &system->quiet[i]);
  return MIN(system->rank, system->n_cells - (qd_bits_count(&touched) + 1) / 2);
}

static void
refuse(const Maker *maker, const QdLevel *level, GError **error)
{
  if (maker->par && maker->n_lit) {
    g_set_error(error, QD_ERROR, QD_ERROR_IMPOSSIBLE,
                ngettext("No %d×%d board with a par of %d has %d light on",
                         "No %d×%d board with a par of %d has %d lights on", maker->n_lit),
                level->width, level->height, maker->par, maker->n_lit);
  } else if (maker->par) {
    g_set_error(error, QD_ERROR, QD_ERROR_IMPOSSIBLE,
                _("No %d×%d board has a par of %d: every solvable one takes fewer presses"),
                level->width, level->height, maker->par);
  } else {
    g_set_error(error, QD_ERROR, QD_ERROR_IMPOSSIBLE,
                ngettext("No solvable %d×%d board has %d light on",
                         "No solvable %d×%d board has %d lights on", maker->n_lit),
                level->width, level->height, maker->n_lit);
  }
}

static gboolean
find_board(Maker *maker, const QdLevel *level, Board *board, GError **error)
{
  const QdLightsSystem *system = maker->system;
  gboolean small = system->n_cells <= MAX_CENSUS_CELLS;
  /* Each step shortens a solution, which takes longer the more there are. */
  int n_steps = MAX_STEPS >> (maker->par ? CLAMP(system->nullity - 12, 0, 8) : 0);

  if (maker->par > max_par(system) || maker->n_lit > system->n_cells ||
      (maker->par && maker->n_lit > maker->par * system->max_reach)) {
    refuse(maker, level, error);
    return FALSE;
  }
  if (small ? explore(maker, board, STEPS_BEFORE_CENSUS) || take_census(maker, board)
            : explore(maker, board, n_steps))
    return TRUE;

  if (!qd_deadline_check(&maker->deadline, error))
    return FALSE;
  if (small)
    refuse(maker, level, error);
  else
    g_set_error_literal(error, QD_ERROR, QD_ERROR_NOT_FOUND,
                        _("No such board was found, though one may exist"));
  return FALSE;
}

QdLevel *
qd_lights_generate(const QdRecipe *recipe, const QdBudget *budget, GError **error)
{
  g_autoptr(QdLevel) level = qd_level_new(recipe->rules, recipe->width, recipe->height);

  level->options[QD_LIGHTS_NEIGHBOURHOOD] = recipe->knobs[QD_LIGHTS_KNOB_NEIGHBOURHOOD];
  level->options[QD_LIGHTS_WRAP] = recipe->knobs[QD_LIGHTS_KNOB_WRAP];

  g_autoptr(QdLightsSystem) system = qd_lights_system_new(level);
  Maker maker = { .system = system,
                  .par = (int)recipe->knobs[QD_LIGHTS_KNOB_PAR],
                  .n_lit = (int)recipe->knobs[QD_LIGHTS_KNOB_LIT],
                  .rng = qd_rng_seeded(recipe->seed),
                  .deadline = qd_deadline_start(budget) };
  Board board;

  if (!qd_deadline_check(&maker.deadline, error) || !find_board(&maker, level, &board, error))
    return NULL;
  shorten(&maker, &board);
  qd_lights_write_board(level, &board.lit);
  level->proof = qd_lights_list_presses(level, &board.presses);
  level->par = (int)level->proof->len;
  level->par_is_optimal = board.optimal;
  return g_steal_pointer(&level);
}
