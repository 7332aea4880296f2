/* What is left after a line is a smaller board. It is turned so that the shorter side is on top,
 * and so only ever the top row is solved. */
#include "games/slide/solver/peel.h"

#include "games/slide/solver/construct.h"

static void
drop_top_row(QdSlideBoard *board)
{
  board->height--;
  board->n_cells -= board->width;
  board->gap -= board->width;
  for (int i = 0; i < board->n_cells; i++)
    board->tiles[i] = board->tiles[i + board->width] - board->width;
}

/* Appends @line, leaving out each move that is taken back at once. */
static void
append_line(GArray *moves, const GArray *line, gboolean transposed)
{
  for (guint i = 0; i < line->len; i++) {
    QdMove move = g_array_index(line, QdMove, i);

    if (transposed)
      move = qd_slide_transpose_move(move);
    if (moves->len > 0 && g_array_index(moves, QdMove, moves->len - 1) == qd_slide_opposite(move))
      g_array_set_size(moves, moves->len - 1);
    else
      g_array_append_val(moves, move);
  }
}

static gboolean
run_beam(const QdSlideBeam *beam, gboolean top_row_only, QdSlideBoard *board, GArray *line)
{
  QdSlideBeam task = *beam;

  /* Even for a row, a beam may sort much of the board first. Past this, it has lost its way. */
  task.max_moves = 2 * qd_slide_board_distance(board) + 4 * board->n_cells;
  task.top_row_only = top_row_only;
  return qd_slide_beam_run(&task, board, line);
}

GArray *
qd_slide_peel(const QdSlideBoard *board, const QdSlideBeam *beam)
{
  g_autoptr(GArray) line = qd_moves_new();
  GArray *moves = qd_moves_new();
  QdSlideBoard rest = *board;
  gboolean transposed = FALSE;

  while (qd_slide_board_distance(&rest) > 0) {
    if (rest.width > rest.height) {
      rest = qd_slide_board_transpose(&rest);
      transposed = !transposed;
    }
    if (beam && !qd_search_spend(beam->search, 0))
      beam = NULL;
    g_array_set_size(line, 0);
    if (rest.height == 2) {
      qd_slide_construct_square(&rest, line);
    } else if (!beam || rest.n_cells > QD_SLIDE_WHOLE_CELLS ||
               !run_beam(beam, FALSE, &rest, line)) {
      if (!beam || !run_beam(beam, TRUE, &rest, line))
        qd_slide_construct_row(&rest, line);
      drop_top_row(&rest);
    }
    append_line(moves, line, transposed);
  }
  return moves;
}
