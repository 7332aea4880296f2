/* Small tools that all painters share. */
#include "ui/painters/painter.h"

#include <math.h>

#include "core/palette-space.h"

GdkRGBA
qd_rgba(guint32 colour, float alpha)
{
  return (GdkRGBA){ (float)(colour >> 16 & 0xff) / 255, (float)(colour >> 8 & 0xff) / 255,
                    (float)(colour & 0xff) / 255, alpha };
}

guint32
qd_mix(guint32 from, guint32 to, float amount)
{
  guint32 mixed = 0;

  for (int shift = 0; shift <= 16; shift += 8) {
    float a = (float)(from >> shift & 0xff), b = (float)(to >> shift & 0xff);

    mixed |= (guint32)lroundf(a + (b - a) * CLAMP(amount, 0, 1)) << shift;
  }
  return mixed;
}

guint32
qd_shade(guint32 colour, float amount)
{
  QdLab lab = qd_lab_from_colour(colour, QD_VISION_NORMAL);
  double hue = atan2(lab.b, lab.a) * 180 / G_PI;

  /* A darker yellow would be olive, so it turns towards orange. */
  if (amount < 0 && hue > 75 && hue < 115)
    hue += 130 * amount;
  return qd_lab_to_colour(qd_lab_from_polar(CLAMP(lab.l + amount, 0, 1), hypot(lab.a, lab.b), hue));
}

guint32
qd_ink_on(guint32 colour)
{
  return qd_colour_lightness(colour) > 0.69 ? 0x241f31 : 0xffffff;
}

void
qd_cairo_set_colour(cairo_t *cr, guint32 colour, double alpha)
{
  GdkRGBA rgba = qd_rgba(colour, (float)alpha);

  gdk_cairo_set_source_rgba(cr, &rgba);
}

void
qd_cairo_rounded_rect(cairo_t *cr, double x, double y, double width, double height, double radius)
{
  double r = CLAMP(radius, 0, MIN(width, height) / 2);

  cairo_new_sub_path(cr);
  cairo_arc(cr, x + width - r, y + r, r, -G_PI_2, 0);
  cairo_arc(cr, x + width - r, y + height - r, r, 0, G_PI_2);
  cairo_arc(cr, x + r, y + height - r, r, G_PI_2, G_PI);
  cairo_arc(cr, x + r, y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path(cr);
}

static GskRoundedRect
round_corners(const graphene_rect_t *rect, float radius)
{
  GskRoundedRect rounded;

  gsk_rounded_rect_init_from_rect(&rounded, rect,
                                  MIN(radius, MIN(rect->size.width, rect->size.height) / 2));
  return rounded;
}

void
qd_snapshot_append_rounded(GtkSnapshot *snapshot, const graphene_rect_t *rect, float radius,
                           const GdkRGBA *colour)
{
  GskRoundedRect rounded = round_corners(rect, radius);

  gtk_snapshot_push_rounded_clip(snapshot, &rounded);
  gtk_snapshot_append_color(snapshot, colour, rect);
  gtk_snapshot_pop(snapshot);
}

void
qd_snapshot_append_outline(GtkSnapshot *snapshot, const graphene_rect_t *rect, float radius,
                           float width, const GdkRGBA *colour)
{
  GskRoundedRect rounded = round_corners(rect, radius);

  gtk_snapshot_append_border(snapshot, &rounded, (float[]){ width, width, width, width },
                             (GdkRGBA[]){ *colour, *colour, *colour, *colour });
}

GdkTexture *
qd_texture_new_for_surface(cairo_surface_t *surface)
{
  int height = cairo_image_surface_get_height(surface);
  gsize stride = (gsize)cairo_image_surface_get_stride(surface);

  cairo_surface_flush(surface);

  g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(
      cairo_image_surface_get_data(surface), stride * (gsize)height,
      (GDestroyNotify)cairo_surface_destroy, cairo_surface_reference(surface));

  return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height, GDK_MEMORY_DEFAULT,
                                bytes, stride);
}

float
qd_ease_out(float t)
{
  float left = 1 - CLAMP(t, 0, 1);

  return 1 - left * left * left;
}

float
qd_ease_out_inverse(float eased)
{
  return 1 - cbrtf(1 - CLAMP(eased, 0, 1));
}

float
qd_ease_in_out(float t)
{
  t = CLAMP(t, 0, 1);
  return t * t * (3 - 2 * t);
}
