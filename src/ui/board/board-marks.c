/* What is drawn over the pieces. Each mark has a light and a dark part, so that it shows on any
 * colour, and a shape of its own. */
#include "ui/board/board-private.h"

#include <math.h>

#define LIGHT 0xffffff
#define DARK 0x241f31
#define ACCENT 0x3584e4
#define FAULT 0xe01b24
#define CORNER 0.24F
#define HEAT_STEP 4 /* per cent; each step is a sprite */

typedef enum {
  SHAPE_RING,
  SHAPE_DOT,
  SHAPE_TICK,
  SHAPE_TARGET,
  SHAPE_CROSS,
  SHAPE_LINK,
} Shape;

void
qd_board_set_marks(QdBoard *self, QdMarkKind kind, const GArray *points)
{
  g_array_set_size(self->marks[kind], 0);
  if (points && points->len > 0) {
    g_array_append_vals(self->marks[kind], points->data, points->len);
    if (kind == QD_MARK_HINT) {
      qd_board_reveal(self, g_array_index(points, QdPoint, 0));
      qd_board_pulse_hint(self);
    }
  }
  if (kind == QD_MARK_PLAYED)
    qd_board_describe(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void
qd_board_clear_marks(QdBoard *self)
{
  for (QdMarkKind kind = 0; kind < QD_N_MARK_KINDS; kind++)
    qd_board_set_marks(self, kind, NULL);
}

void
qd_board_set_heat(QdBoard *self, const GArray *shares)
{
  g_clear_pointer(&self->heat, g_array_unref);
  self->heat = shares ? g_array_copy((GArray *)shares) : NULL;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void
qd_board_set_selection(QdBoard *self, const GdkRectangle *selection)
{
  self->selection = selection ? *selection : (GdkRectangle){ 0 };
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void
qd_board_set_guides(QdBoard *self, QdGuides guides)
{
  self->guides = guides;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
stroke_twice(cairo_t *cr, guint32 inner, guint32 outer, double width, int pixels)
{
  qd_cairo_set_colour(cr, outer, 1);
  cairo_set_line_width(cr, width + 2 * fmax(0.3 * width, 1.0 / pixels));
  cairo_stroke_preserve(cr);
  qd_cairo_set_colour(cr, inner, 1);
  cairo_set_line_width(cr, width);
  cairo_stroke(cr);
}

static void
fill_disc(cairo_t *cr, double radius, guint32 colour)
{
  qd_cairo_set_colour(cr, colour, 1);
  cairo_arc(cr, 0.5, 0.5, radius, 0, 2 * G_PI);
  cairo_fill(cr);
}

static void
draw_mark(cairo_t *cr, guint64 shape, const QdLook *look, int pixels)
{
  double width = fmin(CLAMP(0.06 * pixels, 2.5, 7) / pixels, 0.14), inset = 0.02 + 0.9 * width;

  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  switch ((Shape)shape) {
  case SHAPE_RING:
  case SHAPE_LINK:
    if (shape == SHAPE_LINK)
      cairo_set_dash(cr, (double[]){ 0.14, 0.24 }, 2, 0);
    qd_cairo_rounded_rect(cr, inset, inset, 1 - 2 * inset, 1 - 2 * inset, CORNER - width / 2);
    stroke_twice(cr, LIGHT, DARK, width, pixels);
    break;
  case SHAPE_DOT:
    fill_disc(cr, 0.11 + width, DARK);
    fill_disc(cr, 0.11 + width / 2, LIGHT);
    break;
  case SHAPE_TICK:
    /* In the corner, since the middle of a light shows its rule. */
    cairo_translate(cr, 0.6, 0.02);
    cairo_scale(cr, 0.38, 0.38);
    fill_disc(cr, 0.44, DARK);
    fill_disc(cr, 0.37, LIGHT);
    cairo_move_to(cr, 0.33, 0.52);
    cairo_line_to(cr, 0.45, 0.64);
    cairo_line_to(cr, 0.67, 0.38);
    qd_cairo_set_colour(cr, DARK, 1);
    cairo_set_line_width(cr, 0.1);
    cairo_stroke(cr);
    break;
  case SHAPE_TARGET:
    cairo_arc(cr, 0.5, 0.5, 0.24, 0, 2 * G_PI);
    stroke_twice(cr, LIGHT, DARK, width, pixels);
    break;
  case SHAPE_CROSS:
    /* On a badge in the corner, where there is room, so that the piece can still be read. */
    if (pixels >= 28) {
      cairo_translate(cr, 0.47, -0.02);
      cairo_scale(cr, 0.55, 0.55);
    }
    fill_disc(cr, 0.44, LIGHT);
    fill_disc(cr, 0.37, FAULT);
    cairo_move_to(cr, 0.36, 0.36);
    cairo_line_to(cr, 0.64, 0.64);
    cairo_move_to(cr, 0.64, 0.36);
    cairo_line_to(cr, 0.36, 0.64);
    qd_cairo_set_colour(cr, LIGHT, 1);
    cairo_set_line_width(cr, 0.1);
    cairo_stroke(cr);
    break;
  }
}

static void
paint_points(QdBoard *self, const QdScene *scene, GtkSnapshot *snapshot, QdMarkKind kind)
{
  /* For the first cell, and for the rest. */
  static const Shape shapes[QD_N_MARK_KINDS][2] = {
    [QD_MARK_PLAYED] = { SHAPE_TICK, SHAPE_TICK },
    [QD_MARK_HINT] = { SHAPE_RING, SHAPE_DOT },
    [QD_MARK_PRESS] = { SHAPE_TARGET, SHAPE_TARGET },
    [QD_MARK_FAULT] = { SHAPE_CROSS, SHAPE_CROSS },
    [QD_MARK_LINK] = { SHAPE_RING, SHAPE_LINK },
  };
  gboolean is_pair = kind == QD_MARK_HINT && (self->level->rules->flags & QD_RULES_PAIRS);
  float pulse = kind == QD_MARK_HINT ? sinf(2 * (float)G_PI * self->hint_pulse.progress) : 0;

  for (guint i = 0; i < self->marks[kind]->len; i++) {
    QdPoint at = g_array_index(self->marks[kind], QdPoint, i);

    if (qd_board_contains(self, at))
      qd_scene_append_sprite(scene, snapshot, draw_mark, shapes[kind][i > 0 && !is_pair],
                             (float)at.x, (float)at.y, 1 + 0.22F * pulse * pulse);
  }
}

static void
draw_heat(cairo_t *cr, guint64 percent, const QdLook *look, int pixels)
{
  double share = (double)percent / 100;

  qd_cairo_rounded_rect(cr, 0.03, 0.03, 0.94, 0.94, CORNER);
  qd_cairo_set_colour(cr, FAULT, 0.75F * (float)share);
  cairo_fill(cr);

  /* A dial says the same without colour. */
  fill_disc(cr, 0.27, DARK);
  fill_disc(cr, 0.23, LIGHT);
  cairo_move_to(cr, 0.5, 0.5);
  cairo_arc(cr, 0.5, 0.5, 0.2, -G_PI / 2, (2 * share - 0.5) * G_PI);
  qd_cairo_set_colour(cr, FAULT, 1);
  cairo_fill(cr);
}

static void
paint_heat(QdBoard *self, const QdScene *scene, GtkSnapshot *snapshot)
{
  for (int i = 0; i < MIN((int)self->heat->len, qd_level_n_cells(self->level)); i++) {
    long percent = HEAT_STEP * lroundf(g_array_index(self->heat, float, i) * 100 / HEAT_STEP);
    QdPoint at = qd_level_point(self->level, i);

    if (percent > 0)
      qd_scene_append_sprite(scene, snapshot, draw_heat, percent, (float)at.x, (float)at.y, 1);
  }
}

static graphene_rect_t
get_whole(const QdScene *scene)
{
  return qd_scene_block_rect(scene,
                             (GdkRectangle){ 0, 0, scene->level->width, scene->level->height });
}

/* Centred on the edge of @bounds. */
static void
append_frame(GtkSnapshot *snapshot, graphene_rect_t bounds, float radius, float width,
             guint32 colour)
{
  GdkRGBA edge = qd_rgba(LIGHT, 1), line = qd_rgba(colour, 1);
  float reach = ceilf(width / 2);

  qd_snapshot_append_outline(snapshot, graphene_rect_inset(&bounds, -reach - 1, -reach - 1),
                             radius + reach + 1, width + 2, &edge);
  qd_snapshot_append_outline(snapshot, graphene_rect_inset(&bounds, 1, 1), radius + reach, width,
                             &line);
}

static void
append_cell_frame(const QdScene *scene, GtkSnapshot *snapshot, QdPoint at, float width,
                  guint32 colour)
{
  append_frame(snapshot, qd_scene_cell_rect(scene, (float)at.x, (float)at.y),
               CORNER * scene->cell_size, width, colour);
}

static void
paint_grid(const QdScene *scene, GtkSnapshot *snapshot)
{
  graphene_size_t size = get_whole(scene).size;
  GdkRGBA colour =
      qd_rgba(scene->look.dark ? LIGHT : DARK, scene->look.high_contrast ? 0.5F : 0.13F);
  float line = 1 / scene->scale;

  for (int x = 0; x <= scene->level->width; x++)
    gtk_snapshot_append_color(
        snapshot, &colour,
        &GRAPHENE_RECT_INIT((float)x * scene->cell_size - line, 0, line, size.height));
  for (int y = 0; y <= scene->level->height; y++)
    gtk_snapshot_append_color(
        snapshot, &colour,
        &GRAPHENE_RECT_INIT(0, (float)y * scene->cell_size - line, size.width, line));
}

static void
paint_guides(QdBoard *self, const QdScene *scene, GtkSnapshot *snapshot)
{
  graphene_size_t size = get_whole(scene).size;
  float x = roundf(size.width / 2), y = roundf(size.height / 2), beyond = QD_TRAY_MARGIN - 2;
  const graphene_rect_t guides[] = {
    GRAPHENE_RECT_INIT(x - 1, -beyond, 2, size.height + 2 * beyond),
    GRAPHENE_RECT_INIT(-beyond, y - 1, size.width + 2 * beyond, 2),
    GRAPHENE_RECT_INIT(x - 6, y - 6, 12, 12),
  };
  GdkRGBA edge = qd_rgba(LIGHT, 1), line = qd_rgba(ACCENT, 1);

  for (guint i = 0; i < G_N_ELEMENTS(guides); i++) {
    graphene_rect_t around = guides[i];

    if (self->guides & 1U << i) {
      qd_snapshot_append_rounded(snapshot, graphene_rect_inset(&around, -1, -1), 7, &edge);
      qd_snapshot_append_rounded(snapshot, &guides[i], 6, &line);
    }
  }
}

static void
paint_selection(QdBoard *self, const QdScene *scene, GtkSnapshot *snapshot)
{
  graphene_rect_t bounds = qd_scene_block_rect(scene, self->selection);
  GdkRGBA veil = qd_rgba(ACCENT, 0.18F);

  gtk_snapshot_append_color(snapshot, &veil, &bounds);
  append_frame(snapshot, bounds, 2, 2, ACCENT);
}

static void
paint_focus(QdBoard *self, const QdScene *scene, GtkSnapshot *snapshot)
{
  if (qd_board_shows_cursor(self)) {
    append_cell_frame(scene, snapshot, self->cursor, scene->cell_size < 24 ? 2 : 3, DARK);
  } else if (self->keyboard_in_use && gtk_widget_has_focus(self->cursor_widget)) {
    GskRoundedRect tray = qd_scene_get_tray_outline(scene);
    GdkRGBA ring = qd_rgba(ACCENT, scene->look.high_contrast ? 1 : 0.6F);

    qd_snapshot_append_outline(snapshot, graphene_rect_inset(&tray.bounds, -2, -2),
                               tray.corner[0].width + 2, 2, &ring);
  } else if (self->mode == QD_BOARD_EDIT && qd_board_contains(self, self->hovered)) {
    append_cell_frame(scene, snapshot, self->hovered, 1, DARK);
  }
}

void
qd_board_paint_marks(QdBoard *self, const QdScene *scene, GtkSnapshot *snapshot)
{
  if (self->show_grid)
    paint_grid(scene, snapshot);
  if (self->heat)
    paint_heat(self, scene, snapshot);
  paint_guides(self, scene, snapshot);
  if (self->selection.width > 0 && self->selection.height > 0)
    paint_selection(self, scene, snapshot);
  /* Marks are for the board as it will be, so they wait for the end of a cascade. */
  for (QdMarkKind kind = 0; !self->phases && kind < QD_N_MARK_KINDS; kind++)
    paint_points(self, scene, snapshot, kind);
  paint_focus(self, scene, snapshot);
  if (qd_board_contains(self, self->picked))
    append_cell_frame(scene, snapshot, self->picked, 3, ACCENT);
}
