/* Which painter shows which game. */
#include "ui/painters/flood.h"
#include "ui/painters/lights.h"
#include "ui/painters/match.h"
#include "ui/painters/slide.h"

static const struct {
  const char *game;
  const QdPainter *painter;
} painters[] = {
  { "flood", &qd_flood_painter }, { "duel", &qd_flood_painter },  { "lights", &qd_lights_painter },
  { "slide", &qd_slide_painter }, { "match", &qd_match_painter },
};

static void
append_token(const QdScene *scene, GtkSnapshot *snapshot, QdCell cell, QdPoint at)
{
  GdkRGBA ink = qd_rgba(scene->look.dark ? 0xffffff : 0x000000, 0.8F);
  char token[QD_TOKEN_SIZE];

  qd_rules_format_cell(scene->level->rules, cell, token);
  qd_scene_append_text(scene, snapshot, token, (float)at.x, (float)at.y, 0.4F, &ink);
}

static void
paint_tokens(const QdScene *scene, GtkSnapshot *snapshot)
{
  for (int i = 0; i < qd_level_n_cells(scene->level); i++)
    if (scene->cells[i] != QD_CELL_HOLE)
      append_token(scene, snapshot, scene->cells[i], qd_level_point(scene->level, i));
}

static void
paint_token_swatch(const QdScene *scene, GtkSnapshot *snapshot, QdCell cell)
{
  append_token(scene, snapshot, cell, (QdPoint){ 0, 0 });
}

const QdPainter *
qd_painter_find(const QdRules *rules)
{
  static const QdPainter plain = { .paint = paint_tokens, .paint_swatch = paint_token_swatch };

  for (guint i = 0; i < G_N_ELEMENTS(painters); i++)
    if (g_str_equal(painters[i].game, rules->id))
      return painters[i].painter;
  return &plain;
}
