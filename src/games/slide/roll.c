/* Shuffling and resizing a draft, in ways that leave it solvable. */
#include <math.h>

#include "games/slide/parts.h"

#define MAX_VARY_SLIDES 6
#define CYCLE_ODDS 8

/* Lists the open cells, without the gap's unless @with_gap. Returns how many. */
static int
list_open(const QdLevel *draft, const guint8 *open, gboolean with_gap, int *indices)
{
  int n = 0;

  for (int i = 0; i < qd_level_n_cells(draft); i++) {
    if (open[i] && (with_gap || !qd_slide_is_gap(draft->cells[i])))
      indices[n++] = i;
  }
  return n;
}

static void
shuffle(int *indices, int n, QdRng *rng)
{
  for (int i = n - 1; i > 0; i--) {
    guint32 other = qd_rng_below(rng, i + 1);
    int index = indices[i];

    indices[i] = indices[other];
    indices[other] = index;
  }
}

/* Leads the gap at random through open cells, never straight back. FALSE if it could not move. */
static gboolean
wander(QdLevel *draft, const QdRoll *roll, int n_moves)
{
  int gap = qd_slide_find_gap(draft, draft->cells);
  int last = -1;

  for (; n_moves > 0 && roll->open[gap]; n_moves--) {
    int ways[QD_N_DIRECTIONS];
    int n_ways = 0;

    for (QdDirection direction = 0; direction < QD_N_DIRECTIONS; direction++) {
      QdPoint to = qd_point_step(qd_level_point(draft, gap), direction);
      int index = qd_level_index(draft, to);

      if (qd_level_contains(draft, to) && index != last && roll->open[index])
        ways[n_ways++] = index;
    }
    if (n_ways == 0)
      break;
    last = gap;
    gap = ways[qd_rng_below(roll->rng, n_ways)];
    qd_slide_exchange(draft, last, gap);
  }
  return last >= 0;
}

/* Each tile takes its tint along. */
static void
send_home(QdLevel *draft)
{
  int n_cells = qd_level_n_cells(draft);
  g_autofree QdCell *cells = g_memdup2(draft->cells, n_cells * sizeof *cells);

  for (int i = 0; i < n_cells; i++)
    draft->cells[qd_level_index(draft, qd_slide_home(draft, cells[i]))] = cells[i];
}

void
qd_slide_roll(QdLevel *draft, const QdRoll *roll)
{
  int indices[QD_SLIDE_MAX_CELLS];
  int n_cells = qd_level_n_cells(draft);

  if (!qd_rules_check_size(draft->rules, draft->width, draft->height, NULL))
    return;
  qd_slide_design.tidy(draft);

  int n_open = list_open(draft, roll->open, TRUE, indices);

  if (n_open == n_cells && roll->tangle < 1) {
    send_home(draft);
    wander(draft, roll, 2 + (int)(roll->tangle * roll->tangle * n_cells * sqrt(n_cells) * 1.5));
    return;
  }
  for (int i = n_open - 1; i > 0; i--)
    qd_slide_exchange(draft, indices[i], indices[qd_rng_below(roll->rng, i + 1)]);
  if (!qd_slide_is_solvable(draft, draft->cells) &&
      list_open(draft, roll->open, FALSE, indices) >= 2)
    qd_slide_exchange(draft, indices[0], indices[1]);
}

/* Slides and cycles of three both keep the parity. */
void
qd_slide_vary(QdLevel *draft, const QdRoll *roll)
{
  int indices[QD_SLIDE_MAX_CELLS];

  if (!qd_level_validate(draft, NULL))
    return;

  int n_tiles = list_open(draft, roll->open, FALSE, indices);

  if ((qd_rng_below(roll->rng, CYCLE_ODDS) > 0 &&
       wander(draft, roll, 1 + (int)qd_rng_below(roll->rng, MAX_VARY_SLIDES))) ||
      n_tiles < 3)
    return;
  shuffle(indices, n_tiles, roll->rng);
  qd_slide_exchange(draft, indices[0], indices[1]);
  qd_slide_exchange(draft, indices[0], indices[2]);
}

static gboolean
is_solved(const QdLevel *level)
{
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    if (qd_slide_number(level->cells[i]) != qd_slide_goal(level, i))
      return FALSE;
  }
  return TRUE;
}

/* Leads the gap of a solved @draft to where @old's belongs, and shuffles that corner as @old is. */
static void
embed(QdLevel *draft, const QdLevel *old)
{
  qd_slide_lead_gap(draft, qd_slide_home(old, QD_SLIDE_GAP));

  g_autofree QdCell *cells = g_memdup2(draft->cells, qd_level_n_cells(draft) * sizeof *cells);

  for (int i = 0; i < qd_level_n_cells(old); i++) {
    draft->cells[qd_level_index(draft, qd_level_point(old, i))] =
        cells[qd_level_index(draft, qd_slide_home(old, old->cells[i]))];
  }
}

/* The solved board keeps its colours where they were. */
static void
copy_tints(QdLevel *draft, const QdLevel *old)
{
  int tints[QD_SLIDE_MAX_CELLS] = { 0 };

  for (int i = 0; i < qd_level_n_cells(old); i++) {
    QdPoint home = qd_slide_home(old, old->cells[i]);

    if (qd_level_contains(draft, home))
      tints[qd_level_index(draft, home)] = qd_slide_tint(old->cells[i]);
  }
  for (int i = 0; i < qd_level_n_cells(draft); i++) {
    int home = qd_level_index(draft, qd_slide_home(draft, draft->cells[i]));

    draft->cells[i] = qd_slide_cell(qd_slide_number(draft->cells[i]), tints[home]);
  }
}

void
qd_slide_resize(QdLevel *draft, const QdLevel *old)
{
  qd_slide_design.tidy(draft);
  if (!qd_level_validate(old, NULL) || !qd_level_validate(draft, NULL))
    return;
  if (is_solved(old)) {
    qd_slide_design.clear(draft);
  } else if (draft->width >= old->width && draft->height >= old->height) {
    qd_slide_design.clear(draft);
    embed(draft, old);
  } else if (qd_slide_is_solvable(old, old->cells)) {
    qd_slide_design.repair(draft);
  }
  copy_tints(draft, old);
}
