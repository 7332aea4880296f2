#include "games/flood/deal.h"

#include "games/flood/board.h"

void
qd_flood_deal_noise(QdLevel *level, int n_colours, QdRng *rng)
{
  for (int i = 0; i < qd_level_n_cells(level); i++)
    level->cells[i] = 1 + qd_rng_below(rng, n_colours);
}

void
qd_flood_deal_patches(QdLevel *level, int n_colours, int n_seeds, QdRng *rng)
{
  int n_cells = qd_level_n_cells(level);
  guint16 growing[QD_FLOOD_MAX_CELLS];
  int n_growing = 0;

  memset(level->cells, 0, n_cells * sizeof(QdCell));
  for (int i = 0; i < n_cells; i++) {
    if ((int)qd_rng_below(rng, n_cells - i) < n_seeds - n_growing) {
      level->cells[i] = 1 + qd_rng_below(rng, n_colours);
      growing[n_growing++] = i;
    }
  }
  while (n_growing > 0) {
    guint32 pick = qd_rng_below(rng, n_growing);
    int cell = growing[pick];
    int neighbours[QD_N_DIRECTIONS];

    growing[pick] = growing[--n_growing];
    qd_flood_neighbours(level, cell, neighbours);
    for (int i = 0; i < QD_N_DIRECTIONS; i++) {
      if (level->cells[neighbours[i]] == 0) {
        level->cells[neighbours[i]] = level->cells[cell];
        growing[n_growing++] = neighbours[i];
      }
    }
  }
}

int
qd_flood_count_usual_patches(const QdLevel *level)
{
  int n_cells = qd_level_n_cells(level);

  return qd_flood_is_anywhere(level) ? MIN((level->width + level->height) * 3 / 2, n_cells)
                                     : n_cells;
}
