/* A move from the swap to the settled board. */
#include "games/match/board.h"

/* With few colours, refills can keep a cascade going for ever. After this many rounds they wait
 * until the board is at rest, which it must reach because each round takes something away, and then
 * enter without a match. */
#define MAX_REFILLED_ROUNDS 30

/* Roughly how many cleared points cost a microsecond. */
#define POINTS_PER_NODE 600

void
qd_match_swap(QdMatchBoard *board, QdMove move, GPtrArray *phases)
{
  QdPoint from = qd_match_move_from(move);
  QdPoint to = qd_match_move_to(move);
  QdCell dragged = qd_match_take(board, from.x, from.y);
  QdCell displaced = qd_match_take(board, to.x, to.y);

  qd_match_put(board, to.x, to.y, dragged);
  qd_match_put(board, from.x, from.y, displaced);
  if (phases) {
    qd_phases_begin(phases, QD_PHASE_MOVE);
    qd_phases_add(phases, (QdEvent){ QD_EVENT_MOVED, from, to, displaced });
    qd_phases_add(phases, (QdEvent){ QD_EVENT_MOVED, to, from, dragged });
    qd_match_end_phase(board, phases);
  }
}

static void
report_fall(GPtrArray *phases, gboolean *begun, QdEvent event)
{
  if (!*begun)
    qd_phases_begin(phases, QD_PHASE_FALL);
  *begun = TRUE;
  qd_phases_add(phases, event);
}

static void
fall(QdMatchBoard *board, gboolean refill, GPtrArray *phases)
{
  gboolean begun = FALSE;

  for (int x = 0; x < board->width; x++) {
    guint open = qd_match_open_rows(board, x);
    guint gaps = open & ~board->filled[x];

    if (!gaps)
      continue;
    open &= (2U << qd_match_pop_lowest_row(&gaps)) - 1;
    for (guint loose = open & board->filled[x]; loose;) {
      QdPoint from = { x, qd_match_pop_lowest_row(&loose) };
      QdPoint at = { x, qd_match_pop_lowest_row(&open) };
      QdCell piece = qd_match_take(board, x, from.y);

      qd_match_put(board, x, at.y, piece);
      if (phases)
        report_fall(phases, &begun, (QdEvent){ QD_EVENT_MOVED, at, from, piece });
    }
    /* New pieces queue above the column's top cell. */
    for (QdPoint from = { x, __builtin_ctz(board->cells[x]) - 1 }; refill && open; from.y--) {
      QdPoint at = { x, qd_match_pop_lowest_row(&open) };
      QdCell piece = QD_MATCH_RED + qd_rng_below(&board->now.rng, board->n_colours);

      qd_match_put(board, x, at.y, piece);
      if (phases)
        report_fall(phases, &begun, (QdEvent){ QD_EVENT_SPAWNED, at, from, piece });
    }
  }
  if (begun)
    qd_match_end_phase(board, phases);
}

static void
refill_calmly(QdMatchBoard *board, GPtrArray *phases)
{
  gboolean begun = FALSE;
  QdMatchSet old;

  memcpy(old, board->filled, sizeof old);
  qd_match_top_up(board);
  for (int x = 0; phases && x < board->width; x++) {
    guint rows = board->filled[x] & ~old[x];

    for (int above = 1; rows; above++) {
      QdPoint from = { x, __builtin_ctz(board->cells[x]) - above };
      QdPoint at = { x, qd_match_pop_lowest_row(&rows) };

      report_fall(phases, &begun,
                  (QdEvent){ QD_EVENT_SPAWNED, at, from, board->now.pieces[x][at.y] });
    }
  }
  if (begun)
    qd_match_end_phase(board, phases);
}

/* The lowest loose gem beside any moss, and the leftmost of several; y is -1 if there is none. */
static QdPoint
find_prey(const QdMatchBoard *board)
{
  const guint16 *moss = board->now.moss;
  QdPoint prey = { 0, -1 };

  for (int x = 0; x < board->width; x++) {
    guint rows = moss[x] << 1 | moss[x] >> 1 | (x > 0 ? moss[x - 1] : 0) |
                 (x + 1 < board->width ? moss[x + 1] : 0);

    rows &= board->filled[x] & ~qd_match_held_rows(board, x) &
            ~qd_match_cells_of(board, QD_MATCH_BOMB)[x];
    if (rows >> (prey.y + 1))
      prey = (QdPoint){ x, qd_match_pop_lowest_row(&rows) };
  }
  return prey;
}

static QdPoint
find_moss_beside(const QdMatchBoard *board, QdPoint at)
{
  for (int direction = 0;; direction++) {
    QdPoint beside = qd_point_step(at, direction);

    if (beside.x >= 0 && beside.x < board->width && beside.y >= 0 &&
        qd_match_set_has(board->now.moss, beside))
      return beside;
  }
}

/* It leaves nothing to chance, so that a player can see it coming. */
static void
spread_moss(QdMatchBoard *board, GPtrArray *phases)
{
  QdPoint at = find_prey(board);

  if (at.y < 0 || (qd_match_ends_early(board) && qd_match_goals_are_met(board)))
    return;
  qd_match_take(board, at.x, at.y);
  board->now.crates[at.x] |= 1 << at.y;
  board->now.moss[at.x] |= 1 << at.y;
  if (phases) {
    qd_phases_begin(phases, QD_PHASE_CHANGE);
    qd_phases_add(phases, (QdEvent){ QD_EVENT_RECOLOURED, at, find_moss_beside(board, at),
                                     QD_MATCH_MOSS, 1 });
    qd_match_end_phase(board, phases);
  }
}

static gboolean
is_over_anyway(QdMatchBoard *board)
{
  board->can_move = TRUE;

  gboolean over = qd_match_status(board) != QD_STATUS_PLAYING;

  board->can_move = FALSE;
  return over;
}

int
qd_match_play(QdMatchBoard *board, QdMove move, GPtrArray *phases)
{
  int old_score = board->score;
  int old_moss = board->has_moss ? qd_match_set_count(board->now.moss) : 0;
  int n_rounds = 0;

  qd_match_swap(board, move, phases);
  while (qd_match_clear(board, n_rounds == 0 ? &move : NULL, phases))
    fall(board, ++n_rounds <= MAX_REFILLED_ROUNDS && board->refill, phases);
  if (board->refill && n_rounds > MAX_REFILLED_ROUNDS)
    refill_calmly(board, phases);
  if (old_moss > 0 && qd_match_set_count(board->now.moss) == old_moss)
    spread_moss(board, phases);
  board->n_moves++;

  int cost = 1 + (board->score - old_score) / POINTS_PER_NODE;

  qd_match_find_swaps(board);
  if (!board->can_move && board->refill && !is_over_anyway(board))
    cost += qd_match_shuffle(board, phases);
  return cost;
}
