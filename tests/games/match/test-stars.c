/* What results are judged by, and the default thresholds. */
#include "core/analysis.h"
#include "formats/pack.h"
#include "games/match/board.h"
#include "typed.h"

static QdLevel *
jelly_level(int seed, int limit)
{
  QdLevel *level = typed_classic(seed);

  for (int i = 0; i < qd_level_n_cells(level); i++)
    level->cells[i] = QD_MATCH_CELL(QD_MATCH_RANDOM, 0, i % 9 % 4 && i / 9 % 4);
  level->move_limit = limit;
  return level;
}

static void
test_sooner_is_never_worse(void)
{
  for (int seed = 0; seed < 6; seed++) {
    g_autoptr(QdLevel) level = jelly_level(seed, 8 * seed);
    g_autoptr(QdAnswer) best = test_solve(level, (QdBudget){ .nodes = 20000 });
    int stars[QD_N_STARS];

    g_assert_true(qd_answer_wins(best));
    g_assert_cmpint(qd_level_rate(level, (int)best->moves->len, best->score), ==, 3);
    g_assert_true(qd_level_get_stars(level, stars));
    g_assert_true(stars[2] <= stars[1] && stars[1] <= stars[0]);
    g_assert_true(level->move_limit == 0 || stars[0] == level->move_limit);
    for (int n = 1; n < 40; n++)
      g_assert_cmpint(qd_level_rate(level, n, 0), >=, qd_level_rate(level, n + 1, 100000));
    if (level->move_limit == 40)
      g_assert_cmpint(qd_level_rate(level, 40, 100000), ==, 1);
  }
}

static void
test_stored_thresholds(void)
{
  g_autoptr(QdLevel) level = jelly_level(1, 30);

  level->has_stars = TRUE;
  memcpy(level->stars, (int[]){ 0, 7400, 9900 }, sizeof level->stars);
  g_assert_cmpint(qd_level_rate(level, 6, 7400), ==, 2);
  g_assert_cmpint(qd_level_rate(level, 30, 9900), ==, 3);

  level->stars_are_moves = TRUE;
  memcpy(level->stars, (int[]){ 30, 20, 10 }, sizeof level->stars);
  g_assert_cmpint(qd_level_rate(level, 10, 100), ==, 3);
  g_assert_cmpint(qd_level_rate(level, 21, 9900), ==, 1);

  /* Without its goal, the level is played for points, and 30 of them must not earn three stars. */
  test_set_option(level, "clear_jelly", FALSE);
  g_assert_cmpint(qd_level_rate(level, 30, 5000), ==, 1);
}

static void
test_files(void)
{
  static const char *const keys[] = { "\"star_moves\": [9, 5, 3]", "\"stars\": [0, 500, 900]",
                                      "\"star_moves\": [9, 5, 3], \"stars\": [0, 500, 900]" };

  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
    const char *row = "\"?~ ? ? ? ? ? ? ? ?\"";
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(
        text,
        "{\"format\": \"quadrille-pack\", \"version\": 1, \"title\": \"T\", \"levels\": [{\"game\": \"match\", %s, \"board\": [%s",
        keys[i], row);
    for (int y = 1; y < 9; y++)
      g_string_append_printf(text, ", %s", row);
    g_string_append(text, "]}]}");

    g_autoptr(QdPackData) pack = qd_pack_data_read(text->str, text->len, QD_READ_STRICT, NULL);
    g_autofree char *saved = qd_pack_data_write(pack, NULL);

    g_assert_cmpint(qd_level_rate(pack->levels->pdata[0], 3, 500), ==, i == 0 ? 3 : 2);
    g_assert_nonnull(strstr(saved, keys[MIN(i, 1)]));
  }
}

static void
test_scores_follow_the_players(void)
{
  g_autoptr(QdLevel) classic = typed_classic(1);
  g_autoptr(QdLevel) wild = typed_classic(1);
  int stars[QD_N_STARS];
  int wild_stars[QD_N_STARS];

  qd_match_rules.design->clear(classic);
  qd_match_rules.design->clear(wild);
  test_set_option(wild, "colors", 4);
  g_assert_true(qd_level_get_stars(classic, stars) && qd_level_get_stars(wild, wild_stars));
  g_assert_cmpint(stars[0], ==, QD_MATCH_CLASSIC_TARGET);
  g_assert_cmpint(wild_stars[2], >, stars[2] * 3 / 2);

  /* A level's thresholds rest on a few games, so this holds over several levels. */
  double rate = 0;

  for (int seed = 1; seed <= 4; seed++) {
    test_set_option(classic, "seed", seed);
    test_set_option(classic, "target", QD_MATCH_CLASSIC_TARGET);
    g_assert_true(qd_level_get_stars(classic, stars));
    test_set_option(classic, "target", stars[2]);
    rate += qd_estimate_win_rate(classic, QD_SKILL_ORDINARY, 20, &(QdBudget){ 0 }).rate / 4;
  }
  g_assert_true(rate > 0.1 && rate < 0.55);
}

static void
test_free_play_takes_thought(void)
{
  const QdOption *target =
      &qd_match_rules.knobs[qd_option_find(qd_match_rules.knobs, qd_match_rules.n_knobs, "target")];
  QdRng rng = qd_rng_seeded(1);
  QdMove moves[QD_MATCH_MAX_MOVES];
  int n_lucky = 0;

  g_autoptr(QdLevel) level = typed_classic(1);

  qd_match_rules.design->clear(level);
  test_set_option(level, "target", target->suggested);
  for (int game = 0; game < 200; game++) {
    QdMatchBoard board;

    test_set_option(level, "seed", game);
    qd_match_start(&board, level);
    while (qd_match_status(&board) == QD_STATUS_PLAYING)
      qd_match_play(&board, moves[qd_rng_below(&rng, qd_match_list_moves(&board, moves))], NULL);
    n_lucky += qd_match_status(&board) == QD_STATUS_WON;
  }
  g_assert_cmpint(n_lucky, <, 10);
  g_assert_cmpfloat(qd_estimate_win_rate(level, QD_SKILL_ORDINARY, 60, &(QdBudget){ 0 }).rate, >,
                    0.6);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/match/stars/sooner-is-never-worse", test_sooner_is_never_worse);
  g_test_add_func("/match/stars/stored-thresholds", test_stored_thresholds);
  g_test_add_func("/match/stars/files", test_files);
  g_test_add_func("/match/stars/scores-follow-the-players", test_scores_follow_the_players);
  g_test_add_func("/match/stars/free-play-takes-thought", test_free_play_takes_thought);
  return g_test_run();
}
