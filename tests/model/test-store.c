/* Saved games, and all that can go wrong with a player's folder. */
#include <glib/gstdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include "model/storage/progress-file.h"
#include "store-support.h"

#define SAVE_FILE "saves/slot.quadrille"

static void
save_game(Home *home, const char *slot, const char *moves)
{
  qd_store_set_save(home->store, slot, make_lights_save(ONE_MOVE_BOARD, moves));
}

static guint
count_moves(Home *home, const char *slot)
{
  return qd_history_get_position(qd_store_get_save(home->store, slot)->history);
}

static void
assert_slots(Home *home, const char *expected)
{
  g_auto(GStrv) slots = qd_store_list_slots(home->store);
  g_autofree char *joined = g_strjoinv(" ", slots);

  g_assert_cmpstr(joined, ==, expected);
}

static void
test_slots(Home *home)
{
  int n_changes = 0;

  count_signal(home->store, "saves-changed", &n_changes);
  save_game(home, "a", "0,0");
  save_game(home, "../b", "0,0");
  save_game(home, "c", "0,0");
  save_game(home, "a", "0,0 0,1");
  save_game(home, "a", "0,0 0,1 0,2");
  qd_store_set_save(home->store, "never", NULL);
  g_assert_cmpint(n_changes, ==, 4);
  home_reopen(home);
  assert_slots(home, "a c ../b");
  g_assert_cmpuint(count_moves(home, "a"), ==, 3);

  qd_store_set_save(home->store, "c", NULL);
  home_reopen(home);
  assert_slots(home, "a ../b");
  g_assert_cmpuint(home_count_files(home, "backups/saves"), ==, 2);
}

static gboolean
keep_playing(gpointer home)
{
  save_game(home, "slot", "0,0");
  g_usleep(1000);
  return G_SOURCE_CONTINUE;
}

static void
test_input_cannot_starve_writes(Home *home)
{
  g_autofree char *path = home_path(home, SAVE_FILE);
  guint input = g_idle_add_full(G_PRIORITY_DEFAULT, keep_playing, home, NULL);

  for (int i = 0; i < 2; i++) {
    WAIT_UNTIL(g_file_test(path, G_FILE_TEST_EXISTS));
    g_assert_no_errno(g_remove(path));
  }
  g_source_remove(input);
  home_reopen(home);
  assert_slots(home, "slot");
}

static void
fill_every_folder(Home *home)
{
  QdPack *pack = home_add_pack(home, "P", ONE_MOVE_BOARD, NULL);
  g_autoptr(QdSave) win = make_lights_save(ONE_MOVE_BOARD, "1,1");

  save_game(home, "slot", "0,0");
  home_add_win(home, pack, win);
  qd_records_add(home->records, &(QdOccasion){ QD_RECORD_FREE }, win);
}

static void
assert_every_folder_is_filled(Home *home)
{
  g_assert_true(qd_progress_get(home->progress, home_pack_titled(home, "P"), 0).won);
  g_assert_cmpuint(qd_records_get_log(home->records)->len, ==, 1);
  g_assert_cmpuint(count_moves(home, "slot"), ==, 1);
}

static const char *const folders[] = { "packs", "progress", "records", "saves" };

static void
test_damage(Home *home)
{
  static const char *const damage[] = { "", "{\"format\": \"quadr", "\xff\xfe\x01", "[]" };

  fill_every_folder(home);
  for (gsize i = 0; i < G_N_ELEMENTS(folders) * G_N_ELEMENTS(damage); i++) {
    const char *folder = folders[i / G_N_ELEMENTS(damage)];
    const char *rubbish = damage[i % G_N_ELEMENTS(damage)];

    home_close(home);

    g_autofree char *name = home_only_file(home, folder);
    g_autofree char *good = home_read(home, name);
    g_autofree char *aside = g_build_filename("damaged", folder, NULL);
    g_autofree char *first_aside = g_build_filename("damaged", name, NULL);

    home_write(home, name, rubbish);
    home_open(home);
    g_assert_cmpuint(home->notices->len, ==, 1);
    assert_notice(home, 0, "last good copy was restored");
    assert_every_folder_is_filled(home);
    home_assert_file(home, name, good);
    home_assert_file(home, first_aside, damage[0]);
    g_assert_cmpuint(home_count_files(home, aside), ==, i % G_N_ELEMENTS(damage) + 1);
  }
  home_reopen(home);
  g_assert_cmpuint(home->notices->len, ==, 0);
}

static void
test_catching_up_needs_no_main_loop(Home *home)
{
  home_close(home);

  g_autoptr(QdStore) store = qd_store_new(home->folder);

  g_assert_false(qd_store_is_loaded(store));
  while (!qd_store_is_loaded(store)) {
    g_usleep(1000);
    qd_store_catch_up(store);
  }
  g_assert_true(qd_store_are_saves_loaded(store));
}

static void
test_damage_without_backup(Home *home)
{
  home_close(home);
  home_write(home, SAVE_FILE, "rubbish");

  /* With no one listening yet, the notice must keep. */
  g_autoptr(QdStore) store = qd_store_new(home->folder);

  WAIT_UNTIL(qd_store_is_loaded(store));
  while (g_main_context_iteration(NULL, FALSE))
    continue;

  g_auto(GStrv) notices = qd_store_take_unheard(store);

  g_assert_cmpuint(g_strv_length(notices), ==, 1);
  g_assert_nonnull(strstr(notices[0], "no good copy"));
  home_assert_file(home, "damaged/" SAVE_FILE, "rubbish");
  home_assert_file(home, SAVE_FILE, NULL);
}

static void
test_newer_version(Home *home)
{
  char *names[G_N_ELEMENTS(folders)];
  GString *texts[G_N_ELEMENTS(folders)];

  fill_every_folder(home);
  home_close(home);
  for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
    names[i] = home_only_file(home, folders[i]);

    g_autofree char *text = home_read(home, names[i]);

    texts[i] = g_string_new(text);
    g_assert_cmpuint(g_string_replace(texts[i], "\"version\": 1", "\"version\": 99", 0), ==, 1);
    home_write(home, names[i], texts[i]->str);
  }
  home_open(home);
  g_assert_cmpuint(home->notices->len, ==, G_N_ELEMENTS(folders));
  assert_notice(home, 0, "newer version");

  /* Work goes on beside them. */
  qd_progress_reset(home->progress);
  fill_every_folder(home);
  home_reopen(home);
  assert_every_folder_is_filled(home);
  for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
    home_assert_file(home, names[i], texts[i]->str);
    g_string_free(texts[i], TRUE);
    g_free(names[i]);
  }
  g_assert_cmpuint(home_count_files(home, "damaged"), ==, 0);
}

static void
test_two_processes_one_slot(Home *home)
{
  Home second = { home->folder };

  save_game(home, "slot", "0,0");
  home_flush(home);
  home_open(&second);
  save_game(home, "slot", "0,0 0,1");
  home_flush(home);
  save_game(&second, "slot", "0,0 1,0 2,0");
  WAIT_UNTIL(second.notices->len == 1);
  assert_notice(&second, 0, "Both are kept");
  home_close(&second);

  home_reopen(home);
  g_assert_cmpuint(count_moves(home, "slot"), ==, 3);
  qd_store_set_save(home->store, "slot", NULL);
  home_reopen(home);
  g_assert_cmpuint(count_moves(home, "slot"), ==, 2);
}

static void
test_two_processes_one_pack(Home *home)
{
  Home second = { home->folder };

  home_add_pack(home, "Edited", ONE_MOVE_BOARD, NULL);
  home_add_pack(home, "Deleted", ONE_MOVE_BOARD, NULL);
  home_flush(home);
  home_open(&second);
  qd_pack_set_title(home_pack_titled(home, "Edited"), "First");
  qd_pack_set_title(home_pack_titled(home, "Deleted"), "Wanted");
  home_flush(home);
  qd_pack_set_title(home_pack_titled(&second, "Edited"), "Second");
  qd_library_delete(second.library, home_pack_titled(&second, "Deleted"));
  home_flush(&second);

  WAIT_UNTIL(home_n_packs(home) == 3 && home_n_packs(&second) == 3 && second.notices->len > 0);
  assert_notice(&second, 0, "Both versions are kept");
  home_close(&second);
  home_reopen(home);
  g_assert_nonnull(home_pack_titled(home, "Wanted"));
  g_assert_cmpstr(qd_pack_get_id(home_pack_titled(home, "First")), !=,
                  qd_pack_get_id(home_pack_titled(home, "Second")));
}

/* Writes stop part of the way through, as on a full disk. Standard output may be a file too, so
 * nothing must be printed meanwhile. */
static void
set_disk_full(Home *home, gboolean full)
{
  struct rlimit limit;

  signal(SIGXFSZ, SIG_IGN);
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &limit));
  limit.rlim_cur = full ? 40 : limit.rlim_max;
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &limit));
}

static void
set_read_only(Home *home, gboolean read_only)
{
  static gboolean was_root;
  g_autofree char *saves = home_path(home, "saves");

  if (read_only && geteuid() == 0) {
    was_root = TRUE;
    g_assert_no_errno(g_chmod(home->folder, 0755));
    g_assert_no_errno(g_chmod(saves, 0555));
    g_assert_no_errno(seteuid(NOBODY));
    return;
  }
  if (!read_only && was_root) {
    g_assert_no_errno(seteuid(0));
    prctl(PR_SET_DUMPABLE, 1); /* for the leak checker */
  }
  g_assert_no_errno(g_chmod(saves, read_only ? 0555 : 0700));
}

static void
check_failure(Home *home, void (*set_broken)(Home *home, gboolean broken))
{
  g_autoptr(GError) error = NULL;
  int n_changes = 0;

  save_game(home, "slot", "0,0");
  home_flush(home);

  g_autofree char *old = home_read(home, SAVE_FILE);

  count_signal(home->store, "notify::failure", &n_changes);
  set_broken(home, TRUE);
  save_game(home, "slot", "0,0 0,1");
  WAIT_UNTIL(qd_store_get_failure(home->store));
  save_game(home, "slot", "0,0 0,1 0,2");

  gboolean flushed = qd_store_flush(home->store, &error);

  set_broken(home, FALSE);
  g_assert_false(flushed);
  g_assert_cmpstr(error->message, ==, qd_store_get_failure(home->store));
  g_assert_cmpint(n_changes, ==, 1);
  home_assert_file(home, SAVE_FILE, old);
  g_assert_cmpuint(home_count_files(home, "saves"), ==, 1);

  /* It is tried again with no help from us. */
  WAIT_UNTIL(!qd_store_get_failure(home->store));

  g_autofree char *saved = home_read(home, SAVE_FILE);

  g_assert_nonnull(strstr(saved, "0,2"));
}

static void
test_full_disk(Home *home)
{
  check_failure(home, set_disk_full);
}

static void
test_read_only(Home *home)
{
  check_failure(home, set_read_only);
}

static void
test_rescue(Home *home)
{
  g_autofree char *blocked = home_path(home, "file/quadrille");
  g_autofree char *elsewhere = home_path(home, "elsewhere");
  g_autoptr(GFile) folder = g_file_new_for_path(elsewhere);
  g_autoptr(GAsyncResult) result = NULL;
  Home stuck = { blocked };
  Home rescued = { elsewhere };

  home_write(home, "file", "in the way of the folder");
  home_open(&stuck);
  fill_every_folder(&stuck);
  g_assert_false(qd_store_flush(stuck.store, NULL));
  qd_store_rescue_async(stuck.store, folder, keep_result, &result);
  WAIT_UNTIL(result);
  g_assert_true(qd_store_rescue_finish(stuck.store, result, NULL));
  home_close(&stuck);

  home_open(&rescued);
  assert_every_folder_is_filled(&rescued);
  home_close(&rescued);
}

static void
describe_at_length(QdPack *pack, gsize size)
{
  g_autofree char *text = g_strnfill(size, 'x');

  g_object_set(pack, "description", text, NULL);
}

static void
test_pack_nears_limit(Home *home)
{
  QdPack *pack = home_add_pack(home, "Big", ONE_MOVE_BOARD, NULL);

  describe_at_length(pack, 14 << 20);
  WAIT_UNTIL(home->notices->len == 1);
  assert_notice(home, 0, "“Big” takes 14 of the 16 MiB");
  g_assert_null(qd_store_get_failure(home->store));

  describe_at_length(pack, QD_MAX_FILE_SIZE);
  g_assert_false(qd_store_flush(home->store, NULL));
  g_assert_nonnull(strstr(qd_store_get_failure(home->store), "“Big”: The pack would be larger"));
  describe_at_length(pack, 1);
  home_flush(home);
}

static void
test_failure_names_what_still_fails(Home *home)
{
  QdPack *first = home_add_pack(home, "First", NULL);
  QdPack *second = home_add_pack(home, "Second", NULL);

  describe_at_length(first, QD_MAX_FILE_SIZE);
  g_assert_false(qd_store_flush(home->store, NULL));
  describe_at_length(second, QD_MAX_FILE_SIZE);
  describe_at_length(first, 1);
  g_assert_false(qd_store_flush(home->store, NULL));
  g_assert_nonnull(strstr(qd_store_get_failure(home->store), "“Second”"));
  describe_at_length(second, 1);
  home_flush(home);
}

/* Each of these could be opened, and is past a limit once the store has added to it. */
static void
test_unreadable_is_never_written(Home *home)
{
  g_autoptr(GString) deep = g_string_new("1");
  QdSave *saves[3];

  for (gsize i = 0; i < G_N_ELEMENTS(saves); i++)
    saves[i] = make_lights_save(ONE_MOVE_BOARD, "0,0 0,1");
  g_hash_table_insert(saves[0]->context, g_strdup("long"), g_strnfill(QD_MAX_FILE_SIZE - 100, 'x'));
  for (int i = 0; qd_check_context_size(i + 1, NULL); i++)
    g_hash_table_insert(saves[1]->context, g_strdup_printf("%d", i), g_strdup(""));
  for (int i = 1; i < QD_MAX_JSON_DEPTH; i++)
    g_string_append_c(g_string_prepend_c(deep, '['), ']');
  ((QdLevel *)qd_history_get_level(saves[2]->history))->unknown_keys =
      g_strdup_printf("{\"deep\": %s}", deep->str);

  save_game(home, "slot", "0,0");
  home_flush(home);
  for (gsize i = 0; i < G_N_ELEMENTS(saves); i++) {
    qd_store_set_save(home->store, "slot", saves[i]);
    g_assert_false(qd_store_flush(home->store, NULL));
  }
  home_reopen(home);
  g_assert_cmpuint(home->notices->len, ==, 0);
  g_assert_cmpuint(count_moves(home, "slot"), ==, 1);
}

static void
test_progress_sheds_moves(void)
{
  g_autoptr(QdPackProgress) progress = qd_pack_progress_new("long");
  g_autofree char *line = g_strnfill(QD_MAX_FILE_SIZE, 'x');

  qd_pack_progress_add(progress, "a",
                       &(QdResult){ .won = TRUE, .stars = 1, .n_moves = 7, .line = line }, NULL);

  g_autofree char *text = qd_progress_file_kind.write(progress, NULL);
  g_autoptr(QdPackProgress) again = qd_progress_file_kind.read(text, strlen(text), NULL);

  g_assert_cmpint(((const QdResult *)g_hash_table_lookup(again->results, "a"))->n_moves, ==, 7);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_home_test("/store/slots", test_slots);
  add_home_test("/store/input-cannot-starve-writes", test_input_cannot_starve_writes);
  add_home_test("/store/catch-up", test_catching_up_needs_no_main_loop);
  add_home_test("/store/damage", test_damage);
  add_home_test("/store/damage-without-backup", test_damage_without_backup);
  add_home_test("/store/newer-version", test_newer_version);
  add_home_test("/store/two-processes-one-slot", test_two_processes_one_slot);
  add_home_test("/store/two-processes-one-pack", test_two_processes_one_pack);
  add_home_test("/store/full-disk", test_full_disk);
  add_home_test("/store/read-only", test_read_only);
  add_home_test("/store/rescue", test_rescue);
  add_home_test("/store/pack-nears-limit", test_pack_nears_limit);
  add_home_test("/store/failure-names-what-still-fails", test_failure_names_what_still_fails);
  add_home_test("/store/unreadable-is-never-written", test_unreadable_is_never_written);
  g_test_add_func("/store/progress-sheds-moves", test_progress_sheds_moves);
  return g_test_run();
}
