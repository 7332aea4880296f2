/* What people do to the data folder with a file manager or a text editor. */
#include <glib/gstdio.h>
#include <sys/prctl.h>

#include "model/editor/pack-check.h"
#include "store-support.h"

#define FIRST "packs/first.quadrille"
#define HEADER "\"format\": \"quadrille-pack\", \"version\": 1"
#define EASY "{\"game\": \"lights\", \"board\": [\"0 1 0\", \"1 1 1\", \"0 1 0\"]}"
#define CORNER "{\"game\": \"lights\", \"board\": [\"1 1 0\", \"1 0 0\", \"0 0 0\"]}"
#define PACK(keys, levels) "{" HEADER ", " keys "\n\"levels\": [" levels "]}"
#define ORIGINAL PACK("\"id\": \"x\", \"title\": \"Original\",", EASY "," CORNER)
#define COPY PACK("\"id\": \"x\", \"title\": \"Copy\",", EASY "," CORNER)

static void
win(Home *home, const char *title, guint position)
{
  QdPack *pack = home_pack_titled(home, title);
  g_autoptr(QdSave) save = make_save(qd_pack_get_level(pack, position), position ? "0,0" : "1,1");

  g_assert_true(home_add_win(home, pack, save));
}

static int
count_won(Home *home, const char *title)
{
  return qd_progress_get_totals(home->progress, home_pack_titled(home, title)).n_won;
}

static const char *
get_id(Home *home, const char *title)
{
  return qd_pack_get_id(home_pack_titled(home, title));
}

static guint
get_mode(Home *home, const char *name)
{
  g_autofree char *path = home_path(home, name);
  GStatBuf info;

  g_assert_no_errno(g_stat(path, &info));
  return info.st_mode & 0777;
}

/* To NULL removes it. */
static void
move_file(Home *home, const char *from, const char *to)
{
  g_autofree char *source = home_path(home, from);
  g_autofree char *target = to ? home_path(home, to) : NULL;

  g_assert_no_errno(to ? g_rename(source, target) : g_remove(source));
}

static void
start_with(Home *home, const char *text)
{
  home_close(home);
  home_write(home, FIRST, text);
  home_open(home);
}

static void
check_copy(Home *home, const char *name, gboolean while_running)
{
  home_close(home);
  remove_tree(home->folder);
  start_with(home, ORIGINAL);
  win(home, "Original", 0);
  /* File times are coarse. */
  g_usleep(20000);
  if (!while_running)
    home_close(home);
  home_write(home, name, COPY);
  if (!while_running)
    home_open(home);
  WAIT_UNTIL(home_n_packs(home) == 2);
  g_assert_cmpint(count_won(home, "Copy"), ==, 1);

  /* This makes the original the newer file. */
  g_object_set(home_pack_titled(home, "Original"), "author", "Me", NULL);
  win(home, "Original", 1);
  home_reopen(home);
  g_assert_cmpstr(get_id(home, "Original"), ==, "x");
  g_assert_cmpint(count_won(home, "Original"), ==, 2);
  g_assert_cmpint(count_won(home, "Copy"), ==, 1);
  home_assert_file(home, name, COPY);
  g_assert_cmpuint(home->notices->len, ==, 0);
}

static void
test_copies(Home *home)
{
  check_copy(home, "packs/first (copy).quadrille", FALSE);
  check_copy(home, "packs/first-2.quadrille", FALSE);
  check_copy(home, "packs/Copy of first.quadrille", FALSE);
  check_copy(home, "packs/a.quadrille", TRUE);
}

static void
test_copy_outlives_original(Home *home)
{
  home_write(home, "packs/first (copy).quadrille", COPY);
  start_with(home, ORIGINAL);
  win(home, "Original", 0);
  win(home, "Copy", 1);
  home_close(home);
  move_file(home, FIRST, NULL);
  home_open(home);
  g_assert_cmpint(count_won(home, "Copy"), ==, 2);
}

/* The first release gave the id to the copy, and filed the original under its file's name. */
static void
test_copy_from_first_release(Home *home)
{
  start_with(home, PACK("\"title\": \"Original\",", EASY "," CORNER));
  home_write(home, "packs/first (copy).quadrille", COPY);
  home_reopen(home);
  g_assert_cmpstr(get_id(home, "Original"), ==, "file-1-first");
  win(home, "Copy", 0);
  win(home, "Original", 1);
  start_with(home, ORIGINAL);
  g_assert_cmpstr(get_id(home, "Original"), ==, "x");
  g_assert_cmpint(count_won(home, "Original"), ==, 2);
  g_assert_true(qd_progress_get(home->progress, home_pack_titled(home, "Copy"), 0).won);
}

static void
test_conflict_keeps_results(Home *home)
{
  static const char *const texts[] = { ORIGINAL, PACK("\"title\": \"Original\",", EASY) };

  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    home_close(home);
    remove_tree(home->folder);
    start_with(home, texts[i]);
    win(home, "Original", 0);

    g_autofree char *id = g_strdup(get_id(home, "Original"));

    home_write(home, FIRST, texts[i]);
    qd_pack_set_title(home_pack_titled(home, "Original"), "Ours");
    home_reopen(home);
    g_assert_cmpstr(get_id(home, "Original"), ==, id);
    g_assert_cmpint(count_won(home, "Original"), ==, 1);
    g_assert_cmpint(count_won(home, "Ours"), ==, 1);
  }
}

static void
test_renaming(Home *home)
{
  start_with(home, PACK("\"title\": \"No id\",", EASY));
  win(home, "No id", 0);

  QdPack *pack = home_pack_titled(home, "No id");

  move_file(home, FIRST, "packs/second.quadrille");
  home_write(home, "packs/other.quadrille", PACK("", ""));
  WAIT_UNTIL(qd_library_find(home->library, "file-1-other"));
  g_assert_true(home_pack_titled(home, "No id") == pack);
  g_assert_cmpuint(home_n_packs(home), ==, 2);
  home_close(home);
  move_file(home, "packs/second.quadrille", "packs/third.quadrille");
  home_open(home);
  g_assert_cmpint(count_won(home, "No id"), ==, 1);
}

static void
test_last_accepted_text(Home *home)
{
  const char *grown = PACK("\"title\": \"Grown\",", EASY "," CORNER "," EASY);
  const char *more = PACK("\"title\": \"More\",", EASY "," CORNER "," EASY "," CORNER);
  const char *broken = PACK("\"title\": \"More\",", EASY ",");

  start_with(home, ORIGINAL);
  qd_pack_set_title(home_pack_titled(home, "Original"), "Saved by the app");
  start_with(home, grown);
  start_with(home, broken);
  home_assert_file(home, FIRST, grown);
  assert_notice(home, 0, "Line 2");
  assert_notice(home, 0, "comma");
  assert_notice(home, 0, "“damaged/" FIRST "”");
  home_assert_file(home, "damaged/" FIRST, broken);

  home_write(home, FIRST, more);
  WAIT_UNTIL(home_pack_titled(home, "More"));
  start_with(home, broken);
  home_assert_file(home, FIRST, more);
  assert_notice(home, 0, "“damaged/packs/first-2.quadrille”");
}

static void
test_not_ours_to_roll_back(Home *home)
{
  g_autofree char *link = home_path(home, "packs/linked.quadrille");

  home_write(home, "elsewhere/real", PACK("\"title\": \"Linked\",", ""));
  g_assert_no_errno(symlink("../elsewhere/real", link));
  start_with(home, ORIGINAL);
  home_close(home);
  home_write(home, "elsewhere/real", "{,");
  home_write(home, FIRST, "{,");
  home_set_mode(home, FIRST, 0444);
  home_open(home);
  g_assert_cmpuint(home_n_packs(home), ==, 2);
  assert_notice(home, 0, "left alone, and its last good copy is in use");
  home_assert_file(home, "elsewhere/real", "{,");
  home_assert_file(home, FIRST, "{,");

  move_file(home, "elsewhere/real", NULL);
  move_file(home, FIRST, NULL);
  home_reopen(home);
  assert_notice(home, 0, "“packs/linked.quadrille” cannot be read");
  g_assert_no_errno(g_remove(link));
}

static void
test_not_damaged(Home *home)
{
  g_autoptr(QdSave) save = make_lights_save(ONE_MOVE_BOARD, "0,0");
  g_autofree char *game = qd_save_write(save);

  home_close(home);
  home_write(home, "packs/game.quadrille", game);
  home_write(home, "packs/id.quadrille", "4x2:01231230,7\n");
  start_with(home, "```json\n" ORIGINAL "\n```\n");
  g_assert_cmpuint(home_n_packs(home), ==, 1);
  g_assert_cmpuint(qd_pack_get_n_levels(home_pack_titled(home, "Original")), ==, 2);
  g_assert_cmpuint(home->notices->len, ==, 2);
  assert_notice(home, 0, "“packs/game.quadrille” is a saved game");
  assert_notice(home, 1, "“packs/id.quadrille” does not belong");
  home_assert_file(home, "packs/game.quadrille", game);

  home_write(home, "saves/pack.quadrille", ORIGINAL);
  home_reopen(home);
  home_assert_file(home, "saves/pack.quadrille", ORIGINAL);
  g_assert_cmpuint(home_count_files(home, "damaged"), ==, 0);
}

static void
test_progress_keeps_strangers(Home *home)
{
  static const char *const parts[] = { "\"medals\": [1]", "\"ghost\": \"abc\"", "\"stars\": 5" };

  home_write(
      home, "progress/x.json",
      "{\"format\": \"quadrille-progress\", \"version\": 1, \"pack\": \"x\", \"medals\": [1], "
      "\"levels\": [{\"fingerprint\": \"a\", \"won\": true, \"ghost\": \"abc\"}, "
      "{\"fingerprint\": \"b\", \"stars\": 5}]}");
  start_with(home, ORIGINAL);
  win(home, "Original", 0);
  home_reopen(home);
  g_assert_cmpuint(home->notices->len, ==, 0);
  g_assert_cmpint(count_won(home, "Original"), ==, 1);

  g_autofree char *text = home_read(home, "progress/x.json");

  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    g_assert_nonnull(strstr(text, parts[i]));
}

static void
check_unreadable(Home *home, const char *folder, int mode)
{
  g_autofree char *path = home_path(home, folder);
  g_autofree char *expected = g_strdup_printf("“%s” cannot be read: Permission denied", path);
  gboolean is_root = geteuid() == 0;

  home_set_mode(home, folder, mode);
  if (is_root)
    g_assert_no_errno(seteuid(NOBODY));
  home_open(home);
  g_assert_cmpuint(home->notices->len, >, 0);
  for (guint i = 0; i < home->notices->len; i++)
    assert_notice(home, i, expected);
  home_close(home);
  if (is_root) {
    g_assert_no_errno(seteuid(0));
    prctl(PR_SET_DUMPABLE, 1); /* for the leak checker */
  }
  home_set_mode(home, folder, 0755);
}

static void
test_unreadable_folders(Home *home)
{
  static const char *const folders[] = { "", "packs", "progress", "records", "saves" };

  home_close(home);
  for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
    g_autofree char *path = home_path(home, folders[i]);

    g_assert_no_errno(g_mkdir_with_parents(path, 0755));
    home_set_mode(home, folders[i], 0755);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
    check_unreadable(home, folders[i], 0);
    check_unreadable(home, folders[i], 0444);
  }

  g_autofree char *saves = home_path(home, "saves");

  g_assert_no_errno(g_remove(saves));
  g_assert_no_errno(symlink("unplugged", saves));
  home_open(home);
  assert_notice(home, 0, "saves” cannot be read");
  g_assert_no_errno(g_remove(saves));
}

static void
check_pack(QdEditor *editor)
{
  g_autoptr(QdPackCheck) check = qd_pack_check_new(editor);

  qd_pack_check_start(check);
  WAIT_UNTIL(!qd_pack_check_is_running(check) && !qd_judge_is_busy(qd_editor_get_judge(editor)));
}

static void
test_opening_changes_nothing(Home *home)
{
  const char *text =
      PACK("\"title\": \"T\",", EASY ", {\"game\": \"lights\", \"board\": [\"1 1\", \"1 0\"], "
                                     "\"par\": 3, \"move_limit\": 4, \"spare_moves\": 1}");

  start_with(home, text);

  QdPack *pack = home_pack_titled(home, "T");
  g_autoptr(QdEditor) editor = qd_editor_new(pack, 0);

  check_pack(editor);
  home_flush(home);
  g_assert_cmpint(qd_pack_get_level(pack, 0)->par, ==, 1);
  g_assert_cmpint(qd_pack_get_level(pack, 1)->move_limit, ==, 4);
  home_assert_file(home, FIRST, text);

  /* After an edit, what the solver finds is saved too. */
  qd_editor_set_detail(editor, "author", "Me");
  home_flush(home);
  check_pack(editor);
  g_clear_object(&editor);
  home_reopen(home);
  g_assert_cmpint(qd_pack_get_level(home_pack_titled(home, "T"), 0)->par, ==, 1);
  g_assert_cmpint(qd_pack_get_level(home_pack_titled(home, "T"), 1)->move_limit, ==, 2);
}

static void
test_modes(Home *home)
{
  start_with(home, ORIGINAL);
  win(home, "Original", 0);
  home_set_mode(home, FIRST, 0600);

  QdPack *pack = home_pack_titled(home, "Original");

  g_object_set(pack, "author", "Me", NULL);
  home_flush(home);
  qd_library_delete(home->library, pack);
  home_flush(home);
  qd_library_restore(home->library, pack);
  home_flush(home);
  g_assert_cmpuint(get_mode(home, FIRST), ==, 0600);

  g_autofree char *text = home_read(home, FIRST);

  home_set_mode(home, FIRST, 0400);
  qd_pack_set_title(pack, "Edited");
  WAIT_UNTIL(home_n_packs(home) == 2 && home->notices->len > 0);
  assert_notice(home, 0, "write-protected");
  home_assert_file(home, FIRST, text);
  g_assert_cmpuint(get_mode(home, FIRST), ==, 0400);
  g_assert_cmpuint(get_mode(home, "packs/first-2.quadrille"), ==, 0600);
  g_assert_cmpstr(get_id(home, "Original"), ==, "x");
  g_assert_cmpint(count_won(home, "Edited"), ==, 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_home_test("/by-hand/copies", test_copies);
  add_home_test("/by-hand/copy-outlives-original", test_copy_outlives_original);
  add_home_test("/by-hand/copy-from-first-release", test_copy_from_first_release);
  add_home_test("/by-hand/conflict-keeps-results", test_conflict_keeps_results);
  add_home_test("/by-hand/renaming", test_renaming);
  add_home_test("/by-hand/last-accepted-text", test_last_accepted_text);
  add_home_test("/by-hand/not-ours-to-roll-back", test_not_ours_to_roll_back);
  add_home_test("/by-hand/not-damaged", test_not_damaged);
  add_home_test("/by-hand/progress-keeps-strangers", test_progress_keeps_strangers);
  add_home_test("/by-hand/unreadable-folders", test_unreadable_folders);
  add_home_test("/by-hand/opening-changes-nothing", test_opening_changes_nothing);
  add_home_test("/by-hand/modes", test_modes);
  return g_test_run();
}
