/* A tile travels a step at a time, with the gap led round it by a breadth-first search. That works
 * for all but the last two of a row, which are gathered into the 2×3 corner where they belong and
 * then sorted by a search of that corner alone. */
#include "games/slide/solver/construct.h"

#define CORNER_CELLS 6

typedef struct {
  QdSlideBoard *board;
  GArray *moves;
  gboolean fixed[QD_SLIDE_MAX_CELLS];
} Builder;

/* Two columns at the top right. */
typedef struct {
  QdSlideBoard shape;
  int cells[CORNER_CELLS];
} Corner;

static void
play(Builder *builder, QdMove move)
{
  qd_slide_board_play(builder->board, move);
  g_array_append_val(builder->moves, move);
}

static int
find_tile(const QdSlideBoard *board, int tile)
{
  int cell = 0;

  while (board->tiles[cell] != tile)
    cell++;
  return cell;
}

/* The place of @cell in @cells, or -1. */
static int
find_cell(const int *cells, int n_cells, int cell)
{
  while (n_cells > 0 && cells[n_cells - 1] != cell)
    n_cells--;
  return n_cells - 1;
}

static QdMove
move_between(const QdSlideBoard *board, int gap, int next)
{
  QdMove move = 0;

  while (gap + qd_slide_board_stride(board, move) != next)
    move++;
  return move;
}

/* Leads the gap past the fixed cells to the nearest of @targets. */
static void
lead_gap(Builder *builder, const int *targets, int n_targets)
{
  const QdSlideBoard *board = builder->board;
  gint16 towards[QD_SLIDE_MAX_CELLS];
  gint16 queue[QD_SLIDE_MAX_CELLS];
  int n_queued = 0;

  memset(towards, -1, sizeof towards);
  for (int i = 0; i < n_targets; i++) {
    if (!builder->fixed[targets[i]])
      queue[n_queued++] = towards[targets[i]] = targets[i];
  }
  for (int next = 0; towards[board->gap] < 0; next++) {
    g_assert(next < n_queued);
    for (guint moves = qd_slide_board_moves(board, queue[next]); moves; moves &= moves - 1) {
      int cell = queue[next] + qd_slide_board_stride(board, __builtin_ctz(moves));

      if (!builder->fixed[cell] && towards[cell] < 0) {
        towards[cell] = queue[next];
        queue[n_queued++] = cell;
      }
    }
  }
  while (towards[board->gap] != board->gap)
    play(builder, move_between(board, board->gap, towards[board->gap]));
}

/* Takes @tile towards the last of @stops until it is on any of them, and fixes it there. */
static void
carry(Builder *builder, int tile, const int *stops, int n_stops)
{
  const QdSlideBoard *board = builder->board;
  int target = stops[n_stops - 1];
  int cell = find_tile(board, tile);

  while (find_cell(stops, n_stops, cell) < 0) {
    int closer[QD_N_DIRECTIONS];
    int n_closer = 0;

    for (guint moves = qd_slide_board_moves(board, cell); moves; moves &= moves - 1) {
      int next = cell + qd_slide_board_stride(board, __builtin_ctz(moves));

      if (qd_slide_board_steps(board, next, target) < qd_slide_board_steps(board, cell, target))
        closer[n_closer++] = next;
    }
    builder->fixed[cell] = TRUE;
    lead_gap(builder, closer, n_closer);
    builder->fixed[cell] = FALSE;

    int next = board->gap;

    play(builder, move_between(board, next, cell));
    cell = next;
  }
  builder->fixed[cell] = TRUE;
}

static Corner
find_corner(const QdSlideBoard *board)
{
  Corner corner = { qd_slide_board_solved(2, MIN(board->height, 3)) };

  for (int i = 0; i < corner.shape.n_cells; i++)
    corner.cells[i] = (i / 2 + 1) * board->width - 2 + i % 2;
  return corner;
}

/* A position in the corner is where the two tiles and the gap are, as three octal digits. */
static int
read_corner(const Corner *corner, const QdSlideBoard *board)
{
  int n_cells = corner->shape.n_cells;

  return find_cell(corner->cells, n_cells, find_tile(board, corner->cells[0])) * 0100 +
         find_cell(corner->cells, n_cells, find_tile(board, corner->cells[1])) * 010 +
         find_cell(corner->cells, n_cells, board->gap);
}

static int
step_corner(const Corner *corner, int position, QdMove move)
{
  int first = position / 0100;
  int second = position / 010 % 010;
  int gap = position % 010;
  int from = gap + qd_slide_board_stride(&corner->shape, move);

  return (first == from ? gap : first) * 0100 + (second == from ? gap : second) * 010 + from;
}

static void
sort_corner(Builder *builder, const Corner *corner)
{
  enum {
    UNSEEN = -1,
    SORTED = QD_N_DIRECTIONS
  };
  int advice[01000];
  int queue[01000];
  int n_queued = 0;
  int position = read_corner(corner, builder->board);

  memset(advice, UNSEEN, sizeof advice);
  for (int gap = 2; gap < corner->shape.n_cells; gap++)
    advice[queue[n_queued++] = 010 + gap] = SORTED;
  for (int next = 0; advice[position] == UNSEEN; next++) {
    g_assert(next < n_queued);
    for (guint moves = qd_slide_board_moves(&corner->shape, queue[next] % 010); moves;
         moves &= moves - 1) {
      int reached = step_corner(corner, queue[next], __builtin_ctz(moves));

      if (advice[reached] == UNSEEN)
        advice[queue[n_queued++] = reached] = (int)qd_slide_opposite(__builtin_ctz(moves));
    }
  }
  for (; advice[position] != SORTED; position = step_corner(corner, position, advice[position]))
    play(builder, advice[position]);
}

void
qd_slide_construct_row(QdSlideBoard *board, GArray *moves)
{
  Builder builder = { board, moves };
  Corner corner = find_corner(board);
  int last = board->width - 1;

  for (int tile = 0; tile < last - 1; tile++)
    carry(&builder, tile, &tile, 1);
  if (board->tiles[last - 1] == last - 1 && board->tiles[last] == last)
    return;

  /* In the very corner, the first of the two blocks no way. */
  carry(&builder, last - 1, &last, 1);
  carry(&builder, last, corner.cells, CORNER_CELLS);
  lead_gap(&builder, corner.cells, CORNER_CELLS);
  sort_corner(&builder, &corner);
}

void
qd_slide_construct_square(QdSlideBoard *board, GArray *moves)
{
  Builder builder = { board, moves };
  Corner corner = find_corner(board);

  sort_corner(&builder, &corner);
  if (board->gap != board->n_cells - 1)
    play(&builder, QD_LEFT);
}
