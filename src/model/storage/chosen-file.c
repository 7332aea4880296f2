#include "model/storage/chosen-file.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* GIO writes a new file in place and does not sync it, so it is left only the files that cannot be
 * renamed over. The document portal allows a temporary file beside the chosen one. */
static gboolean
write_file(GFile *file, const char *data, gsize size, GError **error)
{
  g_autofree char *path = g_file_is_native(file) ? g_file_get_path(file) : NULL;
  g_autofree char *resolved = path ? realpath(path, NULL) : NULL;
  struct stat info;
  gboolean exists = resolved && stat(resolved, &info) == 0;

  if (!path || (exists && !S_ISREG(info.st_mode)))
    return g_file_replace_contents(file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                   error);
  if (exists && access(resolved, W_OK) != 0) {
    int code = errno;

    g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(code), g_strerror(code));
    return FALSE;
  }
  return g_file_set_contents_full(exists ? resolved : path, data, (gssize)size,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  exists ? (int)(info.st_mode & 0777) : 0666, error);
}

static void
write_in_thread(GTask *task, gpointer file, gpointer bytes, GCancellable *cancellable)
{
  GError *error = NULL;
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);

  if (write_file(file, data ? data : "", size, &error))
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
