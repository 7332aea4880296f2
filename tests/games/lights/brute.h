/* Small Lights boards, and their answers with no algebra. */
#pragma once

#include "core/rng.h"
#include "games/lights/lights.h"

#define BRUTE_UNREACHED 0xff

/* A dark board of at most @max_cells, with any neighbourhood, edges, holes and wiring. */
QdLevel *brute_random_variant(QdRng *rng, int states, int max_cells);

void brute_press_at_random(QdLevel *level, QdRng *rng);

/* The cells as the digits of one number; a hole is 0. */
guint32 brute_encode(const QdLevel *level, const QdCell *cells);

/* The fewest presses that put out each board of @level's shape, by breadth-first search. */
guint8 *brute_find_depths(const QdLevel *level);
