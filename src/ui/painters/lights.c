/* Lamps on a night-blue tray, in either style: a glow needs the dark. */
#include "ui/painters/lights.h"

#include <math.h>

#include "games/lights/lights.h"
#include "ui/painters/lights-art.h"
#include "ui/painters/lights-wires.h"

#define GLOW_CELLS 1.7F
#define GLOW_SPRITE_SIZE 48

static gboolean
is_changing(const QdScene *scene, int index)
{
  return scene->before && scene->before[index] != scene->cells[index];
}

/* With no badge and no pips. A change and its undoing share their sprites. */
static QdLamp
make_lamp(QdCell from, QdCell to, float arrived)
{
  QdLamp lamp = { .key = 0 };
  long step = lroundf(QD_LAMP_STEPS * (from < to ? arrived : 1 - arrived));

  lamp.low = MIN(MIN(from, to), QD_LIGHT_BRIGHT);
  lamp.high = MIN(MAX(from, to), QD_LIGHT_BRIGHT);
  if (step == QD_LAMP_STEPS)
    lamp.low = lamp.high;
  else if (step == 0)
    lamp.high = lamp.low;
  else
    lamp.step = (guint8)step;
  return lamp;
}

static QdLamp
get_lamp(const QdScene *scene, int index)
{
  QdCell cell = scene->cells[index];

  return is_changing(scene, index)
             ? make_lamp(scene->before[index], cell, qd_ease_out(scene->progress))
             : make_lamp(cell, cell, 1);
}

static QdBadge
find_badge(const QdLevel *level, QdPoint at)
{
  const GArray *links = qd_level_get_links(level, at);
  gint64 neighbourhood = level->options[QD_LIGHTS_NEIGHBOURHOOD];

  if (links)
    return qd_has_point(links, at) ? QD_BADGE_SOCKET : QD_BADGE_OPEN_SOCKET;
  if (neighbourhood == QD_LIGHTS_KNIGHT)
    return QD_BADGE_KNIGHT;
  return neighbourhood == QD_LIGHTS_DIAGONAL ? QD_BADGE_DIAGONAL : QD_BADGE_CROSS;
}

static void
append_lamp(const QdScene *scene, GtkSnapshot *snapshot, int index, float x, float y)
{
  QdLamp lamp = get_lamp(scene, index);
  float zoom =
      is_changing(scene, index) ? 1 - 0.09F * sinf(qd_ease_out(scene->progress) * (float)G_PI) : 1;

  lamp.badge = find_badge(scene->level, qd_level_point(scene->level, index));
  lamp.has_pips = qd_lights_get_states(scene->level) == 3;
  qd_scene_append_sprite(scene, snapshot, qd_draw_lamp, lamp.key, x, y, zoom);
  if (scene->preview && scene->preview[index] != scene->cells[index])
    qd_scene_append_sprite(scene, snapshot, qd_draw_lamp_preview,
                           3 * scene->cells[index] + scene->preview[index], x, y, zoom);
}

static void
append_glow(const QdScene *scene, GtkSnapshot *snapshot, int index, float x, float y)
{
  QdLamp lamp = get_lamp(scene, index);
  graphene_rect_t bounds = qd_scene_cell_rect(scene, x, y);
  float growth = scene->cell_size * (GLOW_CELLS - 1) / 2;

  if (lamp.high != QD_LIGHT_OFF)
    gtk_snapshot_append_texture(
        snapshot, qd_scene_get_sprite(scene, qd_draw_lamp_glow, lamp.key, GLOW_SPRITE_SIZE),
        graphene_rect_inset(&bounds, -growth, -growth));
}

static void
append_each(const QdScene *scene, GtkSnapshot *snapshot,
            void (*append)(const QdScene *, GtkSnapshot *, int, float, float))
{
  for (int i = 0; i < qd_level_n_cells(scene->level); i++) {
    QdPoint at = qd_level_point(scene->level, i);

    if (scene->cells[i] != QD_CELL_HOLE)
      append(scene, snapshot, i, (float)at.x, (float)at.y);
  }
}

static void
paint(const QdScene *scene, GtkSnapshot *snapshot)
{
  if (!scene->look.high_contrast) {
    GskRoundedRect tray = qd_scene_get_tray_outline(scene);

    gtk_snapshot_push_rounded_clip(snapshot, &tray);
    append_each(scene, snapshot, append_glow);
    gtk_snapshot_pop(snapshot);
  }
  append_each(scene, snapshot, append_lamp);
  qd_lights_paint_joins(scene, snapshot);
  qd_lights_paint_wires(scene, snapshot);
}

static void
paint_swatch(const QdScene *scene, GtkSnapshot *snapshot, QdCell cell)
{
  QdLamp lamp = make_lamp(cell, cell, 1);

  lamp.has_pips = cell == QD_LIGHT_BRIGHT;
  qd_scene_append_sprite(scene, snapshot, qd_draw_lamp, lamp.key, 0, 0, 1);
}

const QdPainter qd_lights_painter = {
  .paint = paint,
  .paint_swatch = paint_swatch,
  .change_duration = 240,
  .wants_preview = TRUE,
  .tray = { 0x1d1b45, 0x141233 },
};
