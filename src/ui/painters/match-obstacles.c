/* The sprites of what is not a gem: acorns and their exits, chains and moss. */
#include <math.h>

#include "ui/painters/match-art.h"

#define WHITE 0xffffff

static void
fill_with_rim(cairo_t *cr, guint32 colour, guint32 rim, const QdLook *look)
{
  qd_cairo_set_colour(cr, look->high_contrast ? WHITE : rim, 1);
  cairo_set_line_width(cr, 0.05);
  cairo_stroke_preserve(cr);
  qd_cairo_set_colour(cr, colour, 1);
  cairo_fill(cr);
}

static void
trace_nut(cairo_t *cr)
{
  cairo_move_to(cr, -0.27, -0.1);
  cairo_curve_to(cr, -0.31, 0.2, -0.16, 0.34, 0, 0.43);
  cairo_curve_to(cr, 0.16, 0.34, 0.31, 0.2, 0.27, -0.1);
  cairo_close_path(cr);
}

static void
trace_cup(cairo_t *cr)
{
  cairo_move_to(cr, -0.35, -0.07);
  cairo_curve_to(cr, -0.37, -0.39, 0.37, -0.39, 0.35, -0.07);
  cairo_curve_to(cr, 0.3, 0.01, -0.3, 0.01, -0.35, -0.07);
  cairo_close_path(cr);
}

void
qd_match_draw_acorn(cairo_t *cr, const QdLook *look)
{
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to(cr, 0, -0.28);
  cairo_curve_to(cr, 0, -0.36, 0.03, -0.4, 0.08, -0.43);
  cairo_set_line_width(cr, 0.07);
  qd_cairo_set_colour(cr, 0xb98a5a, 1);
  cairo_stroke(cr);

  trace_nut(cr);
  fill_with_rim(cr, 0xf3dcae, 0xb98a5a, look);
  cairo_save(cr);
  trace_nut(cr);
  cairo_clip(cr);
  cairo_arc(cr, -0.2, -0.02, 0.52, 0, 2 * G_PI);
  cairo_set_line_width(cr, 0.26);
  qd_cairo_set_colour(cr, 0xdcb778, 1);
  cairo_stroke(cr);
  cairo_restore(cr);
  cairo_move_to(cr, -0.17, 0.07);
  cairo_curve_to(cr, -0.165, 0.14, -0.14, 0.19, -0.1, 0.235);
  cairo_set_line_width(cr, 0.045);
  qd_cairo_set_colour(cr, WHITE, 0.9);
  cairo_stroke(cr);

  trace_cup(cr);
  fill_with_rim(cr, 0x96602f, 0xb98a5a, look);
  trace_cup(cr);
  cairo_clip(cr);
  for (int i = -4; i <= 4; i++) {
    for (int lean = -1; lean <= 1; lean += 2) {
      cairo_move_to(cr, 0.14 * i - 0.2 * lean, -0.36);
      cairo_line_to(cr, 0.14 * i + 0.2 * lean, 0.04);
    }
  }
  cairo_set_line_width(cr, 0.02);
  qd_cairo_set_colour(cr, 0x63391a, 1);
  cairo_stroke(cr);
}

/* Tufts from the back row to the front, dull enough not to be taken for the green gem. */
void
qd_match_draw_moss(cairo_t *cr, const QdLook *look)
{
  static const double tufts[][3] = {
    { -0.27, -0.26, 0.18 }, { 0.02, -0.28, 0.17 }, { 0.28, -0.25, 0.17 },
    { -0.29, 0.02, 0.16 },  { 0.29, 0.03, 0.16 },  { -0.01, -0.02, 0.2 },
    { -0.26, 0.28, 0.17 },  { 0.27, 0.28, 0.17 },  { 0.01, 0.27, 0.18 },
  };

  /* Any jelly below must show around it. */
  cairo_scale(cr, 0.88, 0.88);
  for (gsize i = 0; i < G_N_ELEMENTS(tufts); i++) {
    cairo_new_sub_path(cr);
    cairo_arc(cr, tufts[i][0], tufts[i][1], tufts[i][2], 0, 2 * G_PI);
  }
  cairo_rectangle(cr, -0.3, -0.3, 0.6, 0.6);
  fill_with_rim(cr, 0x3c5a2a, 0x2c4420, look);
  for (gsize i = 0; i < G_N_ELEMENTS(tufts); i++) {
    double x = tufts[i][0];
    double y = tufts[i][1];
    double radius = tufts[i][2];

    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
    qd_cairo_set_colour(cr, 0x496b30, 1);
    cairo_fill(cr);
    cairo_arc(cr, x - 0.01, y - 0.025, radius - 0.03, 0, 2 * G_PI);
    qd_cairo_set_colour(cr, i % 2 ? 0x6f9440 : 0x64893b, 1);
    cairo_fill(cr);
    for (int speck = 0; speck < 3; speck++) {
      double angle = 2.1 * speck + 1.3 * (double)i;

      cairo_arc(cr, x - 0.015 + 0.07 * cos(angle), y - 0.035 + 0.06 * sin(angle), 0.017, 0,
                2 * G_PI);
      qd_cairo_set_colour(cr, 0xb9d47a, 1);
      cairo_fill(cr);
    }
  }
}

/* Along the x axis: open links, joined by ones seen edge on. */
static void
draw_links(cairo_t *cr, guint32 colour, double width)
{
  for (int i = -2; i <= 1; i++)
    qd_cairo_rounded_rect(cr, 0.28 * i + 0.04, -0.052, 0.2, 0.104, 0.052);
  for (int i = -1; i <= 1; i++) {
    cairo_move_to(cr, 0.28 * i - 0.085, 0);
    cairo_line_to(cr, 0.28 * i + 0.085, 0);
  }
  cairo_set_line_width(cr, width);
  qd_cairo_set_colour(cr, colour, 1);
  cairo_stroke(cr);
}

void
qd_match_draw_chain(cairo_t *cr, guint64 key, const QdLook *look, int pixels)
{
  cairo_translate(cr, 0.5, 0.5);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  qd_cairo_rounded_rect(cr, -0.455, -0.455, 0.91, 0.91, 0.16);
  cairo_set_line_width(cr, fmax(0.035, 1.0 / pixels));
  qd_cairo_set_colour(cr, look->high_contrast ? WHITE : 0xa9aec2, 1);
  cairo_stroke(cr);
  cairo_rotate(cr, -G_PI_4);
  draw_links(cr, QD_MATCH_NIGHT, 0.072);
  draw_links(cr, look->high_contrast ? WHITE : 0xe3e6f0, 0.038);
}

void
qd_match_draw_exit(cairo_t *cr, guint64 key, const QdLook *look, int pixels)
{
  cairo_move_to(cr, 0.41, 0.49);
  cairo_line_to(cr, 0.59, 0.49);
  cairo_line_to(cr, 0.5, 0.57);
  cairo_close_path(cr);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  fill_with_rim(cr, 0xf3dcae, 0xf3dcae, look);
}
