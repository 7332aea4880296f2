#include "model/storage/disk-private.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAX_NAME_LENGTH 64

G_LOCK_DEFINE_STATIC(disk);

gboolean
qd_stamp_equal(QdStamp a, QdStamp b)
{
  return a.inode == b.inode && a.size == b.size && a.modified == b.modified;
}

gboolean
qd_stamp_exists(QdStamp stamp)
{
  return !qd_stamp_equal(stamp, (QdStamp){ 0 });
}

static gint64
to_nanoseconds(struct timespec time)
{
  return time.tv_sec * G_GINT64_CONSTANT(1000000000) + time.tv_nsec;
}

QdStamp
qd_stamp_take(const char *path)
{
  struct stat info;

  if (stat(path, &info) != 0)
    return (QdStamp){ 0 };
  return (QdStamp){ info.st_ino, info.st_size, to_nanoseconds(info.st_mtim),
                    to_nanoseconds(info.st_ctim), info.st_mode & 0777 };
}

gboolean
qd_disk_is_protected(const QdFileKind *kind, QdStamp stamp)
{
  return kind->can_be_protected && qd_stamp_exists(stamp) && !(stamp.mode & S_IWUSR);
}

char *
qd_disk_make_name(const char *text)
{
  return g_strcanon(g_strndup(*text ? text : "_", MAX_NAME_LENGTH),
                    G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-", '_');
}

char *
qd_disk_get_path(const char *root, const QdFileKind *kind, const char *name)
{
  return g_strconcat(root, "/", kind->folder, "/", name, kind->suffix, NULL);
}

char *
qd_disk_get_backup_path(const char *root, const QdFileKind *kind, const char *name)
{
  g_autofree char *backups = g_build_filename(root, "backups", NULL);

  return qd_disk_get_path(backups, kind, name);
}

/* The kernel unlocks for a process that dies. */
int
qd_disk_lock(const char *root)
{
  G_LOCK(disk);

  int fd = open(root, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  while (fd >= 0 && flock(fd, LOCK_EX) != 0 && errno == EINTR)
    continue;
  return fd;
}

void
qd_disk_unlock(int lock)
{
  if (lock >= 0)
    close(lock);
  G_UNLOCK(disk);
}

gboolean
qd_disk_replace(const char *path, const char *data, gsize size, QdWriteFlags flags, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(path);

  return qd_durable_make_folder(folder, error) &&
         qd_durable_write(path, data, size, flags | QD_WRITE_LOCKED, error);
}

char *
qd_disk_find_free_name(const char *root, const QdFileKind *kind, const char *name)
{
  for (int number = 1;; number++) {
    g_autofree char *other = number == 1 ? g_strdup(name) : g_strdup_printf("%s-%d", name, number);
    g_autofree char *path = qd_disk_get_path(root, kind, other);

    if (!g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
      return g_steal_pointer(&other);
  }
}

/* Another program may have rewritten the file while its folder was being synced. The stamp then
 * matches nothing, so that the other text is read, and is never replaced. */
static QdStamp
stamp_written(const char *path, const char *text, gsize size)
{
  QdStamp stamp = qd_stamp_take(path);
  g_autofree char *found = NULL;
  gsize found_size = 0;

  if (g_file_get_contents(path, &found, &found_size, NULL) &&
      (found_size != size || memcmp(found, text, size) != 0))
    stamp.modified = 0;
  return stamp;
}

gboolean
qd_disk_write(const char *root, const QdFileKind *kind, char **name, QdStamp *stamp,
              const char *text, GError **error)
{
  if (!qd_durable_make_folder(root, error))
    return FALSE;

  int lock = qd_disk_lock(root);
  g_autofree char *old_path = qd_disk_get_path(root, kind, *name);
  QdStamp old = qd_stamp_take(old_path);
  gboolean is_ours = qd_stamp_equal(old, *stamp) && !qd_disk_is_protected(kind, old);
  guint mode = qd_stamp_exists(old) ? old.mode : stamp->mode;
  g_autofree char *new_name = is_ours ? g_strdup(*name) : qd_disk_find_free_name(root, kind, *name);
  g_autofree char *path = qd_disk_get_path(root, kind, new_name);
  g_autofree char *backup = qd_disk_get_backup_path(root, kind, new_name);
  gsize size = strlen(text);
  gboolean ok = qd_disk_replace(path, text, size, QD_WRITE_DEFAULT, error);

  if (ok) {
    /* A file that stands in for another is as private as that one. */
    if (mode != 0 && !(is_ours && qd_stamp_exists(old)))
      chmod(path, mode | S_IWUSR);
    *stamp = stamp_written(path, text, size);
    g_free(*name);
    *name = g_steal_pointer(&new_name);
    /* The work is safe by now, and an older backup is still a good one. */
    qd_disk_replace(backup, text, size, QD_WRITE_SPARE, NULL);
  }
  qd_disk_unlock(lock);
  return ok;
}

gboolean
qd_disk_write_copy(const char *root, const QdFileKind *kind, const char *name, const char *text,
                   GError **error)
{
  int lock = qd_disk_lock(root);
  g_autofree char *free_name = qd_disk_find_free_name(root, kind, name);
  g_autofree char *path = qd_disk_get_path(root, kind, free_name);
  gboolean ok = qd_disk_replace(path, text, strlen(text), QD_WRITE_DEFAULT, error);

  qd_disk_unlock(lock);
  return ok;
}

gboolean
qd_disk_remove(const char *root, const QdFileKind *kind, const char *name, QdStamp *stamp,
               GError **error)
{
  g_autofree char *path = qd_disk_get_path(root, kind, name);
  g_autofree char *backup = qd_disk_get_backup_path(root, kind, name);
  int lock = qd_disk_lock(root);
  QdStamp old = qd_stamp_take(path);
  gboolean ok = TRUE;

  if (qd_stamp_exists(*stamp) && qd_stamp_equal(old, *stamp)) {
    ok = qd_durable_remove(path, error);
    if (ok)
      unlink(backup);
  }
  qd_disk_unlock(lock);
  if (ok)
    *stamp = (QdStamp){ .mode = old.mode };
  return ok;
}
