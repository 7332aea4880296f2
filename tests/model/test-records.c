#include "store-support.h"

#define SHORT_WIN "1,1"
#define LONG_WIN "0,0 0,0 1,1"

static gboolean
add_game(Home *home, QdOccasion occasion, const char *moves, gboolean assisted)
{
  g_autoptr(QdLevel) level = test_level("lights", ONE_MOVE_BOARD);

  level->par = 1;
  level->move_limit = 3;

  g_autoptr(QdSave) save = make_save(level, moves);

  save->assisted = assisted;
  return qd_records_add(home->records, &occasion, save);
}

static QdSave *
load_game(Home *home, const QdRecord *record, GError **error)
{
  g_autoptr(GAsyncResult) result = NULL;

  qd_records_load_async(home->records, record, NULL, keep_result, &result);
  WAIT_UNTIL(result);
  return qd_records_load_finish(home->records, result, error);
}

static void
test_best(Home *home)
{
  const QdRules *lights = qd_games_find("lights");
  QdOccasion free_play = { QD_RECORD_FREE };

  g_assert_false(add_game(home, free_play, "0,0 0,0 0,0", FALSE));
  g_assert_false(add_game(home, free_play, SHORT_WIN, TRUE));
  g_assert_false(add_game(home, (QdOccasion){ QD_RECORD_PACK }, SHORT_WIN, FALSE));
  g_assert_null(qd_records_get_best(home->records, lights, 3, 3));
  g_assert_true(add_game(home, free_play, LONG_WIN, FALSE));
  g_assert_true(add_game(home, free_play, SHORT_WIN, FALSE));
  g_assert_false(add_game(home, free_play, SHORT_WIN, FALSE));
  home_reopen(home);

  const GPtrArray *log = qd_records_get_log(home->records);
  const QdRecord *best = qd_records_get_best(home->records, lights, 3, 3);
  g_autoptr(QdSave) game = load_game(home, best, NULL);

  g_assert_cmpuint(log->len, ==, 6);
  g_assert_cmpint(((const QdRecord *)log->pdata[0])->status, ==, QD_STATUS_LOST);
  g_assert_true(best == log->pdata[4]);
  g_assert_cmpint(best->stars, ==, 3);
  g_assert_cmpuint(qd_history_get_position(game->history), ==, 1);
  g_assert_null(qd_records_get_best(home->records, lights, 3, 4));
}

static void
test_missing_game(Home *home)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *replays = home_path(home, "replays");

  add_game(home, (QdOccasion){ QD_RECORD_FREE }, SHORT_WIN, FALSE);
  home_reopen(home);
  remove_tree(replays);
  g_assert_null(load_game(home, qd_records_get_log(home->records)->pdata[0], &error));
  g_assert_nonnull(strstr(error->message, "no longer kept"));
}

static void
test_endless(Home *home)
{
  g_assert_true(add_game(home, (QdOccasion){ QD_RECORD_ENDLESS, .round = 2 }, SHORT_WIN, FALSE));
  g_assert_false(add_game(home, (QdOccasion){ QD_RECORD_ENDLESS, .round = 1 }, SHORT_WIN, FALSE));
  g_assert_false(add_game(home, (QdOccasion){ QD_RECORD_ENDLESS, .round = 3 }, SHORT_WIN, TRUE));
  home_reopen(home);
  g_assert_cmpint(
      qd_records_get_best_endless(home->records, qd_games_find("lights"))->occasion.round, ==, 2);
}

static void
test_streaks(Home *home)
{
  static const char *const won[] = { "2027-12-30", "2028-02-29", "2027-12-31", "2028-01-01",
                                     "2028-03-01", "2028-03-01", "no date" };
  const QdRules *lights = qd_games_find("lights");

  for (gsize i = 0; i < G_N_ELEMENTS(won); i++)
    add_game(home, (QdOccasion){ QD_RECORD_DAILY, .date = won[i] }, SHORT_WIN, FALSE);
  add_game(home, (QdOccasion){ QD_RECORD_DAILY, .date = "2028-03-01" }, "0,0 0,0 0,0", FALSE);
  add_game(home, (QdOccasion){ QD_RECORD_DAILY, .date = "2028-03-02" }, "0,0 0,0 0,0", FALSE);
  home_reopen(home);

  g_assert_cmpint(qd_records_get_daily(home->records, lights, "2028-03-01")->status, ==,
                  QD_STATUS_WON);
  g_assert_null(qd_records_get_daily(home->records, lights, "2028-03-03"));
  g_assert_cmpint(qd_records_get_streak(home->records, lights, "2028-03-01").current, ==, 2);
  g_assert_cmpint(qd_records_get_streak(home->records, NULL, "2028-03-02").current, ==, 2);
  g_assert_cmpint(qd_records_get_streak(home->records, NULL, "2028-03-03").current, ==, 0);
  g_assert_cmpint(qd_records_get_streak(home->records, NULL, "2028-03-03").longest, ==, 3);
  g_assert_cmpint(
      qd_records_get_streak(home->records, qd_games_find("slide"), "2028-03-01").longest, ==, 0);
}

static void
test_two_processes(Home *home)
{
  Home second = { home->folder };

  add_game(home, (QdOccasion){ QD_RECORD_FREE }, SHORT_WIN, FALSE);
  home_flush(home);
  home_open(&second);
  for (int i = 0; i < 3; i++) {
    add_game(home, (QdOccasion){ QD_RECORD_FREE }, SHORT_WIN, FALSE);
    add_game(&second, (QdOccasion){ QD_RECORD_FREE }, LONG_WIN, FALSE);
    home_flush(home);
    home_flush(&second);
  }
  home_close(&second);
  home_reopen(home);
  g_assert_cmpuint(qd_records_get_log(home->records)->len, ==, 7);
  g_assert_cmpuint(home_count_files(home, "records"), ==, 2);
}

static void
test_bettering_a_shared_record(Home *home)
{
  char attempt[] = "one";
  QdOccasion occasion = { QD_RECORD_FREE, .attempt = attempt };
  Home second = { home->folder };

  add_game(home, occasion, LONG_WIN, FALSE);
  home_flush(home);
  home_open(&second);
  add_game(home, (QdOccasion){ QD_RECORD_FREE }, LONG_WIN, FALSE);
  add_game(&second, (QdOccasion){ QD_RECORD_FREE }, LONG_WIN, FALSE);
  home_flush(home);
  home_close(&second);
  home_reopen(home);
  g_assert_cmpuint(home_count_files(home, "records"), ==, 2);
  add_game(home, occasion, SHORT_WIN, FALSE);
  home_reopen(home);
  g_assert_cmpuint(qd_records_get_log(home->records)->len, ==, 3);
}

/* A folder as version 1 wrote it must open for ever. */
static void
test_fixtures(Home *home)
{
  home_close(home);
  home_copy_fixture(home, "store");
  home_open(home);
  g_assert_cmpuint(home->notices->len, ==, 0);

  QdPack *pack = qd_library_find(home->library, "first");

  g_assert_cmpint(qd_progress_get(home->progress, pack, 0).stars, ==, 2);
  g_assert_cmpint(qd_progress_get(home->progress, pack, 0).n_moves, ==, 3);
  g_assert_cmpuint(qd_progress_get_selected(home->progress, pack), ==, 1);

  const QdSave *save = qd_store_get_save(home->store, "lights-free");

  g_assert_cmpuint(qd_history_get_position(save->history), ==, 1);
  g_assert_cmpuint(qd_history_get_moves(save->history)->len, ==, 2);
  g_assert_cmpuint(g_hash_table_size(save->context), ==, 0);

  g_autoptr(QdSave) game = load_game(
      home, qd_records_get_daily(home->records, qd_games_find("lights"), "2026-01-02"), NULL);
  g_autoptr(GPtrArray) scores = qd_records_list_best(home->records, qd_games_find("match"));
  /* A run or a tally belongs to its own game. */
  g_assert_null(qd_records_get_best_endless(home->records, qd_games_find("lights")));
  g_assert_cmpint(qd_records_get_duels(home->records, qd_games_find("lights"), 2).lost, ==, 0);

  QdTally duels = qd_records_get_duels(home->records, qd_games_find("duel"), 2);

  g_assert_cmpint(qd_state_status(qd_history_get_state(game->history)), ==, QD_STATUS_WON);
  g_assert_cmpint(
      qd_records_get_best_endless(home->records, qd_games_find("flood"))->occasion.round, ==, 4);
  g_assert_true(duels.won == 0 && duels.lost == 1 && duels.drawn == 1);
  g_assert_cmpint(qd_records_get_duels(home->records, qd_games_find("duel"), 1).lost, ==, 0);

  /* The best score used undo, so the best without it is listed too. */
  g_assert_cmpuint(scores->len, ==, 2);
  g_assert_cmpint(((const QdRecord *)scores->pdata[0])->score, ==, 9000);
  g_assert_cmpint(((const QdRecord *)scores->pdata[1])->score, ==, 6000);
}

#define STRANGERS \
  "{\"id\": \"a\", \"mode\": \"free\", \"game\": \"chess\", \"status\": \"won\"}," \
  "{\"id\": \"b\", \"mode\": \"relay\", \"game\": \"flood\", \"status\": \"won\", \"legs\": [1]}," \
  "{\"id\": \"c\", \"mode\": \"free\", \"game\": \"flood\", \"status\": \"resigned\"}"

static void
test_strangers_are_kept(Home *home)
{
  g_autoptr(GDateTime) now = g_date_time_new_now_utc();
  g_autofree char *name = g_date_time_format(now, "records/%Y-%m.json");

  home_close(home);
  home_write(home, name,
             "{\"format\": \"quadrille-records\", \"version\": 1, \"records\": [" STRANGERS "]}");
  home_open(home);
  add_game(home, (QdOccasion){ QD_RECORD_FREE }, SHORT_WIN, FALSE);
  home_reopen(home);

  g_autofree char *text = home_read(home, name);

  g_assert_cmpuint(home->notices->len, ==, 0);
  g_assert_cmpuint(qd_records_get_log(home->records)->len, ==, 2);
  g_assert_true(strstr(text, "chess") && strstr(text, "\"legs\"") && strstr(text, "resigned"));
}

/* Version 1.0 counted any day that was solved, and wrote nothing to tell them apart. */
static void
test_old_streak_stands(Home *home)
{
  home_close(home);
  home_write(home, "records/2026-01.json",
             "{\"format\": \"quadrille-records\", \"version\": 1, \"records\": [{\"id\": \"a\", "
             "\"time\": 1769000000000000, \"mode\": \"daily\", \"game\": \"flood\", \"status\": "
             "\"won\", \"assisted\": true, \"date\": \"2026-01-02\"}]}");
  home_open(home);
  g_assert_cmpint(qd_records_get_streak(home->records, NULL, "2026-01-02").current, ==, 1);
}

static void
wait_for_replays(Home *home, guint n)
{
  home_flush(home);
  while (home_count_files(home, "replays") > n || home_count_files(home, "backups/replays") > n)
    g_usleep(1000);
  g_assert_cmpuint(home_count_files(home, "replays"), ==, n);
}

static void
test_pruning_and_reset(Home *home)
{
  add_game(home, (QdOccasion){ QD_RECORD_FREE }, LONG_WIN, FALSE);
  add_game(home, (QdOccasion){ QD_RECORD_FREE }, SHORT_WIN, FALSE);
  add_game(home, (QdOccasion){ QD_RECORD_ENDLESS, .round = 3 }, LONG_WIN, FALSE);
  add_game(home, (QdOccasion){ QD_RECORD_DAILY, .date = "2028-03-01" }, LONG_WIN, FALSE);
  home_reopen(home);
  for (int i = 0; i < QD_N_RECENT_REPLAYS + 5; i++)
    add_game(home, (QdOccasion){ QD_RECORD_FREE }, LONG_WIN, FALSE);
  wait_for_replays(home, QD_N_RECENT_REPLAYS + 3);
  for (int i = 0; i < 4; i++) {
    const QdRecord *record = qd_records_get_log(home->records)->pdata[i];
    g_autofree char *name = g_strconcat("replays/", record->id, ".quadrille", NULL);
    g_autofree char *text = home_read(home, name);

    g_assert_cmpint(text != NULL, ==, i > 0);
  }

  qd_records_reset(home->records);
  wait_for_replays(home, 0);
  home_reopen(home);
  g_assert_cmpuint(qd_records_get_log(home->records)->len, ==, 0);
  g_assert_cmpuint(home_count_files(home, "records"), ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_home_test("/records/best", test_best);
  add_home_test("/records/missing-game", test_missing_game);
  add_home_test("/records/endless", test_endless);
  add_home_test("/records/streaks", test_streaks);
  add_home_test("/records/two-processes", test_two_processes);
  add_home_test("/records/bettering-a-shared-record", test_bettering_a_shared_record);
  add_home_test("/records/fixtures", test_fixtures);
  add_home_test("/records/strangers-are-kept", test_strangers_are_kept);
  add_home_test("/records/old-streak-stands", test_old_streak_stands);
  add_home_test("/records/pruning-and-reset", test_pruning_and_reset);
  return g_test_run();
}
