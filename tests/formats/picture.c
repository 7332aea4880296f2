#include "core/picture.h"
#include "common.h"
#include "core/rng.h"
#include "formats/share-code.h"

#define PNG "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
#define JPEG "\xff\xd8\xff\xe0\0\4ab\xff\xc4\0\2\xff\xff\xc2\0\x11\x08"

/* @header and then noise, as a level would hold it. Only headers are read at this layer. */
#define HOLD(header, size) hold(header, sizeof(header) - 1, size)

static char *
hold(const char *header, gsize header_size, gsize size)
{
  g_autofree guint8 *file = memcpy(g_malloc(size), header, MIN(header_size, size));
  QdRng rng = qd_rng_seeded(size);

  for (gsize i = header_size; i < size; i++)
    file[i] = qd_rng_below(&rng, 256);

  g_autofree char *digits = g_base64_encode(file, size);

  return g_strdup_printf("data:image/%s;base64,%s", header[1] == 'P' ? "png" : "jpeg", digits);
}

static char *
make_pack(const char *picture)
{
  g_autofree char *level =
      g_strdup_printf("{'game': 'slide', 'board': ['1 2', '_ 3'], 'picture': '%s'}", picture);

  return test_pack(level);
}

static void
assert_holds(const char *text, const char *picture)
{
  g_autoptr(QdImport) import = test_import(text, QD_READ_STRICT);
  g_autoptr(QdLevel) plain = test_level("slide", "1 2 / _ 3");
  g_autofree char *expected = qd_level_fingerprint(plain);
  g_autofree char *fingerprint = qd_level_fingerprint(test_nth_level(import, 0));

  g_assert_cmpstr(test_nth_level(import, 0)->picture, ==, picture);
  g_assert_cmpstr(fingerprint, ==, expected);
  g_assert_cmpint(qd_level_get_version(test_nth_level(import, 0)), ==, 1);
}

/* Takes @picture. */
static void
assert_travels(char *picture, gboolean fits_in_code)
{
  g_autofree char *text = make_pack(picture);
  g_autoptr(QdImport) import = test_import(text, QD_READ_STRICT);
  g_autoptr(QdLevel) level = qd_level_copy(test_nth_level(import, 0));
  g_autoptr(QdSave) save = qd_save_new(qd_history_new(level));
  g_autoptr(GError) error = NULL;
  g_autofree char *pack = qd_pack_data_write(import->pack, NULL);
  g_autofree char *saved = qd_save_write(save);
  g_autofree char *code = qd_share_code_encode(level);
  g_autofree char *codes = qd_export(qd_exporters_find("code"), import->pack, NULL, &error);

  assert_holds(pack, picture);
  assert_holds(saved, picture);
  assert_holds(code, fits_in_code ? picture : NULL);
  g_assert_cmpuint(strlen(code), <, 4096);
  if (fits_in_code)
    assert_holds(codes, picture);
  else
    test_assert_error(error, QD_ERROR_INEXPRESSIBLE, "too large for a share code");
  g_free(picture);
}

static void
test_travels(void)
{
  assert_travels(g_strdup("reef"), TRUE);
  assert_travels(g_strdup("from-a-later-release"), TRUE);
  assert_travels(HOLD(PNG "\0\0\0\x10\0\0\0\x10", 2200), TRUE);
  assert_travels(HOLD(PNG "\0\0\4\0\0\0\4\0", 2300), FALSE);
  assert_travels(HOLD(JPEG "\4\0\4\0", QD_MAX_PICTURE_BYTES), FALSE);
}

/* Takes @picture. */
static void
assert_refused(char *picture, QdError code, const char *fragment)
{
  g_autofree char *text = make_pack(picture);

  test_assert_refused(text, code, fragment);
  g_free(picture);
}

static void
test_limits(void)
{
  assert_refused(HOLD(PNG "\0\0\4\1\0\0\0\1", 99), QD_ERROR_LIMIT, "1024 pixels");
  assert_refused(HOLD(PNG "\0\0\0\1\xff\0\0\0", 99), QD_ERROR_LIMIT, "1024 pixels");
  assert_refused(HOLD(JPEG "\0\1\4\1", 99), QD_ERROR_LIMIT, "1024 pixels");
  assert_refused(HOLD(JPEG "\0\1\0\1", QD_MAX_PICTURE_BYTES + 1), QD_ERROR_LIMIT, "96 KiB");

  assert_refused(HOLD("<svg width='1' height='1'/>", 99), QD_ERROR_SYNTAX, "not a PNG");
  assert_refused(HOLD(JPEG "\0\0\0\1", 99), QD_ERROR_SYNTAX, "not a PNG");
  assert_refused(HOLD("\xff\xd8\xff\xd0\0\2\xff\xc0\0\x11\x08\0\1\0\1", 99), QD_ERROR_SYNTAX,
                 "not a PNG");
  assert_refused(g_strdup("data:image/png;base64,iVBO Rw0K"), QD_ERROR_SYNTAX, "base 64");
  assert_refused(g_strdup("data:"), QD_ERROR_SYNTAX, "base 64");
  for (gsize size = 1; size < 23; size++) {
    assert_refused(HOLD(PNG "\0\0\0\1\0\0\0\1", size), QD_ERROR_SYNTAX, "not a PNG");
    assert_refused(HOLD(JPEG "\0\1\0\1", MIN(size, 21)), QD_ERROR_SYNTAX, "not a PNG");
  }
}

static void
test_other_games(void)
{
  g_autofree char *text = test_pack("{'game': 'flood', 'board': ['1 2'], 'picture': 'data:'}");
  g_autoptr(QdImport) import = test_import(text, QD_READ_STRICT);

  g_assert_null(test_nth_level(import, 0)->picture);
  g_assert_nonnull(strstr(test_nth_level(import, 0)->unknown_keys, "picture"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/picture/travels", test_travels);
  g_test_add_func("/picture/limits", test_limits);
  g_test_add_func("/picture/other-games", test_other_games);
  return g_test_run();
}
