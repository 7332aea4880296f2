/* How a person plays Flood: by the colour that gains the most cells at once. */
#include <glib/gi18n.h>

#include "games/flood/parts.h"
#include "games/flood/shore.h"

void
qd_flood_play_greedily(const QdFloodRegions *regions, GArray *moves)
{
  QdFloodShore shore = { regions, moves };
  int best;

  qd_flood_shore_begin(&shore);
  do {
    best = 0;
    for (int colour = 1; colour < regions->n_colours; colour++) {
      if (shore.gain[colour] > shore.gain[best])
        best = colour;
    }
  } while (qd_flood_shore_play(&shore, best));
}

void
qd_flood_greedy(const QdState *state, GArray *moves)
{
  g_autoptr(QdFloodRegions) regions = qd_flood_regions_new(state);

  qd_flood_play_greedily(regions, moves);
}

static void
by_hand(const QdState *state, const QdBudget *budget, GArray *moves, GArray *legs)
{
  qd_flood_greedy(state, moves);
}

const QdMethod qd_flood_method = { N_("Greedy"), by_hand };
