/* Writing a file that the user chose, outside the player's folder. */
#pragma once

#include <gio/gio.h>

/* Writes in a thread, and keeps the application running until it has. A local file, or one from
 * the document portal, is replaced atomically and durably; it keeps its permissions, and a
 * symbolic link is written through. The callback's source is @file. */
void qd_chosen_file_write_async(GFile *file, GBytes *bytes, GAsyncReadyCallback callback,
                                gpointer data);
gboolean qd_chosen_file_write_finish(GAsyncResult *result, GError **error);
