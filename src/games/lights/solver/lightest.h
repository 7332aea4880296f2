/* Makes a vector as light as it can by adding vectors of a basis to it. That is both the shortest
 * solution (add presses that change nothing) and the smallest repair (add solvable boards). */
#pragma once

#include "games/lights/solver/vector.h"

typedef struct {
  int states;
  const QdVector *basis; /* independent */
  int n_basis;
  guint64 max_sums; /* try every sum only in independent parts with at most so many */
  int n_exchanges;  /* how long to look for luck in a part that is large */
  int floor;        /* stop at this weight, which is known to be the least */
  QdSearch *search; /* charged for the work, and may stop it; or NULL */
} QdLightest;

/* Whether the @vector that it leaves is proved to be the lightest. */
gboolean qd_lightest_find(const QdLightest *task, QdVector *vector);
