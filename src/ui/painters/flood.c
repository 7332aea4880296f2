/* Each region is one rounded shape, put together from a sprite for each cell (chosen by the sides
 * on which the region goes on) and one for each inner corner. A move shows the new flood through a
 * circle that widens from the start. */
#include "ui/painters/flood.h"

#include <math.h>

#include "core/palette.h"
#include "games/flood/flood.h"
#include "ui/painters/symbols.h"

#define JOINS(direction) (1U << (direction))
#define JOINS_ALL 15U
#define MIN_ROUNDED_PIXELS 9
#define RADIUS 0.26
#define CREST_CELLS 0.7F

/* A sprite's key. */
typedef union {
  struct {
    guint colour : 24;
    guint joins : 4; /* for an inner corner, the two sides between which it lies */
    guint number : 4;
    guint owned : 1;
    guint second_player : 1;
  };
  guint64 key;
} Piece;

/* A region's shape in pixels. It has a rim, and a face that lies within the rim. */
typedef struct {
  int near_gap; /* left of a region and above it */
  int far_gap;
  int rim;
  int lip; /* more rim at the bottom */
  double radius;
  guint32 rim_colour;
} Shape;

static Shape
measure(Piece piece, const QdLook *look, int pixels)
{
  gboolean rounded = pixels >= MIN_ROUNDED_PIXELS;
  int gap = rounded ? (int)lround(0.5 + 0.045 * pixels) : 0;
  Shape shape = { gap / 2,
                  gap - gap / 2,
                  0,
                  (int)(0.075 * pixels),
                  rounded ? RADIUS * pixels : 0,
                  qd_shade(piece.colour, -0.09F) };

  if (piece.owned) {
    gboolean is_dark = qd_colour_lightness(piece.colour) < (look->dark ? 0.85 : 0.45);

    shape.rim = (int)lround(0.6 + 0.07 * pixels);
    shape.lip = 0;
    shape.rim_colour =
        is_dark ? qd_mix(piece.colour, 0xffffff, 0.7F) : qd_shade(piece.colour, -0.24F);
  }
  if (look->high_contrast && rounded) {
    shape.rim = MAX(shape.rim, 1 + pixels / 48);
    shape.lip = 0;
    shape.rim_colour = look->dark ? 0xffffff : 0x000000;
  }
  return shape;
}

/* Sides on which the region goes on are pushed out of the sprite, and their corners with them. */
static void
fill_cell(cairo_t *cr, const Shape *shape, guint joins, int pixels, int inset, int lip)
{
  int left = joins & JOINS(QD_LEFT) ? -pixels : shape->near_gap + inset;
  int top = joins & JOINS(QD_UP) ? -pixels : shape->near_gap + inset;
  int right = joins & JOINS(QD_RIGHT) ? 2 * pixels : pixels - shape->far_gap - inset;
  int bottom = joins & JOINS(QD_DOWN) ? 2 * pixels : pixels - shape->far_gap - inset - lip;

  qd_cairo_rounded_rect(cr, left, top, right - left, bottom - top, shape->radius - inset);
  cairo_fill(cr);
}

static void
draw_cell(cairo_t *cr, guint64 key, const QdLook *look, int pixels)
{
  Piece piece = { .key = key };
  Shape shape = measure(piece, look, pixels);

  cairo_scale(cr, 1.0 / pixels, 1.0 / pixels);
  qd_cairo_set_colour(cr, shape.rim_colour, 1);
  fill_cell(cr, &shape, piece.joins, pixels, 0, 0);
  cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
  qd_cairo_set_colour(cr, piece.colour, 1);
  fill_cell(cr, &shape, piece.joins, pixels, shape.rim, shape.lip);

  if (look->symbols && !piece.owned) {
    double middle = (pixels + shape.near_gap - shape.far_gap) / 2.0;
    gboolean is_small = pixels < 24;

    qd_cairo_set_colour(cr, qd_ink_on(piece.colour), is_small || look->high_contrast ? 0.95 : 0.75);
    qd_symbol_fill(cr, piece.number - 1, middle, middle - shape.lip / 2.0,
                   pixels * (is_small ? 0.62 : 0.44));
  }
}

/* The cell diagonally across an inner corner, which is at 0,0, with the gap and @inset round it. */
static void
trace_hollow(cairo_t *cr, const Shape *shape, guint joins, int pixels, int inset, int lip)
{
  int side = 2 * pixels;
  int x = joins & JOINS(QD_RIGHT) ? -shape->far_gap - inset : shape->near_gap + inset - side;
  int y = joins & JOINS(QD_DOWN) ? -shape->far_gap - inset - lip : shape->near_gap + inset - side;
  double radius = shape->radius > 0 ? shape->radius + shape->near_gap + shape->far_gap + inset : 0;

  cairo_rectangle(cr, -pixels, -pixels, side, side);
  qd_cairo_rounded_rect(cr, x, y, side, side, radius);
}

/* Centred on the corner. It rounds the hollow, and carries the rim round it. */
static void
draw_inner_corner(cairo_t *cr, guint64 key, const QdLook *look, int pixels)
{
  Piece piece = { .key = key };
  Shape shape = measure(piece, look, pixels);
  int middle = pixels / 2;
  int behind = shape.far_gap + shape.rim + shape.lip;
  int side = behind + (int)ceil(shape.radius) + shape.far_gap;

  cairo_scale(cr, 1.0 / pixels, 1.0 / pixels);
  cairo_translate(cr, middle, middle);
  cairo_rectangle(cr, piece.joins & JOINS(QD_RIGHT) ? -behind : behind - side,
                  piece.joins & JOINS(QD_DOWN) ? -behind : behind - side, side, side);
  cairo_clip(cr);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  qd_cairo_set_colour(cr, shape.rim_colour, 1);
  trace_hollow(cr, &shape, piece.joins, pixels, 0, 0);
  cairo_fill(cr);
  cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
  qd_cairo_set_colour(cr, piece.colour, 1);
  trace_hollow(cr, &shape, piece.joins, pixels, shape.rim, shape.lip);
  cairo_fill(cr);
}

/* A drop for the first player and a ring for the second; or else the colour's symbol, on a disc. */
static void
draw_start(cairo_t *cr, guint64 key, const QdLook *look, int pixels)
{
  Piece piece = { .key = key };

  qd_cairo_set_colour(cr, qd_ink_on(piece.colour), look->symbols ? 1 : 0.85);
  if (look->symbols) {
    cairo_arc(cr, 0.5, 0.5, 0.35, 0, 2 * G_PI);
    cairo_fill(cr);
    qd_cairo_set_colour(cr, piece.colour, 1);
    qd_symbol_fill(cr, piece.number - 1, 0.5, 0.5, 0.42);
  } else if (piece.second_player) {
    cairo_arc(cr, 0.5, 0.5, 0.17, 0, 2 * G_PI);
    cairo_set_line_width(cr, 0.1);
    cairo_stroke(cr);
  } else {
    cairo_move_to(cr, 0.5, 0.24);
    cairo_arc(cr, 0.5, 0.57, 0.175, -0.18 * G_PI, 1.18 * G_PI);
    cairo_fill(cr);
  }
}

static Piece
piece_for(const QdScene *scene, QdCell cell)
{
  Piece piece = { .key = 0 };

  piece.number = (guint)qd_flood_colour(cell);
  piece.colour = qd_palette_get(&scene->level->palette, MAX(piece.number - 1, 0));
  piece.owned = qd_flood_is_owned(cell);
  return piece;
}

static gboolean
holds(const QdLevel *level, const QdCell *cells, int x, int y, QdCell cell)
{
  return x >= 0 && y >= 0 && x < level->width && y < level->height &&
         cells[y * level->width + x] == cell;
}

static guint
find_joins(const QdLevel *level, const QdCell *cells, int x, int y, QdCell cell)
{
  return holds(level, cells, x, y - 1, cell) * JOINS(QD_UP) |
         holds(level, cells, x, y + 1, cell) * JOINS(QD_DOWN) |
         holds(level, cells, x - 1, y, cell) * JOINS(QD_LEFT) |
         holds(level, cells, x + 1, y, cell) * JOINS(QD_RIGHT);
}

/* Some of a board: all of it, or one player's flood, perhaps paler. */
typedef struct {
  const QdCell *cells;
  int owner; /* -1 for all cells */
  float paleness;
} Layer;

static gboolean
get_piece(const QdScene *scene, const Layer *layer, int x, int y, Piece *piece)
{
  QdCell cell = layer->cells[y * scene->level->width + x];

  if (cell == QD_CELL_HOLE || (layer->owner >= 0 && qd_flood_owner(cell) != layer->owner))
    return FALSE;
  *piece = piece_for(scene, cell);
  piece->joins = find_joins(scene->level, layer->cells, x, y, cell);
  if (layer->paleness > 0)
    piece->colour = qd_mix(piece->colour, 0xffffff, layer->paleness);
  return TRUE;
}

static gboolean
is_plain(const QdScene *scene, Piece piece)
{
  if (piece.owned)
    return piece.joins == JOINS_ALL;
  return !scene->look.symbols &&
         (piece.joins == JOINS_ALL || qd_scene_cell_pixels(scene) < MIN_ROUNDED_PIXELS);
}

static void
append_cells(const QdScene *scene, GtkSnapshot *snapshot, const Layer *layer, int y)
{
  int end = scene->visible.x + scene->visible.width;
  Piece piece, next;

  for (int x = scene->visible.x; x < end; x++) {
    if (!get_piece(scene, layer, x, y, &piece))
      continue;
    if (!is_plain(scene, piece)) {
      qd_scene_append_sprite(scene, snapshot, draw_cell, piece.key, (float)x, (float)y, 1);
      continue;
    }

    graphene_rect_t run = qd_scene_cell_rect(scene, (float)x, (float)y);
    GdkRGBA colour = qd_rgba(piece.colour, 1);

    for (; x + 1 < end && get_piece(scene, layer, x + 1, y, &next) && next.colour == piece.colour &&
           is_plain(scene, next);
         x++)
      run.size.width += scene->cell_size;
    gtk_snapshot_append_color(snapshot, &colour, &run);
  }
}

static void
append_inner_corners(const QdScene *scene, GtkSnapshot *snapshot, const Layer *layer, int y)
{
  int pixels = qd_scene_cell_pixels(scene), middle = pixels / 2;
  float half = (float)middle / (float)pixels;
  Piece piece;

  for (int x = scene->visible.x; x < scene->visible.x + scene->visible.width; x++) {
    if (!get_piece(scene, layer, x, y, &piece) || (pixels < MIN_ROUNDED_PIXELS && !piece.owned))
      continue;

    QdCell cell = layer->cells[y * scene->level->width + x];
    guint joins = piece.joins;

    for (int corner = 0; corner < 4; corner++) {
      int right = corner % 2, down = corner / 2;

      piece.joins = JOINS(right ? QD_RIGHT : QD_LEFT) | JOINS(down ? QD_DOWN : QD_UP);
      if ((joins & piece.joins) == piece.joins &&
          !holds(scene->level, layer->cells, x + 2 * right - 1, y + 2 * down - 1, cell))
        qd_scene_append_sprite(scene, snapshot, draw_inner_corner, piece.key,
                               (float)(x + right) - half, (float)(y + down) - half, 1);
    }
  }
}

static int
count_players(const QdLevel *level)
{
  return level->rules->players->count;
}

static QdPoint
find_start(const QdLevel *level, int player)
{
  return player == 0 ? qd_flood_start(level) : (QdPoint){ level->width - 1, level->height - 1 };
}

static void
append_layer(const QdScene *scene, GtkSnapshot *snapshot, Layer layer)
{
  int end = scene->visible.y + scene->visible.height;
  Piece piece;

  for (int y = scene->visible.y; y < end; y++)
    append_cells(scene, snapshot, &layer, y);
  for (int y = scene->visible.y; y < end; y++)
    append_inner_corners(scene, snapshot, &layer, y);
  for (int player = 0; player < count_players(scene->level); player++) {
    QdPoint at = find_start(scene->level, player);

    if (qd_level_contains(scene->level, at) && get_piece(scene, &layer, at.x, at.y, &piece)) {
      piece.joins = 0;
      piece.second_player = player;
      qd_scene_append_sprite(scene, snapshot, draw_start, piece.key, (float)at.x, (float)at.y, 1);
    }
  }
}

static void
append_layer_within(const QdScene *scene, GtkSnapshot *snapshot, Layer layer, float cells)
{
  QdPoint start = find_start(scene->level, layer.owner);
  graphene_rect_t bounds = qd_scene_cell_rect(scene, (float)start.x, (float)start.y);
  float growth = (cells - 0.5F) * scene->cell_size;
  GskRoundedRect circle;

  if (cells <= 0)
    return;
  graphene_rect_inset(&bounds, -growth, -growth);
  gsk_rounded_rect_init_from_rect(&circle, &bounds, bounds.size.width / 2);
  gtk_snapshot_push_rounded_clip(snapshot, &circle);
  append_layer(scene, snapshot, layer);
  gtk_snapshot_pop(snapshot);
}

/* @extent is 0 when none of @later shows over @earlier, and 1 when all of it does. */
static void
append_wave(const QdScene *scene, GtkSnapshot *snapshot, const QdCell *earlier, const QdCell *later,
            int player, float extent)
{
  QdPoint start = find_start(scene->level, player);
  int farthest = -1;

  for (int i = 0; i < qd_level_n_cells(scene->level); i++) {
    if (earlier[i] != later[i] && qd_flood_owner(later[i]) == player) {
      QdPoint at = qd_level_point(scene->level, i);

      farthest =
          MAX(farthest, (at.x - start.x) * (at.x - start.x) + (at.y - start.y) * (at.y - start.y));
    }
  }
  if (farthest < 0)
    return;

  float reach = sqrtf((float)farthest) + 1, crest = CREST_CELLS + reach / 20;
  float front = (reach + crest) * extent;

  append_layer_within(scene, snapshot, (Layer){ later, player, 0.35F }, front);
  append_layer_within(scene, snapshot, (Layer){ later, player, 0 }, front - crest);
}

static int
count_owned(const QdLevel *level, const QdCell *cells)
{
  int n = 0;

  for (int i = 0; i < qd_level_n_cells(level); i++)
    n += qd_flood_is_owned(cells[i]);
  return n;
}

static void
paint(const QdScene *scene, GtkSnapshot *snapshot)
{
  if (!scene->before) {
    append_layer(scene, snapshot, (Layer){ scene->cells, -1, 0 });
    return;
  }

  /* On undo the wave runs back to where it came from. */
  gboolean ebbs =
      count_owned(scene->level, scene->cells) < count_owned(scene->level, scene->before);
  const QdCell *earlier = ebbs ? scene->cells : scene->before;
  const QdCell *later = ebbs ? scene->before : scene->cells;
  float eased = sinf(scene->progress * (float)G_PI_2);

  append_layer(scene, snapshot, (Layer){ earlier, -1, 0 });
  for (int player = 0; player < count_players(scene->level); player++)
    append_wave(scene, snapshot, earlier, later, player, ebbs ? 1 - eased : eased);
}

static void
paint_swatch(const QdScene *scene, GtkSnapshot *snapshot, QdCell cell)
{
  Piece piece = piece_for(scene, cell);

  piece.owned = FALSE;
  qd_scene_append_sprite(scene, snapshot, draw_cell, piece.key, 0, 0, 1);
}

const QdPainter qd_flood_painter = {
  .paint = paint,
  .paint_swatch = paint_swatch,
  .change_duration = 340,
};
