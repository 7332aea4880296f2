/* What Match's built-in packs promise beyond a valid proof. */
#include "core/analysis.h"
#include "formats/pack.h"
#include "games/match/match.h"
#include "shared.h"

#define N_GAMES 10

static QdPackData *
load_from(const char *folder, const char *name)
{
  g_autofree char *file = g_strdup_printf("match-%s.quadrille", name);
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, folder, file, NULL);
  g_autofree char *text = NULL;
  gsize size;

  g_assert_true(g_file_get_contents(path, &text, &size, NULL));

  QdPackData *pack = qd_pack_data_read(text, size, QD_READ_STRICT, NULL);

  g_assert_nonnull(pack);
  return pack;
}

static QdPackData *
load(const char *name)
{
  return load_from("../data/packs", name);
}

static double
mean_win_rate(const QdPackData *pack, guint first, guint n)
{
  double sum = 0;

  for (guint i = first; i < first + n; i++)
    sum +=
        qd_estimate_win_rate(pack->levels->pdata[i], QD_SKILL_ORDINARY, N_GAMES, &(QdBudget){ 0 })
            .rate;
  return sum / n;
}

static void
test_difficulty_rises(void)
{
  g_autoptr(QdPackData) easy = load("2-picture-book");
  g_autoptr(QdPackData) hard = load("3-far-and-wide");
  g_autoptr(QdPackData) puzzles = load("4-puzzles");
  double middle = mean_win_rate(hard, 0, 6);

  g_assert_cmpfloat(mean_win_rate(easy, 0, 6), >, middle);
  g_assert_cmpfloat(middle, >, mean_win_rate(hard, 12, 6));
  g_assert_cmpfloat(mean_win_rate(puzzles, 0, 6), >, mean_win_rate(puzzles, 12, 6));
}

static void
test_stars_can_be_reached(gconstpointer name)
{
  g_autoptr(QdPackData) pack = load(name);

  for (guint i = 0; i < pack->levels->len; i++) {
    const QdLevel *level = pack->levels->pdata[i];
    g_autoptr(QdState) end = test_replay(level, level->proof);

    /* A level with a goal rewards finishing it, and only one without rewards the score. */
    if (level->options[QD_MATCH_OPTION_TARGET] < 0) {
      g_assert_true(qd_level_get_ranking(level) == &qd_quickest_win);
      g_assert_cmpint(level->stars[0], ==, level->move_limit);
      g_assert_true(level->stars[0] >= level->stars[1] && level->stars[1] >= level->stars[2]);
    } else {
      g_assert_cmpint(level->stars[0], ==, level->options[QD_MATCH_OPTION_TARGET]);
      g_assert_true(level->stars[0] < level->stars[1] && level->stars[1] < level->stars[2]);
    }
    g_assert_cmpint(qd_level_rate(level, end->n_moves, end->score), ==, QD_N_STARS);
  }
}

static void
test_window_in_six_moves(void)
{
  g_autoptr(QdPackData) pack = load("2-picture-book");
  const QdLevel *window = pack->levels->pdata[0];

  g_assert_cmpstr(window->id, ==, "match-window");
  g_assert_cmpint(qd_level_rate(window, 6, 0), ==, QD_N_STARS);
  g_assert_cmpint(qd_level_rate(window, window->move_limit, 100000), ==, 1);
}

static void
test_hints_solve_the_puzzles(void)
{
  g_autoptr(QdPackData) pack = load("4-puzzles");

  for (guint i = 0; i < pack->levels->len; i++) {
    g_autoptr(QdState) state = qd_state_new(pack->levels->pdata[i]);
    QdMove move;

    while (qd_match_rules.advise(state, 3, &(QdBudget){ 0 }, &move))
      g_assert_true(qd_state_step(state, move, NULL));
    g_assert_cmpint(qd_state_status(state), ==, QD_STATUS_WON);
  }
}

static void
test_version_2(void)
{
  static const int scores[] = { 440, 7520 };
  g_autoptr(QdPackData) pack = load_from("fixtures", "2");

  for (guint i = 0; i < G_N_ELEMENTS(scores); i++) {
    const QdLevel *level = pack->levels->pdata[i];
    g_autoptr(QdState) end = test_replay(level, level->proof);

    g_assert_cmpint(qd_level_get_version(level), ==, 2);
    g_assert_cmpint(qd_state_status(end), ==, QD_STATUS_WON);
    g_assert_cmpint(end->score, ==, scores[i]);
  }
}

int
main(int argc, char **argv)
{
  static const char *const packs[] = { "1-first-steps", "2-picture-book", "3-far-and-wide",
                                       "4-puzzles",     "5-woodland",     "6-deep-forest" };

  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(packs); i++) {
    g_autofree char *path = g_strconcat("/match/packs/stars/", packs[i], NULL);

    g_test_add_data_func(path, packs[i], test_stars_can_be_reached);
  }
  g_test_add_func("/match/packs/difficulty-rises", test_difficulty_rises);
  g_test_add_func("/match/packs/window-in-six-moves", test_window_in_six_moves);
  g_test_add_func("/match/packs/hints-solve-the-puzzles", test_hints_solve_the_puzzles);
  g_test_add_func("/match/packs/version-2", test_version_2);
  return g_test_run();
}
