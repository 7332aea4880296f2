/* The rules of Match once more, cell by cell and with no thought for speed, as a check on the real
 * ones. It leaves out dealing and shuffling. */
#pragma once

#include "core/rng.h"
#include "games/match/match.h"

typedef struct {
  int width;
  int height;
  int n_colours;
  gboolean refill;
  QdRng rng;
  QdCell cells[QD_MATCH_MAX_SIDE * QD_MATCH_MAX_SIDE];
  int score;
  int collected[QD_MATCH_BOMB + 1];
} Reference;

/* An acorn at the bottom counts as one. */
gboolean reference_has_match(const Reference *board);
gboolean reference_is_legal(const Reference *board, QdPoint from, QdPoint to);

/* Plays a legal move. FALSE if the board is not at rest after @max_rounds rounds of clearing. */
gboolean reference_play(Reference *board, QdPoint from, QdPoint to, int max_rounds);
