/* The solver for “anywhere”. Good lines come from the plain solver, started in the regions nearest
 * the middle; the prover then shortens their endings, and on boards that are small enough shows
 * that nothing is shorter. The two take turns, each time with more effort. */
#include "games/flood/anywhere/anywhere.h"

#include "games/flood/anywhere/prover.h"
#include "games/flood/board.h"

#define N_LANDMARKS 8

/* The first turn's effort; each later one has so many times as much. */
#define FIRST_STARTS 2
#define FIRST_NODES 4000
#define GROWTH 3

/* A start that has been searched quickly is searched again with this many nodes, the best first. */
#define THOROUGH_NODES 1000000
#define N_THOROUGH_STARTS 16

/* With no more regions, trying every start costs less than a proof that is given up half way. */
#define FEW_REGIONS 64

#define CELLS_PER_NODE 8

typedef struct {
  int region;
  int farthest; /* landmark */
  int total;    /* of the distances to the landmarks */
  int length;   /* of the best line from here alone */
} Start;

typedef struct {
  const QdState *state;
  QdSearch *search;
  const QdFloodMap *map;
  GArray *best; /* QdMove */
  int bound;
} Solver;

static void
measure_from(const QdFloodMap *map, int origin, guint16 *distance)
{
  guint16 queue[QD_FLOOD_MAX_CELLS];
  int n_queued = 1;

  memset(distance, 0xff, map->n_regions * sizeof *distance);
  queue[0] = origin;
  distance[origin] = 0;
  for (int next = 0; next < n_queued; next++) {
    for (int i = map->first_link[queue[next]]; i < map->first_link[queue[next] + 1]; i++) {
      if (distance[map->links[i]] == G_MAXUINT16) {
        distance[map->links[i]] = distance[queue[next]] + 1;
        queue[n_queued++] = map->links[i];
      }
    }
  }
}

static int
compare_starts(const void *first, const void *second)
{
  const Start *a = first, *b = second;

  if (a->length != b->length)
    return a->length - b->length;
  if (a->farthest != b->farthest)
    return a->farthest - b->farthest;
  return a->total != b->total ? a->total - b->total : a->region - b->region;
}

/* The regions, the most central first. Each landmark is the region farthest from those before it.
 */
static Start *
list_starts(const QdFloodMap *map)
{
  Start *starts = g_new0(Start, map->n_regions);
  guint16 distance[QD_FLOOD_MAX_CELLS], nearest[QD_FLOOD_MAX_CELLS];

  measure_from(map, 0, nearest);
  for (int k = 0; k < N_LANDMARKS; k++) {
    int landmark = 0;

    for (int region = 1; region < map->n_regions; region++)
      landmark = nearest[region] > nearest[landmark] ? region : landmark;
    measure_from(map, landmark, distance);
    for (int region = 0; region < map->n_regions; region++) {
      nearest[region] = k == 0 ? distance[region] : MIN(nearest[region], distance[region]);
      starts[region].region = region;
      starts[region].farthest = MAX(starts[region].farthest, distance[region]);
      starts[region].total += distance[region];
    }
  }
  qsort(starts, map->n_regions, sizeof *starts, compare_starts);
  return starts;
}

/* Keeps @moves if they are the best so far, with each region named by its first cell. */
static void
offer(Solver *solver, const GArray *moves)
{
  if (solver->best->len > 0 && moves->len >= solver->best->len)
    return;

  g_autoptr(QdState) state = qd_state_copy(solver->state);

  g_array_set_size(solver->best, 0);
  for (guint i = 0; i < moves->len; i++) {
    QdMove move = g_array_index(moves, QdMove, i);
    QdInput input = { QD_INPUT_CELL, qd_flood_move_point(move), .number = qd_flood_colour(move) };

    qd_anywhere_interpret(state, &input, solver->best);
    qd_state_step(state, move, NULL);
  }
  qd_search_offer(solver->search, (const QdMove *)solver->best->data, solver->best->len);
}

static gboolean
goes_on(Solver *solver)
{
  return solver->bound < qd_search_best_length(solver->search) &&
         qd_search_spend(solver->search, 0);
}

/* Plays the board as plain Flood from @start; quickly, if @nodes is 0. */
static void
flood_from(Solver *solver, Start *start, guint64 nodes)
{
  const QdLevel *level = solver->state->level;
  g_autoptr(QdLevel) plain = qd_level_new(level->rules, level->width, level->height);
  QdPoint at = qd_level_point(level, solver->map->first_cell[start->region]);
  QdBudget budget = *qd_search_get_budget(solver->search);
  guint64 spent = qd_level_n_cells(level) / CELLS_PER_NODE;

  memcpy(plain->cells, solver->state->cells, qd_level_n_cells(level) * sizeof(QdCell));
  plain->options[QD_FLOOD_OPTION_START] = qd_point_pack(at);
  budget.fast = nodes == 0;
  budget.nodes =
      nodes > 0 && budget.nodes > 0 ? MIN(nodes, budget.nodes) : MAX(nodes, budget.nodes);
  budget.tally = &spent;
  if (budget.seconds > 0)
    budget.seconds = MAX(qd_search_time_left(solver->search), G_MINDOUBLE);

  g_autoptr(QdState) state = qd_state_new(plain);
  g_autoptr(QdAnswer) answer = qd_solve(state, &budget, NULL, NULL, NULL);
  g_autoptr(GArray) moves = g_array_copy(answer->moves);

  for (guint i = 0; i < moves->len; i++)
    g_array_index(moves, QdMove, i) = qd_flood_move_at(at, (int)g_array_index(moves, QdMove, i));
  start->length = (int)moves->len;
  offer(solver, moves);
  qd_search_spend(solver->search, spent);
}

static QdProof
prove(Solver *solver, const QdFloodMap *map, int n_moves, guint64 allowance, GArray *moves)
{
  QdProver *prover = map->n_regions <= 64    ? qd_flood_prove_1
                     : map->n_regions <= 128 ? qd_flood_prove_2
                                             : qd_flood_prove_4;

  if (map->n_regions > QD_PROVER_MAX_REGIONS || n_moves > QD_PROVER_MAX_MOVES)
    return QD_PROOF_UNFINISHED;
  return prover(map, n_moves, solver->search, allowance, moves);
}

/* Raises the bound until it meets the best line, or a step takes more than @allowance. */
static void
deepen(Solver *solver, guint64 allowance)
{
  g_autoptr(GArray) moves = qd_moves_new();

  while (goes_on(solver)) {
    QdProof proof = prove(solver, solver->map, solver->bound, allowance, moves);

    if (proof == QD_PROOF_UNFINISHED)
      return;
    if (proof == QD_PROOF_WIN)
      offer(solver, moves);
    else
      qd_search_raise_bound(solver->search, ++solver->bound);
  }
}

/* Looks for a shorter way through the best line's last two moves, then its last three, and so on.
 */
static void
shorten_ending(Solver *solver, guint64 allowance)
{
  for (guint n_last = 2; n_last < solver->best->len && goes_on(solver); n_last++) {
    g_autoptr(GArray) moves =
        g_array_set_size(g_array_copy(solver->best), solver->best->len - n_last);
    g_autoptr(QdState) state =
        qd_state_replay(solver->state, (const QdMove *)moves->data, moves->len);
    g_autofree QdFloodMap *map = qd_flood_map_new(state);
    QdProof proof = prove(solver, map, (int)n_last - 1, allowance, moves);

    if (proof == QD_PROOF_UNFINISHED)
      return;
    if (proof == QD_PROOF_WIN) {
      offer(solver, moves);
      n_last = 1;
    }
  }
}

static int
count_colours(const QdFloodMap *map)
{
  guint present = 0;

  for (int region = 0; region < map->n_regions; region++)
    present |= 1U << map->colour[region];
  return __builtin_popcount(present);
}

void
qd_anywhere_solve(const QdState *state, QdSearch *search)
{
  g_autofree QdFloodMap *map = qd_flood_map_new(state);
  g_autofree Start *starts = list_starts(map);
  g_autoptr(GArray) best = qd_moves_new();
  Solver solver = { state, search, map, best, MAX(starts[0].farthest, count_colours(map) - 1) };
  guint64 allowance = FIRST_NODES;
  int n_tried = 0;

  qd_search_raise_bound(search, solver.bound);
  flood_from(&solver, &starts[n_tried++], 0);
  for (int wanted = FIRST_STARTS; n_tried < map->n_regions && goes_on(&solver); wanted *= GROWTH) {
    while (n_tried < MIN(wanted, map->n_regions) && goes_on(&solver))
      flood_from(&solver, &starts[n_tried++], 0);
    if (wanted > FIRST_STARTS && map->n_regions <= FEW_REGIONS)
      continue;
    deepen(&solver, allowance);
    shorten_ending(&solver, allowance);
    if (qd_search_get_budget(search)->fast)
      return;
    allowance *= GROWTH;
  }
  qsort(starts, n_tried, sizeof *starts, compare_starts);
  for (int i = 0; i < MIN(n_tried, N_THOROUGH_STARTS) && goes_on(&solver); i++)
    flood_from(&solver, &starts[i], THOROUGH_NODES);
  shorten_ending(&solver, allowance);
  deepen(&solver, G_MAXUINT64);
}
