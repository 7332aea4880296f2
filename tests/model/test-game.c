#include "play-support.h"

/* Won by “2 3” and by nothing shorter. */
#define STRIPES "1 2 3"

static QdGame *
game_new(const char *rules, const char *rows, int move_limit)
{
  g_autoptr(QdLevel) level = test_level(rules, rows);

  level->move_limit = move_limit;
  return qd_game_new(level);
}

/* Through the file format, as closing and opening the app would. */
static QdGame *
reopen(QdGame *game)
{
  g_autoptr(QdSave) save = qd_game_to_save(game);
  g_autofree char *text = qd_save_write(save);
  g_autoptr(QdSave) loaded = qd_save_read(text, strlen(text), NULL);

  g_object_unref(game);
  return qd_game_new_from_save(loaded);
}

static gboolean
is_saved_as_undone(QdGame *game)
{
  g_autoptr(QdSave) save = qd_game_to_save(game);

  return save->used_undo;
}

static void
note_name(GString *log, GParamSpec *pspec)
{
  g_string_append_printf(log, "<%s>", pspec->name);
}

static void
test_notifications(void)
{
  QdGame *game = game_new("flood", STRIPES, 0);
  g_autoptr(GString) log = g_string_new(NULL);
  int n_notified = 0, n_moved = 0, n_changed = 0, n_finished = 0;

  g_signal_connect_swapped(game, "notify", G_CALLBACK(note_name), log);
  count_signal(game, "notify", &n_notified);
  count_signal(game, "moved", &n_moved);
  count_signal(game, "changed", &n_changed);
  count_signal(game, "finished", &n_finished);

  g_assert_false(qd_game_input(game, &(QdInput){ QD_INPUT_NUMBER, .number = 1 }));
  qd_game_undo(game);
  qd_game_redo(game);
  g_assert_cmpint(n_notified + n_moved + n_changed, ==, 0);

  g_assert_true(qd_game_input(game, &(QdInput){ QD_INPUT_NUMBER, .number = 2 }));
  g_assert_cmpint(n_notified, ==, 2);
  g_assert_nonnull(strstr(log->str, "<n-moves>"));
  g_assert_nonnull(strstr(log->str, "<can-undo>"));
  g_assert_cmpint(n_finished, ==, 0);

  play_text(game, "3");
  g_assert_nonnull(strstr(log->str, "<status>"));
  g_assert_cmpint(n_moved, ==, 2);
  g_assert_cmpint(n_changed, ==, 2);
  g_assert_cmpint(n_finished, ==, 1);
  g_assert_finalize_object(game);
}

static void
test_an_ending_is_reported_once(void)
{
  g_autoptr(QdGame) game = game_new("flood", STRIPES, 0);
  int n_finished = 0;

  count_signal(game, "finished", &n_finished);
  play_text(game, "2 3");
  qd_game_undo(game);
  qd_game_redo(game);
  qd_game_restart(game);
  qd_game_undo(game);
  g_assert_cmpint(qd_game_get_status(game), ==, QD_STATUS_WON);
  g_assert_cmpint(n_finished, ==, 1);

  qd_game_restart(game);
  play_text(game, "2 3");
  g_assert_cmpint(n_finished, ==, 2);
}

static void
test_limit(void)
{
  g_autoptr(QdGame) game = game_new("flood", STRIPES, 2);

  play_text(game, "3 2");
  g_assert_cmpint(qd_game_get_status(game), ==, QD_STATUS_LOST);
  g_assert_false(qd_game_input(game, &(QdInput){ QD_INPUT_NUMBER, .number = 3 }));
  g_assert_false(is_saved_as_undone(game));
  qd_game_seek(game, 0);
  play_text(game, "2 3");
  g_assert_cmpint(qd_game_get_status(game), ==, QD_STATUS_WON);
  g_assert_true(is_saved_as_undone(game));
}

static void
test_a_run_is_one_step(void)
{
  g_autoptr(QdGame) game = game_new("slide", "2 3 1 / 4 5 _", 0);
  int n_moved = 0;

  count_signal(game, "moved", &n_moved);
  g_assert_true(qd_game_input(game, &(QdInput){ QD_INPUT_CELL, .at = { 0, 1 } }));
  g_assert_cmpint(qd_game_get_n_moves(game), ==, 2);
  g_assert_cmpint(n_moved, ==, 1);
  qd_game_undo(game);
  g_assert_cmpint(qd_game_get_n_moves(game), ==, 0);
  qd_game_redo(game);
  g_assert_cmpint(qd_game_get_n_moves(game), ==, 2);
}

static QdGame *
restarted_game_new(void)
{
  QdGame *game = game_new("flood", STRIPES, 0);

  play_text(game, "3 1 2");
  qd_game_undo(game);
  qd_game_take_help(game, QD_HELP_SOLVER);
  qd_game_restart(game);
  g_assert_cmpint(qd_game_get_n_moves(game), ==, 0);
  g_assert_false(qd_game_get_assisted(game));
  return game;
}

static void
test_restart_can_be_undone(void)
{
  g_autoptr(QdGame) game = restarted_game_new();

  qd_game_restart(game);
  game = reopen(game);
  g_assert_false(qd_game_get_assisted(game));
  g_assert_false(qd_game_can_redo(game));
  qd_game_undo(game);
  g_assert_cmpint(qd_game_get_n_moves(game), ==, 2);
  g_assert_true(qd_game_get_assisted(game));
  g_assert_true(is_saved_as_undone(game));
  g_assert_true(qd_game_can_redo(game));
}

static void
test_restart_begins_a_clean_attempt(void)
{
  g_autoptr(QdGame) game = restarted_game_new();

  play_text(game, "2");
  game = reopen(game);
  g_assert_false(qd_game_get_assisted(game));
  g_assert_false(is_saved_as_undone(game));
  qd_game_undo(game);
  g_assert_false(qd_game_can_undo(game));
}

static void
test_help_after_a_restart_is_kept(void)
{
  for (int closed = 0; closed < 2; closed++) {
    g_autoptr(QdGame) game = restarted_game_new();

    qd_game_take_help(game, QD_HELP_SOLVER);
    if (closed)
      game = reopen(game);
    play_text(game, "2");
    g_assert_true(qd_game_get_assisted(game));
    g_assert_false(is_saved_as_undone(game));
  }
}

static void
test_stars(void)
{
  g_autoptr(QdLevel) level = test_level("flood", STRIPES);

  level->par = 2;

  g_autoptr(QdGame) game = qd_game_new(level);

  play_text(game, "3 2");
  g_assert_cmpint(qd_game_get_stars(game), ==, 0);
  play_text(game, "3");
  g_assert_cmpint(qd_game_get_stars(game), ==, 2);
  qd_game_restart(game);
  play_text(game, "2 3");
  g_assert_cmpint(qd_game_get_stars(game), ==, 3);
  qd_game_take_help(game, QD_HELP_SOLVER);
  g_assert_cmpint(qd_game_get_stars(game), ==, 0);
}

static void
test_save(void)
{
  g_autoptr(QdLevel) level = test_level("slide", "2 3 1 / 4 5 _");
  g_autoptr(QdSave) save = qd_save_new(qd_history_new(level));
  int n_changed = 0;

  save->moves_before = 40;

  g_autoptr(QdGame) game = qd_game_new_from_save(save);

  play_text(game, "R R D");
  qd_game_undo(game);
  count_signal(game, "changed", &n_changed);
  qd_game_set_context(game, "mode", "free");
  qd_game_set_context(game, "mode", "free");
  g_assert_cmpint(n_changed, ==, 1);

  game = reopen(game);
  g_assert_cmpint(qd_game_get_n_moves(game), ==, 42);
  g_assert_cmpstr(qd_game_get_context(game, "mode"), ==, "free");
  g_assert_true(qd_game_can_redo(game));
}

static void
test_par_is_checked(void)
{
  const int claims[] = { QD_NO_PAR, 1, 2, 7 };

  for (gsize i = 0; i < G_N_ELEMENTS(claims); i++) {
    g_autoptr(QdLevel) level = test_level("flood", STRIPES);
    int n_proved = 0;

    level->par = claims[i];
    level->par_is_optimal = claims[i] != QD_NO_PAR;

    g_autoptr(QdGame) game = qd_game_new(level);

    g_assert_false(qd_game_get_par_optimal(game));
    count_signal(game, "notify::par-optimal", &n_proved);
    qd_game_check_par(game);
    wait_for_count(&n_proved, 1);
    g_assert_true(qd_game_get_par_optimal(game));
    g_assert_cmpint(qd_game_get_par(game), ==, 2);

    play_text(game, "3 2 3");

    g_autoptr(QdSave) save = qd_game_to_save(game);

    g_assert_cmpint(qd_history_get_level(save->history)->par, ==, 2);
    g_assert_true(qd_state_equal(qd_history_get_state(save->history), qd_game_get_state(game)));
  }
}

static void
test_an_unsolvable_level_loses_its_par(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 . 2");
  int n_changes = 0;

  level->par = 1;

  g_autoptr(QdGame) game = qd_game_new(level);

  count_signal(game, "notify::par", &n_changes);
  qd_game_check_par(game);
  wait_for_count(&n_changes, 1);
  g_assert_cmpint(qd_game_get_par(game), ==, QD_NO_PAR);
}

static QdGame *
duel_new(void)
{
  g_autoptr(QdLevel) level = generate_level("duel", 8, 1);
  QdGame *game = qd_game_new(level);

  qd_game_set_opponent(game, 1);
  return game;
}

static void
wait_for_opponent(QdGame *game)
{
  while (qd_game_get_thinking(game))
    g_main_context_iteration(NULL, TRUE);
}

static void
test_opponent(void)
{
  g_autoptr(QdGame) game = duel_new();
  int n_finished = 0;

  play_at_random(game, 1);
  g_assert_true(qd_game_get_thinking(game));
  play_at_random(game, 1);
  g_assert_cmpint(qd_game_get_n_moves(game), ==, 1);

  game = reopen(game);
  wait_for_opponent(game);
  g_assert_cmpint(qd_game_get_n_moves(game), ==, 2);
  qd_game_undo(game);
  g_assert_cmpint(qd_game_get_n_moves(game), ==, 0);
  qd_game_redo(game);
  g_assert_cmpint(qd_game_get_n_moves(game), ==, 2);
  g_assert_false(qd_game_get_thinking(game));

  count_signal(game, "finished", &n_finished);
  while (qd_game_get_status(game) == QD_STATUS_PLAYING) {
    g_assert_cmpint(qd_game_get_state(game)->player, ==, 0);
    play_at_random(game, 1);
    wait_for_opponent(game);
  }
  g_assert_cmpint(n_finished, ==, 1);
}

static void
test_undo_while_the_opponent_thinks(void)
{
  QdGame *game = duel_new();

  play_at_random(game, 1);
  qd_game_undo(game);
  g_assert_false(qd_game_get_thinking(game));
  play_at_random(game, 1);
  wait_for_opponent(game);
  g_assert_cmpint(qd_game_get_n_moves(game), ==, 2);

  play_at_random(game, 1);
  g_assert_true(qd_game_get_thinking(game));
  g_assert_finalize_object(game);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/game/undo-while-the-opponent-thinks", test_undo_while_the_opponent_thinks);
  g_test_add_func("/game/opponent", test_opponent);
  g_test_add_func("/game/notifications", test_notifications);
  g_test_add_func("/game/an-ending-is-reported-once", test_an_ending_is_reported_once);
  g_test_add_func("/game/limit", test_limit);
  g_test_add_func("/game/a-run-is-one-step", test_a_run_is_one_step);
  g_test_add_func("/game/restart/can-be-undone", test_restart_can_be_undone);
  g_test_add_func("/game/restart/clean-attempt", test_restart_begins_a_clean_attempt);
  g_test_add_func("/game/restart/later-help-is-kept", test_help_after_a_restart_is_kept);
  g_test_add_func("/game/stars", test_stars);
  g_test_add_func("/game/save", test_save);
  g_test_add_func("/game/par/checked", test_par_is_checked);
  g_test_add_func("/game/par/unsolvable", test_an_unsolvable_level_loses_its_par);
  return g_test_run();
}
