#include "core/extent.h"

QdExtent
qd_level_find_extent(const QdLevel *level)
{
  QdPoint first = { level->width, level->height }, last = { -1, -1 };

  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width; x++) {
      if (level->cells[y * level->width + x] != QD_CELL_HOLE) {
        first = (QdPoint){ MIN(first.x, x), MIN(first.y, y) };
        last = (QdPoint){ MAX(last.x, x), y };
      }
    }
  }
  if (last.x < 0)
    return (QdExtent){ 0, 0, level->width, level->height };
  return (QdExtent){ first.x, first.y, last.x - first.x + 1, last.y - first.y + 1 };
}

QdPoint
qd_level_count_to(const QdLevel *level, QdPoint at)
{
  QdExtent extent = qd_level_find_extent(level);

  return (QdPoint){ at.x - extent.x + 1, at.y - extent.y + 1 };
}
