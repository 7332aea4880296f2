#pragma once

#include "core/search.h"

void qd_flood_solve(const QdState *state, QdSearch *search);
