/* The Flood solver.
 *
 * A position is the set of regions that are reached: flooded, or bordering on the flood. Playing a
 * colour adds the neighbours of the set's regions of that colour. A larger set is never worse, and
 * everything else follows from that:
 *
 * - Each colour needs a last move, at a time when all its regions are reached. Making it as soon as
 *   they are loses nothing, so those moves are forced and paid for in advance. The search counts
 *   only the other, free moves.
 * - A move that plays all colours at once does at least as well as any real one. So the number of
 *   those that a position needs, with the forced moves between them, is a lower bound.
 *   The bound is tighter if the last of them must be one real colour.
 * - A position that another of the same depth contains can be dropped.
 *
 * The search is breadth first, and keeps only the positions that could still beat the best line so
 * far; when none is left, that line is optimal. Each time the front has grown enough, a beam sets
 * out from its most promising part to find a better line, which tightens the pruning. A beam ranks
 * positions by the regions that are still unreached, summed over the steps of the bound. */
#include <glib/gi18n.h>

#include "games/flood/anywhere/anywhere.h"
#include "games/flood/parts.h"
#include "games/flood/shore.h"
#include "games/flood/solver/layer.h"

#define FIRST_BEAM_WIDTH 24
#define BEAM_GROWTH 8

/* A later beam waits until the front is so many times as wide as it. */
#define FRONT_PER_BEAM 16

/* Narrower layers fill too few vectors to repay the tighter bound. */
#define EXACT_ENDING_WIDTH 50

/* A fast search ends with the first beam that has a position for so many regions. */
#define FAST_REGIONS_PER_POSITION 32

typedef struct {
  QdSearch *search;
  const QdFloodRegions *regions;
  const QdFloodGraph *graph;
  QdFloodCrew *crew;
  GPtrArray
      *trail; /* the links of the layer at each depth, in free moves, before the present one */
  int max_width;
} Solver;

typedef enum {
  GOING_ON,
  EXHAUSTED, /* no better line goes through the layer, but for one that was just offered */
  STOPPED,
} Outcome;

const QdFloodKernel *const *
qd_flood_list_kernels(void)
{
#ifdef __x86_64__
  static const QdFloodKernel *const kernels[] = { &qd_flood_kernel_avx512, &qd_flood_kernel_avx2,
                                                  &qd_flood_kernel_portable, NULL };

  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
      !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("popcnt"))
    return kernels + 2;
  return __builtin_cpu_supports("avx512f") ? kernels : kernels + 1;
#else
  static const QdFloodKernel *const kernels[] = { &qd_flood_kernel_portable, NULL };

  return kernels;
#endif
}

static gboolean
refute_if_cut(const QdLevel *level, QdSearch *search)
{
  g_autoptr(GArray) cut_off = qd_points_new();

  qd_flood_find_cut_off(level, cut_off);
  if (cut_off->len == 0)
    return FALSE;

  g_autofree char *reason = g_strdup_printf(
      qd_flood_is_anywhere(level) ? ngettext("Holes cut %u cell off from the rest",
                                             "Holes cut %u cells off from the rest", cut_off->len)
                                  : ngettext("Holes cut %u cell off from the start",
                                             "Holes cut %u cells off from the start", cut_off->len),
      cut_off->len);

  qd_search_refute(search, reason, cut_off);
  return TRUE;
}

static gboolean
is_won(const Solver *solver, const QdFloodLayer *layer, int index)
{
  for (int word = 0; word < solver->graph->n_words; word++) {
    if (layer->rows[(gsize)index * solver->graph->n_words + word] != G_MAXUINT64)
      return FALSE;
  }
  return TRUE;
}

/* The layer must hold a won position. */
static void
offer_win(const Solver *solver, const QdFloodLayer *layer)
{
  int depth = (int)solver->trail->len;
  g_autofree guint8 *colours = g_new(guint8, depth + 1);
  g_autoptr(GArray) moves = qd_moves_new();
  int index = 0;

  while (!is_won(solver, layer, index))
    index++;

  QdFloodLink link = layer->links[index];

  for (int i = depth - 1; i >= 0; i--) {
    colours[i] = link.colour;
    link = ((const QdFloodLink *)solver->trail->pdata[i])[link.parent];
  }
  qd_flood_spell_out(solver->regions, colours, depth, moves);
  qd_search_offer(solver->search, (const QdMove *)moves->data, moves->len);
}

/* Replaces @layer with the next, which is scored if it may be wider than @scored_above. Sets
 * *@bound to the least length of a better line through it. */
static Outcome
advance(Solver *solver, QdFloodLayer *layer, int scored_above, int *bound)
{
  g_auto(QdFloodLayer) parents = *layer;
  int n_colours = solver->graph->n_colours;
  int paid = n_colours + (int)solver->trail->len + (parents.links != NULL);
  QdFloodStep step = {
    .graph = solver->graph,
    .parents = &parents,
    .moves_left = qd_search_best_length(solver->search) - 1 - paid,
    .scored = (gint64)parents.length * n_colours > scored_above,
    .exact_ending = parents.length > EXACT_ENDING_WIDTH,
  };
  int fewest;

  *layer = (QdFloodLayer){ 0 };
  if (step.moves_left < 0)
    return EXHAUSTED;
  if (!qd_flood_crew_advance(solver->crew, &step, layer, &fewest))
    return STOPPED;
  if (parents.links)
    g_ptr_array_add(solver->trail, g_memdup2(parents.links, parents.length * sizeof(QdFloodLink)));
  if (fewest == 0)
    offer_win(solver, layer);
  if (fewest == 0 || layer->length == 0)
    return EXHAUSTED;
  *bound = paid + fewest;
  return GOING_ON;
}

/* Follows the best @width positions of @front to the end. FALSE if the budget ran out. */
static gboolean
send_beam(Solver *solver, const QdFloodLayer *front, int width)
{
  g_auto(QdFloodLayer) beam = { 0 };
  guint depth = solver->trail->len;
  Outcome outcome;
  int bound;

  qd_flood_layer_select(front, solver->graph, width, &beam);
  while ((outcome = advance(solver, &beam, width, &bound)) == GOING_ON) {
    if (beam.length > width)
      qd_flood_layer_select(&beam, solver->graph, width, &beam);
  }
  g_ptr_array_set_size(solver->trail, (int)depth);
  return outcome != STOPPED;
}

/* The front no longer fits in memory, so there will be no proof; a wider beam may still help. */
static void
widen_to_the_limit(Solver *solver, QdFloodLayer *front, int width)
{
  qd_flood_layer_select(front, solver->graph, solver->max_width, front);
  while (send_beam(solver, front, MIN(width, solver->max_width)) && width < solver->max_width)
    width *= BEAM_GROWTH;
}

/* The regions that border on the flood, as a layer that has no links. */
static QdFloodLayer
first_layer(const QdFloodGraph *graph)
{
  QdFloodLayer layer = { 1, 1, g_new0(guint64, graph->n_words) };

  for (int region = 0; region < graph->n_touching; region++)
    layer.rows[region / 64] |= (guint64)1 << region % 64;
  return layer;
}

static void
run(Solver *solver, gboolean fast)
{
  g_auto(QdFloodLayer) front = first_layer(solver->graph);
  int beam_width = MIN(FIRST_BEAM_WIDTH, solver->max_width);
  int beam_above = beam_width;
  Outcome outcome;
  int bound;

  while ((outcome = advance(solver, &front, beam_above, &bound)) == GOING_ON) {
    qd_search_raise_bound(solver->search, bound);
    if (front.length <= beam_above)
      continue;
    if (front.length > solver->max_width) {
      widen_to_the_limit(solver, &front, beam_width);
      return;
    }
    if (!send_beam(solver, &front, beam_width) ||
        (fast && beam_width * FAST_REGIONS_PER_POSITION >= solver->graph->n_regions))
      return;
    beam_width *= BEAM_GROWTH;
    beam_above = MIN(beam_width * FRONT_PER_BEAM, solver->max_width);
  }
  if (outcome == EXHAUSTED)
    qd_search_prove(solver->search);
}

void
qd_flood_solve_with(const QdFloodKernel *kernel, const QdState *state, QdSearch *search)
{
  if (refute_if_cut(state->level, search))
    return;
  if (qd_flood_is_anywhere(state->level)) {
    qd_anywhere_solve(state, search);
    return;
  }

  g_autoptr(QdFloodRegions) regions = qd_flood_regions_new(state);
  g_autoptr(QdFloodGraph) graph = qd_flood_graph_new(regions);
  g_autoptr(QdFloodCrew) crew = qd_flood_crew_new(graph, kernel, search);
  g_autoptr(GPtrArray) trail = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GArray) greedy = qd_moves_new();
  Solver solver = { search, regions, graph, crew, trail };

  qd_flood_play_greedily(regions, greedy);
  qd_search_offer(search, (const QdMove *)greedy->data, greedy->len);
  qd_search_raise_bound(search, regions->n_colours);
  solver.max_width = qd_flood_crew_max_width(crew, (int)greedy->len);
  run(&solver, qd_search_get_budget(search)->fast);
}

void
qd_flood_solve(const QdState *state, QdSearch *search)
{
  qd_flood_solve_with(qd_flood_list_kernels()[0], state, search);
}
