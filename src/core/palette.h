/* Colours, as 0xRRGGBB: the default palette, generated ones, their names, and pictures reduced to
 * a few of them. Distances are Euclidean in Oklab, where black to white is 1. */
#pragma once

#include "core/level.h"

#define QD_N_DEFAULT_COLOURS 10
#define QD_MAX_GENERATED_COLOURS 6

/* No two colours of the default palette or of a generated one are closer, to any QdVision. */
#define QD_PALETTE_MIN_DISTANCE 0.09

typedef enum {
  QD_VISION_NORMAL,
  QD_VISION_PROTANOPIA,
  QD_VISION_DEUTERANOPIA,
  QD_VISION_TRITANOPIA,
} QdVision;
#define QD_N_VISIONS 4

const QdPalette *qd_palette_default(void);

/* Entry @index, from 0, of @palette; or of the default palette, where @palette has none. */
guint32 qd_palette_get(const QdPalette *palette, int index);

/* Up to QD_MAX_GENERATED_COLOURS colours in a harmony that @seed picks. */
QdPalette qd_palette_generate(guint64 seed, int n_colours);

/* The distance between the closest two colours, as they look with @vision. */
double qd_palette_min_distance(const QdPalette *palette, QdVision vision);

/* A translated lower-case name for entry @index that no other entry has: “dark green”. */
char *qd_palette_describe(const QdPalette *palette, int index);

/* Reduces @pixels (0xAARRGGBB) to at most @max_colours colours, the commonest first. Gives each
 * pixel its entry in @indices, from 0, or -1 if it is mostly transparent. */
QdPalette qd_palette_quantise(const guint32 *pixels, int n_pixels, int max_colours, int *indices);

/* How light @colour looks, from 0 to 1. */
double qd_colour_lightness(guint32 colour);
