/* The shortest way to play one stage of the method, when all the other tiles count alike. */
#pragma once

#include "core/rng.h"
#include "games/slide/stages.h"

/* Each function plays on @board and appends to @moves (QdMove). The board is solvable, and the
 * stages before this one are done. Of several shortest ways, @rng picks one; NULL takes the first.
 */

/* On a board of more than 25 cells, a pair that is far from home is gathered first. */
void qd_slide_route_stage(const QdSlideStage *stage, QdSlideBoard *board, QdRng *rng,
                          GArray *moves);

/* Puts the first tile of a pair in the corner, and then brings the second near. */
void qd_slide_route_gather(const QdSlideStage *stage, QdSlideBoard *board, QdRng *rng,
                           GArray *moves);
