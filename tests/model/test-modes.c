/* Each way to play, with no widget in sight. */
#include "model/play/aids.h"
#include "model/play/daily.h"
#include "model/play/set-up.h"
#include "visit.h"

#define FIRST_PACK "flood-1-first-steps"

static guint
n_records(Visit *visit)
{
  return qd_records_get_log(visit->home->records)->len;
}

static const QdOffer *
offer(Visit *visit)
{
  return qd_session_get_offer(visit->session);
}

static void
test_pack_order(Visit *visit)
{
  QdPack *pack = qd_library_find(visit->home->library, FIRST_PACK);

  g_assert_cmpint(qd_play_pack_level(visit->lobby, pack, 1), ==, QD_ACCESS_LOCKED);
  g_assert_null(visit->session);
  g_assert_cmpint(qd_play_pack_level(visit->lobby, pack, 0), ==, QD_ACCESS_OPEN);
  g_assert_false(get_flag(visit->session, "has-next"));
  visit_win(visit);
  g_assert_true(get_flag(visit->session, "has-next"));
  g_assert_cmpstr(visit_last_record(visit)->occasion.mode, ==, "pack");
  g_assert_cmpint(qd_progress_get(visit->home->progress, pack, 0).stars, ==, 3);

  qd_session_go_on(visit->session);
  g_assert_true(g_str_has_prefix(offer(visit)->subtitle, "First Steps · 2 of"));
  qd_session_next(visit->session);
  g_assert_cmpuint(qd_progress_get_selected(visit->home->progress, pack), ==, 1);
  qd_session_previous(visit->session);
  g_assert_cmpuint(qd_progress_get_selected(visit->home->progress, pack), ==, 0);

  g_object_set(visit->home->progress, "unlock-all", TRUE, NULL);
  qd_play_pack_level(visit->lobby, pack, qd_pack_get_n_levels(pack) - 1);
  g_assert_cmpstr(offer(visit)->next_label, ==, "_Next Pack");
}

static void
test_finale(Visit *visit)
{
  QdPack *pack = qd_library_find(visit->home->library, FIRST_PACK);

  for (guint i = 0; i < qd_pack_get_n_levels(pack); i++) {
    qd_play_pack_level(visit->lobby, pack, i);
    visit_win(visit);
    g_assert_cmpint(offer(visit)->is_finale, ==, i + 1 == qd_pack_get_n_levels(pack));
  }
  g_assert_cmpstr(offer(visit)->headline, ==, "Pack Complete!");
  qd_play_pack_level(visit->lobby, pack, 0);
  visit_win(visit);
  g_assert_false(offer(visit)->is_finale);
}

static void
test_won_level_is_not_offered(Visit *visit)
{
  qd_play_pack_level(visit->lobby, qd_library_find(visit->home->library, FIRST_PACK), 0);
  visit_win(visit);
  qd_session_close(visit->session);
  assert_open_games(visit, 3, "");
  g_assert_cmpuint(visit_n_saves(visit), ==, 0);
}

static void
test_own_pack_ends(Visit *visit)
{
  QdPack *pack = home_add_pack(visit->home, "Mine", ONE_MOVE_BOARD, NULL);

  qd_play_pack_level(visit->lobby, pack, 0);
  play_text(visit_wait(visit), "0,0");
  qd_session_close(visit->session);
  assert_open_games(visit, 3, "Mine · Level 1");

  qd_play_pack_level(visit->lobby, pack, 0);
  play_text(visit_wait(visit), "0,0 1,1");
  g_assert_cmpint(visit_last_record(visit)->n_moves, ==, 3);
  qd_session_go_on(visit->session);
  g_assert_cmpint(visit->n_done, ==, 1);
}

static void
replay_last_move(QdGame *game)
{
  const GArray *moves = qd_history_get_moves(qd_game_get_history(game));
  QdMove last = g_array_index(moves, QdMove, moves->len - 1);

  qd_game_seek(game, moves->len - 1);
  g_assert_cmpuint(qd_game_play(game, &last, 1), ==, 1);
  g_assert_cmpint(qd_game_get_status(game), !=, QD_STATUS_PLAYING);
}

static void
test_one_record_an_attempt(Visit *visit)
{
  QdGame *game = visit_start(visit, "free", "lights", NULL);

  visit_win(visit);
  g_assert_cmpstr(offer(visit)->note, ==, "Your best at this size");
  for (int i = 0; i < 3; i++)
    replay_last_move(game);
  visit_relaunch(visit);
  replay_last_move(visit_wait(visit));
  home_flush(visit->home);
  g_assert_cmpuint(n_records(visit), ==, 1);
  g_assert_cmpuint(home_count_files(visit->home, "replays"), ==, 1);
  g_assert_false(visit_last_record(visit)->used_undo);

  qd_session_restart(visit->session);
  visit_win(visit);
  g_assert_cmpuint(n_records(visit), ==, 2);
}

static void
test_better_ending_replaces(Visit *visit)
{
  g_autoptr(QdLevel) level = test_level("lights", ONE_MOVE_BOARD);

  qd_play_level(visit->lobby, level);
  play_text(visit_wait(visit), "0,0 0,0 1,1");
  g_assert_cmpstr(visit_last_record(visit)->occasion.mode, ==, "opened");
  visit_relaunch(visit);

  g_autofree char *first = home_only_file(visit->home, "replays");

  qd_game_seek(visit_wait(visit), 0);
  play_text(visit_wait(visit), "1,1");
  for (char *text; (text = home_read(visit->home, first)); g_free(text))
    g_thread_yield();
  visit_relaunch(visit);
  g_assert_cmpuint(n_records(visit), ==, 1);
  g_assert_cmpint(visit_last_record(visit)->n_moves, ==, 1);
  g_assert_cmpuint(home_count_files(visit->home, "replays"), ==, 1);
}

static void
test_duel_counts_once(Visit *visit)
{
  const QdRules *duel = qd_games_find("duel");
  QdSetUp set_up = qd_set_up_load(visit->settings, duel);

  set_up.opponent = 0;
  qd_set_up_save(visit->settings, &set_up);

  QdGame *game = visit_start(visit, "free", "duel", NULL);

  play_at_random(game, G_MAXINT);
  replay_last_move(game);
  replay_last_move(game);

  QdTally tally = qd_records_get_duels(visit->home->records, duel, 0);

  g_assert_cmpint(tally.won + tally.lost + tally.drawn, ==, 1);
  qd_session_close(visit->session);
  assert_open_games(visit, 3, "");
}

static void
test_new_game_can_be_undone(Visit *visit)
{
  visit_start(visit, "free", "slide", NULL);
  visit_start(visit, "free", "slide", NULL);
  g_assert_null(visit->undo);
  visit_move(visit);
  g_assert_cmpint(qd_game_get_n_moves(visit_start(visit, "free", "slide", NULL)), ==, 0);
  g_assert_cmpstr(qd_undo_get_news(visit->undo), ==, "New game started");
  qd_undo_run(visit->undo);
  g_assert_cmpint(qd_game_get_n_moves(visit_wait(visit)), ==, 1);
}

static void
test_next_board(Visit *visit)
{
  visit_start(visit, "free", "lights", NULL);
  visit_win(visit);
  qd_session_go_on(visit->session);
  g_assert_cmpint(qd_game_get_n_moves(visit_wait(visit)), ==, 0);
  g_assert_cmpstr(qd_session_get_slot(visit->session), ==, "lights-free");
  g_assert_cmpint(visit->n_done, ==, 0);
}

static void
test_picture_is_kept_by_name(Visit *visit)
{
  static const char *const released[] = { NULL, "balloons", "lighthouse", "reef", "own" };
  const QdRules *slide = qd_games_find("slide");

  for (gint64 i = 0; i < (gint64)G_N_ELEMENTS(released); i++) {
    g_settings_set_value(visit->settings, "set-ups",
                         g_variant_new_parsed("{'slide': {'picture': %x}}", i));
    g_assert_cmpstr(qd_set_up_load(visit->settings, slide).picture, ==, released[i]);
  }

  QdSetUp set_up = qd_set_up_load(visit->settings, slide);

  set_up.picture = "a-later-one";
  qd_set_up_save(visit->settings, &set_up);
  visit_start(visit, "free", "slide", NULL);
  g_assert_cmpstr(offer(visit)->picture, ==, "a-later-one");
}

static void
test_endless_run(Visit *visit)
{
  const QdRules *flood = qd_games_find("flood");

  visit_start(visit, "endless", "flood", NULL);
  g_assert_false(get_flag(visit->session, "can-restart"));
  visit_win(visit);
  g_assert_cmpstr(offer(visit)->note, ==, "Your longest run");
  qd_session_set_aspect(visit->session, 3);
  qd_session_go_on(visit->session);
  g_assert_true(get_flag(visit->session, "busy"));
  g_assert_cmpint(qd_game_get_level(visit_wait(visit))->width, ==, 9);
  g_assert_null(visit->undo);
  qd_session_close(visit->session);
  assert_open_games(visit, 3, "Endless · Round 2");

  qd_game_take_help(visit_start(visit, "endless", "flood", NULL), QD_HELP_SOLVER);
  visit_win(visit);
  qd_session_go_on(visit->session);
  g_assert_false(qd_game_get_assisted(visit_wait(visit)));
  g_assert_true(get_flag(visit->session, "practice"));
  visit_win(visit);
  g_assert_cmpint(qd_records_get_best_endless(visit->home->records, flood)->occasion.round, ==, 1);

  visit_start(visit, "endless", "flood", NULL);
  g_assert_cmpstr(offer(visit)->title, ==, "Round 1");
  g_assert_false(get_flag(visit->session, "practice"));
}

static void
test_lost_run_is_over(Visit *visit)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 2 3");

  level->move_limit = 1;

  QdSave *save = make_save(level, "");

  g_hash_table_insert(save->context, g_strdup("mode"), g_strdup("endless"));
  g_hash_table_insert(save->context, g_strdup("round"), g_strdup("4"));
  qd_store_set_save(visit->home->store, "flood-endless", save);
  play_text(visit_start(visit, "endless", "flood", NULL), "2");
  g_assert_cmpstr(offer(visit)->note, ==, "The run is over: 3 rounds won");
  qd_session_close(visit->session);
  assert_open_games(visit, 3, "");
}

static void
test_daily(Visit *visit)
{
  g_autofree char *today = qd_daily_format_today();

  visit_start(visit, "daily", "lights", "2026-01-02");
  qd_session_close(visit->session);
  assert_open_games(visit, 3, "");

  g_assert_cmpstr(qd_game_get_context(visit_start(visit, "daily", "lights", NULL), "date"), ==,
                  today);
  visit_win(visit);
  qd_session_close(visit->session);
  g_assert_cmpuint(visit_n_saves(visit), ==, 0);

  visit_relaunch(visit);
  g_assert_cmpint(qd_game_get_status(visit_start(visit, "daily", "lights", today)), ==,
                  QD_STATUS_WON);
  g_assert_nonnull(strstr(offer(visit)->share_text, "★★★"));
  g_assert_cmpuint(n_records(visit), ==, 1);
}

static int
streak(Visit *visit)
{
  g_autofree char *today = qd_daily_format_today();

  return qd_records_get_streak(visit->home->records, NULL, today).longest;
}

static void
test_streak(Visit *visit)
{
  visit_start(visit, "daily", "lights", "2026-01-02");
  visit_win(visit);
  qd_session_close(visit->session);
  qd_game_take_help(visit_start(visit, "daily", "lights", NULL), QD_HELP_SOLVER);
  visit_win(visit);
  visit_relaunch(visit);
  g_assert_cmpint(streak(visit), ==, 0);

  qd_session_restart(visit->session);
  qd_game_take_help(visit_wait(visit), QD_HELP_HINT);
  visit_win(visit);
  g_assert_cmpint(streak(visit), ==, 1);
}

static void
test_hints_cap_the_stars(Visit *visit)
{
  g_autoptr(QdLevel) level = test_level("lights", ONE_MOVE_BOARD);
  int n_hints = 0, threshold = 0;

  level->par = 1;
  qd_play_level(visit->lobby, level);
  g_assert_cmpint(qd_game_get_star_in_sight(visit_wait(visit), &threshold), ==, 3);
  g_assert_cmpint(threshold, ==, 1);
  count_signal(visit->session, "hinted", &n_hints);
  qd_session_hint(visit->session);
  wait_for_count(&n_hints, 1);
  visit_relaunch(visit);
  g_assert_cmpint(qd_game_get_star_in_sight(visit_wait(visit), &threshold), ==, 2);
  play_text(visit_wait(visit), "1,1");
  g_assert_cmpint(qd_game_get_stars(visit_wait(visit)), ==, 2);
  g_assert_false(qd_game_is_at_par(visit_wait(visit)));
  g_assert_cmpint(visit_last_record(visit)->stars, ==, 2);

  g_autoptr(QdLevel) lesson = qd_level_copy(level);

  lesson->teaching = TRUE;
  qd_play_level(visit->lobby, lesson);
  qd_game_take_help(visit_wait(visit), QD_HELP_HINT);
  play_text(visit_wait(visit), "1,1");
  g_assert_cmpint(qd_game_get_stars(visit_wait(visit)), ==, 3);
}

static void
test_longest_game_can_be_read(Visit *visit)
{
  g_autoptr(QdLevel) level = test_level("lights", ONE_MOVE_BOARD);
  g_autoptr(GArray) corner = test_moves(level->rules, "0,0");
  g_autofree QdMove *moves = g_new(QdMove, QD_MAX_MOVES + 1);

  for (int i = 0; i <= QD_MAX_MOVES; i++)
    moves[i] = g_array_index(corner, QdMove, 0);
  qd_play_level(visit->lobby, level);
  g_assert_cmpuint(qd_game_play(visit_wait(visit), moves, QD_MAX_MOVES + 1), ==, QD_MAX_MOVES);
  visit_relaunch(visit);
  g_assert_cmpuint(visit->home->notices->len, ==, 0);
  g_assert_cmpint(qd_game_get_n_moves(visit_wait(visit)), ==, QD_MAX_MOVES);
}

static void
test_clock(Visit *visit)
{
  QdGame *game = visit_start(visit, "free", "slide", NULL);

  g_usleep(3000);
  g_assert_cmpint(qd_game_get_time(game), ==, 0);
  qd_session_set_in_sight(visit->session, TRUE);
  visit_move(visit);
  g_usleep(3000);
  qd_session_set_in_sight(visit->session, FALSE);

  gint64 time = qd_game_get_time(game);

  g_assert_cmpint(time, >=, 3);
  visit_relaunch(visit);
  game = visit_wait(visit);
  g_assert_cmpint(qd_game_get_time(game), ==, time);
  qd_session_restart(visit->session);
  g_assert_cmpint(qd_game_get_time(game), ==, 0);
  qd_session_undo(visit->session);
  qd_session_undo(visit->session);
  visit_win(visit);
  visit_relaunch(visit);
  g_assert_cmpint(visit_last_record(visit)->milliseconds, ==, time);
}

static void
test_presses(Visit *visit)
{
  g_autoptr(QdLevel) level = test_level("lights", ONE_MOVE_BOARD);
  g_autoptr(GArray) cells = qd_points_new();

  qd_play_level(visit->lobby, level);
  play_text(visit_wait(visit), "0,0 2,1 0,0");
  qd_aids_list_presses(visit_wait(visit), cells);
  g_assert_cmpuint(cells->len, ==, 1);
  g_assert_true(qd_point_equal(g_array_index(cells, QdPoint, 0), (QdPoint){ 2, 1 }));
}

static void
test_playtest(Visit *visit)
{
  QdPack *pack = home_add_pack(visit->home, "Mine", ONE_MOVE_BOARD, "0 0 / 0 0", NULL);
  g_autoptr(QdEditor) editor = qd_editor_new(pack, 0);
  const char *reason = NULL;
  g_autoptr(QdSession) session = qd_playtest_new(editor, &reason);

  play_text(qd_session_get_game(session), "1,1");
  g_assert_cmpstr(qd_session_get_offer(session)->note, ==, "This win is now the level’s proof");
  g_assert_true(qd_level_is_proved(qd_pack_get_level(pack, 0)));
  g_assert_false(get_flag(session, "can-edit"));
  g_assert_cmpuint(n_records(visit) + visit_n_saves(visit), ==, 0);

  qd_editor_open(editor, 1);
  g_assert_null(qd_playtest_new(editor, &reason));
  g_assert_cmpstr(reason, ==, "This level is already solved");
}

static void
test_solver_assists(Visit *visit)
{
  QdGame *game = visit_start(visit, "free", "lights", NULL);
  QdSolver *solver = qd_session_get_solver(visit->session);

  qd_solver_set_active(solver, TRUE);
  g_assert_false(get_flag(solver, "running") || get_flag(solver, "agreed"));
  qd_solver_agree(solver);
  g_assert_true(g_settings_get_boolean(visit->settings, "solver-agreed"));
  WAIT_UNTIL(qd_game_get_help(game) == QD_HELP_SOLVER);
  qd_session_restart(visit->session);
  g_assert_false(qd_solver_get_active(solver) || qd_game_get_assisted(game));

  qd_solver_set_active(solver, TRUE);
  WAIT_UNTIL(get_flag(solver, "can-apply-all"));
  qd_solver_apply_all(solver);
  g_assert_true(visit_last_record(visit)->assisted);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_visit_test("/modes/pack-order", test_pack_order);
  add_visit_test("/modes/finale", test_finale);
  add_visit_test("/modes/won-level-is-not-offered", test_won_level_is_not_offered);
  add_visit_test("/modes/own-pack-ends", test_own_pack_ends);
  add_visit_test("/modes/one-record-an-attempt", test_one_record_an_attempt);
  add_visit_test("/modes/better-ending-replaces", test_better_ending_replaces);
  add_visit_test("/modes/duel-counts-once", test_duel_counts_once);
  add_visit_test("/modes/new-game-can-be-undone", test_new_game_can_be_undone);
  add_visit_test("/modes/next-board", test_next_board);
  add_visit_test("/modes/picture-is-kept-by-name", test_picture_is_kept_by_name);
  add_visit_test("/modes/endless-run", test_endless_run);
  add_visit_test("/modes/lost-run-is-over", test_lost_run_is_over);
  add_visit_test("/modes/daily", test_daily);
  add_visit_test("/modes/streak", test_streak);
  add_visit_test("/modes/hints-cap-the-stars", test_hints_cap_the_stars);
  add_visit_test("/modes/longest-game-can-be-read", test_longest_game_can_be_read);
  add_visit_test("/modes/clock", test_clock);
  add_visit_test("/modes/presses", test_presses);
  add_visit_test("/modes/playtest", test_playtest);
  add_visit_test("/modes/solver-assists", test_solver_assists);
  return g_test_run();
}
