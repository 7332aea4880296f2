/* Each picture is drawn in a square of 100 units, with something to recognise in every part of it,
 * so that no two tiles look alike. */
#include "ui/painters/pictures.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/rng.h"
#include "ui/painters/painter.h"

static void
fill(cairo_t *cr, guint32 colour, double alpha)
{
  qd_cairo_set_colour(cr, colour, alpha);
  cairo_fill(cr);
}

static void
stroke(cairo_t *cr, guint32 colour, double alpha, double width)
{
  qd_cairo_set_colour(cr, colour, alpha);
  cairo_set_line_width(cr, width);
  cairo_stroke(cr);
}

static void
trace_ellipse(cairo_t *cr, double x, double y, double x_radius, double y_radius)
{
  cairo_save(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, x_radius, y_radius);
  cairo_new_sub_path(cr);
  cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore(cr);
}

static void
disc(cairo_t *cr, double x, double y, double radius, guint32 colour, double alpha)
{
  trace_ellipse(cr, x, y, radius, radius);
  fill(cr, colour, alpha);
}

static void
triangle(cairo_t *cr, const double corners[6], guint32 colour)
{
  for (int i = 0; i < 6; i += 2)
    cairo_line_to(cr, corners[i], corners[i + 1]);
  fill(cr, colour, 1);
}

static void
sky(cairo_t *cr, double horizon, const guint32 colours[3])
{
  cairo_pattern_t *gradient = cairo_pattern_create_linear(0, 0, 0, horizon);

  for (int i = 0; i < 3; i++) {
    GdkRGBA stop = qd_rgba(colours[i], 1);

    cairo_pattern_add_color_stop_rgb(gradient, i / 2.0, stop.red, stop.green, stop.blue);
  }
  cairo_set_source(cr, gradient);
  cairo_paint(cr);
  cairo_pattern_destroy(gradient);
}

/* Fills all that is below a sine wave. */
static void
swell(cairo_t *cr, double y, double height, double wavelength, double shift, guint32 colour)
{
  cairo_move_to(cr, 0, 100);
  for (int i = 0; i <= 200; i++)
    cairo_line_to(cr, i / 2.0, y + height * sin((i / 2.0 + shift) * 2 * G_PI / wavelength));
  cairo_line_to(cr, 100, 100);
  fill(cr, colour, 1);
}

static void
cloud(cairo_t *cr, double x, double y, double size, guint32 colour)
{
  qd_cairo_rounded_rect(cr, x - size, y, 2 * size, size / 2, size / 4);
  trace_ellipse(cr, x - size * 0.3, y + size * 0.02, size * 0.36, size * 0.36);
  trace_ellipse(cr, x + size * 0.22, y - size * 0.06, size * 0.48, size * 0.48);
  fill(cr, colour, 1);
}

static void
stars(cairo_t *cr, int n, double depth)
{
  QdRng rng = qd_rng_seeded((guint64)n);

  for (int i = 0; i < n; i++) {
    double x = 100 * qd_rng_unit(&rng), y = depth * qd_rng_unit(&rng);

    disc(cr, x, y, 0.18 + 0.4 * pow(qd_rng_unit(&rng), 3), 0xffffff, 0.9);
  }
}

static void
balloon(cairo_t *cr, double x, double y, double size, const guint32 colours[2])
{
  cairo_save(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, size, size);
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to(cr, side * 0.22, 1.25);
    cairo_line_to(cr, side * 0.13, 1.55);
    stroke(cr, 0x5a3a2e, 1, 0.025);
  }
  qd_cairo_rounded_rect(cr, -0.17, 1.5, 0.34, 0.26, 0.06);
  fill(cr, 0x8a5230, 1);
  for (int gore = 0; gore < 4; gore++) {
    double width = cos(gore * G_PI / 7);

    cairo_move_to(cr, -0.25 * width, 1.28);
    cairo_curve_to(cr, -0.5 * width, 0.85, -width, 0.55, -width, 0);
    cairo_curve_to(cr, -width, -0.56, -0.56 * width, -1, 0, -1);
    cairo_curve_to(cr, 0.56 * width, -1, width, -0.56, width, 0);
    cairo_curve_to(cr, width, 0.55, 0.5 * width, 0.85, 0.25 * width, 1.28);
    fill(cr, colours[gore % 2], 1);
  }
  cairo_restore(cr);
}

static void
fir(cairo_t *cr, double x, double y, double size, guint32 colour)
{
  for (int tier = 0; tier < 3; tier++) {
    double base = y - tier * size * 0.26, half = size * (0.3 - tier * 0.06);

    triangle(cr, (double[]){ x - half, base, x + half, base, x, base - size * 0.48 }, colour);
  }
}

static void
draw_balloons(cairo_t *cr)
{
  sky(cr, 75, (guint32[]){ 0x3d8bea, 0x8fd0f7, 0xffe9c4 });
  disc(cr, 88, 11, 15, 0xfff3b0, 0.3);
  disc(cr, 88, 11, 9, 0xffe873, 1);
  cloud(cr, 13, 10, 12, 0xffffff);
  cloud(cr, 66, 22, 8, 0xeaf6ff);
  cloud(cr, 9, 42, 9, 0xf4faff);
  triangle(cr, (double[]){ 48, 84, 104, 84, 76, 58 }, 0x9a9be0);
  triangle(cr, (double[]){ 70.6, 63, 81.4, 63, 76, 58 }, 0xffffff);
  triangle(cr, (double[]){ -14, 84, 44, 84, 14, 62 }, 0xb0a8e6);
  swell(cr, 79, 3.5, 80, 10, 0x6fd3a0);
  swell(cr, 87, 4, 110, 70, 0x2fb583);
  fir(cr, 9, 90, 17, 0x0f7a68);
  fir(cr, 19, 91, 12, 0x13866f);
  fir(cr, 88, 95, 19, 0x0f7a68);
  swell(cr, 95, 2.5, 70, 0, 0x17936f);
  cairo_rectangle(cr, 57, 86, 9, 6);
  fill(cr, 0xfff6e6, 1);
  triangle(cr, (double[]){ 55.5, 86.2, 67.5, 86.2, 61.5, 81 }, 0xe54a49);
  balloon(cr, 39, 32, 22, (guint32[]){ 0xe54a49, 0xfff1d6 });
  balloon(cr, 80, 39, 10, (guint32[]){ 0x7f45c4, 0xffd24d });
}

static void
lighthouse(cairo_t *cr)
{
  cairo_move_to(cr, 71, 23);
  cairo_line_to(cr, -5, 6);
  cairo_line_to(cr, -5, 34);
  fill(cr, 0xfff1b8, 0.4);
  for (int band = 0; band < 5; band++) {
    double top = 29 + 9 * band, half = 4.6 + 0.8 * band;

    cairo_move_to(cr, 71 - half, top);
    cairo_line_to(cr, 71 + half, top);
    cairo_line_to(cr, 71 + half + 0.85, top + 9.5);
    cairo_line_to(cr, 71 - half - 0.85, top + 9.5);
    fill(cr, band % 2 ? 0xe54a49 : 0xfff6ea, 1);
  }
  cairo_rectangle(cr, 67.5, 19.5, 7, 8);
  fill(cr, 0xffd24d, 1);
  triangle(cr, (double[]){ 65, 20, 77, 20, 71, 13 }, 0xe54a49);
  qd_cairo_rounded_rect(cr, 64.5, 27, 13, 2.4, 1);
  qd_cairo_rounded_rect(cr, 69.8, 49, 2.4, 4.4, 1.2);
  qd_cairo_rounded_rect(cr, 69, 67, 4, 9, 2);
  fill(cr, 0x2b2a5c, 1);
}

static void
draw_lighthouse(cairo_t *cr)
{
  sky(cr, 68, (guint32[]){ 0x3b2f8f, 0xd9609a, 0xffc46b });
  stars(cr, 40, 24);
  disc(cr, 90, 10, 4.5, 0xfff6ea, 1);
  disc(cr, 33, 63, 21, 0xfff0a8, 0.25);
  disc(cr, 33, 63, 14, 0xffe873, 1);
  cloud(cr, 9, 46, 11, 0xffc9b8);
  cloud(cr, 92, 42, 10, 0xf7a6b4);
  lighthouse(cr);
  cairo_rectangle(cr, 0, 68, 62, 32);
  fill(cr, 0x5a6fd6, 1);
  for (int i = 0; i < 3; i++)
    qd_cairo_rounded_rect(cr, 22 + 3.5 * i, 69.5 + 2.6 * i, 22 - 7 * i, 1.1, 0.5);
  fill(cr, 0xffdf8a, 1);
  trace_ellipse(cr, 80, 88, 32, 17);
  trace_ellipse(cr, 99, 78, 14, 14);
  fill(cr, 0x3a2f6b, 1);
  swell(cr, 81, 1, 17, 0, 0x3f5cc4);
  triangle(cr, (double[]){ 15.5, 82, 15.5, 62, 26, 82 }, 0xfff6ea);
  triangle(cr, (double[]){ 14.5, 82, 14.5, 66, 7, 82 }, 0xffaae0);
  cairo_arc(cr, 16, 77.5, 12, 0.16 * G_PI, 0.84 * G_PI);
  fill(cr, 0xe54a49, 1);
  swell(cr, 88, 1.5, 23, 9, 0x2c47a6);
  swell(cr, 95, 1.8, 31, 3, 0x1f3383);
}

static void
fish(cairo_t *cr, double x, double y, double length, guint32 body, guint32 trim)
{
  cairo_save(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, length, fabs(length));
  triangle(cr, (double[]){ -0.7, 0, -1.45, -0.55, -1.45, 0.55 }, trim);
  triangle(cr, (double[]){ -0.55, -0.95, 0.4, -0.5, -0.5, -0.3 }, trim);
  triangle(cr, (double[]){ -0.35, 0.85, 0.25, 0.5, -0.35, 0.3 }, trim);
  trace_ellipse(cr, 0, 0, 1, 0.62);
  cairo_clip(cr);
  qd_cairo_set_colour(cr, body, 1);
  cairo_paint(cr);
  for (int stripe = 0; stripe < 2; stripe++) {
    cairo_arc(cr, 1.3 - 0.62 * stripe, 0, 1.1, 0.7 * G_PI, 1.3 * G_PI);
    stroke(cr, 0xfff6ea, 1, 0.2);
  }
  disc(cr, 0.62, -0.12, 0.13, 0xffffff, 1);
  disc(cr, 0.65, -0.12, 0.075, 0x241f31, 1);
  cairo_restore(cr);
}

static void
weed(cairo_t *cr, double x, int height, guint32 colour)
{
  for (int i = 0; i <= height; i++)
    cairo_line_to(cr, x + 2 * sin(i / 3.5 + x), 98 - i);
  stroke(cr, colour, 1, 3);
}

static void
draw_reef(cairo_t *cr)
{
  static const double bubbles[][3] = { { 78, 36, 1.6 }, { 83, 28, 2.4 }, { 80, 18, 3.2 },
                                       { 89, 9, 4.2 },  { 8, 38, 1.4 },  { 12, 31, 2 },
                                       { 46, 6, 1.8 } };

  sky(cr, 95, (guint32[]){ 0x5fe0d6, 0x1f9fd1, 0x1f4fa3 });
  for (int ray = 0; ray < 4; ray++) {
    cairo_move_to(cr, 60, -60);
    cairo_line_to(cr, -50 + 44 * ray, 100);
    cairo_line_to(cr, -30 + 44 * ray, 100);
    fill(cr, 0xffffff, 0.08);
  }
  weed(cr, 6, 46, 0x37d397);
  weed(cr, 14, 32, 0x14a87f);
  weed(cr, 85, 28, 0xff7fb8);
  weed(cr, 93, 48, 0xffaae0);
  swell(cr, 90, 3, 75, 20, 0xf2c879);
  swell(cr, 96, 2, 50, 0, 0xe0a95c);
  for (int arm = 0; arm < 5; arm++) {
    cairo_move_to(cr, 35, 90);
    cairo_rel_line_to(cr, 5.5 * sin(arm * 0.4 * G_PI + 0.3), -5.5 * cos(arm * 0.4 * G_PI + 0.3));
  }
  stroke(cr, 0xe54a49, 1, 3);
  trace_ellipse(cr, 63, 91, 7, 4.5);
  trace_ellipse(cr, 71, 93, 4, 2.6);
  fill(cr, 0x7f63c9, 1);
  fish(cr, 52, 48, 24, 0xff8a2e, 0xe5522f);
  fish(cr, 20, 14, -9, 0xfde15a, 0xffae34);
  fish(cr, 62, 13, -6, 0x7f45c4, 0x5b2fa0);
  fish(cr, 68, 77, -7, 0xffaae0, 0xf06fb8);
  for (guint i = 0; i < G_N_ELEMENTS(bubbles); i++) {
    disc(cr, bubbles[i][0], bubbles[i][1], bubbles[i][2], 0xffffff, 0.25);
    trace_ellipse(cr, bubbles[i][0], bubbles[i][1], bubbles[i][2], bubbles[i][2]);
    stroke(cr, 0xffffff, 0.85, 0.45);
  }
}

static const QdChoice pictures[] = {
  { "balloons", N_("Balloons") },
  { "lighthouse", N_("Lighthouse") },
  { "reef", N_("Reef") },
  { NULL },
};

static void (*const drawings[])(cairo_t *) = { draw_balloons, draw_lighthouse, draw_reef };

const QdChoice *
qd_pictures_list(void)
{
  return pictures;
}

GdkTexture *
qd_picture_render(const char *id, int size)
{
  for (guint i = 0; i < G_N_ELEMENTS(drawings); i++) {
    if (g_strcmp0(pictures[i].key, id) != 0)
      continue;

    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size, size);
    cairo_t *cr = cairo_create(surface);

    cairo_scale(cr, size / 100.0, size / 100.0);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    drawings[i](cr);
    cairo_destroy(cr);

    GdkTexture *texture = qd_texture_new_for_surface(surface);

    cairo_surface_destroy(surface);
    return texture;
  }
  return NULL;
}
