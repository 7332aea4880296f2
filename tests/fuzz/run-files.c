/* Stands in for libFuzzer in an ordinary build: runs a target on each file in the given folders. */
#include "fuzz.h"

int
main(int argc, char **argv)
{
  guint n_files = 0;

  for (int i = 1; i < argc; i++) {
    g_autoptr(GDir) folder = g_dir_open(argv[i], 0, NULL);

    g_assert_nonnull(folder);
    for (const char *name; (name = g_dir_read_name(folder));) {
      g_autofree char *path = g_build_filename(argv[i], name, NULL);
      g_autofree char *data = NULL;
      gsize size = 0;

      if (g_file_get_contents(path, &data, &size, NULL)) {
        LLVMFuzzerTestOneInput((const uint8_t *)data, size);
        n_files++;
      }
    }
  }
  return n_files == 0;
}
