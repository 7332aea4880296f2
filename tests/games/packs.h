#pragma once

#include "read-pack.h"

/* @folder is relative to tests/. */
static inline QdImport *
test_import_from(const char *folder, const char *name)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, folder, name, NULL);

  return test_import(path);
}
