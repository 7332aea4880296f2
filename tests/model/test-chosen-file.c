/* Writing a file that the user chose. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "model/storage/chosen-file.h"
#include "store-support.h"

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

static void
test_replaces_whole(Home *home)
{
  g_autofree char *path = home_path(home, "out/pack");
  g_autofree char *old_file = home_path(home, "out/old");
  g_autofree char *shortcut = home_path(home, "out/shortcut");
  GStatBuf info;

  home_write(home, "out/other", "");
  g_assert_true(write_text(home, "out/pack", "first"));
  g_assert_no_errno(g_chmod(path, 0600));
  g_assert_no_errno(link(path, old_file));
  g_assert_no_errno(symlink("pack", shortcut));

  g_assert_true(write_text(home, "out/shortcut", "second"));
  assert_text(home, "out/pack", "second");
  assert_text(home, "out/old", "first"); /* nothing was written in place */
  g_assert_no_errno(g_stat(path, &info));
  g_assert_cmpint(info.st_mode & 0777, ==, 0600);
  g_assert_cmpuint(home_count_files(home, "out"), ==, 4);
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
  add_home_test("/chosen-file/failure-leaves-nothing", test_failure_leaves_nothing);
  return g_test_run();
}
