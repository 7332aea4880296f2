/* The positions of a few chosen tiles, when the others are all alike and move for free.
 *
 * Such a position is a zone and an order. The zone says which cells the tiles stand on, and which
 * of the regions between them holds the gap. The order says which tile comes first, second and so
 * on by rows. A move along a row keeps the order, and one along a column shifts one tile in it, so
 * both parts follow from small tables. None of this depends on which tiles were chosen. */
#pragma once

#include "games/slide/board.h"

#define QD_SLIDE_MAX_PATTERN_CELLS 25
#define QD_SLIDE_MAX_PATTERN_TILES 7
#define QD_SLIDE_NO_EDGE G_MAXUINT32

/* An edge holds the next zone above these bits, and a row of @shifts within them. */
#define QD_SLIDE_SHIFT_BITS 8

typedef struct {
  int n_cells;
  int n_tiles;
  int n_orders;
  int n_zones;
  int n_borders;   /* see qd_slide_border() */
  guint32 *edges;  /* [zone][border]: a chosen tile crosses it into the gap */
  guint16 *shifts; /* [row][order]: the next order */
  guint32 *zones;  /* [the rank of a set of cells][the gap's cell] */
} QdSlideZones;

/* NULL if there is not enough memory. */
QdSlideZones *qd_slide_zones_new(int width, int height, int n_tiles);
void qd_slide_zones_free(QdSlideZones *zones);

/* @cells holds the cell of each chosen tile. */
void qd_slide_zones_locate(const QdSlideZones *zones, const int *cells, int gap, guint *zone,
                           guint *order);

/* Numbers the border between two neighbouring cells. */
static inline int
qd_slide_border(int a, int b)
{
  return 2 * MIN(a, b) + (ABS(a - b) > 1);
}

static inline guint
qd_slide_edge_zone(guint32 edge)
{
  return edge >> QD_SLIDE_SHIFT_BITS;
}

static inline const guint16 *
qd_slide_edge_shift(const QdSlideZones *zones, guint32 edge)
{
  return zones->shifts + edge % (1 << QD_SLIDE_SHIFT_BITS) * zones->n_orders;
}

/* Row 0 of the shifts changes nothing. */
static inline gboolean
qd_slide_edge_keeps_order(guint32 edge)
{
  return edge % (1 << QD_SLIDE_SHIFT_BITS) == 0;
}
