/* Creatures, other than the reef's. */
#include "ui/painters/pictures/drawings.h"

static void
wings(cairo_t *cr, guint32 upper, guint32 lower)
{
  static const char fore[] = "M1 -2 C8 -24 30 -35 40 -29 C45 -22 38 -4 28 1 Q14 4 1 1 Z";
  static const char hind[] = "M1 1 C16 -1 32 3 32 14 C32 28 18 35 11 29 C5 24 2 12 1 1 Z";

  qd_art_enter(cr, hind, lower);
  qd_art_glow(cr, 2, 3, 24, 0xffe066);
  qd_art_line(cr, "M1 1 L30 16 M1 1 L15 31", 0x802b1f4a, 0.6);
  qd_art_line(cr, hind, 0x2b1f4a, 4);
  qd_art_disc(cr, 20, 19, 5, 0x2b1f4a);
  qd_art_disc(cr, 20, 19, 3.2, 0x5fd8f0);
  cairo_restore(cr);
  qd_art_enter(cr, fore, upper);
  qd_art_glow(cr, 3, -2, 32, 0xffe066);
  qd_art_line(cr, "M1 0 Q15 -18 33 -30 M1 0 Q20 -10 40 -18 M1 0 Q18 -3 35 -6", 0x2b1f4a, 0.8);
  qd_art_shape(cr, "M24 -32 Q36 -18 27 3 L50 3 50 -40", 0x2b1f4a);
  qd_art_line(cr, fore, 0x2b1f4a, 3);
  qd_art_line(cr, "M33 -26 L33 -26 M37.5 -22 L37.5 -22 M35 -16 L35 -16 M33.5 -10 L33.5 -10",
              0xfff6ea, 2.8);
  cairo_restore(cr);
  qd_art_line(cr, "M.5 -12 Q3 -24 9 -26", 0x2b1f4a, 0.8);
  qd_art_disc(cr, 9, -26, 1.3, 0x2b1f4a);
}

static void
butterfly(cairo_t *cr, double x, double y, double size, double angle, guint32 upper, guint32 lower)
{
  for (int side = -1; side <= 1; side += 2) {
    qd_art_place(cr, x, y, side * size, angle);
    wings(cr, upper, lower);
    qd_art_oval(cr, 0, 5, 2.6, 15, 0x3d2c63);
    qd_art_disc(cr, 0, -11, 3.2, 0x3d2c63);
    cairo_restore(cr);
  }
}

void
qd_draw_butterfly(cairo_t *cr)
{
  qd_art_sky(cr, 95, 0x6cc4f5, 0xc4ecf0, 0xd9f2a8);
  qd_art_sun(cr, 93, 13, 6);
  qd_art_glow(cr, 0, 60, 45, 0x70ffc2e8);
  qd_art_cloud(cr, 46, 13, 9, 0xffffff);
  qd_art_cloud(cr, 94, 56, 8, 0x20ffffff);
  qd_art_scatter(cr, 30, 5, 85, 2.4, 0x90ffffff);
  qd_art_grass(cr, 21, 30, 0x7fd07a);
  qd_art_grass(cr, 24, 19, 0x35a862);
  qd_art_blossom(cr, 9, 82, 8, 0xb57af0);
  qd_art_blossom(cr, 27, 90, 5, 0xffffff);
  qd_art_blossom(cr, 55, 88, 5, 0xff8fc0);
  qd_art_blossom(cr, 88, 84, 8, 0xf7505f);
  butterfly(cr, 50, 48, 1, -12, 0xff7a24, 0xf0508f);
  butterfly(cr, 11, 15, 0.19, 20, 0x3d8bea, 0x7f63e0);
}

void
qd_draw_cat(cairo_t *cr)
{
  static const guint32 fur = 0x221d33;

  qd_art_sky(cr, 85, 0x3a2f8f, 0x8a4fb8, 0xff9a7a);
  qd_art_scatter(cr, 50, 0, 55, 0.6, 0x20ffffff);
  qd_art_glow(cr, 58, 36, 52, 0x50ffe9a8);
  qd_art_disc(cr, 58, 36, 30, 0xffeeb0);
  qd_art_line(cr, "M75 24 L75 24 M79 41 L79 41", 0xf5d98a, 8);
  qd_art_disc(cr, 62, 13, 2.6, 0xf5d98a);
  qd_art_star(cr, 10, 11, 4, 0xffe873);
  qd_art_star(cr, 92, 8, 2.6, 0xffffff);
  qd_art_cloud(cr, 9, 35, 10, 0x70ffc9d8);
  qd_art_shape(cr,
               "M0 62 L9 53 18 62 18 70 26 70 26 90 0 90 M76 72 L86 72 86 58 100 52 100 90 76 90",
               0x5a3a8a);
  qd_art_shape(cr, "M6 65 L11 65 11 71 6 71 M91 62 L96 62 96 68 91 68", 0xffd24d);
  qd_art_shape(cr, "M0 85 L100 85 100 100 0 100", 0xa8483f);
  qd_art_line(cr,
              "M0 93 L100 93 M12 86 L12 93 M44 86 L44 93 M72 86 L72 93 M26 93 L26 100 "
              "M57 93 L57 100 M91 93 L91 100",
              0x7a2f38, 0.9);
  qd_art_box(cr, -2, 83, 104, 4, 1, 0xd9785a);
  qd_art_line(cr, "M58 80 C78 84 84 72 77 64 Q73 58 78 54", fur, 5.5);
  qd_art_shape(cr, "M37 46 C33 58 25 68 29 80 Q30 85 37 85 L58 85 Q66 85 66 76 C66 64 58 58 55 46",
               fur);
  qd_art_shape(cr, "M29 36 L28 15 41 25 M63 36 L64 15 51 25", fur);
  qd_art_shape(cr, "M31.5 28 L31 20.5 37 25.5 M60.5 28 L61 20.5 55 25.5", 0xe87a9f);
  qd_art_line(cr, "M37 51 Q46 57 55 51", 0xe5393b, 2.6);
  qd_art_oval(cr, 46, 37, 18, 14.5, fur);
  qd_art_disc(cr, 46, 56.5, 2.4, 0xffcd38);
  for (int side = -1; side <= 1; side += 2) {
    qd_art_place(cr, 46, 36, side, 0);
    qd_art_shape(cr, "M3 1 C4 -5 11 -5 12.5 -1 C11 4 6 4 3 1", 0xa8e84f);
    qd_art_oval(cr, 7.6, -0.3, 1.2, 3, fur);
    qd_art_disc(cr, 8.6, -1.6, 0.6, 0xffffff);
    qd_art_line(cr, "M0 7 Q1 10 4 8.5 M8 6 L22 4 M8 8 L21 10", 0xc9c2e0, 0.5);
    qd_art_line(cr, "M3 34 L3 47", 0x453c63, 0.8);
    qd_art_oval(cr, 6, 47.5, 4, 2.4, 0xfff6ea);
    cairo_restore(cr);
  }
  qd_art_shape(cr, "M44 40.5 L48 40.5 46 43.2", 0xff8fb0);
}

static void
duck(cairo_t *cr, double x, double y, double size)
{
  qd_art_place(cr, x, y, size, 0);
  qd_art_oval(cr, 0, 15, 30, 4, 0x90ffffff);
  qd_art_shape(cr,
               "M-29 -12 Q-18 -5 -6 -10 L16 -10 C28 0 24 16 10 16 L-10 16 C-24 16 -30 0 -29 -12",
               0xffd43b);
  qd_art_shape(cr, "M23 -25 Q33 -25 37 -21 Q35 -14 22 -15", 0xff8a2e);
  qd_art_line(cr, "M25 -19.5 Q30 -18.5 35 -20", 0xd95f1a, 0.6);
  qd_art_disc(cr, 12, -22, 14, 0xffe05c);
  qd_art_line(cr, "M10 -35 Q9 -39 6 -40 M12 -35 Q13 -39 12 -41", 0xffe05c, 1.6);
  qd_art_shape(cr, "M-18 -2 Q-4 -6 6 -2 C12 8 -10 15 -18 -2", 0xf5b51f);
  qd_art_disc(cr, 17, -25, 2.3, 0x241f31);
  qd_art_disc(cr, 17.7, -25.8, 0.8, 0xffffff);
  qd_art_disc(cr, 14, -17.5, 3, 0x90ff8a5c);
  cairo_restore(cr);
}

void
qd_draw_duckling(cairo_t *cr)
{
  qd_art_sky(cr, 50, 0x6cc0f5, 0xb5e6f7, 0xf0fae0);
  qd_art_sun(cr, 90, 17, 6);
  qd_art_cloud(cr, 33, 17, 10, 0xffffff);
  qd_art_bird(cr, 73, 15, 3, 0x2f5f9e);
  qd_art_swell(cr, 42, 4, 70, 10, 0x8fd68a);
  qd_art_swell(cr, 50, 0.6, 23, 0, 0x58c2e0);
  qd_art_swell(cr, 63, 1, 31, 5, 0x3aa6d9);
  qd_art_swell(cr, 79, 1.4, 41, 20, 0x2a88c9);
  qd_art_line(cr, "M7 66 Q8 44 5 20 M13 64 Q13 48 16 30 M10 66 Q3 52 0 48 M12 66 Q18 52 23 48",
              0x1f8a52, 1.3);
  qd_art_line(cr, "M5.3 23 L6.3 32 M15.5 33 L14.5 41", 0x8a5230, 4);
  duck(cr, 50, 57, 1);
  duck(cr, 89, 58, -0.27);
  qd_art_oval(cr, 17, 84, 13, 4.5, 0x3fb873);
  for (int petal = -2; petal <= 2; petal++)
    qd_art_leaf(cr, 17, 84, 10, 33 * petal, petal % 2 ? 0xffe3ee : 0xff9cc7);
  qd_art_oval(cr, 85, 83, 9, 3.2, 0x62c97a);
  qd_art_shape(cr, "M85 83 L95 82 94 85.5", 0x2a88c9);
  qd_art_line(cr, "M38 83 Q46 85 54 83 M58 88 Q64 89.5 71 88", 0x70ffffff, 0.9);
}

static void
penguin(cairo_t *cr, double x, double y, double size, guint32 coat)
{
  for (int side = -1; side <= 1; side += 2) {
    qd_art_place(cr, x, y, side * size, 0);
    qd_art_shape(cr, "M16 -12 C26 -6 31 6 30 15 Q22 12 17 4", coat);
    qd_art_oval(cr, 9, 33, 7.5, 3.2, 0xff8a2e);
    cairo_restore(cr);
  }
  qd_art_place(cr, x, y, size, 0);
  qd_art_shape(cr,
               "M0 -37 C14 -37 17 -26 18 -14 C27 10 24 32 0 32 C-24 32 -27 10 -18 -14 "
               "C-17 -26 -14 -37 0 -37",
               coat);
  qd_art_enter(cr,
               "M0 -24 C5 -33 14 -28 12 -14 C21 10 18 30 0 30 C-18 30 -21 10 -12 -14 "
               "C-14 -28 -5 -33 0 -24",
               0xffffff);
  qd_art_glow(cr, 16, 28, 30, 0x509fc4f0);
  qd_art_glow(cr, 0, -8, 14, 0x40ffd75c);
  cairo_restore(cr);
  qd_art_line(cr, "M-6 -23 L-6 -22.4 M6 -23 L6 -22.4", 0x241f31, 3.2);
  qd_art_shape(cr, "M-4 -19 Q0 -22 4 -19 L0 -14", 0xff8a2e);
  cairo_restore(cr);
}

void
qd_draw_penguin(cairo_t *cr)
{
  qd_art_sky(cr, 65, 0x27358f, 0x3f8fd1, 0xb5f0e8);
  qd_art_glow(cr, 8, 14, 48, 0x604ff0b0);
  qd_art_glow(cr, 95, 22, 45, 0x60f08fe0);
  qd_art_line(cr, "M-8 27 C20 2 50 26 108 3", 0xc08fffd8, 9);
  qd_art_disc(cr, 85, 12, 5, 0xfff6ea);
  qd_art_star(cr, 21, 7, 2.6, 0xffffff);
  qd_art_shape(cr, "M-4 64 L5 45 11 50 18 37 34 64 M68 64 L80 47 86 53 93 42 106 64", 0xeaf6ff);
  qd_art_shape(cr, "M18 37 L34 64 20 64 M93 42 L106 64 91 64 M80 47 L86 53 82 64", 0xa8cdf0);
  qd_art_swell(cr, 63, 0.5, 17, 0, 0x2a6fc0);
  qd_art_swell(cr, 80, 1, 27, 8, 0x1f56a8);
  qd_art_swell(cr, 94, 1, 33, 0, 0x19438f);
  qd_art_shape(cr, "M8 82 L30 86 94 82 93 89 72 96 30 95 9 88", 0x8fc2ec);
  qd_art_shape(cr, "M8 82 L24 73 76 72 94 82 72 90 30 89", 0xf4faff);
  penguin(cr, 46, 50, 1, 0x22263f);
  qd_art_line(cr, "M30 38 Q46 45 62 38 M56 42 Q60 50 58 58", 0xe5393b, 5.5);
  qd_art_line(cr, "M56.5 50 L61 49.5 M56.5 54 L61 54", 0xfff1d6, 1.3);
  penguin(cr, 79, 72, 0.33, 0x7a84a3);
  qd_art_scatter(cr, 70, 0, 100, 0.9, 0x30ffffff);
}
