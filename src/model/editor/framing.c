#include "model/editor/framing.h"

#include <math.h>

#include "core/palette.h"
#include "core/rules.h"
#include "model/editor/transform.h"

#define USUAL_COLOURS 6

QdFraming
qd_framing_suggest(const QdLevel *level, int picture_width, int picture_height)
{
  const QdRules *rules = level->rules;
  gboolean fits = qd_rules_check_size(rules, picture_width, picture_height, NULL);
  int most_colours = rules->design->picture_colours > 2 ? rules->design->picture_colours : 0;

  return (QdFraming){
    .picture_width = picture_width,
    .picture_height = picture_height,
    .width = fits ? picture_width : level->width,
    .height = fits ? picture_height : level->height,
    .is_whole = !fits && (rules->flags & QD_RULES_PICTURE),
    .n_colours = fits ? most_colours : MIN(most_colours, USUAL_COLOURS),
    .zoom = 1,
    .across = 0.5,
    .down = 0.5,
  };
}

QdExtent
qd_framing_get_crop(const QdFraming *framing)
{
  double cell = MIN((double)framing->picture_width / framing->width,
                    (double)framing->picture_height / framing->height) /
                framing->zoom;
  int width = MAX((int)lround(cell * framing->width), 1);
  int height = MAX((int)lround(cell * framing->height), 1);

  return (QdExtent){ (int)lround((framing->picture_width - width) * framing->across),
                     (int)lround((framing->picture_height - height) * framing->down), width,
                     height };
}

static QdLevel *
resize(const QdFraming *framing, const QdLevel *level)
{
  return framing->width == level->width && framing->height == level->height
             ? qd_level_copy(level)
             : qd_transform_resize(level, framing->width, framing->height, NULL);
}

static void
reduce_colours(QdPixels *pixels, int n_colours)
{
  int n_pixels = pixels->width * pixels->height;
  g_autofree int *entries = g_new(int, n_pixels);
  QdPalette palette = qd_palette_quantise(pixels->argb, n_pixels, n_colours, entries);

  for (int i = 0; i < n_pixels; i++)
    pixels->argb[i] = entries[i] < 0 ? 0 : 0xff000000 | palette.colours[entries[i]];
}

QdLevel *
qd_framing_paint(const QdFraming *framing, const QdLevel *level, const QdPixels *cropped)
{
  QdLevel *draft = resize(framing, level);
  g_autofree QdPixels *sampled = qd_pixels_sample(cropped, draft->width, draft->height);

  if (framing->n_colours > 0)
    reduce_colours(sampled, framing->n_colours);
  level->rules->design->from_picture(draft, sampled->argb);
  qd_level_set_picture(draft, NULL);
  return draft;
}

QdLevel *
qd_framing_hold(const QdFraming *framing, const QdLevel *level, const char *held)
{
  QdLevel *draft = resize(framing, level);

  qd_level_set_picture(draft, held);
  return draft;
}
