/* A layer is cut into tiles of parents. One thread makes a tile's children and sifts them against
 * one another. Positions stay in the order of their lines, and a position that contains another is
 * nearly always its close cousin, so little is lost by not comparing tiles. */
#include "games/flood/solver/layer.h"

#include <stdatomic.h>

#include "core/parallel.h"

/* A tile's children, before the bound, fill about so many words. */
#define TILE_WORDS 65536
#define MAX_THREADS 64

/* What a node of the budget buys: so many regions of a batch, each for one step of the bound. */
#define REGION_STEPS_PER_NODE 700
#define STEPS_OF_OVERHEAD 24
#define CHILDREN_PER_NODE 5

typedef struct {
  QdFloodCrew *crew;
  QdFloodScratch scratch;
  QdFloodLayer found;
  guint8 *keep;
  int fewest;
} Worker;

struct QdFloodCrew {
  const QdFloodGraph *graph;
  const QdFloodKernel *kernel;
  QdSearch *search;
  int tile_size;
  gsize memory; /* for the layers */
  int n_workers;
  Worker *workers;

  /* The layer in hand. */
  const QdFloodStep *step;
  QdFloodLayer *tiles;
  int n_tiles;
  atomic_int next_tile;
  atomic_bool stopped;
};

static gsize
position_size(const QdFloodGraph *graph)
{
  return graph->n_words * sizeof(guint64) + sizeof(QdFloodLink) + sizeof(guint32);
}

static void
set_capacity(QdFloodLayer *layer, const QdFloodGraph *graph, int capacity)
{
  layer->capacity = capacity;
  layer->rows = g_renew(guint64, layer->rows, (gsize)capacity * graph->n_words);
  layer->links = g_renew(QdFloodLink, layer->links, capacity);
  layer->scores = g_renew(guint32, layer->scores, capacity);
}

void
qd_flood_layer_clear(QdFloodLayer *layer)
{
  g_free(layer->rows);
  g_free(layer->links);
  g_free(layer->scores);
  *layer = (QdFloodLayer){ 0 };
}

static inline void
copy_position(const QdFloodLayer *from, int index, int n_words, QdFloodLayer *to, int at)
{
  for (int word = 0; word < n_words; word++)
    to->rows[(gsize)at * n_words + word] = from->rows[(gsize)index * n_words + word];
  to->links[at] = from->links[index];
  to->scores[at] = from->scores[index];
}

/* The score of the position that ranks at @width, found a byte at a time. Sets *@n_ties to how many
 * with that score are within the width. */
static guint32
find_cut(const QdFloodLayer *layer, int width, int *n_ties)
{
  guint32 cut = G_MAXUINT32;
  guint32 worst = 0;

  for (int i = 0; i < layer->length; i++) {
    cut = MIN(cut, layer->scores[i]);
    worst = MAX(worst, layer->scores[i]);
  }
  *n_ties = MIN(width, layer->length);
  for (int shift = ((int)g_bit_storage(worst - cut) - 1) / 8 * 8; shift >= 0; shift -= 8) {
    int counts[256 + 1] = { 0 };
    guint32 digit = 0;

    for (int i = 0; i < layer->length; i++)
      counts[MIN((layer->scores[i] - cut) >> shift, 256)] += layer->scores[i] >= cut;
    while (counts[digit] < *n_ties)
      *n_ties -= counts[digit++];
    cut += digit << shift;
  }
  return cut;
}

void
qd_flood_layer_select(const QdFloodLayer *from, const QdFloodGraph *graph, int width,
                      QdFloodLayer *to)
{
  int n_ties;
  guint32 cut = find_cut(from, width, &n_ties);
  int n_kept = 0;

  if (to != from)
    set_capacity(to, graph, MIN(width, from->length));
  for (int i = 0; i < from->length; i++) {
    if (from->scores[i] < cut || (from->scores[i] == cut && n_ties-- > 0))
      copy_position(from, i, graph->n_words, to, n_kept++);
  }
  to->length = n_kept;
  set_capacity(to, graph, n_kept);
}

QdFloodCrew *
qd_flood_crew_new(const QdFloodGraph *graph, const QdFloodKernel *kernel, QdSearch *search)
{
  const QdBudget *budget = qd_search_get_budget(search);
  QdFloodCrew *crew = g_new0(QdFloodCrew, 1);
  /* A worker holds a tile's children twice: as rows, and sliced. */
  gsize parent_size = 2 * graph->n_colours * position_size(graph);
  gsize for_workers = budget->memory / 4;

  crew->graph = graph;
  crew->kernel = kernel;
  crew->search = search;
  crew->tile_size = TILE_WORDS / (MAX(graph->n_words, 4) * graph->n_colours);
  crew->tile_size = (int)CLAMP(for_workers / parent_size, 1, (gsize)crew->tile_size);
  crew->n_workers = (int)CLAMP(for_workers / (crew->tile_size * parent_size), 1, MAX_THREADS);
  crew->n_workers = MIN(crew->n_workers, budget->threads);
  crew->memory = budget->memory - for_workers;
  crew->workers = g_new0(Worker, crew->n_workers);
  for (int i = 0; i < crew->n_workers; i++)
    crew->workers[i].crew = crew;
  return crew;
}

void
qd_flood_crew_free(QdFloodCrew *crew)
{
  for (int i = 0; i < crew->n_workers; i++) {
    g_aligned_free(crew->workers[i].scratch.memory);
    qd_flood_layer_clear(&crew->workers[i].found);
    g_free(crew->workers[i].keep);
  }
  g_free(crew->workers);
  g_free(crew);
}

int
qd_flood_crew_max_width(const QdFloodCrew *crew, int depth)
{
  /* The parents, a beam that sets out from them, and at worst a child for every other colour, both
   * in its tile and in the layer. */
  gsize size =
      2 * crew->graph->n_colours * position_size(crew->graph) + depth * sizeof(QdFloodLink);

  /* Links and kernels index a layer's positions and words with 27 and 32 bits. */
  return (int)CLAMP(crew->memory / size, 1, (gsize)(1 << 23) / ((crew->graph->n_words + 15) / 16));
}

static gboolean
expand_batch(Worker *worker, const QdFloodLink *children, int n_children)
{
  QdFloodCrew *crew = worker->crew;
  guint64 region_steps =
      (guint64)crew->graph->n_regions * (crew->step->moves_left + STEPS_OF_OVERHEAD);

  if (!qd_search_spend(crew->search,
                       region_steps / REGION_STEPS_PER_NODE + n_children / CHILDREN_PER_NODE + 1)) {
    crew->stopped = TRUE;
    return FALSE;
  }

  int fewest =
      crew->kernel->expand(crew->step, children, n_children, &worker->found, &worker->scratch);

  worker->fewest = MIN(worker->fewest, fewest);
  return TRUE;
}

static gboolean
expand_tile(Worker *worker, int first, int end)
{
  const QdFloodStep *step = worker->crew->step;
  QdFloodLink children[QD_FLOOD_BATCH];
  int n_colours = step->graph->n_colours;
  int n_children = 0;

  if (!step->parents->links)
    return expand_batch(worker, &(QdFloodLink){ 0, QD_FLOOD_NO_COLOUR }, 1);
  for (int parent = first; parent < end; parent++) {
    QdFloodLink link = step->parents->links[parent];
    int useless = link.may_repeat ? QD_FLOOD_NO_COLOUR : link.colour;

    if (n_children + n_colours > QD_FLOOD_BATCH) {
      if (!expand_batch(worker, children, n_children))
        return FALSE;
      n_children = 0;
    }
    for (int colour = 0; colour < n_colours; colour++) {
      children[n_children] = (QdFloodLink){ parent, colour };
      n_children += colour != useless;
    }
  }
  return n_children == 0 || expand_batch(worker, children, n_children);
}

static void
make_tile(Worker *worker, int tile)
{
  QdFloodCrew *crew = worker->crew;
  const QdFloodGraph *graph = crew->graph;
  QdFloodLayer *found = &worker->found;
  QdFloodLayer *kept = &crew->tiles[tile];
  int first = (int)((gint64)crew->step->parents->length * tile / crew->n_tiles);
  int end = (int)((gint64)crew->step->parents->length * (tile + 1) / crew->n_tiles);
  int n_kept = 0;

  if (found->capacity < (end - first) * graph->n_colours) {
    qd_flood_layer_clear(found);
    set_capacity(found, graph, MIN(4 * (end - first), crew->tile_size) * graph->n_colours);
    worker->keep = g_realloc(worker->keep, found->capacity);
  }
  found->length = 0;
  if (!expand_tile(worker, first, end) || found->length == 0)
    return;
  crew->kernel->sift(graph, found, worker->keep, &worker->scratch);
  for (int i = 0; i < found->length; i++)
    n_kept += worker->keep[i];

  /* One to spare, so that the copying needs no branch. */
  set_capacity(kept, graph, n_kept + 1);
  for (int i = 0; i < found->length; i++) {
    copy_position(found, i, graph->n_words, kept, kept->length);
    kept->length += worker->keep[i];
  }
}

static void
work(int index, gpointer data)
{
  QdFloodCrew *crew = data;
  Worker *worker = &crew->workers[index];

  worker->fewest = G_MAXINT;
  for (int tile; !crew->stopped && (tile = crew->next_tile++) < crew->n_tiles;)
    make_tile(worker, tile);
}

static void
join_tiles(QdFloodCrew *crew, QdFloodLayer *layer)
{
  int n_words = crew->graph->n_words;
  int length = 0;

  for (int i = 0; i < crew->n_tiles; i++)
    length += crew->tiles[i].length;
  set_capacity(layer, crew->graph, length);
  for (int i = 0; i < crew->n_tiles; i++) {
    QdFloodLayer *tile = &crew->tiles[i];

    if (!qd_search_spend(crew->search, 0))
      crew->stopped = TRUE;
    for (int k = 0; k < tile->length && !crew->stopped; k++)
      copy_position(tile, k, n_words, layer, layer->length++);
    qd_flood_layer_clear(tile);
  }
}

gboolean
qd_flood_crew_advance(QdFloodCrew *crew, const QdFloodStep *step, QdFloodLayer *children,
                      int *fewest)
{
  int n_tiles = (step->parents->length + crew->tile_size - 1) / crew->tile_size;
  g_autofree QdFloodLayer *tiles = n_tiles > 1 ? g_new0(QdFloodLayer, n_tiles) : NULL;
  int n_workers = MIN(crew->n_workers, n_tiles);

  crew->step = step;
  crew->tiles = tiles ? tiles : children;
  crew->n_tiles = n_tiles;
  crew->next_tile = 0;
  qd_run_in_parallel(n_workers, work, crew);
  *fewest = G_MAXINT;
  for (int i = 0; i < n_workers; i++)
    *fewest = MIN(*fewest, crew->workers[i].fewest);
  if (tiles)
    join_tiles(crew, children);
  crew->tiles = NULL;
  return !crew->stopped;
}
