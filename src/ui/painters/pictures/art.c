#include "ui/painters/pictures/art.h"

#include <math.h>

#include "core/rng.h"
#include "ui/painters/painter.h"

static GdkRGBA
to_rgba(guint32 colour)
{
  return qd_rgba(colour & 0xffffff, 1 - (float)(colour >> 24) / 255);
}

static void
set_colour(cairo_t *cr, guint32 colour)
{
  qd_cairo_set_colour(cr, colour & 0xffffff, to_rgba(colour).alpha);
}

void
qd_art_fill(cairo_t *cr, guint32 colour)
{
  set_colour(cr, colour);
  cairo_fill(cr);
}

void
qd_art_stroke(cairo_t *cr, guint32 colour, double width)
{
  set_colour(cr, colour);
  cairo_set_line_width(cr, width);
  cairo_stroke(cr);
}

static const char *
read_numbers(const char *text, int n, double *numbers)
{
  for (int i = 0; i < n; i++) {
    char *end;

    numbers[i] = g_ascii_strtod(text, &end);
    g_assert(end > text);
    text = end;
  }
  return text;
}

static void
trace_path(cairo_t *cr, const char *path)
{
  double at[6], x, y;

  for (char command = 'M'; *path; path += strspn(path, " ")) {
    if (g_ascii_isupper(*path))
      command = *path++;
    if (command == 'M') {
      path = read_numbers(path, 2, at);
      cairo_move_to(cr, at[0], at[1]);
      command = 'L';
    } else if (command == 'L') {
      path = read_numbers(path, 2, at);
      cairo_line_to(cr, at[0], at[1]);
    } else if (command == 'Q') {
      path = read_numbers(path, 4, at);
      cairo_get_current_point(cr, &x, &y);
      cairo_curve_to(cr, (x + 2 * at[0]) / 3, (y + 2 * at[1]) / 3, (at[2] + 2 * at[0]) / 3,
                     (at[3] + 2 * at[1]) / 3, at[2], at[3]);
    } else if (command == 'C') {
      path = read_numbers(path, 6, at);
      cairo_curve_to(cr, at[0], at[1], at[2], at[3], at[4], at[5]);
    } else {
      cairo_close_path(cr);
      command = 'M';
    }
  }
}

void
qd_art_trace_oval(cairo_t *cr, double x, double y, double x_radius, double y_radius)
{
  cairo_save(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, x_radius, y_radius);
  cairo_new_sub_path(cr);
  cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore(cr);
}

void
qd_art_shape(cairo_t *cr, const char *path, guint32 colour)
{
  trace_path(cr, path);
  qd_art_fill(cr, colour);
}

void
qd_art_line(cairo_t *cr, const char *path, guint32 colour, double width)
{
  trace_path(cr, path);
  qd_art_stroke(cr, colour, width);
}

void
qd_art_oval(cairo_t *cr, double x, double y, double x_radius, double y_radius, guint32 colour)
{
  qd_art_trace_oval(cr, x, y, x_radius, y_radius);
  qd_art_fill(cr, colour);
}

void
qd_art_disc(cairo_t *cr, double x, double y, double radius, guint32 colour)
{
  qd_art_oval(cr, x, y, radius, radius, colour);
}

void
qd_art_box(cairo_t *cr, double x, double y, double width, double height, double radius,
           guint32 colour)
{
  qd_cairo_rounded_rect(cr, x, y, width, height, radius);
  qd_art_fill(cr, colour);
}

void
qd_art_triangle(cairo_t *cr, const double corners[6], guint32 colour)
{
  for (int i = 0; i < 6; i += 2)
    cairo_line_to(cr, corners[i], corners[i + 1]);
  qd_art_fill(cr, colour);
}

void
qd_art_place(cairo_t *cr, double x, double y, double scale, double angle)
{
  cairo_save(cr);
  cairo_translate(cr, x, y);
  cairo_rotate(cr, angle * G_PI / 180);
  cairo_scale(cr, scale, fabs(scale));
}

void
qd_art_enter(cairo_t *cr, const char *path, guint32 colour)
{
  cairo_save(cr);
  trace_path(cr, path);
  cairo_clip(cr);
  set_colour(cr, colour);
  cairo_paint(cr);
}

/* Takes @gradient. */
static void
paint_blend(cairo_t *cr, cairo_pattern_t *gradient, const guint32 colours[3])
{
  for (int i = 0; i < 3; i++) {
    GdkRGBA stop = to_rgba(colours[i]);

    cairo_pattern_add_color_stop_rgba(gradient, i / 2.0, stop.red, stop.green, stop.blue,
                                      stop.alpha);
  }
  cairo_set_source(cr, gradient);
  cairo_fill(cr);
  cairo_pattern_destroy(gradient);
}

void
qd_art_sky(cairo_t *cr, double horizon, guint32 top, guint32 middle, guint32 bottom)
{
  cairo_rectangle(cr, 0, 0, 100, 100);
  paint_blend(cr, cairo_pattern_create_linear(0, 0, 0, horizon),
              (guint32[]){ top, middle, bottom });
}

void
qd_art_glow(cairo_t *cr, double x, double y, double radius, guint32 colour)
{
  guint32 faint = 255 - (255 - (colour >> 24)) * 2 / 5;

  qd_art_trace_oval(cr, x, y, radius, radius);
  paint_blend(cr, cairo_pattern_create_radial(x, y, 0, x, y, radius),
              (guint32[]){ colour, faint << 24 | (colour & 0xffffff), colour | 0xff000000 });
}

void
qd_art_swell(cairo_t *cr, double y, double height, double wavelength, double shift, guint32 colour)
{
  cairo_move_to(cr, 0, 100);
  for (int i = 0; i <= 200; i++)
    cairo_line_to(cr, i / 2.0, y + height * sin((i / 2.0 + shift) * 2 * G_PI / wavelength));
  cairo_line_to(cr, 100, 100);
  qd_art_fill(cr, colour);
}

void
qd_art_scatter(cairo_t *cr, int n, double top, double bottom, double radius, guint32 colour)
{
  QdRng rng = qd_rng_seeded((guint64)n);

  for (int i = 0; i < n; i++) {
    double x = 100 * qd_rng_unit(&rng);
    double y = top + (bottom - top) * qd_rng_unit(&rng);

    qd_art_disc(cr, x, y, radius * (0.3 + 0.7 * pow(qd_rng_unit(&rng), 3)), colour);
  }
}

void
qd_art_grass(cairo_t *cr, int n, double height, guint32 colour)
{
  QdRng rng = qd_rng_seeded((guint64)n);

  for (int i = 0; i < n; i++) {
    double x = 100 * (i + qd_rng_unit(&rng)) / n;
    double tall = height * (0.5 + 0.5 * qd_rng_unit(&rng));
    double lean = tall * 0.7 * (qd_rng_unit(&rng) - 0.5);

    cairo_move_to(cr, x - 1.4, 101);
    cairo_curve_to(cr, x - 1.4, 100 - tall / 2, x - 0.5, 100 - tall * 0.7, x + lean, 100 - tall);
    cairo_curve_to(cr, x + 1, 100 - tall * 0.6, x + 1.4, 100 - tall / 3, x + 1.4, 101);
  }
  qd_art_fill(cr, colour);
}

void
qd_art_sun(cairo_t *cr, double x, double y, double radius)
{
  qd_art_glow(cr, x, y, 5 * radius, 0x50fff3b0);
  qd_art_disc(cr, x, y, 1.4 * radius, 0xa0fff3b0);
  qd_art_disc(cr, x, y, radius, 0xffe873);
}

void
qd_art_cloud(cairo_t *cr, double x, double y, double size, guint32 colour)
{
  qd_cairo_rounded_rect(cr, x - size, y, 2 * size, size / 2, size / 4);
  qd_art_trace_oval(cr, x - size * 0.3, y + size * 0.02, size * 0.36, size * 0.36);
  qd_art_trace_oval(cr, x + size * 0.22, y - size * 0.06, size * 0.48, size * 0.48);
  qd_art_fill(cr, colour);
}

void
qd_art_star(cairo_t *cr, double x, double y, double radius, guint32 colour)
{
  for (int i = 0; i < 10; i++) {
    double reach = i % 2 ? 0.46 * radius : radius;

    cairo_line_to(cr, x + reach * sin(i * G_PI / 5), y - reach * cos(i * G_PI / 5));
  }
  qd_art_fill(cr, colour);
}

void
qd_art_bird(cairo_t *cr, double x, double y, double size, guint32 colour)
{
  qd_art_place(cr, x, y, size, -8);
  qd_art_line(cr, "M-1 -.2 Q-.4 -.6 0 0 Q.4 -.6 1 -.2", colour, 0.18);
  cairo_restore(cr);
}

void
qd_art_fir(cairo_t *cr, double x, double y, double size, guint32 colour)
{
  for (int tier = 0; tier < 3; tier++) {
    double base = y - tier * size * 0.26, half = size * (0.3 - tier * 0.06);

    qd_art_triangle(cr, (double[]){ x - half, base, x + half, base, x, base - size * 0.48 },
                    colour);
  }
}

void
qd_art_blossom(cairo_t *cr, double x, double y, double radius, guint32 colour)
{
  for (int petal = 0; petal < 5; petal++) {
    double angle = petal * 0.4 * G_PI + x;

    qd_art_disc(cr, x + 0.6 * radius * sin(angle), y + 0.6 * radius * cos(angle), 0.42 * radius,
                colour);
  }
  qd_art_disc(cr, x, y, 0.3 * radius, 0xffb92e);
}

void
qd_art_heart(cairo_t *cr, double x, double y, double size, double angle, guint32 colour)
{
  qd_art_place(cr, x, y, size, angle);
  qd_art_shape(cr,
               "M0 -.5 C.25 -1.1 1 -.95 1 -.3 C1 .2 .4 .6 0 .95 C-.4 .6 -1 .2 -1 -.3 "
               "C-1 -.95 -.25 -1.1 0 -.5",
               colour);
  cairo_restore(cr);
}

void
qd_art_leaf(cairo_t *cr, double x, double y, double length, double angle, guint32 colour)
{
  qd_art_place(cr, x, y, length, angle);
  qd_art_shape(cr, "M0 0 C-.36 -.25 -.26 -.7 0 -1 C.26 -.7 .36 -.25 0 0", colour);
  qd_art_shape(cr, "M0 0 L0 -1 C.26 -.7 .36 -.25 0 0", 0xdc00281e);
  cairo_restore(cr);
}
