/* The method that people learn, as a list of stages. The top row goes first: its tiles one at a
 * time, but the last two together. When two rows are left, their columns follow, a pair at a time,
 * and the last three tiles are turned into place. What has been placed never moves again. */
#pragma once

#include "games/slide/board.h"

#define QD_SLIDE_MAX_STAGE_TILES 3

/* The top left corner of the part of the board that is still to be solved, and which of its edges
 * comes next. */
typedef struct {
  QdPoint corner;
  gboolean by_column;
} QdSlideLine;

typedef struct {
  QdSlideLine line;
  int n_tiles;
  int tiles[QD_SLIDE_MAX_STAGE_TILES];
} QdSlideStage;

/* Whether @line can be placed without disturbing it again: three lines or more are left. */
gboolean qd_slide_line_fits(const QdSlideBoard *board, QdSlideLine line);

/* Appends the stages (QdSlideStage) of @line; if it does not fit, the last three tiles. */
void qd_slide_line_add_stages(const QdSlideBoard *board, QdSlideLine line, GArray *stages);

/* All the stages of the method, for a board of this shape. */
GArray *qd_slide_list_stages(const QdSlideBoard *board);

gboolean qd_slide_stage_is_done(const QdSlideStage *stage, const QdSlideBoard *board);

/* Whether the tile on @cell was placed before @stage. */
gboolean qd_slide_stage_spares(const QdSlideStage *stage, const QdSlideBoard *board, int cell);

/* Translated, with the numbers that the tiles have in the level. */
char *qd_slide_stage_name(const QdSlideStage *stage, const QdSlideBoard *board);
