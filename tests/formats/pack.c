#include "common.h"

static gint64
get_option(const QdLevel *level, const char *key)
{
  return level->options[qd_option_find(level->rules->options, level->rules->n_options, key)];
}

static void
test_version_1(void)
{
  g_autofree char *text = test_fixture("pack-1.quadrille");
  g_autoptr(QdPackData) pack = qd_pack_data_read(text, strlen(text), QD_READ_STRICT, NULL);
  g_autoptr(QdPackData) copy = qd_pack_data_copy(pack);
  g_autofree char *written = qd_pack_data_write(copy, NULL);
  QdLevel **levels = (QdLevel **)pack->levels->pdata;

  g_assert_cmpstr(written, ==, text);
  g_assert_cmpstr(pack->author, ==, "Zoë");
  g_assert_cmpstr(levels[0]->title, ==, "Ring <b>&amp;%s");
  g_assert_cmpstr(levels[0]->note, ==, "Go \"round\".\nEither way works.");
  test_assert_level(levels[0], "flood", "1 2 3 / 2 . 1 / 3 1 10");
  g_assert_cmpint(get_option(levels[0], "start"), ==, qd_point_pack((QdPoint){ 2, 0 }));
  g_assert_cmpint(levels[0]->move_limit, ==, 8);
  g_assert_cmphex(levels[0]->palette.colours[1], ==, 0x33d17a);
  g_assert_cmpint(qd_level_rate(levels[0], 7, 0), ==, 2);
  g_assert_true(!levels[0]->par_is_optimal && levels[1]->par_is_optimal);
  g_assert_cmpuint(qd_level_get_links(levels[1], (QdPoint){ 0, 0 })->len, ==, 2);
  g_assert_cmpint(get_option(levels[3], "seed"), ==, 7);
  for (guint i = 0; i < 4; i++)
    g_assert_true(qd_level_is_proved(levels[i]));
}

static void
test_rows_as_typed(void)
{
  static const char *const cases[][3] = {
    { "flood", "'123', '3.1'", "1 2 3 / 3 . 1" },
    { "flood", "' 1\t2  3 ', '3\u00a02 1'", "1 2 3 / 3 2 1" },
    { "flood", "'1 2 3', '321'", "1 2 3 / 3 2 1" },
    { "flood", "123, 321", "1 2 3 / 3 2 1" },
    { "flood", "[1, '10'], ['.', 2]", "1 10 / . 2" },
    { "flood", "'10', '1'", "10 / 1" },
    { "flood", "'12'", "1 2" },
    { "lights", "'10', '01'", "1 0 / 0 1" },
    { "lights", "'01', '01'", "0 1 / 0 1" },
    { "slide", "'12', '_3'", "1 2 / _ 3" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *level =
        g_strdup_printf("{'game': '%s', 'board': [%s]}", cases[i][0], cases[i][1]);
    g_autofree char *text = test_pack(level);
    g_autoptr(QdImport) import = test_import(text, QD_READ_STRICT);

    test_assert_level(test_nth_level(import, 0), cases[i][0], cases[i][2]);
  }
}

static void
test_keys_as_typed(void)
{
  g_autofree char *text =
      test_json("```json\n{'LEVELS': [{'Game': ' Lights', 'BOARD': ['1 0'], 'Move_Limit': '3',"
                " 'Wrap': 'True', 'neighbourhood': 'KNIGHT', 'title': 2048, 'Solution': ['0,0']}],"
                " 'Version': '1', 'Format': 'Quadrille-Pack'}\n```\n");
  g_autoptr(QdImport) import = test_import(text, QD_READ_STRICT);
  const QdLevel *level = test_nth_level(import, 0);

  g_assert_cmpint(level->move_limit, ==, 3);
  g_assert_cmpint(get_option(level, "wrap"), ==, TRUE);
  g_assert_cmpint(get_option(level, "neighbourhood"), ==, 2);
  g_assert_cmpstr(level->title, ==, "2048");
  g_assert_cmpuint(level->proof->len, ==, 1);
  g_assert_null(level->unknown_keys);
}

static void
test_misspelt_keys(void)
{
  g_autofree char *text =
      test_pack("7, {'game': 'lights', 'board': ['1'], 'neighborhood': 'knight',"
                " 'move-limit': 1, 'difficulty': 3},"
                "{'game': 'lights', 'board': ['1'], 'movelimit': 1}");
  g_autoptr(QdImport) import = test_import(text, QD_READ_LENIENT);

  g_assert_cmpuint(import->notices->len, ==, 2);
  g_assert_cmpstr(g_ptr_array_index(import->notices, 0), ==,
                  "Level 2 has the key “neighborhood”, which is ignored. Did you mean "
                  "“neighbourhood”?");
}

static void
test_ignored_keys(void)
{
  static const char *const cases[][2] = {
    { "'move_limit': 5, 'levels': [",
      "The pack has the key “move_limit”, which is ignored. Give each level" },
    { "'levels': [{'game': 'flood', 'board': ['1'], 'wrap': true}", "it is for Lights, not Flood" },
    { "'levels': [{'game': 'flood', 'board': ['1'], 'max_moves': 3}",
      "Did you mean “move_limit”?" },
    { "'levels': [{'game': 'slide', 'board': ['12', '3_'], 'maxMoves': 3}",
      "Did you mean “move_limit”?" },
    { "'levels': [{'game': 'match', 'board': ['?'], 'collect_purple': 3}",
      "like it are: collect_red, collect_yellow" },
    { "'mood': 1, 'levels': [{'game': 'flood', 'board': ['1'], 'x_source': 3, 'difficulty': 2}",
      NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *typed =
        g_strdup_printf("{'format': 'quadrille-pack', 'version': 1, %s]}", cases[i][0]);
    g_autofree char *text = test_json(typed);
    g_autoptr(QdImport) import = test_import(text, QD_READ_LENIENT);

    g_assert_cmpuint(import->notices->len, ==, cases[i][1] != NULL);
    g_assert_true(!cases[i][1] || strstr(import->notices->pdata[0], cases[i][1]));
  }
}

static void
test_seed_range(void)
{
  g_autofree char *text =
      test_pack("{'game': 'match', 'board': ['?'], 'seed': 9223372036854775808}");

  test_assert_refused(text, QD_ERROR_SYNTAX,
                      "“seed” must be a whole number from 0 to 9223372036854775807");
}

static void
test_bad_levels(void)
{
  static const struct {
    const char *level;
    const char *fragment;
    QdError code;
  } cases[] = {
    { "{'game': 'flood', 'board': ['1 2', '1']}", "Row 2 has 1 cell", QD_ERROR_INVALID_LEVEL },
    { "{'game': 'flood', 'board': ['1 2'], 'start': [2, 0]}", "outside", QD_ERROR_INVALID_LEVEL },
    { "{'game': 'slide', 'board': ['1 _']}", "2×1", QD_ERROR_INVALID_LEVEL },
    { "{'game': 'flood', 'board': ['1210']}", "Row 1 has “0”", QD_ERROR_SYNTAX },
    { "{'game': 'flood', 'board': ['1 11']}", "Row 1 has “11”", QD_ERROR_SYNTAX },
    { "{'game': 'flood', 'board': ['1', '']}", "Row 2 is empty", QD_ERROR_SYNTAX },
    { "{'game': 'flood', 'board': []}", "no rows", QD_ERROR_SYNTAX },
    { "{'game': 'flood', 'board': '1 2'}", "must be a list", QD_ERROR_SYNTAX },
    { "{'game': 'flood'}", "“board” is missing", QD_ERROR_SYNTAX },
    { "{'board': ['1']}", "“game” is missing", QD_ERROR_SYNTAX },
    { "{'game': 'chess', 'board': ['1']}", "“chess” is not one of: flood", QD_ERROR_SYNTAX },
    { "{'game': 'duel', 'board': ['1 2', '3 4']}", "“duel” is not one of", QD_ERROR_SYNTAX },
    { "{'game': 'flood', 'board': ['1'], 'Board': ['2']}", "given twice", QD_ERROR_SYNTAX },
    { "{'game': 'flood', 'board': ['1'], 'move_limit': 2.9}", "whole number", QD_ERROR_SYNTAX },
    { "{'game': 'flood', 'board': ['1'], 'start': [256, 0]}", "0 to 255", QD_ERROR_SYNTAX },
    { "{'game': 'flood', 'board': ['1'], 'start': [0]}", "column and a row", QD_ERROR_SYNTAX },
    { "{'game': 'flood', 'board': ['1'], 'palette': ['red']}", "Colour 1", QD_ERROR_SYNTAX },
    { "{'game': 'flood', 'board': ['1'], 'stars': [1, 2]}", "three numbers", QD_ERROR_SYNTAX },
    { "{'game': 'flood', 'board': ['1'], 'solution': '2 U'}", "Move 2 is “U”", QD_ERROR_SYNTAX },
    { "{'game': 'lights', 'board': ['1'], 'neighbourhood': 'x'}", "cross", QD_ERROR_SYNTAX },
    { "{'game': 'lights', 'board': ['1'], 'toggles': {'1,0': ''}}", "outside", QD_ERROR_SYNTAX },
    { "[]", "must be an object", QD_ERROR_SYNTAX },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *levels =
        g_strconcat("{'game': 'lights', 'board': ['1']},\n", cases[i].level, NULL);
    g_autofree char *text = test_pack(levels);

    test_assert_refused(text, cases[i].code, cases[i].fragment);
    test_assert_refused(text, cases[i].code, "Level 2, line 3: ");
  }
}

static void
test_bad_headers(void)
{
  static const char *const cases[][2] = {
    { "{'version': 1, 'levels': []}", "“format” is missing" },
    { "{'levels': [{'game': 'flood', 'board': ['1']}]}", "“format” is missing" },
    { "{'format': 'quadrille-pack', 'levels': []}", "“version” is missing" },
    { "{'format': 'quadrille-pack', 'version': 0, 'levels': []}", "“version” must be" },
    { "{'format': 'quadrille-pack', 'version': 1}", "“levels” is missing" },
    { "{'format': 'quadrille-pack', 'version': 1, 'levels': {}}", "must be a list" },
    { "{'format': 'other', 'version': 1}", "“other”" },
    { "// Mine\n{}", "comments" },
    { "[{}]", "is a list" },
    { "Dear diary", "starts with “Dear diary”" },
  };
  g_autofree char *newer = test_json("{'format': 'quadrille-pack', 'levels': 5, 'version': 3}");

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = test_json(cases[i][0]);

    test_assert_refused(text, QD_ERROR_SYNTAX, cases[i][1]);
  }
  test_assert_refused(newer, QD_ERROR_NEWER_VERSION, "newer");
}

static void
test_nothing_is_lost(void)
{
  g_autofree char *text = test_pack("{'game':'chess',  'elo': 1e999},\n"
                                    "{'game': 'slide', 'board': ['1 1', '2 _']},\n"
                                    "{'game': 'flood', 'board': ['1 2']},\n"
                                    "{'game':'flood','board':['1 2','3']}");

  for (int round = 0; round < 2; round++) {
    g_autoptr(QdPackData) pack = qd_pack_data_read(text, strlen(text), QD_READ_LENIENT, NULL);
    const QdProblem *problems = (QdProblem *)pack->problems->data;

    g_assert_cmpuint(pack->levels->len, ==, 2);
    g_assert_cmpuint(pack->problems->len, ==, 3);
    g_assert_true(problems[0].number == 1 && problems[0].index == -1);
    g_assert_true(problems[1].number == 2 && problems[1].index == 0);
    g_assert_true(problems[2].number == 4 && problems[2].index == -1);
    g_assert_cmpuint(qd_pack_data_get_number(pack, 1), ==, 3);
    test_assert_level(g_ptr_array_index(pack->levels, 0), "slide", "1 1 / 2 _");

    g_free(text);
    text = qd_pack_data_write(pack, NULL);
    g_assert_nonnull(strstr(text, "{\"game\":\"chess\",  \"elo\": 1e999}"));
    g_assert_nonnull(strstr(text, "{\"game\":\"flood\",\"board\":[\"1 2\",\"3\"]}"));
  }
}

/* Every option of every game, at the values that a draft can have. */
static void
test_drafts(void)
{
  g_autoptr(QdPackData) pack = qd_pack_data_new();

  for (const QdRules *const *game = qd_games_list(); *game; game++) {
    for (int i = 0; i < (*game)->n_options; i++) {
      const QdOption *option = &(*game)->options[i];
      QdLevel *draft = qd_level_new(*game, 2, 1);

      (*game)->design->clear(draft);
      draft->move_limit = 0;
      draft->options[i] = option->type == QD_OPTION_BOOL     ? !option->fallback
                          : option->type == QD_OPTION_CHOICE ? 1
                          : option->type == QD_OPTION_POINT  ? qd_point_pack((QdPoint){ 70, 9 })
                                                             : G_MAXINT64;
      g_ptr_array_add(pack->levels, draft);
    }
  }

  g_autofree char *text = qd_pack_data_write(pack, NULL);
  g_autoptr(QdImport) import = test_import(text, QD_READ_LENIENT);

  for (guint i = 0; i < pack->levels->len; i++) {
    g_autofree char *before = qd_level_fingerprint(g_ptr_array_index(pack->levels, i));
    g_autofree char *after = qd_level_fingerprint(test_nth_level(import, i));

    g_assert_cmpstr(before, ==, after);
  }
}

static char *
repeat(const char *start, const char *item, guint count, const char *end)
{
  GString *text = g_string_new(start);

  for (guint i = 0; i < count; i++)
    g_string_append(i > 0 ? g_string_append_c(text, ',') : text, item);
  return g_string_free(g_string_append(text, end), FALSE);
}

static void
test_limits(void)
{
  static const struct {
    const char *start;
    const char *item;
    guint count;
    const char *end;
    const char *fragment;
  } cases[] = {
    { "", "0", QD_MAX_LEVELS + 1, "", "limit of 10000" },
    { "{'game': 'flood', 'board': [", "1", 65, "]}", "limit of 64×64" },
    { "{'game': 'flood', 'board': [[", "1", 100000, "]]}", "limit of 64×64" },
    { "{'game': 'flood', 'board': [1], 'solution': [", "1", QD_MAX_MOVES + 1, "]}", "200000" },
    { "{'game': 'lights', 'board': [1], 'toggles': {'0,0': [", "[0,0]", 4097, "]}}", "4096" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *levels = repeat(cases[i].start, cases[i].item, cases[i].count, cases[i].end);
    g_autofree char *text = test_pack(levels);

    test_assert_refused(text, QD_ERROR_LIMIT, cases[i].fragment);
  }

  g_autofree char *levels = repeat("", "{'game': 'flood', 'board': ['1 2']}", QD_MAX_LEVELS, "");
  g_autofree char *text = test_pack(levels);
  g_autoptr(QdImport) full = test_import(text, QD_READ_STRICT);
  g_autoptr(GError) error = NULL;

  g_ptr_array_add(full->pack->levels, qd_level_ref(test_nth_level(full, QD_MAX_LEVELS - 1)));
  g_assert_null(qd_pack_data_write(full->pack, &error));
  test_assert_error(error, QD_ERROR_LIMIT, "10000");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pack/version-1", test_version_1);
  g_test_add_func("/pack/rows-as-typed", test_rows_as_typed);
  g_test_add_func("/pack/keys-as-typed", test_keys_as_typed);
  g_test_add_func("/pack/misspelt-keys", test_misspelt_keys);
  g_test_add_func("/pack/bad-levels", test_bad_levels);
  g_test_add_func("/pack/bad-headers", test_bad_headers);
  g_test_add_func("/pack/nothing-is-lost", test_nothing_is_lost);
  g_test_add_func("/pack/drafts", test_drafts);
  g_test_add_func("/pack/limits", test_limits);
  g_test_add_func("/pack/ignored-keys", test_ignored_keys);
  g_test_add_func("/pack/seed-range", test_seed_range);
  return g_test_run();
}
