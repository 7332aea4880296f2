#include "model/play/daily.h"
#include "support.h"

static void
test_dates(void)
{
  static const char *const bad[] = {
    NULL, "", "2026-02-30", "20261225", "2026-359", "2026-12-25x"
  };
  GDate date;

  g_assert_true(qd_daily_parse_date("2028-02-29", &date));

  g_autofree char *text = qd_daily_format_date(&date);
  g_autofree char *spelled = qd_daily_spell_date(&date);

  g_assert_cmpstr(text, ==, "2028-02-29");
  g_assert_cmpstr(spelled, ==, "29 February 2028");
  for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
    g_assert_false(qd_daily_parse_date(bad[i], &date));
}

/* Everyone must get the same boards on a date, in every release. */
static void
test_boards_are_fixed(void)
{
  static const char *const expected[][2] = {
    { "flood", "5ea9e6d252ef34db85234ec9" },
    { "lights", "a86d41a9c6bb85604d66c8a4" },
    { "slide", "4eed664d4a4371a461a71ca0" },
    { "match", "b24f0d9cb89948babd16cc25" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(expected); i++) {
    const QdRules *rules = qd_games_find(expected[i][0]);
    g_autoptr(GDate) day = g_date_new_dmy(25, G_DATE_DECEMBER, 2026);
    g_autoptr(QdLevel) level = qd_daily_make(rules, day, &(QdBudget){ 0 }, NULL);
    g_autofree char *fingerprint = qd_level_fingerprint(level);

    g_assert_cmpstr(fingerprint, ==, expected[i][1]);
  }
}

static void
test_result(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 2 3");
  g_autoptr(GArray) moves = test_moves(level->rules, "3 2 3");

  level->par = 2;

  g_autoptr(QdGame) game = qd_game_new(level);

  qd_game_play(game, (const QdMove *)moves->data, moves->len);

  g_autofree char *text = qd_daily_describe_result(game, "2026-12-25");

  g_assert_cmpstr(text, ==, "Quadrille daily Flood, 2026-12-25\n★★☆\n3 moves, par 2");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/daily/dates", test_dates);
  g_test_add_func("/daily/result", test_result);
  g_test_add_func("/daily/boards-are-fixed", test_boards_are_fixed);
  return g_test_run();
}
