#include "model/storage/disk-read.h"

#include <dirent.h>
#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "core/error.h"
#include "formats/import.h"
#include "model/storage/disk-private.h"

#define DAMAGED_FOLDER "damaged"

typedef enum {
  BACK_UP = 1 << 0,
  REPAIR = 1 << 1,
} Care;

static GBytes *
read_bytes(const char *path, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);

  return qd_read_file(file, NULL, error);
}

static const char *
get_text(GBytes *bytes)
{
  return g_bytes_get_size(bytes) > 0 ? g_bytes_get_data(bytes, NULL) : "";
}

static gpointer
parse_bytes(const QdFileKind *kind, GBytes *bytes, GError **error)
{
  return kind->read(get_text(bytes), g_bytes_get_size(bytes), error);
}

static gboolean
put_bytes(const char *path, GBytes *bytes, QdWriteFlags flags)
{
  return qd_disk_replace(path, get_text(bytes), g_bytes_get_size(bytes), flags, NULL);
}

/* A file's place in the data folder, to show. */
static char *
make_label(const char *parent, const QdFileKind *kind, const char *name)
{
  g_autofree char *file = g_strconcat(name, kind->suffix, NULL);
  g_autofree char *relative = g_build_filename(parent, kind->folder, file, NULL);

  return g_filename_display_name(relative);
}

/* A text that came from an editor or a file manager is as much worth keeping as one of ours. */
static void
back_up(const char *root, const QdFound *found, const char *path, GBytes *accepted)
{
  g_autofree char *backup_path = qd_disk_get_backup_path(root, found->kind, found->name);
  g_autoptr(GBytes) backup = read_bytes(backup_path, NULL);

  if (backup && g_bytes_equal(backup, accepted))
    return;

  int lock = qd_disk_lock(root);

  if (qd_stamp_equal(qd_stamp_take(path), found->stamp))
    put_bytes(backup_path, accepted, QD_WRITE_SPARE);
  qd_disk_unlock(lock);
}

/* Copies first and replaces afterwards, so that a kill in between loses neither file. Returns where
 * the damaged text went, or NULL if it stays. */
static char *
set_aside(const char *root, QdFound *found, const char *path, GBytes *damaged, GBytes *good)
{
  const QdFileKind *kind = found->kind;

  /* What a link leads to is not in our folder, and so not ours to roll back. */
  if (qd_disk_is_protected(kind, found->stamp) || g_file_test(path, G_FILE_TEST_IS_SYMLINK))
    return NULL;

  g_autofree char *aside_root = g_build_filename(root, DAMAGED_FOLDER, NULL);
  int lock = qd_disk_lock(root);
  g_autofree char *aside_name = qd_disk_find_free_name(aside_root, kind, found->name);
  g_autofree char *aside = qd_disk_get_path(aside_root, kind, aside_name);
  gboolean ok = qd_stamp_equal(qd_stamp_take(path), found->stamp) &&
                put_bytes(aside, damaged, QD_WRITE_DEFAULT) &&
                (good ? put_bytes(path, good, QD_WRITE_DEFAULT) : unlink(path) == 0);

  if (ok)
    found->stamp = qd_stamp_take(path);
  qd_disk_unlock(lock);
  return ok ? make_label(DAMAGED_FOLDER, kind, aside_name) : NULL;
}

/* Returns what was done, for the user; or NULL if nothing could be. */
static char *
repair_file(const char *root, QdFound *found, const char *path, GBytes *damaged)
{
  g_autofree char *backup_path = qd_disk_get_backup_path(root, found->kind, found->name);
  g_autoptr(GBytes) backup = read_bytes(backup_path, NULL);

  found->content = backup ? parse_bytes(found->kind, backup, NULL) : NULL;

  g_autofree char *aside = set_aside(root, found, path, damaged, found->content ? backup : NULL);

  if (aside && found->content) {
    /* Translators: %s is the name of a file. */
    return g_strdup_printf(_("Its last good copy was restored, and the other text is in “%s”."),
                           aside);
  }
  if (aside) {
    /* Translators: %s is the name of a file. */
    return g_strdup_printf(_("It has no good copy, and was moved to “%s”."), aside);
  }
  if (!found->content)
    return NULL;
  /* The damaged file is still in its place, and must not count as ours to replace. */
  found->stamp.size = -1;
  return g_strdup(_("It was left alone, and its last good copy is in use."));
}

/* NULL unless @bytes are something that can be opened, and so are only in the wrong place. */
static char *
describe_misplaced(GBytes *bytes, const char *label)
{
  g_autoptr(QdImport) import =
      qd_import(get_text(bytes), g_bytes_get_size(bytes), QD_READ_LENIENT, NULL);

  if (!import)
    return NULL;
  if (import->save) {
    return g_strdup_printf(
        /* Translators: %s is the name of a file. */
        _("“%s” is a saved game, and was left alone. Open the file to play it."), label);
  }
  return g_strdup_printf(
      /* Translators: %s is the name of a file. */
      _("“%s” does not belong in that folder, and was left alone. Open the file to play its levels."),
      label);
}

static char *
describe_fault(const char *label, const char *cause, const char *sequel)
{
  if (!sequel) {
    /* Translators: the name of a file, and the reason. */
    return g_strdup_printf(_("“%s” cannot be read: %s"), label, cause);
  }
  /* Translators: the name of a file or a folder, the reason, and a sentence on what follows. */
  return g_strdup_printf(_("“%s” cannot be read: %s.\n%s"), label, cause, sequel);
}

static QdFound *
read_file(const char *root, const QdFileKind *kind, const char *name, Care care)
{
  QdFound *found = g_new0(QdFound, 1);
  g_autofree char *path = qd_disk_get_path(root, kind, name);
  g_autoptr(GError) error = NULL;

  found->kind = kind;
  found->name = g_strdup(name);
  /* Stamped before it is read: a change in between then counts as one that we have not seen. */
  found->stamp = qd_stamp_take(path);

  g_autoptr(GBytes) bytes = read_bytes(path, &error);

  if (bytes)
    found->content = parse_bytes(kind, bytes, &error);
  if (found->content && (care & BACK_UP))
    back_up(root, found, path, bytes);
  if (found->content)
    return found;

  g_autofree char *label = make_label("", kind, name);

  if (g_error_matches(error, QD_ERROR, QD_ERROR_NEWER_VERSION)) {
    found->notice = g_strdup_printf(
        /* Translators: %s is the name of a file. */
        _("“%s” is from a newer version of Quadrille, and was left alone."), label);
  } else if (bytes) {
    found->notice = describe_misplaced(bytes, label);
  }
  if (!found->notice) {
    g_autofree char *remedy =
        bytes && (care & REPAIR) ? repair_file(root, found, path, bytes) : NULL;

    found->notice = describe_fault(label, error->message, remedy);
  }
  return found;
}

QdFound *
qd_disk_read(const char *root, const QdFileKind *kind, const char *name, gboolean repair)
{
  return read_file(root, kind, name, repair ? BACK_UP | REPAIR : 0);
}

static gboolean
refuse_folder(const char *folder, int code, GError **error)
{
  g_autofree char *label = g_filename_display_name(folder);
  g_autofree char *message =
      describe_fault(label, g_strerror(code), _("The work that is stored there cannot be shown."));

  g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(code), message);
  return FALSE;
}

/* One that is missing is only empty, unless it is a link, as to a disk that is not there. */
static gboolean
check_folder(const char *folder, GError **error)
{
  g_autofree char *inside = g_strconcat(folder, "/.", NULL);
  DIR *dir = opendir(inside);
  int code = errno;

  if (dir)
    closedir(dir);
  return dir || (code == ENOENT && !g_file_test(folder, G_FILE_TEST_IS_SYMLINK)) ||
         refuse_folder(folder, code, error);
}

static int
compare_names(gconstpointer a, gconstpointer b)
{
  return strcmp(*(char *const *)a, *(char *const *)b);
}

static GPtrArray *
list_names(const char *folder, const char *suffix)
{
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

  for (const char *file; dir && (file = g_dir_read_name(dir));) {
    if (file[0] != '.' && g_str_has_suffix(file, suffix))
      g_ptr_array_add(names, g_strndup(file, strlen(file) - strlen(suffix)));
  }
  g_ptr_array_sort(names, compare_names);
  return names;
}

GPtrArray *
qd_disk_scan(const char *root, const QdFileKind *kind, GHashTable *known, GError **error)
{
  g_autofree char *folder = g_build_filename(root, kind->folder, NULL);

  if (!check_folder(root, error) || !check_folder(folder, error))
    return NULL;

  GPtrArray *results = g_ptr_array_new_with_free_func((GDestroyNotify)qd_found_free);
  g_autoptr(GPtrArray) names = list_names(folder, kind->suffix);

  for (guint i = 0; i < names->len; i++) {
    const char *name = names->pdata[i];
    g_autofree char *path = qd_disk_get_path(root, kind, name);
    const QdStamp *old = known ? g_hash_table_lookup(known, name) : NULL;
    QdStamp stamp = qd_stamp_take(path);

    if (old && qd_stamp_equal(*old, stamp)) {
      QdFound found = { kind, g_strdup(name), stamp, .unchanged = TRUE };

      g_ptr_array_add(results, g_memdup2(&found, sizeof found));
    } else if (g_file_test(path, qd_stamp_exists(stamp) ? G_FILE_TEST_IS_REGULAR
                                                        : G_FILE_TEST_IS_SYMLINK)) {
      g_ptr_array_add(results, read_file(root, kind, name, known ? BACK_UP : BACK_UP | REPAIR));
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
