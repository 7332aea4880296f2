/* The static functions return 0 or an errno value. */
#include "model/storage/durable-file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define LOCKED_TEMPORARY ".writing"
#define UNIQUE_TEMPORARY ".quadrille-XXXXXX"
#define MAX_LINKS 40

static gboolean
report(int code, GError **error)
{
  if (code != 0)
    g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(code), g_strerror(code));
  return code == 0;
}

/* Makes a change to the entry @path survive a power cut, where the file system needs and allows. */
static void
sync_folder_of(const char *path)
{
  g_autofree char *folder = g_path_get_dirname(path);
  int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (fd >= 0) {
    fsync(fd);
    close(fd);
  }
}

/* Unlike realpath(), this follows a link to a file that is not there yet. NULL for a loop. */
static char *
follow_links(const char *path)
{
  g_autofree char *current = g_strdup(path);

  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *target = g_file_read_link(current, NULL);

    if (!target)
      return g_steal_pointer(&current);

    g_autofree char *folder = g_path_get_dirname(current);

    g_free(current);
    current = g_path_is_absolute(target) ? g_steal_pointer(&target)
                                         : g_build_filename(folder, target, NULL);
  }
  return NULL;
}

static int
write_all(int fd, const char *data, gsize size)
{
  while (size > 0) {
    gssize written = write(fd, data, size);

    if (written >= 0) {
      data += written;
      size -= written;
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

/* Whether the new file @fd now has the owner and group of @old. File systems that have no
 * permissions, and the document portal, may refuse the mode. */
static gboolean
copy_permissions(int fd, const struct stat *old)
{
  struct stat info;
  gboolean owned =
      (fstat(fd, &info) == 0 && info.st_uid == old->st_uid && info.st_gid == old->st_gid) ||
      fchown(fd, old->st_uid, old->st_gid) == 0;

  fchmod(fd, old->st_mode & 0777);
  return owned;
}

/* @old is NULL if there is no file yet. */
static int
replace(const char *path, const struct stat *old, const char *data, gsize size, QdWriteFlags flags)
{
  gboolean locked = (flags & QD_WRITE_LOCKED) != 0;
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *temporary =
      g_build_filename(folder, locked ? LOCKED_TEMPORARY : UNIQUE_TEMPORARY, NULL);
  int mode = old ? (int)(old->st_mode & 0777) : 0666;

  if (locked)
    unlink(temporary);

  int fd = locked ? open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode)
                  : g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, mode);

  if (fd < 0)
    return errno;

  int code = old && !copy_permissions(fd, old) && (flags & QD_WRITE_USERS_FILE)
                 ? EPERM
                 : write_all(fd, data, size);

  if (code == 0 && !(flags & QD_WRITE_SPARE) && fsync(fd) != 0)
    code = errno;
  close(fd);
  if (code == 0 && rename(temporary, path) != 0)
    code = errno;
  if (code != 0)
    unlink(temporary);
  else if (!(flags & QD_WRITE_SPARE))
    sync_folder_of(path);
  return code;
}

/* What goes beyond the old end is written first, so that a full disk leaves the old content. */
static int
overwrite(const char *path, const struct stat *old, const char *data, gsize size)
{
  int fd = open(path, O_WRONLY | O_CLOEXEC);
  gsize overlap = MIN(size, (gsize)old->st_size);

  if (fd < 0)
    return errno;

  int code = lseek(fd, (off_t)overlap, SEEK_SET) < 0
                 ? errno
                 : write_all(fd, data + overlap, size - overlap);

  if (code == 0)
    code = lseek(fd, 0, SEEK_SET) < 0 ? errno : write_all(fd, data, overlap);
  if ((ftruncate(fd, code == 0 ? (off_t)size : old->st_size) != 0 || fsync(fd) != 0) && code == 0)
    code = errno;
  close(fd);
  return code;
}

static int
write_users_file(const char *path, const struct stat *old, const char *data, gsize size,
                 QdWriteFlags flags)
{
  if (faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) != 0)
    return errno;
  if (old->st_nlink > 1)
    return overwrite(path, old, data, size);

  int code = replace(path, old, data, size, flags);

  /* The last three come from a file that is mounted on its own, as in a sandbox. */
  if (code == EACCES || code == EPERM || code == EROFS || code == EBUSY || code == EXDEV)
    return overwrite(path, old, data, size);
  return code;
}

gboolean
qd_durable_write(const char *path, const char *data, gsize size, QdWriteFlags flags, GError **error)
{
  g_autofree char *target = follow_links(path);
  struct stat old;

  if (!target)
    return report(ELOOP, error);
  if (stat(target, &old) != 0)
    return report(replace(target, NULL, data, size, flags), error);
  if (flags & QD_WRITE_USERS_FILE)
    return report(write_users_file(target, &old, data, size, flags), error);
  return report(replace(target, &old, data, size, flags), error);
}

gboolean
qd_durable_make_folder(const char *folder, GError **error)
{
  if (g_file_test(folder, G_FILE_TEST_IS_DIR))
    return TRUE;

  g_autofree char *parent = g_path_get_dirname(folder);

  if (!qd_durable_make_folder(parent, error))
    return FALSE;
  if (mkdir(folder, 0700) != 0 && errno != EEXIST)
    return report(errno, error);
  sync_folder_of(folder);
  return TRUE;
}

gboolean
qd_durable_remove(const char *path, GError **error)
{
  if (unlink(path) != 0)
    return report(errno, error);
  sync_folder_of(path);
  return TRUE;
}
