/* Flowers and fruit. */
#include <math.h>

#include "ui/painters/pictures/drawings.h"

static void
ladybird(cairo_t *cr, double x, double y, double size, double angle)
{
  qd_art_place(cr, x, y, size, angle);
  qd_art_line(cr, "M-.2 -1.2 L-.5 -1.7 M.2 -1.2 L.5 -1.7", 0x241f31, 0.1);
  qd_art_disc(cr, 0, -0.9, 0.5, 0x241f31);
  qd_art_oval(cr, 0, 0, 0.92, 1, 0xe5393b);
  qd_art_line(cr, "M0 -1 L0 .95", 0x241f31, 0.08);
  qd_art_line(cr, "M-.45 -.3 L-.45 -.3 M.45 -.3 L.45 -.3 M-.4 .4 L-.4 .4 M.4 .4 L.4 .4", 0x241f31,
              0.36);
  cairo_restore(cr);
}

static void
bee(cairo_t *cr, double x, double y, double size)
{
  qd_art_place(cr, x, y, size, -10);
  qd_art_oval(cr, -0.35, -0.85, 0.35, 0.6, 0x40ffffff);
  qd_art_oval(cr, 0.2, -0.9, 0.35, 0.65, 0x20ffffff);
  qd_art_enter(cr, "M-1.2 0 C-.8 -.9 1.1 -.9 1.1 0 C1.1 .9 -.8 .9 -1.2 0", 0xffcd38);
  qd_art_line(cr, "M-.55 -1 L-.55 1 M.1 -1 L.1 1", 0x3a2a2a, 0.3);
  qd_art_disc(cr, 0.7, -0.1, 0.12, 0x241f31);
  cairo_restore(cr);
  cairo_restore(cr);
}

void
qd_draw_daisy(cairo_t *cr)
{
  qd_art_sky(cr, 85, 0x2f86e8, 0x6cc0f5, 0xcdf0f2);
  qd_art_sun(cr, 6, 6, 9);
  qd_art_cloud(cr, 90, 56, 11, 0x30ffffff);
  qd_art_swell(cr, 80, 4, 120, 20, 0x7ed68f);
  qd_art_grass(cr, 19, 22, 0x3fb873);
  qd_art_line(cr, "M50 50 Q45 78 52 102", 0x1c8a56, 3.6);
  qd_art_leaf(cr, 50, 95, 38, 66, 0x22a062);
  qd_art_leaf(cr, 49, 92, 30, -66, 0x2cae69);
  qd_art_grass(cr, 23, 11, 0x178052);
  for (int layer = 0; layer < 2; layer++) {
    for (int petal = 0; petal < 11; petal++) {
      qd_art_place(cr, 50, 42, 1, (petal + layer / 2.0) * 360 / 11);
      qd_art_shape(cr, "M0 -6 C-7 -16 -7 -33 0 -33 C7 -33 7 -16 0 -6", layer ? 0xffffff : 0xdbe4f7);
      qd_art_line(cr, "M0 -14 L0 -24", 0xdbe4f7, 0.6);
      cairo_restore(cr);
    }
  }
  qd_art_disc(cr, 50, 42, 11.5, 0xf5a623);
  qd_art_disc(cr, 49.3, 41, 10, 0xffcd38);
  for (int seed = 1; seed < 40; seed++)
    qd_art_disc(cr, 49.5 + 1.4 * sqrt(seed) * cos(2.4 * seed),
                41.3 + 1.4 * sqrt(seed) * sin(2.4 * seed), 0.6, 0xe8921a);
  ladybird(cr, 74, 83, 4, 60);
  bee(cr, 87, 14, -6);
  qd_art_blossom(cr, 12, 84, 6, 0xff8fc0);
}

static void
tulip(cairo_t *cr, double x, double y, double size, double angle, guint32 front, guint32 back)
{
  qd_art_place(cr, x, y, size, angle);
  qd_art_line(cr, "M0 .8 Q.15 2.5 0 5", 0x1c8a56, 0.17);
  qd_art_shape(cr, "M0 4.4 C-1.2 3.6 -1.3 2.4 -1.2 1.5 C-.5 2.1 0 3 0 4.4", 0x2cae69);
  qd_art_shape(cr, "M0 4.6 C1.1 3.8 1.3 2.8 1.3 1.9 C.5 2.4 .1 3.2 0 4.6", 0x178052);
  qd_art_shape(cr, "M0 -1.25 C.8 -.6 .9 .9 0 1 C-.9 .9 -.8 -.6 0 -1.25", back);
  qd_art_shape(cr, "M.85 -1 C1.2 .2 .8 1 0 1 C-.5 .6 -.1 -.6 .85 -1", front);
  qd_art_shape(cr, "M.85 -1 C1.2 .2 .8 1 0 1 C-.5 .6 -.1 -.6 .85 -1", 0xe8000000);
  qd_art_shape(cr, "M-.85 -1 C-1.2 .2 -.8 1 .1 1 C.6 .6 .1 -.6 -.85 -1", front);
  qd_art_line(cr, "M-.7 -.4 Q-.75 .2 -.45 .55", 0x90ffffff, 0.1);
  cairo_restore(cr);
}

void
qd_draw_tulip(cairo_t *cr)
{
  qd_art_sky(cr, 70, 0x5eb6f2, 0xb5e3f7, 0xfff3d1);
  qd_art_sun(cr, 90, 9, 7);
  qd_art_cloud(cr, 15, 10, 12, 0xffffff);
  qd_art_bird(cr, 68, 9, 3.5, 0x2f5f9e);
  qd_art_swell(cr, 66, 2, 130, 60, 0xa8e08f);
  qd_art_swell(cr, 74, 3, 160, 50, 0xffc2d6);
  qd_art_swell(cr, 82, 4, 160, 40, 0xffe28a);
  qd_art_swell(cr, 91, 4, 160, 30, 0x8fd47f);
  tulip(cr, 17, 47, 12, -11, 0xffc933, 0xe89a14);
  tulip(cr, 83, 42, 13, 9, 0xa65be0, 0x7a36b8);
  tulip(cr, 49, 28, 18, -1, 0xf0434f, 0xb81f3c);
  qd_art_grass(cr, 26, 10, 0x0f7048);
  bee(cr, 12, 27, 3.5);
}

static void
toadstool(cairo_t *cr, double x, double y, double size, double angle, guint32 cap)
{
  static const double spots[][3] = { { -0.55, -0.22, 0.13 }, { -0.15, -0.55, 0.16 },
                                     { 0.38, -0.45, 0.11 },  { 0.12, -0.12, 0.1 },
                                     { 0.72, -0.12, 0.12 },  { -0.62, -0.6, 0.1 },
                                     { 0.3, -0.82, 0.09 } };

  qd_art_place(cr, x, y, size, angle);
  qd_art_oval(cr, 0, 0.08, 0.9, 0.2, 0xe3bd94);
  qd_art_enter(cr, "M-.2 0 C-.2 .5 -.36 .8 -.3 1.1 Q0 1.25 .32 1.1 C.36 .8 .2 .5 .2 0", 0xfff3dc);
  qd_art_oval(cr, 0.38, 0.6, 0.24, 0.8, 0xf0d9b5);
  cairo_restore(cr);
  qd_art_shape(cr, "M-.22 .36 L.22 .36 .33 .56 Q0 .68 -.33 .56", 0xffffff);
  qd_art_enter(cr, "M-1 0 C-1 -1.12 1 -1.12 1 0 C1 .2 -1 .2 -1 0", cap);
  qd_art_glow(cr, 0.9, 0.2, 1.2, 0x90600a30);
  for (gsize i = 0; i < G_N_ELEMENTS(spots); i++)
    qd_art_oval(cr, spots[i][0], spots[i][1], spots[i][2], 0.8 * spots[i][2], 0xfff6ea);
  cairo_restore(cr);
  cairo_restore(cr);
}

void
qd_draw_toadstool(cairo_t *cr)
{
  qd_art_sky(cr, 85, 0x12545e, 0x2c8f78, 0xb9e08a);
  qd_art_glow(cr, 20, 5, 55, 0x60f4ffb0);
  qd_art_shape(cr, "M84 0 L100 0 100 90 79 90 Q86 60 84 0", 0x17494d);
  qd_art_shape(cr, "M3 0 L10 0 12 90 1 90", 0x80175a58);
  for (int leaf = 0; leaf < 4; leaf++)
    qd_art_leaf(cr, 98 - 9 * leaf, -1, 19 - 2 * leaf, 190 + 14 * leaf, 0x4fbf73);
  qd_art_scatter(cr, 26, 5, 75, 1.1, 0x30fff3a0);
  qd_art_swell(cr, 83, 3, 110, 30, 0x4aa858);
  toadstool(cr, 47, 44, 37, -5, 0xee3f3f);
  toadstool(cr, 82, 75, 14, 12, 0xff8a2e);
  qd_art_grass(cr, 25, 14, 0x1f7a4a);
  qd_art_line(cr, "M7 90 L24 90 Q28 89 28 83 M28 83 L26 78 M28 83 L31 79", 0xf5d9a8, 2.2);
  qd_art_disc(cr, 17, 83, 7, 0xb8642e);
  qd_art_line(cr, "M17 83 Q20 82 19 86 Q14 88 13 83 Q14 77 20 79", 0xf2b46b, 1.1);
}

void
qd_draw_apple(cairo_t *cr)
{
  qd_art_sky(cr, 100, 0x8fd6f5, 0xe2f5d8, 0xffeaa8);
  qd_art_sun(cr, 8, 36, 6);
  qd_art_cloud(cr, 92, 52, 9, 0xffffff);
  qd_art_swell(cr, 80, 4, 90, 40, 0xa8dc7f);
  qd_art_disc(cr, 9, 72, 7, 0x4fb368);
  qd_art_line(cr, "M9 77 L9 84", 0x8a5230, 1.6);
  qd_art_swell(cr, 90, 3, 130, 90, 0x62bd62);
  qd_art_line(cr, "M-3 7 Q30 16 55 11 Q80 6 103 15", 0x7a4a2b, 5);
  qd_art_leaf(cr, 22, 11, 20, 215, 0x3fae5a);
  qd_art_leaf(cr, 30, 11, 16, 55, 0x62c462);
  qd_art_leaf(cr, 86, 11, 21, 165, 0x2c9a55);
  qd_art_enter(cr,
               "M51 34 C66 22 85 33 83 56 C82 76 68 92 58 88 Q51 85 44 88 C32 92 19 74 19 55 "
               "C18 33 37 23 51 34",
               0xe5333f);
  qd_art_glow(cr, 30, 42, 36, 0x30ffb03a);
  qd_art_glow(cr, 80, 84, 45, 0x408f0f3a);
  qd_art_line(cr, "M43 35 Q51 41 60 35", 0x709c1230, 1.4);
  cairo_restore(cr);
  qd_art_line(cr, "M27 53 Q27 42 35 38 M27.5 59 L27.7 60", 0x50ffffff, 3);
  qd_art_line(cr, "M51 37 Q49 24 54 12", 0x7a4a2b, 2.4);
  qd_art_leaf(cr, 52, 25, 24, 78, 0x4fc05f);
  qd_art_blossom(cr, 11, 9, 6, 0xffe3ee);
  qd_art_blossom(cr, 74, 7, 5, 0xffc2da);
  ladybird(cr, 65, 66, 3, -30);
  qd_art_blossom(cr, 90, 92, 4, 0xffffff);
  qd_art_blossom(cr, 27, 95, 3, 0xffffff);
}

static void
slice(cairo_t *cr, double x, double y, double size, double angle, double spread)
{
  static const guint32 rings[] = { 0x178052, 0x8fd96f, 0xfff6e0, 0xff7a80, 0xf7505f };
  static const double radii[] = { 1, 0.94, 0.89, 0.84, 0.74 };

  qd_art_place(cr, x, y, size, angle);
  for (gsize i = 0; i < G_N_ELEMENTS(rings); i++) {
    cairo_move_to(cr, 0, 0);
    cairo_arc(cr, 0, 0, radii[i], (90 - spread) * G_PI / 180, (90 + spread) * G_PI / 180);
    qd_art_fill(cr, rings[i]);
  }
  for (int seed = 0; 17 * seed <= 2 * spread - 26; seed++) {
    qd_art_place(cr, 0, 0, 1, 14 - spread + 17 * seed);
    cairo_translate(cr, 0, seed % 2 ? 0.38 : 0.58);
    qd_art_shape(cr, "M0 -.06 C.07 .07 -.07 .07 0 -.06 M0 -.06 C.09 .08 -.09 .08 0 -.06", 0x3a1f2e);
    cairo_restore(cr);
  }
  cairo_restore(cr);
}

void
qd_draw_watermelon(cairo_t *cr)
{
  qd_art_sky(cr, 62, 0x35bfd6, 0x7fdde0, 0xd8f7e8);
  qd_art_sun(cr, 8, 20, 6);
  qd_art_cloud(cr, 33, 22, 8, 0xffffff);
  qd_art_bird(cr, 50, 21, 3, 0x1f7a94);
  qd_art_shape(cr, "M0 60 L100 60 100 100 0 100", 0xfff3d1);
  for (int i = -6; i < 8; i++) {
    cairo_move_to(cr, 50 + 11 * i, 60);
    cairo_line_to(cr, 55.5 + 11 * i, 60);
    cairo_line_to(cr, 60 + 20 * i, 100);
    cairo_line_to(cr, 50 + 20 * i, 100);
  }
  qd_art_fill(cr, 0x90ffb92e);
  qd_art_line(cr, "M-5 66 L105 66 M-5 76 L105 76 M-5 87 L105 87 M-5 98 L105 98", 0x90ffb92e, 5);
  qd_art_line(cr, "M77 22 Q76 15 83 17", 0x7a4a2b, 1.8);
  qd_art_enter(cr, "M77 21 C108 21 108 68 77 68 C46 68 46 21 77 21", 0x6fcb62);
  qd_art_line(cr,
              "M77 19 Q44 44 74 70 M77 19 Q66 44 77 70 M77 19 Q88 44 79 70 M77 19 Q108 44 81 70",
              0x178052, 4.5);
  qd_art_glow(cr, 68, 30, 18, 0x80ffffff);
  cairo_restore(cr);
  qd_art_oval(cr, 40, 78, 31, 5, 0xb07a4a2b);
  slice(cr, 39, 42, 36, 8, 90);
  qd_art_oval(cr, 84, 83, 12, 2.4, 0xb07a4a2b);
  slice(cr, 85, 58, 25, 3, 30);
  ladybird(cr, 7, 79, 2.6, 50);
}
