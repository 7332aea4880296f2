/* One round of clearing: matches, the special pieces that they leave, combinations and blasts.
 * Cells are only marked until every blast has gone off, so the order of blasts does not matter. */
#include "games/match/board.h"

#define SIDE QD_MATCH_MAX_SIDE
#define ALL_ROWS 0xffffu
#define NOWHERE ((QdPoint){ -1, -1 })

typedef struct {
  QdPoint at;
  QdCell piece;
} Placed;

typedef struct {
  QdMatchBoard *board;
  GPtrArray *phases;
  QdMatchSet hit;   /* matched, or under a blast */
  QdMatchSet spent; /* the pieces of a combination, which do not fire alone */
  int n_fuses;
  int n_made;
  QdPoint fuses[QD_MATCH_MAX_CELLS]; /* the special pieces that were hit */
  Placed made[QD_MATCH_MAX_CELLS / 4];
} Round;

/* Lines of one colour that share cells. */
typedef struct {
  QdMatchSet cells;
  int longest;
  gboolean longest_is_row;
  QdPoint middle;   /* of the longest line */
  QdPoint crossing; /* the lowest, then the leftmost; NOWHERE if there is none */
} Group;

static const int points[] = {
  [QD_MATCH_RED] = 30,    [QD_MATCH_YELLOW] = 30, [QD_MATCH_GREEN] = 40,  [QD_MATCH_BLUE] = 50,
  [QD_MATCH_ORANGE] = 60, [QD_MATCH_BOMB] = 70,   [QD_MATCH_ACORN] = 200,
};

static QdCell
piece_at(const QdMatchBoard *board, QdPoint at)
{
  return board->now.pieces[at.x][at.y];
}

static void
report(const Round *round, QdEventKind kind, QdPoint at, QdPoint from, QdCell cell, int amount)
{
  if (round->phases)
    qd_phases_add(round->phases, (QdEvent){ kind, at, from, cell, amount });
}

static void
break_crates(Round *round, int x, guint rows)
{
  QdMatchPosition *now = &round->board->now;

  if (x < 0 || x >= SIDE)
    return;
  for (rows &= now->crates[x]; rows;) {
    QdPoint at = { x, qd_match_pop_row(&rows) };

    report(round, QD_EVENT_CLEARED, at, at,
           qd_match_set_has(now->moss, at) ? QD_MATCH_MOSS : QD_MATCH_CRATE, 0);
    now->crates[x] &= ~(1 << at.y);
    now->moss[x] &= ~(1 << at.y);
  }
}

/* Marks @rows of column @x. @heir is where their match leaves a special piece, or NOWHERE. */
static void
strike(Round *round, int x, guint rows, QdPoint heir)
{
  const QdMatchBoard *board = round->board;

  rows &= board->cells[x] & ~round->hit[x];
  if (!rows)
    return;
  round->hit[x] |= rows;

  guint live = board->specials[x] | qd_match_cells_of(board, QD_MATCH_BOMB)[x];

  for (guint lit = rows & live & ~round->spent[x] & ~board->now.chains[x]; lit;)
    round->fuses[round->n_fuses++] = (QdPoint){ x, qd_match_pop_row(&lit) };
  for (guint gone = round->phases ? rows & board->filled[x] : 0; gone;) {
    QdPoint at = { x, qd_match_pop_row(&gone) };
    QdCell piece = piece_at(board, at);

    if (qd_match_set_has(board->now.chains, at))
      report(round, QD_EVENT_RECOLOURED, at, at, piece, 0);
    else if (piece != QD_MATCH_ACORN)
      report(round, QD_EVENT_CLEARED, at, heir.x < 0 ? at : heir, piece,
             points[qd_match_kind(piece)]);
  }
  break_crates(round, x - 1, rows);
  break_crates(round, x, rows | rows << 1 | rows >> 1);
  break_crates(round, x + 1, rows);
}

static gboolean
has_kind(const QdMatchBoard *board, QdMatchKind kind, QdPoint at)
{
  return at.y >= 0 && at.y < SIDE && qd_match_set_has(qd_match_cells_of(board, kind), at);
}

/* Moves the line through @at, and every line that crosses it, from @lines into @group. */
static void
gather(const QdMatchBoard *board, QdMatchLines *lines, QdPoint at, gboolean is_row, Group *group)
{
  QdMatchKind kind = qd_match_kind(piece_at(board, at));
  QdDirection back = is_row ? QD_LEFT : QD_DOWN;
  QdDirection forth = is_row ? QD_RIGHT : QD_UP;
  guint16 *own = is_row ? lines->across : lines->down;
  const guint16 *other = is_row ? lines->down : lines->across;
  int length = 0;

  while (has_kind(board, kind, qd_point_step(at, back)))
    at = qd_point_step(at, back);
  for (QdPoint cell = at; has_kind(board, kind, cell); cell = qd_point_step(cell, forth)) {
    own[cell.x] &= ~(1 << cell.y);
    if (qd_match_set_has(group->cells, cell) &&
        (cell.y > group->crossing.y || (cell.y == group->crossing.y && cell.x < group->crossing.x)))
      group->crossing = cell;
    group->cells[cell.x] |= 1 << cell.y;
    length++;
  }
  if (length > group->longest) {
    int half = (length - 1) / 2;

    group->longest = length;
    group->longest_is_row = is_row;
    group->middle = is_row ? (QdPoint){ at.x + half, at.y } : (QdPoint){ at.x, at.y - half };
  }
  for (int i = 0; i < length; i++, at = qd_point_step(at, forth)) {
    if (qd_match_set_has(other, at))
      gather(board, lines, at, !is_row, group);
  }
}

/* The special piece that @group leaves; NOWHERE if it leaves none. */
static Placed
reward(const Group *group, QdMatchKind kind, const QdMove *swap)
{
  gboolean crossed = group->crossing.x >= 0;
  gboolean stripes_row = !group->longest_is_row;
  QdPoint at = crossed ? group->crossing : group->middle;

  if (swap) {
    QdPoint from = qd_match_move_from(*swap);
    QdPoint to = qd_match_move_to(*swap);

    at = qd_match_set_has(group->cells, to) ? to : from;
    stripes_row = from.y == to.y;
  }
  if (group->longest >= 5)
    return (Placed){ at, QD_MATCH_BOMB };
  if (crossed)
    return (Placed){ at, QD_MATCH_CELL(kind, QD_MATCH_WRAPPED, 0) };
  if (group->longest < 4)
    return (Placed){ NOWHERE, QD_MATCH_EMPTY };
  return (Placed){ at, QD_MATCH_CELL(
                           kind, stripes_row ? QD_MATCH_STRIPED_ROW : QD_MATCH_STRIPED_COLUMN, 0) };
}

/* A chained gem keeps its cell, so a new piece takes the group's first loose one instead. */
static Placed
avoid_chains(const QdMatchBoard *board, const Group *group, Placed made)
{
  if (made.piece == QD_MATCH_EMPTY || !qd_match_set_has(board->now.chains, made.at))
    return made;
  for (int x = 0; x < board->width; x++) {
    guint rows = group->cells[x] & ~board->now.chains[x];

    if (rows)
      return (Placed){ { x, qd_match_pop_row(&rows) }, made.piece };
  }
  return (Placed){ NOWHERE, QD_MATCH_EMPTY };
}

static void
strike_lines(Round *round, QdMatchLines *lines, const QdMove *swap)
{
  const QdMatchBoard *board = round->board;

  for (int x = 0; x < board->width; x++) {
    while (lines->across[x] | lines->down[x]) {
      QdPoint at = { x, __builtin_ctz(lines->across[x] | lines->down[x]) };
      Group group = { .crossing = NOWHERE };

      gather(board, lines, at, qd_match_set_has(lines->across, at), &group);

      Placed made =
          avoid_chains(board, &group, reward(&group, qd_match_kind(piece_at(board, at)), swap));

      if (made.piece != QD_MATCH_EMPTY)
        round->made[round->n_made++] = made;
      for (int column = x; column < SIDE && group.cells[column]; column++)
        strike(round, column, group.cells[column], made.at);
    }
  }
}

/* The rows of column @x that a blast at @centre covers. */
static guint
blast_rows(const QdMatchBoard *board, QdMatchBlast blast, QdPoint centre, QdCell piece, int x)
{
  int distance = ABS(x - centre.x);
  guint one = 1U << centre.y;
  guint three = 7U << centre.y >> 1;

  switch (blast) {
  case QD_MATCH_BLAST_ROW:
    return one;
  case QD_MATCH_BLAST_COLUMN:
    return distance == 0 ? ALL_ROWS : 0;
  case QD_MATCH_BLAST_SQUARE:
    return distance <= 1 ? three : 0;
  case QD_MATCH_BLAST_WIDE_SQUARE:
    return distance <= 2 ? 31U << centre.y >> 2 : 0;
  case QD_MATCH_BLAST_CROSS:
    return distance == 0 ? ALL_ROWS : one;
  case QD_MATCH_BLAST_WIDE_CROSS:
    return distance <= 1 ? ALL_ROWS : three;
  case QD_MATCH_BLAST_COLOUR:
    return qd_match_cells_of(board, qd_match_kind(piece))[x];
  default:
    return ALL_ROWS;
  }
}

static void
fire(Round *round, QdMatchBlast blast, QdPoint centre, QdCell piece)
{
  report(round, QD_EVENT_BLAST, centre, centre, piece, (int)blast);
  for (int x = 0; x < round->board->width; x++)
    strike(round, x, blast_rows(round->board, blast, centre, piece, x), NOWHERE);
}

static QdMatchKind
most_common_colour(const QdMatchBoard *board)
{
  QdMatchKind best = QD_MATCH_RED;
  int most = 0;

  for (int kind = QD_MATCH_RED; kind <= QD_MATCH_ORANGE; kind++) {
    int count = qd_match_set_count(qd_match_cells_of(board, kind));

    if (count > most) {
      most = count;
      best = kind;
    }
  }
  return best;
}

static void
burn_fuses(Round *round)
{
  for (int i = 0; i < round->n_fuses; i++) {
    QdPoint at = round->fuses[i];
    QdCell piece = piece_at(round->board, at);

    if (piece == QD_MATCH_BOMB)
      fire(round, QD_MATCH_BLAST_COLOUR, at, most_common_colour(round->board));
    else
      fire(round, (QdMatchBlast)qd_match_special(piece), at, piece);
  }
}

/* Adds every plain piece of @partner's colour to @doomed, and makes the loose ones special. */
static void
convert(Round *round, QdPoint bomb, QdCell partner, QdMatchSet doomed)
{
  QdMatchBoard *board = round->board;
  QdMatchKind kind = qd_match_kind(partner);

  qd_phases_begin(round->phases, QD_PHASE_CHANGE);
  for (int x = 0; x < board->width; x++) {
    guint plain = qd_match_cells_of(board, kind)[x] & ~board->specials[x];

    doomed[x] |= plain;
    for (guint rows = plain & ~board->now.chains[x]; rows;) {
      QdPoint at = { x, qd_match_pop_row(&rows) };
      QdMatchSpecial special = qd_match_special(partner);

      if (special != QD_MATCH_WRAPPED)
        special = (at.x + at.y) % 2 == 0 ? QD_MATCH_STRIPED_ROW : QD_MATCH_STRIPED_COLUMN;
      qd_match_put(board, at.x, at.y, qd_match_take(board, at.x, at.y) | special << 4);
      report(round, QD_EVENT_RECOLOURED, at, bomb, piece_at(board, at),
             ABS(at.x - bomb.x) + ABS(at.y - bomb.y));
    }
  }
  qd_match_end_phase(board, round->phases);
}

/* What a swap does beside matching. */
typedef struct {
  QdMatchSet doomed;  /* cleared at once */
  QdMatchBlast blast; /* 0: none */
  Placed source;
} Combination;

static void
combine(Round *round, QdMove swap, Combination *combination)
{
  QdPoint first = qd_match_move_from(swap);
  QdPoint second = qd_match_move_to(swap);
  Placed one = { second, piece_at(round->board, second) };
  Placed other = { first, piece_at(round->board, first) };

  if (other.piece == QD_MATCH_BOMB && one.piece != QD_MATCH_BOMB) {
    Placed bomb = other;

    other = one;
    one = bomb;
  }

  QdMatchSpecial special = qd_match_special(one.piece);
  QdMatchSpecial partner = qd_match_special(other.piece);
  int n_wrapped = (special == QD_MATCH_WRAPPED) + (partner == QD_MATCH_WRAPPED);

  if (one.piece != QD_MATCH_BOMB && !(special && partner))
    return;
  combination->source = one;
  combination->doomed[one.at.x] |= 1 << one.at.y;
  combination->doomed[other.at.x] |= 1 << other.at.y;
  round->spent[one.at.x] |= 1 << one.at.y;
  if (one.piece == QD_MATCH_BOMB && partner) {
    convert(round, one.at, other.piece, combination->doomed);
    return;
  }
  round->spent[other.at.x] |= 1 << other.at.y;
  if (one.piece != QD_MATCH_BOMB) {
    combination->blast = n_wrapped == 2   ? QD_MATCH_BLAST_WIDE_SQUARE
                         : n_wrapped == 1 ? QD_MATCH_BLAST_WIDE_CROSS
                                          : QD_MATCH_BLAST_CROSS;
  } else {
    combination->blast =
        other.piece == QD_MATCH_BOMB ? QD_MATCH_BLAST_BOARD : QD_MATCH_BLAST_COLOUR;
    combination->source.piece = other.piece;
  }
}

/* Takes the marked pieces off the board, and puts the new special ones on. */
static void
sweep(Round *round)
{
  QdMatchBoard *board = round->board;
  QdMatchPosition *now = &board->now;
  int gain = 0;

  for (int x = 0; x < board->width; x++) {
    guint rows = round->hit[x] & board->filled[x] & ~qd_match_held_rows(board, x);

    now->chains[x] &= ~round->hit[x];
    if (now->jelly[0][x] & rows) {
      now->n_jelly -= __builtin_popcount(now->jelly[0][x] & rows);
      now->jelly[0][x] &= ~rows | now->jelly[1][x];
      now->jelly[1][x] &= ~rows;
    }
    while (rows) {
      QdMatchKind kind = qd_match_kind(qd_match_take(board, x, qd_match_pop_row(&rows)));

      gain += points[kind];
      if (board->has_goals && qd_match_is_colour(kind) && now->wanted[kind - QD_MATCH_RED] > 0)
        now->wanted[kind - QD_MATCH_RED]--;
    }
  }
  board->score += MIN(gain, G_MAXINT - board->score);
  for (int i = 0; i < round->n_made; i++) {
    const Placed *made = &round->made[i];

    qd_match_put(board, made->at.x, made->at.y, made->piece);
    report(round, QD_EVENT_SPAWNED, made->at, made->at, made->piece, 0);
  }
}

static void
gather_acorns(Round *round)
{
  QdMatchBoard *board = round->board;
  QdPoint at;

  while (qd_match_find_landed_acorn(board, &at)) {
    report(round, QD_EVENT_CLEARED, at, at, qd_match_take(board, at.x, at.y),
           points[QD_MATCH_ACORN]);
    board->score += MIN(points[QD_MATCH_ACORN], G_MAXINT - board->score);
  }
}

gboolean
qd_match_clear(QdMatchBoard *board, const QdMove *swap, GPtrArray *phases)
{
  QdMatchLines lines;
  QdPoint landed;

  if (!qd_match_find_lines(board, &lines) && !swap && !qd_match_find_landed_acorn(board, &landed))
    return FALSE;

  Combination combination = { 0 };
  Round round;

  /* Zeroing the two lists as well would cost a tenth of the whole move. */
  memset(&round, 0, offsetof(Round, fuses));
  round.board = board;
  round.phases = phases;
  if (swap)
    combine(&round, *swap, &combination);
  qd_phases_begin(phases, QD_PHASE_CLEAR);
  gather_acorns(&round);
  strike_lines(&round, &lines, swap);
  for (int x = 0; combination.source.piece && x < board->width; x++)
    strike(&round, x, combination.doomed[x], NOWHERE);
  if (combination.blast)
    fire(&round, combination.blast, combination.source.at, combination.source.piece);
  burn_fuses(&round);
  sweep(&round);
  qd_match_end_phase(board, phases);
  return TRUE;
}
