/* Each row of the rules' tables, on a typed board. */
#include "core/error.h"
#include "typed.h"

/* The first round of clearing after a move on typed_on_gems(). */
typedef struct {
  const char *name;
  const char *board;
  const char *move;
  /* By rows from the top: x is cleared, and a dot or nothing is not. A digit stands for the row
   * with just that column cleared, “all” for a whole row. */
  const char *cleared;
  int score;
  const char *left; /* the new piece, as “x,y token” */
} Round;

static const Round rounds[] = {
  { "three/red", "r r y r", "3,0-2,0", "xxx", 90 },
  { "three/yellow", "y / y / r / y", "0,3-0,2", "0 0 0", 90 },
  { "three/green", "g g y g", "2,0-3,0", "xxx", 120 },
  { "three/blue", "b b y / y r b", "2,1-2,0", "xxx", 150 },
  { "three/orange", "o y o / y o", "1,1-1,0", "xxx", 180 },
  { "three/both-pieces", "r r y / y y r", "2,0-2,1", "xxx xxx", 180 },

  { "four/vertical-swap", "r r y r / = = r", "2,1-2,0", "xxxx", 120, "2,0 r|" },
  { "four/horizontal-swap", "r / y r / r / r", "1,1-0,1", "0 0 0 0", 120, "0,1 r-" },
  { "four/by-the-displaced-piece", "r / y r / r / r", "0,1-1,1", "0 0 0 0", 120, "0,1 r-" },
  { "five/l", "r / r / y r r / r", "0,3-0,2", "0 0 xxx", 150, "0,2 r+" },
  { "five/t", "= r / r y r / = r / = r", "1,0-1,1", ". xxx 1 1", 150, "1,1 r+" },
  { "five/t-with-four", "= r / r y r r / = r / = r", "1,0-1,1", ". xxxx 1 1", 180, "1,1 r+" },
  { "five/line", "r r y r r / = = r", "2,1-2,0", "xxxxx", 150, "2,0 *" },
  { "five/line-beats-t", "= = r / r r y r r / = = r / = = r", "2,0-2,1", ". xxxxx 2 2", 210,
    "2,1 *" },

  { "striped/row", "r- r y r", "3,0-2,0", "all", 90 + 30 + 50 + 60 + 40 + 50 + 60 },
  { "striped/column", "r| r y r", "3,0-2,0", "xxx 0 0 0 0 0 0 0 0", 90 + 410 },
  { "wrapped", "= / = / = = r+ r y r", "5,2-4,2", ". .xxx .xxxx .xxx", 90 + 150 + 40 + 150 },
  { "wrapped/at-the-corner", "r+ r y r", "3,0-2,0", "xxx xx", 90 + 110 },
  { "chain", "r- r y r = = y| / = / = / = = = = = = y+", "3,0-2,0",
    "all 6 .....xxx .....xxx .....xxx 6 6 6 6", 1070 },
  /* The board has 25 blue and 26 orange pieces, and 25 green. */
  { "bomb-in-a-blast", "r- r y r *", "3,0-2,0",
    "all .x..x..x x..x..x ..x..x..x .x..x..x x..x..x ..x..x..x .x..x..x x..x..x",
    120 + 70 + 90 + 26 * 60 },

  { "bomb+plain", "* r / = / = = r = y = = r", "0,0-1,0", "xx . ..x....x", 70 + 90 },
  { "bomb+plain/fires-specials", "* r / = / = = r-", "1,0-0,0", "xx . all", 70 + 60 + 400 },
  { "bomb+bomb", "* *", "0,0-1,0", "all all all all all all all all all", 140 + 27 * 150 - 90 },
  { "bomb+striped", "* r| / = / = = = = r / = / = = = = = r", "0,0-1,0",
    "xx...x x....x all x....x x....x x....x x....x x....x x....x", 1280 },
  { "bomb+wrapped", "* r+ / = / = / = / = = = = = r", "1,0-0,0", "xx xx . ....xxx ....xxx ....xxx",
    70 + 30 + 110 + 30 + 410 },
  { "striped+striped", "= / = / = = r| y|", "2,2-3,2", "3 3 all 3 3 3 3 3 3", 790 },
  { "striped+striped/other-way", "= / = / = = r- y-", "3,2-2,2", "2 2 all 2 2 2 2 2 2", 800 },
  { "striped+wrapped", "= / = / = / = = = r+ / = = = y-", "3,3-3,4",
    "..xxx ..xxx ..xxx all all all ..xxx ..xxx ..xxx", 15 * 150 - 90 + 60 },
  { "wrapped+wrapped", "= / = / = / = = r+ y+", "2,3-3,3", ". .xxxxx .xxxxx .xxxxx .xxxxx .xxxxx",
    1200 },
};

static QdState *
play(const QdLevel *level, const char *move, GPtrArray *phases)
{
  g_autoptr(QdState) start = test_play(level, "");
  g_autoptr(GArray) moves = test_moves(level->rules, move);

  return qd_state_apply(start, g_array_index(moves, QdMove, 0), phases);
}

static const QdPhase *
find_phase(GPtrArray *phases, QdPhaseKind kind)
{
  for (guint i = 0; i < phases->len; i++) {
    const QdPhase *phase = phases->pdata[i];

    if (phase->kind == kind)
      return phase;
  }
  return NULL;
}

static gboolean
is_drawn(GStrv rows, int x, int y)
{
  const char *row = y < (int)g_strv_length(rows) ? rows[y] : "";

  return g_str_equal(row, "all") || row[0] == '0' + x || (x < (int)strlen(row) && row[x] == 'x');
}

static void
assert_round(const QdPhase *phase, const Round *round)
{
  g_auto(GStrv) rows = g_strsplit(round->cleared, " ", -1);
  g_autoptr(GString) left = g_string_new(NULL);
  char expected[82] = { 0 };
  char cleared[82] = { 0 };
  int score = 0;

  g_assert_nonnull(phase);
  for (int i = 0; i < 81; i++) {
    expected[i] = is_drawn(rows, i % 9, i / 9) ? 'x' : '.';
    cleared[i] = '.';
  }
  for (guint i = 0; i < phase->events->len; i++) {
    const QdEvent *event = &g_array_index(phase->events, QdEvent, i);
    char token[QD_TOKEN_SIZE];

    if (event->kind == QD_EVENT_CLEARED) {
      cleared[event->at.y * 9 + event->at.x] = 'x';
      score += event->amount;
    } else if (event->kind == QD_EVENT_SPAWNED) {
      qd_rules_format_cell(&qd_match_rules, phase->cells[event->at.y * 9 + event->at.x], token);
      g_string_append_printf(left, "%d,%d %s", event->at.x, event->at.y, token);
    }
  }
  g_assert_cmpstr(cleared, ==, expected);
  g_assert_cmpint(score, ==, round->score);
  g_assert_cmpstr(left->str, ==, round->left ? round->left : "");
}

static void
test_round(gconstpointer data)
{
  const Round *round = data;
  g_autoptr(QdLevel) level = typed_on_gems(round->board);
  g_autoptr(GPtrArray) phases = qd_phases_new();
  g_autoptr(QdState) end = play(level, round->move, phases);

  g_assert_nonnull(end);
  assert_round(find_phase(phases, QD_PHASE_CLEAR), round);
}

/* A whole move on typed_puzzle(). */
typedef struct {
  const char *name;
  const char *board;
  const char *move;
  const char *end;
  int score;
} Outcome;

static const Outcome outcomes[] = {
  { "new-piece-falls", ". r / r y / . r / . r / . g", "0,1-1,1", ". _ / y _ / . _ / . r- / . g",
    120 },
  { "cascade/row-of-four", ". . y y / y y r r g / . . . . r", "4,2-4,1",
    ". . _ _ / _ y| _ _ _ / . . . . g", 210 },
  { "cascade/column-of-four", "y / y / r r g r / y / y", "3,2-2,2", "_ / _ / _ _ _ g / _ / y-",
    210 },
  { "cascade/crossing", ". . y / y y r r g r / . . y / . . y", "5,1-4,1",
    ". . _ / _ _ _ _ _ g / . . _ / . . y+", 240 },
  { "cascade/five", ". y . y / . . y / y r r g y / . . . r", "3,3-3,2",
    ". _ . _ / . . _ / _ _ * _ _ / . . . g", 240 },
  { "fall/past-holes-and-crates", "b / . / # / g / r r y r", "3,4-2,4", "_ / . / # / b / g _ _ y",
    90 },
  { "crates/beside-a-match", "# # . # / r r y r / . . # #", "3,1-2,1",
    "_ _ . # / _ _ _ y / . . _ #", 90 },
  { "crates/beside-a-blast", ". . . . # . # / r- r y r g # . / . . . . # / . . . . #", "3,1-2,1",
    ". . . . _ . # / _ _ _ _ _ _ . / . . . . _ / . . . . #", 160 },
  { "jelly/one-layer-a-clear", "r~~ r~ y r~ / #~", "3,0-2,0", "_~ _ _ y~ / _~", 90 },
  { "bomb/tie-goes-to-the-earlier-colour", "r- r y r * / . / o o b b o o b b / g g . g g",
    "3,0-2,0", "_ _ _ _ _ / . / _ _ b _ _ o b b / o o . b o", 120 + 70 + 160 },
};

static void
test_outcome(gconstpointer data)
{
  const Outcome *outcome = data;
  g_autoptr(QdLevel) level = typed_puzzle(outcome->board);
  g_autoptr(QdState) end = test_play(level, outcome->move);

  assert_puzzle(level, end->cells, outcome->end);
  g_assert_cmpint(end->score, ==, outcome->score);
}

static void
test_illegal_swaps(void)
{
  static const char *const moves[] = {
    "0,0-1,0", "1,0-2,0", "3,0-1,0", "2,0-2,0",     "3,0-2,1", "5,0-5,1",
    "5,1-4,1", "5,1-6,1", "8,8-9,8", "255,0-254,0", "7,0-8,0",
  };
  g_autoptr(QdLevel) level = typed_puzzle("r r y r . _ . g- b / . . r . # *");

  for (gsize i = 0; i < G_N_ELEMENTS(moves); i++)
    g_assert_null(play(level, moves[i], NULL));
}

static void
assert_invalid(const char *rows, const char *cause)
{
  g_autoptr(QdLevel) level = typed_puzzle(rows);
  g_autoptr(GError) error = NULL;

  g_assert_false(qd_level_validate(level, &error));
  g_assert_error(error, QD_ERROR, QD_ERROR_INVALID_LEVEL);
  g_assert_nonnull(strstr(error->message, cause));
}

static void
test_invalid_levels(void)
{
  g_autoptr(QdLevel) level = typed_on_gems("r");

  assert_invalid(". / . r r- r~", "match at 1,1");
  assert_invalid("_ _ g / g g _", "0,1 once they have fallen");
  assert_invalid(".", "holes");
  test_set_option(level, "colors", 4);
  test_set_option(level, "collect_orange", 27);
  g_assert_true(qd_level_validate(level, NULL));
  test_set_option(level, "collect_orange", 28);
  g_assert_false(qd_level_validate(level, NULL));
}

static void
test_tokens(void)
{
  static const char *const good[] = { "r", "o+", "y|~", "?-~~", "*~", "#~~", "_", "_~" };
  static const char *const bad[] = { "", "x", "rr", "*+", "#-", "_|", "r~~~", "r~-", "r-+", "~" };
  char token[QD_TOKEN_SIZE];
  QdCell cell;
  QdMove move;

  for (gsize i = 0; i < G_N_ELEMENTS(good); i++) {
    g_assert_true(qd_rules_parse_cell(&qd_match_rules, good[i], &cell));
    qd_rules_format_cell(&qd_match_rules, cell, token);
    g_assert_cmpstr(token, ==, good[i]);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
    g_assert_false(qd_rules_parse_cell(&qd_match_rules, bad[i], &cell));
  g_assert_false(qd_match_rules.parse_move("1,2", &move));
  g_assert_false(qd_match_rules.parse_move("1,2-1,3x", &move));
}

static void
test_empty_cells(void)
{
  g_autoptr(QdLevel) level = typed_puzzle("o / _ / . / _ r r y r");
  g_autoptr(QdState) settled = test_play(level, "");

  assert_puzzle(level, settled->cells, "_ / _ / . / o r r y r");
  test_set_option(level, "refill", TRUE);

  g_autoptr(QdState) filled = test_play(level, "");

  g_assert_true(qd_match_is_colour(filled->cells[0]) && qd_match_is_colour(filled->cells[9]));
  g_assert_cmpuint(filled->cells[27], ==, QD_MATCH_ORANGE);
  g_assert_cmpint(filled->score, ==, 0);
}

static QdStatus
status_after(const QdLevel *level, const char *moves)
{
  g_autoptr(QdState) end = test_play(level, moves);

  return qd_state_status(end);
}

#define TWO_MOVES "r~ r y r / . / . . . . g g b g"
#define FIRST "3,0-2,0"
#define SECOND " 7,2-6,2"

static void
test_score_goal(void)
{
  g_autoptr(QdLevel) level = typed_puzzle(TWO_MOVES);

  test_set_option(level, "clear_jelly", FALSE);
  g_assert_cmpint(status_after(level, FIRST SECOND), ==, QD_STATUS_LOST);
  test_set_option(level, "target", 90);
  g_assert_cmpint(status_after(level, FIRST), ==, QD_STATUS_PLAYING);
  g_assert_cmpint(status_after(level, FIRST SECOND), ==, QD_STATUS_WON);
  level->move_limit = 1;
  g_assert_cmpint(status_after(level, FIRST), ==, QD_STATUS_WON);
  test_set_option(level, "target", 91);
  g_assert_cmpint(status_after(level, FIRST), ==, QD_STATUS_LOST);

  level->move_limit = 0;
  test_set_option(level, "refill", TRUE);
  test_set_option(level, "target", 90);
  g_assert_cmpint(status_after(level, FIRST), ==, QD_STATUS_WON);
}

static void
test_other_goals(void)
{
  g_autoptr(QdLevel) level = typed_puzzle(TWO_MOVES);
  g_autoptr(QdLevel) sweep = typed_puzzle("r r y / y y r / . / . . . . #");

  g_assert_cmpint(status_after(level, FIRST), ==, QD_STATUS_WON);
  test_set_option(level, "target", 200);
  g_assert_cmpint(status_after(level, FIRST), ==, QD_STATUS_PLAYING);
  g_assert_cmpint(status_after(level, FIRST SECOND), ==, QD_STATUS_WON);
  test_set_option(level, "target", 0);
  test_set_option(level, "collect_green", 3);
  g_assert_cmpint(status_after(level, FIRST), ==, QD_STATUS_PLAYING);
  g_assert_cmpint(status_after(level, FIRST SECOND), ==, QD_STATUS_WON);
  test_set_option(level, "collect_green", 4);
  g_assert_cmpint(status_after(level, FIRST SECOND), ==, QD_STATUS_LOST);

  test_set_option(sweep, "clear_board", TRUE);
  g_assert_cmpint(status_after(sweep, "2,0-2,1"), ==, QD_STATUS_LOST);
  sweep->cells[31] = QD_CELL_HOLE;
  g_assert_cmpint(status_after(sweep, "2,0-2,1"), ==, QD_STATUS_WON);
}

static void
test_counters_and_words(void)
{
  g_autoptr(QdLevel) level = typed_puzzle("r~~ r y r / . / . . . . g+~ g b g");
  QdCounter counters[QD_MAX_COUNTERS];

  test_set_option(level, "collect_red", 5);

  g_autoptr(QdState) state = test_play(level, FIRST);
  g_autofree char *words = qd_match_rules.describe_cell(level, state->cells, (QdPoint){ 4, 2 });

  g_assert_cmpstr(words, ==, "green, wrapped, on jelly");
  g_assert_cmpint(qd_match_rules.get_counters(state, counters), ==, 3);
  g_assert_true(counters[0].value == 90 && counters[0].goal == 0);
  g_assert_true(counters[1].value == 1 && counters[1].goal == 3);
  g_assert_true(counters[2].value == 3 && counters[2].goal == 5);
}

/* Four cells in a row have a move in few arrangements, so nearly every move ends in a shuffle. */
static void
test_shuffle(void)
{
  g_autoptr(QdLevel) level = typed_puzzle("r r y r");
  int n_shuffles = 0;

  test_set_option(level, "refill", TRUE);
  for (int seed = 0; seed < 20; seed++) {
    g_autoptr(GPtrArray) phases = qd_phases_new();

    test_set_option(level, "seed", seed);

    g_autoptr(QdState) end = play(level, FIRST, phases);

    g_assert_cmpint(qd_state_status(end), ==, QD_STATUS_PLAYING);
    g_assert_cmpint(end->n_moves, ==, 1);
    n_shuffles += find_phase(phases, QD_PHASE_SHUFFLE) != NULL;
  }
  g_assert_cmpint(n_shuffles, >, 10);
}

static void
test_dead_boards(void)
{
  g_autoptr(QdLevel) dead = typed_on_gems("g");
  g_autoptr(QdLevel) walled = typed_puzzle("? ? # / ? ? # / # # #");
  g_autoptr(QdState) shuffled = test_play(dead, "");
  int n_green = 0;

  g_assert_cmpint(qd_state_status(shuffled), ==, QD_STATUS_PLAYING);
  for (int i = 0; i < 81; i++)
    n_green += shuffled->cells[i] == QD_MATCH_GREEN;
  g_assert_cmpint(n_green, ==, 27);
  test_set_option(dead, "refill", FALSE);
  g_assert_cmpint(status_after(dead, ""), ==, QD_STATUS_LOST);
  test_set_option(walled, "refill", TRUE);
  g_assert_cmpint(status_after(walled, ""), ==, QD_STATUS_LOST);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(rounds); i++) {
    g_autofree char *path = g_strconcat("/match/round/", rounds[i].name, NULL);

    g_test_add_data_func(path, &rounds[i], test_round);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(outcomes); i++) {
    g_autofree char *path = g_strconcat("/match/outcome/", outcomes[i].name, NULL);

    g_test_add_data_func(path, &outcomes[i], test_outcome);
  }
  g_test_add_func("/match/illegal-swaps", test_illegal_swaps);
  g_test_add_func("/match/invalid-levels", test_invalid_levels);
  g_test_add_func("/match/tokens", test_tokens);
  g_test_add_func("/match/empty-cells", test_empty_cells);
  g_test_add_func("/match/score-goal", test_score_goal);
  g_test_add_func("/match/other-goals", test_other_goals);
  g_test_add_func("/match/counters-and-words", test_counters_and_words);
  g_test_add_func("/match/shuffle", test_shuffle);
  g_test_add_func("/match/dead-boards", test_dead_boards);
  return g_test_run();
}
