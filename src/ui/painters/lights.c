/* Lamps on a night-blue tray, in either style: a glow needs the dark. */
#include "ui/painters/lights.h"

#include <math.h>

#include "games/lights/lights.h"

#define N_STEPS 8 /* of brightness, each with its own sprite */
#define INSET 0.06
#define RADIUS 0.2
#define LIP 0.05
#define EMBER 0xe8553a
#define GLOW_CELLS 1.7F
#define GLOW_SPRITE_SIZE 48

static void
add_stop(cairo_pattern_t *pattern, double offset, guint32 colour, double alpha)
{
  GdkRGBA rgba = qd_rgba(colour, 1);

  cairo_pattern_add_color_stop_rgba(pattern, offset, rgba.red, rgba.green, rgba.blue, alpha);
}

static void
fill_with(cairo_t *cr, cairo_pattern_t *pattern)
{
  cairo_set_source(cr, pattern);
  cairo_fill(cr);
  cairo_pattern_destroy(pattern);
}

static void
trace_lamp(cairo_t *cr, int pixels, double lip)
{
  double inset = round(INSET * pixels) / pixels;

  qd_cairo_rounded_rect(cr, inset, inset, 1 - 2 * inset,
                        1 - 2 * inset - round(lip * pixels) / pixels, RADIUS);
}

static void
draw_unlit(cairo_t *cr, const QdLook *look, int pixels)
{
  cairo_pattern_t *face = cairo_pattern_create_linear(0, 0, 0, 1);

  qd_cairo_set_colour(cr, 0x272a55, 1);
  trace_lamp(cr, pixels, 0);
  cairo_fill(cr);
  add_stop(face, 0, 0x3c4178, 1);
  add_stop(face, 1, 0x33376a, 1);
  trace_lamp(cr, pixels, LIP);
  fill_with(cr, face);
  qd_cairo_set_colour(cr, 0x22254c, 1);
  cairo_arc(cr, 0.5, 0.5 - LIP / 2, 0.075, 0, 2 * G_PI);
  cairo_fill(cr);
  if (look->high_contrast) {
    qd_cairo_set_colour(cr, 0xffffff, 0.8);
    cairo_set_line_width(cr, fmax(0.02, 1.0 / pixels));
    trace_lamp(cr, pixels, 0);
    cairo_stroke(cr);
  }
}

static void
draw_lit(cairo_t *cr, int pixels)
{
  const double middle = 0.5 - LIP / 2, ray = 0.23, waist = 0.035;
  cairo_pattern_t *face = cairo_pattern_create_radial(0.5, middle, 0, 0.5, middle, 0.6);

  qd_cairo_set_colour(cr, 0xf08a24, 1);
  trace_lamp(cr, pixels, 0);
  cairo_fill(cr);
  add_stop(face, 0, 0xfff3b0, 1);
  add_stop(face, 0.45, 0xffdb5c, 1);
  add_stop(face, 1, 0xffb13b, 1);
  trace_lamp(cr, pixels, LIP);
  fill_with(cr, face);

  cairo_translate(cr, 0.5, middle);
  cairo_move_to(cr, 0, -ray);
  for (int i = 0; i < 4; i++) {
    cairo_curve_to(cr, waist, -2 * waist, 2 * waist, -waist, ray, 0);
    cairo_rotate(cr, G_PI_2);
  }
  qd_cairo_set_colour(cr, 0xffffff, 0.95);
  cairo_fill(cr);
}

static void
draw_lamp(cairo_t *cr, guint64 step, const QdLook *look, int pixels)
{
  if (step < N_STEPS) {
    draw_unlit(cr, look, pixels);
    /* It comes on by way of an ember: yellow mixed straight into blue is grey. */
    qd_cairo_set_colour(cr, EMBER, fmin(1, 1.8 * (double)step / N_STEPS));
    trace_lamp(cr, pixels, 0);
    cairo_fill(cr);
  }
  if (step > 0) {
    cairo_push_group(cr);
    draw_lit(cr, pixels);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, (double)step / N_STEPS);
  }
}

static void
draw_glow(cairo_t *cr, guint64 step, const QdLook *look, int pixels)
{
  cairo_pattern_t *glow = cairo_pattern_create_radial(0.5, 0.5, 0.2, 0.5, 0.5, 0.5);

  for (int i = 0; i <= 8; i++)
    add_stop(glow, i / 8.0, 0xff7038, 0.85 * pow(1 - i / 8.0, 2) * (double)step / N_STEPS);
  cairo_rectangle(cr, 0, 0, 1, 1);
  fill_with(cr, glow);
}

static void
draw_preview(cairo_t *cr, guint64 will_light, const QdLook *look, int pixels)
{
  trace_lamp(cr, pixels, 0);
  cairo_clip_preserve(cr);
  qd_cairo_set_colour(cr, EMBER, will_light ? 0.12 : 0.2);
  cairo_fill_preserve(cr);
  qd_cairo_set_colour(cr, will_light ? 0xffd45c : 0xffffff, 0.9);
  cairo_set_line_width(cr, CLAMP(0.05 * pixels, 3, 6) / pixels);
  cairo_stroke(cr);
}

static gboolean
is_changing(const QdScene *scene, int index)
{
  return scene->before && scene->before[index] != scene->cells[index];
}

static guint64
get_step(const QdScene *scene, int index)
{
  float arrived = is_changing(scene, index) ? qd_ease_out(scene->progress) : 1;

  return (guint64)lroundf(N_STEPS * (scene->cells[index] == QD_LIGHT_ON ? arrived : 1 - arrived));
}

static void
append_lamp(const QdScene *scene, GtkSnapshot *snapshot, int index, float x, float y)
{
  float zoom =
      is_changing(scene, index) ? 1 - 0.09F * sinf(qd_ease_out(scene->progress) * (float)G_PI) : 1;

  qd_scene_append_sprite(scene, snapshot, draw_lamp, get_step(scene, index), x, y, zoom);
  if (scene->preview && scene->preview[index] != scene->cells[index])
    qd_scene_append_sprite(scene, snapshot, draw_preview, scene->preview[index] == QD_LIGHT_ON, x,
                           y, zoom);
}

static void
append_glow(const QdScene *scene, GtkSnapshot *snapshot, int index, float x, float y)
{
  guint64 step = get_step(scene, index);
  graphene_rect_t bounds = qd_scene_cell_rect(scene, x, y);
  float growth = scene->cell_size * (GLOW_CELLS - 1) / 2;

  if (step > 0)
    gtk_snapshot_append_texture(snapshot,
                                qd_scene_get_sprite(scene, draw_glow, step, GLOW_SPRITE_SIZE),
                                graphene_rect_inset(&bounds, -growth, -growth));
}

static void
append_each(const QdScene *scene, GtkSnapshot *snapshot,
            void (*append)(const QdScene *, GtkSnapshot *, int, float, float))
{
  for (int i = 0; i < qd_level_n_cells(scene->level); i++) {
    QdPoint at = qd_level_point(scene->level, i);

    if (scene->cells[i] != QD_CELL_HOLE)
      append(scene, snapshot, i, (float)at.x, (float)at.y);
  }
}

static void
paint(const QdScene *scene, GtkSnapshot *snapshot)
{
  if (!scene->look.high_contrast) {
    GskRoundedRect tray = qd_scene_get_tray_outline(scene);

    gtk_snapshot_push_rounded_clip(snapshot, &tray);
    append_each(scene, snapshot, append_glow);
    gtk_snapshot_pop(snapshot);
  }
  append_each(scene, snapshot, append_lamp);
}

static void
paint_swatch(const QdScene *scene, GtkSnapshot *snapshot, QdCell cell)
{
  qd_scene_append_sprite(scene, snapshot, draw_lamp, cell == QD_LIGHT_ON ? N_STEPS : 0, 0, 0, 1);
}

const QdPainter qd_lights_painter = {
  .paint = paint,
  .paint_swatch = paint_swatch,
  .change_duration = 240,
  .wants_preview = TRUE,
  .tray = { 0x1d1b45, 0x141233 },
};
