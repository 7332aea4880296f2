/* What every registered game must do, whatever its rules. */
#include "core/history.h"
#include "core/rng.h"
#include "support.h"

#define N_SEEDS 4
#define MAX_MOVES 40

static QdLevel *
generate(const QdRules *rules, guint64 seed)
{
  QdRecipe recipe = qd_recipe_default(rules, seed);
  g_autoptr(GError) error = NULL;

  recipe.width = rules->preset_sides[0] + (int)(seed % 2) * (rules->players->count == 1);
  recipe.height = rules->preset_sides[0];

  QdLevel *level = qd_generate(&recipe, &(QdBudget){ 0 }, &error);

  g_assert_no_error(error);
  g_assert_cmpint(level->width, ==, recipe.width);
  g_assert_cmpint(level->height, ==, recipe.height);
  return level;
}

/* As generate(), which is most of each test's time, but only once for a game and a seed. */
static QdLevel *
get_level(const QdRules *rules, guint seed)
{
  static GHashTable *levels;
  g_autofree char *key = g_strdup_printf("%s %u", rules->id, seed);

  if (!levels)
    levels = g_hash_table_new(g_str_hash, g_str_equal);
  if (!g_hash_table_contains(levels, key))
    g_hash_table_insert(levels, g_strdup(key), generate(rules, seed));
  return qd_level_copy(g_hash_table_lookup(levels, key));
}

/* Calls @check before each move of some random games. */
static void
play_at_random(const QdRules *rules, void (*check)(const QdState *state, QdMove move))
{
  for (guint seed = 1; seed <= N_SEEDS; seed++) {
    g_autoptr(QdLevel) level = get_level(rules, seed);
    g_autoptr(QdHistory) history = qd_history_new(level);
    QdRng rng = qd_rng_seeded(seed);

    for (int i = 0; i < MAX_MOVES; i++) {
      const QdState *state = qd_history_get_state(history);
      g_autoptr(GArray) moves = qd_state_list_moves(state);

      g_assert_cmpint(moves->len == 0, ==, qd_state_status(state) != QD_STATUS_PLAYING);
      if (moves->len == 0)
        break;

      QdMove move = g_array_index(moves, QdMove, qd_rng_below(&rng, moves->len));

      check(state, move);
      g_assert_true(qd_history_push(history, move, FALSE, NULL));
    }
  }
}

static void
test_description(gconstpointer data)
{
  const QdRules *rules = data;

  g_assert_true(qd_games_find(rules->id) == rules);
  g_assert_nonnull(rules->players);
  g_assert_nonnull(rules->ranking);
  g_assert_cmpint(rules->n_options, <=, QD_MAX_OPTIONS);
  g_assert_cmpint(rules->n_knobs, <=, QD_MAX_KNOBS);
  g_assert_true(qd_rules_check_size(rules, rules->default_side, rules->default_side, NULL));
  g_assert_false(qd_rules_check_size(rules, rules->max_side + 1, rules->min_side, NULL));
  for (int i = 0; i < QD_N_PRESETS; i++)
    g_assert_true(qd_rules_check_size(rules, rules->preset_sides[i], rules->preset_sides[i], NULL));
  g_assert_true(rules->players->count > 1 ? !!rules->advise : rules->solve && rules->design);
}

/* What callers take for granted once an optional entry is there. */
static void
test_optional_entries(gconstpointer data)
{
  const QdRules *rules = data;
  const QdMethod *method = rules->method;
  const QdDesign *design = rules->design;

  g_assert_true(!rules->get_buttons || (rules->find_button && rules->count_gain));
  g_assert_true(!rules->holds_buttons || rules->get_buttons);
  g_assert_true(!method ||
                (method->name && method->by_hand && method->trial && method->difficulty));
  if (!design)
    return;
  g_assert_true(design->n_brushes > 0 && design->clear && design->paint && design->pick);
  g_assert_true(!design->goal_options || (design->get_goal && design->set_goal));
}

static void
test_generation(gconstpointer data)
{
  const QdRules *rules = data;

  for (guint seed = 1; seed <= N_SEEDS; seed++) {
    g_autoptr(QdLevel) level = get_level(rules, seed);
    g_autoptr(QdLevel) again = generate(rules, seed);
    g_autofree char *fingerprint = qd_level_fingerprint(level);
    g_autofree char *other = qd_level_fingerprint(again);

    g_assert_true(qd_level_validate(level, NULL));
    g_assert_cmpstr(fingerprint, ==, other);
    g_assert_cmpint(level->par, ==, again->par);

    g_autoptr(QdState) start = qd_state_new(level);

    g_assert_cmpint(qd_state_status(start), ==, QD_STATUS_PLAYING);
    g_assert_true(qd_level_is_proved(level) || rules->players->count > 1);
  }
}

static void
check_text(const QdState *state, QdMove move)
{
  const QdLevel *level = state->level;
  const QdRules *rules = level->rules;
  g_autofree char *description = rules->describe_move(state, move);
  char text[QD_TOKEN_SIZE];
  QdMove parsed_move;
  QdCell parsed_cell;

  rules->format_move(move, text);
  g_assert_true(rules->parse_move(text, &parsed_move));
  g_assert_cmpuint(parsed_move, ==, move);
  g_assert_cmpstr(description, !=, "");
  g_assert_false(rules->parse_move("", &parsed_move));

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    g_autofree char *cell = rules->describe_cell(level, state->cells, qd_level_point(level, i));

    g_assert_cmpstr(cell, !=, "");
    qd_rules_format_cell(rules, level->cells[i], text);
    g_assert_true(qd_rules_parse_cell(rules, text, &parsed_cell));
    g_assert_cmpuint(parsed_cell, ==, level->cells[i]);
  }
}

static void
check_apply(const QdState *state, QdMove move)
{
  gsize board_size = qd_level_n_cells(state->level) * sizeof(QdCell);
  g_autoptr(QdState) before = qd_state_copy(state);
  g_autoptr(GPtrArray) phases = qd_phases_new();
  g_autoptr(QdState) watched = qd_state_apply(state, move, phases);
  g_autoptr(QdState) unwatched = qd_state_apply(state, move, NULL);

  g_assert_true(qd_state_equal(state, before));
  g_assert_true(qd_state_equal(watched, unwatched));
  g_assert_cmpint(watched->n_moves, ==, state->n_moves + 1);
  g_assert_cmpuint(phases->len, >, 0);

  const QdPhase *last = g_ptr_array_index(phases, phases->len - 1);

  g_assert_cmpmem(last->cells, board_size, watched->cells, board_size);
}

/* A damaged number is either refused with no change, or is one of the listed moves. */
static void
check_refusal(const QdState *state, QdMove move)
{
  g_autoptr(GArray) legal = qd_state_list_moves(state);

  for (int bit = 0; bit < 32; bit++) {
    g_autoptr(QdState) copy = qd_state_copy(state);
    gboolean listed = FALSE;

    if (!qd_state_step(copy, move ^ 1U << bit, NULL)) {
      g_assert_true(qd_state_equal(copy, state));
      continue;
    }
    for (guint i = 0; i < legal->len && !listed; i++) {
      g_autoptr(QdState) next = qd_state_apply(state, g_array_index(legal, QdMove, i), NULL);

      listed = qd_state_equal(next, copy);
    }
    g_assert_true(listed);
  }
}

/* Doing what a hint shows makes the hinted move. */
static void
check_marks(const QdState *state, QdMove move)
{
  const QdRules *rules = state->level->rules;
  g_autoptr(GArray) marks = qd_points_new();
  g_autoptr(GArray) meant = qd_moves_new();
  gboolean pair = (rules->flags & QD_RULES_PAIRS) != 0;

  rules->mark_move(state, move, marks);
  for (guint i = 0; i < marks->len; i++)
    g_assert_true(qd_level_contains(state->level, g_array_index(marks, QdPoint, i)));
  if (marks->len == 0) {
    /* A colour that is no longer on the board has only its button. */
    g_assert_nonnull(rules->get_buttons);
    return;
  }
  rules->interpret(state,
                   &(QdInput){ pair ? QD_INPUT_PAIR : QD_INPUT_CELL,
                               g_array_index(marks, QdPoint, 0),
                               g_array_index(marks, QdPoint, pair) },
                   meant);
  g_assert_cmpmem(meant->data, meant->len * sizeof(QdMove), &move, sizeof move);
}

#define PLAYING_TEST(name) \
  static void test_##name(gconstpointer rules) \
  { \
    play_at_random(rules, check_##name); \
  }

PLAYING_TEST(text)
PLAYING_TEST(apply)
PLAYING_TEST(refusal)
PLAYING_TEST(marks)

static void
test_undo(gconstpointer rules)
{
  g_autoptr(QdLevel) level = get_level(rules, 1);
  g_autoptr(QdHistory) history = qd_history_new(level);
  g_autoptr(GPtrArray) seen = g_ptr_array_new_with_free_func((GDestroyNotify)qd_state_unref);
  QdRng rng = qd_rng_seeded(1);

  for (int i = 0; i < MAX_MOVES; i++) {
    g_autoptr(GArray) moves = qd_state_list_moves(qd_history_get_state(history));

    g_ptr_array_add(seen, qd_state_copy(qd_history_get_state(history)));
    if (moves->len == 0)
      break;
    qd_history_push(history, g_array_index(moves, QdMove, qd_rng_below(&rng, moves->len)), FALSE,
                    NULL);
  }
  for (int i = 0; i < 100; i++) {
    guint position = qd_rng_below(&rng, seen->len);

    qd_history_seek(history, position);
    g_assert_true(qd_state_equal(qd_history_get_state(history), g_ptr_array_index(seen, position)));
  }
}

static void
test_limit(gconstpointer data)
{
  g_autoptr(QdLevel) level = get_level(data, 2);

  level->move_limit = (int)level->proof->len;
  g_assert_true(qd_level_is_proved(level));
  level->move_limit--;
  g_assert_false(qd_level_is_proved(level));
}

static void
test_solver(gconstpointer data)
{
  g_autoptr(QdLevel) level = get_level(data, 3);
  g_autoptr(QdState) start = qd_state_new(level);
  g_autoptr(QdAnswer) answer =
      qd_solve(start, &(QdBudget){ .nodes = 100000 }, level->proof, NULL, NULL);
  g_autoptr(QdState) end =
      qd_state_replay(start, (const QdMove *)answer->moves->data, answer->moves->len);

  g_assert_true(qd_answer_wins(answer));
  g_assert_cmpint(qd_state_status(end), ==, QD_STATUS_WON);
  g_assert_cmpint(answer->score, ==, end->score);
  g_assert_cmpint(answer->lower_bound, <=, answer->moves->len);
}

static void
test_cancelled_solver(gconstpointer data)
{
  const QdRules *rules = data;
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  QdRecipe recipe = qd_recipe_default(rules, 1);
  g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);
  g_autoptr(QdState) start = qd_state_new(level);

  g_cancellable_cancel(cancellable);

  g_autoptr(QdAnswer) answer =
      qd_solve(start, &(QdBudget){ .cancellable = cancellable }, NULL, NULL, NULL);

  g_assert_cmpint(answer->verdict, !=, QD_VERDICT_UNSOLVABLE);
  g_assert_cmpint(answer->lower_bound, <=, level->proof->len);
}

/* However a draft is painted, it can be described, and written and read back. */
static void
test_brushes(gconstpointer data)
{
  const QdRules *rules = data;
  const QdDesign *design = rules->design;
  g_autoptr(QdLevel) draft = qd_level_new(rules, rules->default_side, rules->default_side);
  QdRng rng = qd_rng_seeded(1);

  design->clear(draft);
  for (int i = 0; i < 500; i++) {
    const QdBrush *brush = &design->brushes[qd_rng_below(&rng, design->n_brushes)];
    QdPoint from = qd_level_point(draft, (int)qd_rng_below(&rng, qd_level_n_cells(draft)));
    QdPoint at = qd_point_step(from, qd_rng_below(&rng, QD_N_DIRECTIONS));
    char token[QD_TOKEN_SIZE];
    QdCell cell;

    if (!qd_level_contains(draft, at))
      continue;
    design->paint(draft, brush, from, at, i % 5 == 0);

    g_autofree char *description = rules->describe_cell(draft, draft->cells, at);

    g_assert_cmpstr(description, !=, "");
    g_assert_cmpint(design->pick(draft, at), <, design->n_brushes);
    qd_rules_format_cell(rules, draft->cells[qd_level_index(draft, at)], token);
    g_assert_true(qd_rules_parse_cell(rules, token, &cell));
    g_assert_cmpuint(cell, ==, draft->cells[qd_level_index(draft, at)]);
  }
}

static void
work_on(QdLevel *draft, QdRng *rng)
{
  const QdDesign *design = draft->rules->design;
  g_autofree guint8 *open = memset(g_malloc(qd_level_n_cells(draft)), 1, qd_level_n_cells(draft));
  QdPoint from = { 2, draft->height - 1 };
  QdPoint at = qd_point_step(from, QD_RIGHT);

  for (int i = -1; i < design->n_brushes + 2; i++) {
    g_autoptr(QdLevel) copy = qd_level_copy(draft);
    QdRoll roll = { rng, open, 1, .puzzle = i > design->n_brushes };
    char token[QD_TOKEN_SIZE];
    QdCell cell;

    if (i < 0 && design->repair)
      design->repair(copy);
    else if (i >= 0 && i < design->n_brushes)
      design->paint(copy, &design->brushes[i], from, at, FALSE);
    else if (i >= 0 && design->roll)
      design->roll(copy, &roll);
    if (design->tidy)
      design->tidy(copy);
    for (int k = 0; k < qd_level_n_cells(copy); k++) {
      qd_rules_format_cell(copy->rules, copy->cells[k], token);
      g_assert_true(qd_rules_parse_cell(copy->rules, token, &cell));
      g_assert_cmpuint(cell, ==, copy->cells[k]);
      g_assert_cmpint(design->pick(copy, qd_level_point(copy, k)), <, design->n_brushes);
    }
  }
}

/* A file that was edited by hand opens as a draft, whatever its numbers. */
static void
test_wild_numbers(gconstpointer data)
{
  static const gint64 numbers[] = { G_MININT64, -1, 0, 1, 13, 200, G_MININT, G_MAXINT, G_MAXINT64 };
  const QdRules *rules = data;
  QdRng rng = qd_rng_seeded(1);

  for (int option = 0; option < rules->n_options; option++) {
    for (gsize i = 0; i < G_N_ELEMENTS(numbers) && rules->options[option].type == QD_OPTION_INT;
         i++) {
      g_autoptr(QdLevel) draft = qd_level_new(rules, 5, 5);

      rules->design->clear(draft);
      draft->options[option] = numbers[i];
      work_on(draft, &rng);
    }
  }
}

static void
add_test(const QdRules *rules, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strconcat("/", rules->id, "/", name, NULL);

  g_test_add_data_func(path, rules, test);
}

static void
add_tests(const QdRules *rules)
{
  add_test(rules, "description", test_description);
  add_test(rules, "optional-entries", test_optional_entries);
  add_test(rules, "generation", test_generation);
  add_test(rules, "text", test_text);
  add_test(rules, "apply", test_apply);
  add_test(rules, "refusal", test_refusal);
  add_test(rules, "marks", test_marks);
  add_test(rules, "undo", test_undo);
  if (rules->solve && !rules->ranking->spends_moves)
    add_test(rules, "limit", test_limit);
  if (rules->solve) {
    add_test(rules, "solver", test_solver);
    add_test(rules, "cancelled-solver", test_cancelled_solver);
  }
  if (rules->design) {
    add_test(rules, "brushes", test_brushes);
    add_test(rules, "wild-numbers", test_wild_numbers);
  }
  if (rules->two_player_variant)
    add_tests(rules->two_player_variant);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (const QdRules *const *rules = qd_games_list(); *rules; rules++)
    add_tests(*rules);
  return g_test_run();
}
