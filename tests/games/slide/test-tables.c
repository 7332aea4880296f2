#include <glib/gstdio.h>

#include "core/rng.h"
#include "games/slide/solver/cache.h"
#include "games/slide/solver/probe.h"
#include "shared.h"

static const guint64 sample[] = { 1, 2, 3, G_MAXUINT64 };

/* What a search carries along, one bit at a time, must be what a fresh look-up says. */
static void
test_cursors(void)
{
  static const int sizes[][2] = { { 2, 2 }, { 2, 5 }, { 3, 3 }, { 4, 4 }, { 5, 5 } };
  QdRng rng = qd_rng_seeded(1);

  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
    QdSlideBoard board = qd_slide_board_solved(sizes[i][0], sizes[i][1]);
    const QdSlideTables *tables =
        qd_slide_tables_get(&board, QD_SLIDE_TABLES_LIGHT, G_TIME_SPAN_HOUR);

    g_assert_cmpint(qd_slide_bound_patterns(tables, &board), ==, 0);
    for (int n_moves = 0; n_moves < 500;) {
      QdSlideBoard before = board;
      QdMove move = qd_rng_below(&rng, QD_N_DIRECTIONS);
      int n_changed = 0;

      if (!(qd_slide_board_moves(&board, board.gap) >> move & 1))
        continue;
      qd_slide_board_play(&board, move);
      n_moves++;
      for (int j = 0; j < tables->n_patterns; j++) {
        QdSlideCursor old = qd_slide_pattern_locate(&tables->patterns[j], &before);
        QdSlideCursor now = qd_slide_pattern_locate(&tables->patterns[j], &board);

        if (now.zone != old.zone) {
          old = qd_slide_pattern_step(&tables->patterns[j], old,
                                      qd_slide_border(before.gap, board.gap));
          n_changed++;
        }
        g_assert_cmpmem(&old, sizeof old, &now, sizeof now);
      }
      g_assert_cmpint(n_changed, ==, 1);
      g_assert_cmpint(qd_slide_bound_patterns(tables, &board), <=, n_moves);
      g_assert_cmpint(qd_slide_bound_patterns(tables, &board), >=, qd_slide_board_distance(&board));
    }
  }
}

/* The size of the heavy tables' patterns. On a board with just those tiles, the count is exact. */
static void
test_largest_pattern(void)
{
  static QdSlidePattern pattern = { .tiles = { 0, 1, 2, 3, 4, 5, 6 }, .zone_words = 79 };

  pattern.zones = qd_slide_zones_new(2, 4, QD_SLIDE_MAX_PATTERN_TILES);
  pattern.bits = g_new0(guint64, qd_slide_pattern_n_words(&pattern));
  g_assert_true(qd_slide_pattern_build(&pattern));

  for (int par = 1; par <= 31; par += 3) {
    QdRecipe recipe = { &qd_slide_rules, 2, 4, par };

    test_set_knob(&recipe, "par", par);

    g_autoptr(QdLevel) level = qd_generate(&recipe, &(QdBudget){ 0 }, NULL);
    QdSlideBoard board = qd_slide_board_read(level, level->cells);

    g_assert_cmpint(qd_slide_pattern_locate(&pattern, &board).distance, ==, par);
  }
}

static void
test_cache_damage(void)
{
  g_autofree char *root = g_dir_make_tmp("quadrille-XXXXXX", NULL);
  g_autofree char *folder = g_build_filename(root, "new", NULL);
  g_autofree char *path = g_build_filename(folder, "table", NULL);
  g_autofree char *bytes = NULL;
  guint64 words[G_N_ELEMENTS(sample)];
  gsize size;

  g_assert_false(qd_slide_cache_load(path, words, G_N_ELEMENTS(words)));
  qd_slide_cache_save(path, sample, G_N_ELEMENTS(sample));
  g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
  g_assert_false(qd_slide_cache_load(path, words, G_N_ELEMENTS(words) - 1));

  for (gsize i = 0; i < size; i++) {
    bytes[i] ^= 0x10;
    g_assert_true(g_file_set_contents_full(path, bytes, (gssize)size, 0, 0600, NULL));
    g_assert_false(qd_slide_cache_load(path, words, G_N_ELEMENTS(words)));
    bytes[i] ^= 0x10;
    g_assert_true(g_file_set_contents_full(path, bytes, (gssize)i, 0, 0600, NULL));
    g_assert_false(qd_slide_cache_load(path, words, G_N_ELEMENTS(words)));
  }

  qd_slide_cache_save(path, sample, G_N_ELEMENTS(sample));
  g_assert_true(qd_slide_cache_load(path, words, G_N_ELEMENTS(words)));
  g_assert_cmpmem(words, sizeof words, sample, sizeof sample);
  g_assert_no_errno(g_unlink(path));
  g_assert_no_errno(g_rmdir(folder));
  g_assert_no_errno(g_rmdir(root));
}

/* Small tables take the same way through the cache as the heavy ones. */
static void
assert_made_right(const char *path)
{
  static const QdSlideTables *made[8]; /* keeps them within the leak checker's sight */
  static guint n_made;
  QdSlideBoard shape = qd_slide_board_solved(2, 4);
  const QdSlideTables *good = qd_slide_tables_get(&shape, QD_SLIDE_TABLES_LIGHT, G_TIME_SPAN_HOUR);

  g_assert_cmpuint(n_made, <, G_N_ELEMENTS(made));
  made[n_made++] = qd_slide_tables_make(&shape, QD_SLIDE_TABLES_LIGHT, path);
  for (int i = 0; i < good->n_patterns; i++) {
    gsize size = qd_slide_pattern_n_words(&good->patterns[i]) * sizeof(guint64);

    g_assert_cmpmem(made[n_made - 1]->patterns[i].bits, size, good->patterns[i].bits, size);
  }
}

static guint64
get_inode(const char *path)
{
  GStatBuf info;

  g_assert_no_errno(g_stat(path, &info));
  return info.st_ino;
}

static void
test_rebuilt_if_damaged(void)
{
  g_autofree char *folder = g_dir_make_tmp("quadrille-XXXXXX", NULL);
  g_autofree char *path = g_build_filename(folder, "table", NULL);
  g_autofree char *good = NULL;
  g_autofree char *mended = NULL;
  gsize good_size;
  gsize mended_size;

  assert_made_right(path);

  guint64 inode = get_inode(path);

  assert_made_right(path);
  g_assert_cmpuint(get_inode(path), ==, inode);
  g_assert_true(g_file_get_contents(path, &good, &good_size, NULL));

  g_autofree char *damaged = g_memdup2(good, good_size);

  memset(damaged + good_size / 2, 0xff, good_size / 4);
  g_assert_true(g_file_set_contents_full(path, damaged, (gssize)good_size, 0, 0600, NULL));
  assert_made_right(path);
  g_assert_true(g_file_get_contents(path, &mended, &mended_size, NULL));
  g_assert_cmpmem(mended, mended_size, good, good_size);
  g_assert_no_errno(g_unlink(path));
  g_assert_no_errno(g_rmdir(folder));
}

static void
test_cache_unwritable(void)
{
  g_autofree char *path = g_build_filename(g_get_user_cache_dir(), "table", NULL);

  assert_made_right(path);
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

/* The heavy tables take far longer than this board, so the process exits while they are built. */
static void
test_never_waits(void)
{
  if (!g_test_subprocess()) {
    g_test_trap_subprocess(NULL, 0, 0);
    g_test_trap_assert_passed();
    return;
  }

  g_autoptr(QdLevel) level = test_level("slide", "5 6 7 8 / 1 2 3 4 / 9 10 11 12 / 13 14 15 _");
  g_autoptr(QdAnswer) answer = test_solve(level, (QdBudget){ 0 });
  QdSlideBoard shape = qd_slide_board_solved(4, 4);

  g_assert_cmpint(answer->verdict, ==, QD_VERDICT_OPTIMAL);
  g_assert_null(qd_slide_tables_get(&shape, QD_SLIDE_TABLES_HEAVY, 0));
}

int
main(int argc, char **argv)
{
  /* Not even the superuser can make this folder. */
  g_setenv("XDG_CACHE_HOME", "/dev/null/cache", TRUE);
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/slide/tables/cursors", test_cursors);
  g_test_add_func("/slide/tables/largest-pattern", test_largest_pattern);
  g_test_add_func("/slide/tables/cache-damage", test_cache_damage);
  g_test_add_func("/slide/tables/rebuilt-if-damaged", test_rebuilt_if_damaged);
  g_test_add_func("/slide/tables/cache-unwritable", test_cache_unwritable);
  g_test_add_func("/slide/tables/never-waits", test_never_waits);
  return g_test_run();
}
