#include "ui/painters/lights-wires.h"

#include <math.h>

#include "games/lights/lights.h"
#include "ui/painters/lights-art.h"

/* More would be a tangle, and slow to draw. The sockets remain; zooming in shows their wires. */
#define MAX_WIRES 500

/* In cells. */
#define WIRE_WIDTH 0.035
#define WIRE_BOW 0.8
#define HEAD_GAP 0.19
#define HEAD_LENGTH 0.13
#define HEAD_HALF_WIDTH 0.075

/* Points out of the side of a cell, and has its tip at the middle of the sprite. The key is that
 * side's quarter turns from the right, and above them the arrow's length in pixels. */
static void
draw_join(cairo_t *cr, guint64 key, const QdLook *look, int pixels)
{
  double length = (double)(key >> 2) / pixels;

  cairo_translate(cr, 0.5, 0.5);
  cairo_rotate(cr, (double)(key & 3) * G_PI_2);
  cairo_move_to(cr, 0, 0);
  cairo_line_to(cr, -length, -1.1 * length);
  cairo_line_to(cr, -length, 1.1 * length);
  cairo_close_path(cr);
  qd_cairo_set_colour(cr, QD_WIRE_COLOUR, 1);
  cairo_fill(cr);
}

void
qd_lights_paint_joins(const QdScene *scene, GtkSnapshot *snapshot)
{
  static const QdPoint sides[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
  const QdLevel *level = scene->level;

  if (!level->options[QD_LIGHTS_WRAP])
    return;

  float rim = (qd_scene_get_tray_outline(scene).bounds.size.width -
               qd_scene_block_rect(scene, qd_find_extent(level)).size.width) /
              2;
  float tip = 0.5F + 0.8F * rim / scene->cell_size;
  guint64 length = (guint64)lroundf((0.8F * rim + 0.03F * scene->cell_size) * scene->scale);
  gboolean goes_straight = level->options[QD_LIGHTS_NEIGHBOURHOOD] == QD_LIGHTS_CROSS;

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    QdPoint at = qd_level_point(level, i);

    for (guint side = 0; side < G_N_ELEMENTS(sides); side++) {
      QdPoint beyond = { at.x + sides[side].x, at.y + sides[side].y };
      QdPoint far = { (beyond.x + level->width) % level->width,
                      (beyond.y + level->height) % level->height };

      if (qd_level_contains(level, beyond) || !qd_is_on_board(level, at) ||
          (goes_straight && !qd_is_on_board(level, far)))
        continue;
      qd_scene_append_sprite(scene, snapshot, draw_join, length << 2 | side,
                             (float)at.x + tip * (float)sides[side].x,
                             (float)at.y + tip * (float)sides[side].y, 1);
    }
  }
}

typedef struct {
  QdPoint from;
  QdPoint to;
  gboolean bowed;
} Wire;

/* Whether a straight wire would cross the middle of a cell that it does not toggle. */
static gboolean
would_mislead(QdPoint from, QdPoint to, const GArray *toggled)
{
  int dx = to.x - from.x, dy = to.y - from.y, n_steps = MAX(ABS(dx), ABS(dy));

  for (int step = 1; step < n_steps; step++) {
    if (dx * step % n_steps == 0 && dy * step % n_steps == 0 &&
        !qd_has_point(toggled,
                      (QdPoint){ from.x + dx * step / n_steps, from.y + dy * step / n_steps }))
      return TRUE;
  }
  return FALSE;
}

/* FALSE if there are too many. */
static gboolean
list_wires(const QdScene *scene, GArray *wires)
{
  g_autoptr(GArray) toggled = qd_points_new();

  for (int i = 0; i < qd_level_n_cells(scene->level); i++) {
    QdPoint from = qd_level_point(scene->level, i);

    if (!qd_level_get_links(scene->level, from) ||
        !gdk_rectangle_contains_point(&scene->visible, from.x, from.y))
      continue;
    qd_lights_list_toggles(scene->level, from, g_array_set_size(toggled, 0));
    if (wires->len + toggled->len > MAX_WIRES)
      return FALSE;
    for (guint j = 0; j < toggled->len; j++) {
      QdPoint to = g_array_index(toggled, QdPoint, j);
      Wire wire = { from, to, would_mislead(from, to, toggled) };

      if (!qd_point_equal(from, to))
        g_array_append_val(wires, wire);
    }
  }
  return TRUE;
}

/* From the rim of the socket to an arrowhead short of the other cell's middle. */
static void
trace_wire(cairo_t *cr, const Wire *wire, gboolean head)
{
  double dx = wire->to.x - wire->from.x, dy = wire->to.y - wire->from.y;
  double length = hypot(dx, dy), bow = wire->bowed ? WIRE_BOW : 0;
  double slope = atan2(bow, length / 2), along = cos(slope), across = sin(slope);
  double end = HEAD_GAP + HEAD_LENGTH;

  cairo_save(cr);
  cairo_translate(cr, wire->from.x + 0.5, wire->from.y + 0.5);
  cairo_rotate(cr, atan2(dy, dx));
  if (head) {
    cairo_translate(cr, length, 0);
    cairo_rotate(cr, -slope);
    cairo_move_to(cr, -HEAD_GAP, 0);
    cairo_line_to(cr, -end, -HEAD_HALF_WIDTH);
    cairo_line_to(cr, -end, HEAD_HALF_WIDTH);
    cairo_close_path(cr);
  } else {
    cairo_move_to(cr, QD_SOCKET_RADIUS * along, QD_SOCKET_RADIUS * across);
    cairo_curve_to(cr, length * 0.4, bow * 0.8, length * 0.6, bow * 0.8, length - end * along,
                   end * across);
  }
  cairo_restore(cr);
}

static void
trace_wires(cairo_t *cr, const GArray *wires, gboolean heads)
{
  for (guint i = 0; i < wires->len; i++)
    trace_wire(cr, &g_array_index(wires, Wire, i), heads);
}

void
qd_lights_paint_wires(const QdScene *scene, GtkSnapshot *snapshot)
{
  g_autoptr(GArray) wires = g_array_new(FALSE, FALSE, sizeof(Wire));

  if (!scene->level->links || !list_wires(scene, wires) || wires->len == 0)
    return;

  graphene_rect_t bounds = qd_scene_block_rect(scene, scene->visible);
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
  double width = fmax(WIRE_WIDTH, 1.0 / qd_scene_cell_pixels(scene));

  cairo_scale(cr, scene->cell_size, scene->cell_size);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  qd_cairo_set_colour(cr, QD_WIRE_EDGE, 1);
  for (int heads = FALSE; heads <= TRUE; heads++) {
    trace_wires(cr, wires, heads);
    cairo_set_line_width(cr, heads ? width : 2 * width);
    cairo_stroke(cr);
  }
  qd_cairo_set_colour(cr, QD_WIRE_COLOUR, 1);
  trace_wires(cr, wires, FALSE);
  cairo_stroke(cr);
  trace_wires(cr, wires, TRUE);
  cairo_fill(cr);
  cairo_destroy(cr);
}
