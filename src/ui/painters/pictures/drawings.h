#pragma once

#include "ui/painters/pictures/art.h"

void qd_draw_apple(cairo_t *cr);
void qd_draw_balloons(cairo_t *cr);
void qd_draw_butterfly(cairo_t *cr);
void qd_draw_candle(cairo_t *cr);
void qd_draw_cat(cairo_t *cr);
void qd_draw_cottage(cairo_t *cr);
void qd_draw_crescent(cairo_t *cr);
void qd_draw_daisy(cairo_t *cr);
void qd_draw_duckling(cairo_t *cr);
void qd_draw_gift(cairo_t *cr);
void qd_draw_lighthouse(cairo_t *cr);
void qd_draw_mountain(cairo_t *cr);
void qd_draw_penguin(cairo_t *cr);
void qd_draw_pine(cairo_t *cr);
void qd_draw_rainbow(cairo_t *cr);
void qd_draw_reef(cairo_t *cr);
void qd_draw_regatta(cairo_t *cr);
void qd_draw_rocket(cairo_t *cr);
void qd_draw_sweetheart(cairo_t *cr);
void qd_draw_toadstool(cairo_t *cr);
void qd_draw_tulip(cairo_t *cr);
void qd_draw_watermelon(cairo_t *cr);
