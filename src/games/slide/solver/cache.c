#include "games/slide/solver/cache.h"

#include <glib/gstdio.h>

/* Change it whenever the meaning of a table's bits changes. */
#define VERSION 1

/* In the machine's byte order: on any other, it does not match. */
typedef struct {
  char magic[16];
  guint64 version;
  guint64 n_words;
  guint64 checksum;
} Header;

/* Each step is a bijection, so damage to any one word always shows. */
static guint64
checksum(const guint64 *words, gsize n_words)
{
  guint64 sum = 0;

  for (gsize i = 0; i < n_words; i++) {
    sum = (sum ^ words[i]) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    sum ^= sum >> 32;
  }
  return sum;
}

static Header
make_header(const guint64 *words, gsize n_words)
{
  return (Header){ "quadrille-slide", VERSION, n_words, checksum(words, n_words) };
}

gboolean
qd_slide_cache_load(const char *path, guint64 *words, gsize n_words)
{
  FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_fopen(path, "rbe") : NULL;
  Header found;

  if (!file)
    return FALSE;

  gboolean whole = fread(&found, sizeof found, 1, file) == 1 &&
                   fread(words, sizeof *words, n_words, file) == n_words && fgetc(file) == EOF;

  fclose(file);
  if (!whole)
    return FALSE;

  Header expected = make_header(words, n_words);

  return memcmp(&found, &expected, sizeof found) == 0;
}

/* The unfinished file has a fixed name, so that exits in mid-write cannot pile up litter. Two
 * processes may then write it at once, but they write the same bytes. */
void
qd_slide_cache_save(const char *path, const guint64 *words, gsize n_words)
{
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *unfinished = g_strconcat(path, ".part", NULL);
  FILE *file = g_mkdir_with_parents(folder, 0700) == 0 ? g_fopen(unfinished, "wbe") : NULL;
  Header header = make_header(words, n_words);

  if (!file)
    return;

  gboolean whole = fwrite(&header, sizeof header, 1, file) == 1 &&
                   fwrite(words, sizeof *words, n_words, file) == n_words;

  if (fclose(file) != 0 || !whole || g_rename(unfinished, path) != 0)
    g_unlink(unfinished);
}
