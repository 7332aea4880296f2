/* The files in a player's folder. One rule keeps work safe from other processes, other versions
 * and text editors alike: a file is only replaced or removed if it is still the one that we last
 * read or wrote. Every function blocks, and may be called on any thread. */
#pragma once

#include <gio/gio.h>

/* One kind of file, and the subfolder that holds them. */
typedef struct {
  const char *folder;
  const char *suffix;
  gpointer (*read)(const char *data, gsize size, GError **error);
  GDestroyNotify free_content;
  char *(*write)(gconstpointer snapshot, GError **error);
  GDestroyNotify free_snapshot;
  gboolean can_be_protected; /* one that is read-only is never replaced */
} QdFileKind;

/* Tells one version of a file from the next. All zero: there is no file. */
typedef struct {
  guint64 inode;
  gint64 size;
  gint64 modified; /* nanoseconds */

  /* These two are not compared. */
  gint64 arrived; /* when it was last written, moved or copied here */
  guint mode;
} QdStamp;

gboolean qd_stamp_equal(QdStamp a, QdStamp b);
gboolean qd_stamp_exists(QdStamp stamp);
gboolean qd_disk_is_protected(const QdFileKind *kind, QdStamp stamp);

/* Any text as a short name that is safe in a path. Different texts may give the same name. */
char *qd_disk_make_name(const char *text);
char *qd_disk_get_path(const char *root, const QdFileKind *kind, const char *name);

/* Replaces the file atomically and durably, and then its backup. If it is not the file that
 * @stamp describes, or is protected, it is left alone and *@name changes to a name that is free. */
gboolean qd_disk_write(const char *root, const QdFileKind *kind, char **name, QdStamp *stamp,
                       const char *text, GError **error);

/* Writes a new file, with no backup, under @name or the first free name like it. */
gboolean qd_disk_write_copy(const char *root, const QdFileKind *kind, const char *name,
                            const char *text, GError **error);

/* Removes the file and its backup, if it is the one that @stamp describes. Clears @stamp. */
gboolean qd_disk_remove(const char *root, const QdFileKind *kind, const char *name, QdStamp *stamp,
                        GError **error);
