#include "reference.h"

static void
test_greedy(void)
{
  QdRng rng = qd_rng_seeded(2);

  for (int round = 0; round < 200; round++) {
    g_autoptr(QdLevel) level = random_level(&rng, 8, 1 + round % 8, 2 + round % 9, 10);
    g_autoptr(QdState) state = qd_state_new(level);
    g_autoptr(GArray) moves = qd_moves_new();
    guint64 owned = reference_start(level);

    qd_flood_greedy(state, moves);
    for (guint i = 0; i <= moves->len; i++) {
      guint64 largest = owned;
      QdMove best = 0;

      for (QdMove colour = 1; colour <= QD_FLOOD_MAX_COLOURS; colour++) {
        guint64 grown = reference_play(level, owned, colour);

        if (__builtin_popcountll(grown) > __builtin_popcountll(largest)) {
          largest = grown;
          best = colour;
        }
      }
      g_assert_cmpuint(i < moves->len ? g_array_index(moves, QdMove, i) : 0, ==, best);
      owned = largest;
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/flood/player/greedy", test_greedy);
  return g_test_run();
}
