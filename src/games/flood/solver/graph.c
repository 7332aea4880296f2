#include "games/flood/solver/graph.h"

/* Numbers the regions breadth first. Returns how many border on the flood. */
static int
number_outward(const QdFloodRegions *regions, guint16 *order, gint16 *number)
{
  int n_numbered = 0;

  for (int region = 0; region < regions->n_regions; region++) {
    number[region] = regions->touches[region] ? n_numbered : -1;
    if (regions->touches[region])
      order[n_numbered++] = region;
  }

  int n_touching = n_numbered;

  for (int next = 0; next < n_numbered; next++) {
    for (int i = regions->first_link[order[next]]; i < regions->first_link[order[next] + 1]; i++) {
      if (number[regions->links[i]] < 0) {
        number[regions->links[i]] = n_numbered;
        order[n_numbered++] = regions->links[i];
      }
    }
  }
  return n_touching;
}

static void
add_node(QdFloodGraph *graph, const QdFloodRegions *regions, int region, const gint16 *number)
{
  int self = number[region];
  QdFloodNode *node = &graph->nodes[self];
  const guint16 *links = &regions->links[regions->first_link[region]];
  int degree = regions->first_link[region + 1] - regions->first_link[region];
  int n_quads = MAX((degree + QD_FLOOD_QUAD - 1) / QD_FLOOD_QUAD, 1);
  guint colours = 0;

  node->reach = self > 0 ? node[-1].reach : 0;
  for (int i = 0; i < n_quads * QD_FLOOD_QUAD; i++) {
    int other = i < degree ? number[links[i]] : self;

    graph->quads[node->first_quad + i / QD_FLOOD_QUAD][i % QD_FLOOD_QUAD] = other;
    node->reach = MAX(node->reach, MAX(other, self) + 1);
    colours |= i < degree ? 1U << regions->colour[links[i]] : 0;
  }
  node->low_colours = colours & ((1U << graph->split) - 1);
  node->high_colours = colours >> graph->split;
  node[1].first_quad = node->first_quad + n_quads;
}

QdFloodGraph *
qd_flood_graph_new(const QdFloodRegions *regions)
{
  int n = regions->n_regions;
  QdFloodGraph *graph = g_new0(QdFloodGraph, 1);
  g_autofree guint16 *order = g_new0(guint16, n);
  g_autofree gint16 *number = g_new0(gint16, n);
  int n_listed[QD_FLOOD_MAX_COLOURS] = { 0 };

  graph->n_regions = n;
  graph->n_words = (n + 63) / 64;
  graph->n_colours = regions->n_colours;
  graph->split = (regions->n_colours + 1) / 2;
  graph->n_touching = number_outward(regions, order, number);
  graph->nodes = g_new0(QdFloodNode, n + 1);
  graph->quads = g_malloc_n(n + regions->first_link[n] / QD_FLOOD_QUAD, sizeof *graph->quads);
  graph->by_colour = g_new(guint16, n);
  memcpy(graph->first, regions->first, sizeof graph->first);
  for (int i = 0; i < n; i++) {
    int colour = regions->colour[order[i]];

    add_node(graph, regions, order[i], number);
    graph->by_colour[graph->first[colour + 1] - ++n_listed[colour]] = i;
  }
  return graph;
}

void
qd_flood_graph_free(QdFloodGraph *graph)
{
  g_free(graph->nodes);
  g_free(graph->quads);
  g_free(graph->by_colour);
  g_free(graph);
}
