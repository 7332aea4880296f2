#include <glib/gi18n.h>

#include "core/palette.h"
#include "games/slide/parts.h"

/* A number that no board has, which tidy() replaces. */
#define BLANK 9999

enum {
  BRUSH_SWAP,
  BRUSH_GAP,
  BRUSH_FIRST_TINT,
};

#define TINT_BRUSH(tint, label) \
  { \
    "tint-" #tint, label, N_("Tint tiles, so that the solved board shows a picture"), \
        QD_BRUSH_AREA, NULL, 1 | (tint) << QD_SLIDE_TINT_SHIFT, tint \
  }

static const QdBrush brushes[] = {
  [BRUSH_SWAP] = { "swap", N_("Swap"), N_("Drag one tile onto another to swap them"), QD_BRUSH_SWAP,
                   "qd-brush-swap-symbolic" },
  [BRUSH_GAP] = { "gap", N_("Shuffle"),
                  N_("Drag the gap along a path, which keeps the board solvable"), QD_BRUSH_PATH,
                  "qd-brush-gap-symbolic" },
  TINT_BRUSH(1, N_("Colour 1")),
  TINT_BRUSH(2, N_("Colour 2")),
  TINT_BRUSH(3, N_("Colour 3")),
  TINT_BRUSH(4, N_("Colour 4")),
  TINT_BRUSH(5, N_("Colour 5")),
  TINT_BRUSH(6, N_("Colour 6")),
  TINT_BRUSH(7, N_("Colour 7")),
  TINT_BRUSH(8, N_("Colour 8")),
  TINT_BRUSH(9, N_("Colour 9")),
  TINT_BRUSH(10, N_("Colour 10")),
};

#define N_TINTS ((int)G_N_ELEMENTS(brushes) - BRUSH_FIRST_TINT)

void
qd_slide_exchange(QdLevel *draft, int a, int b)
{
  QdCell cell = draft->cells[a];

  draft->cells[a] = draft->cells[b];
  draft->cells[b] = cell;
}

static void
clear(QdLevel *draft)
{
  for (int i = 0; i < qd_level_n_cells(draft); i++)
    draft->cells[i] = qd_slide_cell(qd_slide_goal(draft, i), 0);
}

void
qd_slide_lead_gap(QdLevel *draft, QdPoint target)
{
  for (int gap = qd_slide_find_gap(draft, draft->cells);
       gap >= 0 && gap != qd_level_index(draft, target);) {
    QdPoint at = qd_level_point(draft, gap);
    int next = at.x != target.x ? gap + (target.x > at.x ? 1 : -1)
                                : gap + (target.y > at.y ? draft->width : -draft->width);

    qd_slide_exchange(draft, gap, next);
    gap = next;
  }
}

static void
paint(QdLevel *draft, const QdBrush *brush, QdPoint from, QdPoint at, gboolean erase)
{
  int index = qd_level_index(draft, at);
  QdCell cell = draft->cells[index];

  /* A picture would hide the tint. */
  if (brush->kind == QD_BRUSH_AREA && !erase)
    qd_level_set_picture(draft, NULL);
  if (brush->kind == QD_BRUSH_AREA)
    draft->cells[index] = qd_slide_cell(qd_slide_number(cell), erase ? 0 : brush->colour);
  else if (brush->kind == QD_BRUSH_PATH)
    qd_slide_lead_gap(draft, at);
  else if (!erase)
    qd_slide_exchange(draft, qd_level_index(draft, from), index);
  else if (qd_level_contains(draft, qd_slide_home(draft, cell)))
    qd_slide_exchange(draft, index, qd_level_index(draft, qd_slide_home(draft, cell)));
}

static int
pick(const QdLevel *draft, QdPoint at)
{
  QdCell cell = draft->cells[qd_level_index(draft, at)];
  int tint = qd_slide_tint(cell);

  if (tint >= 1 && tint <= N_TINTS)
    return BRUSH_FIRST_TINT + tint - 1;
  return qd_slide_is_gap(cell) ? BRUSH_GAP : BRUSH_SWAP;
}

/* Gives the cells in @open the numbers that are not @taken. Each gets its own if it can. */
static void
hand_out(QdLevel *draft, gboolean *open, gboolean *taken)
{
  int n_cells = qd_level_n_cells(draft);
  int number = 0;

  for (int own = TRUE; own >= FALSE; own--) {
    for (int i = 0; i < n_cells; i++) {
      while (number < n_cells && taken[number])
        number++;

      int wanted = own ? qd_slide_goal(draft, i) : number;

      if (open[i] && !taken[wanted]) {
        draft->cells[i] = qd_slide_cell(wanted, qd_slide_tint(draft->cells[i]));
        taken[wanted] = TRUE;
        open[i] = FALSE;
      }
    }
  }
}

/* Whether the tiles rise by rows, as those of a solved board still do after a resize. */
static gboolean
is_in_order(const QdLevel *draft)
{
  int last = 0;

  for (int i = 0; i < qd_level_n_cells(draft); i++) {
    int number = qd_slide_number(draft->cells[i]);

    if (number == QD_SLIDE_GAP || number == BLANK)
      continue;
    if (number <= last)
      return FALSE;
    last = number;
  }
  return TRUE;
}

/* Makes each number appear once. Tints stay where they are. */
static void
tidy(QdLevel *draft)
{
  int n_cells = qd_level_n_cells(draft);
  g_autofree gboolean *taken = g_new0(gboolean, n_cells);
  g_autofree gboolean *open = g_new0(gboolean, n_cells);
  gboolean renumber = is_in_order(draft);

  if (qd_level_validate(draft, NULL))
    return;
  for (int i = 0; i < n_cells; i++) {
    int number = qd_slide_number(draft->cells[i]);

    open[i] = renumber || number >= n_cells || taken[number];
    if (!open[i])
      taken[number] = TRUE;
  }
  hand_out(draft, open, taken);
}

static int
steps_home(const QdLevel *level, QdCell cell, int index)
{
  QdPoint at = qd_level_point(level, index);
  QdPoint home = qd_slide_home(level, cell);

  return ABS(at.x - home.x) + ABS(at.y - home.y);
}

/* Whether only these two are out of place. */
static gboolean
is_last_exchange(const QdLevel *level, const QdCell *cells, int a, int b)
{
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    if (i != a && i != b && steps_home(level, cells[i], i) > 0)
      return FALSE;
  }
  return TRUE;
}

void
qd_slide_find_exchange(const QdLevel *level, const QdCell *cells, gboolean may_solve, int pair[2])
{
  int best = G_MININT;

  for (int a = 0; a < qd_level_n_cells(level); a++) {
    for (int b = a + 1; b < qd_level_n_cells(level); b++) {
      int gain = steps_home(level, cells[a], a) + steps_home(level, cells[b], b) -
                 steps_home(level, cells[a], b) - steps_home(level, cells[b], a);

      if (gain > best && !qd_slide_is_gap(cells[a]) && !qd_slide_is_gap(cells[b]) &&
          (may_solve || !is_last_exchange(level, cells, a, b))) {
        best = gain;
        pair[0] = a;
        pair[1] = b;
      }
    }
  }
}

static const char *
repair(QdLevel *draft)
{
  gboolean was_valid = qd_level_validate(draft, NULL);
  int pair[2] = { 0, 1 };

  if (!qd_rules_check_size(draft->rules, draft->width, draft->height, NULL))
    return NULL;
  tidy(draft);
  if (qd_slide_is_solvable(draft, draft->cells))
    return was_valid ? NULL : _("Renumber the Tiles");

  /* Solving the board would leave no puzzle. */
  qd_slide_find_exchange(draft, draft->cells, FALSE, pair);
  qd_slide_exchange(draft, pair[0], pair[1]);
  return was_valid ? _("Swap Two Tiles") : _("Renumber the Tiles");
}

/* Each tile takes the colour of its home, so the picture appears when the board is solved. */
static void
from_picture(QdLevel *draft, const guint32 *pixels)
{
  g_autofree int *indices = g_new(int, qd_level_n_cells(draft));

  tidy(draft);
  draft->palette = qd_palette_quantise(pixels, qd_level_n_cells(draft), N_TINTS, indices);
  for (int i = 0; i < qd_level_n_cells(draft); i++) {
    int home = qd_level_index(draft, qd_slide_home(draft, draft->cells[i]));

    draft->cells[i] = qd_slide_cell(qd_slide_number(draft->cells[i]), indices[home] + 1);
  }
}

const QdDesign qd_slide_design = {
  .brushes = brushes,
  .n_brushes = G_N_ELEMENTS(brushes),
  .blank = BLANK,
  .has_palette = TRUE,
  .clear = clear,
  .paint = paint,
  .pick = pick,
  .tidy = tidy,
  .repair = repair,
  .from_picture = from_picture,
  .picture_colours = N_TINTS,
  .resize = qd_slide_resize,
  .roll = qd_slide_roll,
  .vary = qd_slide_vary,
};
