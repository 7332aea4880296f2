/* Putting pieces on the board so that none is in a match: the start, and the shuffle of a dead
 * board. Stored games and proofs depend on every random draw here. */
#include "games/match/board.h"

#define SIDE QD_MATCH_MAX_SIDE

#define MAX_DEAD_ENDS 2000   /* in one deal, before it may use colours that the level leaves out */
#define MAX_TAKE_BACKS 20000 /* in one deal; two hopeless neighbours would take turns for ever */
#define MAX_DEALS 200        /* of each kind, in search of a legal move */

/* Cells that wait for a colour, and the special that each is to have. */
typedef struct {
  QdMatchSet cells;
  guint8 specials[SIDE][SIDE];
} Blanks;

static gboolean
would_match(const QdMatchBoard *board, QdMatchKind kind, int x, int y)
{
  if (kind == QD_MATCH_BOMB)
    return FALSE;

  const guint16 *set = qd_match_cells_of(board, kind) + x;
  guint column = set[0];
  guint completing = (set[-1] & (set[-2] | set[1])) | (set[1] & set[2]) |
                     (column << 1 & (column << 2 | column >> 1)) | (column >> 1 & column >> 2);

  return completing >> y & 1;
}

/* QD_MATCH_EMPTY if each of the first @n_colours would match. */
static QdMatchKind
draw_colour(QdMatchBoard *board, int n_colours, int x, int y)
{
  QdMatchKind allowed[QD_MATCH_N_COLOURS];
  int n_allowed = 0;

  for (int kind = QD_MATCH_RED; kind < QD_MATCH_RED + n_colours; kind++) {
    if (!would_match(board, kind, x, y))
      allowed[n_allowed++] = kind;
  }
  return n_allowed ? allowed[qd_rng_below(&board->now.rng, n_allowed)] : QD_MATCH_EMPTY;
}

static void
take_back(QdMatchBoard *board, const Blanks *blanks, int x, guint rows)
{
  for (rows &= x >= 0 && x < SIDE ? blanks->cells[x] : 0; rows;)
    qd_match_take(board, x, qd_match_pop_row(&rows));
}

/* Where no colour fits, the neighbours are dealt again. If fixed pieces make that hopeless, all
 * five colours are allowed, and one always fits: a cell has only four sides. */
static void
deal(QdMatchBoard *board, const Blanks *blanks)
{
  int n_dead_ends = 0;
  int n_take_backs = 0;

  for (int x = 0; x < board->width; x++)
    take_back(board, blanks, x, blanks->cells[x]);
  for (int x = 0; x < board->width;) {
    guint rows = blanks->cells[x] & ~board->filled[x];

    if (!rows) {
      x++;
      continue;
    }

    int y = qd_match_pop_row(&rows);
    QdMatchKind kind = draw_colour(board, board->n_colours, x, y);

    if (kind == QD_MATCH_EMPTY && ++n_take_backs > MAX_TAKE_BACKS) {
      kind = draw_colour(board, QD_MATCH_N_COLOURS, x, y);
    } else if (kind == QD_MATCH_EMPTY) {
      take_back(board, blanks, x - 1, 1U << y);
      take_back(board, blanks, x, 5U << y >> 1);
      take_back(board, blanks, x + 1, 1U << y);
      kind = draw_colour(board, board->n_colours, x, y);
      if (kind == QD_MATCH_EMPTY || ++n_dead_ends > MAX_DEAD_ENDS)
        kind = draw_colour(board, QD_MATCH_N_COLOURS, x, y);
    }
    qd_match_put(board, x, y, QD_MATCH_CELL(kind, blanks->specials[x][y], 0));
    x -= x > 0 && (blanks->cells[x - 1] & ~board->filled[x - 1]);
  }
}

/* Deals until there is a legal move, and returns how many deals that took. */
static int
deal_playable(QdMatchBoard *board, const Blanks *blanks)
{
  int n_deals = 0;

  do {
    deal(board, blanks);
    qd_match_find_swaps(board);
  } while (++n_deals < MAX_DEALS && !board->can_move);
  return n_deals;
}

static void
add_gaps(const QdMatchBoard *board, Blanks *blanks)
{
  for (int x = 0; x < board->width; x++)
    blanks->cells[x] |= board->cells[x] & ~board->now.crates[x] & ~board->filled[x];
}

void
qd_match_top_up(QdMatchBoard *board)
{
  Blanks blanks = { 0 };

  add_gaps(board, &blanks);
  deal(board, &blanks);
}

static void
read_terms(QdMatchBoard *board, const QdLevel *level)
{
  const gint64 *options = level->options;

  board->width = level->width;
  board->height = level->height;
  board->move_limit = level->move_limit;
  /* A draft from a file may state any number. */
  board->n_colours = (int)CLAMP(options[QD_MATCH_OPTION_COLOURS], 2, QD_MATCH_N_COLOURS);
  board->now.rng = qd_rng_seeded(options[QD_MATCH_OPTION_SEED]);
  board->refill = options[QD_MATCH_OPTION_REFILL] != 0;
  board->clear_jelly = options[QD_MATCH_OPTION_CLEAR_JELLY] && board->now.n_jelly > 0;
  board->clear_board = options[QD_MATCH_OPTION_CLEAR_BOARD] != 0;
  board->has_acorns = qd_match_set_count(qd_match_cells_of(board, QD_MATCH_ACORN)) > 0;
  board->has_moss = qd_match_set_count(board->now.moss) > 0;
  board->bring_down = options[QD_MATCH_OPTION_BRING_DOWN] && board->has_acorns;
  board->clear_moss = options[QD_MATCH_OPTION_CLEAR_MOSS] && board->has_moss;
  board->has_goals =
      board->clear_jelly || board->clear_board || board->bring_down || board->clear_moss;
  for (int i = 0; i < QD_MATCH_N_COLOURS; i++) {
    board->now.wanted[i] = (int)options[QD_MATCH_OPTION_COLLECT + i];
    board->has_goals |= board->now.wanted[i] > 0;
  }
  board->target = (int)options[QD_MATCH_OPTION_TARGET];
  if (board->target < 0)
    board->target = board->has_goals ? 0 : QD_MATCH_CLASSIC_TARGET;
}

static void
lay_out_column(QdMatchBoard *board, const QdLevel *level, int x, gboolean settled, Blanks *blanks)
{
  int open[SIDE];
  int n_open = 0;
  int n_used = 0;

  for (int y = level->height - 1; y >= 0; y--) {
    QdCell cell = level->cells[y * level->width + x];
    QdMatchKind kind = qd_match_kind(cell);

    if (cell == QD_CELL_HOLE)
      continue;
    board->cells[x] |= 1 << y;
    board->now.n_jelly += qd_match_jelly(cell);
    for (int layer = 0; layer < qd_match_jelly(cell); layer++)
      board->now.jelly[layer][x] |= 1 << y;
    if (kind == QD_MATCH_CRATE || kind == QD_MATCH_MOSS) {
      board->now.crates[x] |= 1 << y;
      board->now.moss[x] |= (kind == QD_MATCH_MOSS) << y;
      continue;
    }
    if (qd_match_is_chained(cell))
      board->now.chains[x] |= 1 << y;
    else
      open[n_open++] = y;
    if (kind == QD_MATCH_EMPTY)
      continue;

    int rest = settled && !qd_match_is_chained(cell) ? open[n_used++] : y;

    if (kind == QD_MATCH_RANDOM) {
      blanks->cells[x] |= 1 << rest;
      blanks->specials[x][rest] = qd_match_special(cell);
    } else {
      qd_match_put(board, x, rest, qd_match_piece(cell));
    }
  }
}

static void
lay_out(QdMatchBoard *board, const QdLevel *level, gboolean settled, Blanks *blanks)
{
  memset(board, 0, sizeof *board);
  memset(blanks, 0, sizeof *blanks);
  for (int x = 0; x < level->width; x++)
    lay_out_column(board, level, x, settled, blanks);
  read_terms(board, level);
}

void
qd_match_lay_out(QdMatchBoard *board, const QdLevel *level, gboolean settled)
{
  Blanks blanks;

  lay_out(board, level, settled, &blanks);
}

void
qd_match_start(QdMatchBoard *board, const QdLevel *level)
{
  Blanks blanks;

  lay_out(board, level, TRUE, &blanks);
  if (board->refill)
    add_gaps(board, &blanks);
  deal_playable(board, &blanks);
  if (!board->can_move && board->refill)
    qd_match_shuffle(board, NULL);
}

/* Deals @old's pieces into the same @n cells. Cell i gets the piece from cell @origins[i]. */
static gboolean
permute(QdMatchBoard *board, const QdMatchBoard *old, const QdPoint *cells, QdPoint *origins, int n)
{
  for (int i = 0; i < n; i++)
    qd_match_take(board, cells[i].x, cells[i].y);
  for (int i = 0; i < n; i++) {
    int offset = (int)qd_rng_below(&board->now.rng, n - i);
    int n_tried = 0;
    QdPoint *pick;
    QdCell piece;

    do {
      if (n_tried == n - i)
        return FALSE;
      pick = &origins[i + (offset + n_tried++) % (n - i)];
      piece = old->now.pieces[pick->x][pick->y];
    } while (would_match(board, qd_match_kind(piece), cells[i].x, cells[i].y));

    QdPoint origin = *pick;

    *pick = origins[i];
    origins[i] = origin;
    qd_match_put(board, cells[i].x, cells[i].y, piece);
  }
  qd_match_find_swaps(board);
  return board->can_move;
}

int
qd_match_shuffle(QdMatchBoard *board, GPtrArray *phases)
{
  const QdMatchBoard old = *board;
  QdPoint cells[QD_MATCH_MAX_CELLS];
  QdPoint origins[QD_MATCH_MAX_CELLS];
  Blanks blanks = { 0 };
  int n = 0;
  int n_deals = 1;

  for (int x = 0; x < board->width; x++) {
    guint rows = board->filled[x] & ~qd_match_held_rows(board, x);

    blanks.cells[x] = rows & ~qd_match_cells_of(board, QD_MATCH_BOMB)[x];
    for (; rows; n++) {
      cells[n] = origins[n] = (QdPoint){ x, qd_match_pop_row(&rows) };
      blanks.specials[x][cells[n].y] = qd_match_special(board->now.pieces[x][cells[n].y]);
    }
  }
  while (n_deals < MAX_DEALS && !permute(board, &old, cells, origins, n))
    n_deals++;
  /* These pieces may allow no move however they lie: then they get new colours. */
  if (!board->can_move) {
    *board = old;
    memcpy(origins, cells, n * sizeof *cells);
    n_deals += deal_playable(board, &blanks);
  }
  if (!board->can_move) {
    *board = old;
  } else if (phases) {
    qd_phases_begin(phases, QD_PHASE_SHUFFLE);
    for (int i = 0; i < n; i++) {
      qd_phases_add(phases, (QdEvent){ QD_EVENT_MOVED, cells[i], origins[i],
                                       board->now.pieces[cells[i].x][cells[i].y] });
    }
    qd_match_end_phase(board, phases);
  }
  return n_deals * (1 + n / 32);
}
