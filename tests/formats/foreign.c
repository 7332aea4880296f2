#include "common.h"
#include "games/lights/lights.h"

static QdImport *
import_sample(const char *name, QdFormat format)
{
  g_autofree char *path = g_build_filename("foreign", name, NULL);
  g_autofree char *text = test_fixture(path);
  QdImport *import = test_import(text, QD_READ_STRICT);

  g_assert_cmpint(import->format, ==, format);
  return import;
}

static char *
write_as(const char *format, const QdImport *import)
{
  g_autoptr(GError) error = NULL;
  char *text = qd_export(qd_exporters_find(format), import->pack, import->save, &error);

  g_assert_no_error(error);
  return text;
}

static void
test_tatham_ids(void)
{
  static const char *const cases[][3] = {
    { "2:0129,3", "flood", "1 2 / 3 10" },
    { " 2X2c6m5 : 0123 , 3 ", "flood", "1 2 / 3 4" },
    { "2x2c10:8421,4", "flood", "9 5 / 3 2" },
    { "1x1:0,0", "flood", "1" },
    { "2x2r:8421,4", "lights", "0 1 / 0 0" },
    { "2x2:EDB7,A", "lights", "1 0 / 1 0" },
    { "1x1:8,8", "lights", "1" },
    { "https://example.org/puzzles/js/flood.html#2x2:8421,4", "flood", "9 5 / 3 2" },
    { "See <https://example.org/flip.html#2x2%3A8421%2C4>", "lights", "0 1 / 0 0" },
    { "example.org/fifteen.html#2x2:2,1,3,0.", "slide", "2 1 / 3 _" },
    { "2×2:2, 1, 3, 0", "slide", "2 1 / 3 _" },
  };
  g_autoptr(QdImport) sample = import_sample("tatham.ids", QD_FORMAT_TATHAM);

  test_assert_level(test_nth_level(sample, 0), "flood", "1 2 3 4 / 2 3 4 1");
  g_assert_cmpint(test_nth_level(sample, 0)->move_limit, ==, 7);
  test_assert_level(test_nth_level(sample, 1), "slide", "1 2 3 / _ 4 5");
  test_assert_level(test_nth_level(sample, 2), "lights", "1 1 0 / 1 0 0");
  g_assert_null(test_nth_level(sample, 2)->links);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(QdImport) import = test_import(cases[i][0], QD_READ_STRICT);

    test_assert_level(test_nth_level(import, 0), cases[i][1], cases[i][2]);
  }
}

/* Cell 0 toggles both cells and cell 1 only itself, which tells rows from columns. */
static void
test_flip_matrix(void)
{
  g_autoptr(QdImport) import = test_import("2x1:d,c", QD_READ_STRICT);
  g_autoptr(QdState) won = test_play(test_nth_level(import, 0), "0,0");
  g_autoptr(QdState) playing = test_play(test_nth_level(import, 0), "1,0");

  g_assert_cmpint(qd_state_status(won), ==, QD_STATUS_WON);
  g_assert_cmpint(qd_lights_count_lit(playing->level, playing->cells), ==, 1);

  g_autofree char *pack = test_pack("{'game': 'lights', 'neighbourhood': 'knight', 'wrap': true,"
                                    " 'board': ['10000', '00000', '00000', '00000', '00001']}");
  g_autoptr(QdImport) knight = test_import(pack, QD_READ_STRICT);
  g_autofree char *id = write_as("tatham", knight);
  g_autoptr(QdImport) back = test_import(id, QD_READ_STRICT);
  g_autofree char *before = write_as("pack", knight);
  g_autofree char *after = write_as("pack", back);

  g_assert_cmpstr(before, ==, after);
}

static void
test_tatham_saves(void)
{
  g_autoptr(QdImport) fifteen = import_sample("tatham-fifteen.sav", QD_FORMAT_TATHAM_SAVE);
  g_autoptr(QdImport) flood = import_sample("tatham-flood.sav", QD_FORMAT_TATHAM_SAVE);
  g_autoptr(QdImport) flip = import_sample("tatham-flip.sav", QD_FORMAT_TATHAM_SAVE);

  test_assert_moves(fifteen->save->history, "L L R", 2);
  g_assert_cmpuint(qd_history_undo_position(fifteen->save->history), ==, 0);
  g_assert_true(fifteen->notices->len == 0 && !fifteen->save->assisted);
  test_assert_moves(flip->save->history, "2,1", 1);
  test_assert_moves(flood->save->history, "2 3", 2);
  g_assert_true(flood->save->assisted && flood->notices->len == 0);

  g_autofree char *text = write_as("tatham-save", fifteen);
  g_autoptr(QdImport) again = test_import(text, QD_READ_STRICT);

  test_assert_moves(again->save->history, "L L R", 2);
}

static void
test_lights_out(void)
{
  g_autoptr(QdImport) import = import_sample("lights-out.json", QD_FORMAT_LIGHTS_OUT);
  const QdImportedProgress *progress = import->progress;
  const QdLevel *corrected = test_nth_level(import, 1);

  test_assert_level(test_nth_level(import, 0), "lights", "0 1 0 / 1 1 1 / 0 1 0");
  g_assert_cmpstr(test_nth_level(import, 0)->title, ==, "Café");
  g_assert_true(corrected->par == 2 && corrected->par_is_optimal && qd_level_is_proved(corrected));
  g_assert_cmpstr(g_ptr_array_index(import->notices, 0), ==,
                  "Corrected “MinMoves” in 1 level: level 2 said 5, and needs 2.");
  g_assert_true(progress->n_unlocked == 2 && progress->selected == 1 && progress->wins->len == 1);
  g_assert_cmpint(g_array_index(progress->wins, QdImportedWin, 0).moves, ==, 3);
}

static void
test_lights_out_claims(void)
{
  g_autofree char *text =
      test_json("{'levels': [{'Size': 2, 'Board': [1]},\n"
                "{'size': '2', 'minmoves': 1, 'bestscore': 1, 'board': [[0, 1], [1, 0]]},\n"
                "{'Size': 4, 'MinMoves': 3, 'Board': [1,0,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,0]},\n"
                "{'Size': 1, 'BestScore': 5, 'Board': [1]}], 'MaxIndex': 2, 'SelectedIndex': 2}");
  g_autoptr(QdImport) import = test_import(text, QD_READ_LENIENT);
  const QdImportedProgress *progress = import->progress;

  g_assert_cmpuint(import->pack->problems->len, ==, 1);
  g_assert_cmpint(test_nth_level(import, 0)->par, ==, 2);
  g_assert_cmpint(test_nth_level(import, 1)->par, ==, QD_NO_PAR);
  g_assert_cmpuint(import->notices->len, ==, 3);
  g_assert_true(progress->n_unlocked == 2 && progress->selected == 1 && progress->wins->len == 1);
  g_assert_cmpuint(g_array_index(progress->wins, QdImportedWin, 0).level, ==, 2);
}

static void
test_messygrid(void)
{
  g_autoptr(QdImport) import = import_sample("messygrid.txt", QD_FORMAT_MESSYGRID);
  g_autoptr(QdImport) unspaced = test_import("1\n3\n3\n123\n405\n678", QD_READ_STRICT);

  test_assert_level(test_nth_level(import, 0), "slide", "1 2 3 / _ 4 5");
  test_assert_level(test_nth_level(unspaced, 0), "slide", "1 2 3 / 4 _ 5 / 6 7 8");
  g_assert_cmpint(import->save->moves_before, ==, 12);
  qd_history_push(import->save->history, QD_LEFT, FALSE, NULL);

  g_autofree char *text = write_as("messygrid", import);

  g_assert_cmpstr(text, ==, "13\n2\n3\n  1  2  3\n  4  0  5\n");
}

/* Among these, 2×12 starts like contest input, and tiles from 100 up run together. */
static void
test_messygrid_sizes(void)
{
  for (int height = 2; height <= 20; height++) {
    for (int width = 2; width <= 20; width++) {
      g_autoptr(GString) text = g_string_new(NULL);

      g_string_printf(text, "1\n%d\n%d\n", height, width);
      for (int i = width * height - 1; i >= 0; i--)
        g_string_append_printf(text, "%3d%s", i, i % width ? "" : "\n");

      g_autoptr(QdImport) import = test_import(text->str, QD_READ_STRICT);
      g_autofree char *again = write_as("messygrid", import);

      g_assert_cmpstr(again, ==, text->str);
    }
  }
}

static void
test_contest(void)
{
  static const char *const cases[][2] = {
    { "1\n1\n3\n", "3" },
    { "1\n2\n12\n21\n", "1 2 / 2 1" },
    { "1\n2\n1 2\n2\t1\n", "1 2 / 2 1" },
  };
  g_autoptr(QdImport) sample = import_sample("contest.in", QD_FORMAT_CONTEST);
  g_autoptr(QdImport) damaged = test_import("3\n2\n17\n11\n1\n4\n2\n11\n", QD_READ_LENIENT);

  test_assert_level(test_nth_level(sample, 0), "flood", "1 2 3 / 2 2 1 / 3 6 5");
  test_assert_level(test_nth_level(damaged, 0), "flood", "4");
  g_assert_cmpuint(damaged->pack->problems->len, ==, 2);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(QdImport) import = test_import(cases[i][0], QD_READ_STRICT);

    test_assert_level(test_nth_level(import, 0), "flood", cases[i][1]);
  }
}

#define SAVE "SAVEFILE:1:x\nGAME:7:Fifteen\nCPARAMS:1:2\nDESC:7:1,2,0,3\n"

static void
test_restart_and_solve(void)
{
  static const struct {
    const char *text;
    const char *moves;
    guint position;
    gboolean assisted;
    guint n_notices;
  } cases[] = {
    { SAVE "MOVE:4:M0,0\nRESTART:1:x\nMOVE:4:M1,1", "L", 1 },
    { SAVE "STATEPOS:1:3\nMOVE:4:M0,0\nRESTART:1:x\nMOVE:4:M1,1", "L", 0 },
    { SAVE "STATEPOS:1:2\nMOVE:4:M0,0\nRESTART:1:x\nMOVE:4:M1,1", "D", 1, FALSE, 1 },
    { SAVE "SOLVE:1:S\nRESTART:1:x\nMOVE:4:M0,0", "D", 1, TRUE },
    { SAVE "MOVE:4:M0,0\nSOLVE:1:S\nMOVE:4:M0,1", "D", 1, TRUE, 1 },
    { "SAVEFILE:1:x\nGAME:4:Flip\nCPARAMS:1:2\nDESC:6:edb7,a\nSOLVE:5:S0101\nMOVE:4:M1,0", "1,0", 1,
      TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(QdImport) import = test_import(cases[i].text, QD_READ_STRICT);

    test_assert_moves(import->save->history, cases[i].moves, cases[i].position);
    g_assert_cmpint(import->save->assisted, ==, cases[i].assisted);
    g_assert_cmpuint(import->notices->len, ==, cases[i].n_notices);
  }
}

static void
test_errors(void)
{
  static const char *const cases[][2] = {
    { "12x12c6m5#123", "copy the game ID instead" },
    { "https://example.org/flood.html#12x12c6m5%23123", "copy the game ID instead" },
    { "https://example.org/net.html#2x2:1234", "a game of “net”" },
    { "Mine\n2x2: 0123,3\n2: 1, 2, 3, 0", "“Mine” is not a game ID" },
    { "2x2: 012,3", "needs 4 digits" },
    { "Here it is: {\"game\": \"lights\", \"wrap\": true, \"board\": [\n\"1 0\",\n\"0 1\"\n]}",
      "Line 1" },
    { "2x2:8421,4", "could be Flood or Flip" },
    { "2x2:0123,3\n\n3x2:01230,3", "Level 2, line 3: A 3×2 Flood board needs 6 digits" },
    { "2x2:0123", "move limit" },
    { "2x2:0123,0", "move limit" },
    { "3x3:d074191345d1644c1705,c68", "lengths 21 and 3" },
    { "2x2:1,2,3", "exactly 4 numbers" },
    { "2x2:1,2,3,0,0", "exactly 4 numbers" },
    { "2x2:1,2,4,0", "“4” is not a tile" },
    { "My boards\n2x2:1,2,0,3", "line 1: “My boards” is not a game ID" },
    { "SAVEFILE:1:x\nGAME:3:Net\nCPARAMS:1:2\nDESC:1:0", "Line 2: This is a game of “Net”" },
    { "SAVEFILE:1:x\nGAME:5:Flood", "“CPARAMS” is missing" },
    { SAVE "MOVE:4:M1,", "Line 5: The value of “MOVE” is not as long" },
    { SAVE "NSTATES:1:3\nMOVE:4:M1,1", "cut short" },
    { SAVE "STATEPOS:1:0", "“STATEPOS” must be from 1 to 1" },
    { "1\n2\n2\n  1  2\n  3\n", "Line 5: The row must have 2 numbers" },
    { "1\n3\n2\n  1  2\n  3  0\n", "exactly 3 rows" },
    { "1\n2\n2\n  1  2\n  3  0\n  0  0\n", "Line 6: The board must have exactly 2 rows" },
    { "2\n2\n12\n21\n2\n12\n07\n", "line 7: “0” is not a digit from 1 to 6" },
    { "2\n2\n12\n21\n", "ends before case 2 of 2" },
    { "1\n2\n12\n21\n1\n1\n", "line 5: The file goes on after the 1 case" },
    { "{\"Size\": 2, \"Board\": [0, 1, 1, 0, 1]}", "must have 4 entries" },
    { "{\"Size\": 1, \"Board\": [2]}", "Entry 1 of “Board”" },
    { "{\"Levels\": [{\"Board\": [1]}]}", "“Size” is missing" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(qd_import(cases[i][0], strlen(cases[i][0]), QD_READ_STRICT, &error));
    test_assert_error(error, error->code, cases[i][1]);
  }
  test_assert_refused("2x2:1,1,2,0", QD_ERROR_INVALID_LEVEL, "Level 1");
  test_assert_refused("99999999999x2:1,2,0", QD_ERROR_INVALID_LEVEL, "from 2 to 20");
  test_assert_refused("10001\n1\n1\n", QD_ERROR_LIMIT, "10000");
}

static void
test_as_people_save_them(void)
{
  static const char *const samples[] = {
    "foreign/tatham.ids", "foreign/tatham-flood.sav", "foreign/messygrid.txt",
    "foreign/contest.in", "foreign/lights-out.json",  "codes-1.txt",
    "plain/boxed.txt",    "plain/counted.txt",        "plain/named.txt",
  };
  static const char *const line_ends[] = { "\r\n", "\r", " \t\n", "\n\n\n", "\n  " };
  static const char *const encodings[] = { "UTF-8", "UTF-16", "UTF-16BE", "ISO-8859-1" };

  for (guint i = 0; i < G_N_ELEMENTS(samples); i++) {
    g_autofree char *clean = test_fixture(samples[i]);
    g_autoptr(QdImport) reference = test_import(clean, QD_READ_STRICT);
    g_autofree char *expected = write_as("pack", reference);

    for (guint j = 0; j < G_N_ELEMENTS(line_ends) * G_N_ELEMENTS(encodings); j++) {
      const char *encoding = encodings[j % G_N_ELEMENTS(encodings)];
      g_autoptr(GString) text = g_string_new(g_str_equal(encoding, "UTF-8") ? "\uFEFF\n" : "\n");
      gsize size = 0;

      g_string_replace(g_string_append(text, clean), "\n", line_ends[j % G_N_ELEMENTS(line_ends)],
                       0);

      g_autofree char *data = g_convert(text->str, -1, encoding, "UTF-8", NULL, &size, NULL);
      g_autoptr(QdImport) import = qd_import(data, size, QD_READ_STRICT, NULL);
      g_autofree char *found = write_as("pack", import);

      g_assert_cmpstr(found, ==, expected);
    }
  }
}

static void
test_exports(void)
{
  static const char *const cases[][3] = {
    { "tatham", "'flood', 'board': ['12', '34']", "2x2:0123,4\n" },
    { "tatham", "'flood', 'board': ['95', '32']", "2x2c10:8421,4\n" },
    { "tatham", "'lights', 'board': ['01', '00']", "2x2:edb7,4\n" },
    { "tatham", "'lights', 'neighbourhood': 'knight', 'board': ['01', '00']", "2x2r:8421,4\n" },
    { "tatham", "'slide', 'board': ['1:2 2', '_ 3']", "2x2:1,2,0,3\n" },
    { "contest", "'flood', 'board': ['12', '36']", "1\n2\n12\n36\n" },
    { "lights-out", "'lights', 'par': 9, 'board': ['01', '10']", "\"MinMoves\": 2" },
    { "tatham-save", "'flood', 'board': ['19']", "CPARAMS :5:2x1c9\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *level = g_strdup_printf("{'game': %s}", cases[i][1]);
    g_autofree char *pack = test_pack(level);
    g_autoptr(QdImport) import = test_import(pack, QD_READ_STRICT);
    g_autofree char *text = write_as(cases[i][0], import);

    g_assert_nonnull(strstr(text, cases[i][2]));
  }
}

static void
test_inexpressible(void)
{
  static const char *const cases[][3] = {
    { "tatham", "'flood', 'board': ['1.2']", "no holes" },
    { "tatham", "'flood', 'board': ['12'], 'start': [1, 0]", "“start”" },
    { "tatham", "'flood', 'board': ['1']", "two cells" },
    { "tatham", "'slide', 'board': ['12', '_3'], 'move_limit': 5", "no move limit" },
    { "code", "'slide', 'board': ['11', '_3']", "Level 1 cannot be exported" },
    { "lights-out", "'lights', 'board': ['10']", "square" },
    { "lights-out", "'lights', 'board': ['1'], 'wrap': true", "“wrap”" },
    { "lights-out", "'lights', 'board': ['1'], 'toggles': {'0,0': '0,0'}", "“toggles”" },
    { "lights-out", "'lights', 'board': ['1000', '0000', '0000', '0000']", "can be solved" },
    { "messygrid", "'flood', 'board': ['12']", "no Flood levels" },
    { "messygrid", "'slide', 'board': ['12', '_3']}, {'game': 'flood', 'board': [1]", "only one" },
    { "contest", "'flood', 'board': ['7']", "six colours" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *level = g_strdup_printf("{'game': %s}", cases[i][1]);
    g_autofree char *pack = test_pack(level);
    g_autoptr(QdImport) import = test_import(pack, QD_READ_LENIENT);
    g_autoptr(GError) error = NULL;

    g_assert_null(qd_export(qd_exporters_find(cases[i][0]), import->pack, NULL, &error));
    test_assert_error(error, QD_ERROR_INEXPRESSIBLE, cases[i][2]);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/foreign/tatham-ids", test_tatham_ids);
  g_test_add_func("/foreign/flip-matrix", test_flip_matrix);
  g_test_add_func("/foreign/tatham-saves", test_tatham_saves);
  g_test_add_func("/foreign/restart-and-solve", test_restart_and_solve);
  g_test_add_func("/foreign/lights-out", test_lights_out);
  g_test_add_func("/foreign/lights-out-claims", test_lights_out_claims);
  g_test_add_func("/foreign/messygrid", test_messygrid);
  g_test_add_func("/foreign/messygrid-sizes", test_messygrid_sizes);
  g_test_add_func("/foreign/contest", test_contest);
  g_test_add_func("/foreign/errors", test_errors);
  g_test_add_func("/foreign/as-people-save-them", test_as_people_save_them);
  g_test_add_func("/foreign/exports", test_exports);
  g_test_add_func("/foreign/inexpressible", test_inexpressible);
  return g_test_run();
}
