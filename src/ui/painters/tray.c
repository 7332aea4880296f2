/* The tray under the pieces. It follows the board's outline, holes included: one sprite is centred
 * on each corner where cells meet, chosen by which of the four are on the board. */
#include "ui/painters/painter.h"

#include <math.h>

#include "core/extent.h"

enum {
  TOP_LEFT = 1,
  TOP_RIGHT = 2,
  BOTTOM_LEFT = 4,
  BOTTOM_RIGHT = 8,
  ALL_AROUND = 15,
};

#define PIECE_RADIUS 0.24
#define FAR 3

static float
get_margin(const QdScene *scene)
{
  float margin =
      MIN(CLAMP(0.14F * scene->cell_size, 4, QD_TRAY_MARGIN - 2), 0.25F * scene->cell_size);

  return roundf(margin * scene->scale) / scene->scale;
}

/* The quarter of the plane at 0,0 that @quarter names, grown by @margin. */
static void
trace_quarter(cairo_t *cr, int quarter, double margin, double radius)
{
  qd_cairo_rounded_rect(cr, quarter & (TOP_LEFT | BOTTOM_LEFT) ? margin - FAR : -margin,
                        quarter & (TOP_LEFT | TOP_RIGHT) ? margin - FAR : -margin, FAR, FAR,
                        radius);
}

static void
draw_corner(cairo_t *cr, guint64 key, const QdLook *look, int pixels)
{
  int present = (int)(key >> 24 & ALL_AROUND), absent = present ^ ALL_AROUND;
  int middle = pixels / 2;
  double margin = (double)(key >> 32) / pixels;

  cairo_translate(cr, (double)middle / pixels, (double)middle / pixels);
  qd_cairo_set_colour(cr, key & 0xffffff, 1);
  if ((present & (present - 1)) == 0) {
    trace_quarter(cr, present, margin, PIECE_RADIUS + margin);
    cairo_fill(cr);
  } else if ((absent & (absent - 1)) == 0 || present == (TOP_LEFT | BOTTOM_RIGHT) ||
             present == (TOP_RIGHT | BOTTOM_LEFT)) {
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    for (int quarter = 1; quarter < ALL_AROUND; quarter <<= 1)
      if (absent & quarter)
        trace_quarter(cr, quarter, -margin, PIECE_RADIUS - margin / 2);
    cairo_fill(cr);
  } else {
    for (int quarter = 1; quarter < ALL_AROUND; quarter <<= 1)
      if (present & quarter)
        trace_quarter(cr, quarter, margin, 0);
    cairo_fill(cr);
  }
}

static int
cells_around(const QdLevel *level, int x, int y)
{
  return qd_is_on_board(level, (QdPoint){ x - 1, y - 1 }) * TOP_LEFT |
         qd_is_on_board(level, (QdPoint){ x, y - 1 }) * TOP_RIGHT |
         qd_is_on_board(level, (QdPoint){ x - 1, y }) * BOTTOM_LEFT |
         qd_is_on_board(level, (QdPoint){ x, y }) * BOTTOM_RIGHT;
}

static void
append_layer(const QdScene *scene, GtkSnapshot *snapshot, guint32 colour, float margin)
{
  const GdkRectangle *visible = &scene->visible;
  int pixels = qd_scene_cell_pixels(scene), middle = pixels / 2;
  float half = (float)middle / (float)pixels;
  guint64 key = colour | (guint64)lroundf(margin * scene->scale) << 32;
  GdkRGBA rgba = qd_rgba(colour, 1);

  for (int y = visible->y; y <= visible->y + visible->height; y++) {
    for (int x = visible->x; x <= visible->x + visible->width; x++) {
      int present = cells_around(scene->level, x, y);
      graphene_rect_t rect = qd_scene_cell_rect(scene, (float)x - half, (float)y - half);

      if (present == ALL_AROUND) {
        for (; cells_around(scene->level, x + 1, y) == ALL_AROUND; x++)
          rect.size.width += scene->cell_size;
        gtk_snapshot_append_color(snapshot, &rgba, &rect);
      } else if (present) {
        gtk_snapshot_append_texture(
            snapshot,
            qd_scene_get_sprite(scene, draw_corner, key | (guint64)present << 24, scene->cell_size),
            &rect);
      }
    }
  }
}

static gboolean
has_holes(const QdLevel *level)
{
  for (int i = 0; i < qd_level_n_cells(level); i++)
    if (level->cells[i] == QD_CELL_HOLE)
      return TRUE;
  return FALSE;
}

GdkRectangle
qd_find_extent(const QdLevel *level)
{
  QdExtent extent = qd_level_find_extent(level);

  return (GdkRectangle){ extent.x, extent.y, extent.width, extent.height };
}

static GskRoundedRect
get_outline(const QdScene *scene, float margin)
{
  graphene_rect_t bounds = qd_scene_block_rect(scene, qd_find_extent(scene->level));
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect(&outline, graphene_rect_inset(&bounds, -margin, -margin),
                                  (float)PIECE_RADIUS * scene->cell_size + margin);
  return outline;
}

GskRoundedRect
qd_scene_get_tray_outline(const QdScene *scene)
{
  return get_outline(scene, get_margin(scene));
}

static void
append_shape(const QdScene *scene, GtkSnapshot *snapshot, guint32 colour, float margin)
{
  if (has_holes(scene->level)) {
    append_layer(scene, snapshot, colour, margin);
    return;
  }

  GskRoundedRect outline = get_outline(scene, margin);
  GdkRGBA rgba = qd_rgba(colour, 1);

  qd_snapshot_append_rounded(snapshot, &outline.bounds, outline.corner[0].width, &rgba);
}

void
qd_scene_paint_tray(const QdScene *scene, GtkSnapshot *snapshot)
{
  static const guint32 usual[2] = { 0xe9e7ef, 0x131217 }, stark[2] = { 0xffffff, 0x000000 };
  const QdLook *look = &scene->look;
  guint32 own = qd_painter_find(scene->level->rules)->tray[look->dark];
  guint32 colour = own ? own : (look->high_contrast ? stark : usual)[look->dark];
  float margin = get_margin(scene);
  float line = roundf(scene->scale) / scene->scale;

  if (look->high_contrast)
    append_shape(scene, snapshot, stark[!look->dark], margin + line);
  append_shape(scene, snapshot, colour, margin);
}

void
qd_scene_paint(const QdScene *scene, GtkSnapshot *snapshot)
{
  qd_scene_paint_tray(scene, snapshot);
  qd_painter_find(scene->level->rules)->paint(scene, snapshot);
}
