/* The coast and the reef. */
#include <math.h>

#include "ui/painters/painter.h"
#include "ui/painters/pictures/drawings.h"

static void
lighthouse(cairo_t *cr)
{
  qd_art_shape(cr, "M71 23 L-5 6 -5 34", 0x99fff1b8);
  for (int band = 0; band < 5; band++) {
    double top = 29 + 9 * band, half = 4.6 + 0.8 * band;

    cairo_move_to(cr, 71 - half, top);
    cairo_line_to(cr, 71 + half, top);
    cairo_line_to(cr, 71 + half + 0.85, top + 9.5);
    cairo_line_to(cr, 71 - half - 0.85, top + 9.5);
    qd_art_fill(cr, band % 2 ? 0xe54a49 : 0xfff6ea);
  }
  qd_art_box(cr, 67.5, 19.5, 7, 8, 0, 0xffd24d);
  qd_art_triangle(cr, (double[]){ 65, 20, 77, 20, 71, 13 }, 0xe54a49);
  qd_cairo_rounded_rect(cr, 64.5, 27, 13, 2.4, 1);
  qd_cairo_rounded_rect(cr, 69.8, 49, 2.4, 4.4, 1.2);
  qd_cairo_rounded_rect(cr, 69, 67, 4, 9, 2);
  qd_art_fill(cr, 0x2b2a5c);
}

void
qd_draw_lighthouse(cairo_t *cr)
{
  qd_art_sky(cr, 68, 0x3b2f8f, 0xd9609a, 0xffc46b);
  qd_art_scatter(cr, 40, 0, 24, 0.58, 0x1affffff);
  qd_art_disc(cr, 90, 10, 4.5, 0xfff6ea);
  qd_art_disc(cr, 33, 63, 21, 0xbffff0a8);
  qd_art_disc(cr, 33, 63, 14, 0xffe873);
  qd_art_cloud(cr, 9, 46, 11, 0xffc9b8);
  qd_art_cloud(cr, 92, 42, 10, 0xf7a6b4);
  lighthouse(cr);
  qd_art_box(cr, 0, 68, 62, 32, 0, 0x5a6fd6);
  for (int i = 0; i < 3; i++)
    qd_cairo_rounded_rect(cr, 22 + 3.5 * i, 69.5 + 2.6 * i, 22 - 7 * i, 1.1, 0.5);
  qd_art_fill(cr, 0xffdf8a);
  qd_art_trace_oval(cr, 80, 88, 32, 17);
  qd_art_trace_oval(cr, 99, 78, 14, 14);
  qd_art_fill(cr, 0x3a2f6b);
  qd_art_swell(cr, 81, 1, 17, 0, 0x3f5cc4);
  qd_art_triangle(cr, (double[]){ 15.5, 82, 15.5, 62, 26, 82 }, 0xfff6ea);
  qd_art_triangle(cr, (double[]){ 14.5, 82, 14.5, 66, 7, 82 }, 0xffaae0);
  cairo_arc(cr, 16, 77.5, 12, 0.16 * G_PI, 0.84 * G_PI);
  qd_art_fill(cr, 0xe54a49);
  qd_art_swell(cr, 88, 1.5, 23, 9, 0x2c47a6);
  qd_art_swell(cr, 95, 1.8, 31, 3, 0x1f3383);
}

static void
fish(cairo_t *cr, double x, double y, double length, guint32 body, guint32 trim)
{
  qd_art_place(cr, x, y, length, 0);
  qd_art_triangle(cr, (double[]){ -0.7, 0, -1.45, -0.55, -1.45, 0.55 }, trim);
  qd_art_triangle(cr, (double[]){ -0.55, -0.95, 0.4, -0.5, -0.5, -0.3 }, trim);
  qd_art_triangle(cr, (double[]){ -0.35, 0.85, 0.25, 0.5, -0.35, 0.3 }, trim);
  qd_art_trace_oval(cr, 0, 0, 1, 0.62);
  cairo_clip(cr);
  qd_cairo_set_colour(cr, body, 1);
  cairo_paint(cr);
  for (int stripe = 0; stripe < 2; stripe++) {
    cairo_arc(cr, 1.3 - 0.62 * stripe, 0, 1.1, 0.7 * G_PI, 1.3 * G_PI);
    qd_art_stroke(cr, 0xfff6ea, 0.2);
  }
  qd_art_disc(cr, 0.62, -0.12, 0.13, 0xffffff);
  qd_art_disc(cr, 0.65, -0.12, 0.075, 0x241f31);
  cairo_restore(cr);
}

static void
weed(cairo_t *cr, double x, int height, guint32 colour)
{
  for (int i = 0; i <= height; i++)
    cairo_line_to(cr, x + 2 * sin(i / 3.5 + x), 98 - i);
  qd_art_stroke(cr, colour, 3);
}

void
qd_draw_reef(cairo_t *cr)
{
  static const double bubbles[][3] = { { 78, 36, 1.6 }, { 83, 28, 2.4 }, { 80, 18, 3.2 },
                                       { 89, 9, 4.2 },  { 8, 38, 1.4 },  { 12, 31, 2 },
                                       { 46, 6, 1.8 } };

  qd_art_sky(cr, 95, 0x5fe0d6, 0x1f9fd1, 0x1f4fa3);
  for (int ray = 0; ray < 4; ray++) {
    cairo_move_to(cr, 60, -60);
    cairo_line_to(cr, -50 + 44 * ray, 100);
    cairo_line_to(cr, -30 + 44 * ray, 100);
    qd_art_fill(cr, 0xebffffff);
  }
  weed(cr, 6, 46, 0x37d397);
  weed(cr, 14, 32, 0x14a87f);
  weed(cr, 85, 28, 0xff7fb8);
  weed(cr, 93, 48, 0xffaae0);
  qd_art_swell(cr, 90, 3, 75, 20, 0xf2c879);
  qd_art_swell(cr, 96, 2, 50, 0, 0xe0a95c);
  for (int arm = 0; arm < 5; arm++) {
    cairo_move_to(cr, 35, 90);
    cairo_rel_line_to(cr, 5.5 * sin(arm * 0.4 * G_PI + 0.3), -5.5 * cos(arm * 0.4 * G_PI + 0.3));
  }
  qd_art_stroke(cr, 0xe54a49, 3);
  qd_art_trace_oval(cr, 63, 91, 7, 4.5);
  qd_art_trace_oval(cr, 71, 93, 4, 2.6);
  qd_art_fill(cr, 0x7f63c9);
  fish(cr, 52, 48, 24, 0xff8a2e, 0xe5522f);
  fish(cr, 20, 14, -9, 0xfde15a, 0xffae34);
  fish(cr, 62, 13, -6, 0x7f45c4, 0x5b2fa0);
  fish(cr, 68, 77, -7, 0xffaae0, 0xf06fb8);
  for (guint i = 0; i < G_N_ELEMENTS(bubbles); i++) {
    qd_art_disc(cr, bubbles[i][0], bubbles[i][1], bubbles[i][2], 0xbfffffff);
    qd_art_trace_oval(cr, bubbles[i][0], bubbles[i][1], bubbles[i][2], bubbles[i][2]);
    qd_art_stroke(cr, 0x26ffffff, 0.45);
  }
}
