/* Placing tiles by a fixed method: far from short, but it cannot fail. Both functions play their
 * moves on @board and append them to @moves (QdMove). */
#pragma once

#include "games/slide/board.h"

/* Brings the top row home. The board has at least three rows. */
void qd_slide_construct_row(QdSlideBoard *board, GArray *moves);

/* Solves a solvable 2×2 board. */
void qd_slide_construct_square(QdSlideBoard *board, GArray *moves);
