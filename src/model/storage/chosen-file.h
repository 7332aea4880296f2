/* Writing a file that the user chose, outside the player's folder. */
#pragma once

#include <gio/gio.h>

/* Blocks; safe on any thread. A local file, or one from the document portal, is written by
 * qd_durable_write() as a user's file. Its folder must exist. */
gboolean qd_chosen_file_write(GFile *file, GBytes *bytes, GError **error);

/* The same in a thread, which keeps the application running until it is done. The callback's
 * source is @file. */
void qd_chosen_file_write_async(GFile *file, GBytes *bytes, GAsyncReadyCallback callback,
                                gpointer data);
gboolean qd_chosen_file_write_finish(GAsyncResult *result, GError **error);
