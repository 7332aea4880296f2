#include "ui/pages/editor/picture-loader.h"

#define MAX_SIDE 1024
#define CHUNK_SIZE 65536

static void
limit_size(GdkPixbufLoader *loader, int width, int height)
{
  double scale = (double)MAX_SIDE / MAX(width, height);

  if (scale < 1)
    gdk_pixbuf_loader_set_size(loader, MAX((int)(width * scale), 1), MAX((int)(height * scale), 1));
}

static GdkPixbuf *
decode(GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
  g_autofree guchar *chunk = g_malloc(CHUNK_SIZE);
  gssize size;

  g_signal_connect(loader, "size-prepared", G_CALLBACK(limit_size), NULL);
  do
    size = g_input_stream_read(stream, chunk, CHUNK_SIZE, cancellable, error);
  while (size > 0 && gdk_pixbuf_loader_write(loader, chunk, size, error));

  if (!gdk_pixbuf_loader_close(loader, size == 0 ? error : NULL) || size != 0)
    return NULL;
  return gdk_pixbuf_apply_embedded_orientation(gdk_pixbuf_loader_get_pixbuf(loader));
}

static QdPixels *
read_pixels(GdkPixbuf *pixbuf)
{
  g_autoptr(GdkPixbuf) rgba = gdk_pixbuf_add_alpha(pixbuf, FALSE, 0, 0, 0);
  QdPixels *pixels = qd_pixels_new(gdk_pixbuf_get_width(rgba), gdk_pixbuf_get_height(rgba));

  for (int y = 0; y < pixels->height; y++) {
    const guint8 *pixel = gdk_pixbuf_read_pixels(rgba) + y * gdk_pixbuf_get_rowstride(rgba);

    for (int x = 0; x < pixels->width; x++, pixel += 4)
      pixels->argb[y * pixels->width + x] =
          (guint32)pixel[3] << 24 | pixel[0] << 16 | pixel[1] << 8 | pixel[2];
  }
  return pixels;
}

static GInputStream *
open_source(GObject *source, GCancellable *cancellable, GError **error)
{
  if (G_IS_FILE(source))
    return G_INPUT_STREAM(g_file_read(G_FILE(source), cancellable, error));

  g_autoptr(GBytes) png = gdk_texture_save_to_png_bytes(GDK_TEXTURE(source));

  return g_memory_input_stream_new_from_bytes(png);
}

static void
load_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr(GInputStream) stream = open_source(source, cancellable, &error);
  g_autoptr(GdkPixbuf) pixbuf = stream ? decode(stream, cancellable, &error) : NULL;

  if (pixbuf)
    g_task_return_pointer(task, read_pixels(pixbuf), g_free);
  else
    g_task_return_error(task, error);
}

void
qd_picture_load_async(GObject *source, GCancellable *cancellable, GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(source, cancellable, callback, user_data);

  g_task_run_in_thread(task, load_in_thread);
}

QdPixels *
qd_picture_load_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}
