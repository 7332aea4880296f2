/* Writing a file that the user chose. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "model/storage/chosen-file.h"
#include "model/storage/disk.h"
#include "store-support.h"

#define NOBODY 65534

static void
keep_result(GObject *file, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **)place = g_object_ref(result);
}

static gboolean
write_text(Home *home, const char *name, const char *text)
{
  g_autofree char *path = home_path(home, name);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  g_autoptr(GAsyncResult) result = NULL;

  qd_chosen_file_write_async(file, bytes, keep_result, &result);
  WAIT_UNTIL(result);
  return qd_chosen_file_write_finish(result, NULL);
}

static void
assert_text(Home *home, const char *name, const char *expected)
{
  g_autofree char *text = home_read(home, name);

  g_assert_cmpstr(text, ==, expected);
}

static GStatBuf
inspect(Home *home, const char *name)
{
  g_autofree char *path = home_path(home, name);
  GStatBuf info;

  g_assert_no_errno(g_lstat(path, &info));
  return info;
}

static void
set_mode(Home *home, const char *name, int mode)
{
  g_autofree char *path = home_path(home, name);

  g_assert_no_errno(g_chmod(path, mode));
}

static void
add_symlink(Home *home, const char *name, const char *target)
{
  g_autofree char *path = home_path(home, name);

  g_assert_no_errno(symlink(target, path));
}

static void
add_hard_link(Home *home, const char *name, const char *target)
{
  g_autofree char *path = home_path(home, name);
  g_autofree char *target_path = home_path(home, target);

  g_assert_no_errno(link(target_path, path));
}

/* Permissions do not bind root, so root writes as nobody. */
static gboolean
write_unprivileged(Home *home, const char *name, const char *text, GError **error)
{
  g_autofree char *path = home_path(home, name);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  uid_t user = geteuid();

  set_mode(home, ".", 0755);
  g_assert_no_errno(seteuid(user == 0 ? NOBODY : user));

  gboolean ok = qd_chosen_file_write(file, bytes, error);

  g_assert_no_errno(seteuid(user));
  return ok;
}

static void
test_replaces_whole(Home *home)
{
  static const int modes[] = { 0600, 0666, 0750 };

  home_write(home, "out/other", "");
  g_assert_true(write_text(home, "out/pack", "first"));
  for (guint i = 0; i < G_N_ELEMENTS(modes); i++) {
    guint64 inode = inspect(home, "out/pack").st_ino;

    set_mode(home, "out/pack", modes[i]);
    g_assert_true(write_text(home, "out/pack", i % 2 ? "" : "second"));
    assert_text(home, "out/pack", i % 2 ? "" : "second");
    g_assert_cmpuint(inspect(home, "out/pack").st_ino, !=, inode);
    g_assert_cmpint(inspect(home, "out/pack").st_mode & 0777, ==, modes[i]);
  }
  g_assert_cmpuint(home_count_files(home, "out"), ==, 2);
}

static void
test_symbolic_links(Home *home)
{
  home_write(home, "out/other", "");
  home_write(home, "far/other", "");
  add_symlink(home, "out/first", "second");
  add_symlink(home, "out/second", "../far/pack");
  add_symlink(home, "out/loop", "loop");

  g_assert_true(write_text(home, "out/first", "new"));
  assert_text(home, "far/pack", "new");
  g_assert_true(write_text(home, "out/first", "again"));
  assert_text(home, "far/pack", "again");
  g_assert_false(write_text(home, "out/loop", "text"));
  g_assert_true(S_ISLNK(inspect(home, "out/first").st_mode));
  g_assert_true(S_ISLNK(inspect(home, "out/second").st_mode));
  g_assert_true(S_ISLNK(inspect(home, "out/loop").st_mode));
}

static void
test_hard_links(Home *home)
{
  home_write(home, "out/pack", "first");
  add_hard_link(home, "out/twin", "out/pack");
  g_assert_true(write_text(home, "out/pack", "a longer one"));
  assert_text(home, "out/twin", "a longer one");
  g_assert_true(write_text(home, "out/twin", "short"));
  assert_text(home, "out/pack", "short");
}

static void
test_no_room(Home *home)
{
  struct rlimit usual;

  home_write(home, "out/alone", "old");
  home_write(home, "out/linked", "old");
  add_hard_link(home, "out/twin", "out/linked");
  g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 8, usual.rlim_max }));

  gboolean replaced = write_text(home, "out/alone", "more than fits");
  gboolean overwritten = write_text(home, "out/linked", "more than fits");

  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
  g_assert_false(replaced || overwritten);
  assert_text(home, "out/alone", "old");
  assert_text(home, "out/linked", "old");
  g_assert_cmpuint(home_count_files(home, "out"), ==, 3);
}

/* A sandbox that is given one file may see the same: nothing can be made beside it. */
static void
test_read_only_folder(Home *home)
{
  g_autoptr(GError) error = NULL;

  home_write(home, "out/pack", "the first");
  set_mode(home, "out/pack", 0666);
  set_mode(home, "out", 0555);
  g_assert_true(write_unprivileged(home, "out/pack", "second", NULL));
  g_assert_false(write_unprivileged(home, "out/new", "text", &error));
  set_mode(home, "out", 0755);
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  assert_text(home, "out/pack", "second");
}

static void
test_shared_folder(Home *home)
{
  g_autoptr(GError) error = NULL;

  home_write(home, "out/open", "old");
  home_write(home, "out/closed", "old");
  set_mode(home, "out", 0777);
  set_mode(home, "out/open", 0666);
  set_mode(home, "out/closed", 0444);
  g_assert_true(write_unprivileged(home, "out/open", "new", NULL));
  g_assert_cmpuint(inspect(home, "out/open").st_uid, ==, geteuid());
  assert_text(home, "out/open", "new");
  g_assert_false(write_unprivileged(home, "out/closed", "new", &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  assert_text(home, "out/closed", "old");
  g_assert_cmpuint(home_count_files(home, "out"), ==, 2);
}

/* The store is never written in place, so a snapshot made of hard links stays as it was. */
static void
test_store_file(Home *home)
{
  static const QdFileKind kind = { "notes", ".txt" };
  g_autofree char *name = g_strdup("note");
  QdStamp stamp = { 0 };

  g_assert_true(qd_disk_write(home->folder, &kind, &name, &stamp, "first", NULL));
  set_mode(home, "notes/note.txt", 0600);
  add_hard_link(home, "snapshot", "notes/note.txt");
  g_assert_true(qd_disk_write(home->folder, &kind, &name, &stamp, "second", NULL));
  assert_text(home, "notes/note.txt", "second");
  assert_text(home, "snapshot", "first");
  g_assert_cmpint(inspect(home, "notes/note.txt").st_mode & 0777, ==, 0600);
}

static void
test_failure_leaves_nothing(Home *home)
{
  home_write(home, "out/other", "");
  g_assert_false(write_text(home, "out", "text"));
  g_assert_false(write_text(home, "out/missing/pack", "text"));
  g_assert_cmpuint(home_count_files(home, "out"), ==, 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_home_test("/chosen-file/replaces-whole", test_replaces_whole);
  add_home_test("/chosen-file/symbolic-links", test_symbolic_links);
  add_home_test("/chosen-file/hard-links", test_hard_links);
  add_home_test("/chosen-file/no-room", test_no_room);
  add_home_test("/chosen-file/read-only-folder", test_read_only_folder);
  add_home_test("/chosen-file/shared-folder", test_shared_folder);
  add_home_test("/chosen-file/store-file", test_store_file);
  add_home_test("/chosen-file/failure-leaves-nothing", test_failure_leaves_nothing);
  return g_test_run();
}
