/* Each region is one rounded shape, put together from a sprite for each cell (chosen by the sides
 * on which the region goes on) and one for each inner corner. A move shows the new flood through a
 * circle that widens from the start, or from the region that was recoloured. */
#include "ui/painters/flood.h"

#include <math.h>

#include "core/palette.h"
#include "games/flood/flood.h"
#include "ui/painters/flood-art.h"

#define JOINS_ALL 15U
#define CREST_CELLS 0.7F
#define CREST_PALENESS 0.35F
#define PREVIEW_PALENESS 0.3F
#define PREVIEW_ZOOM 0.42F
#define BACKING_INSET 0.03F /* in cells; with a pixel more, it clears the gap round a region */

static QdPalette
find_colours(const QdScene *scene, float paleness)
{
  QdPalette shown = qd_flood_adapt_palette(&scene->level->palette, &scene->look);

  for (int i = 0; i < shown.n_colours; i++)
    shown.colours[i] = qd_mix(shown.colours[i], 0xffffff, paleness);
  return shown;
}

static QdFloodPiece
piece_for(const QdPalette *colours, QdCell cell)
{
  QdFloodPiece piece = { .key = 0 };

  piece.number = (guint)qd_flood_colour(cell);
  piece.colour = qd_palette_get(colours, MAX(piece.number - 1, 0));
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
  return holds(level, cells, x, y - 1, cell) * QD_FLOOD_JOINS(QD_UP) |
         holds(level, cells, x, y + 1, cell) * QD_FLOOD_JOINS(QD_DOWN) |
         holds(level, cells, x - 1, y, cell) * QD_FLOOD_JOINS(QD_LEFT) |
         holds(level, cells, x + 1, y, cell) * QD_FLOOD_JOINS(QD_RIGHT);
}

/* Some of a board: all of it, or one player's flood, perhaps paler. */
typedef struct {
  const QdCell *cells;
  int owner; /* -1 for all cells */
  QdPalette colours;
  const QdCell *unlike; /* if given, only the cells that differ from these */
  gboolean unmarked;    /* the start is not shown */
} Layer;

static Layer
make_layer(const QdScene *scene, const QdCell *cells, int owner, float paleness)
{
  return (Layer){ cells, owner, find_colours(scene, paleness),
                  .unmarked = qd_flood_is_anywhere(scene->level) };
}

static gboolean
get_piece(const QdScene *scene, const Layer *layer, int x, int y, QdFloodPiece *piece)
{
  int index = y * scene->level->width + x;
  QdCell cell = layer->cells[index];

  if (cell == QD_CELL_HOLE || (layer->owner >= 0 && qd_flood_owner(cell) != layer->owner) ||
      (layer->unlike && layer->unlike[index] == cell))
    return FALSE;
  *piece = piece_for(&layer->colours, cell);
  piece->joins = find_joins(scene->level, layer->cells, x, y, cell);
  return TRUE;
}

static gboolean
is_plain(const QdScene *scene, QdFloodPiece piece)
{
  if (piece.owned)
    return piece.joins == JOINS_ALL;
  return !scene->look.symbols &&
         (piece.joins == JOINS_ALL || qd_scene_cell_pixels(scene) < QD_FLOOD_MIN_ROUNDED_PIXELS);
}

static void
append_cells(const QdScene *scene, GtkSnapshot *snapshot, const Layer *layer, int y)
{
  int end = scene->visible.x + scene->visible.width;
  QdFloodPiece piece, next;

  for (int x = scene->visible.x; x < end; x++) {
    if (!get_piece(scene, layer, x, y, &piece))
      continue;
    if (!is_plain(scene, piece)) {
      qd_scene_append_sprite(scene, snapshot, qd_flood_draw_cell, piece.key, (float)x, (float)y, 1);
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
  QdFloodPiece piece;

  for (int x = scene->visible.x; x < scene->visible.x + scene->visible.width; x++) {
    if (!get_piece(scene, layer, x, y, &piece) ||
        (pixels < QD_FLOOD_MIN_ROUNDED_PIXELS && !piece.owned))
      continue;

    QdCell cell = layer->cells[y * scene->level->width + x];
    guint joins = piece.joins;

    for (int corner = 0; corner < 4; corner++) {
      int right = corner % 2, down = corner / 2;

      piece.joins =
          QD_FLOOD_JOINS(right ? QD_RIGHT : QD_LEFT) | QD_FLOOD_JOINS(down ? QD_DOWN : QD_UP);
      if ((joins & piece.joins) == piece.joins &&
          !holds(scene->level, layer->cells, x + 2 * right - 1, y + 2 * down - 1, cell))
        qd_scene_append_sprite(scene, snapshot, qd_flood_draw_inner_corner, piece.key,
                               (float)(x + right) - half, (float)(y + down) - half, 1);
    }
  }
}

/* Whether the layer has @cell at @at, and on down for @n_rows in all. */
static gboolean
spans(const QdScene *scene, const Layer *layer, QdPoint at, int n_rows, QdCell cell)
{
  QdFloodPiece piece;

  for (int y = at.y; y < at.y + n_rows; y++) {
    if (!holds(scene->level, layer->cells, at.x, y, cell) ||
        !get_piece(scene, layer, at.x, y, &piece))
      return FALSE;
  }
  return TRUE;
}

/* At a fractional scale the board can come to lie between device pixels, where the tray would show
 * through each joint. So the joints within row @y (@n_rows 1) or below it (2) get a backing. */
static void
append_backing(const QdScene *scene, GtkSnapshot *snapshot, const Layer *layer, int y, int n_rows)
{
  float half = scene->cell_size / 2, inset = BACKING_INSET * scene->cell_size + 1 / scene->scale;
  int end = scene->visible.x + scene->visible.width;

  for (int x = scene->visible.x; x < end; x++) {
    QdCell cell = layer->cells[y * scene->level->width + x];
    int first = x;

    if (!spans(scene, layer, (QdPoint){ x, y }, n_rows, cell))
      continue;
    while (x + 1 < end && spans(scene, layer, (QdPoint){ x + 1, y }, n_rows, cell))
      x++;

    graphene_rect_t run =
        qd_scene_block_rect(scene, (GdkRectangle){ first, y, x - first + 1, n_rows });
    GdkRGBA colour = qd_rgba(piece_for(&layer->colours, cell).colour, 1);

    if (n_rows > 1)
      gtk_snapshot_append_color(snapshot, &colour, graphene_rect_inset(&run, inset, half));
    else if (x > first)
      gtk_snapshot_append_color(snapshot, &colour, graphene_rect_inset(&run, half, inset));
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
  QdFloodPiece piece;

  for (int y = scene->visible.y; y < end && scene->scale != floorf(scene->scale); y++) {
    append_backing(scene, snapshot, &layer, y, 1);
    append_backing(scene, snapshot, &layer, y, 2);
  }
  for (int y = scene->visible.y; y < end; y++)
    append_cells(scene, snapshot, &layer, y);
  for (int y = scene->visible.y; y < end; y++)
    append_inner_corners(scene, snapshot, &layer, y);
  for (int player = 0; !layer.unmarked && player < count_players(scene->level); player++) {
    QdPoint at = find_start(scene->level, player);

    if (qd_level_contains(scene->level, at) && get_piece(scene, &layer, at.x, at.y, &piece)) {
      piece.joins = 0;
      piece.second_player = player;
      qd_scene_append_sprite(scene, snapshot, qd_flood_draw_start, piece.key, (float)at.x,
                             (float)at.y, 1);
    }
  }
}

/* A level that was drawn, with colours and a name of its own, shows its picture again once won. */
static gboolean
shows_picture(const QdLevel *level, const QdCell *cells)
{
  QdCell only = QD_CELL_HOLE;

  if (level->palette.n_colours == 0 || !(level->title || level->id))
    return FALSE;
  for (int i = 0; i < qd_level_n_cells(level); i++) {
    only = only == QD_CELL_HOLE ? cells[i] : only;
    if (cells[i] != QD_CELL_HOLE && cells[i] != only)
      return FALSE;
  }
  return TRUE;
}

static Layer
make_board_layer(const QdScene *scene, const QdCell *cells)
{
  Layer layer = make_layer(scene, cells, -1, 0);

  if (scene->state && shows_picture(scene->level, cells)) {
    layer.cells = scene->level->cells;
    layer.unmarked = TRUE;
  }
  return layer;
}

static void
push_circle(const QdScene *scene, GtkSnapshot *snapshot, QdPoint centre, float cells)
{
  graphene_rect_t bounds = qd_scene_cell_rect(scene, (float)centre.x, (float)centre.y);
  float growth = (MAX(cells, 0) - 0.5F) * scene->cell_size;
  GskRoundedRect circle;

  graphene_rect_inset(&bounds, -growth, -growth);
  gsk_rounded_rect_init_from_rect(&circle, &bounds, bounds.size.width / 2);
  gtk_snapshot_push_rounded_clip(snapshot, &circle);
}

/* The middle of the cells that differ. */
static QdPoint
find_middle(const QdLevel *level, const QdCell *earlier, const QdCell *later)
{
  int x = 0, y = 0, n = 0;

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    if (earlier[i] != later[i]) {
      x += i % level->width;
      y += i / level->width;
      n++;
    }
  }
  return (QdPoint){ x / MAX(n, 1), y / MAX(n, 1) };
}

/* @extent is 0 when none of @later shows over @earlier, and 1 when all of it does. */
static void
append_wave(const QdScene *scene, GtkSnapshot *snapshot, const QdCell *earlier, const QdCell *later,
            int player, float extent)
{
  const QdLevel *level = scene->level;
  gboolean anywhere = qd_flood_is_anywhere(level), reveals = shows_picture(level, later);
  QdPoint start = anywhere ? find_middle(level, earlier, later) : find_start(level, player);
  int owner = anywhere ? -1 : player, farthest = -1;

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    if (reveals || (earlier[i] != later[i] && qd_flood_owner(later[i]) == owner)) {
      QdPoint at = qd_level_point(level, i);

      farthest =
          MAX(farthest, (at.x - start.x) * (at.x - start.x) + (at.y - start.y) * (at.y - start.y));
    }
  }
  if (farthest < 0)
    return;

  /* The neighbours that a recoloured region joins change their outline too. */
  float reach = sqrtf((float)farthest) + (anywhere ? 1.3F : 1), crest = CREST_CELLS + reach / 20;
  float front = (reach + crest) * extent;
  Layer foam = make_layer(scene, later, owner, CREST_PALENESS);

  foam.unlike = anywhere && !reveals ? earlier : NULL;
  push_circle(scene, snapshot, start, front);
  append_layer(scene, snapshot, foam);
  gtk_snapshot_pop(snapshot);
  push_circle(scene, snapshot, start, front - crest);
  if (reveals || anywhere)
    qd_scene_paint_tray(scene, snapshot);
  append_layer(scene, snapshot,
               reveals ? make_board_layer(scene, later) : make_layer(scene, later, owner, 0));
  gtk_snapshot_pop(snapshot);
}

/* It grows with every move that gains or joins something. */
static int
measure_progress(const QdLevel *level, const QdCell *cells)
{
  int n = 0;

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    QdPoint at = qd_level_point(level, i);

    n += qd_flood_is_anywhere(level)
             ? __builtin_popcount(find_joins(level, cells, at.x, at.y, cells[i]))
             : qd_flood_is_owned(cells[i]);
  }
  return n;
}

/* The cells that a move would gain are outlined as the flood is. A region that it would recolour
 * has a spot of its new colour on each cell. */
static void
append_preview(const QdScene *scene, GtkSnapshot *snapshot)
{
  const QdLevel *level = scene->level;

  if (qd_flood_is_anywhere(level)) {
    QdPalette colours = find_colours(scene, 0);

    for (int i = 0; i < qd_level_n_cells(level); i++) {
      QdPoint at = qd_level_point(level, i);

      if (scene->preview[i] != scene->cells[i])
        qd_scene_append_sprite(scene, snapshot, qd_flood_draw_cell,
                               piece_for(&colours, scene->preview[i]).key, (float)at.x, (float)at.y,
                               PREVIEW_ZOOM);
    }
    return;
  }

  g_autofree QdCell *gained = g_new(QdCell, qd_level_n_cells(level));

  for (int i = 0; i < qd_level_n_cells(level); i++)
    gained[i] = qd_flood_is_owned(scene->preview[i]) && !qd_flood_is_owned(scene->cells[i])
                    ? scene->preview[i]
                    : QD_CELL_HOLE;
  append_layer(scene, snapshot, make_layer(scene, gained, -1, PREVIEW_PALENESS));
}

static void
paint(const QdScene *scene, GtkSnapshot *snapshot)
{
  if (!scene->before) {
    append_layer(scene, snapshot, make_board_layer(scene, scene->cells));
    if (scene->preview)
      append_preview(scene, snapshot);
    return;
  }

  /* On undo the wave runs back to where it came from. */
  gboolean ebbs =
      measure_progress(scene->level, scene->cells) < measure_progress(scene->level, scene->before);
  const QdCell *earlier = ebbs ? scene->cells : scene->before;
  const QdCell *later = ebbs ? scene->before : scene->cells;
  float eased = sinf(scene->progress * (float)G_PI_2);

  append_layer(scene, snapshot, make_board_layer(scene, earlier));
  for (int player = 0; player < count_players(scene->level); player++)
    append_wave(scene, snapshot, earlier, later, player, ebbs ? 1 - eased : eased);
}

static void
paint_swatch(const QdScene *scene, GtkSnapshot *snapshot, QdCell cell)
{
  QdPalette colours = find_colours(scene, 0);
  QdFloodPiece piece = piece_for(&colours, cell);

  piece.owned = FALSE;
  qd_scene_append_sprite(scene, snapshot, qd_flood_draw_cell, piece.key, 0, 0, 1);
}

const QdPainter qd_flood_painter = {
  .paint = paint,
  .paint_swatch = paint_swatch,
  .change_duration = 340,
  .wants_preview = TRUE,
};
