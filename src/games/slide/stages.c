#include "games/slide/stages.h"

#include <glib/gi18n.h>

gboolean
qd_slide_line_fits(const QdSlideBoard *board, QdSlideLine line)
{
  return (line.by_column ? board->width - line.corner.x : board->height - line.corner.y) > 2;
}

void
qd_slide_line_add_stages(const QdSlideBoard *board, QdSlideLine line, GArray *stages)
{
  int tile = line.corner.y * board->width + line.corner.x;
  int stride = line.by_column ? board->width : 1;
  int left = line.by_column ? board->height - line.corner.y : board->width - line.corner.x;

  if (!qd_slide_line_fits(board, line)) {
    g_array_append_vals(stages, &(QdSlideStage){ line, 3, { tile, tile + 1, tile + board->width } },
                        1);
    return;
  }
  for (; left > 2; left--, tile += stride)
    g_array_append_vals(stages, &(QdSlideStage){ line, 1, { tile } }, 1);
  g_array_append_vals(stages, &(QdSlideStage){ line, 2, { tile, tile + stride } }, 1);
}

GArray *
qd_slide_list_stages(const QdSlideBoard *board)
{
  GArray *stages = g_array_new(FALSE, FALSE, sizeof(QdSlideStage));
  QdSlideLine line = { 0 };

  for (; qd_slide_line_fits(board, line); line.corner.y++)
    qd_slide_line_add_stages(board, line, stages);
  for (line.by_column = TRUE; line.corner.x < board->width - 1; line.corner.x++)
    qd_slide_line_add_stages(board, line, stages);
  return stages;
}

gboolean
qd_slide_stage_is_done(const QdSlideStage *stage, const QdSlideBoard *board)
{
  for (int i = 0; i < stage->n_tiles; i++) {
    if (board->tiles[stage->tiles[i]] != stage->tiles[i])
      return FALSE;
  }
  return TRUE;
}

gboolean
qd_slide_stage_spares(const QdSlideStage *stage, const QdSlideBoard *board, int cell)
{
  QdPoint at = { cell % board->width, cell / board->width };
  QdPoint corner = stage->line.corner;
  gboolean on_line = stage->line.by_column ? at.x == corner.x : at.y == corner.y;

  return at.x < corner.x || at.y < corner.y || (on_line && cell < stage->tiles[0]);
}

static int
number_of(const QdSlideBoard *board, int tile)
{
  return board->half_turned ? board->n_cells - 1 - tile : tile + 1;
}

char *
qd_slide_stage_name(const QdSlideStage *stage, const QdSlideBoard *board)
{
  int first = number_of(board, stage->tiles[0]);
  int second = number_of(board, stage->tiles[1]);

  switch (stage->n_tiles) {
  case 1:
    /* Translators: a step in solving Slide; %d is the number on a tile. */
    return g_strdup_printf(_("Place %d"), first);
  case 2:
    return g_strdup_printf(_("Place %d and %d together"), MIN(first, second), MAX(first, second));
  default:
    return g_strdup(_("Turn the last three into place"));
  }
}
