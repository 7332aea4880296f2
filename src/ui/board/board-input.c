/* What the pointer and the keys have in common: the cursor, picks and strokes. */
#include "ui/board/board-private.h"

QdPoint
qd_board_get_focal_cell(QdBoard *self)
{
  return qd_board_contains(self, self->hovered) &&
                 !qd_point_equal(self->hovered, self->hovered_at_cursor)
             ? self->hovered
             : self->cursor;
}

void
qd_board_set_cursor(QdBoard *self, QdPoint at)
{
  self->hovered_at_cursor = self->hovered;
  if (!self->level)
    return;

  QdPoint from = self->cursor;

  self->cursor = qd_board_nearest_cell(self, at);
  self->clicked = QD_NO_CELL;
  if (!qd_point_equal(from, self->cursor))
    qd_board_describe_step(self);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

gboolean
qd_board_shows_cursor(QdBoard *self)
{
  return self->keyboard_in_use && self->cursor_widget && gtk_widget_is_focus(self->cursor_widget) &&
         (self->walking || !qd_board_has_flag(self, QD_RULES_ARROWS_MOVE));
}

void
qd_board_send(QdBoard *self, QdInput input)
{
  if (self->mode != QD_BOARD_PLAY || !self->state)
    return;
  /* The tiles could not be seen, so this only brings them back. */
  if (self->peeking) {
    qd_board_set_peeking(self, FALSE);
    return;
  }
  self->picked = QD_NO_CELL;
  qd_board_finish_animation(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
  qd_board_emit(self, QD_BOARD_INPUT, &input);
}

void
qd_board_pick(QdBoard *self, QdPoint at)
{
  QdPoint first = self->picked;

  if (!qd_board_contains(self, at))
    return;
  if (!qd_board_has_flag(self, QD_RULES_PAIRS)) {
    self->clicked = at;
    qd_board_send(self, (QdInput){ QD_INPUT_CELL, at });
  } else if (qd_board_contains(self, first) && ABS(first.x - at.x) + ABS(first.y - at.y) == 1) {
    qd_board_send(self, (QdInput){ QD_INPUT_PAIR, first, at });
  } else {
    gboolean is_hole = qd_board_get_cells(self)[qd_level_index(self->level, at)] == QD_CELL_HOLE;

    qd_board_finish_animation(self);
    self->picked = is_hole || qd_point_equal(first, at) ? QD_NO_CELL : at;
    qd_board_announce_pick(self, first);
    gtk_widget_queue_draw(GTK_WIDGET(self));
  }
}

/* Handlers get a copy, since they may cancel the stroke. */
static void
emit_stroke(QdBoard *self, QdBoardSignal signal, QdStroke stroke)
{
  qd_board_emit(self, signal, &stroke);
}

void
qd_board_begin_stroke(QdBoard *self, QdStroke stroke)
{
  self->stroke = stroke;
  emit_stroke(self, QD_BOARD_STROKE_BEGIN, stroke);
}

void
qd_board_update_stroke(QdBoard *self, QdPoint at, GdkModifierType modifiers)
{
  if (!self->stroke.button || !self->level)
    return;

  QdStroke stroke = { qd_board_nearest_cell(self, at), qd_board_contains(self, at),
                      self->stroke.button, modifiers };

  if (qd_point_equal(stroke.at, self->stroke.at) && stroke.inside == self->stroke.inside)
    return;
  self->stroke = stroke;
  qd_board_set_cursor(self, stroke.at);
  emit_stroke(self, QD_BOARD_STROKE_UPDATE, stroke);
}

void
qd_board_end_stroke(QdBoard *self)
{
  QdStroke stroke = self->stroke;

  self->stroke.button = self->stroke_key = 0;
  if (stroke.button)
    emit_stroke(self, QD_BOARD_STROKE_END, stroke);
}

gboolean
qd_board_cancel_input(QdBoard *self)
{
  gboolean had_stroke = self->stroke.button != 0, had_pick = qd_board_contains(self, self->picked);

  self->stroke.button = self->stroke_key = 0;
  self->drag = QD_DRAG_NONE;
  self->pull = 0;
  self->picked = QD_NO_CELL;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  if (had_stroke)
    qd_board_emit(self, QD_BOARD_STROKE_CANCEL, NULL);
  return had_stroke || had_pick;
}
