/* A pattern database: for each position of a few tiles, how many moves of theirs bring them home.
 * The counts of patterns that share no tile add up to a lower bound.
 *
 * One move changes that count by exactly one, up or down, and those two results differ in their
 * second bit. So that bit is all that a table holds, as Clausecker and Reinefeld noticed. */
#pragma once

#include "games/slide/solver/zones.h"

typedef struct {
  const QdSlideZones *zones;
  int tiles[QD_SLIDE_MAX_PATTERN_TILES];
  int zone_words; /* the words of @bits for each zone */
  guint64 *bits;  /* [zone][order] */
} QdSlidePattern;

/* Where a pattern's tiles stand, and their count of moves. */
typedef struct {
  guint32 zone;
  guint16 order;
  guint16 distance;
} QdSlideCursor;

/* Fills the zeroed pattern->bits. FALSE if there is not enough memory. */
gboolean qd_slide_pattern_build(const QdSlidePattern *pattern);

/* @board must be solvable. */
QdSlideCursor qd_slide_pattern_locate(const QdSlidePattern *pattern, const QdSlideBoard *board);

static inline gsize
qd_slide_pattern_n_words(const QdSlidePattern *pattern)
{
  return (gsize)pattern->zones->n_zones * pattern->zone_words;
}

static inline guint
qd_slide_pattern_bit(const QdSlidePattern *pattern, guint zone, guint order)
{
  return pattern->bits[zone * pattern->zone_words + order / 64] >> order % 64 & 1;
}

/* The cursor after one of the pattern's tiles has crossed @border. */
static inline QdSlideCursor
qd_slide_pattern_step(const QdSlidePattern *pattern, QdSlideCursor cursor, int border)
{
  const QdSlideZones *zones = pattern->zones;
  guint32 edge = zones->edges[cursor.zone * zones->n_borders + border];
  guint zone = qd_slide_edge_zone(edge);
  guint order = qd_slide_edge_shift(zones, edge)[cursor.order];
  guint farther = cursor.distance + 1;

  return (QdSlideCursor){
    zone, order, farther - ((farther ^ qd_slide_pattern_bit(pattern, zone, order) << 1) & 2)
  };
}

/* Asks for what the next step from @cursor will read, which is near @border. */
static inline void
qd_slide_pattern_prefetch(const QdSlidePattern *pattern, QdSlideCursor cursor, int border)
{
  __builtin_prefetch(&pattern->zones->edges[cursor.zone * pattern->zones->n_borders + border]);
}
