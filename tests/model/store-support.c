#include "store-support.h"

#include <glib/gstdio.h>

void
remove_tree(const char *path)
{
  g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);

  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *child = g_build_filename(path, name, NULL);

    remove_tree(child);
  }
  g_assert_no_errno(g_remove(path));
}

Home
home_new(void)
{
  Home home = { g_dir_make_tmp("quadrille-store-XXXXXX", NULL) };

  home_open(&home);
  return home;
}

void
home_remove(Home *home)
{
  home_close(home);
  remove_tree(home->folder);
  g_free(home->folder);
}

static void
run_home_test(gconstpointer test)
{
  g_auto(Home) home = home_new();

  ((HomeTest)test)(&home);
}

void
add_home_test(const char *path, HomeTest test)
{
  g_test_add_data_func(path, (gconstpointer)test, run_home_test);
}

static void
keep_notice(GPtrArray *notices, const char *text)
{
  g_ptr_array_add(notices, g_strdup(text));
}

void
home_open(Home *home)
{
  home->notices = g_ptr_array_new_with_free_func(g_free);
  home->store = qd_store_new(home->folder);
  g_signal_connect_swapped(home->store, "notice", G_CALLBACK(keep_notice), home->notices);
  home->library = qd_store_get_library(home->store);
  home->progress = qd_store_get_progress(home->store);
  home->records = qd_store_get_records(home->store);
  WAIT_UNTIL(!qd_library_is_loading(home->library));
  while (g_main_context_iteration(NULL, FALSE))
    continue;
}

void
home_close(Home *home)
{
  if (home->store)
    g_assert_finalize_object(g_steal_pointer(&home->store));
  g_clear_pointer(&home->notices, g_ptr_array_unref);
}

void
home_reopen(Home *home)
{
  home_close(home);
  home_open(home);
}

void
home_flush(Home *home)
{
  g_autoptr(GError) error = NULL;

  qd_store_flush(home->store, &error);
  g_assert_no_error(error);
}

char *
home_path(const Home *home, const char *name)
{
  return g_build_filename(home->folder, name, NULL);
}

char *
home_read(const Home *home, const char *name)
{
  g_autofree char *path = home_path(home, name);
  char *text = NULL;

  g_file_get_contents(path, &text, NULL, NULL);
  return text;
}

void
home_write(const Home *home, const char *name, const char *text)
{
  g_autofree char *path = home_path(home, name);
  g_autofree char *folder = g_path_get_dirname(path);

  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

void
home_assert_file(const Home *home, const char *name, const char *expected)
{
  g_autofree char *text = home_read(home, name);

  g_assert_cmpstr(text, ==, expected);
}

void
home_set_mode(const Home *home, const char *name, int mode)
{
  g_autofree char *path = home_path(home, name);

  g_assert_no_errno(g_chmod(path, mode));
}

static GPtrArray *
list_files(const Home *home, const char *folder)
{
  g_autofree char *path = home_path(home, folder);
  g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);

  for (const char *name; dir && (name = g_dir_read_name(dir));)
    g_ptr_array_add(names, g_build_filename(folder, name, NULL));
  return names;
}

guint
home_count_files(const Home *home, const char *folder)
{
  g_autoptr(GPtrArray) names = list_files(home, folder);

  return names->len;
}

char *
home_only_file(const Home *home, const char *folder)
{
  g_autoptr(GPtrArray) names = list_files(home, folder);

  g_assert_cmpuint(names->len, ==, 1);
  return g_strdup(names->pdata[0]);
}

guint
home_n_packs(const Home *home)
{
  return g_list_model_get_n_items(qd_library_get_mine(home->library));
}

QdPack *
home_pack_titled(const Home *home, const char *title)
{
  for (guint i = 0; i < home_n_packs(home); i++) {
    g_autoptr(QdPack) pack = g_list_model_get_item(qd_library_get_mine(home->library), i);

    if (g_str_equal(qd_pack_get_title(pack), title))
      return pack;
  }
  return NULL;
}

QdPack *
home_add_pack(Home *home, const char *title, ...)
{
  QdPack *pack = qd_library_create(home->library, title);
  va_list boards;

  va_start(boards, title);
  for (const char *board; (board = va_arg(boards, const char *));) {
    g_autoptr(QdLevel) level = test_level("lights", board);

    qd_pack_insert(pack, qd_pack_get_n_levels(pack), level);
  }
  va_end(boards);
  return pack;
}

QdSave *
make_save(const QdLevel *level, const char *moves)
{
  g_autoptr(GArray) line = test_moves(level->rules, moves);
  QdHistory *history = qd_history_new(level);

  for (guint i = 0; i < line->len; i++)
    g_assert_true(qd_history_push(history, g_array_index(line, QdMove, i), FALSE, NULL));
  return qd_save_new(history);
}

QdSave *
make_lights_save(const char *board, const char *moves)
{
  g_autoptr(QdLevel) level = test_level("lights", board);

  return make_save(level, moves);
}

gboolean
home_add_win(Home *home, QdPack *pack, const QdSave *save)
{
  g_autoptr(QdGame) game = qd_game_new_from_save(save);

  return qd_progress_add_win(home->progress, pack, game);
}

static void
copy_tree(const char *from, const char *to)
{
  g_autoptr(GDir) dir = g_dir_open(from, 0, NULL);
  g_autofree char *data = NULL;
  gsize size = 0;

  if (!dir) {
    g_assert_true(g_file_get_contents(from, &data, &size, NULL));
    g_assert_true(
        g_file_set_contents_full(to, data, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return;
  }
  g_assert_no_errno(g_mkdir_with_parents(to, 0700));
  for (const char *name; (name = g_dir_read_name(dir));) {
    g_autofree char *source = g_build_filename(from, name, NULL);
    g_autofree char *target = g_build_filename(to, name, NULL);

    copy_tree(source, target);
  }
}

void
home_copy_fixture(Home *home, const char *name)
{
  g_autofree char *fixture = g_test_build_filename(G_TEST_DIST, "fixtures", name, NULL);

  copy_tree(fixture, home->folder);
}
