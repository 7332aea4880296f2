#include "games/slide/solver/tables.h"

#include "games/slide/solver/cache.h"
#include "games/slide/solver/memory.h"

/* At their peak, while they are built. */
#define LIGHT_MEMORY ((gsize)16 << 20)
#define HEAVY_MEMORY ((gsize)96 << 20)

/* A layout has a letter for each tile, by rows, that names its pattern. */
static const struct {
  int width;
  int height;
  QdSlideWeight weight;
  const char *layout;
} layouts[] = {
  { 4, 4, QD_SLIDE_TABLES_LIGHT, "acccaabbaabbabb" },
  { 4, 4, QD_SLIDE_TABLES_HEAVY, "aaaaaaacbbbbbbb" },
  { 4, 5, QD_SLIDE_TABLES_LIGHT, "aabbaabbccddccddeee" },
  { 4, 6, QD_SLIDE_TABLES_LIGHT, "aabbaabbccddccddeeffeef" },
  { 5, 5, QD_SLIDE_TABLES_LIGHT, "aabbcaabbcddeecddeecffff" },
};

typedef struct {
  QdSlideBoard shape;
  QdSlideWeight weight;
  char *cache_path;            /* NULL for light tables */
  const QdSlideTables *tables; /* NULL until they are ready */
  gboolean failed;             /* for want of memory; they are not tried again */
} Shelf;

static GMutex lock;
static GCond finished;
static Shelf *shelves[QD_SLIDE_TABLES_HEAVY + 1][QD_SLIDE_MAX_SIDE + 1][QD_SLIDE_MAX_SIDE + 1];

static const char *
find_layout(const QdSlideBoard *shape, QdSlideWeight weight)
{
  for (gsize i = 0; i < G_N_ELEMENTS(layouts); i++) {
    if (layouts[i].width == shape->width && layouts[i].height == shape->height &&
        layouts[i].weight == weight)
      return layouts[i].layout;
  }
  return NULL;
}

/* On a narrow board, runs of tiles by rows are compact enough. */
static char *
make_layout(const QdSlideBoard *shape, QdSlideWeight weight)
{
  const char *listed = find_layout(shape, weight);

  if (listed)
    return g_strdup(listed);

  int run = shape->n_cells <= 14 ? 6 : 5 - (shape->n_cells > 16);
  char *layout = g_malloc0(shape->n_cells);

  for (int tile = 0; tile < shape->n_cells - 1; tile++)
    layout[tile] = (char)('a' + tile / run);
  return layout;
}

/* Returns how many words the patterns need, or 0 if memory ran out. @zones go by a pattern's size.
 */
static gsize
lay_out(QdSlideTables *tables, const QdSlideBoard *shape, const char *layout, QdSlideZones **zones)
{
  gsize n_words = 0;

  for (char letter = 'a'; strchr(layout, letter); letter++) {
    QdSlidePattern *pattern = &tables->patterns[tables->n_patterns++];
    int n_tiles = 0;

    for (int tile = 0; layout[tile]; tile++) {
      if (layout[tile] == letter)
        pattern->tiles[n_tiles++] = tile;
    }
    if (!zones[n_tiles])
      zones[n_tiles] = qd_slide_zones_new(shape->width, shape->height, n_tiles);
    if (!zones[n_tiles])
      return 0;
    pattern->zones = zones[n_tiles];
    pattern->zone_words = (pattern->zones->n_orders + 63) / 64;
    n_words += qd_slide_pattern_n_words(pattern);
  }
  return n_words;
}

static gboolean
fill(QdSlideTables *tables, guint64 *words, gsize n_words, const char *cache_path)
{
  for (gsize i = 0, first = 0; i < (gsize)tables->n_patterns; i++) {
    tables->patterns[i].bits = words + first;
    first += qd_slide_pattern_n_words(&tables->patterns[i]);
  }
  if (cache_path && qd_slide_cache_load(cache_path, words, n_words))
    return TRUE;
  memset(words, 0, n_words * sizeof *words);
  for (int i = 0; i < tables->n_patterns; i++) {
    if (!qd_slide_pattern_build(&tables->patterns[i]))
      return FALSE;
  }
  if (cache_path)
    qd_slide_cache_save(cache_path, words, n_words);
  return TRUE;
}

const QdSlideTables *
qd_slide_tables_make(const QdSlideBoard *shape, QdSlideWeight weight, const char *cache_path)
{
  QdSlideZones *zones[QD_SLIDE_MAX_PATTERN_TILES + 1] = { NULL };
  QdSlideTables *tables = g_new0(QdSlideTables, 1);
  g_autofree char *layout = make_layout(shape, weight);
  gsize n_words = lay_out(tables, shape, layout, zones);
  guint64 *words = n_words > 0 ? qd_slide_try_alloc_table(n_words * sizeof *words) : NULL;

  if (words && fill(tables, words, n_words, cache_path))
    return tables;
  for (gsize i = 0; i < G_N_ELEMENTS(zones); i++)
    g_clear_pointer(&zones[i], qd_slide_zones_free);
  g_free(words);
  g_free(tables);
  return NULL;
}

static gpointer
stock(gpointer data)
{
  Shelf *shelf = data;
  const QdSlideTables *tables =
      qd_slide_tables_make(&shelf->shape, shelf->weight, shelf->cache_path);

  g_mutex_lock(&lock);
  shelf->tables = tables;
  shelf->failed = !tables;
  g_cond_broadcast(&finished);
  g_mutex_unlock(&lock);
  return NULL;
}

static Shelf *
order(const QdSlideBoard *shape, QdSlideWeight weight)
{
  Shelf *shelf = g_new0(Shelf, 1);

  shelf->shape = *shape;
  shelf->weight = weight;
  if (weight == QD_SLIDE_TABLES_HEAVY) {
    g_autofree char *name = g_strdup_printf("slide-%dx%d-%s.tables", shape->width, shape->height,
                                            find_layout(shape, weight));

    shelf->cache_path = g_build_filename(g_get_user_cache_dir(), "quadrille", name, NULL);
  }

  g_autoptr(GThread) thread = g_thread_try_new("slide-tables", stock, shelf, NULL);

  shelf->failed = !thread;
  return shelf;
}

gboolean
qd_slide_tables_exist(const QdSlideBoard *shape, QdSlideWeight weight, gsize memory)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
  const Shelf *shelf = shelves[weight][shape->width][shape->height];

  if (shelf && shelf->failed)
    return FALSE;
  if (weight == QD_SLIDE_TABLES_HEAVY)
    return find_layout(shape, weight) && memory >= HEAVY_MEMORY;
  return shape->n_cells <= QD_SLIDE_MAX_PATTERN_CELLS && shape->width <= shape->height &&
         memory >= LIGHT_MEMORY;
}

const QdSlideTables *
qd_slide_tables_get(const QdSlideBoard *shape, QdSlideWeight weight, gint64 microseconds)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
  gint64 end = g_get_monotonic_time() + microseconds;
  Shelf **shelf = &shelves[weight][shape->width][shape->height];

  if (!*shelf)
    *shelf = order(shape, weight);
  while (!(*shelf)->tables && !(*shelf)->failed) {
    if (!g_cond_wait_until(&finished, &lock, end))
      return NULL;
  }
  return (*shelf)->tables;
}

const QdSlideTables *
qd_slide_tables_peek(const QdSlideBoard *shape, QdSlideWeight weight)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
  const Shelf *shelf = shelves[weight][shape->width][shape->height];

  return shelf ? shelf->tables : NULL;
}
