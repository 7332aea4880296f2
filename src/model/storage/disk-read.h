/* Reading a player's folder, and mending what is damaged there. Every function blocks, and may be
 * called on any thread. */
#pragma once

#include "model/storage/disk.h"

typedef struct {
  const QdFileKind *kind;
  char *name; /* without the suffix */
  QdStamp stamp;
  gboolean unchanged; /* it was known, so it was not read */
  gpointer content;   /* NULL if it was not read, or cannot be used */
  char *notice;       /* what went wrong, for the user; or NULL */
} QdFound;

/* Reads one file. With @repair, a text that is accepted becomes the backup; a damaged one is set
 * aside, and the backup takes its place. */
QdFound *qd_disk_read(const char *root, const QdFileKind *kind, const char *name, gboolean repair);

/* Reads the files of a kind (QdFound), in the order of their names, and backs up those that it
 * accepts. @known maps names to the QdStamp of files that need not be read again; only a first
 * scan, with NULL, repairs. Fails, with a message for the user, if the folder cannot be read. */
GPtrArray *qd_disk_scan(const char *root, const QdFileKind *kind, GHashTable *known,
                        GError **error);

void qd_found_free(QdFound *found);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdFound, qd_found_free)
