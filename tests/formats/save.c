#include "common.h"
#include "formats/scores.h"

static void
test_version_1(void)
{
  g_autofree char *text = test_fixture("save-1.json");
  g_autoptr(QdSave) original = qd_save_read(text, strlen(text), NULL);
  g_autoptr(QdSave) save = qd_save_copy(original);
  g_autofree char *written = qd_save_write(save);

  g_assert_cmpstr(written, ==, text);
  test_assert_moves(save->history, "L L R", 2);
  g_assert_cmpuint(qd_history_undo_position(save->history), ==, 0);
  g_assert_true(save->assisted && save->used_undo);
  g_assert_cmpint(save->moves_before, ==, 7);
  g_assert_cmpstr(g_hash_table_lookup(save->context, "mode"), ==, "campaign");
}

static void
assert_resumes(const QdRules *rules)
{
  QdRecipe recipe = qd_recipe_default(rules, 3);

  recipe.width = recipe.height =
      MIN(rules->default_side, MAX(qd_rules_get_min_random_side(rules), 7));
  if (recipe.rules->ranking->keeps_score) {
    test_set_knob(&recipe, "moves", 4);
    test_set_knob(&recipe, "target", 300);
  }

  g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);
  g_autoptr(QdSave) save = qd_save_new(qd_history_new(level));

  for (int i = 0; i < 3; i++) {
    g_autoptr(GArray) moves = qd_state_list_moves(qd_history_get_state(save->history));

    g_assert_true(qd_history_push(save->history, g_array_index(moves, QdMove, 0), FALSE, NULL));
  }
  qd_history_seek(save->history, 2);

  g_autofree char *text = qd_save_write(save);
  g_autoptr(QdImport) import = test_import(text, QD_READ_STRICT);
  const QdHistory *resumed = import->save->history;

  g_assert_cmpint(import->format, ==, QD_FORMAT_SAVE);
  g_assert_true(test_nth_level(import, 0)->rules == rules);
  g_assert_true(qd_state_equal(qd_history_get_state(resumed), qd_history_get_state(save->history)));
  g_assert_cmpuint(qd_history_redo_position(resumed), ==, 3);
}

static void
test_every_game(void)
{
  for (const QdRules *const *game = qd_games_list(); *game; game++)
    assert_resumes(*game);
  assert_resumes(qd_games_find("duel"));
}

static void
test_damage(void)
{
  static const struct {
    const char *from;
    const char *to;
    QdError code;
    const char *fragment;
  } cases[] = {
    { "L L R", "L L L", QD_ERROR_ILLEGAL_MOVE, "Move 3" },
    { "L L R", "L 7", QD_ERROR_SYNTAX, "Move 2 is “7”" },
    { "\"position\": 2", "\"position\": 4", QD_ERROR_SYNTAX, "“position”" },
    { "[1]", "[3]", QD_ERROR_SYNTAX, "“joined”" },
    { "4 5 3", "4 5 5", QD_ERROR_INVALID_LEVEL, "5" },
    { "\"level\"", "\"lever\"", QD_ERROR_SYNTAX, "“level” is missing" },
    { "\"version\": 1", "\"version\": 3", QD_ERROR_NEWER_VERSION, "newer" },
  };
  g_autofree char *good = test_fixture("save-1.json");

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GString) text = g_string_new(good);

    g_assert_cmpuint(g_string_replace(text, cases[i].from, cases[i].to, 1), ==, 1);
    test_assert_refused(text->str, cases[i].code, cases[i].fragment);
  }
  for (gsize size = 0; size < strlen(good) - 1; size++)
    g_assert_null(qd_save_read(good, size, NULL));
}

/* The save itself is within the depth limit, but a pack with its level would not be. */
static void
test_level_must_fit_in_a_pack(void)
{
  g_autofree char *opening = g_strnfill(QD_MAX_JSON_DEPTH - 2, '[');
  g_autofree char *closing = g_strnfill(QD_MAX_JSON_DEPTH - 2, ']');
  g_autofree char *typed = g_strdup_printf("{'format': 'quadrille-save', 'version': 1, 'level': "
                                           "{'game': 'flood', 'board': ['1 2'], 'x': %s%s}}",
                                           opening, closing);
  g_autofree char *text = test_json(typed);

  test_assert_refused(text, QD_ERROR_LIMIT, "limit of 32");
}

static void
test_strip(void)
{
  g_autoptr(QdLevel) level = test_level("match", "? ? ? ? ? / ? ? ? ? ? / ? ? ? ? ? / ? ? ? ? ?");

  level->move_limit = 60;
  level->note = g_strdup("Private");

  g_autoptr(QdSave) save = qd_save_new(qd_history_new(level));

  for (int i = 0; i < 50; i++) {
    g_autoptr(GArray) moves = qd_state_list_moves(qd_history_get_state(save->history));

    g_assert_true(qd_history_push(save->history, g_array_index(moves, QdMove, 0), TRUE, NULL));
  }
  for (guint position = 0; position <= 50; position += 8) {
    qd_history_seek(save->history, position);

    g_autoptr(QdSave) bare = qd_save_strip(save);

    g_assert_cmpuint(qd_history_get_moves(bare->history)->len, ==, position);
    g_assert_cmpuint(qd_history_undo_position(bare->history), ==, MAX(position, 1) - 1);
    for (guint i = 0; i <= position; i++) {
      g_autoptr(QdState) original = qd_history_state_at(save->history, i);
      g_autoptr(QdState) state = qd_history_state_at(bare->history, i);

      g_assert_true(qd_state_equal(state, original));
      g_assert_null(state->level->note);
    }
    g_assert_true(qd_history_push(
        bare->history, g_array_index(qd_history_get_moves(save->history), QdMove, position), FALSE,
        NULL));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/save/version-1", test_version_1);
  g_test_add_func("/save/every-game", test_every_game);
  g_test_add_func("/save/damage", test_damage);
  g_test_add_func("/save/depth", test_level_must_fit_in_a_pack);
  g_test_add_func("/save/strip", test_strip);
  return g_test_run();
}
