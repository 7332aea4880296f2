#include "games/flood/shore.h"

/* For each colour, the regions that border on the flood. */
typedef struct {
  const QdFloodRegions *regions;
  GArray *moves;
  guint8 seen[QD_FLOOD_MAX_CELLS];
  guint16 waiting[QD_FLOOD_MAX_CELLS]; /* colour c's list begins at regions->first[c] */
  int n_waiting[QD_FLOOD_MAX_COLOURS];
  int n_unseen[QD_FLOOD_MAX_COLOURS];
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
  shore->n_unseen[colour]--;
  shore->gain[colour] += shore->regions->area[region];
}

static void
begin(Shore *shore)
{
  const QdFloodRegions *regions = shore->regions;

  for (int region = 0; region < regions->n_regions; region++) {
    shore->n_unseen[regions->colour[region]]++;
    if (regions->touches[region])
      reach(shore, region);
  }
}

/* FALSE, and no move, if the colour gains nothing. */
static gboolean
play(Shore *shore, int colour)
{
  const QdFloodRegions *regions = shore->regions;

  if (shore->gain[colour] == 0)
    return FALSE;
  g_array_append_val(shore->moves, regions->move[colour]);
  shore->gain[colour] = 0;
  while (shore->n_waiting[colour] > 0) {
    int region = shore->waiting[regions->first[colour] + --shore->n_waiting[colour]];

    for (int i = regions->first_link[region]; i < regions->first_link[region + 1]; i++)
      reach(shore, regions->links[i]);
  }
  return TRUE;
}

void
qd_flood_play_greedily(const QdFloodRegions *regions, GArray *moves)
{
  Shore shore = { regions, moves };
  int best;

  begin(&shore);
  do {
    best = 0;
    for (int colour = 1; colour < regions->n_colours; colour++) {
      if (shore.gain[colour] > shore.gain[best])
        best = colour;
    }
  } while (play(&shore, best));
}

void
qd_flood_greedy(const QdState *state, GArray *moves)
{
  g_autoptr(QdFloodRegions) regions = qd_flood_regions_new(state);

  qd_flood_play_greedily(regions, moves);
}

static void
finish_colours(Shore *shore)
{
  for (int colour = 0; colour < shore->regions->n_colours;)
    colour = shore->n_unseen[colour] == 0 && play(shore, colour) ? 0 : colour + 1;
}

void
qd_flood_spell_out(const QdFloodRegions *regions, const guint8 *colours, int n_colours,
                   GArray *moves)
{
  Shore shore = { regions, moves };

  begin(&shore);
  finish_colours(&shore);
  for (int i = 0; i < n_colours; i++) {
    play(&shore, colours[i]);
    finish_colours(&shore);
  }
}
