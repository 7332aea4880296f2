/* Nothing that a player had in the first release is lost, whatever has become of its levels. */
#include "visit.h"

/* The columns of data/packs/first-release.txt, and of the fixture's levels.txt. */
enum {
  PACK,
  LEVEL,
  FINGERPRINT,
  THRESHOLDS,
  STATUS = FINGERPRINT,
  STARS,
};

#define TABLE "../data/packs/first-release.txt"

static GPtrArray *
read_rows(const char *name)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, name, NULL);
  g_autofree char *text = NULL;
  GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));

  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

  for (int i = 0; lines[i]; i++) {
    if (*lines[i] && *lines[i] != '#')
      g_ptr_array_add(rows, g_strsplit(lines[i], " ", -1));
  }
  return rows;
}

static guint
find_heir(Home *home, char **row, QdPack **pack)
{
  *pack = qd_library_find(home->library, row[PACK]);

  int position = *pack ? qd_pack_find_id(*pack, row[LEVEL]) : -1;

  if (position < 0)
    g_error("%s has no level with the id %s, which players have won", row[PACK], row[LEVEL]);
  return position;
}

static void
assert_open(Home *home, char **row)
{
  QdPack *pack = NULL;
  guint position = find_heir(home, row, &pack);

  if (!qd_progress_is_unlocked(home->progress, pack, position))
    g_error("%s in %s is locked again", row[LEVEL], row[PACK]);
}

static QdLevelProgress
assert_won(Home *home, char **row, int stars)
{
  QdPack *pack = NULL;
  guint position = find_heir(home, row, &pack);
  QdLevelProgress result = qd_progress_get(home->progress, pack, position);

  if (!result.won || result.stars < stars)
    g_error("%s in %s had %d stars, and has %d", row[LEVEL], row[PACK], stars, result.stars);
  return result;
}

/* levels.txt is what the release itself showed for this folder. */
static void
assert_levels(Home *home)
{
  g_autoptr(GPtrArray) rows = read_rows("fixtures/first-release/levels.txt");

  for (guint i = 0; i < rows->len; i++) {
    char **row = rows->pdata[i];

    if (!g_str_equal(row[STATUS], "locked"))
      assert_open(home, row);
    if (g_str_equal(row[STATUS], "won"))
      assert_won(home, row, *row[STARS] - '0');
  }
}

static void
assert_records(Home *home)
{
  const GPtrArray *log = qd_records_get_log(home->records);

  g_assert_cmpuint(log->len, ==, 14);
  g_assert_cmpint(qd_records_get_streak(home->records, NULL, "2026-03-03").current, ==, 3);
  for (guint i = 0; i < log->len; i++) {
    const QdRecord *record = log->pdata[i];
    g_autoptr(GAsyncResult) result = NULL;

    qd_records_load_async(home->records, record, NULL, keep_result, &result);
    WAIT_UNTIL(result);

    g_autoptr(QdSave) save = qd_records_load_finish(home->records, result, NULL);
    const QdState *end = qd_history_get_state(save->history);

    g_assert_cmpint(end->n_moves, ==, record->n_moves);
    g_assert_cmpint(end->score, ==, record->score);
    g_assert_cmpint(qd_state_status(end), ==, record->status);
  }
}

static void
test_a_well_used_folder(Visit *visit)
{
  Home *home = visit->home;

  home_copy_fixture(home, "first-release");
  /* The second start reads what the first has written. */
  for (int start = 0; start < 2; start++) {
    visit_relaunch(visit);
    assert_levels(home);
    assert_records(home);
    g_assert_cmpuint(home_n_packs(home), ==, 3);
    g_assert_cmpuint(qd_pack_get_n_levels(home_pack_titled(home, "Zoë’s Mix")), ==, 13);
    g_assert_cmpuint(visit_n_saves(visit), ==, 13);
    g_assert_cmpuint(home->notices->len, ==, 0);
  }

  g_auto(GStrv) slots = qd_store_list_slots(home->store);

  for (int i = 0; slots[i]; i++) {
    qd_lobby_resume(visit->lobby, slots[i]);
    g_assert_cmpint(qd_game_get_n_moves(visit_wait(visit)), >, 0);
  }
}

/* Makes @row's level the only one that is won in its pack, and by the narrowest margin. */
static void
write_released_win(Home *home, char **row, int stars)
{
  const char *threshold = row[THRESHOLDS + stars - 1];
  gboolean scored = g_str_has_prefix(row[PACK], "match");
  g_autofree char *name = g_strconcat("progress/", row[PACK], ".json", NULL);
  g_autofree char *text = g_strdup_printf(
      "{\"format\": \"quadrille-progress\", \"version\": 1, \"pack\": \"%s\", \"levels\": "
      "[{\"fingerprint\": \"%s\", \"won\": true, \"length\": %s, \"score\": %s}]}",
      row[PACK], row[FINGERPRINT], scored ? "999" : threshold, scored ? threshold : "0");

  home_write(home, name, text);
}

static gboolean
same_pack(const GPtrArray *rows, guint a, guint b)
{
  return a < rows->len && b < rows->len &&
         g_str_equal(((char **)rows->pdata[a])[PACK], ((char **)rows->pdata[b])[PACK]);
}

static void
check_released_win(Home *home, const GPtrArray *rows, guint index, guint position)
{
  char **row = rows->pdata[index];
  QdPack *pack = NULL;
  guint heir = find_heir(home, row, &pack);
  const char *fingerprint = qd_level_item_get_fingerprint(qd_pack_get_item(pack, heir));
  QdLevelProgress result = assert_won(home, row, QD_N_STARS - (int)(index % 2));

  /* A best belongs to its board. */
  g_assert_cmpint(result.has_best, ==, g_str_equal(fingerprint, row[FINGERPRINT]));
  assert_open(home, rows->pdata[index - position]);
  if (same_pack(rows, index, index + 1))
    assert_open(home, rows->pdata[index + 1]);
}

/* A start for each place in a pack. */
static void
test_every_released_level(Home *home)
{
  g_autoptr(GPtrArray) rows = read_rows(TABLE);
  guint n_checked = 0;

  for (guint position = 0; n_checked < rows->len; position++) {
    g_autoptr(GArray) won = g_array_new(FALSE, FALSE, sizeof(guint));

    home_close(home);
    remove_tree(home->folder);
    for (guint i = position; i < rows->len; i++) {
      if (same_pack(rows, i, i - position) && !same_pack(rows, i, i - position - 1)) {
        write_released_win(home, rows->pdata[i], QD_N_STARS - (int)(i % 2));
        g_array_append_val(won, i);
      }
    }
    home_open(home);
    for (guint i = 0; i < won->len; i++, n_checked++)
      check_released_win(home, rows, g_array_index(won, guint, i), position);
  }
  g_assert_cmpuint(n_checked, ==, 277);
}

/* Winning a level today opens only the one that follows it today. */
static void
test_a_new_player_gains_nothing(Home *home)
{
  QdPack *pack = qd_library_find(home->library, "lights-2-medium");
  const QdLevel *level = qd_pack_get_level(pack, 5);
  g_autofree char *moves = qd_moves_to_text(level->rules, level->proof);
  g_autoptr(QdSave) save = make_save(level, moves);

  home_add_win(home, pack, save);
  home_reopen(home);
  pack = qd_library_find(home->library, "lights-2-medium");
  for (guint i = 1; i < qd_pack_get_n_levels(pack); i++)
    g_assert_cmpint(qd_progress_is_unlocked(home->progress, pack, i), ==, i == 5 || i == 6);
  g_assert_cmpuint(home_count_files(home, "progress"), ==, 1);
}

static void
test_a_game_on_a_replaced_board(Visit *visit)
{
  Home *home = visit->home;
  QdPack *pack = qd_library_find(home->library, "lights-3-large");
  g_autoptr(QdLevel) old = test_level("lights", "1 1 0 0 / 1 0 0 0 / 0 0 0 1 / 0 0 1 1");

  old->id = g_strdup(qd_pack_get_level(pack, 3)->id);
  old->par = 2;

  QdSave *save = make_save(old, "0,0");

  g_hash_table_insert(save->context, g_strdup("mode"), g_strdup("pack"));
  g_hash_table_insert(save->context, g_strdup("pack"), g_strdup(qd_pack_get_id(pack)));
  g_hash_table_insert(save->context, g_strdup("level"), g_strdup(old->id));
  qd_store_set_save(home->store, "old", save);
  qd_lobby_resume(visit->lobby, "old");
  g_assert_true(qd_game_input(visit_wait(visit), &(QdInput){ QD_INPUT_CELL, { 3, 3 } }));

  QdLevelProgress result = qd_progress_get(home->progress, pack, 3);

  g_assert_cmpint(result.stars, ==, 3);
  g_assert_false(result.has_best);
  g_assert_true(qd_progress_is_unlocked(home->progress, pack, 4));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_visit_test("/upgrade/a-well-used-folder", test_a_well_used_folder);
  add_home_test("/upgrade/every-released-level", test_every_released_level);
  add_home_test("/upgrade/a-new-player-gains-nothing", test_a_new_player_gains_nothing);
  add_visit_test("/upgrade/a-game-on-a-replaced-board", test_a_game_on_a_replaced_board);
  return g_test_run();
}
