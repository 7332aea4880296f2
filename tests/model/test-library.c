#include <glib/gstdio.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <utime.h>

#include "model/library/pack-search.h"
#include "model/library/versions.h"
#include "model/store-private.h"
#include "store-support.h"

#define BOARD_A "1 0 0 / 0 0 0 / 0 0 0"
#define BOARD_B "0 1 0 / 0 0 0 / 0 0 0"
#define BOARD_C "0 0 1 / 0 0 0 / 0 0 0"
#define HEADER "\"format\": \"quadrille-pack\", \"version\": 1"
#define LEVEL "{\"game\": \"lights\", \"board\": [\"1 1\", \"1 0\"]}"

static void
assert_board(QdPack *pack, guint position, const char *expected)
{
  const QdLevel *level = qd_pack_get_level(pack, position);

  test_assert_board(level, level->cells, expected);
}

static QdPack *
read_pack(const char *text)
{
  return qd_pack_new(qd_pack_data_read(text, strlen(text), QD_READ_LENIENT, NULL));
}

static void
test_edits_survive(Home *home)
{
  QdPack *pack = home_add_pack(home, "../../<b>&amp;%s", BOARD_A, BOARD_B, BOARD_C, NULL);
  g_autofree char *id = g_strdup(qd_pack_get_id(pack));
  g_autofree char *level_id = g_strdup(qd_pack_get_level(pack, 0)->id);
  g_autoptr(QdLevel) draft = test_level("slide", "1 1 / 1 _");

  g_object_set(pack, "author", "Zoë", NULL);
  qd_pack_move(pack, 0, 2);
  qd_pack_replace(pack, 0, draft);
  home_reopen(home);

  pack = qd_library_find(home->library, id);
  g_assert_cmpstr(qd_pack_get_title(pack), ==, "../../<b>&amp;%s");
  g_assert_cmpstr(qd_pack_get_author(pack), ==, "Zoë");
  assert_board(pack, 0, "1 1 / 1 _");
  assert_board(pack, 1, BOARD_C);
  g_assert_cmpint(qd_pack_find_id(pack, level_id), ==, 2);
  g_assert_nonnull(qd_level_item_get_problem(qd_pack_get_item(pack, 0)));
  g_assert_null(qd_level_item_get_problem(qd_pack_get_item(pack, 1)));
  g_assert_null(qd_pack_get_rules(pack));
  g_assert_cmpuint(home_count_files(home, "packs"), ==, 1);
  g_assert_cmpuint(home->notices->len, ==, 0);
}

static void
test_items_and_ids(Home *home)
{
  QdPack *pack = home_add_pack(home, "", BOARD_A, BOARD_B, NULL);
  QdLevelItem *item = qd_pack_get_item(pack, 1);
  g_autoptr(QdLevel) second = qd_level_ref(qd_pack_get_level(pack, 1));
  g_autoptr(QdLevel) other = test_level("lights", BOARD_C);
  int n_changes = 0;
  int n_list_changes = 0;
  int n_levels = 0;

  count_signal(pack, "changed", &n_changes);
  count_signal(pack, "items-changed", &n_list_changes);
  count_signal(item, "notify::level", &n_levels);

  qd_pack_set_title(pack, "");
  qd_pack_replace(pack, 1, other);
  g_assert_true(qd_pack_get_item(pack, 1) == item);
  g_assert_cmpstr(qd_pack_get_level(pack, 1)->id, ==, second->id);
  g_assert_cmpint(n_changes, ==, 1);
  g_assert_cmpint(n_levels, ==, 1);
  g_assert_cmpint(n_list_changes, ==, 0);

  g_assert_cmpstr(qd_level_item_get_title(item), ==, "Level 2");
  qd_pack_insert(pack, 0, second);
  g_assert_cmpstr(qd_pack_get_level(pack, 0)->id, !=, second->id);
  g_assert_cmpstr(qd_level_item_get_title(item), ==, "Level 3");

  /* Undoing a deletion gives the id back. */
  qd_pack_remove(pack, 2);
  qd_pack_insert(pack, 2, second);
  g_assert_cmpstr(qd_pack_get_level(pack, 2)->id, ==, second->id);
  g_assert_cmpint(qd_pack_find_heir(pack, second), ==, 2);
  g_assert_cmpint(qd_pack_find_heir(pack, other), ==, -1);
  g_assert_cmpint(n_list_changes, ==, 3);
}

static void
test_full_pack(Home *home)
{
  g_autoptr(QdPack) pack = qd_pack_new(NULL);
  g_autoptr(QdLevel) level = test_level("lights", BOARD_A);

  for (guint i = 0; i < QD_MAX_LEVELS; i++)
    g_assert_nonnull(qd_pack_insert(pack, i, level));
  g_assert_null(qd_pack_insert(pack, 0, level));
}

static void
test_delete_and_undo(Home *home)
{
  g_autoptr(QdPack) pack = g_object_ref(home_add_pack(home, "Older", BOARD_A, NULL));

  home_add_pack(home, "Newer", NULL);
  home_flush(home);
  qd_library_delete(home->library, pack);
  home_flush(home);
  g_assert_null(qd_library_find(home->library, qd_pack_get_id(pack)));
  g_assert_cmpuint(home_count_files(home, "packs"), ==, 1);

  qd_library_restore(home->library, pack);

  g_autoptr(QdPack) second = g_list_model_get_item(qd_library_get_mine(home->library), 1);

  g_assert_true(second == pack);
  qd_library_delete(home->library, home_pack_titled(home, "Newer"));
  home_reopen(home);
  g_assert_cmpuint(home_n_packs(home), ==, 1);
  assert_board(home_pack_titled(home, "Older"), 0, BOARD_A);
}

static void
test_import_once(Home *home)
{
  const char *text = "{" HEADER ", \"id\": \"../x\", \"title\": \"T\", \"levels\": [" LEVEL "]}";
  g_autoptr(QdPack) first = read_pack(text);
  g_autoptr(QdPack) again = read_pack(text);
  g_autoptr(QdLevel) level = test_level("lights", BOARD_A);

  g_assert_true(qd_versions_add(home->store, first) == first);
  home_reopen(home);

  QdPack *stored = qd_library_find(home->library, "../x");

  g_assert_true(qd_versions_add(home->store, again) == stored);
  g_assert_cmpuint(home_n_packs(home), ==, 1);

  /* Once ours is edited, the file is another pack, and must not replace it. */
  qd_pack_insert(stored, 1, level);
  g_assert_true(qd_versions_add(home->store, again) == again);
  g_assert_cmpstr(qd_pack_get_id(again), !=, "../x");
  home_reopen(home);
  g_assert_cmpuint(home_n_packs(home), ==, 2);
}

static void
test_unknown_parts_survive(Home *home)
{
  home_write(home, "packs/typed.quadrille",
             "{" HEADER ", \"title\": \"T\", \"mood\": \"calm\", \"levels\": [" LEVEL
             ", {\"game\": \"chess\", \"board\": [\"K\"]}]}");
  home_reopen(home);

  QdPack *pack = home_pack_titled(home, "T");
  g_autofree char *id = g_strdup(qd_pack_get_id(pack));

  g_assert_cmpuint(qd_pack_get_n_unreadable(pack), ==, 1);
  home_reopen(home);
  qd_pack_remove(qd_library_find(home->library, id), 0);
  home_flush(home);

  g_autofree char *text = home_read(home, "packs/typed.quadrille");

  g_assert_nonnull(strstr(text, "chess"));
  g_assert_nonnull(strstr(text, "calm"));
  g_assert_null(strstr(text, "lights"));
}

static void
test_follows_the_folder(Home *home)
{
  const char *name = "packs/a.quadrille";
  g_autofree char *path = home_path(home, name);
  int n_reloads = 0;

  home_write(home, name, "{" HEADER ", \"title\": \"First\", \"levels\": []}");
  WAIT_UNTIL(home_n_packs(home) == 1);

  QdPack *pack = home_pack_titled(home, "First");

  count_signal(pack, "reloaded", &n_reloads);
  home_write(home, name, "{" HEADER ", \"title\": \"Second\", \"levels\": [" LEVEL "]}");
  WAIT_UNTIL(home->notices->len == 1);
  assert_notice(home, 0, "“Second” was changed on disk");
  g_assert_cmpuint(qd_pack_get_n_levels(pack), ==, 1);

  /* Our own writes are no news. */
  qd_pack_set_title(pack, "Third");
  home_flush(home);
  home_write(home, "packs/b.quadrille", "{" HEADER ", \"levels\": []}");
  WAIT_UNTIL(home_n_packs(home) == 2);
  g_assert_cmpint(n_reloads, ==, 1);

  g_assert_no_errno(g_remove(path));
  WAIT_UNTIL(home->notices->len == 2);
  assert_notice(home, 1, "“Third” was removed");
  g_assert_cmpuint(home_n_packs(home), ==, 1);

  /* An editor that still has it open brings it back. */
  qd_pack_set_title(pack, "Fourth");
  home_reopen(home);
  g_assert_nonnull(home_pack_titled(home, "Fourth"));
}

/* A file that another program rewrites while its folder is being synced. */
static char *edit_during_sync;

int
fsync(int fd)
{
  struct stat info;
  gboolean is_folder = fstat(fd, &info) == 0 && S_ISDIR(info.st_mode);
  g_autofree char *path = is_folder ? g_atomic_pointer_exchange(&edit_during_sync, NULL) : NULL;

  if (path) {
    FILE *file = fopen(path, "we");

    g_assert_nonnull(file);
    g_assert_no_errno(fputs("{" HEADER ", \"title\": \"Theirs\", \"levels\": []}", file));
    g_assert_no_errno(fclose(file));
  }
  return (int)syscall(SYS_fsync, fd);
}

static void
test_edit_during_our_write(Home *home)
{
  QdPack *pack = home_add_pack(home, "Mine", BOARD_A, NULL);

  home_flush(home);

  g_autofree char *name = home_only_file(home, "packs");

  g_atomic_pointer_set(&edit_during_sync, home_path(home, name));
  qd_pack_set_title(pack, "Still mine");
  WAIT_UNTIL(home->notices->len == 1);
  assert_notice(home, 0, "“Theirs” was changed on disk");
}

static void
test_typo_on_disk(Home *home)
{
  QdPack *pack = home_add_pack(home, "Mine", BOARD_A, NULL);

  home_flush(home);

  g_autofree char *name = home_only_file(home, "packs");

  home_write(home, name, "{ half typed");
  WAIT_UNTIL(home->notices->len == 1);
  assert_notice(home, 0, "cannot be read");
  assert_board(pack, 0, BOARD_A);
  qd_pack_set_title(pack, "Still mine");
  home_flush(home);

  g_autofree char *typed = home_read(home, name);

  g_assert_cmpstr(typed, ==, "{ half typed");
  home_reopen(home);
  g_assert_nonnull(home_pack_titled(home, "Still mine"));
}

static void
test_symbolic_link(Home *home)
{
  g_autofree char *link = home_path(home, "packs/linked.quadrille");

  home_close(home);
  home_write(home, "elsewhere/real.quadrille", "{" HEADER ", \"title\": \"T\", \"levels\": []}");
  g_assert_no_errno(symlink("../elsewhere/real.quadrille", link));
  home_open(home);
  qd_pack_set_title(home_pack_titled(home, "T"), "Through the link");
  home_flush(home);

  g_autofree char *text = home_read(home, "elsewhere/real.quadrille");

  g_assert_nonnull(strstr(text, "Through the link"));
  g_assert_no_errno(g_remove(link));
}

static void
test_find_while_loading(Home *home)
{
  g_autofree char *id = g_strdup(qd_pack_get_id(home_add_pack(home, "T", NULL)));

  home_close(home);

  g_autoptr(QdStore) store = qd_store_new(home->folder);
  QdLibrary *library = qd_store_get_library(store);

  g_assert_true(qd_library_is_loading(library));
  g_assert_cmpstr(qd_pack_get_title(qd_library_ensure(library, id, "Not this")), ==, "T");
}

static void
test_built_in(Home *home)
{
  for (const QdRules *const *rules = qd_games_list(); *rules; rules++) {
    GListModel *packs = qd_library_get_built_in(home->library, *rules);

    for (guint i = 0; i < g_list_model_get_n_items(packs); i++) {
      g_autoptr(QdPack) pack = g_list_model_get_item(packs, i);

      g_assert_true(g_str_has_prefix(qd_pack_get_id(pack), (*rules)->id));
      g_assert_true(qd_pack_is_built_in(pack));
      g_assert_true(qd_library_find(home->library, qd_pack_get_id(pack)) == pack);
      g_assert_true(qd_progress_is_unlocked(home->progress, pack, 0));
      g_assert_false(qd_progress_is_unlocked(home->progress, pack, 1));
    }
  }
}

static void
test_search(Home *home)
{
  static const struct {
    const char *text;
    gboolean matches;
  } cases[] = {
    { "", TRUE },         { "  ", TRUE },          { "ZOE'S", TRUE },
    { "raetsel", FALSE }, { "ratsel  zoë", TRUE }, { "lights", TRUE },
    { "flood", FALSE },   { "迷", TRUE },          { "zoe max", FALSE },
    { "strasse", TRUE },
  };
  QdPack *pack = home_add_pack(home, "Zoë’s Lichträtsel", BOARD_A, NULL);

  g_object_set(pack, "author", "小迷宫", "description", "Straße", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(GStrv) words = qd_pack_search_parse(cases[i].text);

    g_assert_cmpint(qd_pack_matches(pack, words), ==, cases[i].matches);
  }
}

static void
test_times(Home *home)
{
  static const char *const names[] = { "packs/a.quadrille", "packs/b.quadrille" };

  home_close(home);
  for (int i = 0; i < 2; i++) {
    g_autofree char *path = home_path(home, names[i]);

    home_write(home, names[i], "{" HEADER ", \"levels\": []}");
    g_assert_no_errno(g_utime(path, &(struct utimbuf){ 1000 + i, 1000 + i }));
  }
  home_open(home);

  g_autoptr(QdPack) latest = g_list_model_get_item(qd_library_get_mine(home->library), 0);
  gint64 before = g_get_real_time();

  g_assert_cmpint(qd_pack_get_time(latest), ==, 1001 * (gint64)G_USEC_PER_SEC);
  qd_pack_set_title(latest, "Changed");
  g_assert_cmpint(qd_pack_get_time(latest), >=, before);
}

static gpointer
register_resources(gpointer started)
{
  g_async_queue_push(started, started);
  g_resources_get_info("/none", 0, NULL, NULL, NULL);
  return NULL;
}

/* The first lookup in a process registers every resource. Many empty ones make that slow. */
static void
test_packs_load_while_resources_register(void)
{
  static GStaticResource padding[300000];

  if (!g_test_subprocess()) {
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
    return;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(padding); i++)
    g_static_resource_init(&padding[i]);

  g_autoptr(GAsyncQueue) started = g_async_queue_new();
  GThread *other = g_thread_new("other", register_resources, started);

  g_async_queue_pop(started);
  g_usleep(1000);

  g_autoptr(GPtrArray) packs = qd_built_in_packs_load();

  g_assert_cmpuint(packs->len, >, 0);
  g_thread_join(other);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_home_test("/library/edits-survive", test_edits_survive);
  add_home_test("/library/items-and-ids", test_items_and_ids);
  add_home_test("/library/full-pack", test_full_pack);
  add_home_test("/library/delete-and-undo", test_delete_and_undo);
  add_home_test("/library/import-once", test_import_once);
  add_home_test("/library/unknown-parts-survive", test_unknown_parts_survive);
  add_home_test("/library/follows-the-folder", test_follows_the_folder);
  add_home_test("/library/edit-during-our-write", test_edit_during_our_write);
  add_home_test("/library/typo-on-disk", test_typo_on_disk);
  add_home_test("/library/symbolic-link", test_symbolic_link);
  add_home_test("/library/find-while-loading", test_find_while_loading);
  add_home_test("/library/built-in", test_built_in);
  add_home_test("/library/search", test_search);
  add_home_test("/library/times", test_times);
  g_test_add_func("/library/packs-load-while-resources-register",
                  test_packs_load_while_resources_register);
  return g_test_run();
}
