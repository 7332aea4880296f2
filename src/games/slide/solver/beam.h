/* Beam search: short lines quickly, with no proof and no promise to find one. */
#pragma once

#include "games/slide/board.h"

/* A beam spends a node for each so many positions that it takes one move further. */
#define QD_SLIDE_BEAM_POSITIONS_PER_NODE 16

typedef struct {
  gboolean top_row_only; /* else the whole board */
  int width;             /* the positions kept after each move; fewer if they would not fit */
  int max_moves;
  int style; /* each number weighs positions a little differently; 0 is best on average */
  gsize memory;
  QdSearch *search;
} QdSlideBeam;

/* Plays a line on @board and appends it to @moves (QdMove). FALSE, and no change, if it fails. */
gboolean qd_slide_beam_run(const QdSlideBeam *task, QdSlideBoard *board, GArray *moves);
