/* Writing a file that the user chose. */
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "model/storage/chosen-file.h"
#include "model/storage/disk.h"
#include "store-support.h"

#define PORTAL "org.freedesktop.portal.Documents"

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

static GStatBuf
inspect(Home *home, const char *name)
{
  g_autofree char *path = home_path(home, name);
  GStatBuf info;

  g_assert_no_errno(g_lstat(path, &info));
  return info;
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

static gboolean
write_unprivileged(Home *home, const char *name, const char *text, GError **error)
{
  g_autofree char *path = home_path(home, name);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  uid_t user = geteuid();

  home_set_mode(home, ".", 0755);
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

    home_set_mode(home, "out/pack", modes[i]);
    g_assert_true(write_text(home, "out/pack", i % 2 ? "" : "second"));
    home_assert_file(home, "out/pack", i % 2 ? "" : "second");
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
  home_assert_file(home, "far/pack", "new");
  g_assert_true(write_text(home, "out/first", "again"));
  home_assert_file(home, "far/pack", "again");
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
  home_assert_file(home, "out/twin", "a longer one");
  g_assert_true(write_text(home, "out/twin", "short"));
  home_assert_file(home, "out/pack", "short");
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
  home_assert_file(home, "out/alone", "old");
  home_assert_file(home, "out/linked", "old");
  g_assert_cmpuint(home_count_files(home, "out"), ==, 3);
}

/* A sandbox that is given one file may see the same: nothing can be made beside it. */
static void
test_read_only_folder(Home *home)
{
  g_autoptr(GError) error = NULL;

  home_write(home, "out/pack", "the first");
  home_set_mode(home, "out/pack", 0666);
  home_set_mode(home, "out", 0555);
  g_assert_true(write_unprivileged(home, "out/pack", "second", NULL));
  g_assert_false(write_unprivileged(home, "out/new", "text", &error));
  home_set_mode(home, "out", 0755);
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  home_assert_file(home, "out/pack", "second");
}

static void
test_shared_folder(Home *home)
{
  g_autoptr(GError) error = NULL;

  home_write(home, "out/open", "old");
  home_write(home, "out/closed", "old");
  home_set_mode(home, "out", 0777);
  home_set_mode(home, "out/open", 0666);
  home_set_mode(home, "out/closed", 0444);
  g_assert_true(write_unprivileged(home, "out/open", "new", NULL));
  g_assert_cmpuint(inspect(home, "out/open").st_uid, ==, geteuid());
  home_assert_file(home, "out/open", "new");
  g_assert_false(write_unprivileged(home, "out/closed", "new", &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  home_assert_file(home, "out/closed", "old");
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
  home_set_mode(home, "notes/note.txt", 0600);
  add_hard_link(home, "snapshot", "notes/note.txt");
  g_assert_true(qd_disk_write(home->folder, &kind, &name, &stamp, "second", NULL));
  home_assert_file(home, "notes/note.txt", "second");
  home_assert_file(home, "snapshot", "first");
  g_assert_cmpint(inspect(home, "notes/note.txt").st_mode & 0777, ==, 0600);
}

static char *
find_service(const char *name)
{
  g_autofree char *usual = g_build_filename("/usr/libexec", name, NULL);
  char *path = g_find_program_in_path(name);

  return path ? path : g_find_program_in_path(usual);
}

static void
note_appearance(GDBusConnection *bus, const char *name, const char *owner, gpointer appeared)
{
  *(gboolean *)appeared = TRUE;
}

static GSubprocess *
start_service(GSubprocessLauncher *launcher, GDBusConnection *bus, const char *program,
              const char *name)
{
  gboolean appeared = FALSE;
  guint watch =
      g_bus_watch_name_on_connection(bus, name, 0, note_appearance, NULL, &appeared, NULL);
  GSubprocess *service = g_subprocess_launcher_spawn(launcher, NULL, program, NULL);

  g_assert_nonnull(service);
  WAIT_UNTIL(appeared);
  g_bus_unwatch_name(watch);
  return service;
}

static void
stop_service(GSubprocess *service)
{
  g_subprocess_send_signal(service, SIGTERM);
  g_assert_true(g_subprocess_wait(service, NULL, NULL));
  g_object_unref(service);
}

/* The name under which the portal shows out/@name, as after a Save dialog. */
static char *
export_document(Home *home, GDBusConnection *bus, const char *name)
{
  g_autofree char *folder = home_path(home, "out");
  int fd = open(folder, O_RDONLY | O_CLOEXEC);
  g_autoptr(GUnixFDList) fds = g_unix_fd_list_new_from_array(&fd, 1);
  g_autoptr(GError) error = NULL;
  g_autoptr(GVariant) reply = g_dbus_connection_call_with_unix_fd_list_sync(
      bus, PORTAL, "/org/freedesktop/portal/documents", PORTAL, "AddNamed",
      g_variant_new("(h^aybb)", 0, name, FALSE, FALSE), NULL, 0, -1, fds, NULL, NULL, &error);
  const char *id = NULL;

  g_assert_no_error(error);
  g_variant_get(reply, "(&s)", &id);
  return g_build_filename("doc", id, name, NULL);
}

/* The real portal, on a bus of its own and mounted in the test's folder. */
static void
test_document_portal(Home *home)
{
  g_autofree char *permissions_program = find_service("xdg-permission-store");
  g_autofree char *portal_program = find_service("xdg-document-portal");
  g_autofree char *daemon = g_find_program_in_path("dbus-daemon");

  if (!permissions_program || !portal_program || !daemon || access("/dev/fuse", W_OK) != 0) {
    g_test_skip("Needs xdg-desktop-portal, D-Bus and FUSE");
    return;
  }

  g_autoptr(GTestDBus) session = g_test_dbus_new(G_TEST_DBUS_NONE);

  g_test_dbus_up(session);

  g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
  GDBusConnection *bus = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);

  g_subprocess_launcher_setenv(launcher, "XDG_RUNTIME_DIR", home->folder, TRUE);
  g_subprocess_launcher_setenv(launcher, "XDG_DATA_HOME", home->folder, TRUE);
  g_subprocess_launcher_unsetenv(launcher, "G_DEBUG");
  home_write(home, "out/old", "first");
  home_set_mode(home, "out/old", 0600);

  GSubprocess *permissions = start_service(launcher, bus, permissions_program,
                                           "org.freedesktop.impl.portal.PermissionStore");
  GSubprocess *portal = start_service(launcher, bus, portal_program, PORTAL);
  g_autofree char *old_file = export_document(home, bus, "old");
  g_autofree char *new_file = export_document(home, bus, "new");
  gboolean written = write_text(home, old_file, "second") && write_text(home, new_file, "third");

  stop_service(portal);
  stop_service(permissions);
  g_object_unref(bus);
  g_test_dbus_down(session);
  g_assert_true(written);
  home_assert_file(home, "out/old", "second");
  home_assert_file(home, "out/new", "third");
  g_assert_cmpint(inspect(home, "out/old").st_mode & 0777, ==, 0600);
  g_assert_cmpuint(home_count_files(home, "out"), ==, 2);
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
  add_home_test("/chosen-file/document-portal", test_document_portal);
  add_home_test("/chosen-file/failure-leaves-nothing", test_failure_leaves_nothing);
  return g_test_run();
}
