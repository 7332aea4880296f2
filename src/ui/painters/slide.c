/* Each row of the solved board has its own hue. A tile that is away from home is pale and stands
 * proud; at home it sinks in and takes its full colour. With tints or a picture, the solved board
 * loses its numbers and gains its last tile. */
#include "ui/painters/slide.h"

#include <math.h>

#include "core/palette-space.h"
#include "games/slide/slide.h"
#include "ui/painters/picture-tiles.h"

#define INSET 0.04F
#define RADIUS 0.2F
#define LIP 0.07F
#define N_STEPS 4 /* of settling, each with its own sprite */
#define MIN_NUMBERED_PIXELS 11
#define FIRST_HUE 252
#define HUE_SPAN 138

/* A sprite's key. */
typedef union {
  struct {
    guint colour : 24;
    guint settled : 4; /* 0 to N_STEPS */
    guint tinted : 1;
  };
  guint64 key;
} Face;

typedef struct {
  QdCell cell;
  float x;
  float y;
  float settled;  /* 0 away, 1 at home */
  float revealed; /* 1 when the finished picture shows */
  gboolean hovered;
} Tile;

typedef struct {
  guint32 away;
  guint32 home;
  guint32 away_ink;
} RowColours;

static RowColours
colour_row(const QdScene *scene, int row)
{
  /* Converting colours is too slow to repeat for every tile of every frame. */
  static RowColours known[2][HUE_SPAN + 1];
  gboolean dark = scene->look.dark;
  int step = HUE_SPAN * MIN(row, scene->level->height - 1) / MAX(scene->level->height - 1, 1);
  double hue = FIRST_HUE + step;

  if (!known[dark][step].home) {
    known[dark][step] = (RowColours){
      qd_lab_to_colour(qd_lab_from_polar(dark ? 0.85 : 0.89, 0.085, hue)),
      qd_lab_to_colour(qd_lab_from_polar(0.59 + 0.06 * step / HUE_SPAN, 0.175, hue)),
      qd_lab_to_colour(qd_lab_from_polar(0.42, 0.15, hue)),
    };
  }
  return known[dark][step];
}

static float
get_lip(float settled)
{
  return LIP * (1 - 0.6F * settled);
}

static void
draw_face(cairo_t *cr, guint64 key, const QdLook *look, int pixels)
{
  Face face = { .key = key };
  double inset = ceil(INSET * pixels - 0.3) / pixels, side = 1 - 2 * inset;
  double lip = round((double)get_lip((float)face.settled / N_STEPS) * pixels) / pixels;
  cairo_pattern_t *light = cairo_pattern_create_linear(0, 0, 0, 1);

  qd_cairo_set_colour(cr, qd_shade(face.colour, -0.11F), 1);
  qd_cairo_rounded_rect(cr, inset, inset, side, side, RADIUS);
  cairo_fill(cr);
  cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
  qd_cairo_set_colour(cr, face.colour, 1);
  qd_cairo_rounded_rect(cr, inset, inset, side, side - lip, RADIUS);
  cairo_fill_preserve(cr);
  cairo_pattern_add_color_stop_rgba(light, 0, 1, 1, 1, face.tinted ? 0 : 0.1);
  cairo_pattern_add_color_stop_rgba(light, 0.8, 1, 1, 1, 0);
  cairo_set_source(cr, light);
  cairo_fill(cr);
  cairo_pattern_destroy(light);
  if (look->high_contrast) {
    qd_cairo_set_colour(cr, look->dark ? 0xffffff : 0x000000, 1);
    cairo_set_line_width(cr, fmax(0.04, 2.0 / pixels));
    qd_cairo_rounded_rect(cr, inset, inset, side, side, RADIUS);
    cairo_stroke(cr);
  }
}

static void
append_number(const QdScene *scene, GtkSnapshot *snapshot, const Tile *tile, GdkRGBA ink,
              float offset, float height)
{
  char text[QD_TOKEN_SIZE];

  ink.alpha *= 1 - tile->revealed;
  if (qd_slide_is_gap(tile->cell) || ink.alpha <= 0 ||
      qd_scene_cell_pixels(scene) < MIN_NUMBERED_PIXELS)
    return;
  g_snprintf(text, sizeof text, "%d", qd_slide_number(tile->cell));
  qd_scene_append_text(scene, snapshot, text, tile->x + offset, tile->y + offset, height, &ink);
}

static float
get_number_height(const QdScene *scene)
{
  return (qd_level_n_cells(scene->level) > 100 ? 0.36F : 0.4F) +
         (scene->cell_size < 32 ? 0.08F : 0);
}

static graphene_rect_t
get_bounds(const QdScene *scene, const Tile *tile, float inset)
{
  graphene_rect_t bounds = qd_scene_cell_rect(scene, tile->x, tile->y);
  float distance = roundf(inset * scene->cell_size * scene->scale) / scene->scale;

  return *graphene_rect_inset(&bounds, distance, distance);
}

static void
append_plain_tile(const QdScene *scene, GtkSnapshot *snapshot, const Tile *tile)
{
  int tint = qd_slide_tint(tile->cell);
  Face face = { .key = 0 };
  Tile raised = *tile;
  guint32 ink;

  face.settled = (guint)lroundf(tile->settled * N_STEPS);
  face.tinted = tint > 0;
  if (face.tinted) {
    face.colour = qd_palette_get(&scene->level->palette, tint - 1);
    ink = qd_mix(qd_ink_on(face.colour), face.colour,
                 scene->look.high_contrast ? 0 : 0.45F * tile->settled);
  } else {
    RowColours row = colour_row(scene, qd_slide_home(scene->level, tile->cell).y);

    face.colour = qd_mix(row.away, row.home, (float)face.settled / N_STEPS);
    ink = qd_mix(row.away_ink, 0xffffff, tile->settled);
    if (scene->look.high_contrast)
      ink = qd_ink_on(face.colour);
  }
  if (tile->hovered)
    face.colour = qd_mix(face.colour, 0xffffff, tile->settled > 0 || face.tinted ? 0.14F : 0.35F);
  qd_scene_append_sprite(scene, snapshot, draw_face, face.key, tile->x, tile->y, 1);
  raised.y -= get_lip(tile->settled) / 2;
  append_number(scene, snapshot, &raised, qd_rgba(ink, 1), 0, get_number_height(scene));
}

/* The number sits on a badge in the corner, which turns from dark to light at home. */
static void
append_badge(const QdScene *scene, GtkSnapshot *snapshot, const Tile *tile)
{
  float side = CLAMP(20 / scene->cell_size, 0.26F, 0.8F), offset = 0.09F + side / 2 - 0.5F;
  Tile badge = { .x = tile->x + offset, .y = tile->y + offset };
  graphene_rect_t bounds = get_bounds(scene, &badge, (1 - side) / 2);
  GdkRGBA colour = qd_rgba(qd_mix(0x000000, 0xffffff, tile->settled),
                           (scene->look.high_contrast ? 1 : 0.62F) * (1 - tile->revealed));

  if (qd_slide_is_gap(tile->cell) || tile->revealed >= 1 || scene->hides_numbers)
    return;
  qd_snapshot_append_rounded(snapshot, &bounds, bounds.size.width / 2, &colour);
  append_number(scene, snapshot, tile, qd_rgba(qd_mix(0xffffff, 0x241f31, tile->settled), 1),
                offset, side * (qd_slide_number(tile->cell) > 99 ? 0.44F : 0.54F));
}

static void
append_picture_tile(const QdScene *scene, GtkSnapshot *snapshot, const Tile *tile, QdPoint home)
{
  graphene_rect_t cell = qd_scene_cell_rect(scene, tile->x, tile->y);
  graphene_rect_t bounds = get_bounds(scene, tile, 0.6F * INSET * (1 - tile->revealed));
  float lip = get_lip(tile->settled) * 0.7F * (1 - tile->revealed) * scene->cell_size;
  GdkRGBA shadow = qd_rgba(0x000000, 0.25F), light = qd_rgba(0xffffff, 0.16F);
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect(&shape, &bounds, RADIUS * scene->cell_size);
  /* The finished picture keeps only the board's own four corners round. */
  for (int corner = 0; corner < 4; corner++) {
    gboolean right = corner == GSK_CORNER_TOP_RIGHT || corner == GSK_CORNER_BOTTOM_RIGHT;
    gboolean bottom = corner == GSK_CORNER_BOTTOM_LEFT || corner == GSK_CORNER_BOTTOM_RIGHT;

    if (home.x != right * (scene->level->width - 1) ||
        home.y != bottom * (scene->level->height - 1))
      graphene_size_scale(&shape.corner[corner], 1 - tile->revealed, &shape.corner[corner]);
  }
  gtk_snapshot_push_rounded_clip(snapshot, &shape);
  gtk_snapshot_append_texture(snapshot, qd_scene_get_picture_tile(scene, home), &cell);
  if (tile->hovered)
    gtk_snapshot_append_color(snapshot, &light, &cell);
  gtk_snapshot_pop(snapshot);
  if (lip > 0)
    gtk_snapshot_append_inset_shadow(snapshot, &shape, &shadow, 0, -lip, 0, 0);
  append_badge(scene, snapshot, tile);
}

static void
append_tile(const QdScene *scene, GtkSnapshot *snapshot, const Tile *tile)
{
  QdPoint home = qd_slide_home(scene->level, tile->cell);

  if (scene->picture && qd_level_contains(scene->level, home))
    append_picture_tile(scene, snapshot, tile, home);
  else
    append_plain_tile(scene, snapshot, tile);
}

static gboolean
is_home(const QdLevel *level, QdCell cell, int index)
{
  return qd_point_equal(qd_slide_home(level, cell), qd_level_point(level, index));
}

static gboolean
shows_finished_picture(const QdScene *scene, const QdCell *cells)
{
  gboolean has_picture = scene->picture != NULL;

  for (int i = 0; i < qd_level_n_cells(scene->level); i++) {
    if (!is_home(scene->level, cells[i], i))
      return FALSE;
    has_picture |= qd_slide_tint(cells[i]) > 0;
  }
  return has_picture && scene->state;
}

/* The gap's own part of the picture: whole when the board is solved, and a hint of it in a draft.
 */
static void
append_gap(const QdScene *scene, GtkSnapshot *snapshot, const Tile *tile)
{
  float opacity = scene->state ? tile->revealed : 0.35F;

  if (opacity > 0 && (scene->picture || qd_slide_tint(tile->cell) > 0)) {
    gtk_snapshot_push_opacity(snapshot, opacity);
    append_tile(scene, snapshot, tile);
    gtk_snapshot_pop(snapshot);
  }
}

/* Where the gap belongs first, a ring on that corner says so, whichever tile stands there. */
static void
append_gap_goal(const QdScene *scene, GtkSnapshot *snapshot, float opacity)
{
  graphene_rect_t cell = qd_scene_cell_rect(scene, 0, 0);
  GdkRGBA colour = qd_rgba(scene->look.dark ? 0xffffff : 0x241f31,
                           opacity * (scene->look.high_contrast ? 1 : 0.7F));
  float width = MAX(0.03F * scene->cell_size, 1);

  qd_snapshot_append_outline(snapshot, graphene_rect_inset(&cell, -width / 2, -width / 2),
                             (RADIUS + INSET) * scene->cell_size + width / 2, width, &colour);
}

static int
find_origin(const QdScene *scene, int index)
{
  if (!scene->before || scene->before[index] == scene->cells[index])
    return index;
  for (int i = 0; i < qd_level_n_cells(scene->level); i++)
    if (scene->before[i] == scene->cells[index])
      return i;
  return index;
}

static float
blend(float from, float to, float amount)
{
  return from + (to - from) * amount;
}

static void
paint_whole_picture(const QdScene *scene, GtkSnapshot *snapshot)
{
  for (int i = 0; i < qd_level_n_cells(scene->level); i++) {
    QdPoint at = qd_level_point(scene->level, i);

    append_picture_tile(scene, snapshot,
                        &(Tile){ .x = (float)at.x, .y = (float)at.y, .revealed = 1 }, at);
  }
}

static void
paint(const QdScene *scene, GtkSnapshot *snapshot)
{
  if (scene->reveals && scene->picture) {
    paint_whole_picture(scene, snapshot);
    return;
  }

  const QdLevel *level = scene->level;
  float eased = scene->before ? qd_ease_out(scene->progress) : 1;
  float revealed = shows_finished_picture(scene, scene->cells) ? eased * eased : 0;

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    QdCell cell = scene->cells[i];
    int origin = qd_slide_is_gap(cell) ? i : find_origin(scene, i);
    QdPoint from = qd_level_point(level, origin), to = qd_level_point(level, i);
    Tile tile = {
      .cell = cell,
      .x = blend((float)from.x, (float)to.x, eased),
      .y = blend((float)from.y, (float)to.y, eased),
      .settled = blend((float)is_home(level, cell, origin), (float)is_home(level, cell, i), eased),
      .revealed = revealed,
      .hovered = scene->preview && scene->preview[i] != cell && !qd_slide_is_gap(cell),
    };

    if (qd_slide_is_gap(cell))
      append_gap(scene, snapshot, &tile);
    else
      append_tile(scene, snapshot, &tile);
  }
  if (qd_slide_gap_is_first(level) && revealed < 1)
    append_gap_goal(scene, snapshot, 1 - revealed);
}

static void
paint_swatch(const QdScene *scene, GtkSnapshot *snapshot, QdCell cell)
{
  /* A tint is shown without a number. */
  append_plain_tile(scene, snapshot,
                    &(Tile){ .cell = cell, .settled = 1, .revealed = qd_slide_tint(cell) > 0 });
}

const QdPainter qd_slide_painter = {
  .paint = paint,
  .paint_swatch = paint_swatch,
  .change_duration = 190,
  .wants_preview = TRUE,
};
