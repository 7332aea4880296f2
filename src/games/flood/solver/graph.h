/* The regions, laid out for the solver's kernels. They are numbered outward from the flood, so a
 * position differs from “all” and from “none” only within a window of numbers. */
#pragma once

#include "games/flood/regions.h"

#define QD_FLOOD_QUAD 4

typedef struct {
  /* Its neighbours are in quads[first_quad] up to the next node's first; it pads them itself. */
  guint16 first_quad;
  guint16 reach; /* above the number of this and each earlier region, and of their neighbours */
  /* The colours of its neighbours: a bit for each below graph->split, and for each of the rest. */
  guint8 low_colours;
  guint8 high_colours;
} QdFloodNode;

typedef struct {
  int n_regions;
  int n_words; /* in a set of regions */
  int n_colours;
  int split;
  int n_touching;     /* so many of the first regions border on the flood */
  QdFloodNode *nodes; /* and one more, for first_quad */
  guint16 (*quads)[QD_FLOOD_QUAD];
  guint16 *by_colour; /* colour c's regions, the farthest first, from first[c] to first[c + 1] */
  int first[QD_FLOOD_MAX_COLOURS + 1];
} QdFloodGraph;

/* Every region must be connected to the flood. */
QdFloodGraph *qd_flood_graph_new(const QdFloodRegions *regions);
void qd_flood_graph_free(QdFloodGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdFloodGraph, qd_flood_graph_free)
