#include "common.h"
#include "core/rng.h"

#define EIGHT "slide 1 2 3 / 4 _ 6 / 7 5 8"
#define FIFTEEN "slide 1 2 3 4 / 5 6 7 8 / 9 _ 11 12 / 13 10 14 15"
#define LAMPS "lights 1 0 1 / 0 0 1 / 1 1 0"
#define COLOURS "flood 1 2 3 / 3 4 1 / 2 2 4"
#define AND " & "

typedef struct {
  const char *text;
  const char *expected;
  const char *options; /* such as “game=flood start=1,1”, or NULL */
} Case;

static QdImport *
import_with(const char *text, const char *options, QdReadMode mode, GError **error)
{
  g_auto(GStrv) words = g_strsplit_set(options ? options : "", " =", -1);
  QdPlainChoices choices = { NULL };

  for (char **word = words; *word; word += 2)
    g_assert_true(qd_plain_choose(&choices, word[0], word[1], NULL));
  return qd_import_as(text, strlen(text), mode, &choices, error);
}

static char *
describe(const QdPackData *pack)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < pack->levels->len; i++) {
    const QdLevel *level = pack->levels->pdata[i];
    g_autofree char *board = test_format_board(level, level->cells);

    g_string_append_printf(text, "%s%s %s", i > 0 ? AND : "", level->rules->id, board);
  }
  return g_string_free(text, FALSE);
}

static void
expect(const Case *one, gboolean read, gboolean right, const char *found)
{
  if (right)
    return;
  g_printerr("<%s>\n  %s <%s>, expected <%s>\n", one->text, read ? "gave" : "was refused with",
             found, one->expected);
  g_test_fail();
}

static void
assert_read(const Case *one)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(QdImport) import = import_with(one->text, one->options, QD_READ_STRICT, &error);
  g_autofree char *found = import ? describe(import->pack) : g_strdup(error->message);

  expect(one, import != NULL, g_str_equal(found, one->expected), found);
}

static void
test_one_board(void)
{
  static const Case cases[] = {
    { "1 2 3\n4 0 6\n7 5 8", EIGHT },
    { "\t1 2 3\n  4 _ 6  \n7 5 8\t", EIGHT },
    { "1\t2\t3\n4\t\t6\n7\t5\t8", EIGHT },
    { "1,2,3,\n4,x,6,\n7,5,8", EIGHT },
    { ";;;\n;1;2;3\n;4;;6\n;7;5;8\n;;;", EIGHT },
    { "A,B,C\n\"1\",\"2\",\"3\"\n\"4\",\"\",\"6\"\n\"7\",\"5\",\"8\"", EIGHT },
    { "1 2 3\n4   6\n7 5 8", EIGHT },
    { "1 2 3\n4 B 6\n7 5 8", EIGHT },
    { "1 2 3\n4 9 6\n7 5 8", EIGHT },
    { "123\n406\n758", EIGHT },
    { "123\n4 6\n758", EIGHT },
    { "2x3\n145\n678", "slide 2 _ 3 / 1 4 5 / 6 7 8" },
    { "1\u00a02\u00a03\n\n4 0 6\n\n7 5 8\n\n", EIGHT },
    { "1 2 3\n\n4 0 6\n7 5 8", EIGHT },
    { "┌─┬─┬─┐\n│1│2│3│\n├─┼─┼─┤\n│4│ │6│\n├─┼─┼─┤\n│7│5│8│\n└─┴─┴─┘", EIGHT },
    { "| 1 | 2 | 3 |\n|---|---|---|\n| 4 |   | 6 |\n| 7 | 5 | 8 |", EIGHT },
    { "1 | 2 | 3\n---------\n4 |   | 6\n---------\n7 | 5 | 8", EIGHT },
    { "[[1,2,3],[4,0,6],[7,5,8]]", EIGHT },
    { "start = [\n  [\n 1,\n 2,\n 3\n ],\n [4, 0, 6],\n [7, 5, 8],\n];", EIGHT },
    { "array([[1., 2., 3.],\n       [4., 0., 6.],\n       [7., 5., 8.]])", EIGHT },
    { "{{1,2,3},{4,0,6},{7,5,8}}", EIGHT },
    { "(1, 2, 3, 4, 0, 6, 7, 5, 8)", EIGHT },
    { "[1 2 3; 4 0 6; 7 5 8]", EIGHT },
    { "１，２，３\n４，０，６\n７，５，８", EIGHT },
    { "123/406/758", EIGHT },
    { "123 406 758", EIGHT },
    { "123406758", EIGHT },
    { "1234 6758", EIGHT },
    { "1,2,3,4,,6,7,5,8", EIGHT },
    { "17 1 2 3 4 0 6 7 5 8", EIGHT },
    { "Puzzle 3 of 12\n\n3 3\n1 2 3\n4 0 6\n7 5 8\nend", EIGHT },
    { "3x3:\n1 2 3\n4 0 6\n7 5 8\n0", EIGHT },
    { "1\n3\n1 2 3\n4 0 6\n7 5 8", EIGHT },
    { "```\n1 2 3\n4 0 6\n7 5 8\n```", EIGHT },
    { " 1  2  3  4\n 5  6  7  8\n 9    11 12\n13 10 14 15", FIFTEEN },
    { "01 02 03 04\n05 06 07 08\n09 __ 11 12\n13 10 14 15", FIFTEEN },
    { " 1  2  3\n 4  5\n 7  8  6", "slide 1 2 3 / 4 5 _ / 7 8 6" },
    { "1,2,3\n4,5,6\n7,8,", "slide 1 2 3 / 4 5 6 / 7 8 _" },
    { "0 1\n2 3\n5 6\n4 7", "slide _ 1 / 2 3 / 5 6 / 4 7" },
    { "[[1,2],[3,0]]", "slide 1 2 / 3 _" },
    { "2 3\n1 2 3\n4 0 5", "slide 1 2 3 / 4 _ 5" },
    { "101\n001\n110", LAMPS },
    { "1.0,0.0,1.0\n0,0,1\n1,1,0", LAMPS },
    { "#.#\n..#\n##.", LAMPS },
    { "Easy\nO#O\n##O\nOO#", LAMPS },
    { "X - X\n- - X\nX X -", LAMPS },
    { "X-X\n---\nXX-", "lights 1 0 1 / 0 0 0 / 1 1 0" },
    { "XOX\nOOX\nXXO", LAMPS, "on=X" },
    { "010\n110\n001", LAMPS, "on=0" },
    { "🟨⬛🟨\n⬛⬛🟨\n🟨🟨⬛", LAMPS, "on=🟨" },
    { "[\"101\", \"001\", \"110\"]", LAMPS },
    { "101001110", LAMPS },
    { "10\n11\n01", "lights 1 0 / 1 1 / 0 1" },
    { "1 0 1\n. . .\n0 1 .", "lights 1 0 1 / . . . / 0 1 ." },
    { "012\n210\n001", "lights 0 1 2 / 2 1 0 / 0 0 1", "game=lights" },
    { "101\n001\n110", "flood 2 1 2 / 1 1 2 / 2 2 1", "game=flood" },
    { "123\n341\n224", COLOURS },
    { "0 1 2\n2 3 0\n1 1 3", COLOURS },
    { "RYG\nGBR\nYYB", COLOURS },
    { "a,b,c\nc,d,a\nb,b,d", COLOURS },
    { "!$%\n%&!\n$$&", COLOURS, "game=flood" },
    { "1 10 1\n1 . 2\n2 2 1", "flood 1 10 1 / 1 . 2 / 2 2 1" },
    { "123341224\n112233441", "flood 1 2 3 3 4 1 2 2 4 / 1 1 2 2 3 3 4 4 1", "lines=rows" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_read(&cases[i]);
}

static void
test_several_boards(void)
{
  static const Case cases[] = {
    { "101\n001\n110\n\n101\n001\n110", LAMPS AND LAMPS },
    { "101\n001\n110\n-----\n101\n001\n110", LAMPS AND LAMPS },
    { "101\n\n001\n\n110\n\n\n\n101\n\n001\n\n110", LAMPS AND LAMPS },
    { "2\n101\n001\n110\n101\n001\n110", LAMPS AND LAMPS },
    { "2\n\n101\n001\n110\n\n101\n001\n110\n", LAMPS AND LAMPS },
    { "2\n3\n101\n001\n110\n3\n101\n001\n110", LAMPS AND LAMPS },
    { "1\n101\n001\n110\n2\n101\n001\n110", LAMPS AND LAMPS },
    { "3 3\n101\n001\n110\n3 3\n101\n001\n110\n0 0", LAMPS AND LAMPS },
    { "ab\nO#O\n##O\nOO#\nall_off\n###\n###\n###\nend", LAMPS AND "lights 0 0 0 / 0 0 0 / 0 0 0" },
    { "2\n101001110\n101001110", LAMPS AND LAMPS },
    { "101001110\n101001110", LAMPS AND LAMPS, "lines=boards" },
    { "1 123341224\n2 123341224", COLOURS AND COLOURS },
    { "3\n0 1 2\n2 3 0\n1 1 3\n2\n1 2\n3 4\n0", COLOURS AND "flood 2 3 / 4 5" },
    { "1\n3\n123\n341\n224\n0", COLOURS },
    { "1 2 3\n4 0 6\n7 5 8\n1 2 3\n4 0 6\n7 5 8", EIGHT AND EIGHT },
    { "123406758\n1 2 3 4 5 6 7 8 9 0 11 12 13 10 14 15", EIGHT AND FIFTEEN },
    { "12 1 2 3 4 0 6 7 5 8\n79 1 2 3 4 0 6 7 5 8", EIGHT AND EIGHT },
    { "1: 1,2,3,4,0,6,7,5,8\n2: 1,2,3,4,0,6,7,5,8\n3: 1,2,3,4,0,6,7,5,8",
      EIGHT AND EIGHT AND EIGHT },
    { "1. 123/406/758\n2. 101/001/110", EIGHT AND LAMPS },
    { "[[[1,0,1],[0,0,1],[1,1,0]],\n [[1,0,1],[0,0,1],[1,1,0]]]", LAMPS AND LAMPS },
    { "[[1,2,3,4,0,6,7,5,8],[1,2,3,4,0,6,7,5,8]]", EIGHT AND EIGHT },
    { "+-+-+\n|1|2|\n+-+-+\n|3| |\n+-+-+\n+-+-+\n| |2|\n+-+-+\n|1|3|\n+-+-+",
      "slide 1 2 / 3 _" AND "slide _ 2 / 1 3" },
    { "123\n341\n224\n\nRYG\nGBR\nYYB", COLOURS AND COLOURS },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_read(&cases[i]);
}

static void
assert_refused(const Case *one, QdPlainError code)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(QdImport) import = import_with(one->text, one->options, QD_READ_STRICT, &error);
  g_autofree char *found = import ? describe(import->pack) : g_strdup(error->message);

  expect(one, import != NULL,
         g_error_matches(error, QD_PLAIN_ERROR, (int)code) && strstr(found, one->expected), found);
}

static void
test_near_boards(void)
{
  static const Case cases[] = {
    { "10101\n0101\n10101\n01010", "Line 2: Row 2 has 4 cells, but the others have 5" },
    { "1010\n01010\n10101", "Row 1 has 4 cells" },
    { "1\n3\n123\n1234\n123\n", "Line 4: Row 2 has 4 cells" },
    { "101\n10\n011", "Row 2 has 2 cells" },
    { "1 2 3\n4 5\n7 8 6", "Row 2 has 2 cells" },
    { "1 2 3\n4 5 6 9\n7 8 0", "Row 2 has 4 cells" },
    { "1,2,3,\n4,5,\n7,8,0,", "Row 2 has 2 cells" },
    { "1,,1\n0,1,0\n1,1,1", "Row 1 has 2 cells" },
    { "Mine\n1 2 3 4\n5 6 7 8\n9 5 11 12\n13 14 15 0",
      "Line 4: Tile 5 appears twice, the second time in row 3" },
    { "1 2 3 4\n5 6 7 8\n9 0 11 12\n13 14 15 0", "Row 4 has a second gap" },
    { "1 2 3 4\n5 6 7 8\n9 10 11 21\n13 14 15 0", "Row 3 has tile 21" },
    { "1O101\n01010\n10101", "Row 1 has “O”" },
    { "10101\n01010\n1010l", "Row 3 has “l”" },
    { "1 0 1 <- top\n0 1 0\n1 1 1", "Row 1 has 5 cells" },
    { "[[1,0,1],\n[0,1,0],\n[1,1,1]", "Row 1 has “[[1”" },
    { "NaN,0,1,1\n2,2,3,0\n0,1,3,2", "Row 1 has “NaN”" },
    { "n/a,0,1,1\n2,2,3,0\n0,1,3,2", "Row 1 has “n/a”" },
    { "#DIV/0!,0,1,1\n2,2,3,0\n0,1,3,2", "Row 1 has “#DIV/0!”" },
    { "RYGB\nGBRZ\nYYBR", "Row 2 has “Z”" },
    { "1 2 3 4 5 6 7 8 9 10 11 0", "A line of 12 cells is not a square board" },
    { "4\n1 0 1\n0 1 0\n1 1 1", "Line 1: This is not the size or the number" },
    { "3\n3\n101\n001\n110", "3 boards are announced, but the text has 1" },
    { "3\n101\n001\n110\n101\n001\n110", "Put a blank line between them" },
    { "101\n001\n110\n\n101\n00\n110", "Level 2, line 6: Row 2 has 2 cells" },
    { "123\n341\n224", "outside the 3×3 board", "start=3,0" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_refused(&cases[i], QD_PLAIN_ERROR_FAULT);
}

static void
test_two_readings(void)
{
  assert_refused(&(Case){ "012\n210\n001", "could be Lights or Flood" }, QD_PLAIN_ERROR_GAME);
  assert_refused(&(Case){ "101\n071\n110", "Row 2 has “7”" }, QD_PLAIN_ERROR_GAME);
  assert_refused(&(Case){ "123\n455\n780", "Tile 5 appears twice" }, QD_PLAIN_ERROR_GAME);
  assert_refused(&(Case){ "XOX\nOOX\nXXO", "either “X” or “O”" }, QD_PLAIN_ERROR_ON);
  assert_refused(&(Case){ "###\n###\n###", "“#” could be on or off" }, QD_PLAIN_ERROR_ON);
  assert_refused(&(Case){ "#.#\n..#\n##.", "not “X”", "on=X" }, QD_PLAIN_ERROR_ON);
  assert_refused(&(Case){ "101001110\n101001110", "one 9×2 board" }, QD_PLAIN_ERROR_LINES);
}

static void
test_not_boards(void)
{
  static const char *const texts[] = {
    "hello",       "Dear Sam,\nsee you at 10.\n", "0", "2024", "1 2 3", "[]", "north\nsouth",
    "a/b testing",
  };

  for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
    test_assert_refused(texts[i], QD_ERROR_SYNTAX, "such as 1 2 3/4 5 6/7 0 8");
}

static void
test_reading_is_told(void)
{
  static const Case cases[] = {
    { "1 2 3\n4 9 6\n7 5 8", "Read as Slide, 3×3, 9 as the gap, with the gap last in the goal." },
    { "102/345/678", "Read as Slide, 3×3, with the gap first in the goal.", "goal=gap-first" },
    { "O#O\n##O", "Read as Lights, 3×2, with “O” for a light that is on." },
    { "RYG\nGBR\nYYB",
      "Read as Flood, 3×3, with the colours R=1 Y=2 G=3 B=4, starting at the top left." },
    { "1\n3\n123\n341\n224", "Read as Flood, 3×3, starting in the centre (1,1).", "start=centre" },
    { "--start 2,0\n012\n230\n113\nGood luck!",
      "Read as Flood, 3×3, with 0 as colour 1 and so on, starting at 2,0. Line 5 was taken for words, not cells." },
    { "101/001/110\n101/001/110\n123/341/224",
      "2 boards read as Lights, 3×3, with “1” for a light that is on. 1 board read as Flood, 3×3, starting at the top left." },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(QdImport) import = import_with(cases[i].text, cases[i].options, QD_READ_STRICT, NULL);

    g_assert_cmpstr(import->reading->summary, ==, cases[i].expected);
    g_assert_null(import->reading->goal_doubt);
  }

  g_autoptr(QdImport) doubted = test_import("# Corner\n1 0\n2 3", QD_READ_STRICT);

  g_assert_cmpstr(test_nth_level(doubted, 0)->title, ==, "Corner");
  g_assert_nonnull(strstr(doubted->reading->goal_doubt, "can with the gap first"));
  g_assert_cmpint(doubted->reading->other_goal, ==, QD_PLAIN_GAP_FIRST);
}

static void
test_one_bad_board(void)
{
  g_autoptr(QdImport) import = test_import("101\n00\n110\n\n101\n001\n110", QD_READ_LENIENT);
  g_autofree char *found = describe(import->pack);

  g_assert_cmpstr(found, ==, LAMPS);
  g_assert_cmpuint(import->pack->problems->len, ==, 1);
}

static void
test_limits(void)
{
  g_autoptr(GString) many = g_string_new(NULL);
  g_autoptr(GString) tall = g_string_new(NULL);
  g_autofree char *long_line = g_strnfill(65 * 65, '1');

  for (int i = 0; i < QD_MAX_LEVELS; i++)
    g_string_append(many, "12/30\n");

  g_autoptr(QdImport) import = test_import(many->str, QD_READ_STRICT);

  g_assert_cmpuint(import->pack->levels->len, ==, QD_MAX_LEVELS);
  test_assert_refused(g_string_append(many, "12/30")->str, QD_ERROR_LIMIT, "10000");
  for (int i = 0; i < 65; i++)
    g_string_append(tall, "1 2 3\n");
  test_assert_refused(tall->str, QD_ERROR_LIMIT, "64×64");
  test_assert_refused(long_line, QD_ERROR_LIMIT, "64×64");
}

/* Any size from 1, holes, any start and either goal. */
static QdLevel *
make_level(QdRng *rng)
{
  static const char *const games[] = { "flood", "lights", "slide" };
  int game = (int)qd_rng_below(rng, 3);
  const QdRules *rules = qd_games_find(games[game]);
  int most = qd_rng_below(rng, 4) ? 4 : 17;
  int width = rules->min_side + (int)qd_rng_below(rng, most);
  QdLevel *level = qd_level_new(rules, width, rules->min_side + (int)qd_rng_below(rng, most));
  int n_colours = 1 + (int)qd_rng_below(rng, width > 1 ? 10 : 9); /* a lone “10” is two cells */
  gboolean unusual = qd_rng_below(rng, 3) == 0;
  int start = (int)qd_rng_below(rng, qd_level_n_cells(level)) * unusual;

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    int other = (int)qd_rng_below(rng, i + 1);

    if (game == 2) {
      level->cells[i] = level->cells[other];
      level->cells[other] = i;
    } else if (unusual && i != start && qd_rng_below(rng, 5) == 0) {
      level->cells[i] = QD_CELL_HOLE;
    } else {
      level->cells[i] = game == 0 ? 1 + qd_rng_below(rng, n_colours) : qd_rng_below(rng, 2);
    }
  }
  if (game != 1)
    test_set_option(level, game == 0 ? "start" : "gap_first",
                    game == 0 ? qd_point_pack(qd_level_point(level, start)) : (guint)unusual);
  return level;
}

static void
test_round_trip(void)
{
  QdRng rng = qd_rng_seeded(1);

  for (int round = 0; round < (g_test_slow() ? 20000 : 400); round++) {
    g_autoptr(QdPackData) pack = qd_pack_data_new();
    g_autoptr(GError) error = NULL;

    for (int i = 0; i <= round % 3; i++)
      g_ptr_array_add(pack->levels, make_level(&rng));

    g_autofree char *boards = describe(pack);
    g_autofree char *text =
        qd_export(qd_exporters_find(round % 2 ? "text" : "line"), pack, NULL, &error);

    expect(&(Case){ boards, "text" }, FALSE, text != NULL, error ? error->message : "");
    if (!text)
      continue;

    g_autoptr(QdImport) again = test_import(text, QD_READ_STRICT);
    g_autofree char *before = qd_pack_data_write(pack, NULL);
    g_autofree char *after = qd_pack_data_write(again->pack, NULL);

    g_assert_cmpstr(after, ==, before);
  }
}

typedef struct {
  const char *before;
  const char *between_cells;
  const char *between_rows;
  const char *after;
} Style;

/* A board that shows its game: all of Flood's four colours, or both states of a light. */
static QdLevel *
make_usual_level(QdRng *rng, int game, int width, int height)
{
  static const char *const games[] = { "flood", "lights", "slide" };
  QdLevel *level = qd_level_new(qd_games_find(games[game]), width, height);

  for (int i = 0; i < width * height; i++) {
    int other = (int)qd_rng_below(rng, i + 1);

    level->cells[i] = level->cells[other];
    level->cells[other] = game == 0 ? 1 + i % 4 : game == 1 ? i % 2 : i;
  }
  return level;
}

/* Leaves out the cell at @skip, if there is one. */
static void
type_level(GString *text, const QdLevel *level, const Style *style, int skip)
{
  g_string_append(text, style->before);
  for (int y = 0; y < level->height; y++) {
    const char *separator = y > 0 ? style->between_rows : "";

    for (int i = y * level->width; i < (y + 1) * level->width; i++) {
      if (i != skip) {
        g_string_append_printf(text, "%s%u", separator, level->cells[i]);
        separator = style->between_cells;
      }
    }
  }
  g_string_append(text, style->after);
}

/* Every style under every heading is read as it was typed, and with a cell missing is refused. */
static void
test_styles(void)
{
  static const Style styles[] = {
    { "", "", "\n", "\n" },           { "", "", "/", "\n" },
    { "", " ", "\n", "\n" },          { "", " ", " / ", "\n" },
    { "", "\t", "\r\n", "\r\n" },     { "", ";", "\n", "\n" },
    { "", ", ", ",\n", "\n" },        { "|", "|", "|\n+--+\n|", "|\n" },
    { "[[", ", ", "],\n [", "]]\n" },
  };
  enum {
    BLANK_LINES,
    COUNT,
    SIZES,
    NAMES,
    N_HEADINGS
  };
  QdRng rng = qd_rng_seeded(2);

  for (int round = 0; round < (g_test_slow() ? 40000 : 1500); round++) {
    int game = (int)qd_rng_below(&rng, 3);
    int heading = (int)qd_rng_below(&rng, N_HEADINGS);
    int n_boards = 1 + (int)qd_rng_below(&rng, 3);
    int width = 3 + (int)qd_rng_below(&rng, 10);
    int height = heading == SIZES || qd_rng_below(&rng, 2) ? width : width + 1;
    int first_style = game == 2 && width * height > 10 ? 2 : 0;
    const Style *style =
        &styles[first_style + qd_rng_below(&rng, G_N_ELEMENTS(styles) - first_style)];
    int skip = round % 2 ? (int)qd_rng_below(&rng, width * height) : -1;
    int damaged = (int)qd_rng_below(&rng, n_boards);
    g_autoptr(QdPackData) pack = qd_pack_data_new();
    g_autoptr(GString) text = g_string_new(NULL);

    if (heading == COUNT)
      g_string_append_printf(text, "%d\n", n_boards);
    for (int i = 0; i < n_boards; i++) {
      g_ptr_array_add(pack->levels, make_usual_level(&rng, game, width, height));
      if (heading == SIZES || heading == NAMES)
        g_string_append_printf(text, "%s%d\n", heading == NAMES ? "Case " : "",
                               heading == NAMES ? i : width);
      type_level(text, pack->levels->pdata[i], style, i == damaged ? skip : -1);
      g_string_append(text, heading == BLANK_LINES ? "\n" : "");
    }

    /* Here a short first row is a size, such as “2 3”, and a count could be one too. */
    if (width == 3 && ((game == 0 && damaged == 0 && skip >= 0 && skip < width) ||
                       (heading == COUNT && n_boards == 3)))
      continue;

    g_autofree char *boards = describe(pack);
    g_autoptr(GError) error = NULL;
    g_autoptr(QdImport) import = import_with(text->str, NULL, QD_READ_STRICT, &error);
    g_autofree char *found = import ? describe(import->pack) : g_strdup(error->message);

    /* What is missing may be the gap, which may be left blank. */
    expect(&(Case){ text->str, boards }, import != NULL,
           g_str_equal(found, boards) || (skip >= 0 && !import), found);
  }
}

static void
test_writing(void)
{
  static const char *const cases[][3] = {
    { "line", "'slide', 'board': ['1:2 2 3', '4 5 6', '7 _ 8']", "1 2 3/4 5 6/7 0 8\n" },
    { "text", "'lights', 'board': ['101', '010']", "1 0 1\n0 1 0\n" },
    { "text", "'slide', 'gap_first': true, 'board': ['1 _', '2 3']",
      "--game slide --goal gap-first\n1 0\n2 3\n" },
    { "line", "'flood', 'start': [1, 0], 'board': ['12', '21']",
      "1 2/2 1 --game flood --start 1,0\n" },
    { "text", "'flood', 'move_limit': 3, 'board': ['12']", NULL },
    { "line", "'lights', 'wrap': true, 'board': ['10']", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *level = g_strdup_printf("{'game': %s}", cases[i][1]);
    g_autofree char *pack = test_pack(level);
    g_autoptr(QdImport) import = test_import(pack, QD_READ_STRICT);
    g_autofree char *text = qd_export(qd_exporters_find(cases[i][0]), import->pack, NULL, NULL);

    g_assert_cmpstr(text, ==, cases[i][2]);
  }
}

static void
test_match(void)
{
  g_autoptr(GString) pieces = g_string_new(NULL);

  for (int i = 0; i < 81; i++)
    g_string_append_printf(pieces, "%c%c", "rygbo"[(i % 9 + 2 * (i / 9)) % 5],
                           i % 9 == 8 ? '\n' : ' ');
  assert_refused(&(Case){ pieces->str, "could be Flood or Match" }, QD_PLAIN_ERROR_GAME);
  g_string_insert(pieces, 1, "|");

  g_autoptr(QdImport) import = test_import(pieces->str, QD_READ_STRICT);
  g_autofree char *text = qd_export(qd_exporters_find("text"), import->pack, NULL, NULL);

  g_assert_cmpstr(test_nth_level(import, 0)->rules->id, ==, "match");
  g_assert_cmpstr(text, ==, pieces->str);
}

static void
test_typed_moves(void)
{
  static const char *const cases[][3] = {
    { "slide", "LLd", "L L D" },
    { "slide", "D2RU3 l,r", "D D R U U U L R" },
    { "flood", "2341 10 5,6", "2 3 4 1 10 5 6" },
    { "lights", "1,2 0,0", "1,2 0,0" },
    { "slide", "L0", NULL },
    { "slide", "2L", NULL },
    { "slide", "L99999999999999999999", NULL },
    { "flood", "2310", NULL },
    { "lights", "12", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    const QdRules *rules = qd_games_find(cases[i][0]);
    g_autoptr(GArray) moves = qd_plain_read_moves(rules, cases[i][1], NULL);
    g_autofree char *found = moves ? qd_moves_to_text(rules, moves) : NULL;

    g_assert_cmpstr(found, ==, cases[i][2]);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/plain/one-board", test_one_board);
  g_test_add_func("/plain/several-boards", test_several_boards);
  g_test_add_func("/plain/near-boards", test_near_boards);
  g_test_add_func("/plain/two-readings", test_two_readings);
  g_test_add_func("/plain/not-boards", test_not_boards);
  g_test_add_func("/plain/reading-is-told", test_reading_is_told);
  g_test_add_func("/plain/one-bad-board", test_one_bad_board);
  g_test_add_func("/plain/limits", test_limits);
  g_test_add_func("/plain/round-trip", test_round_trip);
  g_test_add_func("/plain/styles", test_styles);
  g_test_add_func("/plain/writing", test_writing);
  g_test_add_func("/plain/match", test_match);
  g_test_add_func("/plain/moves", test_typed_moves);
  return g_test_run();
}
