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

#define MAX_CENSUS_BOARDS 43046721 /* 16 cells of three states, or 25 of two */
#define STEPS_BEFORE_CENSUS 20000
#define MAX_STEPS 400000
#define N_EXCHANGES 500

typedef struct {
  QdVector need;
  QdVector presses;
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
  QdLightest task = { .states = maker->system->states,
                      .basis = maker->system->quiet,
                      .n_basis = maker->system->nullity,
                      .n_exchanges = N_EXCHANGES,
                      .floor = qd_lights_system_bound(maker->system, &board->need) };

  board->optimal = qd_lightest_find(&task, &board->presses);
}

/* How far the board is from what was asked for. */
static int
measure(const Maker *maker, Board *board)
{
  int n_lit = qd_vector_count(&board->need);
  int miss = maker->n_lit ? ABS(n_lit - maker->n_lit) : n_lit == 0;

  if (maker->par) {
    shorten(maker, board);
    miss += 2 * ABS(qd_vector_weigh(&board->presses) - maker->par) + !board->optimal;
  }
  return miss;
}

static void
press(const Maker *maker, Board *board, int cell, int times)
{
  int states = maker->system->states;

  qd_vector_set(&board->presses, cell, (qd_vector_get(&board->presses, cell) + times) % states);
  qd_vector_add(&board->need, &maker->system->toggles[cell], times, states);
}

/* Any number but 0. With two states nothing is drawn, as their seeds depend on that. */
static int
pick_times(Maker *maker)
{
  return maker->system->states == 2 ? 1 : 1 + (int)qd_rng_below(&maker->rng, 2);
}

/* Gives out @total at random, at most @most to a cell. */
static QdVector
scatter(Maker *maker, int total, int most)
{
  QdVector vector = { 0 };
  int n_places = maker->system->n_cells * most;

  for (int i = 0; i < n_places; i++) {
    if ((int)qd_rng_below(&maker->rng, n_places - i) < total) {
      qd_vector_set(&vector, i / most, qd_vector_get(&vector, i / most) + 1);
      total--;
    }
  }
  return vector;
}

/* The wanted number of lights, or any; perhaps with no solution. */
static QdVector
pick_lights(Maker *maker)
{
  QdVector need = maker->n_lit ? scatter(maker, maker->n_lit, 1) : (QdVector){ 0 };

  for (int i = 0; i < maker->system->n_cells; i++) {
    if (!maker->n_lit)
      qd_vector_set(&need, i, (int)qd_rng_below(&maker->rng, maker->system->states));
    else if (qd_vector_get(&need, i))
      qd_vector_set(&need, i, pick_times(maker));
  }
  return need;
}

static Board
deal(Maker *maker)
{
  const QdLightsSystem *system = maker->system;
  Board board = { 0 };

  if (maker->par) {
    QdVector presses = scatter(maker, maker->par, system->states - 1);

    for (int cell = 0; cell < system->n_cells; cell++)
      press(maker, &board, cell, qd_vector_get(&presses, cell));
  } else {
    board.need = pick_lights(maker);

    QdVector rest = qd_lights_system_reduce(system, &board.need, &board.presses);

    qd_vector_add(&board.need, &rest, -1, system->states);
  }
  return board;
}

/* A press changes the par a little, and a basis board changes few lights. */
static void
nudge(Maker *maker, Board *board)
{
  const QdLightsSystem *system = maker->system;
  int times = pick_times(maker);

  if (maker->n_lit && qd_rng_below(&maker->rng, maker->par ? 8 : 2) == 0) {
    guint32 row = qd_rng_below(&maker->rng, system->rank);

    qd_vector_add(&board->need, &system->boards[row], times, system->states);
    qd_vector_add(&board->presses, &system->presses[row], times, system->states);
  } else {
    press(maker, board, (int)qd_rng_below(&maker->rng, system->n_cells), times);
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

/* A vector of a small board, which is much quicker to work with. */
typedef struct {
  guint64 ones;
  guint64 twos;
} Small;

static inline void
add_small(Small *small, const QdVector *vector, int states)
{
  if (states == 2)
    small->ones ^= vector->ones.words[0];
  else
    qd_trits_add(&small->ones, &small->twos, vector->ones.words[0], vector->twos.words[0]);
}

static QdVector
widen(Small small)
{
  return (QdVector){ { { small.ones } }, { { small.twos } } };
}

static int
find_par(const QdLightsSystem *system, Small presses, guint64 n_solutions)
{
  for (int step = 1, par = G_MAXINT;; step++) {
    /* The twos stand in both halves of the word, and so count twice. */
    par = MIN(par, __builtin_popcountll(presses.ones | presses.twos | presses.twos << 32));
    if ((guint64)step == n_solutions)
      return par;
    add_small(&presses, &system->quiet[qd_gray_step(step, system->states)], system->states);
  }
}

/* Picks uniformly among all the boards that fit. FALSE if none does, or time ran out. */
static gboolean
take_census(Maker *maker, Board *board)
{
  const QdLightsSystem *system = maker->system;
  guint64 n_boards = qd_count_sums(system->rank, system->states);
  guint64 n_solutions = qd_count_sums(system->nullity, system->states);
  Small need = { 0 };
  Small presses = { 0 };
  guint32 n_found = 0;

  for (guint64 step = 1; step < n_boards; step++) {
    int row = qd_gray_step(step, system->states);

    add_small(&need, &system->boards[row], system->states);
    add_small(&presses, &system->presses[row], system->states);
    if (step % 4096 == 0 && qd_deadline_passed(&maker->deadline))
      return FALSE;
    if ((maker->n_lit && __builtin_popcountll(need.ones | need.twos) != maker->n_lit) ||
        (maker->par && find_par(system, presses, n_solutions) != maker->par))
      continue;
    if (qd_rng_below(&maker->rng, ++n_found) == 0)
      *board = (Board){ widen(need), widen(presses) };
  }
  return n_found > 0;
}

/* Some solution presses only independent cells. And in the mean of all solutions, each cell that
 * the quiet presses touch has half of the most presses that a cell can have. */
static int
max_par(const QdLightsSystem *system)
{
  int most = system->states - 1;
  QdBits touched = { 0 };

  for (int i = 0; i < system->nullity; i++) {
    QdBits support = qd_vector_support(&system->quiet[i]);

    qd_bits_or(&touched, &support);
  }
  return MIN(most * system->rank,
             most * system->n_cells - (most * qd_bits_count(&touched) + 1) / 2);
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
  gboolean small = qd_count_sums(system->n_cells, system->states) <= MAX_CENSUS_BOARDS;
  /* Each step shortens a solution, which takes longer the more there are. */
  int excess = system->states == 2 ? system->nullity - 12 : 2 * system->nullity - 8;
  int n_steps = MAX_STEPS >> (maker->par ? CLAMP(excess, 0, 8) : 0);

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
  level->options[QD_LIGHTS_STATES] = recipe->knobs[QD_LIGHTS_KNOB_STATES];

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
  qd_lights_write_board(level, &board.need);
  level->proof = qd_lights_list_presses(level, &board.presses);
  level->par = (int)level->proof->len;
  level->par_is_optimal = board.optimal;
  return g_steal_pointer(&level);
}
