#include <json-glib/json-glib.h>

#include "common.h"
#include "core/rng.h"

static QdJsonDoc *
parse(const char *text)
{
  g_autoptr(GError) error = NULL;
  QdJsonDoc *doc = qd_json_parse(text, strlen(text), &error);

  g_assert_no_error(error);
  return doc;
}

static void
assert_unparsable(const char *data, gsize size, QdError code, const char *fragment)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(qd_json_parse(data, size, &error));
  test_assert_error(error, code, fragment);
}

static void
test_syntax(void)
{
  static const char *const cases[][2] = {
    { "", "empty" },
    { " \n\t", "empty" },
    { "{\n// note\n}", "Line 2: JSON does not allow comments" },
    { "[1 /* ] */]", "comments" },
    { "{'a': 1}", "straight double quotes" },
    { "{“a”: 1}", "straight double quotes" },
    { "[010]", "start with a zero" },
    { "[0x10]", "comma or a closing bracket" },
    { "[1.]", "incomplete" },
    { "[-]", "incomplete" },
    { "[\"\\377\"]", "escape" },
    { "[\"\\u12\"]", "escape" },
    { "[1,\n2,\n]", "Line 2: A comma must not follow" },
    { "[\"a\n\"]", "Line 1: A closing quote" },
    { "{\"a\" 1}", "colon" },
    { "{a: 1}", "key in double quotes" },
    { "[NaN]", "value was expected" },
    { "[1}", "comma or a closing bracket" },
    { "{\"a\": [1", "ends too soon" },
    { "[\"\\", "ends too soon" },
    { "{}\r\n{}", "Line 2: More text" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_unparsable(cases[i][0], strlen(cases[i][0]), QD_ERROR_SYNTAX, cases[i][1]);
}

static char *
nest(int depth)
{
  char *text = g_strnfill(2 * depth, ']');

  return memset(text, '[', depth);
}

static void
test_limits(void)
{
  g_autofree char *deepest = nest(QD_MAX_JSON_DEPTH);
  g_autofree char *too_deep = nest(QD_MAX_JSON_DEPTH + 1);
  g_autofree char *abyss = nest(100000);
  g_autofree char *quoted = g_strdup_printf("\"%s\"", abyss);
  g_autofree char *large = g_strnfill(QD_MAX_FILE_SIZE + 1, '1');

  qd_json_doc_free(parse(deepest));
  qd_json_doc_free(parse(quoted));
  qd_json_doc_free(parse(large + 1));
  assert_unparsable(too_deep, strlen(too_deep), QD_ERROR_LIMIT, "limit of 32");
  assert_unparsable(abyss, strlen(abyss), QD_ERROR_LIMIT, "limit of 32");
  assert_unparsable(large, strlen(large), QD_ERROR_LIMIT, "16 MiB");
}

static void
test_encodings(void)
{
  static const char *const encodings[] = {
    "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "CP1252",
  };

  for (guint i = 0; i < G_N_ELEMENTS(encodings); i++) {
    for (int marked = 0; marked <= (encodings[i][0] == 'U'); marked++) {
      g_autofree char *source = g_strconcat(marked ? "\uFEFF" : "", "a\r\nZoë’s\rb\n", NULL);
      gsize size = 0;
      g_autofree char *data = g_convert(source, -1, encodings[i], "UTF-8", NULL, &size, NULL);
      g_autofree char *text = qd_text_decode(data, size, NULL);

      g_assert_cmpstr(text, ==, "a\nZoë’s\nb\n");
    }
  }
  assert_unparsable("[\"é\",\n\"\xe9\"]", 11, QD_ERROR_SYNTAX, "Line 2: The text mixes");
  assert_unparsable("[1]\0[2]", 7, QD_ERROR_SYNTAX, "not text");
  assert_unparsable("\x89PNG\r\n\x1a\n", 8, QD_ERROR_SYNTAX, "not text");
  assert_unparsable("\xff\xfe[\0]", 5, QD_ERROR_SYNTAX, "not text");
  assert_unparsable("\0\0\0\0", 4, QD_ERROR_SYNTAX, "not text");
}

static void
test_numbers(void)
{
  static const char *const fives[] = { "5", "\"5\"", "\" 5 \"", "5.00" };
  static const char *const wrong[] = {
    "2.9", "\"5.000\"", "1e1", "18446744073709551617", "4294967301", "-1", "true", "[5]", "\"\"",
  };

  for (guint i = 0; i < G_N_ELEMENTS(fives); i++) {
    g_autoptr(QdJsonDoc) doc = parse(fives[i]);
    int number = 0;

    g_assert_true(qd_json_to_int(qd_json_root(doc), "n", 0, 99, &number, NULL));
    g_assert_cmpint(number, ==, 5);
  }
  for (guint i = 0; i < G_N_ELEMENTS(wrong); i++) {
    g_autoptr(QdJsonDoc) doc = parse(wrong[i]);
    g_autoptr(GError) error = NULL;
    int number = 7;

    g_assert_false(qd_json_to_int(qd_json_root(doc), "n", 0, 99, &number, &error));
    test_assert_error(error, QD_ERROR_SYNTAX, "“n” must be a whole number from 0 to 99");
    g_assert_cmpint(number, ==, 7);
  }
}

static void
test_members(void)
{
  g_autofree char *text =
      test_json("{'a': {'b': '}'},\n '\\u0042': '\\ud83d\\ude00\\t', 'nil': null, 'on': 'TRUE',\n"
                " 'half': '\\ud83d', 'nul': '\\u0000', 'x': 1, 'X': 2}");
  g_autoptr(QdJsonDoc) doc = parse(text);
  const QdJson *root = qd_json_root(doc);
  g_autofree char *string = NULL;
  g_autoptr(GError) error = NULL;
  gboolean flag = FALSE;
  const QdJson *value = NULL;

  g_assert_cmpuint(qd_json_length(root), ==, 8);
  g_assert_true(qd_json_get_string(root, "b", &string, NULL));
  g_assert_true(qd_json_get_string(root, "nil", &string, NULL));
  g_assert_true(qd_json_get_string(root, "absent", &string, NULL));
  g_assert_false(qd_json_get_string(root, "half", &string, NULL));
  g_assert_false(qd_json_get_string(root, "nul", &string, NULL));
  g_assert_false(qd_json_get_string(root, "a", &string, NULL));
  g_assert_cmpstr(string, ==, "😀\t");
  g_assert_true(qd_json_get_bool(root, "on", &flag, NULL) && flag);
  g_assert_false(qd_json_get_bool(root, "x", &flag, NULL));
  g_assert_cmpuint(qd_json_line(doc, qd_json_get(root, "x")), ==, 3);
  g_assert_cmpuint(qd_json_line(doc, qd_json_get(root, "on")), ==, 2);
  g_assert_false(qd_json_pick(root, (const char *[]){ "x" }, 1, &value, NULL, &error));
  test_assert_error(error, QD_ERROR_SYNTAX, "“x” is given twice");
}

/* The member “v”, as json-glib is given it: with the whole document, alone because the document is
 * long, and alone because a neighbour is something that json-glib would misread. */
enum {
  WHOLE,
  LONG,
  REPEATED_KEY,
  BAD_ESCAPE,
  N_SETTINGS
};

static QdJsonDoc *
parse_member(const char *source, int setting)
{
  static const char *const neighbours[N_SETTINGS] = {
    "\"\": 1e999",
    "\"a\": 1",
    "\"a\": 1, \"a\": 2",
    "\"a\": \"\\ud83d\"",
  };
  g_autofree char *text =
      g_strdup_printf("\uFEFF{%s,%*s\"v\": %s, \"v%s\": 7}", neighbours[setting],
                      setting == LONG ? 100000 : 0, "", source, setting == REPEATED_KEY ? "" : "2");

  return parse(text);
}

static void
test_exact_integers(void)
{
  static const struct {
    const char *source;
    gboolean whole;
    gint64 number;
  } cases[] = {
    { "-0", TRUE, 0 },
    { "-0.0", TRUE, 0 },
    { "-12", TRUE, -12 },
    { "999999999999999999", TRUE, 999999999999999999 },
    { "9007199254740993.0", TRUE, 9007199254740993 },
    { "9223372036854775807", TRUE, G_MAXINT64 },
    { "-9223372036854775808", TRUE, G_MININT64 },
    { "9223372036854775808" },
    { "-9223372036854775809" },
    { "18446744073709551615" },
    { "99999999999999999999" },
    { "1.00000000000000000001" },
    { "1e2" },
    { "0E+0" },
    { "1.0e-999" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    for (int setting = 0; setting < N_SETTINGS; setting++) {
      g_autoptr(QdJsonDoc) doc = parse_member(cases[i].source, setting);
      g_autofree char *text = NULL;
      gint64 number = 0;

      g_assert_cmpint(
          qd_json_get_int64(qd_json_root(doc), "v", G_MININT64, G_MAXINT64, &number, NULL), ==,
          cases[i].whole);
      g_assert_cmpint(number, ==, cases[i].number);
      g_assert_true(qd_json_get_string(qd_json_root(doc), "v", &text, NULL));
      g_assert_cmpstr(text, ==, cases[i].source);
    }
  }
}

static void
test_exact_strings(void)
{
  static const char *const cases[][2] = {
    { "\"\"", "" },
    { "\"a\tb\"", "a\tb" },
    { "\"\\\"\\\\\\/\\b\\f\\n\\r\\t\\u001F\"", "\"\\/\b\f\n\r\t\x1f" },
    { "\"\\uD83D\\uDE00\\udbff\\udfff\\ud7ff\\uffff\"", "😀\U0010FFFF\uD7FF\uFFFF" },
    { "\"\\\\u0000\\\\ud83d\"", "\\u0000\\ud83d" },
    { "\"\uFEFF\"", "\uFEFF" },
    { "\"a\\u0000b\"", NULL },
    { "\"\\ud83d\"", NULL },
    { "\"\\ud83dab\"", NULL },
    { "\"\\ud83d\\u0041\"", NULL },
    { "\"\\ude00\\ud83d\"", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    for (int setting = 0; setting < N_SETTINGS; setting++) {
      g_autoptr(QdJsonDoc) doc = parse_member(cases[i][0], setting);
      g_autofree char *source = qd_json_source(qd_json_get(qd_json_root(doc), "v"));
      g_autofree char *text = NULL;

      g_assert_cmpint(qd_json_get_string(qd_json_root(doc), "v", &text, NULL), ==, !!cases[i][1]);
      g_assert_cmpstr(text, ==, cases[i][1]);
      g_assert_cmpstr(source, ==, cases[i][0]);
    }
  }
}

/* Many pieces, with their ends at different places in the pattern. */
static void
test_long_string(void)
{
  g_autoptr(GString) source = g_string_new("\"");
  g_autoptr(GString) expected = g_string_new(NULL);
  g_autofree char *text = NULL;

  for (int i = 0; i < 20000; i++) {
    g_string_append_printf(source, "%d\\ud83d\\ude00€\t\\\\", i);
    g_string_append_printf(expected, "%d😀€\t\\", i);
  }

  g_autoptr(QdJsonDoc) doc = parse(g_string_append_c(source, '"')->str);

  g_assert_true(qd_json_to_string(qd_json_root(doc), "text", &text, NULL));
  g_assert_true(g_str_equal(text, expected->str));
}

static void
test_unknown_keys(void)
{
  g_autoptr(QdJsonDoc) doc =
      parse("{\"x\":1.50E+3,\"\\u006b\":2,\"x\":[-0, {\"\\ud83d\":99999999999999999999}],"
            "\"\\u0000\":\"\\/\"}");
  g_autofree char *others = NULL;
  const QdJson *value = NULL;
  int number = 0;

  g_assert_true(qd_json_pick(qd_json_root(doc), (const char *[]){ "K" }, 1, &value, &others, NULL));
  g_assert_true(qd_json_to_int(value, "k", 0, 9, &number, NULL));
  g_assert_cmpint(number, ==, 2);
  g_assert_cmpstr(others, ==,
                  "{\"x\":1.50E+3,\"x\":[-0, {\"\\ud83d\":99999999999999999999}],"
                  "\"\\u0000\":\"\\/\"}");
}

static char *
random_text(QdRng *rng)
{
  static const guint32 ranges[] = { 0x20, 0x80, 0x800, 0xd7ff };
  GString *text = g_string_new(qd_rng_below(rng, 2) ? "\"\\😀" : "");

  for (guint n = qd_rng_below(rng, 12); n > 0; n--)
    g_string_append_unichar(text, 1 + qd_rng_below(rng, ranges[qd_rng_below(rng, 4)]));
  return g_string_free(text, FALSE);
}

/* json-glib stands for everyone else who reads what we write. */
static void
test_writer_against_json_glib(void)
{
  QdRng rng = qd_rng_seeded(1);

  for (int i = 0; i < 500; i++) {
    g_autofree char *string = random_text(&rng);
    gint64 number = (gint64)qd_rng_next(&rng);
    QdJsonWriter *writer = i % 2 ? qd_json_writer_new() : qd_json_writer_new_compact();

    qd_json_begin_object(writer, NULL, QD_JSON_BLOCK);
    qd_json_begin_array(writer, "empty", i % 3 ? QD_JSON_BLOCK : QD_JSON_INLINE);
    qd_json_end(writer);
    qd_json_write_string(writer, "string", string);
    qd_json_write_members(writer, "{\"kept\": [true]}");
    qd_json_write_int(writer, "number", number);

    g_autofree char *text = qd_json_writer_finish(writer);
    g_autoptr(JsonNode) theirs = json_from_string(text, NULL);
    g_autoptr(QdJsonDoc) ours = parse(text);
    JsonObject *object = json_node_get_object(theirs);
    g_autofree char *string_again = NULL;
    gint64 number_again = 0;

    g_assert_cmpuint(json_object_get_size(object), ==, 4);
    g_assert_cmpstr(json_object_get_string_member(object, "string"), ==, string);
    g_assert_cmpint(json_object_get_int_member(object, "number"), ==, number);
    qd_json_get_string(qd_json_root(ours), "string", &string_again, NULL);
    qd_json_get_int64(qd_json_root(ours), "number", G_MININT64, G_MAXINT64, &number_again, NULL);
    g_assert_cmpstr(string_again, ==, string);
    g_assert_cmpint(number_again, ==, number);
  }
}

static void
test_writer_integers(void)
{
  static const gint64 numbers[] = { 0, 9, 10, -1, -10, G_MAXINT64, G_MININT64 };
  QdJsonWriter *writer = qd_json_writer_new_compact();

  qd_json_begin_array(writer, NULL, QD_JSON_INLINE);
  for (guint i = 0; i < G_N_ELEMENTS(numbers); i++)
    qd_json_write_int(writer, NULL, numbers[i]);

  g_autofree char *text = qd_json_writer_finish(writer);

  g_assert_cmpstr(text, ==, "[0,9,10,-1,-10,9223372036854775807,-9223372036854775808]\n");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/json/syntax", test_syntax);
  g_test_add_func("/json/limits", test_limits);
  g_test_add_func("/json/encodings", test_encodings);
  g_test_add_func("/json/numbers", test_numbers);
  g_test_add_func("/json/members", test_members);
  g_test_add_func("/json/exact-integers", test_exact_integers);
  g_test_add_func("/json/exact-strings", test_exact_strings);
  g_test_add_func("/json/long-string", test_long_string);
  g_test_add_func("/json/unknown-keys", test_unknown_keys);
  g_test_add_func("/json/writer", test_writer_against_json_glib);
  g_test_add_func("/json/writer-integers", test_writer_integers);
  return g_test_run();
}
