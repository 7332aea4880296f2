/* A position as the solvers see it. A tile goes by the index of its home, so the gap is the last.
 * A level whose gap belongs first is the same puzzle turned by a half, and is seen that way. */
#pragma once

#include "games/slide/slide.h"

typedef struct {
  int width;
  int height;
  int n_cells;
  int gap;
  gboolean half_turned;
  guint16 tiles[QD_SLIDE_MAX_CELLS];
} QdSlideBoard;

QdSlideBoard qd_slide_board_solved(int width, int height);
QdSlideBoard qd_slide_board_read(const QdLevel *level, const QdCell *cells);

/* Sets the cells of @level, which has the same size, with no tints. */
void qd_slide_board_write(const QdSlideBoard *board, QdLevel *level);

/* The level's move for @move on @board, and the other way round. */
static inline QdMove
qd_slide_board_turn_move(const QdSlideBoard *board, QdMove move)
{
  return board->half_turned ? qd_slide_opposite(move) : move;
}

/* Makes that change to each of @n_moves. */
void qd_slide_board_turn_moves(const QdSlideBoard *board, QdMove *moves, guint n_moves);

/* Rows become columns, in the goal too. A move becomes qd_slide_transpose_move(). */
QdSlideBoard qd_slide_board_transpose(const QdSlideBoard *board);

/* The steps that all the tiles are from home. */
int qd_slide_board_distance(const QdSlideBoard *board);

/* The legal moves with the gap on @cell, a bit for each. */
static inline guint
qd_slide_board_moves(const QdSlideBoard *board, int cell)
{
  int x = cell % board->width;
  int y = cell / board->width;

  return (y < board->height - 1) << QD_UP | (y > 0) << QD_DOWN | (x < board->width - 1) << QD_LEFT |
         (x > 0) << QD_RIGHT;
}

/* What @move adds to the gap's index. */
static inline int
qd_slide_board_stride(const QdSlideBoard *board, QdMove move)
{
  int stride = move < QD_LEFT ? board->width : 1;

  return move % 2 ? -stride : stride;
}

static inline int
qd_slide_board_steps(const QdSlideBoard *board, int from, int to)
{
  return ABS(from % board->width - to % board->width) +
         ABS(from / board->width - to / board->width);
}

/* @move must be legal. */
static inline void
qd_slide_board_play(QdSlideBoard *board, QdMove move)
{
  int from = board->gap + qd_slide_board_stride(board, move);

  board->tiles[board->gap] = board->tiles[from];
  board->tiles[from] = board->n_cells - 1;
  board->gap = from;
}

static inline int
qd_slide_board_transpose_cell(const QdSlideBoard *board, int cell)
{
  return cell % board->width * board->height + cell / board->width;
}

static inline QdMove
qd_slide_transpose_move(QdMove move)
{
  return move ^ 2;
}
