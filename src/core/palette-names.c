#include "core/palette.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/palette-space.h"

#define MAX_GREY_CHROMA 0.03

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

char *
qd_palette_describe(const QdPalette *palette, int index)
{
  const char *name = name_colour(qd_palette_get(palette, index));
  int namesakes = 0;

  for (int i = 0; i < index; i++)
    namesakes += g_str_equal(name, name_colour(qd_palette_get(palette, i)));
  if (namesakes == 0)
    return g_strdup(name);
  /* Translators: tells apart colours that have the same name, as in “green 2”. */
  return g_strdup_printf(C_("colour", "%s %d"), name, namesakes + 1);
}
