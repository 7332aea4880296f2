/* Finds the positions that others contain. With the layer sliced, the positions that contain X are
 * the AND of the slices of X's regions, and a few well-chosen regions are enough to empty that. So
 * X is compared with one remaining candidate: either that contains it, or it lacks some regions,
 * whose slices then rule out most of the other candidates too, in this block and in the next. */
#include "games/flood/solver/lanes.h"

#define GROUP 4
#define MAX_CLUES 128
#define INHERITED_CLUES 16
#define NO_CLUE (-1)

typedef struct {
  const guint64 *rows;
  int n_words;
  int n_blocks;
  int stride;    /* from one block's slices to the next's */
  Lanes *slices; /* a block's slice NO_CLUE marks the positions that are still kept */
} Index;

/* Regions of one position that its candidates lacked. */
typedef struct {
  int length;
  int regions[MAX_CLUES + QD_FLOOD_MAX_CELLS / 64 + GROUP]; /* padded with NO_CLUE */
} Clues;

static void
slice_block(const Index *index, int block, int n_lanes)
{
  Lanes *slices = index->slices + block * index->stride;

  slices[NO_CLUE] = first_lanes(n_lanes);
  for (int word = 0; word < index->n_words; word++, slices += 64) {
    const guint64 *column = index->rows + (gsize)block * N_LANES * index->n_words + word;

    for (int i = n_lanes / LANE_WORDS; i < 64; i++)
      slices[i] = NO_LANES;
    for (int lane = 0; lane < n_lanes; lane++)
      *lane_word(slices, lane) = column[lane * index->n_words];
    transpose(slices, slices);
  }
}

/* Notes the farthest region in each word that @other lacks. FALSE if it lacks none. */
static inline gboolean
add_clues(Clues *clues, const guint64 *row, const guint64 *other, int n_words)
{
  int length = clues->length;

  for (int word = 0; word < n_words; word++) {
    guint64 lacking = row[word] & ~other[word];

    clues->regions[length] = 64 * word + 63 - __builtin_clzll(lacking | 1);
    length += lacking != 0;
  }
  for (int i = 0; i < GROUP; i++)
    clues->regions[length + i] = NO_CLUE;

  gboolean found = length > clues->length;

  clues->length = length;
  return found;
}

static inline gboolean
block_contains(const Index *index, int block, const guint64 *row, Clues *clues)
{
  const Lanes *slices = index->slices + block * index->stride;
  const guint64 *rows = index->rows + (gsize)block * N_LANES * index->n_words;
  Lanes candidates = slices[NO_CLUE];

  for (int used = 0;;) {
    for (; used < clues->length; used += GROUP) {
      const int *regions = &clues->regions[used];

      candidates &=
          (slices[regions[0]] & slices[regions[1]]) & (slices[regions[2]] & slices[regions[3]]);
    }
    if (!any_lane(candidates))
      return FALSE;
    used = clues->length = MIN(clues->length, MAX_CLUES);
    if (!add_clues(clues, row, rows + some_lane(candidates) * index->n_words, index->n_words))
      return TRUE;
  }
}

/* What set one position apart will mostly do so for the next, which is its cousin. */
static inline void
inherit_clues(Clues *clues, const guint64 *row)
{
  int length = 0;

  for (int i = MAX(clues->length - INHERITED_CLUES, 0); i < clues->length; i++) {
    guint region = clues->regions[i];

    clues->regions[length] = (int)region;
    length += (int)(row[region / 64] >> region % 64 & 1);
  }
  for (int i = 0; i < GROUP; i++)
    clues->regions[length + i] = NO_CLUE;
  clues->length = length;
}

static inline gboolean
is_contained(const Index *index, int position, Clues *clues)
{
  const guint64 *row = index->rows + (gsize)position * index->n_words;
  int block = position / N_LANES;

  inherit_clues(clues, row);
  for (int i = 0; i < index->n_blocks; i++) {
    if (block_contains(index, block, row, clues))
      return TRUE;
    block = block + 1 < index->n_blocks ? block + 1 : 0;
  }
  return FALSE;
}

void
VARIANT(qd_flood_sift)(const QdFloodGraph *graph, const QdFloodLayer *layer, guint8 *keep,
                       QdFloodScratch *scratch)
{
  Index index = { layer->rows, graph->n_words, (layer->length + N_LANES - 1) / N_LANES,
                  64 * graph->n_words + 1 };
  Clues clues = { 0 };

  index.slices = reserve_lanes(scratch, (gsize)index.n_blocks * index.stride) + 1;
  for (int block = 0; block < index.n_blocks; block++)
    slice_block(&index, block, MIN(layer->length - block * N_LANES, N_LANES));
  for (int position = 0; position < layer->length; position++) {
    Lanes *kept = &index.slices[position / N_LANES * index.stride + NO_CLUE];
    Lanes self = only_lane(position % N_LANES);

    *kept &= ~self;
    keep[position] = !is_contained(&index, position, &clues);
    if (keep[position])
      *kept |= self;
  }
}
