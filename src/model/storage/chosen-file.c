#include "model/storage/chosen-file.h"

#include "model/storage/durable-file.h"

gboolean
qd_chosen_file_write(GFile *file, GBytes *bytes, GError **error)
{
  g_autofree char *path = g_file_is_native(file) ? g_file_get_path(file) : NULL;
  gsize size = g_bytes_get_size(bytes);
  const char *data = size > 0 ? g_bytes_get_data(bytes, NULL) : "";

  if (path && (g_file_test(path, G_FILE_TEST_IS_REGULAR) || !g_file_test(path, G_FILE_TEST_EXISTS)))
    return qd_durable_write(path, data, size, QD_WRITE_USERS_FILE, error);
  /* A remote file, a pipe or a device cannot be renamed over or synced. */
  return g_file_replace_contents(file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                 error);
}

static void
write_in_thread(GTask *task, gpointer file, gpointer bytes, GCancellable *cancellable)
{
  GError *error = NULL;

  if (qd_chosen_file_write(file, bytes, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

void
qd_chosen_file_write_async(GFile *file, GBytes *bytes, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr(GTask) task = g_task_new(file, NULL, callback, data);
  GApplication *application = g_application_get_default();

  if (application) {
    g_application_hold(application);
    g_signal_connect_object(task, "notify::completed", G_CALLBACK(g_application_release),
                            application, G_CONNECT_SWAPPED);
  }
  g_task_set_task_data(task, g_bytes_ref(bytes), (GDestroyNotify)g_bytes_unref);
  g_task_run_in_thread(task, write_in_thread);
}

gboolean
qd_chosen_file_write_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean(G_TASK(result), error);
}
