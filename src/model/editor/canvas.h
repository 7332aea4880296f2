/* Working on the open level of an editor: the tool and the brush in hand, the drag under way, and
 * the selection. A selection that was moved, turned or pasted floats until the next other change,
 * so that moving it on uncovers what it lay over.
 *
 * Signal: changed, when anything that the getters return has changed. */
#pragma once

#include "model/editor/editor.h"
#include "model/editor/trace.h"
#include "model/editor/transform.h"

#define QD_TYPE_CANVAS (qd_canvas_get_type())
G_DECLARE_FINAL_TYPE(QdCanvas, qd_canvas, QD, CANVAS, GObject)

/* With an empty pack, whatever would change the level does nothing. */
QdCanvas *qd_canvas_new(QdEditor *editor);
QdEditor *qd_canvas_get_editor(QdCanvas *self);

QdTool qd_canvas_get_tool(QdCanvas *self);
void qd_canvas_set_tool(QdCanvas *self, QdTool tool);

/* An index into the game's brushes. Choosing one also takes up a tool that paints. */
int qd_canvas_get_brush(QdCanvas *self);
void qd_canvas_set_brush(QdCanvas *self, int brush);

QdSymmetry qd_canvas_get_symmetry(QdCanvas *self);
void qd_canvas_set_symmetry(QdCanvas *self, QdSymmetry symmetry);

/* A drag: see qd_trace_move(). The release makes it one undo step; a cancelled one leaves nothing.
 * @erase asks for the brush's secondary action. */
void qd_canvas_press(QdCanvas *self, QdPoint at, gboolean erase);
void qd_canvas_drag(QdCanvas *self, QdPoint at, gboolean inside);
void qd_canvas_release(QdCanvas *self);
void qd_canvas_cancel(QdCanvas *self);

/* Takes back the drag under way or, if there is none, the last change. */
gboolean qd_canvas_can_undo(QdCanvas *self);
void qd_canvas_undo(QdCanvas *self);

/* The cell that a tap with a swap or link brush chose; FALSE if there is none. */
gboolean qd_canvas_get_anchor(QdCanvas *self, QdPoint *anchor);

/* A new array (QdPoint): the anchor and then its links. Empty without an anchor. */
GArray *qd_canvas_list_links(QdCanvas *self);

/* The part of the selection that is on the board; FALSE if there is none. */
gboolean qd_canvas_get_selection(QdCanvas *self, QdExtent *area);
void qd_canvas_select_all(QdCanvas *self);

/* Lets go of the selection and the anchor. */
void qd_canvas_deselect(QdCanvas *self);

/* These act on the selection or, without one, on the whole board. */
QdLevel *qd_canvas_copy(QdCanvas *self); /* a clip; NULL if the pack is empty */
void qd_canvas_clear(QdCanvas *self);
void qd_canvas_turn(QdCanvas *self, QdTurn turn);
void qd_canvas_shift(QdCanvas *self, QdDirection direction);

/* Pastes and selects @clip, as near to @at as it fits. FALSE if it is of another game. */
gboolean qd_canvas_paste(QdCanvas *self, const QdLevel *clip, QdPoint at);
