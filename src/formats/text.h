/* Turning files, as people really save them, into clean text. */
#pragma once

#include <gio/gio.h>

#define QD_MAX_FILE_SIZE ((gsize)16 << 20)

/* QD_ERROR_LIMIT if @size is past QD_MAX_FILE_SIZE. */
gboolean qd_check_file_size(guint64 size, GError **error);

/* Reads to the end, but stops and fails as soon as the size limit is passed. Both block. */
GBytes *qd_read_stream(GInputStream *stream, GCancellable *cancellable, GError **error);
GBytes *qd_read_file(GFile *file, GCancellable *cancellable, GError **error);

/* UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte order mark and with any line ends,
 * as UTF-8 with “\n”. Refuses what is too large, blank or not text. */
char *qd_text_decode(const char *data, gsize size, GError **error);
