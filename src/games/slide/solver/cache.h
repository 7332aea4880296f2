/* Keeps a table in a file, under a checksum. The cache is only ever a shortcut, so neither call has
 * an error to report. */
#pragma once

#include <glib.h>

/* FALSE, with @words undefined, unless the file holds exactly so many words, undamaged. */
gboolean qd_slide_cache_load(const char *path, guint64 *words, gsize n_words);

/* Makes the folder if need be. Does nothing where it cannot write. */
void qd_slide_cache_save(const char *path, const guint64 *words, gsize n_words);
