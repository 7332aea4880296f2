/* The one way in which a file is written. Every function blocks, and may be called on any thread.
 */
#pragma once

#include <gio/gio.h>

typedef enum {
  QD_WRITE_DEFAULT = 0,
  /* The caller holds a lock, so the temporary file can have one name, and kills cannot pile up
   * leftovers. */
  QD_WRITE_LOCKED = 1 << 0,
  /* A copy of a durable file, which is not worth waiting for the disk again. */
  QD_WRITE_SPARE = 1 << 1,
  /* The file is the user's. It is refused if it is read-only, and is overwritten in place if a new
   * file cannot stand in for it: it has hard links or another owner, or its folder forbids that. */
  QD_WRITE_USERS_FILE = 1 << 2,
} QdWriteFlags;

/* Writes a temporary file, syncs it, renames it to @path and syncs the folder, which must exist.
 * An old file keeps its permissions, and a symbolic link is written through. */
gboolean qd_durable_write(const char *path, const char *data, gsize size, QdWriteFlags flags,
                          GError **error);

/* Makes @folder and those above it, for the user's eyes only. */
gboolean qd_durable_make_folder(const char *folder, GError **error);

gboolean qd_durable_remove(const char *path, GError **error);
