#include "games/slide/board.h"

QdSlideBoard
qd_slide_board_solved(int width, int height)
{
  QdSlideBoard board = { width, height, width * height, width * height - 1 };

  for (int i = 0; i < board.n_cells; i++)
    board.tiles[i] = i;
  return board;
}

QdSlideBoard
qd_slide_board_read(const QdLevel *level, const QdCell *cells)
{
  QdSlideBoard board = { level->width, level->height, qd_level_n_cells(level),
                         qd_slide_find_gap(level, cells) };

  for (int i = 0; i < board.n_cells; i++)
    board.tiles[i] = qd_level_index(level, qd_slide_home(level, cells[i]));
  return board;
}

void
qd_slide_board_write(const QdSlideBoard *board, QdLevel *level)
{
  for (int i = 0; i < board->n_cells; i++)
    level->cells[i] = qd_slide_cell((board->tiles[i] + 1) % board->n_cells, 0);
}

QdSlideBoard
qd_slide_board_transpose(const QdSlideBoard *board)
{
  QdSlideBoard turned = { board->height, board->width, board->n_cells,
                          qd_slide_board_transpose_cell(board, board->gap) };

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
