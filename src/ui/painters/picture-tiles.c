#include "ui/painters/picture-tiles.h"

#define TILES_KEY "qd-picture-tiles"

typedef struct {
  int width;
  int height;
  int pixels;
  GPtrArray *textures;
} Tiles;

static void
free_tiles(gpointer data)
{
  g_ptr_array_unref(((Tiles *)data)->textures);
  g_free(data);
}

static GPtrArray *
cut(GdkTexture *picture, int columns, int rows, int pixels)
{
  int width = gdk_texture_get_width(picture), height = gdk_texture_get_height(picture);
  double scale = pixels * MAX((double)columns / width, (double)rows / height);
  cairo_surface_t *whole = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  GPtrArray *textures = g_ptr_array_new_with_free_func(g_object_unref);

  gdk_texture_download(picture, cairo_image_surface_get_data(whole),
                       (gsize)cairo_image_surface_get_stride(whole));
  cairo_surface_mark_dirty(whole);
  for (int y = 0; y < rows; y++) {
    for (int x = 0; x < columns; x++) {
      cairo_surface_t *tile = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);
      cairo_t *cr = cairo_create(tile);

      qd_cairo_set_colour(cr, 0xffffff, 1);
      cairo_paint(cr);
      cairo_translate(cr, (columns / 2.0 - x) * pixels, (rows / 2.0 - y) * pixels);
      cairo_scale(cr, scale, scale);
      cairo_set_source_surface(cr, whole, -width / 2.0, -height / 2.0);
      cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
      cairo_paint(cr);
      cairo_destroy(cr);
      g_ptr_array_add(textures, qd_texture_new_for_surface(tile));
      cairo_surface_destroy(tile);
    }
  }
  cairo_surface_destroy(whole);
  return textures;
}

GdkTexture *
qd_scene_get_picture_tile(const QdScene *scene, QdPoint at)
{
  const QdLevel *level = scene->level;
  GdkTexture *picture = scene->picture;
  Tiles *tiles = g_object_get_data(G_OBJECT(picture), TILES_KEY);
  int available = MIN(gdk_texture_get_width(picture) / level->width,
                      gdk_texture_get_height(picture) / level->height);
  /* A power of two, so that resizing the window seldom cuts the picture again. */
  int pixels = MIN(1 << g_bit_storage((gulong)qd_scene_cell_pixels(scene) - 1), MAX(available, 1));

  if (!tiles || tiles->width != level->width || tiles->height != level->height ||
      tiles->pixels != pixels) {
    tiles = g_new(Tiles, 1);
    *tiles = (Tiles){ level->width, level->height, pixels,
                      cut(picture, level->width, level->height, pixels) };
    g_object_set_data_full(G_OBJECT(picture), TILES_KEY, tiles, free_tiles);
  }
  return tiles->textures->pdata[qd_level_index(level, at)];
}
