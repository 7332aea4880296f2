/* The exact solver: iterative deepening, which can be left and taken up again. */
#pragma once

#include "games/slide/solver/tables.h"

typedef struct {
  QdSearch *search;
  QdSlideBoard board;  /* solvable, and no wider than it is high */
  gboolean transposed; /* whether that took turning it */
  int bound;           /* no solution is shorter */
  guint64 last_nodes;  /* what the latest round cost */
} QdSlideProof;

QdSlideProof qd_slide_proof_start(const QdSlideBoard *board, QdSearch *search);

/* Raises the bound for about @max_nodes of the search's nodes. @tables may be NULL. TRUE if the
 * search's best line is now proved optimal. */
gboolean qd_slide_proof_deepen(QdSlideProof *proof, const QdSlideTables *tables, guint64 max_nodes);
