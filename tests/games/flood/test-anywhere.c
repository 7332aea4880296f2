/* The rule “anywhere”, against a naive copy of it that works on strings. */
#include "core/analysis.h"
#include "games/flood/anywhere/prover.h"
#include "reference.h"
#include "shared.h"

/* A board is a digit for each cell, and “0” for a hole. */
static char *
spell(const QdState *state)
{
  char *board = g_new0(char, qd_level_n_cells(state->level) + 1);

  for (int i = 0; i < qd_level_n_cells(state->level); i++)
    board[i] = (char)('0' + qd_flood_colour(state->cells[i]));
  return board;
}

static void
fill(char *board, int width, int cell, char from, char to)
{
  if (cell < 0 || cell >= (int)strlen(board) || board[cell] != from)
    return;
  board[cell] = to;
  fill(board, width, cell - width, from, to);
  fill(board, width, cell + width, from, to);
  fill(board, width, cell % width ? cell - 1 : -1, from, to);
  fill(board, width, (cell + 1) % width ? cell + 1 : -1, from, to);
}

/* Appends each region's first cell to @firsts, if that is given. */
static int
count_regions(const char *board, int width, GArray *firsts)
{
  g_autofree char *copy = g_strdup(board);
  int n_regions = 0;

  for (int i = 0; copy[i]; i++) {
    if (copy[i] == '0')
      continue;
    fill(copy, width, i, copy[i], '0');
    n_regions++;
    if (firsts)
      g_array_append_val(firsts, i);
  }
  return n_regions;
}

/* NULL if the move is illegal. */
static char *
naive_play(const char *board, int width, int cell, int colour)
{
  g_autofree char *next = g_strdup(board);

  if (board[cell] == '0' || board[cell] == '0' + colour)
    return NULL;
  fill(next, width, cell, board[cell], (char)('0' + colour));
  return count_regions(next, width, NULL) < count_regions(board, width, NULL)
             ? g_steal_pointer(&next)
             : NULL;
}

/* Breadth first, counting the ways to each board. Returns the shortest win's length, or -1. */
static int
naive_solve(const QdState *start, int *n_wins)
{
  g_autoptr(GHashTable) layer = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  int width = start->level->width, n_colours = qd_flood_n_colours(start->level);

  *n_wins = 0;
  g_hash_table_insert(layer, spell(start), GINT_TO_POINTER(1));
  for (int depth = 0; g_hash_table_size(layer) > 0; depth++) {
    g_autoptr(GHashTable) parents = layer;
    GHashTableIter iter;
    gpointer board, ways;

    layer = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_iter_init(&iter, parents);
    while (g_hash_table_iter_next(&iter, &board, &ways)) {
      g_autoptr(GArray) firsts = g_array_new(FALSE, FALSE, sizeof(int));

      if (count_regions(board, width, firsts) == 1)
        *n_wins += GPOINTER_TO_INT(ways);
      for (int i = 0; i < (int)firsts->len * n_colours; i++) {
        char *next =
            naive_play(board, width, g_array_index(firsts, int, i / n_colours), 1 + i % n_colours);
        int known = next ? GPOINTER_TO_INT(g_hash_table_lookup(layer, next)) : 0;

        if (next)
          g_hash_table_insert(layer, next, GINT_TO_POINTER(known + GPOINTER_TO_INT(ways)));
      }
    }
    if (*n_wins > 0)
      return depth;
  }
  return -1;
}

static QdLevel *
anywhere(QdLevel *level)
{
  test_set_option(level, "anywhere", TRUE);
  return level;
}

static void
test_moves_match(void)
{
  QdRng rng = qd_rng_seeded(1);

  for (int round = 0; round < 100; round++) {
    g_autoptr(QdLevel) level = anywhere(random_level(&rng, 6, 1 + round % 6, 2 + round % 5, 10));
    g_autoptr(QdState) state = qd_state_new(level);

    for (int turn = 0; turn < 80 && qd_state_status(state) == QD_STATUS_PLAYING; turn++) {
      int cell = (int)qd_rng_below(&rng, qd_level_n_cells(level));
      int colour = 1 + (int)qd_rng_below(&rng, 6), n_before = state->n_moves;
      g_autofree char *before = spell(state);
      g_autofree char *expected = naive_play(before, level->width, cell, colour);

      qd_state_step(state, qd_flood_move_at(qd_level_point(level, cell), colour), NULL);

      g_autofree char *after = spell(state);

      g_assert_cmpstr(after, ==, expected ? expected : before);
      g_assert_cmpint(state->n_moves, ==, n_before + (expected != NULL));
      g_assert_cmpint(qd_state_status(state) == QD_STATUS_WON, ==,
                      count_regions(after, level->width, NULL) == 1);
    }
  }
}

static void
test_text(void)
{
  g_autoptr(QdLevel) plain = test_level("flood", "1 2 1 / 3 2 .");
  g_autoptr(QdLevel) level = anywhere(qd_level_copy(plain));
  g_autoptr(QdState) state = test_play(level, "1,1:1");
  g_autoptr(QdState) plain_start = qd_state_new(plain);
  g_autofree char *speech = qd_flood_rules.describe_cell(level, level->cells, (QdPoint){ 1, 1 });
  char text[QD_TOKEN_SIZE];
  QdMove move;

  test_assert_board(level, state->cells, "1 1 1 / 3 1 .");
  g_assert_cmpstr(speech, ==, "yellow, touches 2 red, 1 green");
  g_assert_true(qd_flood_rules.parse_move("63,7:10", &move));
  qd_flood_rules.format_move(move, text);
  g_assert_cmpstr(text, ==, "63,7:10");
  g_assert_false(qd_flood_rules.parse_move("1,1", &move));
  g_assert_false(qd_flood_rules.parse_move("1,1:0", &move));
  g_assert_null(qd_state_apply(state, 3, NULL));
  g_assert_null(qd_state_apply(plain_start, qd_flood_move_at((QdPoint){ 0, 0 }, 2), NULL));
  g_assert_cmpint(qd_level_get_version(plain), ==, 1);
  g_assert_cmpint(qd_level_get_version(level), ==, 2);
}

/* A hint counts rows and columns as the board does, without the holes around it. */
static void
test_hint_in_a_margin(void)
{
  g_autoptr(QdLevel) level = anywhere(test_level("flood", ". . . . / . . 1 2 / . . 2 1"));
  g_autoptr(QdState) start = qd_state_new(level);
  g_autofree char *hint =
      qd_flood_rules.describe_move(start, qd_flood_move_at((QdPoint){ 3, 1 }, 1));

  g_assert_cmpstr(hint, ==, "red at row 1, column 2");
}

static void
test_optimal_and_counted(void)
{
  QdRng rng = qd_rng_seeded(2);
  int n_cut = 0;

  for (int round = 0; round < 90; round++) {
    int width = round % 3 == 0 ? 9 : 4;
    g_autoptr(QdLevel) level =
        anywhere(random_level(&rng, width, width == 9 ? 1 : 3, 3 + round % 2, round % 4 * 5));
    g_autoptr(QdState) start = qd_state_new(level);
    g_autoptr(QdAnalysis) analysis = qd_analyse(level, &(QdBudget){ 0 });
    int n_wins, par = naive_solve(start, &n_wins);

    n_cut += par < 0;
    g_assert_cmpint(analysis->shortest->verdict, ==,
                    par < 0 ? QD_VERDICT_UNSOLVABLE : QD_VERDICT_OPTIMAL);
    if (par <= 0)
      continue;
    g_assert_cmpint(analysis->shortest->moves->len, ==, par);
    g_assert_cmpint(analysis->solutions.lines->len, ==, MIN(n_wins, QD_MAX_SOLUTIONS));
    g_assert_cmpint(analysis->by_hand->len, >=, par);
    for (QdSkill skill = 0; skill < QD_N_SKILLS; skill++)
      g_assert_cmpint(qd_flood_rules.method->trial(level, skill, round, 99, &(QdBudget){ 0 }), >=,
                      par);
  }
  g_assert_cmpint(n_cut, >, 0);
}

/* On a board of one row, par follows from the recurrence for painting an interval. */
static int
solve_strip(const QdLevel *level)
{
  int fewest[QD_MAX_SIDE + 1][QD_MAX_SIDE + 1] = { 0 };

  for (int from = level->width - 1; from >= 0; from--) {
    for (int end = from + 1; end <= level->width; end++) {
      fewest[from][end] = 1 + fewest[from + 1][end];
      for (int twin = from + 1; twin < end; twin++) {
        if (level->cells[twin] == level->cells[from])
          fewest[from][end] = MIN(fewest[from][end], fewest[from + 1][twin] + fewest[twin][end]);
      }
    }
  }
  return fewest[0][level->width] - 1;
}

static void
test_strips(void)
{
  QdRng rng = qd_rng_seeded(3);

  for (int round = 0; round < 60; round++) {
    g_autoptr(QdLevel) level = anywhere(random_level(&rng, 10 + round % 9, 1, 3 + round % 3, 0));
    g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ 0 });

    g_assert_cmpint(answer->verdict, ==, QD_VERDICT_OPTIMAL);
    g_assert_cmpint(answer->moves->len, ==, solve_strip(level));
  }
}

/* Stands in for the solver, to be given a search. The level's par is its optimum. */
static void
try_each_prover(const QdState *state, QdSearch *search)
{
  static QdProver *const provers[] = { qd_flood_prove_1, qd_flood_prove_2, qd_flood_prove_4 };
  g_autofree QdFloodMap *map = qd_flood_map_new(state);
  int par = state->level->par;

  for (guint i = 0; i < G_N_ELEMENTS(provers); i++) {
    g_autoptr(GArray) moves = qd_moves_new();

    if (map->n_regions > 64 << i)
      continue;
    g_assert_cmpint(provers[i](map, par - 1, search, G_MAXUINT64, moves), ==, QD_PROOF_NO_WIN);
    g_assert_cmpint(provers[i](map, par, search, G_MAXUINT64, moves), ==, QD_PROOF_WIN);
    qd_search_offer(search, (const QdMove *)moves->data, moves->len);
    g_assert_cmpint(qd_search_best_length(search), ==, par);
  }
}

static void
assert_provers_find(QdLevel *level, int par)
{
  QdRules rules = qd_flood_rules;

  rules.solve = try_each_prover;
  level->rules = &rules;
  level->par = par;

  g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ 0 });

  g_assert_cmpint(answer->moves->len, ==, par);
  level->rules = &qd_flood_rules;
}

/* With two colours, par is the radius: on a chequerboard, the way from the middle to a corner. */
static void
test_set_sizes(void)
{
  QdRng rng = qd_rng_seeded(4);

  for (int round = 0; round < 20; round++) {
    g_autoptr(QdLevel) level = anywhere(random_level(&rng, 14, 1, 4, 0));

    assert_provers_find(level, solve_strip(level));
  }
  for (int side = 7; side <= 15; side += 4) {
    g_autoptr(QdLevel) level = anywhere(qd_level_new(&qd_flood_rules, side, side));

    for (int i = 0; i < side * side; i++)
      level->cells[i] = 1 + i % 2;
    assert_provers_find(level, side - 1);
  }
}

static void
test_large_board(void)
{
  QdRng rng = qd_rng_seeded(5);
  g_autoptr(QdLevel) level = anywhere(random_level(&rng, 30, 30, 6, 0));
  g_autoptr(QdState) start = qd_state_new(level);
  g_autoptr(QdAnswer) answer = qd_solve(start, &(QdBudget){ .fast = TRUE }, NULL, NULL, NULL);
  g_autoptr(GArray) greedy = qd_moves_new();

  qd_flood_greedy(start, greedy);
  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_SOLVED);
  g_assert_cmpint(answer->lower_bound, <, answer->moves->len);
  g_assert_cmpint(answer->moves->len, <, greedy->len);
}

static void
test_generated(void)
{
  for (int par = 0; par <= 6; par += 3) {
    QdRecipe recipe = qd_recipe_default(&qd_flood_rules, par);

    test_set_knob(&recipe, "anywhere", TRUE);
    test_set_knob(&recipe, "colors", 4);
    test_set_knob(&recipe, "par", par);

    g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);

    g_assert_true(qd_flood_is_anywhere(level) && level->par_is_optimal);
    g_assert_true(par == 0 || level->par == par);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/flood/anywhere/moves", test_moves_match);
  g_test_add_func("/flood/anywhere/text", test_text);
  g_test_add_func("/flood/anywhere/hint-in-a-margin", test_hint_in_a_margin);
  g_test_add_func("/flood/anywhere/optimal-and-counted", test_optimal_and_counted);
  g_test_add_func("/flood/anywhere/strips", test_strips);
  g_test_add_func("/flood/anywhere/set-sizes", test_set_sizes);
  g_test_add_func("/flood/anywhere/large-board", test_large_board);
  g_test_add_func("/flood/anywhere/generated", test_generated);
  return g_test_run();
}
