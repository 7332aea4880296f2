#include "games/slide/board.h"

QdSlideBoard
qd_slide_board_solved(int width, int height)
{
  QdSlideBoard board = { width, height, width * height, width * height - 1 };

  for (int i = 0; i < board.n_cells; i++)
    board.tiles[i] = i;
  return board;
}

/* The board's index for one of @level's, and the other way round. */
static int
turn_cell(const QdLevel *level, int index)
{
  return qd_slide_gap_is_first(level) ? qd_level_n_cells(level) - 1 - index : index;
}

QdSlideBoard
qd_slide_board_read(const QdLevel *level, const QdCell *cells)
{
  QdSlideBoard board = { level->width, level->height, qd_level_n_cells(level),
                         turn_cell(level, qd_slide_find_gap(level, cells)),
                         qd_slide_gap_is_first(level) };

  for (int i = 0; i < board.n_cells; i++)
    board.tiles[turn_cell(level, i)] =
        turn_cell(level, qd_level_index(level, qd_slide_home(level, cells[i])));
  return board;
}

void
qd_slide_board_write(const QdSlideBoard *board, QdLevel *level)
{
  for (int i = 0; i < board->n_cells; i++)
    level->cells[turn_cell(level, i)] =
        qd_slide_cell(qd_slide_goal(level, turn_cell(level, board->tiles[i])), 0);
}

void
qd_slide_board_turn_moves(const QdSlideBoard *board, QdMove *moves, guint n_moves)
{
  for (guint i = 0; i < n_moves; i++)
    moves[i] = qd_slide_board_turn_move(board, moves[i]);
}

QdSlideBoard
qd_slide_board_transpose(const QdSlideBoard *board)
{
  QdSlideBoard turned = { board->height, board->width, board->n_cells,
                          qd_slide_board_transpose_cell(board, board->gap), board->half_turned };

  for (int i = 0; i < board->n_cells; i++)
    turned.tiles[qd_slide_board_transpose_cell(board, i)] =
        qd_slide_board_transpose_cell(board, board->tiles[i]);
  return turned;
}

int
qd_slide_board_distance(const QdSlideBoard *board)
{
  int sum = 0;

  for (int i = 0; i < board->n_cells; i++)
    sum += i == board->gap ? 0 : qd_slide_board_steps(board, i, board->tiles[i]);
  return sum;
}
