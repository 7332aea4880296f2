/* Acorns, chains, moss and small boards, on typed positions. */
#include "games/match/board.h"
#include "typed.h"

typedef struct {
  const char *name;
  const char *board;
  const char *move;
  const char *after; /* NULL if the move is refused */
  int score;
  gboolean wins;
} Case;

static const Case cases[] = {
  { "acorn/falls-and-leaves", "@ / r r y r", "3,1-2,1", "_ / _ _ _ y", 290, TRUE },
  { "acorn/waits-above-a-gem", "@ / r r y r / b", "3,1-2,1", "_ / @ _ _ y / b", 90 },
  { "acorn/waits-above-a-crate", "@ / r r y r / . / #", "3,1-2,1", "_ / @ _ _ y / . / #", 90 },
  { "acorn/is-swapped-out", "b @ b / g b g", "1,1-1,0", "_ _ _ / g _ g", 350, TRUE },
  { "acorn/needs-a-match", "b @ g / g b g / r r y r", "1,1-1,0" },
  { "acorn/is-no-partner-for-a-bomb", "* @ / g b / r r y r", "0,0-1,0" },
  { "acorn/outlasts-a-blast", "r- r y r @ / . . . . g", "3,0-2,0", "_ _ _ _ @ / . . . . g", 120 },

  { "chain/holds-its-gem", "r r y r& / g g b g", "3,0-2,0" },
  { "chain/breaks-first", "r&~ r y r", "3,0-2,0", "r~ _ _ y", 60 },
  { "chain/is-passed-by", "b / g& / r r y r", "3,2-2,2", "_ / g& / b _ _ y", 90 },
  { "chain/drops-its-gem", "r& r y r / _", "3,0-2,0", "_ _ _ y / r", 60 },
  { "chain/keeps-a-special-unfired", "r-& r y r b", "3,0-2,0", "r- _ _ y b", 60 },
  { "chain/breaks-in-a-blast", "r- r y r b&", "3,0-2,0", "_ _ _ _ b", 120 },
  { "chain/counts-towards-four", "r& r y r / . . r", "2,1-2,0", "r _ r| _ / . . y", 90 },

  { "moss/goes-beside-a-match", "r r y r / %", "3,0-2,0", "_ _ _ y / _", 90, TRUE },
  { "moss/takes-the-lowest", "r r y r . g / . . . . b % b / . . . . . o", "3,0-2,0",
    "_ _ _ y . g / . . . . b % b / . . . . . %", 90 },
  { "moss/then-the-leftmost", "r r y r . g / . . . . b % b", "3,0-2,0",
    "_ _ _ y . g / . . . . % % b", 90 },
  { "moss/spares-bombs-and-chains", "r r y r . g / . . . . * % b&", "3,0-2,0",
    "_ _ _ y . % / . . . . * % b&", 90 },
  { "moss/rests-once-cut", "r r y r . % g / %", "3,0-2,0", "_ _ _ y . % g / _", 90 },
};

static void
test_case(gconstpointer data)
{
  const Case *test = data;
  g_autoptr(QdLevel) level = typed_puzzle(test->board);
  g_autoptr(QdState) start = test_play(level, "");
  g_autoptr(GArray) moves = test_moves(level->rules, test->move);
  g_autoptr(QdState) end = qd_state_apply(start, g_array_index(moves, QdMove, 0), NULL);

  g_assert_cmpint(qd_state_status(start), ==, QD_STATUS_PLAYING);
  g_assert_cmpint(qd_level_get_version(level), ==, 2);
  g_assert_cmpint(end != NULL, ==, test->after != NULL);
  if (end) {
    assert_puzzle(level, end->cells, test->after);
    g_assert_cmpint(end->score, ==, test->score);
    g_assert_cmpint(qd_state_status(end) == QD_STATUS_WON, ==, test->wins);
  }
}

static void
test_acorn_at_the_bottom(void)
{
  g_autoptr(QdLevel) level = typed_puzzle("g @ / r _");
  g_autoptr(GError) error = NULL;

  g_assert_false(qd_level_validate(level, &error));
  g_assert_cmpstr(error->message, ==, "An acorn starts at the bottom, at 1,1");
}

static void
test_shuffle_leaves_obstacles(void)
{
  g_autoptr(QdLevel) level = test_level("match", "? @ ? ? / ?& ? ? ? / ? ? % ? / ? ? ? ?&");
  QdCell before[16];
  QdCell after[16];
  QdMatchBoard board;

  qd_match_start(&board, level);
  qd_match_write_cells(&board, before);
  qd_match_shuffle(&board, NULL);
  qd_match_write_cells(&board, after);
  g_assert_cmpint(memcmp(before, after, sizeof before), !=, 0);
  for (int i = 0; i < 16; i++)
    g_assert_true(level->cells[i] == QD_MATCH_RANDOM || before[i] == after[i]);
}

static void
test_sizes(void)
{
  g_autoptr(QdLevel) tiny = test_level("match", "r r y / y y r / g b g");
  g_autoptr(QdLevel) classic = typed_classic(1);
  QdRecipe recipe = qd_recipe_default(&qd_match_rules, 1);

  g_assert_true(qd_level_validate(tiny, NULL));
  g_assert_cmpint(qd_level_get_version(tiny), ==, 2);
  g_assert_cmpint(qd_level_get_version(classic), ==, 1);
  g_assert_false(qd_rules_check_size(&qd_match_rules, 2, 3, NULL));
  recipe.width = 8;
  g_assert_null(qd_generate(&recipe, &(QdBudget){ 0 }, NULL));
}

static void
test_words(void)
{
  g_autoptr(QdLevel) level = typed_puzzle("@ %~ r+&~");
  static const char *const words[] = { "acorn", "moss, on jelly",
                                       "red, wrapped, chained, on jelly" };
  QdCell cell;

  for (int x = 0; x < 3; x++) {
    g_autofree char *said = qd_match_rules.describe_cell(level, level->cells, (QdPoint){ x, 0 });

    g_assert_cmpstr(said, ==, words[x]);
  }
  g_assert_false(qd_rules_parse_cell(&qd_match_rules, "*&", &cell));
  g_assert_false(qd_rules_parse_cell(&qd_match_rules, "@-", &cell));
}

static void
test_knobs(void)
{
  QdRecipe recipe = qd_recipe_default(&qd_match_rules, 1);
  int n_acorns = 0, n_chains = 0, n_moss = 0;

  test_set_knob(&recipe, "acorns", 3);
  test_set_knob(&recipe, "chains", 10);
  test_set_knob(&recipe, "moss", 5);

  g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);

  g_assert_true(qd_level_is_proved(level));
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    n_acorns += level->cells[i] == QD_MATCH_ACORN;
    n_chains += qd_match_is_chained(level->cells[i]);
    n_moss += level->cells[i] == QD_MATCH_MOSS;
  }
  g_assert_true(n_acorns == 3 && n_chains == 10 && n_moss == 5);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strconcat("/match/", cases[i].name, NULL);

    g_test_add_data_func(path, &cases[i], test_case);
  }
  g_test_add_func("/match/acorn/starts-at-the-bottom", test_acorn_at_the_bottom);
  g_test_add_func("/match/shuffle-leaves-obstacles", test_shuffle_leaves_obstacles);
  g_test_add_func("/match/sizes", test_sizes);
  g_test_add_func("/match/words", test_words);
  g_test_add_func("/match/knobs", test_knobs);
  return g_test_run();
}
