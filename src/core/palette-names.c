#include "core/palette.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/palette-space.h"

#define MAX_GREY_CHROMA 0.03
/* A name of the wrong hue misleads more than one that is too light or too dark. */
#define HUE_WEIGHT 2

/* A range of hues, with its names from light to dark and the lightnesses that part them. */
typedef struct {
  int last_hue;
  double light_from;
  double dark_below;
  const char *names[3];
} Family;

static const Family families[] = {
  { 8,
    0.68,
    0.48,
    { NC_("colour", "pink"), NC_("colour", "raspberry"), NC_("colour", "wine red") } },
  { 38, 0.72, 0.50, { NC_("colour", "salmon"), NC_("colour", "red"), NC_("colour", "dark red") } },
  { 78, 0.84, 0.62, { NC_("colour", "peach"), NC_("colour", "orange"), NC_("colour", "brown") } },
  { 115, 0.80, 0.62, { NC_("colour", "yellow"), NC_("colour", "ochre"), NC_("colour", "olive") } },
  { 172,
    0.83,
    0.55,
    { NC_("colour", "light green"), NC_("colour", "green"), NC_("colour", "dark green") } },
  { 218,
    0.70,
    0.45,
    { NC_("colour", "turquoise"), NC_("colour", "teal"), NC_("colour", "dark teal") } },
  { 282,
    0.75,
    0.44,
    { NC_("colour", "light blue"), NC_("colour", "blue"), NC_("colour", "dark blue") } },
  { 322,
    0.70,
    0.42,
    { NC_("colour", "lilac"), NC_("colour", "purple"), NC_("colour", "dark purple") } },
  { 360, 0.74, 0.52, { NC_("colour", "pink"), NC_("colour", "magenta"), NC_("colour", "plum") } },
};

/* For a colour whose plain name an earlier one has taken. None is also a plain name. */
static const struct {
  guint32 colour;
  const char *name;
} shades[] = {
  { 0xc4143c, NC_("colour", "crimson") },    { 0xf0301a, NC_("colour", "scarlet") },
  { 0xf87860, NC_("colour", "coral") },      { 0xe87890, NC_("colour", "rose") },
  { 0x701820, NC_("colour", "maroon") },     { 0xb04a1c, NC_("colour", "rust") },
  { 0xc87050, NC_("colour", "terracotta") }, { 0xf4b010, NC_("colour", "amber") },
  { 0xf8b878, NC_("colour", "apricot") },    { 0xc8a070, NC_("colour", "tan") },
  { 0xb07830, NC_("colour", "caramel") },    { 0x5c3418, NC_("colour", "chocolate") },
  { 0x844828, NC_("colour", "chestnut") },   { 0xe4d4b4, NC_("colour", "beige") },
  { 0xfcf4d0, NC_("colour", "cream") },      { 0xf8f050, NC_("colour", "lemon") },
  { 0xd8b020, NC_("colour", "gold") },       { 0x9c9460, NC_("colour", "khaki") },
  { 0x98d830, NC_("colour", "lime") },       { 0xa0ecc0, NC_("colour", "mint") },
  { 0x18b068, NC_("colour", "emerald") },    { 0x90ac88, NC_("colour", "sage") },
  { 0x5c7c30, NC_("colour", "moss") },       { 0x14503c, NC_("colour", "pine") },
  { 0x48e0e8, NC_("colour", "aqua") },       { 0x2898f0, NC_("colour", "azure") },
  { 0x1c48c0, NC_("colour", "cobalt") },     { 0x141c58, NC_("colour", "navy") },
  { 0x4828a0, NC_("colour", "indigo") },     { 0x9048e0, NC_("colour", "violet") },
  { 0xccc0f0, NC_("colour", "lavender") },   { 0xa8789c, NC_("colour", "mauve") },
  { 0xf030b8, NC_("colour", "fuchsia") },    { 0xc0c4c8, NC_("colour", "silver") },
  { 0x647484, NC_("colour", "slate") },      { 0x84786c, NC_("colour", "taupe") },
  { 0x34383c, NC_("colour", "charcoal") },   { 0x88c8f0, NC_("colour", "sky blue") },
  { 0x4880ac, NC_("colour", "steel blue") }, { 0x48a030, NC_("colour", "grass green") },
};

G_STATIC_ASSERT(G_N_ELEMENTS(shades) >= QD_MAX_PALETTE);

static const char *
name_grey(double lightness)
{
  if (lightness > 0.93)
    return C_("colour", "white");
  if (lightness > 0.72)
    return C_("colour", "light grey");
  if (lightness > 0.48)
    return C_("colour", "grey");
  return lightness > 0.26 ? C_("colour", "dark grey") : C_("colour", "black");
}

static const char *
name_colour(guint32 colour)
{
  QdLab lab = qd_lab_from_colour(colour, QD_VISION_NORMAL);
  double hue = fmod(atan2(lab.b, lab.a) * 180 / G_PI + 360, 360);
  const Family *family = families;

  if (hypot(lab.a, lab.b) < MAX_GREY_CHROMA)
    return name_grey(lab.l);
  while (hue > family->last_hue)
    family++;
  return g_dpgettext2(GETTEXT_PACKAGE, "colour",
                      family->names[(lab.l < family->light_from) + (lab.l < family->dark_below)]);
}

/* The name of the nearest shade that is not yet @taken. */
static const char *
take_shade(guint32 colour, gboolean taken[G_N_ELEMENTS(shades)])
{
  QdLab lab = qd_lab_from_colour(colour, QD_VISION_NORMAL);
  double least = INFINITY;
  gsize nearest = 0;

  for (gsize i = 0; i < G_N_ELEMENTS(shades); i++) {
    QdLab shade = qd_lab_from_colour(shades[i].colour, QD_VISION_NORMAL);
    double distance = hypot(lab.l - shade.l, HUE_WEIGHT * hypot(lab.a - shade.a, lab.b - shade.b));

    if (!taken[i] && distance < least) {
      least = distance;
      nearest = i;
    }
  }
  taken[nearest] = TRUE;
  return g_dpgettext2(GETTEXT_PACKAGE, "colour", shades[nearest].name);
}

static gboolean
has_earlier_namesake(const QdPalette *palette, int index)
{
  const char *name = name_colour(qd_palette_get(palette, index));

  for (int i = 0; i < index; i++) {
    if (g_str_equal(name, name_colour(qd_palette_get(palette, i))))
      return TRUE;
  }
  return FALSE;
}

char *
qd_palette_describe(const QdPalette *palette, int index)
{
  gboolean taken[G_N_ELEMENTS(shades)] = { FALSE };

  if (!has_earlier_namesake(palette, index))
    return g_strdup(name_colour(qd_palette_get(palette, index)));
  for (int i = 0; i < index; i++) {
    if (has_earlier_namesake(palette, i))
      take_shade(qd_palette_get(palette, i), taken);
  }
  return g_strdup(take_shade(qd_palette_get(palette, index), taken));
}
