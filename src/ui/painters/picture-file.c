#include "ui/painters/picture-file.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "core/picture.h"

/* Of a file that the user chose: enough for a camera's photograph. */
#define MAX_FILE_BYTES (32 << 20)
#define MAX_FILE_SIDE 8192
#define CHUNK_SIZE 65536

#define PIXEL_ART_SIDE 128
#define HELD_SIDE 800
#define BEST_QUALITY 88
#define WORST_QUALITY 58
#define QUALITY_STEP 15

typedef struct {
  int side;
  gboolean too_large;
} Sizing;

static void
limit_size(GdkPixbufLoader *loader, int width, int height, Sizing *sizing)
{
  double scale = (double)sizing->side / MAX(width, height);

  sizing->too_large = MAX(width, height) > MAX_FILE_SIDE;
  if (sizing->too_large)
    gdk_pixbuf_loader_set_size(loader, 0, 0); /* which stops the decoder */
  else if (scale < 1)
    gdk_pixbuf_loader_set_size(loader, MAX((int)(width * scale), 1), MAX((int)(height * scale), 1));
}

static GdkPixbuf *
refuse_as_too_large(GError **error)
{
  g_set_error(error, QD_ERROR, QD_ERROR_LIMIT,
              _("The picture is larger than the limit of %d MiB and %d pixels a side"),
              MAX_FILE_BYTES >> 20, MAX_FILE_SIDE);
  return NULL;
}

/* A @format of NULL is any that GdkPixbuf knows. */
static GdkPixbuf *
decode(GBytes *file, const char *format, int side, GError **error)
{
  if (g_bytes_get_size(file) > MAX_FILE_BYTES || qd_picture_measure(file) > MAX_FILE_SIDE)
    return refuse_as_too_large(error);

  g_autoptr(GdkPixbufLoader) loader =
      format ? gdk_pixbuf_loader_new_with_type(format, error) : gdk_pixbuf_loader_new();
  Sizing sizing = { side };

  if (!loader)
    return NULL;
  g_signal_connect(loader, "size-prepared", G_CALLBACK(limit_size), &sizing);

  gboolean written =
      g_bytes_get_size(file) == 0 || gdk_pixbuf_loader_write_bytes(loader, file, error);
  gboolean closed = gdk_pixbuf_loader_close(loader, written ? error : NULL);

  if (sizing.too_large) {
    g_clear_error(error);
    return refuse_as_too_large(error);
  }
  if (!written || !closed)
    return NULL;
  if (!gdk_pixbuf_loader_get_pixbuf(loader)) {
    g_set_error_literal(error, QD_ERROR, QD_ERROR_SYNTAX, _("The picture is damaged"));
    return NULL;
  }

  g_autoptr(GdkPixbuf) upright =
      gdk_pixbuf_apply_embedded_orientation(gdk_pixbuf_loader_get_pixbuf(loader));

  return gdk_pixbuf_add_alpha(upright, FALSE, 0, 0, 0);
}

GdkPixbuf *
qd_picture_decode(GBytes *file, int side, GError **error)
{
  if (qd_picture_measure(file) > 0)
    return decode(file, qd_picture_get_format(file), side, error);
  g_set_error_literal(error, QD_ERROR, QD_ERROR_SYNTAX, _("The picture is not a PNG or a JPEG"));
  return NULL;
}

GdkPixbuf *
qd_picture_read(GFile *file, int side, GError **error)
{
  g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
  g_autoptr(GByteArray) data = g_byte_array_new();
  g_autofree guint8 *chunk = g_malloc(CHUNK_SIZE);
  gssize size = stream ? 1 : -1;

  while (size > 0 && data->len <= MAX_FILE_BYTES) {
    size = g_input_stream_read(G_INPUT_STREAM(stream), chunk, CHUNK_SIZE, NULL, error);
    g_byte_array_append(data, chunk, (guint)MAX(size, 0));
  }

  g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(g_steal_pointer(&data));

  return size >= 0 ? decode(bytes, NULL, side, error) : NULL;
}

static int
get_side(GdkPixbuf *pixbuf)
{
  return MAX(gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf));
}

/* Scaled to @side and laid on white, since a JPEG has no alpha. A @quality of 0 makes a PNG. */
static GBytes *
save(GdkPixbuf *pixbuf, int side, int quality, GError **error)
{
  int width = MAX(gdk_pixbuf_get_width(pixbuf) * side / get_side(pixbuf), 1);
  int height = MAX(gdk_pixbuf_get_height(pixbuf) * side / get_side(pixbuf), 1);
  g_autoptr(GdkPixbuf) flat = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  g_autofree char *number = g_strdup_printf("%d", quality);
  char *data;
  gsize size;

  gdk_pixbuf_fill(flat, 0xffffffff);
  gdk_pixbuf_composite(pixbuf, flat, 0, 0, width, height, 0, 0,
                       (double)width / gdk_pixbuf_get_width(pixbuf),
                       (double)height / gdk_pixbuf_get_height(pixbuf),
                       side == get_side(pixbuf) ? GDK_INTERP_NEAREST : GDK_INTERP_BILINEAR, 255);
  if (!gdk_pixbuf_save_to_buffer(flat, &data, &size, quality ? "jpeg" : "png", error,
                                 quality ? "quality" : NULL, number, NULL))
    return NULL;
  return g_bytes_new_take(data, size);
}

/* The quality gives way first, and then the size. */
char *
qd_picture_encode(GdkPixbuf *pixbuf, GError **error)
{
  int side = MIN(get_side(pixbuf), HELD_SIDE);
  int quality = side <= PIXEL_ART_SIDE ? 0 : BEST_QUALITY;

  for (;;) {
    g_autoptr(GBytes) file = save(pixbuf, side, quality, error);

    if (!file)
      return NULL;
    if (g_bytes_get_size(file) <= QD_MAX_PICTURE_BYTES)
      return qd_picture_wrap(file, error);
    if (quality > WORST_QUALITY)
      quality -= QUALITY_STEP;
    else
      side = side * 3 / 4;
  }
}

GdkTexture *
qd_picture_to_texture(GdkPixbuf *pixbuf, int side)
{
  int own_side = get_side(pixbuf);
  gboolean is_pixel_art = own_side <= MIN(PIXEL_ART_SIDE, side);
  int new_side = is_pixel_art ? side / own_side * own_side : MIN(own_side, side);
  int width = MAX(gdk_pixbuf_get_width(pixbuf) * new_side / own_side, 1);
  int height = MAX(gdk_pixbuf_get_height(pixbuf) * new_side / own_side, 1);
  g_autoptr(GdkPixbuf) scaled = gdk_pixbuf_scale_simple(
      pixbuf, width, height, is_pixel_art ? GDK_INTERP_NEAREST : GDK_INTERP_BILINEAR);
  g_autoptr(GBytes) pixels = gdk_pixbuf_read_pixel_bytes(scaled);

  return gdk_memory_texture_new(width, height, GDK_MEMORY_R8G8B8A8, pixels,
                                (gsize)gdk_pixbuf_get_rowstride(scaled));
}

GtkFileFilter *
qd_picture_filter_new(void)
{
  GtkFileFilter *filter = gtk_file_filter_new();
  g_autoptr(GSList) formats = gdk_pixbuf_get_formats();

  gtk_file_filter_set_name(filter, _("Pictures"));
  for (const GSList *link = formats; link; link = link->next) {
    g_auto(GStrv) types = gdk_pixbuf_format_get_mime_types(link->data);

    for (int i = 0; types[i]; i++)
      gtk_file_filter_add_mime_type(filter, types[i]);
  }
  return filter;
}
