/* A position as a graph of its regions, on which a move contracts a region and those it joins. */
#pragma once

#include "games/flood/flood.h"

/* One block, for g_free(). */
typedef struct {
  int width; /* of the board */
  int n_regions;
  guint16 *colour; /* from 1 */
  guint16 *first_cell;
  guint16 *first_link; /* region r borders on links[first_link[r]] up to the next one's first */
  guint16 *links;
} QdFloodMap;

QdFloodMap *qd_flood_map_new(const QdState *state);

/* The position after recolouring *@region, which is then set to its new number. */
QdFloodMap *qd_flood_map_play(const QdFloodMap *map, int *region, int colour);

/* Plays on *@map, which it replaces, and appends the move to @moves unless that is NULL. */
void qd_flood_map_step(QdFloodMap **map, int *region, int colour, GArray *moves);

/* Fills @n_beside, by colour. */
void qd_flood_map_count_neighbours(const QdFloodMap *map, int region,
                                   int n_beside[QD_FLOOD_MAX_COLOURS + 1]);

static inline QdMove
qd_flood_map_move(const QdFloodMap *map, int region, int colour)
{
  int cell = map->first_cell[region];

  return qd_flood_move_at((QdPoint){ cell % map->width, cell / map->width }, colour);
}
