/* The built-in packs of every game: no level twice, titles on all levels or none, and a rising
 * difficulty.
 *
 * Analysing every level takes about a minute, so difficulty.txt records the figures by fingerprint.
 * A level that it lacks is analysed, and so is one of each pack, to notice a changed model. With
 * “-m slow” all are, and “--record” writes the file afresh. */
#include "core/analysis.h"
#include "curve.h"
#include "formats/pack.h"
#include "likeness.h"
#include "support.h"

#define RECORD_HEAD "# Fingerprints of built-in levels, and their difficulties: see test-packs.c.\n"

typedef struct {
  char *name;
  QdPackData *data;
} Pack;

static GArray *packs;

static void
clear_pack(gpointer pack)
{
  g_free(((Pack *)pack)->name);
  qd_pack_data_free(((Pack *)pack)->data);
}

static int
compare_packs(gconstpointer a, gconstpointer b)
{
  return strcmp(((const Pack *)a)->name, ((const Pack *)b)->name);
}

static char *
read_text(const char *path)
{
  g_autoptr(GError) error = NULL;
  char *text = NULL;

  g_file_get_contents(path, &text, NULL, &error);
  g_assert_no_error(error);
  return text;
}

static void
read_packs(void)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "..", "data", "packs", NULL);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, &error);

  g_assert_no_error(error);
  packs = g_array_new(FALSE, FALSE, sizeof(Pack));
  g_array_set_clear_func(packs, clear_pack);
  for (const char *name; (name = g_dir_read_name(dir));) {
    if (!g_str_has_suffix(name, ".quadrille"))
      continue;

    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *text = read_text(path);
    Pack pack = { g_strdup(name), qd_pack_data_read(text, strlen(text), QD_READ_STRICT, &error) };

    g_assert_no_error(error);
    g_array_append_val(packs, pack);
  }
  g_assert_cmpuint(packs->len, >, 0);
  g_array_sort(packs, compare_packs);
}

static void
test_no_level_twice(void)
{
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

  for (guint p = 0; p < packs->len; p++) {
    const Pack *pack = &g_array_index(packs, Pack, p);

    for (guint i = 0; i < pack->data->levels->len; i++) {
      char *key = likeness_key(pack->data->levels->pdata[i]);
      char *place = g_strdup_printf("level %u of %s", i + 1, pack->name);
      const char *original = g_hash_table_lookup(seen, key);

      if (original) {
        g_test_message("%s repeats %s", place, original);
        g_test_fail();
      }
      g_hash_table_replace(seen, key, place);
    }
  }
}

static void
test_titles(gconstpointer pack)
{
  const GPtrArray *levels = ((const Pack *)pack)->data->levels;
  guint n_titles = 0;

  for (guint i = 0; i < levels->len; i++)
    n_titles += ((const QdLevel *)levels->pdata[i])->title != NULL;
  if (n_titles > 0 && n_titles < levels->len)
    g_test_fail_printf("Only %u of %u levels have titles", n_titles, levels->len);
}

static int
measure(const QdLevel *level)
{
  g_autoptr(QdAnalysis) analysis = qd_analyse(level, &(QdBudget){ .wait_for_tables = TRUE });

  return analysis->difficulty;
}

static char *
locate_record(void)
{
  return g_test_build_filename(G_TEST_DIST, "packs", "difficulty.txt", NULL);
}

static int
find_difficulty(const QdLevel *level, const char *record, gboolean verify)
{
  g_autofree char *fingerprint = qd_level_fingerprint(level);
  const char *line = g_strstr_len(record, -1, fingerprint);

  if (!line)
    return measure(level);

  int recorded = (int)g_ascii_strtoll(line + strlen(fingerprint), NULL, 10);
  int difficulty = verify ? measure(level) : recorded;

  if (difficulty != recorded) {
    g_test_message("%s has difficulty %d, not %d: run this test with --record", level->id,
                   difficulty, recorded);
    g_test_fail();
  }
  return difficulty;
}

/* A few teaching levels may stand anywhere, but a tutorial has a curve of its own. */
static gboolean
is_rated(const GPtrArray *levels, guint index)
{
  guint n_teaching = 0;

  for (guint i = 0; i < levels->len; i++)
    n_teaching += ((const QdLevel *)levels->pdata[i])->teaching;
  return 3 * n_teaching > levels->len || !((const QdLevel *)levels->pdata[index])->teaching;
}

static void
test_curve(gconstpointer pack)
{
  const GPtrArray *levels = ((const Pack *)pack)->data->levels;
  g_autofree char *path = locate_record();
  g_autofree char *record = read_text(path);
  g_autofree int *difficulties = g_new0(int, levels->len);
  g_autoptr(GString) curve = g_string_new(NULL);
  int n_rated = 0;

  for (guint i = 0; i < levels->len; i++) {
    const QdLevel *level = levels->pdata[i];

    if (!is_rated(levels, i))
      continue;
    difficulties[n_rated] = find_difficulty(level, record, n_rated == 0 || g_test_slow());
    g_string_append_printf(curve, " %d", difficulties[n_rated++]);
  }

  const char *fault = curve_find_fault(difficulties, n_rated);

  if (fault)
    g_test_fail_printf("%s:%s", fault, curve->str);
}

static void
write_record(void)
{
  g_autofree char *path = locate_record();
  g_autoptr(GString) text = g_string_new(RECORD_HEAD);

  for (guint p = 0; p < packs->len; p++) {
    const Pack *pack = &g_array_index(packs, Pack, p);

    g_string_append_printf(text, "# %s\n", pack->name);
    for (guint i = 0; i < pack->data->levels->len; i++) {
      const QdLevel *level = pack->data->levels->pdata[i];
      g_autofree char *fingerprint = qd_level_fingerprint(level);

      if (is_rated(pack->data->levels, i))
        g_string_append_printf(text, "%s %d\n", fingerprint, measure(level));
    }
  }
  g_assert_true(g_file_set_contents(path, text->str, -1, NULL));
}

static void
test_likeness(void)
{
  static const struct {
    const char *game;
    const char *boards[2];
    gboolean alike;
  } cases[] = {
    { "lights", { "1 1 0 / 0 0 .", "0 1 1 / . 0 0" }, TRUE },
    { "lights", { "1 1 0 / 0 0 .", "0 1 / 0 1 / . 0" }, TRUE },
    { "lights", { "1 1 0 / 0 0 .", "0 1 1 / 0 0 ." }, FALSE },
    { "flood", { "1 2 3 / 2 2 4", "4 1 / 1 1 / 2 3" }, TRUE },
    { "flood", { "1 2 3 / 2 2 4", "3 2 1 / 4 2 2" }, FALSE }, /* it starts elsewhere */
    { "slide", { "1 2 3 / _ 4 5", "1 _ / 3 2 / 5 4" }, TRUE },
    { "slide", { "1 2 3 / _ 4 5", "1 2 / _ 4 / 3 5" }, FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(QdLevel) one = test_level(cases[i].game, cases[i].boards[0]);
    g_autoptr(QdLevel) other = test_level(cases[i].game, cases[i].boards[1]);

    other->move_limit = 9;

    g_autofree char *key = likeness_key(one), *other_key = likeness_key(other);

    g_assert_cmpint(g_str_equal(key, other_key), ==, cases[i].alike);
  }
}

static void
test_curve_rule(void)
{
  static const struct {
    int difficulties[8];
    const char *fault;
  } cases[] = {
    { { 10, 20, 15, 30, 12, 40, 20, 50 }, NULL },
    { { 10, 20, 30, 40, 30, 31, 50, 60 }, "two breathers stand in a row" },
    { { 10, 20, 30, 40, 50, 60, 70, 60 }, "it ends with a breather" },
    { { 10, 20, 10, 30, 20, 40, 30, 50 }, "it has too many breathers" },
    { { 30, 31, 30, 32, 33, 33, 34, 35 }, "it ends little harder than it begins" },
    { { -1, 20, 30, 40, 50, 60, 70, 80 }, "a level's difficulty is unknown" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    g_assert_cmpstr(curve_find_fault(cases[i].difficulties, 8), ==, cases[i].fault);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  read_packs();
  if (argc > 1 && g_str_equal(argv[1], "--record"))
    write_record();

  g_test_add_func("/packs/rule/likeness", test_likeness);
  g_test_add_func("/packs/rule/curve", test_curve_rule);
  g_test_add_func("/packs/no-level-twice", test_no_level_twice);
  for (guint p = 0; p < packs->len; p++) {
    const Pack *pack = &g_array_index(packs, Pack, p);
    g_autofree char *titles = g_strconcat("/packs/titles/", pack->name, NULL);
    g_autofree char *curve = g_strconcat("/packs/curve/", pack->name, NULL);

    g_test_add_data_func(titles, pack, test_titles);
    g_test_add_data_func(curve, pack, test_curve);
  }

  int status = g_test_run();

  g_array_unref(packs);
  return status;
}
