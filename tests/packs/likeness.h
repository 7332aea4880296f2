#pragma once

#include "core/level.h"

/* Equal for two levels that a player would take for one: they start with the same cells and rules,
 * perhaps mirrored or rotated, with Flood's colours or Slide's tiles renamed to suit. */
char *likeness_key(const QdLevel *level);
