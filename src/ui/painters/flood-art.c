#include "ui/painters/flood-art.h"

#include <math.h>

#include "core/palette-space.h"
#include "ui/painters/symbols.h"

#define RADIUS 0.26

/* Lightness. In the dark style nothing is darker than the first, or it would read as a hole. A
 * faint colour is near to the tray or the window, and gets a rim. */
#define DARKEST_IN_THE_DARK 0.33
#define FAINT_IN_THE_DARK 0.42
#define FAINT_IN_THE_LIGHT 0.82
#define FAINT_CHROMA 0.11

/* A region's shape in pixels. It has a rim, and a face that lies within the rim. */
typedef struct {
  int near_gap; /* left of a region and above it */
  int far_gap;
  int rim;
  int lip; /* more rim at the bottom */
  double radius;
  guint32 rim_colour;
} Shape;

/* The other dark colours are lightened too, each a little less, so that they stay apart. */
QdPalette
qd_flood_adapt_palette(const QdPalette *palette, const QdLook *look)
{
  QdPalette shown = { .n_colours = QD_MAX_PALETTE };
  double darkest = DARKEST_IN_THE_DARK;

  for (int i = 0; look->dark && i < palette->n_colours; i++)
    darkest = fmin(darkest, qd_colour_lightness(palette->colours[i]));
  for (int i = 0; i < shown.n_colours; i++) {
    guint32 colour = qd_palette_get(palette, i);

    if (darkest < DARKEST_IN_THE_DARK && i < palette->n_colours)
      colour = qd_shade(colour, (float)((DARKEST_IN_THE_DARK - darkest) *
                                        (1 - qd_colour_lightness(colour)) / (1 - darkest)));
    shown.colours[i] = colour;
  }
  return shown;
}

static gboolean
is_faint(guint32 colour, const QdLook *look)
{
  QdLab lab = qd_lab_from_colour(colour, QD_VISION_NORMAL);

  return look->dark ? lab.l < FAINT_IN_THE_DARK
                    : lab.l > FAINT_IN_THE_LIGHT && hypot(lab.a, lab.b) < FAINT_CHROMA;
}

static Shape
measure(QdFloodPiece piece, const QdLook *look, int pixels)
{
  gboolean rounded = pixels >= QD_FLOOD_MIN_ROUNDED_PIXELS;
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
  } else if (rounded && is_faint(piece.colour, look)) {
    shape.rim = 1 + pixels / 40;
    shape.lip = MAX(shape.lip - shape.rim, 0);
    shape.rim_colour = qd_shade(piece.colour, look->dark ? 0.17F : -0.2F);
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
  int left = joins & QD_FLOOD_JOINS(QD_LEFT) ? -pixels : shape->near_gap + inset;
  int top = joins & QD_FLOOD_JOINS(QD_UP) ? -pixels : shape->near_gap + inset;
  int right = joins & QD_FLOOD_JOINS(QD_RIGHT) ? 2 * pixels : pixels - shape->far_gap - inset;
  int bottom = joins & QD_FLOOD_JOINS(QD_DOWN) ? 2 * pixels : pixels - shape->far_gap - inset - lip;

  qd_cairo_rounded_rect(cr, left, top, right - left, bottom - top, shape->radius - inset);
  cairo_fill(cr);
}

void
qd_flood_draw_cell(cairo_t *cr, guint64 key, const QdLook *look, int pixels)
{
  QdFloodPiece piece = { .key = key };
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
  int x =
      joins & QD_FLOOD_JOINS(QD_RIGHT) ? -shape->far_gap - inset : shape->near_gap + inset - side;
  int y = joins & QD_FLOOD_JOINS(QD_DOWN) ? -shape->far_gap - inset - lip
                                          : shape->near_gap + inset - side;
  double radius = shape->radius > 0 ? shape->radius + shape->near_gap + shape->far_gap + inset : 0;

  cairo_rectangle(cr, -pixels, -pixels, side, side);
  qd_cairo_rounded_rect(cr, x, y, side, side, radius);
}

/* Centred on the corner. It rounds the hollow, and carries the rim round it. */
void
qd_flood_draw_inner_corner(cairo_t *cr, guint64 key, const QdLook *look, int pixels)
{
  QdFloodPiece piece = { .key = key };
  Shape shape = measure(piece, look, pixels);
  int middle = pixels / 2;
  int behind = shape.far_gap + shape.rim + shape.lip;
  int side = behind + (int)ceil(shape.radius) + shape.far_gap;

  cairo_scale(cr, 1.0 / pixels, 1.0 / pixels);
  cairo_translate(cr, middle, middle);
  cairo_rectangle(cr, piece.joins & QD_FLOOD_JOINS(QD_RIGHT) ? -behind : behind - side,
                  piece.joins & QD_FLOOD_JOINS(QD_DOWN) ? -behind : behind - side, side, side);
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
void
qd_flood_draw_start(cairo_t *cr, guint64 key, const QdLook *look, int pixels)
{
  QdFloodPiece piece = { .key = key };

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
