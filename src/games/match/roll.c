/* Dealing new gems into a designer's layout. */
#include <math.h>

#include "games/match/board.h"
#include "games/match/parts.h"

#define LONGEST_PUZZLE 8
#define CELLS_PER_MOVE 4

static gboolean
is_puzzle(const QdLevel *draft, const QdRoll *roll)
{
  return roll->puzzle || !draft->options[QD_MATCH_OPTION_REFILL];
}

/* Whether the board may be emptied and built up again, with nothing to do but clear it. */
static gboolean
can_start_afresh(const QdLevel *draft, const QdRoll *roll)
{
  for (int i = 0; i < qd_level_n_cells(draft); i++) {
    QdCell cell = draft->cells[i];
    gboolean is_free =
        qd_match_kind(cell) == QD_MATCH_EMPTY || (qd_match_is_gem(cell) && qd_match_is_loose(cell));

    if (cell != QD_CELL_HOLE && !(is_free && roll->open[i]))
      return FALSE;
  }
  return !qd_match_has_side_goals(draft);
}

static void
roll_backwards(QdLevel *draft, const QdRoll *roll)
{
  int room = 0;

  for (int i = 0; i < qd_level_n_cells(draft); i++)
    room += draft->cells[i] != QD_CELL_HOLE;

  int longest = MIN(room / CELLS_PER_MOVE, LONGEST_PUZZLE);

  qd_match_unplay_at_random(draft, MAX((int)lround(longest * roll->tangle), 1), roll->rng);
}

/* Gives the open random gems the colours that the seed deals them. */
static void
fix_colours(QdLevel *draft, const QdRoll *roll)
{
  QdMatchBoard board;

  qd_match_start(&board, draft);
  for (int x = 0; x < draft->width; x++) {
    guint open = qd_match_open_rows(&board, x);

    for (int y = draft->height - 1; y >= 0; y--) {
      QdCell *cell = &draft->cells[y * draft->width + x];
      int rest = qd_match_is_loose(*cell) ? qd_match_pop_lowest_row(&open) : y;

      if (qd_match_kind(*cell) == QD_MATCH_RANDOM && roll->open[y * draft->width + x])
        *cell = qd_match_recolour(*cell, qd_match_kind(board.now.pieces[x][rest]));
    }
  }
}

void
qd_match_roll(QdLevel *draft, const QdRoll *roll)
{
  if (!qd_rules_check_size(draft->rules, draft->width, draft->height, NULL))
    return;
  if (roll->n_colours > 0)
    draft->options[QD_MATCH_OPTION_COLOURS] = CLAMP(roll->n_colours, 2, QD_MATCH_N_COLOURS);
  if (is_puzzle(draft, roll) && can_start_afresh(draft, roll)) {
    roll_backwards(draft, roll);
    return;
  }
  draft->options[QD_MATCH_OPTION_SEED] = qd_rng_below(roll->rng, G_MAXINT32);
  for (int i = 0; i < qd_level_n_cells(draft); i++) {
    if (roll->open[i] && qd_match_is_gem(draft->cells[i]))
      draft->cells[i] = qd_match_recolour(draft->cells[i], QD_MATCH_RANDOM);
  }
  if (is_puzzle(draft, roll)) {
    draft->options[QD_MATCH_OPTION_REFILL] = FALSE;
    fix_colours(draft, roll);
  }
}

/* In a puzzle two gems change colours, which keeps the number of each. */
void
qd_match_vary(QdLevel *draft, const QdRoll *roll)
{
  g_autofree QdCell **gems = g_new(QdCell *, qd_level_n_cells(draft));
  int n = 0;

  for (int i = 0; i < qd_level_n_cells(draft); i++) {
    if (roll->open[i] && qd_match_is_colour(qd_match_kind(draft->cells[i])))
      gems[n++] = &draft->cells[i];
  }
  if (!is_puzzle(draft, roll) || n < 2) {
    draft->options[QD_MATCH_OPTION_SEED] = qd_rng_below(roll->rng, G_MAXINT32);
    return;
  }

  QdCell *one = gems[qd_rng_below(roll->rng, n)];
  QdMatchKind kind = qd_match_kind(*one);
  int offset = (int)qd_rng_below(roll->rng, n);

  for (int i = 0; i < n; i++) {
    QdCell *other = gems[(offset + i) % n];

    if (qd_match_kind(*other) != kind) {
      *one = qd_match_recolour(*one, qd_match_kind(*other));
      *other = qd_match_recolour(*other, kind);
      return;
    }
  }
}
