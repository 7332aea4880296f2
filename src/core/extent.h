/* The part of a level that a player sees: all but its outer rows and columns of holes. */
#pragma once

#include "core/level.h"

typedef struct {
  int x;
  int y;
  int width;
  int height;
} QdExtent;

/* The whole level, if it is all holes. */
QdExtent qd_level_find_extent(const QdLevel *level);

/* The column and the row that a player would count for @at, each from 1. Files and the command line
 * count from the level's own corner instead. */
QdPoint qd_level_count_to(const QdLevel *level, QdPoint at);
