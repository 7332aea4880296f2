/* Collects the levels of a file in any format, and applies the read mode and the level limit. */
#pragma once

#include "formats/pack.h"

typedef struct {
  QdPackData *pack;
  QdReadMode mode;
  guint n_levels; /* so far, the bad ones included */
} QdPackBuilder;

/* Takes either the next level, which it validates, or the reason why that could not be read.
 * FALSE if the whole file fails. */
gboolean qd_pack_builder_add(QdPackBuilder *builder, guint line, QdLevel *level, GError *cause,
                             GError **error);

/* QD_ERROR_LIMIT if @n_levels is past QD_MAX_LEVELS. */
gboolean qd_check_level_count(guint64 n_levels, GError **error);
