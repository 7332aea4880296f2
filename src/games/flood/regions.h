/* A position as a graph of its one-coloured regions that nobody owns yet. */
#pragma once

#include "games/flood/board.h"

/* Regions are numbered so that each colour is one range. Colours count from 0 here, and only those
 * that are left on the board count. */
typedef struct {
  int n_regions;
  int n_colours;
  QdMove move[QD_FLOOD_MAX_COLOURS];   /* the move that plays each colour, in rising order */
  int first[QD_FLOOD_MAX_COLOURS + 1]; /* colour c has the regions first[c] to first[c + 1] - 1 */
  guint8 *colour;
  guint8 *touches; /* bit p is set if the region borders on player p's */
  guint16 *area;
  guint16 *first_cell;
  guint16
      *first_link; /* region r borders on links[first_link[r]] to links[first_link[r + 1] - 1] */
  guint16 *links;
} QdFloodRegions;

QdFloodRegions *qd_flood_regions_new(const QdState *state);
void qd_flood_regions_free(QdFloodRegions *regions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdFloodRegions, qd_flood_regions_free)
