#include "formats/share-code.h"

#include "common.h"

#define BOARD "1 2 3 / 2 . 1 / 3 1 2"

static char *
new_code(void)
{
  g_autoptr(QdLevel) level = test_level("flood", BOARD);

  return qd_share_code_encode(level);
}

static QdImport *
read_strictly(const char *text)
{
  return qd_import(text, strlen(text), QD_READ_STRICT, NULL);
}

static void
test_version_1(void)
{
  g_autofree char *pack_text = test_fixture("pack-1.quadrille");
  g_autofree char *codes_text = test_fixture("codes-1.txt");
  g_autoptr(QdImport) pack = test_import(pack_text, QD_READ_STRICT);
  g_autoptr(QdImport) codes = test_import(codes_text, QD_READ_STRICT);

  g_assert_cmpint(codes->format, ==, QD_FORMAT_CODE);
  for (guint i = 0; i < pack->pack->levels->len; i++) {
    g_autofree char *expected = qd_share_code_encode(test_nth_level(pack, i));
    g_autofree char *found = qd_share_code_encode(test_nth_level(codes, i));

    g_assert_cmpstr(found, ==, expected);
    g_assert_true(qd_level_is_proved(test_nth_level(codes, i)));
  }
  g_assert_cmpstr(test_nth_level(codes, 0)->title, ==, "Ring <b>&amp;%s");
  g_assert_null(test_nth_level(codes, 0)->id);
}

static void
test_chat(void)
{
  static const char *const breaks[] = { "\n", "\r\n> ", " ", "-\n", "\u200b", "\u00ad", "=\n" };
  static const char *const frames[][2] = {
    { "", "" },
    { "[12:03] Quinn: try ", " and tell me!" },
    { "```\n", "\n```" },
    { "“", "”." },
  };
  g_autofree char *code = new_code();

  for (guint i = 0; i < 6 * G_N_ELEMENTS(breaks) * G_N_ELEMENTS(frames); i++) {
    const char *const *frame = frames[i % G_N_ELEMENTS(frames)];
    g_autoptr(GString) text = g_string_new(frame[0]);
    guint width = 1 + i / 3;

    for (guint j = 0; code[j]; j++) {
      g_string_append_c(text, i % 3 ? code[j] : g_ascii_tolower(code[j]));
      g_string_append(text, (j + 1) % width ? "" : breaks[i % G_N_ELEMENTS(breaks)]);
    }
    g_string_append(text, frame[1]);

    g_autoptr(QdImport) import = test_import(text->str, QD_READ_STRICT);

    test_assert_level(test_nth_level(import, 0), "flood", BOARD);
  }
}

static void
test_every_slip_is_caught(void)
{
  g_autofree char *code = new_code();

  for (gssize i = 0; code[i]; i++) {
    g_autoptr(GString) text = g_string_new(code);

    if (code[i] == '-')
      continue;
    for (const char *c = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"; *c; c++) {
      text->str[i] = *c;
      /* A later version that we know holds the same level. */
      if (*c != code[i] && !g_str_has_prefix(text->str, "QDRL2"))
        g_assert_null(read_strictly(text->str));
    }
    g_assert_null(read_strictly(g_string_erase(text, i, 1)->str));
    g_assert_null(read_strictly(g_string_truncate(text, i)->str));
  }
}

static void
test_errors(void)
{
  g_autofree char *code = new_code();
  g_autofree char *short_code = g_strndup(code, 30);
  g_autofree char *list = g_strjoin("\n", code, short_code, code, NULL);
  g_autoptr(QdImport) import = test_import(list, QD_READ_LENIENT);
  g_autoptr(QdLevel) draft = test_level("slide", "1 1 / 2 _");
  g_autofree char *draft_code = qd_share_code_encode(draft);

  g_assert_cmpuint(import->pack->levels->len, ==, 2);
  test_assert_refused(list, QD_ERROR_SYNTAX, "Level 2, line 2: The share code is damaged");
  test_assert_refused(short_code, QD_ERROR_SYNTAX, "cut short");
  test_assert_refused("QDRL3-ANYTHING", QD_ERROR_NEWER_VERSION, "newer");
  g_assert_null(read_strictly(draft_code));
  g_assert_true(qd_import_is_inline(code) && qd_import_is_inline("4x4#7"));
  g_assert_false(qd_import_is_inline("quadrille/4x4.quadrille"));
}

static void
test_expansion_is_limited(void)
{
  g_autoptr(QdLevel) level = test_level("flood", BOARD);

  level->note = g_strnfill(QD_MAX_FILE_SIZE / 8, 'a');

  g_autofree char *code = qd_share_code_encode(level);
  g_autoptr(GString) codes = g_string_new(NULL);

  for (int i = 0; i < 100; i++)
    g_string_append(codes, code);
  test_assert_refused(codes->str, QD_ERROR_LIMIT, "16 MiB");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/share-code/version-1", test_version_1);
  g_test_add_func("/share-code/chat", test_chat);
  g_test_add_func("/share-code/slips", test_every_slip_is_caught);
  g_test_add_func("/share-code/errors", test_errors);
  g_test_add_func("/share-code/expansion", test_expansion_is_limited);
  return g_test_run();
}
