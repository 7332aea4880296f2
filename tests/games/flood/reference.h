/* A second, naive Flood for boards of up to 64 cells, which shares no code with the real one. */
#pragma once

#include "core/rng.h"
#include "games/flood/flood.h"

/* The cells owned at the start, as a bit for each. */
guint64 reference_start(const QdLevel *level);

guint64 reference_play(const QdLevel *level, guint64 owned, QdCell colour);

/* The shortest win from @owned, by trying everything; -1 if there is none. */
int reference_optimum(const QdLevel *level, guint64 owned);

/* A random board with a random start, of which about @hole_percent is holes. */
QdLevel *random_level(QdRng *rng, int width, int height, int n_colours, int hole_percent);
