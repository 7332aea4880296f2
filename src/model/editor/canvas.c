#include "model/editor/canvas.h"

typedef enum {
  DRAG_NONE,
  DRAG_PAINT,
  DRAG_PICK,
  DRAG_SELECT,
  DRAG_MOVE,
} DragKind;

struct _QdCanvas {
  GObject parent_instance;

  QdEditor *editor;
  const QdRules *rules; /* whose brushes @brush counts */
  gboolean committing;

  QdTool tool;
  QdTool painting_tool; /* the one to go back to */
  int brush;
  QdSymmetry symmetry;
  gboolean has_anchor;
  QdPoint anchor;

  QdExtent selection; /* may reach past the board while it floats; 0 wide for none */
  QdLevel *floating;
  QdLevel *beneath; /* the level without what floats, not tidied */

  DragKind drag;
  QdTrace *trace;
  QdPoint pressed_at;
  QdExtent selection_at_press;
  gboolean anchored_at_press;
  gboolean moved;
};

G_DEFINE_FINAL_TYPE(QdCanvas, qd_canvas, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed(QdCanvas *self)
{
  g_signal_emit(self, changed_signal, 0);
}

static const QdLevel *
get_level(QdCanvas *self)
{
  return qd_editor_get_level(self->editor);
}

static const QdBrush *
get_brush(QdCanvas *self)
{
  return &self->rules->design->brushes[self->brush];
}

static void
commit(QdCanvas *self, const QdLevel *draft)
{
  self->committing = TRUE;
  qd_editor_commit(self->editor, draft, NULL);
  self->committing = FALSE;
}

static void
end_drag(QdCanvas *self)
{
  self->drag = DRAG_NONE;
  g_clear_pointer(&self->trace, qd_trace_free);
}

static void
set_selection(QdCanvas *self, QdExtent area)
{
  self->selection = area;
  g_clear_pointer(&self->floating, qd_level_unref);
  g_clear_pointer(&self->beneath, qd_level_unref);
}

static void
on_edited(QdCanvas *self)
{
  const QdLevel *level = get_level(self);

  if (self->committing)
    return;
  end_drag(self);
  if (level && level->rules != self->rules) {
    self->rules = level->rules;
    self->brush = 0;
    /* On a new level, the first brush may paint nothing but what is there. */
    if (get_brush(self)->kind == QD_BRUSH_AREA && !get_brush(self)->icon_name &&
        get_brush(self)->cell == level->rules->design->blank)
      self->brush = MIN(1, level->rules->design->n_brushes - 1);
  }
  qd_canvas_deselect(self);
}

QdCanvas *
qd_canvas_new(QdEditor *editor)
{
  QdCanvas *self = g_object_new(QD_TYPE_CANVAS, NULL);

  self->editor = g_object_ref(editor);
  g_signal_connect_object(editor, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
  on_edited(self);
  return self;
}

QdEditor *
qd_canvas_get_editor(QdCanvas *self)
{
  return self->editor;
}

QdTool
qd_canvas_get_tool(QdCanvas *self)
{
  return self->tool;
}

static gboolean
paints(QdTool tool)
{
  return tool != QD_TOOL_ERASER && tool != QD_TOOL_PICKER && tool != QD_TOOL_SELECT;
}

/* Fills and shapes mean nothing to other brushes. */
static void
take_area_brush(QdCanvas *self)
{
  const QdDesign *design = self->rules->design;

  for (int i = 0; i < design->n_brushes && get_brush(self)->kind != QD_BRUSH_AREA; i++)
    self->brush = (self->brush + 1) % design->n_brushes;
}

void
qd_canvas_set_tool(QdCanvas *self, QdTool tool)
{
  if (tool == self->tool)
    return;
  qd_canvas_cancel(self);
  self->tool = tool;
  if (paints(tool))
    self->painting_tool = tool;
  if (tool != QD_TOOL_PENCIL && tool != QD_TOOL_ERASER)
    self->has_anchor = FALSE;
  if (paints(tool) && tool != QD_TOOL_PENCIL && self->rules)
    take_area_brush(self);
  set_selection(self, (QdExtent){ 0 });
  emit_changed(self);
}

int
qd_canvas_get_brush(QdCanvas *self)
{
  return self->brush;
}

void
qd_canvas_set_brush(QdCanvas *self, int brush)
{
  if (!self->rules || brush < 0 || brush >= self->rules->design->n_brushes)
    return;
  qd_canvas_cancel(self);
  self->brush = brush;
  self->tool = get_brush(self)->kind == QD_BRUSH_AREA ? self->painting_tool : QD_TOOL_PENCIL;
  qd_canvas_deselect(self);
}

QdSymmetry
qd_canvas_get_symmetry(QdCanvas *self)
{
  return self->symmetry;
}

void
qd_canvas_set_symmetry(QdCanvas *self, QdSymmetry symmetry)
{
  self->symmetry = symmetry;
  emit_changed(self);
}

/* Takes over @clip. Claims are left behind, since they are of a board that will be gone. */
static void
float_over_level(QdCanvas *self, QdLevel *clip, QdPoint at)
{
  set_selection(self, (QdExtent){ at.x, at.y, clip->width, clip->height });
  self->floating = clip;
  self->beneath = qd_level_copy(get_level(self));
  qd_claims_forget_wins(self->beneath);
}

static void
lift_selection(QdCanvas *self)
{
  QdExtent area = self->selection;

  if (self->floating)
    return;
  float_over_level(self, qd_clip_cut(get_level(self), area, TRUE), (QdPoint){ area.x, area.y });
  qd_draft_vacate(self->beneath, area, qd_editor_get_background(self->editor));
}

static QdLevel *
compose(QdCanvas *self)
{
  QdLevel *draft = qd_level_copy(self->beneath);

  qd_clip_stamp(self->floating, draft, (QdPoint){ self->selection.x, self->selection.y });
  qd_draft_tidy(draft);
  return draft;
}

static void
commit_floating(QdCanvas *self)
{
  g_autoptr(QdLevel) draft = compose(self);

  commit(self, draft);
  emit_changed(self);
}

static gboolean
needs_anchor(const QdBrush *brush)
{
  return brush->kind == QD_BRUSH_SWAP || brush->kind == QD_BRUSH_LINK;
}

static void
begin_trace(QdCanvas *self, QdPoint at, gboolean erase)
{
  QdPen pen = { get_brush(self), self->tool, self->symmetry, erase || self->tool == QD_TOOL_ERASER,
                self->has_anchor ? self->anchor : at };

  self->trace = qd_trace_new(get_level(self), &pen, at);
  qd_editor_preview(self->editor, qd_trace_get_draft(self->trace));
}

static void
press_brush(QdCanvas *self, QdPoint at, gboolean erase)
{
  self->drag = DRAG_PAINT;
  self->anchored_at_press = self->has_anchor;
  if (needs_anchor(get_brush(self)) && !self->has_anchor && !erase &&
      self->tool != QD_TOOL_ERASER) {
    self->has_anchor = TRUE;
    self->anchor = at;
  } else {
    begin_trace(self, at, erase);
  }
}

void
qd_canvas_press(QdCanvas *self, QdPoint at, gboolean erase)
{
  qd_canvas_cancel(self);
  if (!get_level(self) || !qd_level_contains(get_level(self), at))
    return;

  self->pressed_at = at;
  self->selection_at_press = self->selection;
  self->moved = FALSE;
  if (self->tool == QD_TOOL_PICKER) {
    self->drag = DRAG_PICK;
  } else if (self->tool != QD_TOOL_SELECT) {
    press_brush(self, at, erase);
  } else if (qd_extent_contains(self->selection, at)) {
    self->drag = DRAG_MOVE;
  } else {
    self->drag = DRAG_SELECT;
    set_selection(self, qd_extent_between(at, at));
  }
  emit_changed(self);
}

static void
drag_brush(QdCanvas *self, QdPoint at, gboolean inside)
{
  if (self->trace) {
    qd_trace_move(self->trace, at, inside);
    qd_editor_preview(self->editor, qd_trace_get_draft(self->trace));
  } else if (inside && !qd_point_equal(at, self->anchor)) {
    begin_trace(self, at, FALSE);
  }
}

static void
drag_selection(QdCanvas *self, QdPoint at)
{
  lift_selection(self);
  self->selection.x = self->selection_at_press.x + at.x - self->pressed_at.x;
  self->selection.y = self->selection_at_press.y + at.y - self->pressed_at.y;

  g_autoptr(QdLevel) draft = compose(self);

  qd_editor_preview(self->editor, draft);
}

void
qd_canvas_drag(QdCanvas *self, QdPoint at, gboolean inside)
{
  if (self->drag == DRAG_NONE || !qd_level_contains(get_level(self), at))
    return;

  self->moved |= !qd_point_equal(at, self->pressed_at);
  if (self->drag == DRAG_PAINT)
    drag_brush(self, at, inside);
  else if (self->drag == DRAG_PICK)
    self->pressed_at = at;
  else if (self->drag == DRAG_SELECT)
    self->selection = qd_extent_between(self->pressed_at, at);
  else if (self->moved)
    drag_selection(self, at);
  emit_changed(self);
}

static gboolean
selection_moved(QdCanvas *self)
{
  return self->selection.x != self->selection_at_press.x ||
         self->selection.y != self->selection_at_press.y;
}

void
qd_canvas_release(QdCanvas *self)
{
  g_autoptr(QdTrace) trace = g_steal_pointer(&self->trace);
  DragKind drag = self->drag;

  end_drag(self);
  if (trace) {
    if (get_brush(self)->kind == QD_BRUSH_SWAP)
      self->has_anchor = FALSE;
    commit(self, qd_trace_get_draft(trace));
  } else if (drag == DRAG_PICK) {
    qd_canvas_set_brush(self, self->rules->design->pick(get_level(self), self->pressed_at));
  } else if (drag == DRAG_MOVE && selection_moved(self)) {
    commit_floating(self);
  }
  qd_editor_preview(self->editor, NULL);
  emit_changed(self);
}

void
qd_canvas_cancel(QdCanvas *self)
{
  if (self->drag == DRAG_NONE)
    return;
  if (self->drag == DRAG_PAINT)
    self->has_anchor = self->anchored_at_press;
  else if (self->drag == DRAG_MOVE)
    self->selection = self->selection_at_press;
  else
    set_selection(self, qd_extent_clip(self->selection_at_press, get_level(self)));
  end_drag(self);
  qd_editor_preview(self->editor, NULL);
  emit_changed(self);
}

gboolean
qd_canvas_can_undo(QdCanvas *self)
{
  return self->drag != DRAG_NONE || qd_editor_can_undo(self->editor);
}

void
qd_canvas_undo(QdCanvas *self)
{
  if (self->drag != DRAG_NONE)
    qd_canvas_cancel(self);
  else
    qd_editor_undo(self->editor);
}

gboolean
qd_canvas_get_anchor(QdCanvas *self, QdPoint *anchor)
{
  if (anchor)
    *anchor = self->anchor;
  return self->has_anchor;
}

/* A cell without a list of its own has the links that the game gives it. A stroke on the anchor
 * makes the game write those out, with only the anchor itself changed. */
static GArray *
find_default_links(QdCanvas *self, const QdLevel *draft)
{
  g_autoptr(QdLevel) scratch = qd_level_copy(draft);
  GArray *links = qd_points_new();
  gboolean has_itself = TRUE;

  self->rules->design->paint(scratch, get_brush(self), self->anchor, self->anchor, FALSE);

  const GArray *written = qd_level_get_links(scratch, self->anchor);

  for (guint i = 0; written && i < written->len; i++) {
    if (qd_point_equal(g_array_index(written, QdPoint, i), self->anchor))
      has_itself = FALSE;
    else
      g_array_append_val(links, g_array_index(written, QdPoint, i));
  }
  if (written && has_itself)
    g_array_append_val(links, self->anchor);
  return links;
}

GArray *
qd_canvas_list_links(QdCanvas *self)
{
  const QdLevel *draft = qd_editor_get_draft(self->editor);

  if (!self->has_anchor || !draft || !qd_level_contains(draft, self->anchor))
    return qd_points_new();

  const GArray *own = qd_level_get_links(draft, self->anchor);
  GArray *links = get_brush(self)->kind != QD_BRUSH_LINK ? qd_points_new()
                  : own                                  ? g_array_copy((GArray *)own)
                                                         : find_default_links(self, draft);

  return g_array_prepend_val(links, self->anchor);
}

gboolean
qd_canvas_get_selection(QdCanvas *self, QdExtent *area)
{
  QdExtent visible =
      get_level(self) ? qd_extent_clip(self->selection, get_level(self)) : (QdExtent){ 0 };

  if (area)
    *area = visible;
  return visible.width > 0;
}

/* Ends any drag, and gives the area that a command acts on. FALSE if the pack is empty. */
static gboolean
find_target(QdCanvas *self, QdExtent *area)
{
  const QdLevel *level;

  qd_canvas_cancel(self);
  level = get_level(self);
  if (level && !qd_canvas_get_selection(self, area))
    *area = (QdExtent){ 0, 0, level->width, level->height };
  return level != NULL;
}

void
qd_canvas_select_all(QdCanvas *self)
{
  QdExtent board;

  qd_canvas_set_tool(self, QD_TOOL_SELECT);
  qd_canvas_deselect(self);
  if (find_target(self, &board))
    set_selection(self, board);
  emit_changed(self);
}

void
qd_canvas_deselect(QdCanvas *self)
{
  qd_canvas_cancel(self);
  self->has_anchor = FALSE;
  set_selection(self, (QdExtent){ 0 });
  emit_changed(self);
}

QdLevel *
qd_canvas_copy(QdCanvas *self)
{
  QdExtent area;

  return find_target(self, &area) ? qd_clip_cut(get_level(self), area, FALSE) : NULL;
}

/* Whether @area is less than the whole board. */
static gboolean
acts_on_part(QdCanvas *self, QdExtent area)
{
  return area.width * area.height < qd_level_n_cells(get_level(self));
}

void
qd_canvas_clear(QdCanvas *self)
{
  g_autoptr(QdLevel) draft = NULL;
  QdExtent area;

  if (!find_target(self, &area))
    return;
  if (acts_on_part(self, area)) {
    lift_selection(self);
    draft = qd_level_copy(self->beneath);
    qd_draft_tidy(draft);
  } else {
    draft = qd_transform_clear(get_level(self));
  }
  qd_canvas_deselect(self);
  commit(self, draft);
}

void
qd_canvas_turn(QdCanvas *self, QdTurn turn)
{
  QdExtent area;

  if (!find_target(self, &area))
    return;
  if (!acts_on_part(self, area)) {
    g_autoptr(QdLevel) draft = qd_transform_turn(get_level(self), turn);

    qd_draft_tidy(draft);
    qd_editor_commit(self->editor, draft, NULL);
    return;
  }
  lift_selection(self);

  g_autoptr(QdLevel) unturned = self->floating;
  const QdLevel *clip = self->floating = qd_transform_turn(unturned, turn);

  self->selection = (QdExtent){ self->selection.x + (unturned->width - clip->width) / 2,
                                self->selection.y + (unturned->height - clip->height) / 2,
                                clip->width, clip->height };
  commit_floating(self);
}

void
qd_canvas_shift(QdCanvas *self, QdDirection direction)
{
  QdExtent area;

  if (!find_target(self, &area))
    return;
  if (!qd_canvas_get_selection(self, NULL)) {
    g_autoptr(QdLevel) draft = qd_transform_shift(get_level(self), direction);

    commit(self, draft);
    qd_canvas_deselect(self);
    return;
  }

  QdPoint to = qd_point_step((QdPoint){ self->selection.x, self->selection.y }, direction);
  QdExtent moved = { to.x, to.y, self->selection.width, self->selection.height };

  if (qd_extent_clip(moved, get_level(self)).width > 0) {
    lift_selection(self);
    self->selection = moved;
    commit_floating(self);
  }
}

gboolean
qd_canvas_paste(QdCanvas *self, const QdLevel *clip, QdPoint at)
{
  const QdLevel *level = get_level(self);

  if (!level || level->rules != clip->rules)
    return FALSE;

  at.x = MAX(MIN(at.x, level->width - clip->width), 0);
  at.y = MAX(MIN(at.y, level->height - clip->height), 0);
  qd_canvas_cancel(self);
  qd_canvas_set_tool(self, QD_TOOL_SELECT);
  float_over_level(self, qd_level_ref(clip), at);
  commit_floating(self);
  return TRUE;
}

static void
qd_canvas_finalize(GObject *object)
{
  QdCanvas *self = QD_CANVAS(object);

  end_drag(self);
  set_selection(self, (QdExtent){ 0 });
  g_object_unref(self->editor);
  G_OBJECT_CLASS(qd_canvas_parent_class)->finalize(object);
}

static void
qd_canvas_class_init(QdCanvasClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = qd_canvas_finalize;
  changed_signal = g_signal_new("changed", QD_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
qd_canvas_init(QdCanvas *self)
{
}
