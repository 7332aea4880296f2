/* The cache of sprites and text that all boards and thumbnails share. It has two generations: when
 * the young one is full the old one is dropped, so what is still in use survives and what belonged
 * to an earlier size or style does not. */
#include "ui/painters/painter.h"

#include <math.h>

#define GENERATION_BYTES (8 << 20)
#define MAX_TEXTS 2048

typedef struct {
  QdSpriteFunc draw;
  guint64 key;
  int pixels;
  int look;
} SpriteKey;

static GHashTable *young_sprites, *old_sprites; /* SpriteKey to GdkTexture */
static gsize young_bytes;

static guint
hash_sprite_key(gconstpointer data)
{
  const SpriteKey *key = data;
  guint64 mixed = key->key ^ (guint64)key->pixels << 48 ^ (guintptr)key->draw;

  return (guint)(mixed * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) >> 32);
}

static gboolean
sprite_keys_equal(gconstpointer first, gconstpointer second)
{
  const SpriteKey *a = first, *b = second;

  return a->draw == b->draw && a->key == b->key && a->pixels == b->pixels && a->look == b->look;
}

static void
start_generation(void)
{
  g_clear_pointer(&old_sprites, g_hash_table_unref);
  old_sprites = young_sprites;
  young_sprites = g_hash_table_new_full(hash_sprite_key, sprite_keys_equal, g_free, g_object_unref);
  young_bytes = 0;
}

static GdkTexture *
draw_sprite(const SpriteKey *key, const QdLook *look)
{
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, key->pixels, key->pixels);
  cairo_t *cr = cairo_create(surface);

  cairo_scale(cr, key->pixels, key->pixels);
  key->draw(cr, key->key, look, key->pixels);
  cairo_destroy(cr);

  GdkTexture *texture = qd_texture_new_for_surface(surface);

  cairo_surface_destroy(surface);
  return texture;
}

GdkTexture *
qd_scene_get_sprite(const QdScene *scene, QdSpriteFunc draw, guint64 key, float size)
{
  const QdLook *look = &scene->look;
  SpriteKey wanted = { draw, key, MAX(1, (int)(size * scene->scale + 0.5F)),
                       look->dark | look->high_contrast << 1 | look->symbols << 2 };

  if (!young_sprites || young_bytes > GENERATION_BYTES)
    start_generation();

  GdkTexture *texture = g_hash_table_lookup(young_sprites, &wanted);

  if (!texture) {
    texture = old_sprites ? g_hash_table_lookup(old_sprites, &wanted) : NULL;
    texture = texture ? g_object_ref(texture) : draw_sprite(&wanted, look);
    g_hash_table_insert(young_sprites, g_memdup2(&wanted, sizeof wanted), texture);
    young_bytes += (gsize)wanted.pixels * (gsize)wanted.pixels * 4;
  }
  return texture;
}

void
qd_scene_append_sprite(const QdScene *scene, GtkSnapshot *snapshot, QdSpriteFunc draw, guint64 key,
                       float x, float y, float zoom)
{
  float size = scene->cell_size, inset = (1 - zoom) / 2;

  if (zoom > 0)
    gtk_snapshot_append_texture(
        snapshot, qd_scene_get_sprite(scene, draw, key, size),
        &GRAPHENE_RECT_INIT((x + inset) * size, (y + inset) * size, size * zoom, size * zoom));
}

static PangoLayout *
lay_out(const char *text, int size)
{
  static PangoContext *context;
  g_autofree char *font_name = NULL;

  if (!context) {
    cairo_font_options_t *options = cairo_font_options_create();

    context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
  }
  if (gdk_display_get_default())
    g_object_get(gtk_settings_get_default(), "gtk-font-name", &font_name, NULL);

  PangoLayout *layout = pango_layout_new(context);
  PangoFontDescription *font = pango_font_description_from_string(font_name ? font_name : "Sans");

  pango_font_description_set_weight(font, PANGO_WEIGHT_ULTRABOLD);
  pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_font_description_free(font);
  pango_layout_set_text(layout, text, -1);
  return layout;
}

void
qd_scene_append_text(const QdScene *scene, GtkSnapshot *snapshot, const char *text, float x,
                     float y, float height, const GdkRGBA *colour)
{
  static GHashTable *layouts;
  int size = MAX(1, (int)lroundf(height * scene->cell_size));
  char *key = g_strdup_printf("%d %s", size, text);
  PangoRectangle ink, logical;

  if (!layouts)
    layouts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
  if (g_hash_table_size(layouts) > MAX_TEXTS)
    g_hash_table_remove_all(layouts);

  PangoLayout *layout = g_hash_table_lookup(layouts, key);

  if (layout)
    g_free(key);
  else
    g_hash_table_insert(layouts, key, layout = lay_out(text, size));

  pango_layout_get_extents(layout, &ink, &logical);

  float left = (x + 0.5F) * scene->cell_size - (float)logical.width / 2 / PANGO_SCALE;
  float top = (y + 0.5F) * scene->cell_size - ((float)ink.y + (float)ink.height / 2) / PANGO_SCALE;

  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(roundf(left * scene->scale) / scene->scale,
                                                        roundf(top * scene->scale) / scene->scale));
  gtk_snapshot_append_layout(snapshot, layout, colour);
  gtk_snapshot_restore(snapshot);
}
