/* Landscapes by day. */
#include <math.h>

#include "ui/painters/pictures/drawings.h"

static void
tree(cairo_t *cr, double x, double y, double size, guint32 colour)
{
  qd_art_place(cr, x, y, size, 0);
  qd_art_line(cr, "M0 0 L0 -1", 0x7a4a2b, 0.2);
  qd_art_disc(cr, -0.35, -1.05, 0.45, colour);
  qd_art_disc(cr, 0.35, -1.1, 0.47, colour);
  qd_art_disc(cr, 0, -1.55, 0.52, colour);
  qd_art_disc(cr, -0.15, -1.65, 0.26, 0xd0ffffff);
  cairo_restore(cr);
}

static void
sheep(cairo_t *cr, double x, double y, double size)
{
  qd_art_place(cr, x, y, size, 0);
  qd_art_line(cr, "M-.5 .3 L-.5 1 M.5 .3 L.5 1", 0x3a3350, 0.2);
  for (int tuft = 0; tuft < 6; tuft++)
    qd_art_disc(cr, 0.55 * (tuft % 3 - 1), tuft < 3 ? -0.25 : 0.2, 0.46, 0xffffff);
  qd_art_oval(cr, 1.05, -0.2, 0.38, 0.3, 0x3a3350);
  cairo_restore(cr);
}

void
qd_draw_rainbow(cairo_t *cr)
{
  static const guint32 bands[] = { 0xf0434f, 0xff8a2e, 0xffd83b, 0x4fc86a, 0x3d9bf0, 0x8a5be0 };

  qd_art_sky(cr, 80, 0x4aa3f0, 0xa5dcf7, 0xfff3d6);
  qd_art_glow(cr, 0, 0, 55, 0x505a5fa8);
  qd_art_sun(cr, 87, 13, 8);
  qd_art_line(cr, "M7 22 L5 27 M14 23 L12 29 M21 22 L19 26 M8 32 L6 37", 0xd8eeff, 1);
  qd_art_cloud(cr, 15, 12, 13, 0xdbe0f2);
  for (gsize i = 0; i < G_N_ELEMENTS(bands); i++) {
    cairo_arc(cr, 50, 70, 44 - 4.4 * (double)i, 0.9 * G_PI, 2.1 * G_PI);
    qd_art_stroke(cr, bands[i], 4.6);
  }
  qd_art_bird(cr, 44, 13, 3.5, 0x2b4f8f);
  qd_art_bird(cr, 57, 8, 2.6, 0x2b4f8f);
  qd_art_swell(cr, 76, 4, 100, 25, 0x9ade8a);
  qd_art_cloud(cr, 15, 69, 19, 0xffffff);
  tree(cr, 86, 86, 14, 0x1f9a62);
  qd_art_swell(cr, 88, 4, 130, 85, 0x4fbd6f);
  sheep(cr, 40, 85, 5.5);
  sheep(cr, 61, 92, -3.6);
  qd_art_blossom(cr, 9, 93, 4, 0xff8fc0);
  qd_art_blossom(cr, 19, 95, 2.8, 0xffffff);
}

static void
window(cairo_t *cr, double x, double y)
{
  qd_art_place(cr, x, y, 1, 0);
  qd_art_box(cr, -6.5, -4.5, 13, 9, 0.8, 0x2f8f8a);
  qd_art_box(cr, -4, -4.5, 8, 9, 0, 0xffe28a);
  qd_art_line(cr, "M0 -4.2 L0 4.2 M-3.7 0 L3.7 0", 0xffffff, 0.8);
  qd_art_line(cr, "M-5 5.5 L5 5.5", 0x8a5230, 2);
  cairo_restore(cr);
}

void
qd_draw_cottage(cairo_t *cr)
{
  qd_art_sky(cr, 70, 0x4aa3f0, 0xa5dcf7, 0xfff0cf);
  qd_art_sun(cr, 10, 10, 7);
  qd_art_bird(cr, 33, 12, 3.5, 0x2b4f8f);
  qd_art_bird(cr, 47, 7, 2.4, 0x2b4f8f);
  qd_art_cloud(cr, 8, 33, 9, 0xffffff);
  qd_art_line(cr, "M65 17 Q66 10 74 11 Q82 12 84 7 Q87 3 94 5", 0x40ffffff, 4.5);
  qd_art_swell(cr, 57, 6, 110, 75, 0xa8e08f);
  qd_art_fir(cr, 7, 66, 20, 0x1f8a68);
  qd_art_swell(cr, 72, 2, 140, 20, 0x62c46f);
  tree(cr, 89, 76, 21, 0x1f9a62);
  qd_art_line(cr, "M84 50 L84 50 M93 44 L93 44 M95 55 L95 55 M87 39 L87 39", 0xf7505f, 2.8);
  qd_art_box(cr, 61, 21, 8, 16, 0.6, 0xa8483f);
  qd_art_box(cr, 60, 20, 10, 3, 0.8, 0x7a2f38);
  qd_art_box(cr, 21, 48, 54, 30, 1, 0xfff3dc);
  qd_art_box(cr, 21, 48, 54, 6, 0, 0xebd3ac);
  qd_art_enter(cr, "M28 28 L68 28 81 51 15 51", 0xe0583f);
  qd_art_line(cr, "M0 34 L100 34 M0 40 L100 40 M0 46 L100 46", 0xb83f35, 0.8);
  cairo_restore(cr);
  qd_art_shape(cr, "M41 46 L41 38 48 32 55 38 55 46", 0xfff3dc);
  qd_art_line(cr, "M39.5 39 L48 31.5 56.5 39", 0x7a2f38, 1.8);
  qd_art_disc(cr, 48, 40.5, 3.2, 0x5ab0e8);
  window(cr, 31, 62);
  window(cr, 65, 62);
  qd_art_shape(cr, "M42.5 78 L42.5 63 C42.5 55 53.5 55 53.5 63 L53.5 78", 0x3563c4);
  qd_art_disc(cr, 51, 68, 0.9, 0xffd24d);
  qd_art_shape(cr, "M42.5 78 L53.5 78 C54 86 68 90 70 100 L46 100 C50 92 42 86 42.5 78", 0xf2d49a);
  qd_art_line(cr, "M0 86 L32 86 M0 92 L32 92 M4 82 L4 96 M12 82 L12 96 M20 82 L20 96 M28 82 L28 96",
              0xffffff, 2.2);
  qd_art_blossom(cr, 76, 86, 4, 0xff8fc0);
  qd_art_blossom(cr, 90, 92, 5, 0xfff6ea);
  qd_art_blossom(cr, 37, 94, 2.8, 0xb57af0);
}

void
qd_draw_mountain(cairo_t *cr)
{
  qd_art_sky(cr, 66, 0x3f6fd6, 0xb5a8ec, 0xffd2a8);
  qd_art_sun(cr, 83, 27, 7);
  qd_art_cloud(cr, 13, 17, 11, 0xffe8ee);
  qd_art_cloud(cr, 64, 13, 7, 0x40ffffff);
  qd_art_bird(cr, 31, 14, 3, 0x2b2f6b);
  qd_art_bird(cr, 93, 13, 2.2, 0x2b2f6b);
  qd_art_enter(cr, "M-8 68 L12 33 34 68 M58 68 L84 37 110 68", 0x8f86d6);
  qd_art_shape(cr, "M0 30 L100 30 100 44 88 46 84 43 79 47 16 42 12 45 8 41 0 44", 0xf4ecff);
  cairo_restore(cr);
  qd_art_enter(cr, "M8 69 L28 40 33 42 47 14 60 36 64 35 86 69", 0x4f52a8);
  qd_art_shape(cr, "M47 14 L45 32 53 45 48 55 58 69 100 69 100 14", 0x7a72c9);
  qd_art_enter(cr, "M20 10 L70 10 70 40 60 42 55 36 50 43 44 36 38 43 33 38", 0xc4cdf7);
  qd_art_shape(cr, "M47 14 L45 32 53 45 80 45 80 14", 0xfff6f0);
  cairo_restore(cr);
  qd_art_line(cr, "M28 46 L25 56 30 62 M66 46 L65 54 71 62", 0x902b2f7a, 1);
  cairo_restore(cr);
  qd_art_cloud(cr, 22, 52, 9, 0x30ffffff);
  qd_art_swell(cr, 66, 2, 60, 0, 0x3fa87f);
  qd_art_shape(cr, "M0 70 L100 70 100 100 0 100", 0x5fb8e0);
  qd_art_shape(cr, "M20 70 L76 70 48 93", 0x904f52a8);
  qd_art_line(cr, "M30 74 L46 74 M58 78 L72 78 M38 84 L50 84", 0x60ffffff, 0.8);
  qd_art_shape(cr, "M55 85 Q63 87 72 85 Q70 90 63 89.5 Q57 90 55 85", 0xe5393b);
  qd_art_shape(cr, "M0 78 Q22 80 38 100 L0 100 M100 80 Q82 84 72 100 L100 100", 0x2c9a62);
  qd_art_fir(cr, 7, 86, 36, 0x0f6b58);
  qd_art_fir(cr, 20, 92, 22, 0x13806a);
  qd_art_fir(cr, 94, 86, 27, 0x0f6b58);
  qd_art_shape(cr, "M78 93 L85 82 92 93", 0xffb92e);
  qd_art_shape(cr, "M83 93 L85 86 87 93", 0x7a3a1f);
}

static void
yacht(cairo_t *cr, double x, double y, double size, double angle, guint32 sail, guint32 hull)
{
  qd_art_place(cr, x, y, size, angle);
  qd_art_enter(cr, "M-1 -5 L-1 -54 Q-18 -34 -25 -5", 0xfffaf0);
  qd_art_line(cr, "M-30 -14 L5 -18 M-30 -27 L5 -31", sail, 5);
  cairo_restore(cr);
  qd_art_enter(cr, "M1.5 -50 C22 -42 30 -20 24 -4 Q12 -10 2.5 -5 Q8 -28 1.5 -50", sail);
  qd_art_line(cr, "M0 -52 Q20 -30 13 -4", 0xffd83b, 5);
  cairo_restore(cr);
  qd_art_line(cr, "M0 0 L0 -59", 0x5a3a2e, 1.2);
  qd_art_shape(cr, "M0 -60 L-9 -57.5 0 -55", 0xffd83b);
  qd_art_enter(cr, "M-26 -2 L29 -3 Q24 7 15 9 L-21 9", hull);
  qd_art_line(cr, "M-30 1 L30 0", 0xffffff, 1.4);
  cairo_restore(cr);
  cairo_restore(cr);
}

void
qd_draw_regatta(cairo_t *cr)
{
  qd_art_sky(cr, 62, 0x2f8fe8, 0x8fd3f7, 0xf0fbf5);
  qd_art_sun(cr, 9, 9, 7);
  qd_art_cloud(cr, 86, 12, 12, 0xffffff);
  qd_art_cloud(cr, 10, 28, 8, 0x30ffffff);
  qd_art_bird(cr, 27, 12, 3.5, 0xffffff);
  qd_art_bird(cr, 63, 8, 3, 0xffffff);
  qd_art_bird(cr, 76, 26, 2.4, 0x2b4f8f);
  qd_art_shape(cr, "M62 61 Q80 46 100 50 L100 61", 0x7fcf9a);
  qd_art_swell(cr, 60, 0.4, 11, 0, 0x4fc0e0);
  yacht(cr, 12, 63, 0.42, 4, 0x8a5be0, 0xff8a2e);
  qd_art_swell(cr, 66, 0.8, 17, 3, 0x33a3d9);
  yacht(cr, 87, 68, 0.55, 6, 0x1fae7a, 0xe5393b);
  qd_art_swell(cr, 72, 1, 23, 9, 0x2788cf);
  yacht(cr, 46, 74, 1.1, 4, 0xf0434f, 0x22306b);
  qd_art_swell(cr, 81.5, 1.7, 27, 0, 0xd8f4ff);
  qd_art_swell(cr, 83, 1.7, 27, 1.5, 0x1f6cbd);
  qd_art_shape(cr, "M6 94 L10 81 14 81 17 94", 0xffb92e);
  qd_art_line(cr, "M9 87 L14.5 87", 0xe5393b, 2);
  qd_art_shape(cr, "M66 95 C70 83 84 84 88 95 Q78 88 66 95 M76 87 L80 83 81 88", 0xb5d3ec);
  qd_art_swell(cr, 93, 2, 37, 12, 0x1852a3);
}

static void
balloon(cairo_t *cr, double x, double y, double size, const guint32 colours[2])
{
  qd_art_place(cr, x, y, size, 0);
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to(cr, side * 0.22, 1.25);
    cairo_line_to(cr, side * 0.13, 1.55);
    qd_art_stroke(cr, 0x5a3a2e, 0.025);
  }
  qd_art_box(cr, -0.17, 1.5, 0.34, 0.26, 0.06, 0x8a5230);
  for (int gore = 0; gore < 4; gore++) {
    double width = cos(gore * G_PI / 7);

    cairo_move_to(cr, -0.25 * width, 1.28);
    cairo_curve_to(cr, -0.5 * width, 0.85, -width, 0.55, -width, 0);
    cairo_curve_to(cr, -width, -0.56, -0.56 * width, -1, 0, -1);
    cairo_curve_to(cr, 0.56 * width, -1, width, -0.56, width, 0);
    cairo_curve_to(cr, width, 0.55, 0.5 * width, 0.85, 0.25 * width, 1.28);
    qd_art_fill(cr, colours[gore % 2]);
  }
  cairo_restore(cr);
}

void
qd_draw_balloons(cairo_t *cr)
{
  qd_art_sky(cr, 75, 0x3d8bea, 0x8fd0f7, 0xffe9c4);
  qd_art_disc(cr, 88, 11, 15, 0xb2fff3b0);
  qd_art_disc(cr, 88, 11, 9, 0xffe873);
  qd_art_cloud(cr, 13, 10, 12, 0xffffff);
  qd_art_cloud(cr, 66, 22, 8, 0xeaf6ff);
  qd_art_cloud(cr, 9, 42, 9, 0xf4faff);
  qd_art_triangle(cr, (double[]){ 48, 84, 104, 84, 76, 58 }, 0x9a9be0);
  qd_art_triangle(cr, (double[]){ 70.6, 63, 81.4, 63, 76, 58 }, 0xffffff);
  qd_art_triangle(cr, (double[]){ -14, 84, 44, 84, 14, 62 }, 0xb0a8e6);
  qd_art_swell(cr, 79, 3.5, 80, 10, 0x6fd3a0);
  qd_art_swell(cr, 87, 4, 110, 70, 0x2fb583);
  qd_art_fir(cr, 9, 90, 17, 0x0f7a68);
  qd_art_fir(cr, 19, 91, 12, 0x13866f);
  qd_art_fir(cr, 88, 95, 19, 0x0f7a68);
  qd_art_swell(cr, 95, 2.5, 70, 0, 0x17936f);
  qd_art_box(cr, 57, 86, 9, 6, 0, 0xfff6e6);
  qd_art_triangle(cr, (double[]){ 55.5, 86.2, 67.5, 86.2, 61.5, 81 }, 0xe54a49);
  balloon(cr, 39, 32, 22, (guint32[]){ 0xe54a49, 0xfff1d6 });
  balloon(cr, 80, 39, 10, (guint32[]){ 0x7f45c4, 0xffd24d });
}
