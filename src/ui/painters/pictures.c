#include "ui/painters/pictures.h"

#include <glib/gi18n.h>

#include "ui/painters/painter.h"
#include "ui/painters/pictures/drawings.h"

/* Levels and saved games name them, so an id is for ever. */
static const QdDrawing drawings[] = {
  { "apple", N_("Apple"), qd_draw_apple },
  { "balloons", N_("Balloons"), qd_draw_balloons },
  { "cat", N_("Black Cat"), qd_draw_cat },
  { "butterfly", N_("Butterfly"), qd_draw_butterfly },
  { "candle", N_("Candle"), qd_draw_candle },
  { "cottage", N_("Cottage"), qd_draw_cottage },
  { "crescent", N_("Crescent"), qd_draw_crescent },
  { "daisy", N_("Daisy"), qd_draw_daisy },
  { "duckling", N_("Duckling"), qd_draw_duckling },
  { "gift", N_("Gift"), qd_draw_gift },
  { "lighthouse", N_("Lighthouse"), qd_draw_lighthouse },
  { "mountain", N_("Mountain"), qd_draw_mountain },
  { "penguin", N_("Penguin"), qd_draw_penguin },
  { "pine", N_("Pine"), qd_draw_pine },
  { "rainbow", N_("Rainbow"), qd_draw_rainbow },
  { "reef", N_("Reef"), qd_draw_reef },
  { "regatta", N_("Regatta"), qd_draw_regatta },
  { "rocket", N_("Rocket"), qd_draw_rocket },
  { "sweetheart", N_("Sweetheart"), qd_draw_sweetheart },
  { "toadstool", N_("Toadstool"), qd_draw_toadstool },
  { "tulip", N_("Tulip"), qd_draw_tulip },
  { "watermelon", N_("Watermelon"), qd_draw_watermelon },
  { NULL },
};

const QdDrawing *
qd_pictures_list(void)
{
  return drawings;
}

const QdDrawing *
qd_pictures_find(const char *id)
{
  for (const QdDrawing *drawing = drawings; drawing->id; drawing++) {
    if (g_strcmp0(drawing->id, id) == 0)
      return drawing;
  }
  return NULL;
}

GdkTexture *
qd_picture_render(const char *id, int size)
{
  const QdDrawing *drawing = qd_pictures_find(id);

  if (!drawing)
    return NULL;

  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size, size);
  cairo_t *cr = cairo_create(surface);

  cairo_scale(cr, size / 100.0, size / 100.0);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  drawing->draw(cr);
  cairo_destroy(cr);

  GdkTexture *texture = qd_texture_new_for_surface(surface);

  cairo_surface_destroy(surface);
  return texture;
}
