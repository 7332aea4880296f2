#include "ui/board/thumbnail.h"

#include <math.h>

#include "ui/painters/level-picture.h"
#include "ui/painters/look.h"

/* Room for the tray, in cells. */
#define BORDER 0.5F

/* Room for the tray's outline in the high-contrast style, in pixels. */
#define RIM 3.0F

/* Smaller cells are painted larger and scaled down, since whole pixels would fit them badly. */
#define MIN_EXACT_PIXELS 12

#define SWATCH_SIZE 24

#define QD_TYPE_THUMBNAIL (qd_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(QdThumbnail, qd_thumbnail, QD, THUMBNAIL, GObject)

struct _QdThumbnail {
  GObject parent_instance;

  QdLevel *level;
  QdState *state; /* NULL for a draft or a swatch, or until a level is first shown */
  gboolean is_swatch;
  QdCell cell;
  QdLevelPicture *picture;
  gboolean reveals;

  gboolean was_shown;
  GskRenderNode *node;
  graphene_size_t node_size;
  float node_scale;
};

static void paintable_init(GdkPaintableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(QdThumbnail, qd_thumbnail, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GDK_TYPE_PAINTABLE, paintable_init))

/* A paintable is not told where it is shown, so it serves the finest screen. */
static float
find_finest_scale(void)
{
  GListModel *monitors = gdk_display_get_monitors(gdk_display_get_default());
  int scale = 1;

  for (guint i = 0; i < g_list_model_get_n_items(monitors); i++) {
    g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, i);

    scale = MAX(scale, gdk_monitor_get_scale_factor(monitor));
  }
  return (float)scale;
}

static void
paint_hole(const QdScene *scene, GtkSnapshot *snapshot)
{
  graphene_rect_t bounds = qd_scene_cell_rect(scene, 0, 0);
  GdkRGBA colour = qd_rgba(scene->look.dark ? 0xffffff : 0x000000, 0.45F);

  qd_snapshot_append_outline(snapshot, graphene_rect_inset(&bounds, 2, 2), scene->cell_size / 5, 2,
                             &colour);
}

static void
paint_centred(QdThumbnail *self, const QdScene *scene, GtkSnapshot *snapshot, graphene_size_t size)
{
  graphene_rect_t cells = qd_scene_block_rect(scene, scene->visible);
  float left = (size.width - cells.size.width) / 2 - cells.origin.x;
  float top = (size.height - cells.size.height) / 2 - cells.origin.y;

  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(floorf(left * scene->scale) / scene->scale,
                                                        floorf(top * scene->scale) / scene->scale));
  if (!self->is_swatch)
    qd_scene_paint(scene, snapshot);
  else if (self->cell == QD_CELL_HOLE)
    paint_hole(scene, snapshot);
  else
    qd_painter_find(self->level->rules)->paint_swatch(scene, snapshot, self->cell);
}

/* Takes @node, which fills @size, and returns its picture at @width by @height pixels. */
static GdkTexture *
shrink(GskRenderNode *node, graphene_size_t size, int width, int height)
{
  cairo_surface_t *large =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)size.width, (int)size.height);
  cairo_surface_t *small = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create(large);

  if (node) {
    gsk_render_node_draw(node, cr);
    gsk_render_node_unref(node);
  }
  cairo_destroy(cr);
  cr = cairo_create(small);
  cairo_scale(cr, (float)width / size.width, (float)height / size.height);
  cairo_set_source_surface(cr, large, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
  cairo_paint(cr);
  cairo_destroy(cr);

  GdkTexture *texture = qd_texture_new_for_surface(small);

  cairo_surface_destroy(large);
  cairo_surface_destroy(small);
  return texture;
}

static GdkRectangle
get_extent(QdThumbnail *self)
{
  return self->is_swatch ? (GdkRectangle){ 0, 0, 1, 1 } : qd_find_extent(self->level);
}

static GskRenderNode *
build_node(QdThumbnail *self, graphene_size_t size, float scale)
{
  const QdLevel *level = self->level;
  GtkSnapshot *snapshot = gtk_snapshot_new();
  QdScene scene = {
    .level = level,
    .state = self->state,
    .cells = self->state ? self->state->cells : level->cells,
    .picture = self->is_swatch ? NULL : qd_level_picture_get_texture(self->picture),
    .hides_numbers = TRUE,
    .reveals = self->reveals,
    .scale = scale,
    .visible = get_extent(self),
    .look = qd_look_get(),
  };
  float border = self->is_swatch ? 0 : BORDER;
  float rim = !self->is_swatch && scene.look.high_contrast ? RIM : 0;
  float pixels = scale * MIN(MAX(size.width - rim, 1) / ((float)scene.visible.width + border),
                             MAX(size.height - rim, 1) / ((float)scene.visible.height + border));

  if (self->is_swatch || pixels >= MIN_EXACT_PIXELS) {
    scene.cell_size = MAX(floorf(pixels), 1) / scale;
    paint_centred(self, &scene, snapshot, size);
    return gtk_snapshot_free_to_node(snapshot);
  }

  GtkSnapshot *enlarged = gtk_snapshot_new();

  scene.scale = 1;
  scene.cell_size = ceilf(1.8F * pixels);
  scene.look.symbols = FALSE;

  float factor = scale * scene.cell_size / pixels;
  graphene_size_t large =
      GRAPHENE_SIZE_INIT(ceilf(size.width * factor), ceilf(size.height * factor));

  paint_centred(self, &scene, enlarged, large);

  g_autoptr(GdkTexture) texture =
      shrink(gtk_snapshot_free_to_node(enlarged), large, (int)ceilf(size.width * scale),
             (int)ceilf(size.height * scale));

  gtk_snapshot_append_texture(snapshot, texture, &(graphene_rect_t){ .size = size });
  return gtk_snapshot_free_to_node(snapshot);
}

static void
repaint(QdThumbnail *self)
{
  g_clear_pointer(&self->node, gsk_render_node_unref);
  gdk_paintable_invalidate_contents(GDK_PAINTABLE(self));
}

static void
qd_thumbnail_snapshot(GdkPaintable *paintable, GdkSnapshot *snapshot, double width, double height)
{
  QdThumbnail *self = QD_THUMBNAIL(paintable);
  graphene_size_t size = GRAPHENE_SIZE_INIT((float)width, (float)height);
  float scale = find_finest_scale();

  if (!self->was_shown) {
    self->was_shown = TRUE;
    qd_look_watch(self, G_CALLBACK(repaint));
    if (!self->state && !self->is_swatch && qd_level_validate(self->level, NULL))
      self->state = qd_state_new(self->level);
  }
  if (!self->node || !graphene_size_equal(&size, &self->node_size) || scale != self->node_scale) {
    g_clear_pointer(&self->node, gsk_render_node_unref);
    self->node = build_node(self, size, scale);
    self->node_size = size;
    self->node_scale = scale;
  }
  if (self->node)
    gtk_snapshot_append_node(snapshot, self->node);
}

static int
qd_thumbnail_get_side(GdkPaintable *paintable)
{
  return QD_THUMBNAIL(paintable)->is_swatch ? SWATCH_SIZE : 0;
}

static double
qd_thumbnail_get_aspect_ratio(GdkPaintable *paintable)
{
  GdkRectangle extent = get_extent(QD_THUMBNAIL(paintable));

  return ((float)extent.width + BORDER) / ((float)extent.height + BORDER);
}

static void
paintable_init(GdkPaintableInterface *iface)
{
  iface->snapshot = qd_thumbnail_snapshot;
  iface->get_intrinsic_width = qd_thumbnail_get_side;
  iface->get_intrinsic_height = qd_thumbnail_get_side;
  iface->get_intrinsic_aspect_ratio = qd_thumbnail_get_aspect_ratio;
}

static void
qd_thumbnail_finalize(GObject *object)
{
  QdThumbnail *self = QD_THUMBNAIL(object);

  g_clear_pointer(&self->node, gsk_render_node_unref);
  g_clear_pointer(&self->state, qd_state_unref);
  g_clear_object(&self->picture);
  qd_level_unref(self->level);
  G_OBJECT_CLASS(qd_thumbnail_parent_class)->finalize(object);
}

static void
qd_thumbnail_class_init(QdThumbnailClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = qd_thumbnail_finalize;
}

static void
qd_thumbnail_init(QdThumbnail *self)
{
}

GdkPaintable *
qd_thumbnail_new_for_level(const QdLevel *level)
{
  QdThumbnail *self = g_object_new(QD_TYPE_THUMBNAIL, NULL);

  self->level = qd_level_ref(level);
  qd_level_picture_follow(&self->picture, level->picture, QD_SMALL_PICTURE_SIZE, self,
                          G_CALLBACK(repaint));
  return GDK_PAINTABLE(self);
}

void
qd_thumbnail_set_reveals(GdkPaintable *thumbnail, gboolean reveals)
{
  QdThumbnail *self = QD_THUMBNAIL(thumbnail);

  if (self->picture && self->reveals != reveals) {
    self->reveals = reveals;
    repaint(self);
  }
}

GdkPaintable *
qd_thumbnail_new_for_state(const QdState *state)
{
  GdkPaintable *paintable = qd_thumbnail_new_for_level(state->level);

  QD_THUMBNAIL(paintable)->state = qd_state_ref(state);
  return paintable;
}

GdkPaintable *
qd_swatch_new(const QdLevel *level, QdCell cell)
{
  GdkPaintable *paintable = qd_thumbnail_new_for_level(level);

  QD_THUMBNAIL(paintable)->is_swatch = TRUE;
  QD_THUMBNAIL(paintable)->cell = cell;
  return paintable;
}
