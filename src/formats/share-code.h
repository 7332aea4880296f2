/* A whole level as one line of letters and digits, with a checksum. */
#pragma once

#include "core/level.h"

/* FALSE if @level has a picture that is too large for a code. */
gboolean qd_share_code_holds_picture(const QdLevel *level);

/* Holds all but the level's id, its unknown keys and such a picture. qd_import() reads it back. */
char *qd_share_code_encode(const QdLevel *level);
