#include "reference.h"

#define MAX_CELLS (QD_MATCH_MAX_SIDE * QD_MATCH_MAX_SIDE)
#define NO_KIND 15

typedef struct {
  gboolean hit[MAX_CELLS];
  gboolean fired[MAX_CELLS];
  QdCell made[MAX_CELLS];
} Marks;

static int
n_cells(const Reference *board)
{
  return board->width * board->height;
}

static int
kind_at(const Reference *board, int x, int y)
{
  if (x < 0 || y < 0 || x >= board->width || y >= board->height)
    return NO_KIND;
  return (int)qd_match_kind(board->cells[y * board->width + x]);
}

static gboolean
is_piece(QdCell cell)
{
  return qd_match_kind(cell) >= QD_MATCH_RED && qd_match_kind(cell) <= QD_MATCH_ACORN &&
         !qd_match_is_chained(cell);
}

static gboolean
are_beside(const Reference *board, int i, int j)
{
  return ABS(i % board->width - j % board->width) + ABS(i / board->width - j / board->width) <= 1;
}

static gboolean
is_landed_acorn(const Reference *board, int i)
{
  for (int below = i + board->width; below < n_cells(board); below += board->width) {
    if (board->cells[below] != QD_CELL_HOLE)
      return FALSE;
  }
  return qd_match_kind(board->cells[i]) == QD_MATCH_ACORN;
}

static int
count_moss(const Reference *board)
{
  int n = 0;

  for (int i = 0; i < n_cells(board); i++)
    n += qd_match_kind(board->cells[i]) == QD_MATCH_MOSS;
  return n;
}

static void
set_piece(Reference *board, int i, QdCell piece)
{
  board->cells[i] = QD_MATCH_CELL(qd_match_piece(piece), 0, qd_match_jelly(board->cells[i]));
}

/* How many cells of the same colour follow cell @i in one direction. */
static int
reach(const Reference *board, int i, int dx, int dy)
{
  int x = i % board->width;
  int y = i / board->width;
  int kind = kind_at(board, x, y);
  int n = 0;

  while (qd_match_is_colour(kind) && kind_at(board, x + (n + 1) * dx, y + (n + 1) * dy) == kind)
    n++;
  return n;
}

static int
line_length(const Reference *board, int i, int dx, int dy)
{
  return 1 + reach(board, i, dx, dy) + reach(board, i, -dx, -dy);
}

static gboolean
is_matched(const Reference *board, int i)
{
  return line_length(board, i, 1, 0) >= 3 || line_length(board, i, 0, 1) >= 3;
}

gboolean
reference_has_match(const Reference *board)
{
  for (int i = 0; i < n_cells(board); i++) {
    if (is_matched(board, i) || is_landed_acorn(board, i))
      return TRUE;
  }
  return FALSE;
}

static void
exchange(Reference *board, int a, int b)
{
  QdCell piece = board->cells[a];

  set_piece(board, a, board->cells[b]);
  set_piece(board, b, piece);
}

gboolean
reference_is_legal(const Reference *board, QdPoint from, QdPoint to)
{
  int a = from.y * board->width + from.x;
  int b = to.y * board->width + to.x;

  if (!is_piece(board->cells[a]) || !is_piece(board->cells[b]))
    return FALSE;

  Reference swapped = *board;

  exchange(&swapped, a, b);
  if (is_matched(&swapped, a) || is_matched(&swapped, b))
    return TRUE;
  if (qd_match_kind(board->cells[a]) == QD_MATCH_ACORN ||
      qd_match_kind(board->cells[b]) == QD_MATCH_ACORN)
    return FALSE;
  return qd_match_kind(board->cells[a]) == QD_MATCH_BOMB ||
         qd_match_kind(board->cells[b]) == QD_MATCH_BOMB ||
         (qd_match_special(board->cells[a]) && qd_match_special(board->cells[b]));
}

static void
spread(const Reference *board, int i, gboolean *group)
{
  if (group[i])
    return;
  group[i] = TRUE;
  for (int dx = 0, dy = 1; dx < 2; dx++, dy--) {
    for (int sign = -1; sign <= 1 && line_length(board, i, dx, dy) >= 3; sign += 2) {
      if (reach(board, i, sign * dx, sign * dy) > 0)
        spread(board, i + sign * (dy * board->width + dx), group);
    }
  }
}

/* @a and @b are the swapped cells, or -1. */
static void
mark_group(const Reference *board, int seed, int a, int b, Marks *marks)
{
  gboolean group[MAX_CELLS] = { 0 };
  int longest = 0;
  int crossing = -1;
  int place = -1;
  gboolean is_row = FALSE;

  spread(board, seed, group);
  for (int i = 0; i < n_cells(board); i++) {
    int across = group[i] ? line_length(board, i, 1, 0) : 0;
    int down = group[i] ? line_length(board, i, 0, 1) : 0;

    marks->hit[i] |= group[i];
    if (across >= 3 && down >= 3 && (crossing < 0 || i / board->width > crossing / board->width))
      crossing = i;
    if (MAX(across, down) > longest) {
      longest = MAX(across, down);
      is_row = across > down;
      place = i + (is_row ? (across - 1) / 2 : down / 2 * board->width);
    }
  }
  place = a >= 0 ? (group[a] ? a : b) : crossing >= 0 ? crossing : place;
  for (int n = 0; n < n_cells(board) && qd_match_is_chained(board->cells[place]); n++) {
    int i = n % board->height * board->width + n / board->height;

    place = group[i] ? i : place;
  }

  gboolean stripes_row = a >= 0 ? ABS(a - b) == 1 : !is_row;
  QdMatchKind kind = qd_match_kind(board->cells[seed]);

  if (longest >= 5)
    marks->made[place] = QD_MATCH_BOMB;
  else if (crossing >= 0)
    marks->made[place] = QD_MATCH_CELL(kind, QD_MATCH_WRAPPED, 0);
  else if (longest == 4)
    marks->made[place] = QD_MATCH_CELL(kind, stripes_row ? 1 : 2, 0);
}

static void
mark_box(const Reference *board, int centre, int half_width, int half_height, Marks *marks)
{
  for (int i = 0; i < n_cells(board); i++) {
    marks->hit[i] |= ABS(i % board->width - centre % board->width) <= half_width &&
                     ABS(i / board->width - centre / board->width) <= half_height &&
                     board->cells[i] != QD_CELL_HOLE;
  }
}

static void
mark_colour(const Reference *board, QdMatchKind kind, Marks *marks)
{
  for (int i = 0; i < n_cells(board); i++)
    marks->hit[i] |= qd_match_kind(board->cells[i]) == kind;
}

static void
mark_bomb_swap(Reference *board, int bomb, int partner, Marks *marks)
{
  QdMatchKind kind = qd_match_kind(board->cells[partner]);
  QdMatchSpecial special = qd_match_special(board->cells[partner]);

  marks->hit[bomb] = marks->fired[bomb] = marks->hit[partner] = TRUE;
  if (kind == QD_MATCH_BOMB)
    mark_box(board, bomb, 99, 99, marks);
  else if (special == QD_MATCH_PLAIN)
    mark_colour(board, kind, marks);
  for (int i = 0; special != QD_MATCH_PLAIN && i < n_cells(board); i++) {
    int stripes = (i % board->width + i / board->width) % 2 ? 2 : 1;

    if (qd_match_piece(board->cells[i]) == kind) {
      if (is_piece(board->cells[i]))
        set_piece(board, i, QD_MATCH_CELL(kind, special == QD_MATCH_WRAPPED ? 3 : stripes, 0));
      marks->hit[i] = TRUE;
    }
  }
}

static void
mark_combination(Reference *board, int a, int b, Marks *marks)
{
  QdMatchSpecial first = qd_match_special(board->cells[a]);
  QdMatchSpecial second = qd_match_special(board->cells[b]);
  int n_wrapped = (first == QD_MATCH_WRAPPED) + (second == QD_MATCH_WRAPPED);

  if (qd_match_kind(board->cells[a]) == QD_MATCH_BOMB) {
    mark_bomb_swap(board, a, b, marks);
  } else if (qd_match_kind(board->cells[b]) == QD_MATCH_BOMB) {
    mark_bomb_swap(board, b, a, marks);
  } else if (first && second) {
    marks->fired[a] = marks->fired[b] = TRUE;
    mark_box(board, b, n_wrapped == 2 ? 2 : 99, n_wrapped, marks);
    mark_box(board, b, n_wrapped, n_wrapped == 2 ? 2 : 99, marks);
  }
}

static void
mark_blasts(const Reference *board, Marks *marks)
{
  int counts[NO_KIND + 1] = { 0 };
  int commonest = QD_MATCH_RED;

  for (int i = 0; i < n_cells(board); i++)
    counts[qd_match_kind(board->cells[i])]++;
  for (int kind = QD_MATCH_RED; kind <= QD_MATCH_ORANGE; kind++)
    commonest = counts[kind] > counts[commonest] ? kind : commonest;
  for (gboolean again = TRUE; again;) {
    again = FALSE;
    for (int i = 0; i < n_cells(board); i++) {
      QdMatchSpecial special = qd_match_special(board->cells[i]);

      if (!marks->hit[i] || marks->fired[i] || qd_match_is_chained(board->cells[i]))
        continue;
      again = marks->fired[i] = TRUE;
      if (qd_match_kind(board->cells[i]) == QD_MATCH_BOMB)
        mark_colour(board, commonest, marks);
      else if (special == QD_MATCH_WRAPPED)
        mark_box(board, i, 1, 1, marks);
      else if (special != QD_MATCH_PLAIN)
        mark_box(board, i, special == 1 ? 99 : 0, special == 1 ? 0 : 99, marks);
    }
  }
}

static void
remove_marked(Reference *board, const Marks *marks)
{
  static const int points[] = { 0, 30, 30, 40, 50, 60, 70 };

  for (int i = 0; i < n_cells(board); i++) {
    QdCell cell = board->cells[i];
    QdMatchKind kind = qd_match_kind(cell);

    for (int j = 0; (kind == QD_MATCH_CRATE || kind == QD_MATCH_MOSS) && j < n_cells(board); j++) {
      if (marks->hit[j] && are_beside(board, i, j))
        set_piece(board, i, QD_MATCH_EMPTY);
    }
    if (is_landed_acorn(board, i)) {
      board->score += 200;
      set_piece(board, i, QD_MATCH_EMPTY);
    } else if (marks->hit[i] && qd_match_is_chained(cell)) {
      set_piece(board, i, cell);
    } else if (marks->hit[i] && is_piece(cell) && kind != QD_MATCH_ACORN) {
      board->score += points[qd_match_kind(cell)];
      board->collected[qd_match_kind(cell)]++;
      board->cells[i] = QD_MATCH_CELL(marks->made[i], 0, MAX(qd_match_jelly(cell) - 1, 0));
    }
  }
}

static void
drop(Reference *board)
{
  for (int x = 0; x < board->width; x++) {
    for (int i = n_cells(board) - board->width + x; i >= 0; i -= board->width) {
      int above = i;

      if (qd_match_kind(board->cells[i]) != QD_MATCH_EMPTY)
        continue;
      while (above >= 0 && !is_piece(board->cells[above]))
        above -= board->width;
      if (above >= 0)
        exchange(board, i, above);
      else if (board->refill)
        set_piece(board, i, QD_MATCH_RED + qd_rng_below(&board->rng, board->n_colours));
    }
  }
}

static void
grow_moss(Reference *board)
{
  for (int n = 0; n < n_cells(board); n++) {
    int i = (board->height - 1 - n / board->width) * board->width + n % board->width;

    for (int j = 0;
         is_piece(board->cells[i]) && qd_match_is_gem(board->cells[i]) && j < n_cells(board); j++) {
      if (qd_match_kind(board->cells[j]) == QD_MATCH_MOSS && are_beside(board, i, j)) {
        set_piece(board, i, QD_MATCH_MOSS);
        return;
      }
    }
  }
}

gboolean
reference_play(Reference *board, QdPoint from, QdPoint to, int max_rounds)
{
  int a = from.y * board->width + from.x;
  int b = to.y * board->width + to.x;
  int old_moss = count_moss(board);

  exchange(board, a, b);
  do {
    Marks marks = { 0 };

    if (max_rounds-- == 0)
      return FALSE;
    for (int i = 0; i < n_cells(board); i++) {
      if (!marks.hit[i] && is_matched(board, i))
        mark_group(board, i, a, b, &marks);
    }
    if (a >= 0)
      mark_combination(board, a, b, &marks);
    mark_blasts(board, &marks);
    remove_marked(board, &marks);
    drop(board);
    a = b = -1;
  } while (reference_has_match(board));
  if (old_moss > 0 && count_moss(board) == old_moss)
    grow_moss(board);
  return TRUE;
}
