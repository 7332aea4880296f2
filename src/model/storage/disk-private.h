/* What reading the folder shares with writing it. */
#pragma once

#include "model/storage/disk.h"
#include "model/storage/durable-file.h"

QdStamp qd_stamp_take(const char *path);
char *qd_disk_get_backup_path(const char *root, const QdFileKind *kind, const char *name);

/* Excludes our other threads, and other processes. */
int qd_disk_lock(const char *root);
void qd_disk_unlock(int lock);

/* These two are for the holder of the lock. */
char *qd_disk_find_free_name(const char *root, const QdFileKind *kind, const char *name);
gboolean qd_disk_replace(const char *path, const char *data, gsize size, QdWriteFlags flags,
                         GError **error);
