/* Things that are given. */
#include "ui/painters/pictures/drawings.h"

static void
rays(cairo_t *cr, double x, double y, guint32 colour)
{
  for (int ray = 0; ray < 11; ray++) {
    qd_art_place(cr, x, y, 1, 7 + ray * 360.0 / 11);
    qd_art_shape(cr, "M0 0 L-13 -90 13 -90", colour);
    cairo_restore(cr);
  }
}

static void
party_balloon(cairo_t *cr, double x, double y, double size, double angle, guint32 colour)
{
  qd_art_place(cr, x, y, size, angle);
  qd_art_line(cr, "M0 1.2 C-.5 2.2 .5 3 0 4.4", 0x40ffffff, 0.06);
  qd_art_shape(cr, "M0 1.15 C-1.5 .3 -1 -1.1 0 -1.1 C1 -1.1 1.5 .3 0 1.15 L.16 1.35 -.16 1.35",
               colour);
  qd_art_line(cr, "M-.62 -.2 Q-.58 -.65 -.2 -.76", 0x60ffffff, 0.16);
  cairo_restore(cr);
}

void
qd_draw_gift(cairo_t *cr)
{
  qd_art_sky(cr, 85, 0x1f9fb8, 0x4fcfc4, 0xb5f0cf);
  rays(cr, 50, 55, 0xdcffffff);
  qd_art_scatter(cr, 21, 0, 80, 1.6, 0xffe05c);
  qd_art_scatter(cr, 22, 0, 80, 1.5, 0xff8fc0);
  qd_art_scatter(cr, 23, 0, 80, 1.2, 0xffffff);
  party_balloon(cr, 12, 17, 10, -6, 0xff8a2e);
  party_balloon(cr, 89, 25, 9, 6, 0x8a5be0);
  qd_art_star(cr, 70, 9, 4.5, 0xffe05c);
  qd_art_shape(cr, "M0 82 L100 82 100 100 0 100", 0x4a3f9f);
  qd_art_oval(cr, 52, 90, 34, 4, 0x352c7f);
  qd_art_enter(cr, "M24 50 L76 50 76 90 24 90", 0xf0434f);
  for (int row = 0; row < 4; row++) {
    for (int column = 0; column < 6; column++)
      qd_art_disc(cr, 24 + 10 * column + 5 * (row % 2), 60 + 9 * row, 2, 0xffd8d6);
  }
  qd_art_glow(cr, 80, 92, 45, 0x708f0f4a);
  qd_art_box(cr, 20, 50, 60, 5, 0, 0xa06b0a30);
  cairo_restore(cr);
  qd_art_box(cr, 20, 39, 60, 13, 1.5, 0xff6468);
  qd_art_box(cr, 45, 39, 10, 51, 0, 0xffcd38);
  qd_art_box(cr, 45, 52, 10, 3, 0, 0xe8a01f);
  for (int side = -1; side <= 1; side += 2) {
    qd_art_place(cr, 50, 38, side, 0);
    qd_art_shape(cr, "M0 0 C6 -22 26 -24 24 -9 C23 0 10 1 0 0", 0xffd84f);
    qd_art_shape(cr, "M3 -1.5 C10 -12 18 -13 17 -7 C16 -3 9 -2 3 -1.5", 0xe8921a);
    cairo_restore(cr);
  }
  qd_art_box(cr, 45.5, 32.5, 9, 8.5, 3, 0xffbe2e);
  qd_art_place(cr, 58, 43, 1, -28);
  qd_art_shape(cr, "M0 0 L4.5 5 4.5 18 -4.5 18 -4.5 5", 0xfffaf0);
  qd_art_heart(cr, 0, 11, 2.8, 0, 0xf0434f);
  cairo_restore(cr);
  qd_art_box(cr, 3, 78, 16, 16, 1, 0x3d8bea);
  qd_art_line(cr, "M11 93 L11 78 7 74 M11 78 L15 74 M4 85 L18 85", 0xffffff, 2);
  qd_art_line(cr, "M82 94 C88 82 92 90 88 92 C84 94 92 100 97 88", 0xff8fc0, 1.5);
}

void
qd_draw_sweetheart(cairo_t *cr)
{
  qd_art_sky(cr, 100, 0xb58ff0, 0xffb5d6, 0xffe3b8);
  rays(cr, 50, 50, 0xd0ffffff);
  qd_art_glow(cr, 100, 0, 55, 0x508fd0ff);
  qd_art_scatter(cr, 34, 0, 90, 1.2, 0x30ffffff);
  qd_art_cloud(cr, 16, 90, 22, 0xffffff);
  qd_art_cloud(cr, 84, 94, 20, 0xfff3f0);
  qd_art_line(cr, "M8 71 L40 53", 0x8a5230, 1.8);
  qd_art_shape(cr, "M16 66.5 L8 65 1 69 8 71 6 78 13 74", 0x2fb8b0);
  qd_art_heart(cr, 51, 52, 35, 0, 0xb81f4a);
  qd_art_heart(cr, 50, 50, 34, 0, 0xf0385f);
  qd_art_glow(cr, 35, 37, 17, 0x60ff9fa8);
  qd_art_line(cr, "M22 40 Q22 28 33 27 M23 46 L23.3 47", 0x30ffffff, 3);
  qd_art_line(cr, "M36 46 Q40 41 44 46 M56 46 Q60 41 64 46 M44 54 Q50 61 56 54", 0x6b0f35, 1.7);
  qd_art_line(cr, "M33 53 L35 53 M65 53 L67 53", 0xff8f9f, 5);
  qd_art_line(cr, "M72 35 L91 24", 0x8a5230, 1.8);
  qd_art_shape(cr, "M97 20.5 L86 22 90.5 29.5", 0xffb92e);
  qd_art_heart(cr, 11, 12, 7, -18, 0xffffff);
  qd_art_heart(cr, 51, 10, 4.5, 10, 0xffe05c);
  qd_art_heart(cr, 75, 8, 3.5, 20, 0xf0508f);
  qd_art_heart(cr, 88, 66, 7, 18, 0x9a5be0);
  qd_art_heart(cr, 66, 86, 4, 14, 0xff8a5c);
  qd_art_heart(cr, 7, 48, 3.4, -10, 0xf0508f);
}
