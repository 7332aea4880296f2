#include "games/flood/anywhere/map.h"

#include "games/flood/regions.h"

static QdFloodMap *
allocate(int width, int n_regions, int n_links)
{
  QdFloodMap *map = g_malloc(sizeof *map + (3 * n_regions + 1 + n_links) * sizeof(guint16));

  map->width = width;
  map->n_regions = n_regions;
  map->colour = (guint16 *)(map + 1);
  map->first_cell = map->colour + n_regions;
  map->first_link = map->first_cell + n_regions;
  map->links = map->first_link + n_regions + 1;
  return map;
}

QdFloodMap *
qd_flood_map_new(const QdState *state)
{
  g_autoptr(QdFloodRegions) regions = qd_flood_regions_new(state);
  int n = regions->n_regions;
  QdFloodMap *map = allocate(state->level->width, n, regions->first_link[n]);

  for (int region = 0; region < n; region++)
    map->colour[region] = regions->move[regions->colour[region]];
  memcpy(map->first_cell, regions->first_cell, n * sizeof(guint16));
  memcpy(map->first_link, regions->first_link, (n + 1) * sizeof(guint16));
  memcpy(map->links, regions->links, regions->first_link[n] * sizeof(guint16));
  return map;
}

/* The joined region comes last, so that the others keep their order. */
QdFloodMap *
qd_flood_map_play(const QdFloodMap *map, int *region, int colour)
{
  guint16 number[QD_FLOOD_MAX_CELLS];
  guint16 beside[QD_FLOOD_MAX_CELLS];
  int joined = map->n_regions - 1, n_links = 0, n_beside = 0;

  memset(number, 0, map->n_regions * sizeof *number);
  number[*region] = TRUE;
  for (int i = map->first_link[*region]; i < map->first_link[*region + 1]; i++) {
    number[map->links[i]] = map->colour[map->links[i]] == colour;
    joined -= number[map->links[i]];
  }
  for (int old = 0, n_kept = 0; old < map->n_regions; old++)
    number[old] = number[old] ? joined : n_kept++;

  QdFloodMap *next = allocate(map->width, joined + 1, map->first_link[map->n_regions]);

  next->colour[joined] = colour;
  next->first_cell[joined] = G_MAXUINT16;
  for (int old = 0; old < map->n_regions; old++) {
    int kept = number[old];
    gboolean touches = FALSE;

    if (kept == joined) {
      next->first_cell[joined] = MIN(next->first_cell[joined], map->first_cell[old]);
      continue;
    }
    next->colour[kept] = map->colour[old];
    next->first_cell[kept] = map->first_cell[old];
    next->first_link[kept] = n_links;
    for (int i = map->first_link[old]; i < map->first_link[old + 1]; i++) {
      if (number[map->links[i]] == joined)
        touches = TRUE;
      else
        next->links[n_links++] = number[map->links[i]];
    }
    if (touches) {
      next->links[n_links++] = joined;
      beside[n_beside++] = kept;
    }
  }
  next->first_link[joined] = n_links;
  next->first_link[joined + 1] = n_links + n_beside;
  memcpy(next->links + n_links, beside, n_beside * sizeof *beside);
  *region = joined;
  return next;
}

void
qd_flood_map_step(QdFloodMap **map, int *region, int colour, GArray *moves)
{
  g_autofree QdFloodMap *before = *map;
  QdMove move = qd_flood_map_move(before, *region, colour);

  if (moves)
    g_array_append_val(moves, move);
  *map = qd_flood_map_play(before, region, colour);
}

void
qd_flood_map_count_neighbours(const QdFloodMap *map, int region,
                              int n_beside[QD_FLOOD_MAX_COLOURS + 1])
{
  memset(n_beside, 0, (QD_FLOOD_MAX_COLOURS + 1) * sizeof *n_beside);
  for (int i = map->first_link[region]; i < map->first_link[region + 1]; i++)
    n_beside[map->colour[map->links[i]]]++;
}
