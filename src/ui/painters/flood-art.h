/* The sprites that Flood's regions are made of. */
#pragma once

#include "ui/painters/painter.h"

#define QD_FLOOD_JOINS(direction) (1U << (direction))
#define QD_FLOOD_MIN_ROUNDED_PIXELS 9

/* A sprite's key. */
typedef union {
  struct {
    guint colour : 24;
    guint joins : 4; /* for an inner corner, the two sides between which it lies */
    guint number : 4;
    guint owned : 1;
    guint second_player : 1;
  };
  guint64 key;
} QdFloodPiece;

/* Every entry of a level's palette, as it is shown in @look. */
QdPalette qd_flood_adapt_palette(const QdPalette *palette, const QdLook *look);

/* QdSpriteFuncs. */
void qd_flood_draw_cell(cairo_t *cr, guint64 key, const QdLook *look, int pixels);
void qd_flood_draw_inner_corner(cairo_t *cr, guint64 key, const QdLook *look, int pixels);
void qd_flood_draw_start(cairo_t *cr, guint64 key, const QdLook *look, int pixels);
