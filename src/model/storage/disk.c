#include "model/storage/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/error.h"
#include "formats/text.h"
#include "model/storage/durable-file.h"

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

static QdStamp
take_stamp(const char *path)
{
  struct stat info;

  if (stat(path, &info) != 0)
    return (QdStamp){ 0 };
  return (QdStamp){ info.st_ino, info.st_size,
                    info.st_mtim.tv_sec * G_GINT64_CONSTANT(1000000000) + info.st_mtim.tv_nsec };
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

static char *
get_backup_path(const char *root, const QdFileKind *kind, const char *name)
{
  g_autofree char *backups = g_build_filename(root, "backups", NULL);

  return qd_disk_get_path(backups, kind, name);
}

/* Excludes our other threads, and other processes. The kernel unlocks for a process that dies. */
static int
lock_root(const char *root)
{
  G_LOCK(disk);

  int fd = open(root, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  while (fd >= 0 && flock(fd, LOCK_EX) != 0 && errno == EINTR)
    continue;
  return fd;
}

static void
unlock_root(int fd)
{
  if (fd >= 0)
    close(fd);
  G_UNLOCK(disk);
}

/* For the holder of the lock. */
static gboolean
replace_file(const char *path, const char *data, gsize size, QdWriteFlags flags, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(path);

  return qd_durable_make_folder(folder, error) &&
         qd_durable_write(path, data, size, flags | QD_WRITE_LOCKED, error);
}

static char *
find_free_name(const char *root, const QdFileKind *kind, const char *name)
{
  for (int number = 1;; number++) {
    g_autofree char *other = number == 1 ? g_strdup(name) : g_strdup_printf("%s-%d", name, number);
    g_autofree char *path = qd_disk_get_path(root, kind, other);

    if (!qd_stamp_exists(take_stamp(path)))
      return g_steal_pointer(&other);
  }
}

gboolean
qd_disk_write(const char *root, const QdFileKind *kind, char **name, QdStamp *stamp,
              const char *text, GError **error)
{
  if (!qd_durable_make_folder(root, error))
    return FALSE;

  int lock = lock_root(root);
  g_autofree char *old_path = qd_disk_get_path(root, kind, *name);
  g_autofree char *new_name = qd_stamp_equal(take_stamp(old_path), *stamp)
                                  ? g_strdup(*name)
                                  : find_free_name(root, kind, *name);
  g_autofree char *path = qd_disk_get_path(root, kind, new_name);
  g_autofree char *backup = get_backup_path(root, kind, new_name);
  gsize size = strlen(text);
  gboolean ok = replace_file(path, text, size, QD_WRITE_DEFAULT, error);

  if (ok) {
    *stamp = take_stamp(path);
    g_free(*name);
    *name = g_steal_pointer(&new_name);
    /* The work is safe by now, and an older backup is still a good one. */
    replace_file(backup, text, size, QD_WRITE_SPARE, NULL);
  }
  unlock_root(lock);
  return ok;
}

gboolean
qd_disk_write_copy(const char *root, const QdFileKind *kind, const char *name, const char *text,
                   GError **error)
{
  int lock = lock_root(root);
  g_autofree char *free_name = find_free_name(root, kind, name);
  g_autofree char *path = qd_disk_get_path(root, kind, free_name);
  gboolean ok = replace_file(path, text, strlen(text), QD_WRITE_DEFAULT, error);

  unlock_root(lock);
  return ok;
}

gboolean
qd_disk_remove(const char *root, const QdFileKind *kind, const char *name, QdStamp *stamp,
               GError **error)
{
  g_autofree char *path = qd_disk_get_path(root, kind, name);
  g_autofree char *backup = get_backup_path(root, kind, name);
  int lock = lock_root(root);
  gboolean ok = TRUE;

  if (qd_stamp_exists(*stamp) && qd_stamp_equal(take_stamp(path), *stamp)) {
    ok = qd_durable_remove(path, error);
    if (ok)
      unlink(backup);
  }
  unlock_root(lock);
  if (ok)
    *stamp = (QdStamp){ 0 };
  return ok;
}

static GBytes *
read_bytes(const char *path, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);

  return qd_read_file(file, NULL, error);
}

static gpointer
parse_bytes(const QdFileKind *kind, GBytes *bytes, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);

  return kind->read(data ? data : "", size, error);
}

/* Copies first and replaces afterwards, so that a kill in between loses neither file. */
static gboolean
set_aside(const char *root, QdFound *found, GBytes *damaged, GBytes *good)
{
  const QdFileKind *kind = found->kind;
  g_autofree char *path = qd_disk_get_path(root, kind, found->name);
  g_autofree char *aside_root = g_build_filename(root, "damaged", NULL);
  int lock = lock_root(root);
  g_autofree char *aside_name = find_free_name(aside_root, kind, found->name);
  g_autofree char *aside = qd_disk_get_path(aside_root, kind, aside_name);
  gboolean ok = qd_stamp_equal(take_stamp(path), found->stamp) &&
                replace_file(aside, g_bytes_get_data(damaged, NULL), g_bytes_get_size(damaged),
                             QD_WRITE_DEFAULT, NULL) &&
                (good ? replace_file(path, g_bytes_get_data(good, NULL), g_bytes_get_size(good),
                                     QD_WRITE_DEFAULT, NULL)
                      : unlink(path) == 0);

  if (ok)
    found->stamp = take_stamp(path);
  unlock_root(lock);
  return ok;
}

static void
repair_file(const char *root, QdFound *found, GBytes *damaged, const char *label)
{
  g_autofree char *backup_path = get_backup_path(root, found->kind, found->name);
  g_autoptr(GBytes) backup = read_bytes(backup_path, NULL);

  found->content = backup ? parse_bytes(found->kind, backup, NULL) : NULL;

  gboolean moved = set_aside(root, found, damaged, found->content ? backup : NULL);

  if (found->content) {
    /* Translators: %s is the name of a file. */
    found->notice = g_strdup_printf(_("“%s” was damaged. Its last good copy was restored."), label);
    /* If the damaged file is still in its place, it must not count as ours to replace. */
    if (!moved)
      found->stamp.size = -1;
  } else if (moved) {
    found->notice = g_strdup_printf(
        /* Translators: %s is the name of a file. The folder's name, “damaged”, stays English. */
        _("“%s” is damaged, and has no good copy. It was moved to the folder “damaged”."), label);
  }
}

QdFound *
qd_disk_read(const char *root, const QdFileKind *kind, const char *name, gboolean repair)
{
  QdFound *found = g_new0(QdFound, 1);
  g_autofree char *path = qd_disk_get_path(root, kind, name);
  g_autoptr(GError) error = NULL;

  found->kind = kind;
  found->name = g_strdup(name);
  /* Stamped before it is read: a change in between then counts as one that we have not seen. */
  found->stamp = take_stamp(path);

  g_autoptr(GBytes) bytes = read_bytes(path, &error);

  if (bytes)
    found->content = parse_bytes(kind, bytes, &error);
  if (found->content)
    return found;

  g_autofree char *relative = g_strconcat(kind->folder, "/", name, kind->suffix, NULL);
  g_autofree char *label = g_filename_display_name(relative);

  if (g_error_matches(error, QD_ERROR, QD_ERROR_NEWER_VERSION)) {
    found->notice = g_strdup_printf(
        /* Translators: %s is the name of a file. */
        _("“%s” is from a newer version of Quadrille, and was left alone."), label);
  } else if (bytes && repair) {
    repair_file(root, found, bytes, label);
  }
  if (!found->notice) {
    /* Translators: the name of a file, and the reason. */
    found->notice = g_strdup_printf(_("“%s” cannot be read: %s"), label, error->message);
  }
  return found;
}

static int
compare_names(gconstpointer a, gconstpointer b)
{
  return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *
qd_disk_scan(const char *root, const QdFileKind *kind, GHashTable *known)
{
  GPtrArray *results = g_ptr_array_new_with_free_func((GDestroyNotify)qd_found_free);
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *folder = g_build_filename(root, kind->folder, NULL);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

  for (const char *file; dir && (file = g_dir_read_name(dir));) {
    if (file[0] != '.' && g_str_has_suffix(file, kind->suffix))
      g_ptr_array_add(files, g_strdup(file));
  }
  g_ptr_array_sort(files, compare_names);

  for (guint i = 0; i < files->len; i++) {
    const char *file = files->pdata[i];
    g_autofree char *name = g_strndup(file, strlen(file) - strlen(kind->suffix));
    g_autofree char *path = g_build_filename(folder, file, NULL);
    const QdStamp *stamp = known ? g_hash_table_lookup(known, name) : NULL;

    if (stamp && qd_stamp_equal(*stamp, take_stamp(path))) {
      QdFound found = { kind, g_steal_pointer(&name), *stamp, .unchanged = TRUE };

      g_ptr_array_add(results, g_memdup2(&found, sizeof found));
    } else if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
      g_ptr_array_add(results, qd_disk_read(root, kind, name, known == NULL));
    }
  }
  return results;
}

void
qd_found_free(QdFound *found)
{
  g_clear_pointer(&found->content, found->kind->free_content);
  g_free(found->name);
  g_free(found->notice);
  g_free(found);
}
