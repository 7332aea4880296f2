#include "common.h"

char *
test_fixture(const char *name)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "fixtures", name, NULL);
  char *text = NULL;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

char *
test_json(const char *text)
{
  return g_strdelimit(g_strdup(text), "'", '"');
}

char *
test_pack(const char *levels)
{
  return g_strdelimit(
      g_strconcat("{'format': 'quadrille-pack', 'version': 1, 'levels': [\n", levels, "]}", NULL),
      "'", '"');
}

QdImport *
test_import(const char *text, QdReadMode mode)
{
  g_autoptr(GError) error = NULL;
  QdImport *import = qd_import(text, strlen(text), mode, &error);

  g_assert_no_error(error);
  return import;
}

void
test_assert_error(const GError *error, QdError code, const char *fragment)
{
  if (!error || !strstr(error->message, fragment))
    g_error("Expected an error with <%s>, got <%s>", fragment, error ? error->message : "none");
  g_assert_error(error, QD_ERROR, (int)code);
}

void
test_assert_refused(const char *text, QdError code, const char *fragment)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(qd_import(text, strlen(text), QD_READ_STRICT, &error));
  test_assert_error(error, code, fragment);
}

QdLevel *
test_nth_level(const QdImport *import, guint index)
{
  g_assert_cmpuint(index, <, import->pack->levels->len);
  return g_ptr_array_index(import->pack->levels, index);
}

void
test_assert_level(const QdLevel *level, const char *game, const char *rows)
{
  g_autofree char *found = test_format_board(level, level->cells);

  g_assert_cmpstr(level->rules->id, ==, game);
  g_assert_cmpstr(found, ==, rows);
}

void
test_assert_moves(const QdHistory *history, const char *moves, guint position)
{
  g_autofree char *found =
      qd_moves_to_text(qd_history_get_level(history)->rules, qd_history_get_moves(history));

  g_assert_cmpstr(found, ==, moves);
  g_assert_cmpuint(qd_history_get_position(history), ==, position);
}
