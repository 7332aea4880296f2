/* A whole level as one line of letters and digits, with a checksum. */
#pragma once

#include "core/level.h"

/* Holds all but the level's id and unknown keys. */
char *qd_share_code_encode(const QdLevel *level);

/* The first code in @text, as a valid level. The code may be wrapped, quoted, in another letter
 * case, or among other words. */
QdLevel *qd_share_code_decode(const char *text, GError **error);
