#pragma once

#include "games/flood/kernel.h"

/* The rules' solve(), with the fastest kernel. */
void qd_flood_solve(const QdState *state, QdSearch *search);

void qd_flood_solve_with(const QdFloodKernel *kernel, const QdState *state, QdSearch *search);
