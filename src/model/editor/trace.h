/* One stroke of a brush, from press to release. It never changes the level that it began on. */
#pragma once

#include "core/design.h"
#include "model/editor/shapes.h"

typedef enum {
  QD_TOOL_PENCIL,
  QD_TOOL_ERASER,
  QD_TOOL_FILL,
  QD_TOOL_LINE,
  QD_TOOL_RECTANGLE,
  QD_TOOL_BLOCK, /* a filled rectangle */
  QD_TOOL_PICKER,
  QD_TOOL_SELECT,
} QdTool;

/* The tool's shape matters only to a QD_BRUSH_AREA; the symmetry to a QD_BRUSH_LINK too. */
typedef struct {
  const QdBrush *brush;
  QdTool tool;
  QdSymmetry symmetry;
  gboolean erase;
  QdPoint anchor; /* the chosen cell of a swap or link brush */
} QdPen;

typedef struct QdTrace QdTrace;

/* Puts @pen down at @at, which is on the board. */
QdTrace *qd_trace_new(const QdLevel *level, const QdPen *pen, QdPoint at);
void qd_trace_free(QdTrace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdTrace, qd_trace_free)

/* The pointer is now on @at or, if not @inside, beside the board and nearest to @at. */
void qd_trace_move(QdTrace *trace, QdPoint at, gboolean inside);

/* The level with the stroke so far. It may be shared: each move makes a new one. */
const QdLevel *qd_trace_get_draft(const QdTrace *trace);
