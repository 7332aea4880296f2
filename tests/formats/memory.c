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
  { "plain-rows", "", "1 0\n", "", -1 },
  { "plain-marks", "", EURO, "", -1 },
  { "format", "{'format': '", EURO, "'}", -1 },
};

static void
assert_read_within_limit(GString *text, int n_levels)
{
  struct rusage usage;

  g_strdelimit(text->str, "'", '"');

  g_autoptr(QdImport) import = qd_import(text->str, text->len, QD_READ_LENIENT, NULL);

  g_assert_cmpint(import ? (int)import->pack->levels->len : -1, ==, n_levels);
  g_assert_no_errno(getrusage(RUSAGE_SELF, &usage));
  g_assert_cmpint(usage.ru_maxrss * 1024, <, MAX_BYTES);
}

static void
read_shape(const Shape *shape)
{
  g_autoptr(GString) text = g_string_new(shape->head);
  gsize room = QD_MAX_FILE_SIZE - strlen(shape->filling) - strlen(shape->tail);

  while (text->len <= room)
    g_string_append(text, shape->filling);
  assert_read_within_limit(g_string_append(text, shape->tail), shape->n_levels);
}

/* As many Lights levels as a pack may have, each with as many of these lists as the file holds. */
typedef struct {
  const char *name;
  int side;
  const char *list;
} Wiring;

static const Wiring wirings[] = {
  { "wired-large", 32, "0,0" },
  { "wired-small", 12, "0,0" },
  { "wired-to-nothing", 14, "" },
  { "wired-in-pairs", 10, "0,0 1,0" },
  { "wired-widely", 7, "0,0 1,0 2,0 3,0 4,0 5,0 6,0 0,1 1,1" },
};

static void
read_wiring(const Wiring *wiring)
{
  g_autoptr(GString) text = g_string_new(PACK "'levels': [");
  g_autoptr(GString) level = g_string_new("{'game':'lights','board':[");
  g_autofree char *row = g_strnfill(wiring->side, '1');
  gsize room = QD_MAX_FILE_SIZE / QD_MAX_LEVELS - strlen(wiring->list) - strlen(",'31,31':''}},");

  for (int y = 0; y < wiring->side; y++)
    g_string_append_printf(level, "%s'%s'", y > 0 ? "," : "", row);
  g_string_append(level, "],'toggles':{");
  for (int i = 0; i < wiring->side * wiring->side && level->len <= room; i++)
    g_string_append_printf(level, "%s'%d,%d':'%s'", i > 0 ? "," : "", i % wiring->side,
                           i / wiring->side, wiring->list);
  for (int i = 1; i <= QD_MAX_LEVELS; i++)
    g_string_append(g_string_append(text, level->str), i < QD_MAX_LEVELS ? "}}," : "}}]}");
  assert_read_within_limit(text, QD_MAX_LEVELS);
}

/* Runs the test again in a process of its own, and is TRUE only there. */
static gboolean
run_alone(void)
{
  if (SANITIZED) {
    g_test_skip("A sanitizer's own memory would be counted");
  } else if (!g_test_subprocess()) {
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
  }
  return g_test_subprocess();
}

static void
test_shape(gconstpointer shape)
{
  if (run_alone())
    read_shape(shape);
}

static void
test_wiring(gconstpointer wiring)
{
  if (wiring != wirings && !g_test_slow() && !g_test_subprocess())
    g_test_skip("It takes seconds; run it with -m slow");
  else if (run_alone())
    read_wiring(wiring);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(shapes); i++) {
    g_autofree char *path = g_strconcat("/memory/", shapes[i].name, NULL);

    g_test_add_data_func(path, &shapes[i], test_shape);
  }
  for (guint i = 0; i < G_N_ELEMENTS(wirings); i++) {
    g_autofree char *path = g_strconcat("/memory/", wirings[i].name, NULL);

    g_test_add_data_func(path, &wirings[i], test_wiring);
  }
  return g_test_run();
}
