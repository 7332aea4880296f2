/* What is hard to reach from outside: the clocks, endless runs, a player's quota and the order. */
#include "games/daily.h"
#include "games/endless.h"
#include "server/api.h"
#include "server/players.h"
#include "server/quotas.h"
#include "server/refusal.h"
#include "server/tables.h"
#include "server/throttle.h"
#include "support.h"

#define HOUR 3600
#define NOON_OF_2026_03_02 1772452800

typedef struct {
  QdDatabase *database;
  QdApi *api;
  char *token;
  gint64 now;
} Club;

static void
set_up(Club *club, gconstpointer unused)
{
  club->database = qd_database_open(NULL, TRUE, NULL);
  club->api = qd_api_new(club->database);
  club->token = qd_players_add(club->database, "Ada", NULL, NULL);
  club->now = NOON_OF_2026_03_02;
}

static void
tear_down(Club *club, gconstpointer unused)
{
  qd_api_free(club->api);
  qd_database_close(club->database);
  g_free(club->token);
}

static guint
ask(Club *club, const char *method, const char *path, const char *body)
{
  QdReply reply = qd_api_answer(
      club->api, &(QdRequest){ method, path, NULL, club->token, body, strlen(body), club->now });

  g_free(reply.body);
  return reply.status;
}

static QdSave *
win(const QdLevel *level)
{
  QdSave *save = qd_save_new(qd_history_new(level));

  for (guint i = 0; i < level->proof->len; i++)
    g_assert_true(
        qd_history_push(save->history, g_array_index(level->proof, QdMove, i), FALSE, NULL));
  return save;
}

static guint
submit(Club *club, const QdSave *save)
{
  g_autofree char *text = qd_save_write(save), *body = g_strconcat("{\"save\":", text, "}", NULL);

  return ask(club, "POST", "/v1/scores", body);
}

static void
test_daily_is_hidden(Club *club, gconstpointer unused)
{
  static const struct {
    int seconds_from_noon;
    guint status;
  } times[] = { { -26 * HOUR, 403 }, { 0, 403 }, { 24 * HOUR - 1, 403 }, { 24 * HOUR, 200 } };
  GDate day;

  g_assert_true(qd_daily_parse_date("2026-03-02", &day));

  g_autoptr(QdLevel) level = qd_daily_make(qd_games_find("lights"), &day, &(QdBudget){ 0 }, NULL);
  g_autoptr(QdSave) save = win(level);
  g_autofree char *table = qd_level_fingerprint(level);
  g_autofree char *path = g_strdup_printf("/v1/tables/%s/games/1", table);

  g_assert_cmpuint(submit(club, save), ==, 201);
  for (gsize i = 0; i < G_N_ELEMENTS(times); i++) {
    club->now = NOON_OF_2026_03_02 + times[i].seconds_from_noon;
    g_assert_cmpuint(ask(club, "GET", path, ""), ==, times[i].status);
  }
}

static gboolean
page_has_other_levels(Club *club)
{
  QdReply reply =
      qd_api_answer(club->api, &(QdRequest){ "GET", "/", NULL, NULL, "", 0, club->now });
  g_autofree char *page = reply.body;

  g_assert_cmpuint(reply.status, ==, 200);
  return strstr(page, "Also Played Today") != NULL;
}

/* The clocks go forward early on 29 March. */
static void
test_today_begins_at_midnight(Club *club, gconstpointer unused)
{
  const gint64 midnight = NOON_OF_2026_03_02 + (26 * 24 + 11) * HOUR;
  g_autoptr(QdLevel) level =
      qd_endless_make(qd_games_find("flood"), 1, 1500, 7, &(QdBudget){ 0 }, NULL);
  g_autoptr(QdSave) save = win(level);

  club->now = midnight - 1;
  g_assert_cmpuint(submit(club, save), ==, 201);
  g_assert_true(page_has_other_levels(club));
  club->now = midnight + 12 * HOUR;
  g_assert_false(page_has_other_levels(club));
}

/* Plays round @round of the run with @seed, and claims that it was round @claimed of run 7. */
static guint
submit_round(Club *club, int round, guint32 seed, int claimed)
{
  g_autoptr(QdLevel) level =
      qd_endless_make(qd_games_find("flood"), round, 1500, seed, &(QdBudget){ 0 }, NULL);
  g_autoptr(QdSave) save = win(level);

  g_hash_table_insert(save->context, g_strdup("round"), g_strdup_printf("%d", claimed));
  g_hash_table_insert(save->context, g_strdup("seed"), g_strdup("7"));
  g_hash_table_insert(save->context, g_strdup("shape"), g_strdup("1500"));
  return submit(club, save);
}

static void
test_endless(Club *club, gconstpointer unused)
{
  g_assert_cmpuint(submit_round(club, 2, 7, 2), ==, 422);
  g_assert_cmpuint(submit_round(club, 1, 7, 1), ==, 201);
  g_assert_cmpuint(submit_round(club, 1, 7, 2), ==, 422);
  g_assert_cmpuint(submit_round(club, 2, 8, 2), ==, 422);
  g_assert_cmpuint(submit_round(club, 2, 7, 2), ==, 201);
  g_assert_cmpuint(submit_round(club, 1, 7, 1), ==, 201);
  g_assert_cmpuint(submit_round(club, 4, 7, 4), ==, 422);
  g_assert_cmpuint(submit_round(club, 3, 7, 3), ==, 201);

  g_autoptr(QdStandings) runs = qd_tables_read(club->database, "flood-endless", 0, 9, 0, NULL);

  g_assert_cmpint(runs->total, ==, 1);
  g_assert_cmpint(((QdTableEntry *)runs->entries->pdata[0])->round, ==, 3);
}

static gboolean
nearly_fill_quota(QdWork *work, gpointer unused, GError **error)
{
  qd_run(work, "UPDATE players SET n_bytes = ?", "i", QD_LIMIT_PLAYER_BYTES - 10);
  return TRUE;
}

static void
test_quota(Club *club, gconstpointer unused)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 2");

  level->proof = test_moves(level->rules, "2");

  g_autoptr(QdSave) save = win(level);

  g_assert_true(qd_database_write(club->database, nearly_fill_quota, NULL, NULL));
  g_assert_cmpuint(submit(club, save), ==, 413);

  g_autofree char *players = qd_players_list(club->database, NULL);

  g_assert_cmpstr(players, ==, "Ada\t0\n");
}

static QdScore *
referee(const QdSave *save, const QdReplayTerms *terms, GError **error)
{
  g_autofree char *text = qd_save_write(save);
  g_autoptr(QdJsonDoc) doc = qd_json_parse(text, strlen(text), NULL);

  return qd_referee_replay(qd_json_root(doc), terms, error);
}

/* A clock on which each step of a replay takes the same time. */
static struct {
  double step;
  int n_readings;
} watch;

static double
read_watch(void)
{
  return watch.step * watch.n_readings++;
}

typedef struct {
  gboolean is_full;
  int n_asked;
} Seats;

static gboolean
admit_slow(gpointer data, GError **error)
{
  Seats *seats = data;

  seats->n_asked++;
  return !seats->is_full || qd_refuse(error, QD_TOO_MANY, "Full");
}

static void
test_replay_time(void)
{
  static const struct {
    double step;
    gboolean is_full;
    int refusal;
    int n_asked;
    int n_readings; /* one at the start, one before the deal, and one before each move */
  } cases[] = {
    { QD_QUICK_SECONDS / 10, TRUE, 0, 0, 9 },
    { QD_QUICK_SECONDS / 2.5, FALSE, 0, 1, 9 },
    { QD_QUICK_SECONDS / 2.5, TRUE, QD_TOO_MANY, 1, 4 },
    { QD_LIMIT_REPLAY_SECONDS / 4.5, FALSE, QD_TOO_LARGE, 1, 6 },
  };
  g_autoptr(QdLevel) level = test_level("flood", "1 2");

  level->proof = test_moves(level->rules, "3 4 3 4 3 4 2");

  g_autoptr(QdSave) save = win(level);

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    Seats seats = { cases[i].is_full };

    watch.step = cases[i].step;
    watch.n_readings = 0;

    g_autoptr(QdScore) score =
        referee(save, &(QdReplayTerms){ read_watch, admit_slow, &seats }, &error);

    g_assert_cmpint(score ? 0 : error->code, ==, cases[i].refusal);
    g_assert_cmpint(seats.n_asked, ==, cases[i].n_asked);
    g_assert_cmpint(watch.n_readings, ==, cases[i].n_readings);
  }
}

/* NULL if random play did not win. */
static QdScore *
score_at_random(const QdLevel *level)
{
  g_autoptr(QdSave) save = qd_save_new(qd_history_new(level));

  while (qd_state_status(qd_history_get_state(save->history)) == QD_STATUS_PLAYING) {
    g_autoptr(GArray) moves = qd_state_list_moves(qd_history_get_state(save->history));

    qd_history_push(save->history,
                    g_array_index(moves, QdMove, g_test_rand_int_range(0, (int)moves->len)), FALSE,
                    NULL);
  }
  return referee(save, &(QdReplayTerms){ qd_referee_read_clock, admit_slow, &(Seats){ 0 } }, NULL);
}

static QdOutcome
outcome_of(const QdScore *score)
{
  const QdState *state = qd_history_get_state(score->save->history);

  return (QdOutcome){ state->n_moves, state->score };
}

static void
check_order(const QdLevel *level, const QdRanking *ranking)
{
  g_assert_true(qd_level_get_ranking(level) == ranking);
  for (int n_pairs = 0; n_pairs < 60;) {
    g_autoptr(QdScore) a = score_at_random(level), b = score_at_random(level);

    if (!a || !b)
      continue;
    n_pairs++;
    g_assert_cmpint((a->standing < b->standing) - (a->standing > b->standing), ==,
                    ranking->compare(outcome_of(a), outcome_of(b)));
  }
}

static void
test_order(void)
{
  g_autoptr(QdLevel) flood = test_level("flood", "1 2 3 / 2 4 3 / 3 1 4");
  g_autoptr(QdLevel) match = test_level("match", "? ? ? ? ? / ? ? ? ? ? / ? ? ? ? ? / ? ? ? ? ?");

  check_order(flood, &qd_fewest_moves);
  match->move_limit = 6;
  test_set_option(match, "target", 100);
  check_order(match, &qd_highest_score);
  test_set_option(match, "collect_red", 4);
  check_order(match, &qd_quickest_win);
}

static gboolean
admit(QdThrottle *throttle, const char *address, gint64 now)
{
  g_autoptr(GInetAddress) client = g_inet_address_new_from_string(address);

  return qd_throttle_admit(throttle, client, now);
}

static void
test_throttle(void)
{
  QdThrottle *throttle = qd_throttle_new(100, 2);

  g_assert_true(admit(throttle, "192.0.2.1", 1000));
  g_assert_true(admit(throttle, "192.0.2.1", 1000));
  g_assert_false(admit(throttle, "::ffff:192.0.2.1", 1099));
  g_assert_true(admit(throttle, "192.0.2.1", 1100));
  g_assert_false(admit(throttle, "192.0.2.1", 1100));

  g_assert_true(admit(throttle, "2001:db8::1", 5000));
  g_assert_true(admit(throttle, "2001:db8::2", 5000));
  g_assert_false(admit(throttle, "2001:db8::3", 5000));
  qd_throttle_free(throttle);
}

int
main(int argc, char **argv)
{
  g_setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", TRUE);
  g_test_init(&argc, &argv, NULL);
  g_test_add("/server/today-begins-at-midnight", Club, NULL, set_up, test_today_begins_at_midnight,
             tear_down);
  g_test_add("/server/daily-is-hidden", Club, NULL, set_up, test_daily_is_hidden, tear_down);
  g_test_add("/server/endless", Club, NULL, set_up, test_endless, tear_down);
  g_test_add("/server/quota", Club, NULL, set_up, test_quota, tear_down);
  g_test_add_func("/server/replay-time", test_replay_time);
  g_test_add_func("/server/order", test_order);
  g_test_add_func("/server/throttle", test_throttle);
  return g_test_run();
}
