/* Solves a board of any size by peeling off a row or a column at a time. */
#pragma once

#include "games/slide/solver/beam.h"

/* What is left is solved as a whole once it is this small. */
#define QD_SLIDE_WHOLE_CELLS 25

/* A new array of QdMove that solves the solvable @board. Each line is tried with a beam like
 * @beam, and built by the fixed method if that fails or is NULL. */
GArray *qd_slide_peel(const QdSlideBoard *board, const QdSlideBeam *beam);
