/* Playing a match backwards: lines of three are pushed in under the pieces, and a swap breaks them
 * up. Such a guess is kept only if the rules lead from it straight back to the board before. */
#include "games/match/board.h"
#include "games/match/parts.h"

#define MAX_GUESSES 4000  /* for one move */
#define BRUSH_GUESSES 600 /* at each height */

/* Puts @piece at @at, and lifts the pieces from there up. FALSE if it would hang in the air, or if
 * the column is full. */
static gboolean
push_in(QdMatchBoard *board, QdPoint at, QdCell piece)
{
  if (at.x < 0 || at.x >= board->width || at.y < 0 || at.y >= board->height)
    return FALSE;

  guint open = qd_match_open_rows(board, at.x);
  guint gaps = open & ~board->filled[at.x];

  if (!(open >> at.y & 1) || !gaps || gaps >> at.y >> 1)
    return FALSE;
  for (open &= (2U << at.y) - 1; piece != QD_MATCH_EMPTY;) {
    int y = qd_match_pop_lowest_row(&open);
    QdCell lifted = qd_match_take(board, at.x, y);

    qd_match_put(board, at.x, y, piece);
    piece = lifted;
  }
  return TRUE;
}

/* Pushes in a line of some colour through @at. */
static gboolean
push_in_line(QdMatchBoard *board, QdPoint at, QdRng *rng)
{
  QdMatchKind kind = QD_MATCH_RED + qd_rng_below(rng, board->n_colours);
  QdDirection direction = qd_rng_below(rng, 3) ? QD_RIGHT : QD_UP;
  int offset = (int)qd_rng_below(rng, 3);

  at = direction == QD_RIGHT ? (QdPoint){ at.x - offset, at.y } : (QdPoint){ at.x, at.y + offset };
  for (int i = 0; i < 3; i++, at = qd_point_step(at, direction)) {
    if (!push_in(board, at, kind))
      return FALSE;
  }
  return TRUE;
}

static gboolean
leads_to(const QdMatchBoard *guess, QdMove move, const QdMatchBoard *board)
{
  QdMatchBoard next = *guess;
  QdMatchLines lines;

  if (qd_match_find_lines(&next, &lines))
    return FALSE;
  qd_match_find_swaps(&next);
  if (!qd_match_is_legal(&next, move))
    return FALSE;
  qd_match_play(&next, move, NULL);
  return memcmp(next.now.pieces, board->now.pieces, sizeof next.now.pieces) == 0 &&
         memcmp(next.now.crates, board->now.crates, sizeof next.now.crates) == 0;
}

static gboolean
holds_loose_piece(const QdMatchBoard *board, QdPoint at)
{
  return at.x >= 0 && at.x < board->width && at.y >= 0 &&
         (board->filled[at.x] & ~board->now.chains[at.x]) >> at.y & 1;
}

/* One guess at a board that the swap of @from and @to turns into @board. A second line makes a
 * double match or a cascade, without which an empty board has nothing to swap with. */
static gboolean
guess_back(QdMatchBoard *board, QdPoint from, QdPoint to, gboolean two_lines, QdRng *rng)
{
  QdMatchBoard guess = *board;
  QdPoint near = { from.x, from.y + (int)qd_rng_below(rng, 3) };

  if ((two_lines && !push_in_line(&guess, near, rng)) ||
      !push_in_line(&guess, qd_rng_below(rng, 2) ? from : to, rng) ||
      !holds_loose_piece(&guess, from) || !holds_loose_piece(&guess, to))
    return FALSE;
  qd_match_swap(&guess, qd_match_move(from, to), NULL);
  if (!leads_to(&guess, qd_match_move(from, to), board))
    return FALSE;
  *board = guess;
  return TRUE;
}

/* The board of @draft without its random pieces, or with @bare without any. */
static void
read_board(const QdLevel *draft, gboolean bare, QdMatchBoard *board)
{
  g_autoptr(QdLevel) fixed = qd_level_copy(draft);

  for (int i = 0; i < qd_level_n_cells(fixed); i++) {
    QdCell cell = fixed->cells[i];

    if (qd_match_kind(cell) == QD_MATCH_RANDOM || (bare && qd_match_is_loose(cell)))
      fixed->cells[i] = QD_MATCH_CELL(QD_MATCH_EMPTY, QD_MATCH_PLAIN, qd_match_jelly(cell));
  }
  fixed->options[QD_MATCH_OPTION_REFILL] = FALSE;
  qd_match_lay_out(board, fixed, TRUE);
}

static void
write_puzzle(QdLevel *draft, const QdMatchBoard *board, int move_limit)
{
  qd_match_write_cells(board, draft->cells);
  draft->options[QD_MATCH_OPTION_REFILL] = FALSE;
  draft->options[QD_MATCH_OPTION_CLEAR_BOARD] = TRUE;
  draft->options[QD_MATCH_OPTION_TARGET] = -1;
  draft->move_limit = MIN(move_limit, QD_MAX_MOVE_LIMIT);
}

void
qd_match_unplay(QdLevel *draft, QdPoint from, QdPoint to)
{
  QdMatchBoard board;

  if (ABS(from.x - to.x) + ABS(from.y - to.y) != 1 ||
      !qd_rules_check_size(draft->rules, draft->width, draft->height, NULL))
    return;
  read_board(draft, FALSE, &board);

  QdRng rng = qd_rng_seeded(qd_match_hash_position(&board.now));
  gboolean is_first = qd_match_set_count(board.filled) == 0;
  int move_limit = is_first ? 1 : draft->move_limit + (draft->move_limit > 0);

  for (; MAX(from.y, to.y) < draft->height; from.y++, to.y++) {
    for (int i = 0; i < BRUSH_GUESSES; i++) {
      if (guess_back(&board, from, to, i >= BRUSH_GUESSES / 4, &rng)) {
        write_puzzle(draft, &board, move_limit);
        return;
      }
    }
  }
}

static gboolean
unplay_anywhere(QdMatchBoard *board, QdRng *rng)
{
  for (int i = 0; i < MAX_GUESSES; i++) {
    QdPoint from = { (int)qd_rng_below(rng, board->width), 0 };

    from.y = (int)qd_rng_below(rng, board->height);

    QdPoint to = qd_point_step(from, qd_rng_below(rng, QD_N_DIRECTIONS));

    if (guess_back(board, from, to, qd_rng_below(rng, 2) != 0, rng))
      return TRUE;
  }
  return FALSE;
}

void
qd_match_unplay_at_random(QdLevel *draft, int n_moves, QdRng *rng)
{
  QdMatchBoard board;
  int n_played = 0;

  read_board(draft, TRUE, &board);
  while (n_played < n_moves && unplay_anywhere(&board, rng))
    n_played++;
  write_puzzle(draft, &board, MAX(n_played, 1));
}
