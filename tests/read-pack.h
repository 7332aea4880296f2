#pragma once

#include "formats/import.h"

/* Aborts on a file that cannot be read. */
static inline QdImport *
test_import(const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *text = NULL;
  gsize size = 0;

  g_assert_true(g_file_get_contents(path, &text, &size, NULL));

  QdImport *import = qd_import(text, size, QD_READ_STRICT, &error);

  g_assert_no_error(error);
  return import;
}
