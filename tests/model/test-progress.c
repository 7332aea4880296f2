#include "store-support.h"

#define CORNER_BOARD "1 1 0 / 1 0 0 / 0 0 0" /* won at 0,0 */
#define EDGE_BOARD "1 1 1 / 0 1 0 / 0 0 0"   /* won at 1,0 */

static gboolean
play(Home *home, QdPack *pack, guint position, const char *moves, QdHelp help)
{
  g_autoptr(QdSave) save = make_save(qd_pack_get_level(pack, position), moves);
  g_autoptr(QdGame) game = qd_game_new_from_save(save);

  if (help != QD_HELP_NONE)
    qd_game_take_help(game, help);
  return qd_progress_add_win(home->progress, pack, game);
}

static void
play_with_proved_par(Home *home, QdPack *pack, guint position, const char *moves)
{
  g_autoptr(QdSave) save = make_save(qd_pack_get_level(pack, position), moves);
  g_autoptr(QdGame) game = qd_game_new_from_save(save);

  qd_game_check_par(game);
  WAIT_UNTIL(qd_game_get_par_optimal(game));
  qd_progress_add_win(home->progress, pack, game);
}

static QdPack *
add_rated_pack(Home *home)
{
  QdPack *pack = home_add_pack(home, "P", ONE_MOVE_BOARD, CORNER_BOARD, EDGE_BOARD, NULL);

  for (guint i = 0; i < qd_pack_get_n_levels(pack); i++) {
    g_autoptr(QdLevel) level = qd_level_copy(qd_pack_get_level(pack, i));

    level->par = 1;
    qd_pack_replace(pack, i, level);
  }
  return pack;
}

static void
test_best_results(Home *home)
{
  QdPack *pack = add_rated_pack(home);

  g_assert_false(play(home, pack, 0, "0,0", QD_HELP_NONE));
  g_assert_false(qd_progress_get(home->progress, pack, 0).won);

  g_assert_false(play(home, pack, 0, "1,1", QD_HELP_SOLVER));

  QdLevelProgress result = qd_progress_get(home->progress, pack, 0);

  g_assert_true(result.won && !result.has_best);
  g_assert_cmpint(result.stars, ==, 0);

  g_assert_true(play(home, pack, 0, "0,0 0,0 1,1", QD_HELP_NONE));
  g_assert_cmpint(qd_progress_get(home->progress, pack, 0).stars, ==, 2);
  g_assert_true(play(home, pack, 0, "1,1", QD_HELP_NONE));
  g_assert_false(play(home, pack, 0, "1,1", QD_HELP_NONE));
  g_assert_false(play(home, pack, 0, "0,0 0,0 1,1", QD_HELP_NONE));
  g_assert_false(play(home, pack, 0, "1,1", QD_HELP_SOLVER));

  home_reopen(home);
  pack = home_pack_titled(home, "P");
  result = qd_progress_get(home->progress, pack, 0);
  g_assert_true(result.has_best);
  g_assert_cmpint(result.n_moves, ==, 1);

  QdTotals totals = qd_progress_sum_totals(home->progress, qd_library_get_mine(home->library));

  g_assert_cmpint(totals.n_levels, ==, 3);
  g_assert_cmpint(totals.n_won, ==, 1);
  g_assert_cmpint(totals.stars, ==, 3);
  g_assert_cmpint(totals.max_stars, ==, 9);
}

static void
test_results_follow_the_board(Home *home)
{
  QdPack *pack = add_rated_pack(home);
  QdPack *other = home_add_pack(home, "Other", ONE_MOVE_BOARD, NULL);
  g_autoptr(QdLevel) original = qd_level_ref(qd_pack_get_level(pack, 0));
  g_autoptr(QdLevel) edited = qd_level_copy(original);

  play(home, pack, 0, "1,1", QD_HELP_NONE);
  qd_progress_set_selected(home->progress, pack, 0);
  g_assert_false(qd_progress_get(home->progress, other, 0).won);

  qd_pack_move(pack, 0, 2);
  g_assert_false(qd_progress_get(home->progress, pack, 0).won);
  g_assert_true(qd_progress_get(home->progress, pack, 2).won);
  g_assert_cmpuint(qd_progress_get_selected(home->progress, pack), ==, 2);

  edited->cells[0] = edited->cells[1];
  qd_pack_replace(pack, 2, edited);
  g_assert_false(qd_progress_get(home->progress, pack, 2).won);
  qd_pack_replace(pack, 2, original);
  g_assert_true(qd_progress_get(home->progress, pack, 2).won);
}

static void
import_progress(Home *home, QdPack *pack, int moves, guint n_unlocked)
{
  g_autoptr(GArray) wins = g_array_new(FALSE, FALSE, sizeof(QdImportedWin));

  if (moves > 0)
    g_array_append_vals(wins, &(QdImportedWin){ 0, moves }, 1);
  qd_progress_import(home->progress, pack, &(QdImportedProgress){ wins, n_unlocked, 1 });
}

static void
test_locks(Home *home)
{
  QdPack *pack = add_rated_pack(home);

  g_assert_true(qd_progress_is_unlocked(home->progress, pack, 2));
  import_progress(home, pack, 0, 1);
  g_assert_false(qd_progress_is_unlocked(home->progress, pack, 1));
  g_assert_cmpuint(qd_progress_get_selected(home->progress, pack), ==, 0);

  play(home, pack, 0, "1,1", QD_HELP_SOLVER);
  g_assert_true(qd_progress_is_unlocked(home->progress, pack, 1));
  g_assert_false(qd_progress_is_unlocked(home->progress, pack, 2));

  g_object_set(home->progress, "unlock-all", TRUE, NULL);
  g_assert_true(qd_progress_is_unlocked(home->progress, pack, 2));
  play(home, pack, 2, "1,0", QD_HELP_NONE);
  g_object_set(home->progress, "unlock-all", FALSE, NULL);
  g_assert_true(qd_progress_is_unlocked(home->progress, pack, 2));
}

static void
test_import(Home *home)
{
  QdPack *pack = add_rated_pack(home);

  import_progress(home, pack, 3, 3);
  home_reopen(home);
  pack = home_pack_titled(home, "P");
  g_assert_cmpint(qd_progress_get(home->progress, pack, 0).n_moves, ==, 3);
  g_assert_true(qd_progress_is_unlocked(home->progress, pack, 2));
  g_assert_cmpuint(qd_progress_get_selected(home->progress, pack), ==, 1);

  play(home, pack, 0, "1,1", QD_HELP_NONE);
  import_progress(home, pack, 3, 1);
  g_assert_cmpint(qd_progress_get(home->progress, pack, 0).n_moves, ==, 1);
  g_assert_true(qd_progress_is_unlocked(home->progress, pack, 2));
}

static void
test_two_processes_then_reset(Home *home)
{
  Home second = { home->folder };

  add_rated_pack(home);
  home_flush(home);
  home_open(&second);
  play(home, home_pack_titled(home, "P"), 0, "1,1", QD_HELP_NONE);
  play(&second, home_pack_titled(&second, "P"), 0, "0,0 0,0 1,1", QD_HELP_NONE);
  play(&second, home_pack_titled(&second, "P"), 1, "0,0", QD_HELP_NONE);
  home_flush(home);
  home_close(&second);
  home_reopen(home);

  QdPack *pack = home_pack_titled(home, "P");

  g_assert_cmpint(qd_progress_get_totals(home->progress, pack).stars, ==, 6);
  qd_progress_reset(home->progress);
  play(home, pack, 2, "1,0", QD_HELP_NONE);
  home_reopen(home);
  pack = home_pack_titled(home, "P");
  g_assert_cmpint(qd_progress_get_totals(home->progress, pack).n_won, ==, 1);
  g_assert_true(qd_progress_get(home->progress, pack, 2).won);
}

static void
test_stars_without_a_par(Home *home)
{
  QdPack *pack = home_add_pack(home, "P", ONE_MOVE_BOARD, NULL);

  play_with_proved_par(home, pack, 0, "0,0 0,0 1,1");
  home_reopen(home);
  g_assert_cmpint(qd_progress_get(home->progress, home_pack_titled(home, "P"), 0).stars, ==, 2);
}

static void
test_hints_and_par(Home *home)
{
  QdPack *pack = add_rated_pack(home);

  g_assert_false(play(home, pack, 0, "1,1", QD_HELP_HINT));
  play(home, pack, 0, "1,1", QD_HELP_SOLVER);
  play(home, pack, 1, "0,0", QD_HELP_NONE);
  play_with_proved_par(home, pack, 2, "1,0");
  play(home, pack, 2, "0,0 0,0 1,0", QD_HELP_HINT);
  home_reopen(home);
  pack = home_pack_titled(home, "P");
  for (guint i = 0; i < 3; i++) {
    QdLevelProgress result = qd_progress_get(home->progress, pack, i);

    g_assert_cmpint(result.stars, ==, i == 0 ? 2 : 3);
    g_assert_cmpint(result.has_best, ==, i > 0);
    g_assert_cmpint(result.at_par, ==, i == 2);
  }
}

static void
set_thresholds(QdPack *pack, int most_moves)
{
  g_autoptr(QdLevel) level = qd_level_copy(qd_pack_get_level(pack, 0));

  level->has_stars = TRUE;
  for (int i = 0; i < QD_N_STARS; i++)
    level->stars[i] = most_moves + QD_N_STARS - 1 - i;
  qd_pack_replace(pack, 0, level);
}

static void
test_stars_never_go_down(Home *home)
{
  QdPack *pack = add_rated_pack(home);

  set_thresholds(pack, 2);
  play(home, pack, 0, "0,0 0,0 1,1", QD_HELP_NONE);
  set_thresholds(pack, 1);
  g_assert_cmpint(qd_progress_get(home->progress, pack, 0).stars, ==, 2);
  set_thresholds(pack, 3);
  g_assert_cmpint(qd_progress_get(home->progress, pack, 0).stars, ==, 3);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_home_test("/progress/best-results", test_best_results);
  add_home_test("/progress/results-follow-the-board", test_results_follow_the_board);
  add_home_test("/progress/stars-without-a-par", test_stars_without_a_par);
  add_home_test("/progress/hints-and-par", test_hints_and_par);
  add_home_test("/progress/stars-never-go-down", test_stars_never_go_down);
  add_home_test("/progress/locks", test_locks);
  add_home_test("/progress/import", test_import);
  add_home_test("/progress/two-processes-then-reset", test_two_processes_then_reset);
  return g_test_run();
}
