/* Makes a vector as light as it can by adding vectors of a basis to it. That is both the shortest
 * solution (add presses that change nothing) and the smallest repair (add solvable boards). */
#pragma once

#include "games/lights/solver/bits.h"

typedef struct {
  const QdBits *basis; /* each has a member that no other has */
  int n_basis;
  int max_exact;    /* try every sum only in independent parts with at most so many vectors */
  int n_exchanges;  /* how long to look for luck in a part that is large */
  int floor;        /* stop at this weight, which is known to be the least */
  QdSearch *search; /* charged for the work, and may stop it; or NULL */
} QdLightest;

/* Whether the @vector that it leaves is proved to be the lightest. */
gboolean qd_lightest_find(const QdLightest *task, QdBits *vector);
