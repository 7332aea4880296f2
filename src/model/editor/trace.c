#include "model/editor/trace.h"

#include "core/rules.h"

struct QdTrace {
  QdPen pen;
  QdLevel *base;
  QdLevel *draft;
  guint8 *painted; /* for each cell; a brush that toggles must not meet one twice */
  QdPoint first;
  QdPoint last;
  gboolean inside;
};

/* Whether each move draws the stroke afresh, rather than adding to it. */
static gboolean
stretches(const QdPen *pen)
{
  if (pen->brush->kind != QD_BRUSH_AREA)
    return pen->brush->kind == QD_BRUSH_POINT || pen->brush->kind == QD_BRUSH_SWAP;
  return pen->tool != QD_TOOL_PENCIL && pen->tool != QD_TOOL_ERASER;
}

static const QdBrush *
transpose_brush(const QdDesign *design, const QdBrush *brush)
{
  if (!design->transpose_cell || brush->cell == QD_CELL_HOLE)
    return brush;

  QdCell turned = design->transpose_cell(brush->cell);

  for (int i = 0; turned != brush->cell && i < design->n_brushes; i++) {
    if (design->brushes[i].cell == turned)
      return &design->brushes[i];
  }
  return brush;
}

static void
paint_once(QdTrace *trace, const QdBrush *brush, QdPoint from, QdPoint at)
{
  guint8 *painted = &trace->painted[qd_level_index(trace->draft, at)];

  if (!*painted)
    trace->draft->rules->design->paint(trace->draft, brush, from, at, trace->pen.erase);
  *painted = TRUE;
}

static void
fill(QdTrace *trace, const QdBrush *brush, QdPoint from)
{
  g_autoptr(GArray) region = qd_points_new();

  qd_shape_region(region, trace->base, from);
  for (guint i = 0; i < region->len; i++) {
    QdPoint at = g_array_index(region, QdPoint, i);

    paint_once(trace, brush, at, at);
  }
}

static void
paint_twins(QdTrace *trace, QdPoint at)
{
  const QdBrush *brush = trace->pen.brush;
  const QdBrush *transposed = transpose_brush(trace->draft->rules->design, brush);
  QdTwin twins[QD_MAX_TWINS];
  int n_twins = qd_shape_twins(trace->draft, trace->pen.symmetry, at, twins);

  for (int i = 0; i < n_twins; i++) {
    const QdBrush *twin_brush = twins[i].transposed ? transposed : brush;

    if (trace->pen.tool == QD_TOOL_FILL)
      fill(trace, twin_brush, twins[i].at);
    else
      paint_once(trace, twin_brush, twins[i].at, twins[i].at);
  }
}

/* On an axis, a link may be its own twin, and must not be toggled twice. */
static void
link_twins(QdTrace *trace, QdPoint at)
{
  const QdPen *pen = &trace->pen;
  QdTwin anchors[QD_MAX_TWINS], ends[QD_MAX_TWINS];
  int n_twins = qd_shape_twins(trace->draft, pen->symmetry, pen->anchor, anchors);

  qd_shape_twins(trace->draft, pen->symmetry, at, ends);
  for (int i = 0; i < n_twins; i++) {
    guint8 *painted = &trace->painted[qd_level_index(trace->draft, ends[i].at)];
    int anchor = 0;

    while (!qd_point_equal(anchors[anchor].at, anchors[i].at))
      anchor++;
    if (!(*painted >> anchor & 1))
      trace->draft->rules->design->paint(trace->draft, pen->brush, anchors[i].at, ends[i].at,
                                         pen->erase);
    *painted |= 1 << anchor;
  }
}

static void
paint_points(QdTrace *trace, const GArray *points)
{
  const QdPen *pen = &trace->pen;
  QdPoint before = trace->last;

  for (guint i = 0; i < points->len; i++) {
    QdPoint at = g_array_index(points, QdPoint, i);

    if (pen->brush->kind == QD_BRUSH_AREA)
      paint_twins(trace, at);
    else if (pen->brush->kind == QD_BRUSH_LINK)
      link_twins(trace, at);
    else if (pen->brush->kind == QD_BRUSH_PATH)
      trace->draft->rules->design->paint(trace->draft, pen->brush, before, at, pen->erase);
    else
      paint_once(trace, pen->brush, pen->brush->kind == QD_BRUSH_POINT ? at : pen->anchor, at);
    before = at;
  }
}

static void
list_stretched(const QdTrace *trace, QdPoint at, gboolean inside, GArray *points)
{
  const QdPen *pen = &trace->pen;

  if (pen->brush->kind != QD_BRUSH_AREA) {
    if (inside)
      g_array_append_val(points, at);
  } else if (pen->tool == QD_TOOL_FILL) {
    g_array_append_val(points, trace->first);
  } else if (pen->tool == QD_TOOL_LINE) {
    qd_shape_line(points, trace->first, at);
  } else {
    qd_shape_rectangle(points, qd_extent_between(trace->first, at), pen->tool == QD_TOOL_BLOCK);
  }
}

QdTrace *
qd_trace_new(const QdLevel *level, const QdPen *pen, QdPoint at)
{
  QdTrace *trace = g_new(QdTrace, 1);

  *trace = (QdTrace){
    .pen = *pen,
    .base = qd_level_ref(level),
    .draft = qd_level_ref(level),
    .painted = g_malloc0(qd_level_n_cells(level)),
    .first = at,
    .last = at,
  };
  qd_trace_move(trace, at, TRUE);
  return trace;
}

void
qd_trace_free(QdTrace *trace)
{
  qd_level_unref(trace->base);
  qd_level_unref(trace->draft);
  g_free(trace->painted);
  g_free(trace);
}

void
qd_trace_move(QdTrace *trace, QdPoint at, gboolean inside)
{
  g_return_if_fail(qd_level_contains(trace->base, at));

  g_autoptr(GArray) points = qd_points_new();
  g_autoptr(QdLevel) shared = trace->draft;

  trace->draft = qd_level_copy(stretches(&trace->pen) ? trace->base : shared);
  if (stretches(&trace->pen)) {
    memset(trace->painted, 0, qd_level_n_cells(trace->base));
    list_stretched(trace, at, inside, points);
  } else if (inside || trace->inside) {
    if (!trace->inside)
      g_array_append_val(points, trace->last);
    qd_shape_walk(points, trace->last, at);
  }
  paint_points(trace, points);
  trace->last = at;
  trace->inside = inside;
}

const QdLevel *
qd_trace_get_draft(const QdTrace *trace)
{
  return trace->draft;
}
