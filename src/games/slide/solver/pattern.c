#include "games/slide/solver/pattern.h"

#include "games/slide/solver/memory.h"

#define MAX_ORDERS 5040

/* A breadth-first search from the goal, a zone at a time, on bitsets of orders. All the positions
 * of a zone are at distances of one parity, so the layer being read and the one being written never
 * share a zone, and one array holds both. */
typedef struct {
  const QdSlidePattern *pattern;
  guint64 *seen;
  guint64 *reached;
  guint8 *due; /* for each zone, the depth at which something in it was last reached */
} Sweep;

/* Keeps only what is new among the zone's reached orders, and lists those. Returns how many. */
static int
settle(const Sweep *sweep, guint zone, int depth, guint16 *orders)
{
  gsize first = (gsize)zone * sweep->pattern->zone_words;
  int n_orders = 0;

  for (int i = 0; i < sweep->pattern->zone_words; i++) {
    guint64 fresh = sweep->reached[first + i] &= ~sweep->seen[first + i];

    sweep->seen[first + i] |= fresh;
    if (depth & 2)
      sweep->pattern->bits[first + i] |= fresh;
    for (; fresh; fresh &= fresh - 1)
      orders[n_orders++] = i * 64 + __builtin_ctzll(fresh);
  }
  return n_orders;
}

static void
spread(const Sweep *sweep, guint zone, int depth)
{
  const QdSlideZones *zones = sweep->pattern->zones;
  int n_words = sweep->pattern->zone_words;
  const guint64 *source = sweep->reached + (gsize)zone * n_words;
  guint16 orders[MAX_ORDERS];
  int n_orders = settle(sweep, zone, depth, orders);

  for (int border = 0; n_orders > 0 && border < zones->n_borders; border++) {
    guint32 edge = zones->edges[zone * zones->n_borders + border];

    if (edge == QD_SLIDE_NO_EDGE)
      continue;

    guint64 *target = sweep->reached + (gsize)qd_slide_edge_zone(edge) * n_words;
    const guint16 *shift = qd_slide_edge_shift(zones, edge);

    sweep->due[qd_slide_edge_zone(edge)] = depth + 1;
    if (qd_slide_edge_keeps_order(edge)) {
      for (int i = 0; i < n_words; i++)
        target[i] |= source[i];
    } else {
      for (int i = 0; i < n_orders; i++)
        target[shift[orders[i]] / 64] |= (guint64)1 << shift[orders[i]] % 64;
    }
  }
}

static QdSlideCursor
find_goal(const QdSlidePattern *pattern)
{
  guint zone;
  guint order;

  qd_slide_zones_locate(pattern->zones, pattern->tiles, pattern->zones->n_cells - 1, &zone, &order);
  return (QdSlideCursor){ zone, order };
}

gboolean
qd_slide_pattern_build(const QdSlidePattern *pattern)
{
  int n_zones = pattern->zones->n_zones;
  gsize size = qd_slide_pattern_n_words(pattern) * sizeof(guint64);
  g_autofree guint64 *seen = qd_slide_try_alloc(size);
  g_autofree guint64 *reached = qd_slide_try_alloc(size);
  g_autofree guint8 *due = memset(g_malloc(n_zones), G_MAXUINT8, n_zones);
  Sweep sweep = { pattern, seen, reached, due };
  QdSlideCursor goal = find_goal(pattern);

  if (!seen || !reached)
    return FALSE;
  reached[goal.zone * pattern->zone_words + goal.order / 64] = (guint64)1 << goal.order % 64;
  due[goal.zone] = 0;
  for (int depth = 0; memchr(due, depth, n_zones); depth++) {
    for (int zone = 0; zone < n_zones; zone++) {
      if (due[zone] == depth)
        spread(&sweep, zone, depth);
    }
  }
  return TRUE;
}

/* A neighbour that is nearer to the goal. Only the two low bits of the distance need be right. */
static QdSlideCursor
step_nearer(const QdSlidePattern *pattern, QdSlideCursor cursor)
{
  const QdSlideZones *zones = pattern->zones;

  for (int border = 0; border < zones->n_borders; border++) {
    if (zones->edges[cursor.zone * zones->n_borders + border] == QD_SLIDE_NO_EDGE)
      continue;

    QdSlideCursor next = qd_slide_pattern_step(pattern, cursor, border);

    if (next.distance < cursor.distance)
      return next;
  }
  g_assert_not_reached();
}

/* The low bit of the distance is that of the tiles' steps from home, and the table has the next.
 * The rest is found by walking down to the goal. */
QdSlideCursor
qd_slide_pattern_locate(const QdSlidePattern *pattern, const QdSlideBoard *board)
{
  QdSlideCursor goal = find_goal(pattern);
  int cells[QD_SLIDE_MAX_PATTERN_TILES] = { 0 };
  int steps = 0;
  guint zone;
  guint order;

  for (int i = 0; i < pattern->zones->n_tiles; i++) {
    while (board->tiles[cells[i]] != pattern->tiles[i])
      cells[i]++;
    steps += qd_slide_board_steps(board, cells[i], pattern->tiles[i]);
  }
  qd_slide_zones_locate(pattern->zones, cells, board->gap, &zone, &order);

  QdSlideCursor start = { zone, order };
  QdSlideCursor cursor = { zone, order,
                           256 + 2 * qd_slide_pattern_bit(pattern, zone, order) + steps % 2 };

  for (; cursor.zone != goal.zone || cursor.order != goal.order; start.distance++)
    cursor = step_nearer(pattern, cursor);
  return start;
}
