#include "model/editor/shapes.h"

#include "core/rules.h"

QdExtent
qd_extent_between(QdPoint a, QdPoint b)
{
  return (QdExtent){ MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x) + 1, ABS(a.y - b.y) + 1 };
}

gboolean
qd_extent_contains(QdExtent area, QdPoint at)
{
  return at.x >= area.x && at.y >= area.y && at.x < area.x + area.width &&
         at.y < area.y + area.height;
}

QdExtent
qd_extent_clip(QdExtent area, const QdLevel *level)
{
  QdPoint first = { MAX(area.x, 0), MAX(area.y, 0) };
  QdPoint last = { MIN(area.x + area.width, level->width) - 1,
                   MIN(area.y + area.height, level->height) - 1 };

  if (last.x < first.x || last.y < first.y)
    return (QdExtent){ 0 };
  return qd_extent_between(first, last);
}

void
qd_shape_walk(GArray *points, QdPoint from, QdPoint to)
{
  int width = ABS(to.x - from.x);
  int height = ABS(to.y - from.y);
  QdPoint at = from;

  while (!qd_point_equal(at, to)) {
    /* Cross whichever cell edge the straight line meets first. */
    if ((1 + 2 * ABS(at.x - from.x)) * height <= (1 + 2 * ABS(at.y - from.y)) * width)
      at.x += to.x > from.x ? 1 : -1;
    else
      at.y += to.y > from.y ? 1 : -1;
    g_array_append_val(points, at);
  }
}

static int
interpolate(int from, int to, int step, int n_steps)
{
  int distance = (2 * ABS(to - from) * step + n_steps) / (2 * n_steps);

  return to > from ? from + distance : from - distance;
}

void
qd_shape_line(GArray *points, QdPoint from, QdPoint to)
{
  int n_steps = MAX(ABS(to.x - from.x), ABS(to.y - from.y));

  g_array_append_val(points, from);
  for (int i = 1; i <= n_steps; i++) {
    QdPoint at = { interpolate(from.x, to.x, i, n_steps), interpolate(from.y, to.y, i, n_steps) };

    g_array_append_val(points, at);
  }
}

void
qd_shape_rectangle(GArray *points, QdExtent area, gboolean filled)
{
  QdExtent inside = { area.x + 1, area.y + 1, area.width - 2, area.height - 2 };

  for (int i = 0; i < area.width * area.height; i++) {
    QdPoint at = { area.x + i % area.width, area.y + i / area.width };

    if (filled || !qd_extent_contains(inside, at))
      g_array_append_val(points, at);
  }
}

/* Where pieces are decorated, the decoration is what the brushes paint. */
static QdCell
look_of(const QdLevel *level, QdPoint at)
{
  QdCell cell = level->cells[qd_level_index(level, at)];
  QdCell decoration = level->rules->decoration_bits;

  return decoration && cell != QD_CELL_HOLE ? cell & decoration : cell;
}

void
qd_shape_region(GArray *points, const QdLevel *level, QdPoint from)
{
  g_autofree guint8 *seen = g_malloc0(qd_level_n_cells(level));
  QdCell look = look_of(level, from);

  seen[qd_level_index(level, from)] = TRUE;
  g_array_append_val(points, from);
  for (guint i = points->len - 1; i < points->len; i++) {
    for (QdDirection direction = 0; direction < QD_N_DIRECTIONS; direction++) {
      QdPoint at = qd_point_step(g_array_index(points, QdPoint, i), direction);

      if (qd_level_contains(level, at) && !seen[qd_level_index(level, at)] &&
          look_of(level, at) == look) {
        seen[qd_level_index(level, at)] = TRUE;
        g_array_append_val(points, at);
      }
    }
  }
}

QdSymmetry
qd_symmetry_on(const QdLevel *level, QdSymmetry wanted)
{
  return wanted == QD_SYMMETRY_QUARTER_TURN && level->width != level->height ? QD_SYMMETRY_HALF_TURN
                                                                             : wanted;
}

int
qd_shape_twins(const QdLevel *level, QdSymmetry symmetry, QdPoint at, QdTwin twins[QD_MAX_TWINS])
{
  QdPoint opposite = { level->width - 1 - at.x, level->height - 1 - at.y };
  int n = 0;

  twins[n++] = (QdTwin){ at };
  if (symmetry == QD_SYMMETRY_LEFT_RIGHT || symmetry == QD_SYMMETRY_BOTH)
    twins[n++] = (QdTwin){ { opposite.x, at.y } };
  if (symmetry == QD_SYMMETRY_TOP_BOTTOM || symmetry == QD_SYMMETRY_BOTH)
    twins[n++] = (QdTwin){ { at.x, opposite.y } };
  if (symmetry >= QD_SYMMETRY_BOTH)
    twins[n++] = (QdTwin){ opposite };
  if (qd_symmetry_on(level, symmetry) == QD_SYMMETRY_QUARTER_TURN) {
    twins[n++] = (QdTwin){ { opposite.y, at.x }, TRUE };
    twins[n++] = (QdTwin){ { at.y, opposite.x }, TRUE };
  }
  return n;
}
