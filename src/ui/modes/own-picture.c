#include "ui/modes/own-picture.h"

#include "ui/painters/pictures.h"

static char *
get_path(void)
{
  return g_build_filename(g_get_user_data_dir(), "quadrille", "picture.png", NULL);
}

static gboolean
keep_copy(GFile *source, const char *path, GError **error)
{
  g_autoptr(GFileInputStream) stream = g_file_read(source, NULL, error);
  g_autoptr(GdkPixbuf) scaled =
      stream ? gdk_pixbuf_new_from_stream_at_scale(G_INPUT_STREAM(stream), QD_PICTURE_SIZE,
                                                   QD_PICTURE_SIZE, TRUE, NULL, error)
             : NULL;
  g_autoptr(GdkPixbuf) upright = scaled ? gdk_pixbuf_apply_embedded_orientation(scaled) : NULL;
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *png = NULL;
  gsize size = 0;

  g_mkdir_with_parents(folder, 0700);
  return upright && gdk_pixbuf_save_to_buffer(upright, &png, &size, "png", error, NULL) &&
         g_file_set_contents_full(path, png, (gssize)size,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  0600, error);
}

static void
load(GTask *task, gpointer owner, gpointer source, GCancellable *cancellable)
{
  g_autofree char *path = get_path();
  GError *error = NULL;
  GdkTexture *texture = NULL;

  if (!source || keep_copy(source, path, &error))
    texture = gdk_texture_new_from_filename(path, &error);
  if (texture)
    g_task_return_pointer(task, texture, g_object_unref);
  else
    g_task_return_error(task, error);
}

gboolean
qd_own_picture_exists(void)
{
  g_autofree char *path = get_path();

  return g_file_test(path, G_FILE_TEST_EXISTS);
}

void
qd_own_picture_load_async(gpointer owner, GFile *source, GAsyncReadyCallback callback)
{
  g_autoptr(GTask) task = g_task_new(owner, NULL, callback, NULL);

  if (source)
    g_task_set_task_data(task, g_object_ref(source), g_object_unref);
  g_task_run_in_thread(task, load);
}

GdkTexture *
qd_own_picture_load_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}
