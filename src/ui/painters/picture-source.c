#include "ui/painters/picture-source.h"

#include "model/play/set-up.h"
#include "model/storage/chosen-file.h"
#include "model/storage/durable-file.h"
#include "ui/painters/picture-file.h"
#include "ui/painters/pictures.h"

typedef struct {
  char *name;
  GFile *file;
  GdkTexture *picture;
} Errand;

static void
errand_free(gpointer data)
{
  Errand *errand = data;

  g_free(errand->name);
  g_clear_object(&errand->file);
  g_clear_object(&errand->picture);
  g_free(errand);
}

/* Takes what @errand holds. */
static void
run(gpointer owner, Errand errand, GTaskThreadFunc work, GAsyncReadyCallback callback)
{
  g_autoptr(GTask) task = g_task_new(owner, NULL, callback, NULL);

  g_task_set_task_data(task, g_memdup2(&errand, sizeof errand), errand_free);
  g_task_run_in_thread(task, work);
}

static void
finish(GTask *task, GdkTexture *picture, GError *error)
{
  if (error)
    g_task_return_error(task, error);
  else
    g_task_return_pointer(task, picture, picture ? g_object_unref : NULL);
}

static GFile *
own_file_new(const char *folder)
{
  return g_file_new_build_filename(folder, "picture.png", NULL);
}

static void
get_picture(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
  const Errand *errand = data;
  GError *error = NULL;
  GdkTexture *picture = errand->file ? gdk_texture_new_from_file(errand->file, &error)
                                     : qd_picture_render(errand->name, QD_PICTURE_SIZE);

  finish(task, picture, error);
}

void
qd_picture_get_async(gpointer owner, const char *name, const char *folder,
                     GAsyncReadyCallback callback)
{
  run(owner,
      (Errand){ g_strdup(name), g_str_equal(name, QD_OWN_PICTURE) ? own_file_new(folder) : NULL },
      get_picture, callback);
}

static void
read_picture(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr(GdkPixbuf) pixbuf = qd_picture_read(((Errand *)data)->file, QD_PICTURE_SIZE, &error);

  finish(task, pixbuf ? qd_picture_to_texture(pixbuf, QD_PICTURE_SIZE) : NULL, error);
}

void
qd_picture_read_async(gpointer owner, GFile *file, GAsyncReadyCallback callback)
{
  run(owner, (Errand){ .file = g_object_ref(file) }, read_picture, callback);
}

static void
keep_picture(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
  const Errand *errand = data;
  g_autoptr(GBytes) png = gdk_texture_save_to_png_bytes(errand->picture);
  g_autofree char *folder = g_path_get_dirname(g_file_peek_path(errand->file));
  GError *error = NULL;

  gboolean kept =
      qd_durable_make_folder(folder, &error) && qd_chosen_file_write(errand->file, png, &error);

  finish(task, kept ? g_object_ref(errand->picture) : NULL, error);
}

void
qd_picture_keep_async(gpointer owner, GdkTexture *picture, const char *folder,
                      GAsyncReadyCallback callback)
{
  run(owner, (Errand){ NULL, own_file_new(folder), g_object_ref(picture) }, keep_picture, callback);
}

GdkTexture *
qd_picture_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}
