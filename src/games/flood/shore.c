#include "games/flood/shore.h"

static void
reach(QdFloodShore *shore, int region)
{
  int colour = shore->regions->colour[region];

  if (shore->seen[region])
    return;
  shore->seen[region] = TRUE;
  shore->waiting[shore->regions->first[colour] + shore->n_waiting[colour]++] = region;
  shore->n_unseen[colour]--;
  shore->gain[colour] += shore->regions->area[region];
}

void
qd_flood_shore_begin(QdFloodShore *shore)
{
  const QdFloodRegions *regions = shore->regions;

  for (int region = 0; region < regions->n_regions; region++) {
    shore->n_unseen[regions->colour[region]]++;
    if (regions->touches[region])
      reach(shore, region);
  }
}

void
qd_flood_shore_copy(const QdFloodShore *from, QdFloodShore *to)
{
  gsize n_regions = from->regions->n_regions;

  to->regions = from->regions;
  to->moves = NULL;
  memcpy(to->seen, from->seen, n_regions * sizeof *to->seen);
  memcpy(to->waiting, from->waiting, n_regions * sizeof *to->waiting);
  memcpy(to->n_waiting, from->n_waiting, sizeof to->n_waiting);
  memcpy(to->n_unseen, from->n_unseen, sizeof to->n_unseen);
  memcpy(to->gain, from->gain, sizeof to->gain);
}

gboolean
qd_flood_shore_play(QdFloodShore *shore, int colour)
{
  const QdFloodRegions *regions = shore->regions;

  if (shore->gain[colour] == 0)
    return FALSE;
  if (shore->moves)
    g_array_append_val(shore->moves, regions->move[colour]);
  shore->gain[colour] = 0;
  while (shore->n_waiting[colour] > 0) {
    int region = shore->waiting[regions->first[colour] + --shore->n_waiting[colour]];

    for (int i = regions->first_link[region]; i < regions->first_link[region + 1]; i++)
      reach(shore, regions->links[i]);
  }
  return TRUE;
}

static void
finish_colours(QdFloodShore *shore)
{
  for (int colour = 0; colour < shore->regions->n_colours;)
    colour = shore->n_unseen[colour] == 0 && qd_flood_shore_play(shore, colour) ? 0 : colour + 1;
}

void
qd_flood_spell_out(const QdFloodRegions *regions, const guint8 *colours, int n_colours,
                   GArray *moves)
{
  QdFloodShore shore = { regions, moves };

  qd_flood_shore_begin(&shore);
  finish_colours(&shore);
  for (int i = 0; i < n_colours; i++) {
    qd_flood_shore_play(&shore, colours[i]);
    finish_colours(&shore);
  }
}
