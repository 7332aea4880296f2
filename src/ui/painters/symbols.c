/* Each is drawn within -1 to 1, and has an outline unlike the others' even when a few pixels wide.
 * The first six, which most levels use, differ the most. */
#include "ui/painters/symbols.h"

#include <math.h>

#include "ui/painters/painter.h"

static void
trace_star(cairo_t *cr, int n_points, double outer, double inner, double y)
{
  for (int i = 0; i < 2 * n_points; i++) {
    double radius = i % 2 ? inner : outer, angle = G_PI * i / n_points;

    cairo_line_to(cr, radius * sin(angle), y - radius * cos(angle));
  }
  cairo_close_path(cr);
}

static void
trace_disc(cairo_t *cr)
{
  cairo_arc(cr, 0, 0, 0.8, 0, 2 * G_PI);
}

static void
trace_plus(cairo_t *cr)
{
  qd_cairo_rounded_rect(cr, -1, -0.26, 2, 0.52, 0.2);
  qd_cairo_rounded_rect(cr, -0.26, -1, 0.52, 2, 0.2);
}

static void
trace_triangle(cairo_t *cr)
{
  trace_star(cr, 3, 1.15, 0.575, 0.22);
}

static void
trace_bars(cairo_t *cr)
{
  qd_cairo_rounded_rect(cr, -0.95, -0.75, 1.9, 0.5, 0.2);
  qd_cairo_rounded_rect(cr, -0.95, 0.25, 1.9, 0.5, 0.2);
}

static void
trace_frame(cairo_t *cr)
{
  qd_cairo_rounded_rect(cr, -0.85, -0.85, 1.7, 1.7, 0.25);
  cairo_rectangle(cr, 0.45, -0.45, -0.9, 0.9);
}

static void
trace_slash(cairo_t *cr)
{
  cairo_rotate(cr, -G_PI_4);
  qd_cairo_rounded_rect(cr, -1.15, -0.28, 2.3, 0.56, 0.28);
}

static void
trace_five_points(cairo_t *cr)
{
  trace_star(cr, 5, 1.15, 0.48, 0.08);
}

static void
trace_moon(cairo_t *cr)
{
  cairo_arc(cr, 0.15, 0, 0.95, 0.3 * G_PI, 1.7 * G_PI);
  cairo_arc_negative(cr, 0.6, 0, 0.776, 1.545 * G_PI, 0.455 * G_PI);
}

static void
trace_hourglass(cairo_t *cr)
{
  cairo_move_to(cr, -0.85, -0.9);
  cairo_line_to(cr, 0.85, -0.9);
  cairo_line_to(cr, -0.85, 0.9);
  cairo_line_to(cr, 0.85, 0.9);
}

static void
trace_pillar(cairo_t *cr)
{
  qd_cairo_rounded_rect(cr, -0.3, -1, 0.6, 2, 0.3);
}

void
qd_symbol_fill(cairo_t *cr, int index, double x, double y, double size)
{
  static void (*const traces[])(cairo_t *) = {
    trace_disc,  trace_plus,        trace_triangle, trace_bars,      trace_frame,
    trace_slash, trace_five_points, trace_moon,     trace_hourglass, trace_pillar,
  };

  cairo_save(cr);
  cairo_new_path(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, size / 2, size / 2);
  traces[(guint)index % G_N_ELEMENTS(traces)](cr);
  cairo_fill(cr);
  cairo_restore(cr);
}
