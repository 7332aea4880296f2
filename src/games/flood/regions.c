#include "games/flood/regions.h"

#define NO_REGION G_MAXUINT16

/* The free cells, sorted by region. */
typedef struct {
  guint16 region_of[QD_FLOOD_MAX_CELLS];
  guint16 members[QD_FLOOD_MAX_CELLS];
  int n_members;
} Labels;

/* Returns the region's area. */
static int
label_region(Labels *labels, const QdState *state, int seed, int region)
{
  int begin = labels->n_members;

  labels->region_of[seed] = region;
  labels->members[labels->n_members++] = seed;
  for (int next = begin; next < labels->n_members; next++) {
    int neighbours[QD_N_DIRECTIONS];

    qd_flood_neighbours(state->level, labels->members[next], neighbours);
    for (int i = 0; i < QD_N_DIRECTIONS; i++) {
      int cell = neighbours[i];

      if (state->cells[cell] == state->cells[seed] && labels->region_of[cell] == NO_REGION) {
        labels->region_of[cell] = region;
        labels->members[labels->n_members++] = cell;
      }
    }
  }
  return labels->n_members - begin;
}

static void
label_regions(QdFloodRegions *regions, Labels *labels, const QdState *state)
{
  int n_cells = qd_level_n_cells(state->level);
  guint present = 0;

  labels->n_members = 0;
  memset(labels->region_of, 0xff, sizeof labels->region_of); /* NO_REGION */
  for (int i = 0; i < n_cells; i++) {
    if (state->cells[i] <= QD_FLOOD_MAX_COLOURS)
      present |= 1U << state->cells[i];
  }
  for (QdCell colour = 1; colour <= QD_FLOOD_MAX_COLOURS; colour++) {
    if (!(present >> colour & 1))
      continue;
    for (int i = 0; i < n_cells; i++) {
      if (state->cells[i] == colour && labels->region_of[i] == NO_REGION) {
        regions->colour[regions->n_regions] = regions->n_colours;
        regions->area[regions->n_regions] = label_region(labels, state, i, regions->n_regions);
        regions->first_cell[regions->n_regions++] = i;
      }
    }
    regions->move[regions->n_colours++] = colour;
    regions->first[regions->n_colours] = regions->n_regions;
  }
}

static void
link_regions(QdFloodRegions *regions, const Labels *labels, const QdState *state)
{
  guint16 linked_to[QD_FLOOD_MAX_CELLS];
  const guint16 *member = labels->members;
  int n_links = 0;

  memset(linked_to, 0xff, regions->n_regions * sizeof *linked_to);
  for (int region = 0; region < regions->n_regions; region++) {
    linked_to[region] = region;
    for (int left = regions->area[region]; left > 0; left--) {
      int neighbours[QD_N_DIRECTIONS];

      qd_flood_neighbours(state->level, *member++, neighbours);
      for (int i = 0; i < QD_N_DIRECTIONS; i++) {
        int other = labels->region_of[neighbours[i]];
        int owner = qd_flood_owner(state->cells[neighbours[i]]);

        if (owner >= 0) {
          regions->touches[region] |= 1 << owner;
        } else if (other != NO_REGION && linked_to[other] != region) {
          linked_to[other] = region;
          regions->links[n_links++] = other;
        }
      }
    }
    regions->first_link[region + 1] = n_links;
  }
}

QdFloodRegions *
qd_flood_regions_new(const QdState *state)
{
  int n_cells = qd_level_n_cells(state->level);
  QdFloodRegions *regions = g_new0(QdFloodRegions, 1);
  Labels labels;

  regions->colour = g_new(guint8, n_cells);
  regions->touches = g_new0(guint8, n_cells);
  regions->area = g_new(guint16, n_cells);
  regions->first_cell = g_new(guint16, n_cells);
  regions->first_link = g_new0(guint16, n_cells + 1);
  regions->links = g_new(guint16, QD_N_DIRECTIONS * n_cells);
  label_regions(regions, &labels, state);
  link_regions(regions, &labels, state);
  return regions;
}

void
qd_flood_regions_free(QdFloodRegions *regions)
{
  g_free(regions->colour);
  g_free(regions->touches);
  g_free(regions->area);
  g_free(regions->first_cell);
  g_free(regions->first_link);
  g_free(regions->links);
  g_free(regions);
}
