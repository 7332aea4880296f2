#include "ui/pages/editor/picture-job.h"

#include "ui/painters/picture-file.h"

/* Enough for a part of it to fill a board. */
#define MAX_SIDE 2048
#define PREVIEW_SIDE 512

typedef struct {
  GdkPixbuf *picture;
  QdFraming framing;
  QdLevel *level;
} Order;

static GdkPixbuf *
load(GObject *source, GError **error)
{
  if (G_IS_FILE(source))
    return qd_picture_read(G_FILE(source), MAX_SIDE, error);

  g_autoptr(GBytes) png = gdk_texture_save_to_png_bytes(GDK_TEXTURE(source));

  return qd_picture_decode(png, MAX_SIDE, error);
}

static void
load_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  GdkPixbuf *picture = load(source, &error);

  if (!picture) {
    g_task_return_error(task, error);
    return;
  }
  g_task_set_task_data(task, qd_picture_to_texture(picture, PREVIEW_SIDE), g_object_unref);
  g_task_return_pointer(task, picture, g_object_unref);
}

void
qd_picture_load_async(GObject *source, GCancellable *cancellable, GAsyncReadyCallback callback,
                      gpointer data)
{
  g_autoptr(GTask) task = g_task_new(source, cancellable, callback, data);

  g_task_run_in_thread(task, load_in_thread);
}

GdkPixbuf *
qd_picture_load_finish(GAsyncResult *result, GdkTexture **preview, GError **error)
{
  GdkPixbuf *picture = g_task_propagate_pointer(G_TASK(result), error);

  *preview = picture ? g_object_ref(g_task_get_task_data(G_TASK(result))) : NULL;
  return picture;
}

static QdPixels *
read_pixels(GdkPixbuf *rgba)
{
  QdPixels *pixels = qd_pixels_new(gdk_pixbuf_get_width(rgba), gdk_pixbuf_get_height(rgba));

  for (int y = 0; y < pixels->height; y++) {
    const guint8 *pixel = gdk_pixbuf_read_pixels(rgba) + y * gdk_pixbuf_get_rowstride(rgba);

    for (int x = 0; x < pixels->width; x++, pixel += 4)
      pixels->argb[y * pixels->width + x] =
          (guint32)pixel[3] << 24 | pixel[0] << 16 | pixel[1] << 8 | pixel[2];
  }
  return pixels;
}

static QdLevel *
frame(const Order *order, GError **error)
{
  QdExtent crop = qd_framing_get_crop(&order->framing);
  g_autoptr(GdkPixbuf) cropped =
      gdk_pixbuf_new_subpixbuf(order->picture, crop.x, crop.y, crop.width, crop.height);

  if (order->framing.is_whole) {
    g_autofree char *held = qd_picture_encode(cropped, error);

    return held ? qd_framing_hold(&order->framing, order->level, held) : NULL;
  }

  g_autofree QdPixels *pixels = read_pixels(cropped);

  return qd_framing_paint(&order->framing, order->level, pixels);
}

static void
frame_in_thread(GTask *task, gpointer source, gpointer order, GCancellable *cancellable)
{
  GError *error = NULL;
  QdLevel *level = frame(order, &error);

  if (level)
    g_task_return_pointer(task, level, (GDestroyNotify)qd_level_unref);
  else
    g_task_return_error(task, error);
}

static void
order_free(gpointer data)
{
  Order *order = data;

  g_object_unref(order->picture);
  qd_level_unref(order->level);
  g_free(order);
}

void
qd_picture_frame_async(GdkPixbuf *picture, const QdFraming *framing, const QdLevel *level,
                       GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr(GTask) task = g_task_new(NULL, NULL, callback, data);
  Order order = { g_object_ref(picture), *framing, qd_level_ref(level) };

  g_task_set_task_data(task, g_memdup2(&order, sizeof order), order_free);
  g_task_run_in_thread(task, frame_in_thread);
}

QdLevel *
qd_picture_frame_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}
