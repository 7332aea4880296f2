/* The board being edited, with its tools and brushes. Its buttons raise the “editor” actions. */
#pragma once

#include "model/editor/canvas.h"
#include "ui/board/board.h"
#include "ui/compat/adaptive-bin.h"

#define QD_TYPE_CANVAS_VIEW (qd_canvas_view_get_type())
G_DECLARE_FINAL_TYPE(QdCanvasView, qd_canvas_view, QD, CANVAS_VIEW, QdAdaptiveBin)

/* Call it once. */
void qd_canvas_view_set_canvas(QdCanvasView *self, QdCanvas *canvas);

/* Without its tools, the board takes no strokes from the pointer. */
void qd_canvas_view_set_show_tools(QdCanvasView *self, gboolean show);

/* The view marks links and the selection on it; the draft and its faults are the caller’s. */
QdBoard *qd_canvas_view_get_board(QdCanvasView *self);
