/* The largest files, in the shapes that cost a tree the most. Each is read by a process of its own.
 */
#include <sys/resource.h>

#include "common.h"

#define MAX_BYTES 150000000
#define PACK "{'format': '" QD_PACK_FORMAT "', 'version': 1, "
#define LEVEL PACK "'levels': [{'game': 'lights', 'board': ['1'], "
#define EURO "\x80" /* in Windows-1252; it takes three bytes once it is decoded */

#ifndef __has_feature
#define __has_feature(name) 0
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || \
    __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED TRUE
#else
#define SANITIZED FALSE
#endif

typedef struct {
  const char *name;
  const char *head;
  const char *filling;
  const char *tail;
  int n_levels; /* -1 if the file is refused */
} Shape;

static const Shape shapes[] = {
  { "zeros", PACK "'levels': [], 'x': [", "0,", "0]}", 0 },
  { "objects-in-level", LEVEL "'x': [", "{},", "0]}]}", 1 },
  { "keys", LEVEL, "'':0,", "'x': 0}]}", 1 },
  { "moves", LEVEL "'solution': [", "'0,0',", "'']}]}", 0 },
  { "title", LEVEL "'title': '\\n", EURO, "'}]}", 1 },
  { "unknown-text", LEVEL "'x': '", EURO, "'}]}", 1 },
  { "game", PACK "'levels': [{'game': '", EURO, "'}]}", 0 },
  { "cell", PACK "'levels': [{'game': 'lights', 'board': [['", EURO, "']]}]}", 0 },
  { "format", "{'format': '", EURO, "'}", -1 },
};

static void
read_shape(const Shape *shape)
{
  g_autoptr(GString) text = g_string_new(shape->head);
  gsize room = QD_MAX_FILE_SIZE - strlen(shape->filling) - strlen(shape->tail);
  struct rusage usage;

  while (text->len <= room)
    g_string_append(text, shape->filling);
  g_strdelimit(g_string_append(text, shape->tail)->str, "'", '"');

  g_autoptr(QdImport) import = qd_import(text->str, text->len, QD_READ_LENIENT, NULL);

  g_assert_cmpint(import ? (int)import->pack->levels->len : -1, ==, shape->n_levels);
  g_assert_no_errno(getrusage(RUSAGE_SELF, &usage));
  g_assert_cmpint(usage.ru_maxrss * 1024, <, MAX_BYTES);
}

static void
test_shape(gconstpointer shape)
{
  if (SANITIZED) {
    g_test_skip("A sanitizer's own memory would be counted");
  } else if (g_test_subprocess()) {
    read_shape(shape);
  } else {
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(shapes); i++) {
    g_autofree char *path = g_strconcat("/memory/", shapes[i].name, NULL);

    g_test_add_data_func(path, &shapes[i], test_shape);
  }
  return g_test_run();
}
