/* Makes and bounds N_LANES children at a time; solver.c explains the positions and the bound. */
#include "games/flood/solver/lanes.h"

#define HALF_TABLE (1 << (QD_FLOOD_MAX_COLOURS + 1) / 2)

/* Which colours are finished in each lane. A finished colour has flooded all of its regions, so a
 * region is reached if any colour beside it is finished: two look-ups say so. */
typedef struct {
  Lanes colour[QD_FLOOD_MAX_COLOURS];
  Lanes any_low[HALF_TABLE]; /* for each set of the colours below graph->split */
  Lanes any_high[HALF_TABLE];
} Finished;

typedef struct {
  const QdFloodGraph *graph;
  Lanes *reached;
  Lanes *spare; /* equal to @reached outside the window */
  int low;      /* the window: earlier regions are reached in all lanes, */
  int high;     /* and from here on in none */
  Finished finished;
} Block;

/* One counter for each lane, as bit planes, plus a part that they share. */
typedef struct {
  Lanes planes[64];
  guint32 shared;
} Counters;

static inline Lanes
beside_finished(const Finished *finished, const QdFloodNode *node)
{
  return finished->any_low[node->low_colours] | finished->any_high[node->high_colours];
}

static void
copy_finished(const QdFloodGraph *graph, const Finished *from, Finished *to)
{
  for (int colour = 0; colour < graph->n_colours; colour++)
    to->colour[colour] = from ? from->colour[colour] : NO_LANES;
  for (int set = 0; set < 1 << graph->split; set++) {
    to->any_low[set] = from ? from->any_low[set] : NO_LANES;
    to->any_high[set] = from ? from->any_high[set] : NO_LANES;
  }
}

static inline void
mark_finished(const QdFloodGraph *graph, Finished *finished, int colour, Lanes lanes)
{
  Lanes *table = colour < graph->split ? finished->any_low : finished->any_high;
  int bit = 1 << (colour < graph->split ? colour : colour - graph->split);

  finished->colour[colour] |= lanes;
  for (int set = bit; set < 1 << graph->split; set = (set + 1) | bit)
    table[set] |= lanes;
}

/* Finishes every colour that can be finished, in @lanes. Returns whether there was one. */
static gboolean
finish_colours(const Block *block, const Lanes *reached, Finished *finished, Lanes lanes)
{
  const QdFloodGraph *graph = block->graph;
  gboolean changed = FALSE;

  for (int colour = 0, n_idle = 0; n_idle < graph->n_colours; n_idle++) {
    const guint16 *region = &graph->by_colour[graph->first[colour]];
    const guint16 *end = &graph->by_colour[graph->first[colour + 1]];
    Lanes whole = lanes & ~finished->colour[colour];

    for (; region < end && *region >= block->low && any_lane(whole); region++)
      whole &= reached[*region] | beside_finished(finished, &graph->nodes[*region]);
    if (any_lane(whole)) {
      mark_finished(graph, finished, colour, whole);
      changed = TRUE;
      n_idle = 0;
    }
    colour = colour + 1 < graph->n_colours ? colour + 1 : 0;
  }
  return changed;
}

static inline Lanes
won_lanes(const QdFloodGraph *graph, const Finished *finished)
{
  Lanes won = ALL_LANES;

  for (int colour = 0; colour < graph->n_colours; colour++)
    won &= finished->colour[colour];
  return won;
}

/* Plays the forced moves, and narrows the window. */
static void
settle(Block *block)
{
  const QdFloodGraph *graph = block->graph;
  Lanes *reached = block->reached;

  if (finish_colours(block, reached, &block->finished, ALL_LANES)) {
    for (int region = block->low; region < graph->n_regions; region++)
      reached[region] |= beside_finished(&block->finished, &graph->nodes[region]);
    block->high = graph->n_regions;
  }
  while (block->low < block->high && !any_lane(~reached[block->low]))
    block->spare[block->low++] = ALL_LANES;
  while (block->high > block->low && !any_lane(reached[block->high - 1]))
    block->spare[--block->high] = NO_LANES;
}

/* In place, since no two regions of one colour are neighbours. */
static void
play(const Block *block, Lanes *reached, int colour, Lanes lanes)
{
  const QdFloodGraph *graph = block->graph;

  for (int i = graph->first[colour], end = graph->first[colour + 1]; i < end; i++) {
    const QdFloodNode *node = &graph->nodes[graph->by_colour[i]];
    Lanes flooded = reached[graph->by_colour[i]] & lanes;

    if (node->reach <= block->low)
      break;
    for (int quad = node->first_quad; quad < node[1].first_quad; quad++) {
#pragma GCC unroll 4
      for (int k = 0; k < QD_FLOOD_QUAD; k++)
        reached[graph->quads[quad][k]] |= flooded;
    }
  }
}

/* The relaxed move. */
static void
play_all_colours(Block *block)
{
  const QdFloodNode *nodes = block->graph->nodes;
  guint16(*quads)[QD_FLOOD_QUAD] = block->graph->quads;
  Lanes *from = block->reached;
  Lanes *to = block->spare;
  int high = nodes[block->high - 1].reach;

  for (int region = block->low, quad = nodes[region].first_quad; region < high; region++) {
    Lanes lanes = from[region];

    do {
      lanes |= (from[quads[quad][0]] | from[quads[quad][1]]) |
               (from[quads[quad][2]] | from[quads[quad][3]]);
    } while (++quad < nodes[region + 1].first_quad);
    to[region] = lanes;
  }
  block->reached = to;
  block->spare = from;
  block->high = high;
}

/* The lanes that one real move wins. Spoils the spare slices. */
static Lanes
won_by_one_colour(Block *block)
{
  const QdFloodGraph *graph = block->graph;
  Lanes open = ~won_lanes(graph, &block->finished);
  Finished finished;

  for (int colour = 0; colour < graph->n_colours && any_lane(open); colour++) {
    for (int region = block->low; region < graph->n_regions; region++)
      block->spare[region] = block->reached[region];
    copy_finished(graph, &block->finished, &finished);
    play(block, block->spare, colour, ALL_LANES);
    finish_colours(block, block->spare, &finished, open & ~finished.colour[colour]);
    open &= ~won_lanes(graph, &finished);
  }
  return ~open;
}

/* Adds three bits in each lane: the sum stays in *@plane, and the carry is returned. */
static inline Lanes
add_bits(Lanes *plane, Lanes a, Lanes b)
{
  Lanes carry = (*plane & a) | ((*plane ^ a) & b);

  *plane ^= a ^ b;
  return carry;
}

static inline void
add_carry(Lanes *plane, Lanes carry)
{
  for (; any_lane(carry); plane++)
    carry = add_bits(plane, carry, NO_LANES);
}

/* Adds the regions that each lane has not reached. The slices run on, all set, to a whole word. */
static void
count_unreached(const Block *block, Counters *counters)
{
  Lanes planes[4] = { counters->planes[0], counters->planes[1], counters->planes[2],
                      counters->planes[3] };
  int region = block->low & ~15;

  for (; region < block->high; region += 16) {
    const Lanes *at = &block->reached[region];
    Lanes eights[2];

#pragma GCC unroll 2
    for (int half = 0; half < 2; half++, at += 8) {
      Lanes twos_a = add_bits(&planes[0], ~at[0], ~at[1]);
      Lanes twos_b = add_bits(&planes[0], ~at[2], ~at[3]);
      Lanes fours = add_bits(&planes[1], twos_a, twos_b);

      twos_a = add_bits(&planes[0], ~at[4], ~at[5]);
      twos_b = add_bits(&planes[0], ~at[6], ~at[7]);
      eights[half] = add_bits(&planes[2], fours, add_bits(&planes[1], twos_a, twos_b));
    }
    add_carry(&counters->planes[4], add_bits(&planes[3], eights[0], eights[1]));
  }
  memcpy(counters->planes, planes, sizeof planes);
  counters->shared += MAX(block->graph->n_regions - region, 0);
}

/* Returns the lanes that pass the bound, and lowers *@fewest to the least bound among all. */
static Lanes
relax(Block *block, const QdFloodStep *step, Counters *counters, int *fewest)
{
  for (int n_moves = 0;; n_moves++) {
    Lanes won = won_lanes(block->graph, &block->finished);

    if (any_lane(won))
      *fewest = MIN(*fewest, n_moves);
    if (n_moves == step->moves_left || !any_lane(~won))
      return won;
    if (step->scored)
      count_unreached(block, counters);
    if (step->exact_ending && n_moves + 1 == step->moves_left) {
      won = won_by_one_colour(block);
      if (any_lane(won))
        *fewest = MIN(*fewest, step->moves_left);
      return won;
    }
    play_all_colours(block);
    settle(block);
  }
}

/* Slices the parents and plays each child's move. Spare lanes repeat the last child. */
static void
make_children(Block *block, const QdFloodLayer *parents, const QdFloodLink *children,
              int n_children)
{
  const QdFloodGraph *graph = block->graph;
  int n_words = graph->n_words;
  Lanes playing[QD_FLOOD_NO_COLOUR + 1] = { 0 };
  guint32 row_start[N_LANES];

  for (int lane = 0; lane < n_children; lane++) {
    row_start[lane] = children[lane].parent * n_words;
    flip_lane(&playing[children[lane].colour], lane);
  }
  playing[children[n_children - 1].colour] |= ~first_lanes(n_children);

  for (int word = 0; word < n_words; word++) {
    const guint64 *column = parents->rows + word;
    Lanes *slices = block->reached + 64 * word;
    Lanes filler = NO_LANES + column[row_start[n_children - 1]];

    for (int i = n_children / LANE_WORDS; i < 64; i++)
      slices[i] = filler;
    for (int lane = 0; lane < n_children; lane++)
      *lane_word(slices, lane) = column[row_start[lane]];
    transpose(slices, slices);
  }
  for (int i = graph->n_regions; i < 64 * n_words; i++)
    block->reached[i] = block->spare[i] = ALL_LANES;

  block->low = 0;
  block->high = graph->n_regions;
  for (int colour = 0; colour < graph->n_colours; colour++)
    play(block, block->reached, colour, playing[colour]);
  copy_finished(graph, NULL, &block->finished);
  settle(block);
}

/* A little over, so that a region's slices in two buffers do not share a cache set. */
static int
buffer_length(const QdFloodGraph *graph)
{
  return 64 * graph->n_words + 16;
}

static int
expand_block(const QdFloodStep *step, const QdFloodLink *children, int n_children,
             QdFloodLayer *out, Lanes *memory)
{
  const QdFloodGraph *graph = step->graph;
  int n_words = graph->n_words;
  Lanes *unsliced = memory + 2 * buffer_length(graph);
  Lanes any_finished = NO_LANES;
  int fewest = G_MAXINT;
  guint16 kept[N_LANES] = { 0 };
  int n_kept = 0;
  Counters counters;
  Block block;

  block.graph = graph;
  block.reached = memory;
  block.spare = memory + buffer_length(graph);
  make_children(&block, step->parents, children, n_children);
  for (int word = 0; word < n_words; word++)
    transpose(block.reached + 64 * word, unsliced + 64 * word);
  for (int colour = 0; colour < graph->n_colours; colour++)
    any_finished |= block.finished.colour[colour];
  if (step->scored)
    memset(&counters, 0, sizeof counters);

  Lanes passed = relax(&block, step, &counters, &fewest);

  if (step->scored)
    transpose(counters.planes, counters.planes);
  for (int lane = 0; lane < n_children; lane++) {
    kept[n_kept] = lane;
    n_kept += has_lane(&passed, lane);
  }
  for (int word = 0; word < n_words; word++) {
    guint64 *column = out->rows + (gsize)out->length * n_words + word;

    for (int i = 0; i < n_kept; i++)
      column[i * n_words] = *lane_word(unsliced + 64 * word, kept[i]);
  }
  for (int i = 0; i < n_kept; i++) {
    QdFloodLink link = children[kept[i]];

    link.may_repeat = has_lane(&any_finished, kept[i]);
    out->links[out->length + i] = link;
    out->scores[out->length + i] =
        step->scored ? counters.shared + *lane_word(counters.planes, kept[i]) : 0;
  }
  out->length += n_kept;
  return fewest;
}

static int
expand(const QdFloodStep *step, const QdFloodLink *children, int n_children, QdFloodLayer *out,
       QdFloodScratch *scratch)
{
  Lanes *memory = reserve_lanes(scratch, 3 * buffer_length(step->graph));
  int fewest = G_MAXINT;

  for (int done = 0; done < n_children; done += N_LANES) {
    int bound = expand_block(step, children + done, MIN(n_children - done, N_LANES), out, memory);

    fewest = MIN(fewest, bound);
  }
  return fewest;
}

const QdFloodKernel VARIANT(qd_flood_kernel) = {
  expand,
  VARIANT(qd_flood_sift),
};
