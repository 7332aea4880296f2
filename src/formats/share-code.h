/* A whole level as one line of letters and digits, with a checksum. */
#pragma once

#include "core/level.h"

/* Holds all but the level's id and unknown keys. qd_import() reads it back. */
char *qd_share_code_encode(const QdLevel *level);
