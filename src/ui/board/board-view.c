/* Where the cells are: fitting, zooming and panning. */
#include "ui/board/board-private.h"

#include <math.h>

#include "ui/compat/scale.h"

#define MAX_FITTED_CELL 192
#define MAX_ZOOMED_CELL 96

static graphene_size_t
get_size(QdBoard *self)
{
  return GRAPHENE_SIZE_INIT((float)gtk_widget_get_width(GTK_WIDGET(self)),
                            (float)gtk_widget_get_height(GTK_WIDGET(self)));
}

static float
fit_cell(QdBoard *self)
{
  graphene_size_t size = get_size(self);
  float across = (size.width - 2 * QD_TRAY_MARGIN) / (float)self->extent.width;
  float down = (size.height - 2 * QD_TRAY_MARGIN) / (float)self->extent.height;
  int most = qd_painter_find(self->level->rules)->max_cell;

  return CLAMP(MIN(across, down), 1, most ? most : MAX_FITTED_CELL);
}

/* Keeps @centre within bounds, and returns where cell 0 begins. */
static float
place_axis(QdBoard *self, float *centre, int first, int n_cells, float room)
{
  float half = (float)n_cells / 2, middle = (float)first + half;
  float overflow = half - (room / 2 - QD_TRAY_MARGIN) / self->cell_size;
  /* Enough for any cell to stay under the pointer while zooming. */
  float leeway = MAX(overflow, half * (1 - 1 / (float)self->zoom));

  *centre = CLAMP(*centre, middle - leeway, middle + leeway);
  return floorf((room / 2 - *centre * self->cell_size) * self->scale) / self->scale;
}

static void
update_geometry(QdBoard *self)
{
  graphene_size_t size = get_size(self);

  self->scale = (float)qd_get_device_scale(GTK_WIDGET(self));
  self->cell_size = floorf(fit_cell(self) * (float)self->zoom * self->scale) / self->scale;
  self->origin.x =
      place_axis(self, &self->centre.x, self->extent.x, self->extent.width, size.width);
  self->origin.y =
      place_axis(self, &self->centre.y, self->extent.y, self->extent.height, size.height);
}

graphene_rect_t
qd_board_get_cell_bounds(QdBoard *self, QdPoint at)
{
  return GRAPHENE_RECT_INIT(self->origin.x + (float)at.x * self->cell_size,
                            self->origin.y + (float)at.y * self->cell_size, self->cell_size,
                            self->cell_size);
}

void
qd_board_lay_out(QdBoard *self)
{
  if (self->level)
    update_geometry(self);

  graphene_rect_t cell = qd_board_get_cell_bounds(self, self->cursor);
  int side = MAX(1, (int)cell.size.width);

  gtk_widget_measure(self->cursor_widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate(self->cursor_widget,
                           &(GtkAllocation){ (int)cell.origin.x, (int)cell.origin.y, side, side },
                           -1);
}

QdPoint
qd_board_cell_at(QdBoard *self, graphene_point_t point)
{
  if (self->cell_size <= 0)
    return QD_NO_CELL;
  return (QdPoint){ (int)floorf((point.x - self->origin.x) / self->cell_size),
                    (int)floorf((point.y - self->origin.y) / self->cell_size) };
}

QdPoint
qd_board_nearest_cell(QdBoard *self, QdPoint at)
{
  const GdkRectangle *cells = &self->extent;

  return (QdPoint){ CLAMP(at.x, cells->x, cells->x + cells->width - 1),
                    CLAMP(at.y, cells->y, cells->y + cells->height - 1) };
}

void
qd_board_pan(QdBoard *self, float dx, float dy)
{
  if (!self->level || self->cell_size <= 0)
    return;
  self->centre.x -= dx / self->cell_size;
  self->centre.y -= dy / self->cell_size;
  update_geometry(self);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void
qd_board_reveal(QdBoard *self, QdPoint at)
{
  graphene_size_t size = get_size(self);
  graphene_rect_t cell = qd_board_get_cell_bounds(self, at);
  float margin = MIN(self->cell_size, MIN(size.width, size.height) / 4);
  float x = CLAMP(cell.origin.x, margin, size.width - margin - self->cell_size);
  float y = CLAMP(cell.origin.y, margin, size.height - margin - self->cell_size);

  qd_board_pan(self, x - cell.origin.x, y - cell.origin.y);
}

void
qd_board_zoom_about(QdBoard *self, double zoom, graphene_point_t point)
{
  zoom = self->level ? CLAMP(zoom, 1, MAX(1, MAX_ZOOMED_CELL / fit_cell(self))) : 1;
  if (zoom == self->zoom)
    return;
  self->zoom = zoom;
  if (self->level && self->cell_size > 0) {
    float x = (point.x - self->origin.x) / self->cell_size;
    float y = (point.y - self->origin.y) / self->cell_size;

    update_geometry(self);
    qd_board_pan(self, point.x - self->origin.x - x * self->cell_size,
                 point.y - self->origin.y - y * self->cell_size);
  }
}

void
qd_board_set_zoom(QdBoard *self, double zoom)
{
  graphene_rect_t cell = qd_board_get_cell_bounds(self, self->cursor);
  graphene_size_t size = get_size(self);
  graphene_point_t about = GRAPHENE_POINT_INIT(size.width / 2, size.height / 2);

  if (qd_board_shows_cursor(self))
    graphene_rect_get_center(&cell, &about);
  qd_board_zoom_about(self, zoom, about);
}
