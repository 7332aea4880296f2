/* Random boards. Seeds and daily puzzles depend on every draw made here. */
#pragma once

#include "core/rng.h"
#include "games/flood/flood.h"

void qd_flood_deal_noise(QdLevel *level, int n_colours, QdRng *rng);

/* Grows patches from @n_seeds random cells until they meet. */
void qd_flood_deal_patches(QdLevel *level, int n_colours, int n_seeds, QdRng *rng);

/* One for each cell; but with a free choice of region, noise would be too much to think about. */
int qd_flood_count_usual_patches(const QdLevel *level);
