#include "games/flood/solver.h"

#include <glib/gi18n.h>

#include "games/flood/regions.h"

static gboolean
refute_if_cut(const QdLevel *level, QdSearch *search)
{
  g_autoptr(GArray) cut_off = qd_points_new();

  qd_flood_find_cut_off(level, cut_off);
  if (cut_off->len == 0)
    return FALSE;

  g_autofree char *reason =
      g_strdup_printf(ngettext("Holes cut %u cell off from the start",
                               "Holes cut %u cells off from the start", cut_off->len),
                      cut_off->len);

  qd_search_refute(search, reason, cut_off);
  return TRUE;
}

void
qd_flood_solve(const QdState *state, QdSearch *search)
{
  if (refute_if_cut(state->level, search))
    return;

  g_autoptr(QdFloodRegions) regions = qd_flood_regions_new(state);
  g_autoptr(GArray) moves = qd_moves_new();

  qd_flood_greedy(state, moves);
  qd_search_raise_bound(search, regions->n_colours);
  qd_search_offer(search, (const QdMove *)moves->data, moves->len);
}
