/* The pattern databases for one shape of board. They are made on a thread of their own when they
 * are first asked for, and last as long as the process, which need not wait for that thread. */
#pragma once

#include "games/slide/solver/pattern.h"

#define QD_SLIDE_MAX_PATTERNS 6

typedef struct {
  int n_patterns;
  QdSlidePattern patterns[QD_SLIDE_MAX_PATTERNS];
} QdSlideTables;

typedef enum {
  QD_SLIDE_TABLES_LIGHT, /* built in about a tenth of a second */
  QD_SLIDE_TABLES_HEAVY, /* built in seconds, and so kept in the user's cache */
} QdSlideWeight;

/* Whether there are such tables for boards of this shape, and they can be made within @memory.
 * Only shapes that are no wider than they are high have any. It turns FALSE if making them fails.
 */
gboolean qd_slide_tables_exist(const QdSlideBoard *shape, QdSlideWeight weight, gsize memory);

/* Loads tables that exist from @cache_path, which may be NULL, or else builds them and tries to
 * leave them there. Blocks. They are never freed. NULL if memory ran out. */
const QdSlideTables *qd_slide_tables_make(const QdSlideBoard *shape, QdSlideWeight weight,
                                          const char *cache_path);

/* Asks for tables that exist, and waits at most @microseconds. NULL if they are not ready. */
const QdSlideTables *qd_slide_tables_get(const QdSlideBoard *shape, QdSlideWeight weight,
                                         gint64 microseconds);

/* The tables if they are ready; else NULL, and they are not asked for. */
const QdSlideTables *qd_slide_tables_peek(const QdSlideBoard *shape, QdSlideWeight weight);
