#include "core/palette.h"

#include <math.h>
#include <stdlib.h>

#include "core/palette-space.h"
#include "core/rng.h"

#define YELLOW_HUE 100
#define ATTEMPTS_PER_HARMONY 100

static const QdPalette default_palette = {
  QD_N_DEFAULT_COLOURS,
  { 0xe54a49, 0xfde15a, 0x37d397, 0x509aef, 0xff9a3c, 0x7f45c4, 0xffaae0, 0x007d89, 0x894b22,
    0x2b3f7a },
};

/* Degrees from a base hue. Any three hues span over 100 of them, so that they are never all greens,
 * or all blues. */
static const int harmonies[][QD_MAX_GENERATED_COLOURS] = {
  { 0, 180, 35, 215, 105, 285 }, /* complementary */
  { 0, 150, 210, 45, 270, 105 }, /* split complementary */
  { 0, 120, 240, 22, 142, 262 }, /* triadic */
  { 0, 60, 180, 240, 120, 300 }, /* tetradic */
};

const QdPalette *
qd_palette_default(void)
{
  return &default_palette;
}

guint32
qd_palette_get(const QdPalette *palette, int index)
{
  g_return_val_if_fail(index >= 0, 0);

  if (index < palette->n_colours)
    return palette->colours[index];
  return default_palette.colours[index % QD_N_DEFAULT_COLOURS];
}

double
qd_palette_min_distance(const QdPalette *palette, QdVision vision)
{
  QdLab seen[QD_MAX_PALETTE];
  double least = INFINITY;

  for (int i = 0; i < palette->n_colours; i++) {
    seen[i] = qd_lab_from_colour(palette->colours[i], vision);
    for (int j = 0; j < i; j++)
      least = fmin(least, qd_lab_distance(seen[i], seen[j]));
  }
  return least;
}

double
qd_colour_lightness(guint32 colour)
{
  return qd_lab_from_colour(colour, QD_VISION_NORMAL).l;
}

static int
distance_from_yellow(int hue)
{
  return abs((hue - YELLOW_HUE + 900) % 360 - 180);
}

static int
compare_by_yellowness(const void *first, const void *second)
{
  int a = *(const int *)first, b = *(const int *)second;
  int order = distance_from_yellow(a) - distance_from_yellow(b);

  return order != 0 ? order : a - b;
}

/* Each hue gets its own rung on a ladder of lightness, which is what every kind of vision can tell
 * apart. Hues near yellow take the light rungs: dark, they would turn to mud. */
static QdPalette
draw_palette(QdRng *rng, const int *harmony, int n_colours)
{
  QdPalette palette = { .n_colours = n_colours };
  int hues[QD_MAX_GENERATED_COLOURS];
  int base = (int)qd_rng_below(rng, 360);
  double lightest = 0.88 + 0.05 * qd_rng_unit(rng);
  double rung = 0.095 + 0.025 * qd_rng_unit(rng);
  double chroma = 0.12 + 0.06 * qd_rng_unit(rng);

  for (int i = 0; i < n_colours; i++)
    hues[i] = (base + harmony[i] + 360) % 360;
  qsort(hues, (size_t)n_colours, sizeof hues[0], compare_by_yellowness);
  for (int i = 0; i < n_colours; i++) {
    /* The lightest would glare at full chroma. */
    double own_chroma = i == 0 ? chroma * 0.7 : chroma;

    palette.colours[i] =
        qd_lab_to_colour(qd_lab_from_polar(lightest - rung * i, own_chroma, hues[i]));
  }
  return palette;
}

static gboolean
suits_every_vision(const QdPalette *palette)
{
  for (QdVision vision = 0; vision < QD_N_VISIONS; vision++)
    if (qd_palette_min_distance(palette, vision) < QD_PALETTE_MIN_DISTANCE)
      return FALSE;
  return TRUE;
}

QdPalette
qd_palette_generate(guint64 seed, int n_colours)
{
  QdRng rng = qd_rng_seeded(seed);
  guint first = qd_rng_below(&rng, G_N_ELEMENTS(harmonies));
  QdPalette palette = default_palette;

  g_return_val_if_fail(n_colours >= 1 && n_colours <= QD_MAX_GENERATED_COLOURS, palette);

  for (guint attempt = 0; attempt < ATTEMPTS_PER_HARMONY * G_N_ELEMENTS(harmonies); attempt++) {
    const int *harmony =
        harmonies[(first + attempt / ATTEMPTS_PER_HARMONY) % G_N_ELEMENTS(harmonies)];
    QdPalette drawn = draw_palette(&rng, harmony, n_colours);

    if (suits_every_vision(&drawn))
      return drawn;
  }
  palette.n_colours = n_colours;
  return palette;
}
