#include <glib/gi18n.h>

#include "core/palette.h"
#include "games/lights/parts.h"
#include "games/lights/solver/lightest.h"
#include "games/lights/solver/system.h"

#define N_EXCHANGES 600

enum {
  BRUSH_ON,
  BRUSH_OFF,
  BRUSH_HOLE,
  BRUSH_PRESS,
  BRUSH_LINK,
  BRUSH_BRIGHT,
};

static const QdBrush brushes[] = {
  [BRUSH_ON] = { "on", N_("Light On"), NULL, QD_BRUSH_AREA, .cell = QD_LIGHT_ON },
  [BRUSH_OFF] = { "off", N_("Light Off"), NULL, QD_BRUSH_AREA, .cell = QD_LIGHT_OFF },
  [BRUSH_HOLE] = { "hole", N_("Hole"), NULL, QD_BRUSH_AREA, .cell = QD_CELL_HOLE },
  /* Translators: a brush that presses a light, as a player does. */
  [BRUSH_PRESS] = { "press", N_("Press"),
                    N_("Press cells as a player would, which keeps the board solvable"),
                    QD_BRUSH_AREA, "qd-brush-press-symbolic" },
  [BRUSH_LINK] = { "link", N_("Wiring"), N_("Choose a cell, then the cells that it toggles"),
                   QD_BRUSH_LINK, "qd-brush-link-symbolic" },
  /* Translators: a light's third state, after “off” and “on”. */
  [BRUSH_BRIGHT] = { "bright", N_("Bright Light"),
                     N_("Paint a third state, which gives every light of the level three"),
                     QD_BRUSH_AREA, .cell = QD_LIGHT_BRIGHT },
};

static void
clear(QdLevel *draft)
{
  qd_level_reset_board(draft, draft->width, draft->height);
}

/* Starts from what @from toggles now, so that one click makes one change. */
static void
toggle_link(QdLevel *draft, QdPoint from, QdPoint at)
{
  g_autoptr(GArray) points = qd_points_new();
  guint index = 0;

  if (draft->cells[qd_level_index(draft, from)] == QD_CELL_HOLE ||
      draft->cells[qd_level_index(draft, at)] == QD_CELL_HOLE)
    return;
  qd_lights_list_toggles(draft, from, points);
  while (index < points->len && !qd_point_equal(g_array_index(points, QdPoint, index), at))
    index++;
  if (index < points->len)
    g_array_remove_index(points, index);
  else
    g_array_append_val(points, at);
  qd_lights_set_toggles(draft, from, points);
}

static void
paint(QdLevel *draft, const QdBrush *brush, QdPoint from, QdPoint at, gboolean erase)
{
  QdCell *cell = &draft->cells[qd_level_index(draft, at)];

  if (brush == &brushes[BRUSH_LINK] && erase)
    qd_level_set_links(draft, at, NULL);
  else if (brush == &brushes[BRUSH_LINK])
    toggle_link(draft, from, at);
  else if (brush == &brushes[BRUSH_PRESS])
    qd_lights_press(draft, draft->cells, at);
  else
    *cell = erase ? QD_LIGHT_OFF : brush->cell;

  if (*cell == QD_LIGHT_BRIGHT)
    draft->options[QD_LIGHTS_STATES] = 3;
  if (*cell == QD_CELL_HOLE)
    qd_level_set_links(draft, at, NULL);
}

static int
pick(const QdLevel *draft, QdPoint at)
{
  QdCell cell = draft->cells[qd_level_index(draft, at)];

  if (cell == QD_CELL_HOLE)
    return BRUSH_HOLE;
  if (cell == QD_LIGHT_BRIGHT)
    return BRUSH_BRIGHT;
  return cell == QD_LIGHT_ON ? BRUSH_ON : BRUSH_OFF;
}

/* Whether there was a light in a state that the level does not have. */
static gboolean
dim_bright_lights(QdLevel *draft)
{
  gboolean changed = FALSE;

  for (int i = 0; qd_lights_get_states(draft) == 2 && i < qd_level_n_cells(draft); i++) {
    if (draft->cells[i] == QD_LIGHT_BRIGHT) {
      draft->cells[i] = QD_LIGHT_ON;
      changed = TRUE;
    }
  }
  return changed;
}

/* Holes have no links, and none leads off the board. */
static void
tidy(QdLevel *draft)
{
  g_autoptr(GArray) points = qd_points_new();

  dim_bright_lights(draft);
  for (int i = 0; i < qd_level_n_cells(draft); i++) {
    QdPoint at = qd_level_point(draft, i);

    if (!qd_level_get_links(draft, at))
      continue;
    qd_lights_list_toggles(draft, at, g_array_set_size(points, 0));
    qd_level_set_links(draft, at, draft->cells[i] == QD_CELL_HOLE ? NULL : points);
  }
}

/* The fewest changes that turn @need into that of one press or one basis board. */
static QdVector
nearest_simple_board(const QdLightsSystem *system, const QdVector *need)
{
  QdVector best = { 0 };

  for (int i = 0; i < system->n_cells + system->rank; i++) {
    const QdVector *board =
        i < system->n_cells ? &system->toggles[i] : &system->boards[i - system->n_cells];
    QdVector change = *need;

    if (qd_vector_count(board) == 0)
      continue;
    qd_vector_add(&change, board, -1, system->states);
    if (qd_vector_count(&best) == 0 || qd_vector_count(&change) < qd_vector_count(&best))
      best = change;
  }
  return best;
}

static const char *
repair(QdLevel *draft)
{
  if (dim_bright_lights(draft))
    return _("Dim the Bright Lights");
  if (!qd_level_validate(draft, NULL))
    return NULL;

  g_autoptr(QdLightsSystem) system = qd_lights_system_new(draft);
  QdVector need = qd_lights_read_board(draft, draft->cells);
  QdVector presses;
  QdVector change = qd_lights_system_reduce(system, &need, &presses);
  QdLightest task = { .states = system->states,
                      .basis = system->boards,
                      .n_basis = system->rank,
                      .n_exchanges = N_EXCHANGES,
                      .floor = 1 };

  if (qd_vector_count(&change) == 0 || system->rank == 0)
    return NULL;
  qd_lightest_find(&task, &change);

  /* Putting every light out would leave no puzzle. */
  if (memcmp(&change, &need, sizeof need) == 0)
    change = nearest_simple_board(system, &need);
  qd_vector_add(&need, &change, -1, system->states);
  qd_lights_write_board(draft, &need);
  return qd_vector_count(&change) == 1 ? _("Toggle One Light") : _("Toggle a Few Lights");
}

/* The picture's main colours become the states, with the darkest off. What is transparent is a
 * hole. */
static void
from_picture(QdLevel *draft, const guint32 *pixels)
{
  g_autofree int *indices = g_new(int, qd_level_n_cells(draft));
  QdPalette palette =
      qd_palette_quantise(pixels, qd_level_n_cells(draft), qd_lights_get_states(draft), indices);
  QdCell states[QD_LIGHT_BRIGHT + 1] = { palette.n_colours == 1 ? QD_LIGHT_ON : QD_LIGHT_OFF };

  for (int i = 0; i < palette.n_colours; i++) {
    for (int j = 0; j < i; j++)
      states[qd_colour_lightness(palette.colours[i]) > qd_colour_lightness(palette.colours[j])
                 ? i
                 : j]++;
  }
  for (int i = 0; i < qd_level_n_cells(draft); i++)
    draft->cells[i] = indices[i] < 0 ? QD_CELL_HOLE : states[indices[i]];
  tidy(draft);
}

/* Takes from @changes, which make a solvable board into another, those that touch a cell that is
 * not open, and uses them to make @change spare those cells too. Returns how many are left. */
static int
spare_closed_cells(const QdLightsSystem *system, const guint8 *open, QdVector *changes,
                   QdVector *change)
{
  int n_changes = 0;

  for (int cell = 0; cell < system->n_cells; cell++) {
    if (qd_vector_count(&system->toggles[cell]) > 0)
      changes[n_changes++] = system->toggles[cell];
  }
  for (int cell = 0; cell < system->n_cells; cell++) {
    int index = 0;

    while (!open[cell] && index < n_changes && qd_vector_get(&changes[index], cell) == 0)
      index++;
    if (open[cell] || index == n_changes)
      continue;

    QdVector used = changes[index];

    changes[index] = changes[--n_changes];
    qd_vector_cancel(change, &used, cell, system->states);
    for (int i = 0; i < n_changes; i++)
      qd_vector_cancel(&changes[i], &used, cell, system->states);
  }
  return n_changes;
}

/* Where every cell is open, each change is one press. The board stays solvable if it can. */
static void
press_at_random(QdLevel *draft, const QdRoll *roll, gboolean afresh)
{
  dim_bright_lights(draft);

  g_autoptr(QdLightsSystem) system = qd_lights_system_new(draft);
  g_autofree QdVector *changes = g_new(QdVector, system->n_cells);
  QdVector need = qd_lights_read_board(draft, draft->cells);
  QdVector change = { 0 };
  int states = system->states;

  if (afresh)
    qd_vector_add(&change, &need, -1, states);

  int n_changes = spare_closed_cells(system, roll->open, changes, &change);

  for (int i = 0; afresh && i < n_changes; i++) {
    if (qd_rng_below(roll->rng, 100) < 100 * roll->tangle)
      qd_vector_add(&change, &changes[i], (int)qd_rng_below(roll->rng, states), states);
  }
  if (!afresh && n_changes > 0)
    change = changes[qd_rng_below(roll->rng, n_changes)];
  for (int cell = 0; cell < system->n_cells; cell++) {
    if (!roll->open[cell])
      qd_vector_set(&change, cell, 0);
  }
  qd_vector_add(&need, &change, 1, states);
  qd_lights_write_board(draft, &need);
}

static void
deal(QdLevel *draft, const QdRoll *roll)
{
  press_at_random(draft, roll, TRUE);
}

static void
vary(QdLevel *draft, const QdRoll *roll)
{
  press_at_random(draft, roll, FALSE);
}

const QdDesign qd_lights_design = {
  .brushes = brushes,
  .n_brushes = G_N_ELEMENTS(brushes),
  .blank = QD_LIGHT_OFF,
  .clear = clear,
  .paint = paint,
  .pick = pick,
  .tidy = tidy,
  .repair = repair,
  .from_picture = from_picture,
  .picture_colours = 2,
  .roll = deal,
  .vary = vary,
};
