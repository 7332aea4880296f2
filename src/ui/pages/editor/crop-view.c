#include "ui/pages/editor/crop-view.h"

#include <math.h>

#include "ui/painters/painter.h"

#define KEY_STEP 0.05
#define MIN_GRID_PIXELS 6

struct _QdCropView {
  GtkWidget parent_instance;

  GdkTexture *picture;
  QdFraming *framing;
  QdFraming at_press;
};

static guint moved_signal;

G_DEFINE_FINAL_TYPE(QdCropView, qd_crop_view, GTK_TYPE_WIDGET)

void
qd_crop_view_bind(QdCropView *self, GdkTexture *picture, QdFraming *framing)
{
  self->picture = g_object_ref(picture);
  self->framing = framing;
}

/* How large a pixel of the picture is shown. */
static float
get_scale(QdCropView *self)
{
  return MIN((float)gtk_widget_get_width(GTK_WIDGET(self)) / (float)self->framing->picture_width,
             (float)gtk_widget_get_height(GTK_WIDGET(self)) / (float)self->framing->picture_height);
}

/* Whole units, from an area in the picture's pixels. */
static graphene_rect_t
locate(QdCropView *self, QdExtent area)
{
  GtkWidget *widget = GTK_WIDGET(self);
  float scale = get_scale(self);
  float left = ((float)gtk_widget_get_width(widget) - scale * self->framing->picture_width) / 2;
  float top = ((float)gtk_widget_get_height(widget) - scale * self->framing->picture_height) / 2;

  return GRAPHENE_RECT_INIT(roundf(left + scale * area.x), roundf(top + scale * area.y),
                            roundf(scale * area.width), roundf(scale * area.height));
}

static void
append_grid(const QdFraming *framing, GtkSnapshot *snapshot, graphene_rect_t crop)
{
  GdkRGBA colour = qd_rgba(0xffffff, 0.45F);
  float cell = crop.size.width / (float)framing->width;

  if (cell < MIN_GRID_PIXELS)
    return;
  for (int x = 1; x < framing->width; x++) {
    gtk_snapshot_append_color(
        snapshot, &colour,
        &GRAPHENE_RECT_INIT(crop.origin.x + roundf(x * cell), crop.origin.y, 1, crop.size.height));
  }
  for (int y = 1; y < framing->height; y++) {
    gtk_snapshot_append_color(
        snapshot, &colour,
        &GRAPHENE_RECT_INIT(crop.origin.x, crop.origin.y + roundf(y * cell), crop.size.width, 1));
  }
}

static void
qd_crop_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  QdCropView *self = QD_CROP_VIEW(widget);
  const QdFraming *framing = self->framing;
  graphene_rect_t whole =
      locate(self, (QdExtent){ 0, 0, framing->picture_width, framing->picture_height });
  graphene_rect_t crop = locate(self, qd_framing_get_crop(framing));

  gtk_snapshot_append_texture(snapshot, self->picture, &whole);
  gtk_snapshot_append_color(snapshot, &(GdkRGBA){ 0, 0, 0, 0.55F }, &whole);
  gtk_snapshot_push_clip(snapshot, &crop);
  gtk_snapshot_append_color(snapshot, &(GdkRGBA){ 0.8F, 0.8F, 0.8F, 1 }, &whole);
  gtk_snapshot_append_texture(snapshot, self->picture, &whole);
  append_grid(framing, snapshot, crop);
  gtk_snapshot_pop(snapshot);
  qd_snapshot_append_outline(snapshot, &crop, 0, 3, &(GdkRGBA){ 1, 1, 1, 1 });
  qd_snapshot_append_outline(snapshot, &crop, 0, 1, &(GdkRGBA){ 0, 0, 0, 0.7F });
}

static void
move_to(QdCropView *self, double across, double down)
{
  self->framing->across = CLAMP(across, 0, 1);
  self->framing->down = CLAMP(down, 0, 1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
  g_signal_emit(self, moved_signal, 0);
}

static void
on_drag_begin(QdCropView *self, double x, double y, GtkGesture *gesture)
{
  self->at_press = *self->framing;
  gtk_widget_grab_focus(GTK_WIDGET(self));
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_drag_update(QdCropView *self, double dx, double dy)
{
  const QdFraming *from = &self->at_press;
  QdExtent crop = qd_framing_get_crop(from);
  double room_across = (double)get_scale(self) * (from->picture_width - crop.width);
  double room_down = (double)get_scale(self) * (from->picture_height - crop.height);

  move_to(self, from->across + (room_across > 0 ? dx / room_across : 0),
          from->down + (room_down > 0 ? dy / room_down : 0));
}

static gboolean
on_key(QdCropView *self, guint key)
{
  int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (dx == 0 && dy == 0)
    return GDK_EVENT_PROPAGATE;
  move_to(self, self->framing->across + KEY_STEP * dx, self->framing->down + KEY_STEP * dy);
  return GDK_EVENT_STOP;
}

static void
qd_crop_view_finalize(GObject *object)
{
  g_clear_object(&QD_CROP_VIEW(object)->picture);
  G_OBJECT_CLASS(qd_crop_view_parent_class)->finalize(object);
}

static void
qd_crop_view_class_init(QdCropViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = qd_crop_view_finalize;
  widget_class->snapshot = qd_crop_view_snapshot;
  moved_signal = g_signal_new("moved", QD_TYPE_CROP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name(widget_class, "cropview");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
qd_crop_view_init(QdCropView *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  GtkGesture *drag = gtk_gesture_drag_new();
  GtkEventController *keys = gtk_event_controller_key_new();

  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
  gtk_widget_add_controller(widget, keys);
  gtk_widget_set_focusable(widget, TRUE);
  gtk_widget_set_cursor_from_name(widget, "move");
}
