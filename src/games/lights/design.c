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

  if (*cell == QD_CELL_HOLE)
    qd_level_set_links(draft, at, NULL);
}

static int
pick(const QdLevel *draft, QdPoint at)
{
  QdCell cell = draft->cells[qd_level_index(draft, at)];

  if (cell == QD_CELL_HOLE)
    return BRUSH_HOLE;
  return cell == QD_LIGHT_ON ? BRUSH_ON : BRUSH_OFF;
}

/* Holes have no links, and none leads off the board. */
static void
tidy(QdLevel *draft)
{
  g_autoptr(GArray) points = qd_points_new();

  for (int i = 0; i < qd_level_n_cells(draft); i++) {
    QdPoint at = qd_level_point(draft, i);

    if (!qd_level_get_links(draft, at))
      continue;
    qd_lights_list_toggles(draft, at, g_array_set_size(points, 0));
    qd_level_set_links(draft, at, draft->cells[i] == QD_CELL_HOLE ? NULL : points);
  }
}

/* The fewest toggles that turn @lit into what one press or one basis board shows. */
static QdBits
nearest_simple_board(const QdLightsSystem *system, const QdBits *lit)
{
  QdBits best = { 0 };

  for (int i = 0; i < system->n_cells + system->rank; i++) {
    QdBits change = i < system->n_cells ? system->toggles[i] : system->boards[i - system->n_cells];

    if (qd_bits_count(&change) == 0)
      continue;
    qd_bits_xor(&change, lit);
    if (qd_bits_count(&best) == 0 || qd_bits_count(&change) < qd_bits_count(&best))
      best = change;
  }
  return best;
}

static const char *
repair(QdLevel *draft)
{
  if (!qd_level_validate(draft, NULL))
    return NULL;

  g_autoptr(QdLightsSystem) system = qd_lights_system_new(draft);
  QdBits lit = qd_lights_read_board(draft, draft->cells);
  QdBits presses;
  QdBits change = qd_lights_system_reduce(system, &lit, &presses);
  QdLightest task = {
    .basis = system->boards, .n_basis = system->rank, .n_exchanges = N_EXCHANGES, .floor = 1
  };

  if (qd_bits_count(&change) == 0 || system->rank == 0)
    return NULL;
  qd_lightest_find(&task, &change);

  /* Putting every light out would leave no puzzle. */
  if (memcmp(&change, &lit, sizeof lit) == 0)
    change = nearest_simple_board(system, &lit);
  qd_bits_xor(&lit, &change);
  qd_lights_write_board(draft, &lit);
  return qd_bits_count(&change) == 1 ? _("Toggle One Light") : _("Toggle a Few Lights");
}

/* Of the picture's two main colours the lighter one is lit, and what is transparent is a hole. */
static void
from_picture(QdLevel *draft, const guint32 *pixels)
{
  g_autofree int *indices = g_new(int, qd_level_n_cells(draft));
  QdPalette palette = qd_palette_quantise(pixels, qd_level_n_cells(draft), 2, indices);
  int lit = palette.n_colours == 2 &&
            qd_colour_lightness(palette.colours[1]) > qd_colour_lightness(palette.colours[0]);

  for (int i = 0; i < qd_level_n_cells(draft); i++) {
    if (indices[i] < 0)
      draft->cells[i] = QD_CELL_HOLE;
    else
      draft->cells[i] = indices[i] == lit ? QD_LIGHT_ON : QD_LIGHT_OFF;
  }
  tidy(draft);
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
};
