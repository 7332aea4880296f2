/* Makes the scene for one frame, and has it painted. */
#include "ui/board/board-private.h"

#include <math.h>

#include "ui/compat/scale.h"

#define SPRING_REACH 0.5F
#define SHAKE_PIXELS 4
#define BAR_WIDTH 4

static GdkRectangle
find_visible_cells(QdBoard *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  graphene_point_t corner = GRAPHENE_POINT_INIT((float)gtk_widget_get_width(widget),
                                                (float)gtk_widget_get_height(widget));
  QdPoint first = qd_board_cell_at(self, GRAPHENE_POINT_INIT(0, 0));
  QdPoint last = qd_board_cell_at(self, corner);

  /* One more all round, since a cell may paint over its neighbours. */
  first = qd_board_nearest_cell(self, (QdPoint){ first.x - 1, first.y - 1 });
  last = qd_board_nearest_cell(self, (QdPoint){ last.x + 1, last.y + 1 });
  return (GdkRectangle){ first.x, first.y, last.x - first.x + 1, last.y - first.y + 1 };
}

void
qd_board_set_buttons(QdBoard *self, int held, int pointed)
{
  self->held_button = held;
  self->pointed_button = pointed;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* A finger cannot hover, so a cell that is held down shows its move too. */
static QdPoint
find_aim(QdBoard *self)
{
  if (self->drag == QD_DRAG_PICK)
    return self->strayed ? QD_NO_CELL : self->drag_cell;
  return qd_board_shows_cursor(self) ? self->cursor : self->hovered;
}

static QdState *
preview_click(QdBoard *self)
{
  QdInput input = { QD_INPUT_CELL, find_aim(self), .number = self->held_button };

  if (self->pointed_button && !self->held_button)
    input = (QdInput){ QD_INPUT_NUMBER, .number = self->pointed_button };
  else if (!qd_board_contains(self, input.at) || qd_point_equal(input.at, self->clicked))
    return NULL;
  if (self->mode != QD_BOARD_PLAY || !self->state ||
      !qd_painter_find(self->level->rules)->wants_preview || qd_board_is_animating(self) ||
      qd_state_status(self->state) != QD_STATUS_PLAYING)
    return NULL;

  g_autoptr(GArray) moves = qd_moves_new();

  self->level->rules->interpret(self->state, &input, moves);
  return qd_state_replay(self->state, (const QdMove *)(gpointer)moves->data, moves->len);
}

static void
add_change(QdBoard *self, QdScene *scene)
{
  scene->before = self->previous->cells;
  scene->progress = CLAMP(self->change.progress, 0, 1);
  if (self->phases) {
    scene->phase = self->phases->pdata[self->phase];
    scene->cells = scene->phase->cells;
    for (guint i = 0; i < self->phase; i++)
      scene->repeat += ((const QdPhase *)self->phases->pdata[i])->kind == scene->phase->kind;
    if (self->phase > 0) {
      scene->earlier = self->phases->pdata[self->phase - 1];
      scene->before = scene->earlier->cells;
    }
  }
}

/* A dragged run shows as its move, stopped part of the way. */
static void
add_pull(QdBoard *self, const QdState *pulled, QdScene *scene)
{
  scene->before = scene->cells;
  scene->cells = pulled->cells;
  scene->preview = NULL;
  scene->progress = qd_ease_out_inverse(self->pull);
}

static gboolean
springs_back(QdBoard *self)
{
  return self->refusal.duration && self->refused.kind == QD_INPUT_PAIR &&
         qd_board_contains(self, self->refused.at) && qd_board_contains(self, self->refused.to);
}

static void
add_swap(QdBoard *self, QdScene *scene)
{
  if (self->pull > 0 && qd_board_contains(self, self->drag_cell) &&
      qd_board_contains(self, self->pulled_to)) {
    scene->swap = self->pull;
    scene->swap_from = self->drag_cell;
    scene->swap_to = self->pulled_to;
  } else if (springs_back(self)) {
    scene->swap = SPRING_REACH * sinf((float)G_PI * qd_ease_in_out(self->refusal.progress));
    scene->swap_from = self->refused.at;
    scene->swap_to = self->refused.to;
  }
}

static void
paint_pieces(const QdScene *scene, GtkSnapshot *snapshot)
{
  const QdPainter *painter = qd_painter_find(scene->level->rules);

  if (!scene->before || scene->phase || !painter->phase_duration) {
    painter->paint(scene, snapshot);
    return;
  }

  QdScene still = *scene;

  still.before = NULL;
  still.cells = scene->before;
  gtk_snapshot_push_cross_fade(snapshot, qd_ease_out(scene->progress));
  painter->paint(&still, snapshot);
  gtk_snapshot_pop(snapshot);
  still.cells = scene->cells;
  painter->paint(&still, snapshot);
  gtk_snapshot_pop(snapshot);
}

/* Thin bars that show which part of a zoomed board is in view. */
static void
paint_position(QdBoard *self, GtkSnapshot *snapshot)
{
  float width = (float)gtk_widget_get_width(GTK_WIDGET(self));
  float height = (float)gtk_widget_get_height(GTK_WIDGET(self));
  float across = width / (self->cell_size * (float)self->extent.width + 2 * QD_TRAY_MARGIN);
  float down = height / (self->cell_size * (float)self->extent.height + 2 * QD_TRAY_MARGIN);
  graphene_point_t first =
      qd_board_get_cell_bounds(self, (QdPoint){ self->extent.x, self->extent.y }).origin;
  graphene_rect_t bars[] = {
    GRAPHENE_RECT_INIT((QD_TRAY_MARGIN - first.x) * across, height - 2 * BAR_WIDTH, width * across,
                       BAR_WIDTH),
    GRAPHENE_RECT_INIT(width - 2 * BAR_WIDTH, (QD_TRAY_MARGIN - first.y) * down, BAR_WIDTH,
                       height * down),
  };

  for (int i = 0; i < 2; i++) {
    if ((i == 0 ? across : down) >= 1)
      continue;
    qd_snapshot_append_rounded(snapshot, &bars[i], BAR_WIDTH, &(GdkRGBA){ 0, 0, 0, 0.7F });
    qd_snapshot_append_outline(snapshot, graphene_rect_inset(&bars[i], -1, -1), BAR_WIDTH, 1,
                               &(GdkRGBA){ 1, 1, 1, 0.9F });
  }
}

void
qd_board_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  QdBoard *self = QD_BOARD(widget);

  if (!self->level || self->cell_size <= 0)
    return;

  g_autoptr(QdState) preview = preview_click(self);
  g_autoptr(QdState) pulled = qd_board_get_pulled_state(self);
  GdkTexture *picture =
      self->picture ? self->picture : qd_level_picture_get_texture(self->level_picture);
  graphene_point_t origin = self->origin;
  QdScene scene = {
    .level = self->level,
    .state = self->state,
    .cells = qd_board_get_cells(self),
    .preview = preview ? preview->cells : NULL,
    .picture = self->level->rules->flags & QD_RULES_PICTURE ? picture : NULL,
    .hides_numbers = !self->show_numbers,
    .reveals = self->peeking,
    .cell_size = self->cell_size,
    .scale = self->scale,
    .visible = find_visible_cells(self),
    .look = self->look,
  };

  if (qd_board_is_animating(self))
    add_change(self, &scene);
  else if (pulled)
    add_pull(self, pulled, &scene);
  else
    add_swap(self, &scene);
  if (self->refusal.duration && !springs_back(self))
    origin.x += SHAKE_PIXELS * sinf(4 * (float)G_PI * self->refusal.progress) *
                (1 - self->refusal.progress);
  origin = qd_snap_to_device_pixels(widget, origin);

  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &origin);
  qd_scene_paint_tray(&scene, snapshot);
  paint_pieces(&scene, snapshot);
  qd_board_paint_marks(self, &scene, snapshot);
  gtk_snapshot_restore(snapshot);
  if (self->zoom > 1)
    paint_position(self, snapshot);
}
