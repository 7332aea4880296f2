#include "games/slide/solver/zones.h"

#include "games/slide/solver/memory.h"

static guint
choose(int n, int k)
{
  guint result = 1;

  for (int i = 0; i < k; i++)
    result = result * MAX(n - i, 0) / (i + 1);
  return result;
}

/* Numbers the sets of one size from 0, in the order of their masks. */
static guint
rank_set(guint32 set)
{
  guint rank = 0;

  for (int i = 1; set; set &= set - 1)
    rank += choose(__builtin_ctz(set), i++);
  return rank;
}

/* The next larger mask with as many bits. */
static guint32
next_set(guint32 set)
{
  guint32 carried = set + (set & -set);

  return carried | (set ^ carried) >> 2 >> __builtin_ctz(set);
}

static int
count_below(guint32 set, int member)
{
  return __builtin_popcount(set & ((1U << member) - 1));
}

static guint
rank_order(const int *tiles, int n_tiles)
{
  guint rank = 0;

  g_assert(n_tiles <= QD_SLIDE_MAX_PATTERN_TILES);
  for (int i = 0; i < n_tiles; i++) {
    rank *= n_tiles - i;
    for (int j = i + 1; j < n_tiles; j++)
      rank += tiles[j] < tiles[i];
  }
  return rank;
}

static void
unrank_order(guint rank, int *tiles, int n_tiles)
{
  g_assert(n_tiles <= QD_SLIDE_MAX_PATTERN_TILES);
  for (int i = n_tiles - 1; i >= 0; i--) {
    tiles[i] = (int)(rank % (n_tiles - i));
    rank /= n_tiles - i;
    for (int j = i + 1; j < n_tiles; j++)
      tiles[j] += tiles[j] >= tiles[i];
  }
}

/* The row of the shifts that takes the tile in place @from of the order to place @to. */
static int
shift_row(const QdSlideZones *zones, int from, int to)
{
  return from == to ? 0 : from * zones->n_tiles + to;
}

static guint16 *
get_shift(const QdSlideZones *zones, int from, int to)
{
  return zones->shifts + shift_row(zones, from, to) * zones->n_orders;
}

static void
fill_shifts(QdSlideZones *zones)
{
  int n_tiles = zones->n_tiles;

  for (int order = 0; order < zones->n_orders; order++) {
    zones->shifts[order] = order;
    for (int i = 0; i + 1 < n_tiles; i++) {
      int tiles[QD_SLIDE_MAX_PATTERN_TILES] = { 0 };

      unrank_order(order, tiles, n_tiles);

      int first = tiles[i];

      tiles[i] = tiles[i + 1];
      tiles[i + 1] = first;
      get_shift(zones, i, i + 1)[order] = rank_order(tiles, n_tiles);
    }
  }

  /* A longer shift is a shorter one and an exchange of neighbours; its inverse shifts back. */
  for (int from = 0; from < n_tiles; from++) {
    for (int to = from + 1; to < n_tiles; to++) {
      for (int order = 0; order < zones->n_orders; order++) {
        guint16 next = get_shift(zones, to - 1, to)[get_shift(zones, from, to - 1)[order]];

        get_shift(zones, from, to)[order] = next;
        get_shift(zones, to, from)[next] = order;
      }
    }
  }
}

static void
fill_region(const QdSlideBoard *shape, guint32 set, int cell, guint32 zone, guint32 *zones)
{
  if (set >> cell & 1 || zones[cell] != QD_SLIDE_NO_EDGE)
    return;
  zones[cell] = zone;
  for (guint moves = qd_slide_board_moves(shape, cell); moves; moves &= moves - 1)
    fill_region(shape, set, cell + qd_slide_board_stride(shape, __builtin_ctz(moves)), zone, zones);
}

static void
fill_edges(QdSlideZones *zones, const QdSlideBoard *shape, guint32 set, const guint32 *regions)
{
  for (guint32 rest = set; rest; rest &= rest - 1) {
    int from = __builtin_ctz(rest);

    for (guint moves = qd_slide_board_moves(shape, from); moves; moves &= moves - 1) {
      int to = from + qd_slide_board_stride(shape, __builtin_ctz(moves));
      guint32 next = set ^ 1U << from ^ 1U << to;

      if (set >> to & 1)
        continue;
      zones->edges[regions[to] * zones->n_borders + qd_slide_border(from, to)] =
          zones->zones[rank_set(next) * zones->n_cells + from] << QD_SLIDE_SHIFT_BITS |
          shift_row(zones, count_below(set, from), count_below(next, to));
    }
  }
}

static guint32 *
new_unset(gsize size)
{
  guint32 *table = qd_slide_try_alloc_table(size * sizeof *table);

  return table ? memset(table, 0xff, size * sizeof *table) : NULL;
}

void
qd_slide_zones_free(QdSlideZones *zones)
{
  g_free(zones->edges);
  g_free(zones->shifts);
  g_free(zones->zones);
  g_free(zones);
}

QdSlideZones *
qd_slide_zones_new(int width, int height, int n_tiles)
{
  QdSlideZones *zones = g_new(QdSlideZones, 1);
  QdSlideBoard shape = qd_slide_board_solved(width, height);
  int n_cells = shape.n_cells;
  guint n_sets = choose(n_cells, n_tiles);
  guint32 first_set = (1U << n_tiles) - 1;

  *zones = (QdSlideZones){ n_cells, n_tiles, .n_orders = 1, .n_borders = 2 * n_cells };
  for (int i = 2; i <= n_tiles; i++)
    zones->n_orders *= i;
  zones->shifts = g_new0(guint16, n_tiles * n_tiles * zones->n_orders);
  fill_shifts(zones);

  zones->zones = new_unset(n_sets * n_cells);
  for (guint32 i = 0, set = first_set; zones->zones && i < n_sets; i++, set = next_set(set)) {
    guint32 *regions = zones->zones + i * n_cells;

    for (int cell = 0; cell < n_cells; cell++) {
      if (!(set >> cell & 1) && regions[cell] == QD_SLIDE_NO_EDGE)
        fill_region(&shape, set, cell, zones->n_zones++, regions);
    }
  }

  zones->edges = zones->zones ? new_unset(zones->n_zones * zones->n_borders) : NULL;
  if (!zones->edges) {
    qd_slide_zones_free(zones);
    return NULL;
  }
  for (guint32 i = 0, set = first_set; i < n_sets; i++, set = next_set(set))
    fill_edges(zones, &shape, set, zones->zones + i * n_cells);
  return zones;
}

void
qd_slide_zones_locate(const QdSlideZones *zones, const int *cells, int gap, guint *zone,
                      guint *order)
{
  int tiles[QD_SLIDE_MAX_PATTERN_TILES] = { 0 };
  guint32 set = 0;

  for (int i = 0; i < zones->n_tiles; i++)
    set |= 1U << cells[i];
  for (int i = 0; i < zones->n_tiles; i++)
    tiles[count_below(set, cells[i])] = i;
  *zone = zones->zones[rank_set(set) * zones->n_cells + gap];
  *order = rank_order(tiles, zones->n_tiles);
}
