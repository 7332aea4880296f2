/* The exact search for “anywhere”, compiled once for each size of set. */
#pragma once

#include "games/flood/anywhere/map.h"

#define QD_PROVER_MAX_REGIONS 256
#define QD_PROVER_MAX_MOVES 40

typedef enum {
  QD_PROOF_WIN,
  QD_PROOF_NO_WIN,
  QD_PROOF_UNFINISHED, /* the allowance or the search's budget ran out */
} QdProof;

/* Whether @map, which is in one piece and not yet won, can be won within @n_moves; if so, appends
 * such a line to @moves. It spends at most about @allowance nodes of @search. */
typedef QdProof QdProver(const QdFloodMap *map, int n_moves, QdSearch *search, guint64 allowance,
                         GArray *moves);

/* For up to 64, 128 and 256 regions. */
QdProver qd_flood_prove_1, qd_flood_prove_2, qd_flood_prove_4;
