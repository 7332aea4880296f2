/* Scenes after dark. */
#include "ui/painters/pictures/drawings.h"

void
qd_draw_crescent(cairo_t *cr)
{
  qd_art_sky(cr, 90, 0x171b52, 0x34389a, 0x9a68c9);
  qd_art_glow(cr, 100, 55, 50, 0x802fb8d6);
  qd_art_scatter(cr, 90, 0, 80, 0.6, 0x20ffffff);
  qd_art_glow(cr, 40, 44, 50, 0x90ffe9a8);
  qd_art_enter(cr,
               "M56 11 C30 8 14 28 15 46 C17 74 54 88 77 62 C58 70 43 62 41 52 L46 47 40 42 "
               "C39 28 44 17 56 11",
               0xffe27a);
  qd_art_glow(cr, 20, 70, 40, 0x50f5a02e);
  qd_art_line(cr, "M23 33 L23 33 M48 71 L48 71", 0x80e8a32e, 5);
  qd_art_disc(cr, 34, 20, 1.8, 0x80e8a32e);
  qd_art_disc(cr, 28, 50, 4, 0x80ff8a6b);
  qd_art_line(cr, "M28 39 Q32 43 36 39.5 M34 56 Q38 59 42 56.5", 0x8a5230, 1.1);
  cairo_restore(cr);
  qd_art_line(cr, "M56 11 L60 12 60 33", 0x60ffffff, 0.4);
  qd_art_star(cr, 60, 38, 7, 0xfff3b0);
  qd_art_star(cr, 9, 10, 4, 0xffc2e0);
  qd_art_star(cr, 88, 48, 4, 0xb5f0ff);
  qd_art_star(cr, 7, 66, 2.6, 0xffffff);
  qd_art_shape(cr, "M77 22 L100 4 79 25", 0x70ffffff);
  qd_art_star(cr, 77, 24, 3.6, 0xffffff);
  qd_art_cloud(cr, 84, 73, 17, 0xb5a0e8);
  qd_art_swell(cr, 89, 4, 100, 45, 0x2b2668);
  qd_art_fir(cr, 8, 96, 19, 0x171545);
  qd_art_fir(cr, 17, 98, 13, 0x171545);
  qd_art_shape(cr, "M43 98 L43 89 50 83 57 89 57 98 M66 99 L66 91 72 87 78 91 78 99", 0x171545);
  qd_art_shape(cr, "M48 90 L52 90 52 94 48 94 M69 93 L75 93 75 96 69 96", 0xffd24d);
}

void
qd_draw_pine(cairo_t *cr)
{
  qd_art_sky(cr, 75, 0x22307f, 0x5a6fd0, 0xffc2c2);
  qd_art_glow(cr, 15, 15, 40, 0x70d8e8ff);
  qd_art_disc(cr, 15, 15, 8, 0xfff6ea);
  qd_art_glow(cr, 100, 25, 45, 0x80e07ad6);
  qd_art_cloud(cr, 88, 30, 11, 0x50ffe0f0);
  qd_art_star(cr, 88, 9, 3, 0xffffff);
  qd_art_shape(cr, "M-5 75 L12 48 34 75 M62 75 L88 52 108 75", 0x9a9ae0);
  qd_art_swell(cr, 73, 3, 90, 10, 0xcfdcf7);
  qd_art_fir(cr, 9, 78, 22, 0x2f6b8a);
  qd_art_fir(cr, 92, 76, 17, 0x2f6b8a);
  qd_art_swell(cr, 85, 3, 120, 70, 0xf4f8ff);
  qd_art_oval(cr, 54, 92, 24, 3.4, 0xcfdcf7);
  qd_art_box(cr, 46, 78, 8, 14, 1.5, 0x7a4a2b);
  for (int tier = 0; tier < 4; tier++) {
    qd_art_place(cr, 50, 80 - 15.5 * tier, 1 - 0.19 * tier, 0);
    qd_art_enter(cr, "M0 -44 Q-12 -14 -32 -1 Q0 9 32 -1 Q12 -14 0 -44", 0x1f9a68);
    qd_art_shape(cr, "M0 -44 L3 10 40 10 40 -44", 0x11795a);
    qd_art_shape(cr,
                 "M-34 -5 Q-26 0 -20 -3 Q-14 3 -7 -1 Q0 4 7 -1 Q14 3 20 -3 Q26 0 34 -5 "
                 "L34 10 -34 10",
                 0xffffff);
    cairo_restore(cr);
    cairo_restore(cr);
  }
  qd_art_glow(cr, 50, 12, 15, 0x40ffe873);
  qd_art_star(cr, 50, 12, 6, 0xffe05c);
  qd_art_line(cr, "M83 91 L83 91", 0xb4c6f0, 11);
  qd_art_disc(cr, 83, 83, 3.8, 0xb4c6f0);
  qd_art_shape(cr, "M79 80.5 L87 80.5 85.5 79.5 85.5 75.5 80.5 75.5 80.5 79.5", 0x2b2a5c);
  qd_art_line(cr, "M80 86.5 L86 86.5 87 90", 0xe5393b, 1.5);
  qd_art_shape(cr, "M82 82.5 L77 84 82 84.2", 0xff8a2e);
  qd_art_line(cr, "M5 96 L7 96 M12 93 L14 93 M20 95 L22 95 M28 91 L30 91", 0xa8b8e8, 1.6);
  qd_art_scatter(cr, 80, 0, 85, 0.9, 0x20ffffff);
}

void
qd_draw_rocket(cairo_t *cr)
{
  qd_art_sky(cr, 100, 0x14143f, 0x2f2a85, 0x6a3aa8);
  qd_art_glow(cr, 95, 60, 55, 0x70f0508f);
  qd_art_glow(cr, 10, 35, 50, 0x802fb8e8);
  qd_art_scatter(cr, 130, 0, 100, 0.65, 0x20ffffff);
  qd_art_place(cr, 20, 19, 1, -20);
  qd_art_line(cr, "M-17 0 C-17 -6 17 -6 17 0", 0xffe0a8, 1.8);
  qd_art_enter(cr, "M-10 0 C-10 -13.3 10 -13.3 10 0 C10 13.3 -10 13.3 -10 0", 0xffa04a);
  qd_art_line(cr, "M-10 -5 L10 -5 M-10 0 L10 0", 0xe8703a, 2);
  cairo_restore(cr);
  qd_art_line(cr, "M-17 0 C-17 6 17 6 17 0", 0xffe0a8, 1.8);
  cairo_restore(cr);
  qd_art_disc(cr, 90, 46, 6.5, 0xdfe0f0);
  qd_art_line(cr, "M88 44 L88 44 M92.5 48 L92.5 48", 0xb0b2d6, 2.8);
  qd_art_star(cr, 50, 8, 3.4, 0xffe873);
  qd_art_star(cr, 8, 50, 3.4, 0xffffff);
  qd_art_star(cr, 92, 8, 2.6, 0xffc2e0);
  qd_art_star(cr, 77, 64, 2.6, 0xffe873);
  qd_art_disc(cr, 88, 108, 37, 0xb08fd8ff);
  qd_art_enter(cr, "M54 108 C54 62.7 122 62.7 122 108", 0x2f8fe8);
  qd_art_shape(cr,
               "M66 84 Q78 78 80 86 Q72 90 76 100 L62 100 Q68 92 66 84 "
               "M88 80 Q96 72 104 80 L100 94 Q90 94 92 87",
               0x5fcf7f);
  cairo_restore(cr);
  qd_art_place(cr, 52, 46, 1, 36);
  qd_art_glow(cr, 0, 34, 28, 0x50ffa03a);
  qd_art_shape(cr, "M-8 24 C-14 36 -4 46 0 58 C4 46 14 36 8 24", 0xff7a24);
  qd_art_shape(cr, "M-5 24 C-8 32 -2 38 0 46 C2 38 8 32 5 24", 0xffe873);
  qd_art_shape(cr, "M-11 2 Q-25 12 -22 30 L-8 20 M11 2 Q25 12 22 30 L8 20", 0xe5393b);
  qd_art_box(cr, -7.5, 20, 15, 5.5, 1, 0x6b7094);
  qd_art_enter(cr, "M0 -42 C16 -26 16 2 9 22 L-9 22 C-16 2 -16 -26 0 -42", 0xfffaf0);
  qd_art_shape(cr, "M-15 -45 L15 -45 15 -26 Q0 -21 -15 -26", 0xf0434f);
  qd_art_shape(cr, "M0 -42 Q10 -10 4 22 L20 22 20 -42", 0xd82b2a8c);
  cairo_restore(cr);
  qd_art_disc(cr, 0, -10, 7, 0x6b7094);
  qd_art_disc(cr, 0, -10, 5, 0x5fd0f5);
  qd_art_line(cr, "M-3 -11 Q-2.5 -13 -.5 -13.3", 0xffffff, 1);
  qd_art_line(cr, "M0 8 L0 27", 0xe5393b, 2.4);
  cairo_restore(cr);
  qd_art_cloud(cr, 10, 92, 16, 0xe8dcf7);
  qd_art_cloud(cr, 31, 97, 12, 0xc4b0e8);
}

void
qd_draw_candle(cairo_t *cr)
{
  qd_art_sky(cr, 85, 0x241a4a, 0x5a2a63, 0x8f3a58);
  qd_art_box(cr, 2, 6, 30, 42, 2, 0x7a4a3a);
  qd_art_box(cr, 4, 8, 26, 38, 1, 0x22357f);
  qd_art_disc(cr, 24, 15, 3.4, 0xfff6ea);
  qd_art_star(cr, 10, 19, 2, 0xffffff);
  qd_art_fir(cr, 24, 46, 15, 0x14204f);
  qd_art_line(cr, "M17 8 L17 46 M4 27 L30 27", 0x7a4a3a, 1.4);
  qd_art_line(cr, "M62 -1 Q76 16 101 8", 0xc98f5a, 0.5);
  qd_art_star(cr, 72, 12, 4, 0xffd24d);
  qd_art_star(cr, 89, 14, 4, 0xff8fb0);
  qd_art_glow(cr, 50, 26, 50, 0x30ffb04a);
  qd_art_disc(cr, 50, 26, 17, 0xd0fff0a8);
  qd_art_shape(cr, "M0 80 L100 80 100 100 0 100", 0x8a5230);
  qd_art_line(cr, "M0 87 L100 86 M0 95 L100 96", 0x6b3a24, 0.6);
  qd_art_box(cr, 71, 72, 30, 8, 1, 0x2f8f8a);
  qd_art_box(cr, 75, 65, 26, 7, 1, 0xd9585a);
  qd_art_line(cr, "M78 68.5 L101 68.5 M74 76 L101 76", 0xfff1d6, 3);
  qd_art_trace_oval(cr, 29, 79, 5.5, 6);
  qd_art_stroke(cr, 0xe0a030, 2.2);
  qd_art_oval(cr, 50, 88, 23, 6, 0xb87820);
  qd_art_oval(cr, 50, 86, 23, 5.5, 0xf5c04a);
  qd_art_enter(cr, "M40 41 Q50 44 60 39 L60 84 Q50 89 40 84", 0xe5484f);
  qd_art_line(cr, "M36 62 L64 52 M36 74 L64 64 M36 86 L64 76", 0xfff1d6, 4);
  qd_art_box(cr, 55, 30, 10, 60, 0, 0xd0400a30);
  cairo_restore(cr);
  qd_art_line(cr, "M41 42 L41 52 M46 43 L46 47 M58.5 41 L58.5 48 M41 42 Q50 44 58.5 40.5", 0xffdcb0,
              3.6);
  qd_art_shape(cr, "M51 9 C53 18 59 23 57 31 C55 39 44 39 43 31 C42 23 49 18 51 9", 0xffb02e);
  qd_art_shape(cr, "M50.5 19 C52 25 55 28 54 32 C53 37 47 37 46 32 C46 27 49 25 50.5 19", 0xfff8d0);
  qd_art_line(cr, "M50 41 Q49.5 37 50.5 34", 0x3a2430, 1);
  qd_art_leaf(cr, 70, 93, 11, 70, 0x2cae69);
  qd_art_line(cr, "M69 93 L69 93 M66 95 L66 95", 0xf0434f, 3.2);
}
