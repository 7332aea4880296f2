/* What Slide's built-in packs promise beyond what “quadrille-cli check” sees. */
#include "core/analysis.h"
#include "games/slide/slide.h"
#include "packs.h"

#define N_GAMES 5

/* The method earns two stars, even with the ordinary player's slips. Where it takes a tenth more
 * than par, it does not earn three. */
static void
test_stars_are_fair(gconstpointer name)
{
  g_autoptr(QdImport) import = test_import_from("../data/packs", name);
  const QdMethod *method = qd_slide_rules.method;
  int n_good_games = 0;

  for (guint i = 0; i < import->pack->levels->len; i++) {
    const QdLevel *level = import->pack->levels->pdata[i];
    g_autoptr(QdState) start = qd_state_new(level);
    g_autoptr(GArray) moves = qd_moves_new();
    g_autoptr(GArray) legs = qd_legs_new();

    method->by_hand(start, &(QdBudget){ 0 }, moves, legs);

    int length = (int)moves->len;

    g_assert_cmpint(qd_level_rate(level, length * 5 / 4, 0), >=, 2);
    if (length > level->par * 11 / 10)
      g_assert_cmpint(qd_level_rate(level, length, 0), ==, 2);
    for (int seed = 0; seed < N_GAMES; seed++) {
      length = method->trial(level, QD_SKILL_ORDINARY, seed, G_MAXINT, &(QdBudget){ 0 });
      n_good_games += qd_level_rate(level, length, 0) >= 2;
    }
  }

  int n_games = N_GAMES * (int)import->pack->levels->len;

  g_test_message("Two stars or more in %d of %d games", n_good_games, n_games);
  g_assert_cmpint(n_good_games, >=, n_games * 4 / 5);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/slide/packs/small", "slide-1-small.quadrille", test_stars_are_fair);
  g_test_add_data_func("/slide/packs/gallery", "slide-2-gallery.quadrille", test_stars_are_fair);
  g_test_add_data_func("/slide/packs/fifteen", "slide-3-fifteen.quadrille", test_stars_are_fair);
  g_test_add_data_func("/slide/packs/gap-first", "slide-4-gap-first.quadrille",
                       test_stars_are_fair);
  return g_test_run();
}
