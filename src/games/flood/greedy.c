/* The greedy strategy, in time linear in the board: each colour keeps a list of its regions that
 * border on the flood, and their total area. */
#include "games/flood/regions.h"

typedef struct {
  const QdFloodRegions *regions;
  guint8 seen[QD_FLOOD_MAX_CELLS];
  guint16 waiting[QD_FLOOD_MAX_CELLS]; /* colour c's list begins at regions->first[c] */
  int n_waiting[QD_FLOOD_MAX_COLOURS];
  int gain[QD_FLOOD_MAX_COLOURS];
} Shore;

static void
reach(Shore *shore, int region)
{
  int colour = shore->regions->colour[region];

  if (shore->seen[region])
    return;
  shore->seen[region] = TRUE;
  shore->waiting[shore->regions->first[colour] + shore->n_waiting[colour]++] = region;
  shore->gain[colour] += shore->regions->area[region];
}

void
qd_flood_greedy(const QdState *state, GArray *moves)
{
  g_autoptr(QdFloodRegions) regions = qd_flood_regions_new(state);
  Shore shore = { regions };

  for (int region = 0; region < regions->n_regions; region++) {
    if (regions->touches[region])
      reach(&shore, region);
  }
  for (;;) {
    int best = 0;

    for (int colour = 1; colour < regions->n_colours; colour++) {
      if (shore.gain[colour] > shore.gain[best])
        best = colour;
    }
    if (shore.gain[best] == 0)
      return;
    g_array_append_val(moves, regions->move[best]);
    shore.gain[best] = 0;
    while (shore.n_waiting[best] > 0) {
      int region = shore.waiting[regions->first[best] + --shore.n_waiting[best]];

      for (int i = regions->first_link[region]; i < regions->first_link[region + 1]; i++)
        reach(&shore, regions->links[i]);
    }
  }
}
