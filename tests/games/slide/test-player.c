#include "core/analysis.h"
#include "core/rng.h"
#include "games/slide/slide.h"
#include "shared.h"

static const QdMethod *method;

/* A random walk from the goal, by the rules alone. */
static QdLevel *
scramble(int width, int height, gboolean gap_first, int n_moves, guint64 seed)
{
  QdLevel *level = qd_level_new(&qd_slide_rules, width, height);
  QdRng rng = qd_rng_seeded(seed);

  level->options[QD_SLIDE_GAP_FIRST] = gap_first;
  qd_slide_rules.design->clear(level);
  while (n_moves > 0) {
    QdPoint gap = qd_level_point(level, qd_slide_find_gap(level, level->cells));
    QdPoint to = qd_point_step(gap, qd_rng_below(&rng, QD_N_DIRECTIONS));

    if (qd_level_contains(level, to)) {
      test_paint(level, "swap", gap, to, FALSE);
      n_moves--;
    }
  }
  return level;
}

static void
test_method_wins_and_splits_alike(void)
{
  static const int shapes[][2] = { { 2, 2 },  { 3, 2 },  { 2, 3 },  { 3, 3 }, { 4, 4 },
                                   { 6, 6 },  { 7, 3 },  { 3, 9 },  { 9, 8 }, { 20, 2 },
                                   { 2, 20 }, { 20, 3 }, { 20, 20 } };

  for (gsize i = 0; i < G_N_ELEMENTS(shapes); i++) {
    int n_cells = shapes[i][0] * shapes[i][1];

    for (int seed = 0; seed <= 400 / n_cells; seed++) {
      g_autoptr(QdLevel) level =
          scramble(shapes[i][0], shapes[i][1], seed % 2, 100 * n_cells + 1, seed);
      g_autoptr(QdState) start = qd_state_new(level);
      g_autoptr(GArray) moves = qd_moves_new();
      g_autoptr(GArray) legs = qd_legs_new();
      g_autoptr(GArray) cut = qd_legs_new();

      method->by_hand(start, &(QdBudget){ 0 }, moves, legs);
      test_assert_wins(level, moves);
      method->split(start, moves, cut);

      g_autofree char *expected = test_describe_legs(legs);
      g_autofree char *actual = test_describe_legs(cut);

      g_assert_cmpstr(actual, ==, expected);
      g_assert_cmpint(method->trial(level, seed % QD_N_SKILLS, seed, G_MAXINT, &(QdBudget){ 0 }), >,
                      0);
    }
  }
}

static void
assert_split(const char *board, gboolean gap_first, const char *line, const char *expected)
{
  g_autoptr(QdLevel) level = test_level("slide", board);
  g_autoptr(GArray) moves = test_moves(&qd_slide_rules, line);
  g_autoptr(GArray) legs = qd_legs_new();

  level->options[QD_SLIDE_GAP_FIRST] = gap_first;

  g_autoptr(QdState) start = qd_state_new(level);

  test_assert_wins(level, moves);
  method->split(start, moves, legs);

  g_autofree char *actual = test_describe_legs(legs);

  g_assert_cmpstr(actual, ==, expected);
}

static void
test_legs(void)
{
  assert_split("_ 1 2 / 4 5 3 / 7 8 6", FALSE, "L L U U",
               "Place 1 (1). Place 2 and 3 together (3). Turn the last three into place (4).");
  assert_split("_ 1 2 / 4 5 3 / 7 8 6", FALSE, "U D L L R L U U",
               "Place 1 (3). Place 2 and 3 together (7). Turn the last three into place (8).");
  assert_split("3 1 2 / 6 4 5 / 7 8 _", TRUE, "R R D D",
               "Place 8 (1). Place 6 and 7 together (3). Turn the last three into place (4).");
  assert_split("1 2 3 / _ 4 5 / 7 8 6", FALSE, "L L U",
               "Place 4 and 7 together (1). Turn the last three into place (3).");
}

/* The fewest moves that bring tiles @first to @last home, and leave those before them alone. */
static guint
shortest_leg(const QdState *start, int first, int last)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) queue = g_ptr_array_new_with_free_func((GDestroyNotify)qd_state_unref);

  g_ptr_array_add(queue, qd_state_ref(start));
  for (guint next = 0;; next++) {
    const QdState *state = queue->pdata[next];
    guint key = qd_slide_find_gap(state->level, state->cells) << 16;
    int n_in_order = 0;

    for (int i = 0; i < qd_level_n_cells(state->level); i++) {
      int number = qd_slide_number(state->cells[i]);

      key |= number == first ? i : number == last ? i << 8 : 0;
      n_in_order += n_in_order == i && number == i + 1;
    }
    if (n_in_order >= last)
      return state->n_moves - start->n_moves;
    if (n_in_order < first - 1 || !g_hash_table_add(seen, GUINT_TO_POINTER(key)))
      continue;
    for (QdMove move = 0; move < QD_N_DIRECTIONS; move++) {
      QdState *after = qd_state_apply(state, move, NULL);

      if (after)
        g_ptr_array_add(queue, after);
    }
  }
}

static void
test_legs_are_shortest(void)
{
  for (int seed = 0; seed < 24; seed++) {
    int side = 3 + seed % 3;
    g_autoptr(QdLevel) level = scramble(side, side, FALSE, 2001, seed);
    g_autoptr(QdState) start = qd_state_new(level);
    g_autoptr(GArray) moves = qd_moves_new();
    g_autoptr(GArray) legs = qd_legs_new();
    guint n_played = 0;
    guint n_legs = 0;

    method->by_hand(start, &(QdBudget){ 0 }, moves, legs);
    for (int first = 1, last; first <= side * (side - 2); first = last + 1) {
      g_autoptr(QdState) state = qd_state_replay(start, (const QdMove *)moves->data, n_played);

      last = first + (first % side == side - 1);

      guint length = shortest_leg(state, first, last);

      n_played += length;
      if (length > 0)
        g_assert_cmpuint(g_array_index(legs, QdLeg, n_legs++).end, ==, n_played);
    }
  }
}

/* Counts the wins in @left more moves that do not start with @banned. */
static int
count_wins(const QdState *state, int left, QdMove banned)
{
  int n_wins = 0;
  int steps = 0;

  for (int i = 0; i < qd_level_n_cells(state->level); i++) {
    QdPoint at = qd_level_point(state->level, i);
    QdPoint home = qd_slide_home(state->level, state->cells[i]);

    steps += qd_slide_is_gap(state->cells[i]) ? 0 : ABS(at.x - home.x) + ABS(at.y - home.y);
  }
  if (steps == 0 || steps > left)
    return steps == 0;
  for (QdMove move = 0; move < QD_N_DIRECTIONS; move++) {
    g_autoptr(QdState) next = move == banned ? NULL : qd_state_apply(state, move, NULL);

    n_wins += next ? count_wins(next, left - 1, qd_slide_opposite(move)) : 0;
  }
  return n_wins;
}

static void
test_count(void)
{
  static const int shapes[][3] = { { 2, 2, 15 },  { 3, 2, 201 }, { 3, 3, 301 },
                                   { 4, 2, 150 }, { 3, 4, 61 },  { 6, 5, 31 } };
  int n_with_several = 0;

  for (int seed = 0; seed < 72; seed++) {
    const int *shape = shapes[seed % G_N_ELEMENTS(shapes)];
    g_autoptr(QdLevel) level =
        scramble(shape[0], shape[1], seed / 6 % 2, shape[2] + seed / 12, seed);
    g_autoptr(QdState) start = qd_state_new(level);
    g_autoptr(QdAnalysis) analysis = qd_analyse(level, &(QdBudget){ 0 });
    g_autoptr(GHashTable) distinct =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    const GPtrArray *lines = analysis->solutions.lines;
    int par = (int)analysis->shortest->moves->len;
    int n_wins = 0;
    int n_first_moves = 0;

    if (par == 0)
      continue;
    for (QdMove move = 0; move < QD_N_DIRECTIONS; move++) {
      g_autoptr(QdState) next = qd_state_apply(start, move, NULL);
      int n = next ? count_wins(next, par - 1, qd_slide_opposite(move)) : 0;

      n_wins += n;
      n_first_moves += n > 0;
    }
    for (guint i = 0; i < lines->len; i++) {
      const GArray *line = lines->pdata[i];

      g_assert_cmpint(line->len, ==, par);
      test_assert_wins(level, line);
      g_assert_true(g_hash_table_add(distinct, g_bytes_new(line->data, par * sizeof(QdMove))));
    }
    g_assert_true(analysis->solutions.exact);
    g_assert_cmpint(lines->len, ==, n_wins);
    g_assert_cmpint(analysis->solutions.n_best_first_moves, ==, n_first_moves);
    n_with_several += n_wins > 1;
  }
  g_assert_cmpint(n_with_several, >, 5);
}

static void
test_count_says_what_is_unknown(void)
{
  g_autoptr(QdLevel) level = test_level("slide", "1 4 7 12 / 3 15 2 14 / 10 8 5 6 / 13 11 9 _");
  g_autoptr(QdState) start = qd_state_new(level);
  g_autoptr(QdAnswer) best = qd_solve(start, &(QdBudget){ .nodes = 4000000 }, NULL, NULL, NULL);
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  QdSolutions solutions = { lines };

  g_assert_true(method->count(start, best, &(QdBudget){ .nodes = 1, .memory = 1 }, &solutions));
  g_assert_false(solutions.exact);
  g_assert_cmpint(solutions.n_best_first_moves, ==, -1);
  test_assert_wins(level, lines->pdata[0]);
}

static void
test_skills(void)
{
  int sums[QD_N_SKILLS] = { 0 };

  for (int seed = 0; seed < 20; seed++) {
    g_autoptr(QdLevel) level = scramble(4, 4, FALSE, 2001, seed);

    for (QdSkill skill = 0; skill < QD_N_SKILLS; skill++) {
      int length = method->trial(level, skill, seed, G_MAXINT, &(QdBudget){ 0 });

      g_assert_cmpint(method->trial(level, skill, seed, length, &(QdBudget){ 0 }), ==, length);
      g_assert_cmpint(method->trial(level, skill, seed, length - 1, &(QdBudget){ 0 }), ==,
                      QD_NOT_WON);
      sums[skill] += length;
    }
  }
  g_test_message("Mean moves: weak %d, ordinary %d, strong %d", sums[QD_SKILL_WEAK] / 20,
                 sums[QD_SKILL_ORDINARY] / 20, sums[QD_SKILL_STRONG] / 20);
  g_assert_cmpint(sums[QD_SKILL_WEAK], >, sums[QD_SKILL_ORDINARY] * 11 / 10);
  g_assert_cmpint(sums[QD_SKILL_ORDINARY], >, sums[QD_SKILL_STRONG] * 11 / 10);
}

static void
test_unsolvable(void)
{
  g_autoptr(QdLevel) level = test_level("slide", "2 1 3 / 4 5 _");
  g_autoptr(QdState) start = qd_state_new(level);
  g_autoptr(GArray) moves = qd_moves_new();
  g_autoptr(GArray) legs = qd_legs_new();

  method->by_hand(start, &(QdBudget){ 0 }, moves, legs);
  g_assert_cmpuint(moves->len, ==, 0);
  g_assert_cmpint(method->trial(level, QD_SKILL_STRONG, 1, 1000, &(QdBudget){ 0 }), ==, QD_NOT_WON);
}

static void
test_stars(void)
{
  g_autoptr(QdLevel) level = test_level("slide", "1 4 7 12 / 3 15 2 14 / 10 8 5 6 / 13 11 9 _");
  g_autoptr(QdAnalysis) analysis = qd_analyse(level, &(QdBudget){ 0 });
  int by_hand = (int)analysis->by_hand->len;
  int stars[QD_N_STARS];

  qd_level_take_answer(level, analysis->shortest);
  g_assert_cmpint(qd_level_rate(level, level->par + 10, 0), ==, 3);
  g_assert_cmpint(qd_level_rate(level, by_hand - 10, 0), ==, 2);
  g_assert_cmpint(qd_level_rate(level, by_hand * 5 / 4, 0), ==, 2);
  g_assert_cmpint(qd_level_rate(level, by_hand * 2, 0), ==, 1);
  level->move_limit = level->par + 2;
  g_assert_true(qd_level_get_stars(level, stars));
  for (int i = 0; i < QD_N_STARS; i++)
    g_assert_cmpint(stars[i], ==, level->move_limit);
}

int
main(int argc, char **argv)
{
  method = qd_slide_rules.method;
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/slide/player/wins", test_method_wins_and_splits_alike);
  g_test_add_func("/slide/player/legs", test_legs);
  g_test_add_func("/slide/player/shortest-legs", test_legs_are_shortest);
  g_test_add_func("/slide/player/count", test_count);
  g_test_add_func("/slide/player/count-unknown", test_count_says_what_is_unknown);
  g_test_add_func("/slide/player/skills", test_skills);
  g_test_add_func("/slide/player/unsolvable", test_unsolvable);
  g_test_add_func("/slide/player/stars", test_stars);
  return g_test_run();
}
