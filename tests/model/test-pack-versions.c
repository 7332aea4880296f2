/* Receiving a pack that My Levels has, or has another version of. */
#include "model/editor/pack-check.h"
#include "model/library/difference.h"
#include "model/library/versions.h"
#include "store-support.h"

#define SIDE 3

/* Each digit is a level that a press at that cell wins, with the digit as its id; a letter is the
 * level with the id 1 for “a”, 2 for “b” and so on, on another board. */
static QdPack *
make_version(const char *levels)
{
  g_autoptr(QdLevel) dark = test_level("lights", "0 0 0 / 0 0 0 / 0 0 0");
  g_autoptr(QdLevel) lit = test_level("lights", "1 1");
  QdPackData *data = qd_pack_data_new();

  data->id = g_strdup("shared");
  data->title = g_strdup("Gift");
  for (const char *c = levels; *c; c++) {
    QdLevel *level = qd_level_copy(dark);
    int number = g_ascii_isdigit(*c) ? *c - '0' : *c - 'a' + 1;

    level->id = g_strdup_printf("%d", number);
    level->move_limit = g_ascii_isdigit(*c) ? 0 : 9;
    for (int i = 0; i < SIDE * SIDE; i++) {
      if (ABS(i % SIDE - number % SIDE) + ABS(i / SIDE - number / SIDE) <= 1)
        level->cells[i] = lit->cells[0];
    }
    g_ptr_array_add(data->levels, level);
  }
  return qd_pack_new(data);
}

static QdPack *
receive(Home *home, const char *levels)
{
  g_autoptr(QdPack) pack = make_version(levels);

  return qd_versions_add(home->store, pack);
}

static QdPack *
find_other(Home *home, const char *levels)
{
  g_autoptr(QdPack) pack = make_version(levels);

  return qd_versions_find_other(home->store, pack);
}

static void
keep_undo(QdUndo **kept, QdUndo *undo)
{
  *kept = g_object_ref(undo);
}

static QdUndo *
update(Home *home, const char *levels)
{
  g_autoptr(QdPack) pack = make_version(levels);
  QdUndo *undo = NULL;
  gulong handler =
      g_signal_connect_swapped(home->store, "undo-offered", G_CALLBACK(keep_undo), &undo);

  qd_versions_update(home->store, qd_versions_find_other(home->store, pack), pack);
  g_signal_handler_disconnect(home->store, handler);
  return undo;
}

/* Has “123”, all won, from an earlier launch. */
static QdPack *
start(Home *home)
{
  QdPack *pack = receive(home, "123");

  for (int i = 1; i <= 3; i++) {
    g_autofree char *move = g_strdup_printf("%d,%d", i % SIDE, i / SIDE);
    g_autoptr(QdSave) save = make_save(qd_pack_get_level(pack, i - 1), move);

    g_assert_true(home_add_win(home, pack, save));
  }
  home_reopen(home);
  return home_pack_titled(home, "Gift");
}

/* A star for each level that is won, and a dot for each other. */
static void
assert_results(Home *home, const char *title, const char *expected)
{
  QdPack *pack = home_pack_titled(home, title);
  g_autoptr(GString) found = g_string_new(NULL);

  for (guint i = 0; i < qd_pack_get_n_levels(pack); i++)
    g_string_append_c(found, qd_progress_get(home->progress, pack, i).stars > 0 ? '*' : '.');
  g_assert_cmpstr(found->str, ==, expected);
}

static void
assert_difference(QdPack *old, QdPack *new, const char *expected)
{
  g_autofree char *text = qd_difference_describe(qd_difference_between(old, new));

  g_assert_cmpstr(text, ==, expected);
}

static void
test_differences(void)
{
  static const char *const cases[][3] = {
    { "123", "123", "" },
    { "1234", "abc456", "3 levels changed, 2 new" },
    { "123", "0123", "1 new level" },
    { "123", "1", "2 levels removed" },
    { "123", "134", "1 new level, 1 removed" },
    { "123", "312", "levels in another order" },
    { "11", "1", "1 level removed" },
    { "", "12", "2 new levels" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(QdPack) old = make_version(cases[i][0]);
    g_autoptr(QdPack) new = make_version(cases[i][1]);

    assert_difference(old, new, cases[i][2]);
  }

  g_autoptr(QdPack) old = make_version("12");
  g_autoptr(QdPack) new = make_version("12");
  g_autoptr(QdLevel) level = qd_level_copy(qd_pack_get_level(new, 0));

  level->par = 1;
  qd_pack_replace(new, 0, level);
  assert_difference(old, new, "1 level changed");
  assert_difference(new, old, "");
  g_object_set(new, "description", "Now with pars", NULL);
  assert_difference(old, new, "1 level changed, details changed");
}

static QdPack *
read_with_extra(const char *value)
{
  g_autofree char *text = g_strdup_printf(
      "{\"format\": \"quadrille-pack\", \"version\": 1, \"x\": %s, \"levels\": [{\"game\": "
      "\"lights\", \"board\": [\"1 1\"], \"x\": %s}, %s]}",
      value, value, value);

  return qd_pack_new(qd_pack_data_read(text, strlen(text), QD_READ_LENIENT, NULL));
}

static void
test_layout_is_no_difference(void)
{
  g_autoptr(QdPack) tight = read_with_extra("[\"a\\\" b\",1]");
  g_autoptr(QdPack) loose = read_with_extra("[\n  \"a\\\" b\",\n  1\n]");
  g_autoptr(QdPack) other = read_with_extra("[\"a\\\"b\",1]");

  assert_difference(tight, loose, "");
  assert_difference(tight, other, "1 level changed, details changed");
}

static void
test_same_file(Home *home)
{
  QdPack *mine = start(home);
  g_autoptr(QdEditor) editor = qd_editor_new(mine, 0);
  g_autoptr(QdPackCheck) check = qd_pack_check_new(editor);

  /* Neither a new title nor the solver's pars are edits. */
  qd_pack_set_title(mine, "Renamed");
  qd_pack_check_start(check);
  WAIT_UNTIL(!qd_pack_check_is_running(check));
  g_assert_cmpint(qd_pack_get_level(mine, 2)->par, ==, 1);
  g_assert_cmpint(qd_versions_get_edits(mine), ==, QD_EDITS_NONE);
  g_assert_null(find_other(home, "123"));
  g_assert_true(receive(home, "123") == mine);
  g_assert_cmpuint(home_n_packs(home), ==, 1);

  g_autoptr(QdPackData) exported = qd_pack_to_data(mine);

  g_assert_null(exported->unknown_keys);
}

static void
test_update(Home *home)
{
  qd_pack_set_title(start(home), "Mine");
  g_object_unref(update(home, "3b145"));
  home_reopen(home);
  g_assert_cmpuint(home_n_packs(home), ==, 1);
  assert_results(home, "Mine", "*.*..");
  g_assert_cmpint(qd_versions_get_edits(home_pack_titled(home, "Mine")), ==, QD_EDITS_NONE);
  g_assert_null(find_other(home, "3b145"));
}

static void
test_undo(Home *home)
{
  QdPack *mine = start(home);

  qd_pack_remove(mine, 0);
  g_assert_cmpint(qd_versions_get_edits(mine), ==, QD_EDITS_SOME);

  g_autoptr(QdUndo) undo = update(home, "1bc4");

  home_flush(home);
  assert_results(home, "Gift", "*...");
  qd_undo_run(undo);
  home_reopen(home);
  assert_results(home, "Gift", "**");
  g_assert_cmpint(qd_versions_get_edits(home_pack_titled(home, "Gift")), ==, QD_EDITS_SOME);
}

static void
test_undo_keeps_later_edits(Home *home)
{
  QdPack *mine = start(home);
  g_autoptr(QdUndo) undo = update(home, "1bc4");

  qd_pack_remove(mine, 1);
  qd_undo_run(undo);
  home_reopen(home);
  assert_results(home, "Gift", "*..");
  assert_results(home, "Gift (2)", "***");
}

static void
test_keep_both(Home *home)
{
  qd_pack_remove(start(home), 2);
  receive(home, "1b34");
  home_reopen(home);
  assert_results(home, "Gift", "**");
  assert_results(home, "Gift (2)", "*.*.");

  QdPack *second = home_pack_titled(home, "Gift (2)");

  g_assert_true(receive(home, "1b34") == second);
  /* The next version goes to the one that the player has not edited. */
  g_assert_true(find_other(home, "1b345") == second);
}

static void
test_unknown_past(Home *home)
{
  g_autoptr(QdPack) pack = make_version("123");
  g_autoptr(QdPackData) data = qd_pack_to_data(pack);
  g_autofree char *text = qd_pack_data_write(data, NULL);

  home_write(home, "packs/from-the-first-release.quadrille", text);
  home_reopen(home);
  g_assert_null(find_other(home, "123"));
  g_assert_cmpint(qd_versions_get_edits(find_other(home, "1234")), ==, QD_EDITS_UNKNOWN);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pack-versions/differences", test_differences);
  g_test_add_func("/pack-versions/layout-is-no-difference", test_layout_is_no_difference);
  add_home_test("/pack-versions/same-file", test_same_file);
  add_home_test("/pack-versions/update", test_update);
  add_home_test("/pack-versions/undo", test_undo);
  add_home_test("/pack-versions/undo-keeps-later-edits", test_undo_keeps_later_edits);
  add_home_test("/pack-versions/keep-both", test_keep_both);
  add_home_test("/pack-versions/unknown-past", test_unknown_past);
  return g_test_run();
}
