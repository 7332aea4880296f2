#include <glib/gi18n.h>

#include "core/palette.h"
#include "games/flood/board.h"
#include "games/flood/deal.h"
#include "games/flood/parts.h"

#define USUAL_COLOURS 6

enum {
  BRUSH_HOLE = QD_FLOOD_MAX_COLOURS,
  BRUSH_START,
};

#define COLOUR_BRUSH(number, label) \
  { \
    "colour-" #number, label, NULL, QD_BRUSH_AREA, NULL, number, number \
  }

static const QdBrush brushes[] = {
  COLOUR_BRUSH(1, N_("Colour 1")),
  COLOUR_BRUSH(2, N_("Colour 2")),
  COLOUR_BRUSH(3, N_("Colour 3")),
  COLOUR_BRUSH(4, N_("Colour 4")),
  COLOUR_BRUSH(5, N_("Colour 5")),
  COLOUR_BRUSH(6, N_("Colour 6")),
  COLOUR_BRUSH(7, N_("Colour 7")),
  COLOUR_BRUSH(8, N_("Colour 8")),
  COLOUR_BRUSH(9, N_("Colour 9")),
  COLOUR_BRUSH(10, N_("Colour 10")),
  [BRUSH_HOLE] = { "hole", N_("Hole"), N_("Take cells out of the board"), QD_BRUSH_AREA, NULL,
                   QD_CELL_HOLE },
  [BRUSH_START] = { "start", N_("Start"), N_("Choose where the flood begins"), QD_BRUSH_POINT,
                    "find-location-symbolic", 1 | QD_FLOOD_OWNED },
};

static int
distance(QdPoint a, QdPoint b)
{
  return ABS(a.x - b.x) + ABS(a.y - b.y);
}

/* Moves the start to the nearest cell of the board, if it is on none. Where it has no part in the
 * play it is put away, or equal boards would count as different. */
static void
tidy(QdLevel *draft)
{
  QdPoint start = qd_flood_start(draft);
  QdPoint nearest = { 0, 0 };
  int least = G_MAXINT;

  for (int i = 0; !qd_flood_is_anywhere(draft) && i < qd_level_n_cells(draft); i++) {
    QdPoint at = qd_level_point(draft, i);

    if (draft->cells[i] != QD_CELL_HOLE && distance(at, start) < least) {
      least = distance(at, start);
      nearest = at;
    }
  }
  draft->options[QD_FLOOD_OPTION_START] = qd_point_pack(nearest);
}

static void
clear(QdLevel *draft)
{
  for (int i = 0; i < qd_level_n_cells(draft); i++)
    draft->cells[i] = qd_flood_design.blank;
  tidy(draft);
}

static void
paint(QdLevel *draft, const QdBrush *brush, QdPoint from, QdPoint at, gboolean erase)
{
  QdCell *cell = &draft->cells[qd_level_index(draft, at)];

  if (brush->kind == QD_BRUSH_POINT) {
    if (erase || *cell != QD_CELL_HOLE)
      draft->options[QD_FLOOD_OPTION_START] = erase ? 0 : qd_point_pack(at);
    /* A level with a start is flooded from there. */
    if (!erase && *cell != QD_CELL_HOLE)
      draft->options[QD_FLOOD_OPTION_ANYWHERE] = FALSE;
  } else if (!erase) {
    *cell = brush->cell;
  } else if (brush->cell != QD_CELL_HOLE) {
    *cell = QD_CELL_HOLE;
  } else if (*cell == QD_CELL_HOLE) {
    *cell = qd_flood_design.blank;
  }
  if (!qd_level_contains(draft, qd_flood_start(draft)) ||
      draft->cells[qd_level_index(draft, qd_flood_start(draft))] == QD_CELL_HOLE)
    tidy(draft);
}

static int
pick(const QdLevel *draft, QdPoint at)
{
  int colour = qd_flood_colour(draft->cells[qd_level_index(draft, at)]);

  return colour >= 1 && colour <= QD_FLOOD_MAX_COLOURS ? colour - 1 : BRUSH_HOLE;
}

/* Fills the fewest holes that join one more part to the start's. FALSE if no part is cut off. */
static gboolean
build_bridge(QdLevel *draft)
{
  g_autoptr(GArray) cut_off = qd_points_new();
  gint16 came_from[QD_FLOOD_MAX_CELLS];
  guint16 queue[QD_FLOOD_MAX_CELLS];
  int n_queued = 0;

  qd_flood_find_cut_off(draft, cut_off);
  memset(came_from, -1, sizeof came_from);
  for (guint i = 0; i < cut_off->len; i++) {
    int cell = qd_level_index(draft, g_array_index(cut_off, QdPoint, i));

    queue[n_queued++] = came_from[cell] = cell;
  }
  for (int next = 0; next < n_queued; next++) {
    int neighbours[QD_N_DIRECTIONS];

    qd_flood_neighbours(draft, queue[next], neighbours);
    for (int i = 0; i < QD_N_DIRECTIONS; i++) {
      int cell = neighbours[i];

      if (came_from[cell] >= 0)
        continue;
      if (draft->cells[cell] != QD_CELL_HOLE) {
        for (int hole = queue[next]; came_from[hole] != hole; hole = came_from[hole])
          draft->cells[hole] = draft->cells[cell];
        return TRUE;
      }
      came_from[cell] = queue[next];
      queue[n_queued++] = cell;
    }
  }
  return FALSE;
}

static const char *
repair(QdLevel *draft)
{
  QdPoint start = qd_flood_start(draft);
  const char *label = NULL;

  tidy(draft);
  if (draft->cells[qd_level_index(draft, qd_flood_find_largest_part(draft))] == QD_CELL_HOLE)
    return NULL;
  if (!qd_flood_is_anywhere(draft) && !qd_point_equal(start, qd_flood_start(draft)))
    label = _("Move the Start");
  while (build_bridge(draft))
    label = _("Join the Parts");
  return label;
}

static void
from_picture(QdLevel *draft, const guint32 *pixels)
{
  int n_cells = qd_level_n_cells(draft);
  g_autofree int *entries = g_new(int, n_cells);

  draft->palette = qd_palette_quantise(pixels, n_cells, QD_FLOOD_MAX_COLOURS, entries);
  for (int i = 0; i < n_cells; i++)
    draft->cells[i] = entries[i] < 0 ? QD_CELL_HOLE : (QdCell)entries[i] + 1;
  tidy(draft);

  g_autoptr(GArray) cut_off = qd_points_new();
  int n_painted = 0;

  /* A speck in the corner of a picture is no place to start. */
  qd_flood_find_cut_off(draft, cut_off);
  for (int i = 0; i < n_cells; i++)
    n_painted += entries[i] >= 0;
  if (!qd_flood_is_anywhere(draft) && 2 * (int)cut_off->len > n_painted)
    draft->options[QD_FLOOD_OPTION_START] = qd_point_pack(qd_flood_find_largest_part(draft));
}

/* A draft of one colour is a bare outline. */
static int
count_colours_to_deal(const QdLevel *draft, const QdRoll *roll)
{
  int n_colours = roll->n_colours > 0 ? roll->n_colours : qd_flood_n_colours(draft);

  return n_colours < 2 ? USUAL_COLOURS : MIN(n_colours, QD_FLOOD_MAX_COLOURS);
}

/* Par grows about as the root of the number of patches. */
static void
deal(QdLevel *draft, const QdRoll *roll)
{
  g_autoptr(QdLevel) dealt = qd_level_new(draft->rules, draft->width, draft->height);
  int n_patches = (int)(qd_flood_count_usual_patches(draft) * roll->tangle * roll->tangle);

  qd_flood_deal_patches(dealt, count_colours_to_deal(draft, roll), MAX(n_patches, 2), roll->rng);
  for (int i = 0; i < qd_level_n_cells(draft); i++) {
    if (roll->open[i] && draft->cells[i] != QD_CELL_HOLE)
      draft->cells[i] = dealt->cells[i];
  }
}

static void
vary(QdLevel *draft, const QdRoll *roll)
{
  int n_colours = count_colours_to_deal(draft, roll), chosen = -1;

  for (int i = 0, n_seen = 0; i < qd_level_n_cells(draft); i++) {
    if (roll->open[i] && draft->cells[i] != QD_CELL_HOLE && qd_rng_below(roll->rng, ++n_seen) == 0)
      chosen = i;
  }
  if (chosen >= 0)
    draft->cells[chosen] =
        1 + (draft->cells[chosen] + qd_rng_below(roll->rng, n_colours - 1)) % n_colours;
}

const QdDesign qd_flood_design = {
  .brushes = brushes,
  .n_brushes = G_N_ELEMENTS(brushes),
  .blank = 1,
  .has_palette = TRUE,
  .clear = clear,
  .paint = paint,
  .pick = pick,
  .tidy = tidy,
  .repair = repair,
  .from_picture = from_picture,
  .picture_colours = QD_FLOOD_MAX_COLOURS,
  .roll = deal,
  .vary = vary,
};
