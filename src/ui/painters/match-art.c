/* Each colour is a cut stone with an outline of its own. The facets run from the outline to a
 * smaller copy of it, and are shaded by how they face a light at the top left. */
#include "ui/painters/match-art.h"

#include <math.h>

#include "core/palette.h"

#define WHITE 0xffffff
#define WOOD 0xc08a52
#define MAX_CORNERS 12
#define TABLE 0.56 /* the flat top, as a share of the whole stone */
#define LIP 0.035

typedef struct {
  double x;
  double y;
} Corner;

/* Clockwise, about the middle of the cell. */
typedef struct {
  int n_corners;
  double rounding;
  double middle; /* where the table is centred, downwards */
  Corner corners[MAX_CORNERS];
} Cut;

/* clang-format off */
static const Cut cuts[QD_MATCH_N_COLOURS] = {
  /* A heart. */
  { 10, 0.07, -0.01, { { 0, -0.23 }, { 0.13, -0.36 }, { 0.31, -0.35 }, { 0.43, -0.18 },
    { 0.38, 0.05 }, { 0, 0.42 }, { -0.38, 0.05 }, { -0.43, -0.18 }, { -0.31, -0.35 },
    { -0.13, -0.36 } } },
  /* A star. */
  { 10, 0.07, 0.02, { { 0, -0.46 }, { 0.155, -0.19 }, { 0.46, -0.125 }, { 0.25, 0.105 },
    { 0.285, 0.415 }, { 0, 0.29 }, { -0.285, 0.415 }, { -0.25, 0.105 }, { -0.46, -0.125 },
    { -0.155, -0.19 } } },
  /* An emerald cut. */
  { 8, 0.03, 0, { { -0.23, -0.36 }, { 0.23, -0.36 }, { 0.35, -0.24 }, { 0.35, 0.24 },
    { 0.23, 0.36 }, { -0.23, 0.36 }, { -0.35, 0.24 }, { -0.35, -0.24 } } },
  /* A drop. */
  { 9, 0.08, 0.07, { { 0, -0.47 }, { 0.25, -0.16 }, { 0.36, 0.07 }, { 0.3, 0.28 },
    { 0.11, 0.4 }, { -0.11, 0.4 }, { -0.3, 0.28 }, { -0.36, 0.07 }, { -0.25, -0.16 } } },
  /* A diamond. */
  { 4, 0.08, 0, { { 0, -0.46 }, { 0.44, 0 }, { 0, 0.46 }, { -0.44, 0 } } },
};
/* clang-format on */

guint32
qd_match_colour(QdMatchKind kind)
{
  if (qd_match_is_colour(kind))
    return qd_palette_get(qd_palette_default(), (int)kind - QD_MATCH_RED);
  if (kind == QD_MATCH_MOSS)
    return 0x8fb352;
  return kind == QD_MATCH_CRATE || kind == QD_MATCH_ACORN ? WOOD : 0x9b6ee0;
}

/* Lighter towards white, or darker towards a warmer, deeper tone, which keeps yellow from mud. */
static guint32
lit(guint32 colour, double light)
{
  guint32 deep = qd_mix(qd_shade(colour, -0.2F), 0xc2500a,
                        colour == qd_match_colour(QD_MATCH_YELLOW) ? 0.4F : 0);

  return qd_mix(colour, light > 0 ? WHITE : deep, (float)fabs(light));
}

static void
set_gradient(cairo_t *cr, cairo_pattern_t *pattern, guint32 from, guint32 to, double end_alpha)
{
  GdkRGBA first = qd_rgba(from, 1);
  GdkRGBA last = qd_rgba(to, 1);

  cairo_pattern_add_color_stop_rgb(pattern, 0, first.red, first.green, first.blue);
  cairo_pattern_add_color_stop_rgba(pattern, 1, last.red, last.green, last.blue, end_alpha);
  cairo_set_source(cr, pattern);
  cairo_pattern_destroy(pattern);
}

static Corner
corner_of(const Cut *cut, int index, double scale)
{
  Corner corner = cut->corners[index % cut->n_corners];

  return (Corner){ corner.x * scale, cut->middle + (corner.y - cut->middle) * scale };
}

static Corner
towards(Corner from, Corner to, double distance)
{
  double share = fmin(0.5, distance / hypot(to.x - from.x, to.y - from.y));

  return (Corner){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

static void
trace_cut(cairo_t *cr, const Cut *cut, double scale, double rounding)
{
  cairo_new_path(cr);
  for (int i = 1; i <= cut->n_corners; i++) {
    Corner corner = corner_of(cut, i, scale);
    Corner in = towards(corner, corner_of(cut, i - 1, scale), rounding);
    Corner out = towards(corner, corner_of(cut, i + 1, scale), rounding);

    cairo_line_to(cr, in.x, in.y);
    cairo_curve_to(cr, (in.x + 2 * corner.x) / 3, (in.y + 2 * corner.y) / 3,
                   (out.x + 2 * corner.x) / 3, (out.y + 2 * corner.y) / 3, out.x, out.y);
  }
  cairo_close_path(cr);
}

static void
trace_sparkle(cairo_t *cr, double x, double y, double ray)
{
  cairo_save(cr);
  cairo_translate(cr, x, y);
  cairo_move_to(cr, 0, -ray);
  for (int i = 0; i < 4; i++) {
    cairo_curve_to(cr, 0.12 * ray, -0.3 * ray, 0.3 * ray, -0.12 * ray, ray, 0);
    cairo_rotate(cr, G_PI_2);
  }
  cairo_restore(cr);
}

static void
outline_in_high_contrast(cairo_t *cr, const QdLook *look, int pixels)
{
  if (look->high_contrast) {
    qd_cairo_set_colour(cr, WHITE, 1);
    cairo_set_line_width(cr, fmax(0.025, 1.0 / pixels));
    cairo_stroke(cr);
  }
  cairo_new_path(cr);
}

static void
draw_facets(cairo_t *cr, const Cut *cut, guint32 colour)
{
  for (int i = 0; i < cut->n_corners; i++) {
    Corner a = corner_of(cut, i, 1.1);
    Corner b = corner_of(cut, i + 1, 1.1);
    double light = (-0.5 * (b.y - a.y) + 0.87 * (b.x - a.x)) / hypot(b.x - a.x, b.y - a.y);

    cairo_move_to(cr, 0, cut->middle);
    cairo_line_to(cr, a.x, a.y);
    cairo_line_to(cr, b.x, b.y);
    qd_cairo_set_colour(cr, lit(colour, light > 0 ? 0.42 * light : 0.62 * light), 1);
    cairo_fill(cr);
  }
  trace_cut(cr, cut, TABLE, 0.01);
  set_gradient(cr, cairo_pattern_create_linear(-0.15, -0.22, 0.15, 0.22), lit(colour, -0.06),
               lit(colour, 0.26), 1);
  cairo_fill_preserve(cr);
  qd_cairo_set_colour(cr, WHITE, 0.35);
  cairo_set_line_width(cr, 0.012);
  cairo_stroke(cr);
}

/* Across the stone, which is the clip. */
static void
draw_stripes(cairo_t *cr, guint32 colour)
{
  for (int i = -1; i <= 1; i++)
    cairo_rectangle(cr, -0.6, i * 0.22 - 0.032, 1.2, 0.064);
  qd_cairo_set_colour(cr, lit(colour, -1), 0.75);
  cairo_set_line_width(cr, 0.04);
  cairo_stroke_preserve(cr);
  qd_cairo_set_colour(cr, WHITE, 1);
  cairo_fill(cr);
}

static void
draw_arrows(cairo_t *cr, guint32 colour)
{
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to(cr, side * 0.405, -0.085);
    cairo_line_to(cr, side * 0.47, 0);
    cairo_line_to(cr, side * 0.405, 0.085);
  }
  cairo_set_line_width(cr, 0.05);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  qd_cairo_set_colour(cr, lit(colour, 0.6), 1);
  cairo_stroke(cr);
}

static void
draw_wrapper(cairo_t *cr, guint32 colour)
{
  cairo_new_path(cr);
  for (int i = 0; i < 24; i++) {
    double radius = i % 2 ? 0.405 : 0.485;

    cairo_line_to(cr, radius * sin(i * G_PI / 12), radius * cos(i * G_PI / 12));
  }
  cairo_close_path(cr);
  set_gradient(cr, cairo_pattern_create_linear(0, -0.5, 0, 0.5), lit(colour, 0.75),
               lit(colour, 0.3), 1);
  cairo_fill_preserve(cr);
  cairo_set_line_width(cr, 0.03);
  cairo_stroke(cr);
  cairo_arc(cr, 0, 0, 0.335, 0, 2 * G_PI);
  set_gradient(cr, cairo_pattern_create_radial(0, 0, 0.1, 0, 0, 0.36),
               qd_mix(colour, QD_MATCH_NIGHT, 0.5F), QD_MATCH_NIGHT, 1);
  cairo_fill_preserve(cr);
  qd_cairo_set_colour(cr, colour, 1);
  cairo_stroke(cr);
}

static void
draw_question_mark(cairo_t *cr, guint32 ink)
{
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width(cr, 0.07);
  cairo_arc(cr, 0, -0.08, 0.1, G_PI, 2.27 * G_PI);
  cairo_curve_to(cr, 0.03, 0.025, 0, 0.035, 0, 0.07);
  cairo_move_to(cr, 0, 0.185);
  cairo_close_path(cr);
  qd_cairo_set_colour(cr, ink, 1);
  cairo_stroke(cr);
}

static void
draw_gem(cairo_t *cr, QdCell piece, const QdLook *look, int pixels)
{
  /* A random piece is an uncut pebble. */
  static const Cut pebble = {
    4, 0.36, 0, { { -0.35, -0.35 }, { 0.35, -0.35 }, { 0.35, 0.35 }, { -0.35, 0.35 } }
  };
  gboolean is_random = qd_match_kind(piece) == QD_MATCH_RANDOM;
  const Cut *cut = is_random ? &pebble : &cuts[qd_match_kind(piece) - QD_MATCH_RED];
  QdMatchSpecial special = qd_match_special(piece);
  gboolean is_striped = special == QD_MATCH_STRIPED_ROW || special == QD_MATCH_STRIPED_COLUMN;
  double turn = special == QD_MATCH_STRIPED_COLUMN ? G_PI_2 : 0;
  guint32 grey = special ? 0xa9a4bd : 0x625b80;
  guint32 colour = is_random ? grey : qd_match_colour(qd_match_kind(piece));

  if (special == QD_MATCH_WRAPPED) {
    draw_wrapper(cr, colour);
    cairo_scale(cr, 0.7, 0.7);
  } else if (is_striped) {
    cairo_rotate(cr, turn);
    draw_arrows(cr, colour);
    cairo_rotate(cr, -turn);
    cairo_scale(cr, 0.88, 0.88);
  }
  cairo_translate(cr, 0, LIP / 2);
  trace_cut(cr, cut, 1, cut->rounding);
  qd_cairo_set_colour(cr, lit(colour, is_random ? -0.4 : -1), 1);
  cairo_fill(cr);
  cairo_translate(cr, 0, -LIP);

  cairo_push_group(cr);
  qd_cairo_set_colour(cr, colour, 1);
  cairo_paint(cr);
  if (!is_random)
    draw_facets(cr, cut, colour);
  if (is_striped) {
    cairo_rotate(cr, turn);
    draw_stripes(cr, colour);
  }
  cairo_pop_group_to_source(cr);
  trace_cut(cr, cut, 1, cut->rounding);
  cairo_fill_preserve(cr);
  qd_cairo_set_colour(cr, lit(colour, -0.8), is_striped ? 1 : is_random ? 0 : 0.6);
  cairo_set_line_width(cr, is_striped ? 0.035 : 0.018);
  cairo_stroke_preserve(cr);
  outline_in_high_contrast(cr, look, pixels);

  if (is_random) {
    draw_question_mark(cr, special ? QD_MATCH_NIGHT : 0xdedaee);
  } else if (!is_striped) {
    Corner glint = corner_of(cut, cut->n_corners - 1, TABLE);

    trace_sparkle(cr, glint.x, glint.y, 0.085);
    qd_cairo_set_colour(cr, WHITE, 0.95);
    cairo_fill(cr);
  }
}

static void
draw_bomb(cairo_t *cr, const QdLook *look, int pixels)
{
  const double slice = 2 * G_PI / QD_MATCH_N_COLOURS;
  static const QdMatchKind rainbow[] = { QD_MATCH_RED, QD_MATCH_ORANGE, QD_MATCH_YELLOW,
                                         QD_MATCH_GREEN, QD_MATCH_BLUE };

  cairo_arc(cr, 0, 0, 0.44, 0, 2 * G_PI);
  set_gradient(cr, cairo_pattern_create_radial(-0.12, -0.16, 0, 0, 0, 0.46), 0x7a66c8, 0x2c2358, 1);
  cairo_fill_preserve(cr);
  qd_cairo_set_colour(cr, 0xf1ebff, 1);
  cairo_set_line_width(cr, 0.045);
  cairo_stroke_preserve(cr);
  outline_in_high_contrast(cr, look, pixels);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width(cr, 0.115);
  for (int i = 0; i < QD_MATCH_N_COLOURS; i++) {
    double middle = i * slice - G_PI_2;

    cairo_arc(cr, 0, 0, 0.31, middle - 0.3 * slice, middle + 0.3 * slice);
    qd_cairo_set_colour(cr, qd_match_colour(rainbow[i]), 1);
    cairo_stroke(cr);
  }
  trace_sparkle(cr, 0, 0, 0.2);
  qd_cairo_set_colour(cr, WHITE, 1);
  cairo_fill(cr);
}

static void
draw_crate(cairo_t *cr, const QdLook *look, int pixels)
{
  /* Any jelly below must show around it. */
  cairo_scale(cr, 0.94, 0.94);
  qd_cairo_rounded_rect(cr, -0.44, -0.44, 0.88, 0.88, 0.12);
  qd_cairo_set_colour(cr, 0x8a5a2e, 1);
  cairo_fill_preserve(cr);
  outline_in_high_contrast(cr, look, pixels);
  cairo_translate(cr, 0, -LIP / 2);
  qd_cairo_rounded_rect(cr, -0.44, -0.44 + LIP / 2, 0.88, 0.88 - LIP, 0.12);
  set_gradient(cr, cairo_pattern_create_linear(0, -0.44, 0, 0.44), 0xdba86e, WOOD, 1);
  cairo_fill(cr);

  qd_cairo_rounded_rect(cr, -0.31, -0.3, 0.62, 0.6, 0.03);
  cairo_save(cr);
  cairo_clip(cr);
  qd_cairo_set_colour(cr, 0x7d5029, 1);
  cairo_paint(cr);
  for (int i = 0; i < 3; i++)
    cairo_rectangle(cr, -0.3 + 0.207 * i, -0.26, 0.186, 0.6);
  qd_cairo_set_colour(cr, 0xa3703d, 1);
  cairo_fill(cr);
  cairo_move_to(cr, -0.4, 0.39);
  cairo_line_to(cr, 0.4, -0.39);
  cairo_set_line_width(cr, 0.18);
  qd_cairo_set_colour(cr, 0x7d5029, 1);
  cairo_stroke_preserve(cr);
  cairo_set_line_width(cr, 0.135);
  qd_cairo_set_colour(cr, 0xd19d63, 1);
  cairo_stroke(cr);
  cairo_restore(cr);

  qd_cairo_set_colour(cr, 0x7d5029, 1);
  for (int i = 0; i < 4; i++) {
    cairo_arc(cr, i % 2 ? 0.36 : -0.36, i < 2 ? -0.345 : 0.345, 0.02, 0, 2 * G_PI);
    cairo_fill(cr);
  }
}

void
qd_match_draw_piece(cairo_t *cr, guint64 piece, const QdLook *look, int pixels)
{
  cairo_translate(cr, 0.5, 0.5);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  if (qd_match_kind(piece) == QD_MATCH_BOMB)
    draw_bomb(cr, look, pixels);
  else if (qd_match_kind(piece) == QD_MATCH_CRATE)
    draw_crate(cr, look, pixels);
  else if (qd_match_kind(piece) == QD_MATCH_ACORN)
    qd_match_draw_acorn(cr, look);
  else if (qd_match_kind(piece) == QD_MATCH_MOSS)
    qd_match_draw_moss(cr, look);
  else
    draw_gem(cr, piece, look, pixels);
}

/* Two layers are brighter, and have a second rim. */
void
qd_match_draw_jelly(cairo_t *cr, guint64 layers, const QdLook *look, int pixels)
{
  guint32 colour = layers > 1 ? 0xc25fe0 : 0x8049b3;

  qd_cairo_rounded_rect(cr, 0.025, 0.025, 0.95, 0.95, 0.2);
  set_gradient(cr, cairo_pattern_create_linear(0, 0, 0, 1), qd_shade(colour, 0.03F),
               qd_shade(colour, -0.03F), 1);
  cairo_fill_preserve(cr);
  qd_cairo_set_colour(cr, qd_shade(colour, 0.1F), 1);
  cairo_set_line_width(cr, 0.022);
  cairo_stroke_preserve(cr);
  outline_in_high_contrast(cr, look, pixels);
  if (layers > 1)
    qd_cairo_rounded_rect(cr, 0.085, 0.085, 0.83, 0.83, 0.145);
  else
    cairo_arc(cr, 0.23, 0.23, 0.14, 1.02 * G_PI, 1.48 * G_PI);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width(cr, 0.032);
  qd_cairo_set_colour(cr, WHITE, layers > 1 ? 0.7 : 0.45);
  cairo_stroke(cr);
}

void
qd_match_draw_floor(cairo_t *cr, guint64 is_gap, const QdLook *look, int pixels)
{
  if (is_gap) {
    cairo_arc(cr, 0.5, 0.5, 0.27, 0, 2 * G_PI);
    cairo_set_dash(cr, (double[]){ 0.27 * G_PI / 8 }, 1, 0);
    cairo_set_line_width(cr, fmax(0.04, 1.0 / pixels));
    qd_cairo_set_colour(cr, WHITE, look->high_contrast ? 1 : 0.4);
    cairo_stroke(cr);
  } else {
    qd_cairo_rounded_rect(cr, 0.015, 0.015, 0.97, 0.97, 0.22);
    qd_cairo_set_colour(cr, WHITE, 0.055);
    cairo_fill(cr);
  }
}

void
qd_match_draw_spark(cairo_t *cr, guint64 colour, const QdLook *look, int pixels)
{
  trace_sparkle(cr, 0.5, 0.5, 0.44);
  qd_cairo_set_colour(cr, colour, 1);
  cairo_fill_preserve(cr);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width(cr, 0.1);
  cairo_stroke(cr);
  trace_sparkle(cr, 0.5, 0.5, 0.22);
  qd_cairo_set_colour(cr, WHITE, 0.9);
  cairo_fill(cr);
}

void
qd_match_draw_glow(cairo_t *cr, guint64 colour, const QdLook *look, int pixels)
{
  set_gradient(cr, cairo_pattern_create_radial(0.5, 0.5, 0.16, 0.5, 0.5, 0.5), colour, colour, 0);
  cairo_paint(cr);
  set_gradient(cr, cairo_pattern_create_radial(0.5, 0.5, 0.05, 0.5, 0.5, 0.28), WHITE, WHITE, 0);
  cairo_paint(cr);
}
