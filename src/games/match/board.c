/* Reading a board: its lines, its legal swaps and its outcome. */
#include "games/match/board.h"

#define SIDE QD_MATCH_MAX_SIDE

int
qd_match_set_count(const guint16 *set)
{
  int count = 0;

  for (int x = 0; x < SIDE; x++) {
    for (guint rows = set[x]; rows; rows &= rows - 1)
      count++;
  }
  return count;
}

gboolean
qd_match_find_landed_acorn(const QdMatchBoard *board, QdPoint *at)
{
  for (int x = 0; board->has_acorns && x < board->width; x++) {
    guint acorns = qd_match_cells_of(board, QD_MATCH_ACORN)[x];

    if (acorns > (board->cells[x] ^ acorns)) {
      *at = (QdPoint){ x, qd_match_pop_lowest_row(&acorns) };
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
qd_match_find_lines(const QdMatchBoard *board, QdMatchLines *lines)
{
  QdMatchLines found = { 0 };
  guint16 any = 0;

  for (int kind = QD_MATCH_RED; kind <= QD_MATCH_ORANGE; kind++) {
    const guint16 *set = qd_match_cells_of(board, kind);

    for (int x = 0; x < SIDE; x++) {
      guint16 middles = set[x] & set[x] << 1 & set[x] >> 1;

      found.down[x] |= middles | middles << 1 | middles >> 1;
      found.across[x] |=
          set[x] & ((set[x - 1] & (set[x - 2] | set[x + 1])) | (set[x + 1] & set[x + 2]));
    }
  }
  for (int x = 0; x < SIDE; x++)
    any |= found.across[x] | found.down[x];
  *lines = found;
  return any != 0;
}

void
qd_match_find_swaps(QdMatchBoard *board)
{
  const guint16 *bombs = qd_match_cells_of(board, QD_MATCH_BOMB);
  const guint16 *acorns = qd_match_cells_of(board, QD_MATCH_ACORN);
  guint16 from_left[SIDE + 1] = { 0 };
  guint16 loose[SIDE + 1] = { 0 };
  guint16 specials[SIDE + 1] = { 0 };
  QdMatchSet right = { 0 };
  QdMatchSet down = { 0 };
  guint16 any = 0;

  /* A piece completes a line in a cell that has two of its colour on some side but its own. */
  for (int kind = QD_MATCH_RED; kind <= QD_MATCH_ORANGE; kind++) {
    const guint16 *set = qd_match_cells_of(board, kind);

    for (int x = 0; x < SIDE; x++) {
      guint16 above = set[x] << 1;
      guint16 below = set[x] >> 1;
      guint16 two_above = above & above << 1;
      guint16 two_below = below & below >> 1;
      guint16 two_left = set[x - 1] & set[x - 2];
      guint16 two_right = set[x + 1] & set[x + 2];
      guint16 in_column = two_above | two_below | (above & below);
      guint16 in_row = two_left | two_right | (set[x - 1] & set[x + 1]);
      guint16 from_above = above & (in_row | two_below);

      from_left[x] |= set[x - 1] & (in_column | two_right);
      right[x] |= set[x + 1] & (in_column | two_left);
      down[x] |= (below & (in_row | two_above)) | from_above >> 1;
    }
  }

  for (int x = 0; x < SIDE; x++)
    loose[x] = board->filled[x] & ~board->now.chains[x];
  memcpy(specials, board->specials, sizeof board->specials);
  for (int x = 0; x < SIDE; x++) {
    right[x] |= from_left[x + 1] | (bombs[x] & ~acorns[x + 1]) | (bombs[x + 1] & ~acorns[x]) |
                (specials[x] & specials[x + 1]);
    right[x] &= loose[x] & loose[x + 1];
    down[x] |= (bombs[x] & ~(acorns[x] >> 1)) | (bombs[x] >> 1 & ~acorns[x]) |
               (specials[x] & specials[x] >> 1);
    down[x] &= loose[x] & loose[x] >> 1;
    any |= right[x] | down[x];
  }
  memcpy(board->swaps_right, right, sizeof right);
  memcpy(board->swaps_down, down, sizeof down);
  board->can_move = any != 0;
}

gboolean
qd_match_is_legal(const QdMatchBoard *board, QdMove move)
{
  QdPoint from = qd_match_move_from(move);
  QdPoint to = qd_match_move_to(move);
  QdPoint first = { MIN(from.x, to.x), MIN(from.y, to.y) };

  return first.x < SIDE && first.y < SIDE && ABS(from.x - to.x) + ABS(from.y - to.y) == 1 &&
         qd_match_set_has(from.y == to.y ? board->swaps_right : board->swaps_down, first);
}

static int
list_swaps(const QdMatchBoard *board, const guint16 *swaps, QdDirection direction, QdMove *moves)
{
  int n_moves = 0;

  for (int x = 0; x < board->width; x++) {
    for (guint rows = swaps[x]; rows;) {
      QdPoint from = { x, qd_match_pop_row(&rows) };
      QdPoint to = qd_point_step(from, direction);

      moves[n_moves++] = qd_match_move(from, to);
      if (qd_match_set_has(board->specials, from) && qd_match_set_has(board->specials, to))
        moves[n_moves++] = qd_match_move(to, from);
    }
  }
  return n_moves;
}

int
qd_match_list_moves(const QdMatchBoard *board, QdMove moves[QD_MATCH_MAX_MOVES])
{
  int n_moves = list_swaps(board, board->swaps_right, QD_RIGHT, moves);

  return n_moves + list_swaps(board, board->swaps_down, QD_DOWN, moves + n_moves);
}

gboolean
qd_match_goals_are_met(const QdMatchBoard *board)
{
  if (board->score < board->target || (board->clear_jelly && board->now.n_jelly > 0))
    return FALSE;
  for (int i = 0; i < QD_MATCH_N_COLOURS; i++) {
    if (board->now.wanted[i] > 0)
      return FALSE;
  }
  if ((board->bring_down && qd_match_set_count(qd_match_cells_of(board, QD_MATCH_ACORN)) > 0) ||
      (board->clear_moss && qd_match_set_count(board->now.moss) > 0))
    return FALSE;
  for (int x = 0; board->clear_board && x < board->width; x++) {
    if (board->filled[x] | board->now.crates[x])
      return FALSE;
  }
  return TRUE;
}

QdStatus
qd_match_status(const QdMatchBoard *board)
{
  gboolean over =
      !board->can_move || (board->move_limit > 0 && board->n_moves >= board->move_limit);

  if ((over || qd_match_ends_early(board)) && qd_match_goals_are_met(board))
    return QD_STATUS_WON;
  return over ? QD_STATUS_LOST : QD_STATUS_PLAYING;
}

void
qd_match_write_cells(const QdMatchBoard *board, QdCell *cells)
{
  const QdMatchPosition *now = &board->now;

  for (QdPoint at = { 0, 0 }; at.y < board->height; at.y++) {
    for (at.x = 0; at.x < board->width; at.x++) {
      int jelly = qd_match_set_has(now->jelly[0], at) + qd_match_set_has(now->jelly[1], at);
      QdCell piece = now->pieces[at.x][at.y];

      if (qd_match_set_has(now->crates, at))
        piece = qd_match_set_has(now->moss, at) ? QD_MATCH_MOSS : QD_MATCH_CRATE;
      if (qd_match_set_has(now->chains, at))
        piece |= QD_MATCH_CHAIN;
      *cells++ = qd_match_set_has(board->cells, at) ? QD_MATCH_CELL(piece, 0, jelly) : QD_CELL_HOLE;
    }
  }
}

void
qd_match_end_phase(const QdMatchBoard *board, GPtrArray *phases)
{
  QdCell cells[QD_MATCH_MAX_CELLS];

  if (phases) {
    qd_match_write_cells(board, cells);
    qd_phases_end(phases, cells, board->width * board->height);
  }
}

guint32
qd_match_hash_position(const QdMatchPosition *position)
{
  guint64 hash = 0;

  for (gsize i = 0; i < sizeof *position; i += sizeof hash) {
    guint64 word;

    memcpy(&word, (const char *)position + i, sizeof word);
    hash = (hash ^ hash >> 29 ^ word) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
  }
  return hash >> 32;
}
