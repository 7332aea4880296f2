#include "ui/painters/lights-art.h"

#include <math.h>

#include "games/lights/lights.h"

#define INSET 0.06
#define RADIUS 0.2
#define LIP 0.05
#define MIDDLE (0.5 - LIP / 2)
#define EMBER 0xe8553a

static const struct {
  guint32 lip;
  guint32 face[3]; /* from the middle outwards */
  guint32 ink;
  guint32 glow;
} shades[] = {
  [QD_LIGHT_OFF] = { 0x272a55, { 0x3c4178, 0x393d72, 0x33376a }, 0x7a80c4 },
  [QD_LIGHT_ON] = { 0xf08a24, { 0xfff3b0, 0xffdb5c, 0xffb13b }, 0xb85a0a, 0xff7038 },
  [QD_LIGHT_BRIGHT] = { 0x4fa3f0, { 0xffffff, 0xe4f6ff, 0x9fd8ff }, 0x1c66c4, 0x58b4ff },
};

static void
add_stop(cairo_pattern_t *pattern, double offset, guint32 colour, double alpha)
{
  GdkRGBA rgba = qd_rgba(colour, 1);

  cairo_pattern_add_color_stop_rgba(pattern, offset, rgba.red, rgba.green, rgba.blue, alpha);
}

static void
fill_with(cairo_t *cr, cairo_pattern_t *pattern)
{
  cairo_set_source(cr, pattern);
  cairo_fill(cr);
  cairo_pattern_destroy(pattern);
}

static void
trace_lamp(cairo_t *cr, int pixels, double lip)
{
  double inset = round(INSET * pixels) / pixels;

  qd_cairo_rounded_rect(cr, inset, inset, 1 - 2 * inset,
                        1 - 2 * inset - round(lip * pixels) / pixels, RADIUS);
}

/* These trace about the origin. */
static void
trace_sparkle(cairo_t *cr, double ray)
{
  const double waist = 0.035;

  cairo_move_to(cr, 0, -ray);
  for (int i = 0; i < 4; i++) {
    cairo_curve_to(cr, waist, -2 * waist, 2 * waist, -waist, ray, 0);
    cairo_rotate(cr, G_PI_2);
  }
}

static void
trace_disc(cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path(cr);
  cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
}

static void
trace_knight(cairo_t *cr)
{
  cairo_scale(cr, 0.23, 0.23);
  cairo_move_to(cr, -0.6, 1);
  cairo_line_to(cr, 0.78, 1);
  cairo_curve_to(cr, 0.9, 0.1, 0.75, -0.62, 0.12, -0.78);
  cairo_line_to(cr, -0.02, -1.08);
  cairo_line_to(cr, -0.22, -0.72);
  cairo_curve_to(cr, -0.45, -0.6, -0.55, -0.35, -0.88, 0.02);
  cairo_curve_to(cr, -0.95, 0.15, -0.7, 0.38, -0.55, 0.27);
  cairo_curve_to(cr, -0.4, 0.12, -0.2, 0.12, -0.02, -0.05);
  cairo_curve_to(cr, 0, 0.35, -0.6, 0.5, -0.6, 1);
  cairo_close_path(cr);
  trace_disc(cr, -0.2, -0.38, 0.09);
}

static void
draw_badge(cairo_t *cr, QdBadge badge, QdCell cell)
{
  cairo_save(cr);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  qd_cairo_set_colour(cr, shades[cell].ink, 1);
  switch (badge) {
  case QD_BADGE_CROSS:
    if (cell == QD_LIGHT_OFF) {
      qd_cairo_set_colour(cr, 0x22254c, 1);
      trace_disc(cr, 0, 0, 0.075);
      break;
    }
    if (cell == QD_LIGHT_ON)
      qd_cairo_set_colour(cr, 0xffffff, 0.95);
    trace_sparkle(cr, 0.23);
    break;
  case QD_BADGE_DIAGONAL:
    cairo_rotate(cr, G_PI_4);
    trace_sparkle(cr, 0.3);
    break;
  case QD_BADGE_KNIGHT:
    trace_knight(cr);
    break;
  case QD_BADGE_SOCKET:
  case QD_BADGE_OPEN_SOCKET:
    trace_disc(cr, 0, 0, QD_SOCKET_RADIUS + 0.025);
    qd_cairo_set_colour(cr, QD_WIRE_EDGE, 1);
    cairo_fill(cr);
    qd_cairo_set_colour(cr, QD_WIRE_COLOUR, 1);
    trace_disc(cr, 0, 0, QD_SOCKET_RADIUS);
    trace_disc(cr, 0, 0, QD_SOCKET_RADIUS - 0.04);
    if (badge == QD_BADGE_SOCKET)
      trace_disc(cr, 0, 0, 0.07);
    break;
  }
  cairo_fill(cr);
  cairo_restore(cr);
}

static void
draw_pips(cairo_t *cr, QdCell cell)
{
  for (QdCell pip = 0; pip < QD_LIGHT_BRIGHT; pip++) {
    qd_cairo_set_colour(cr, shades[cell].ink, pip < cell ? 1 : 0.3);
    qd_cairo_rounded_rect(cr, pip == 0 ? -0.22 : 0.02, 0.255, 0.2, 0.085, 0.05);
    cairo_fill(cr);
  }
}

static void
draw_state(cairo_t *cr, QdLamp lamp, QdCell cell, const QdLook *look, int pixels)
{
  static const double offsets[] = { 0, 0.45, 1 };
  cairo_pattern_t *face = cell == QD_LIGHT_OFF
                              ? cairo_pattern_create_linear(0, 0, 0, 1)
                              : cairo_pattern_create_radial(0.5, MIDDLE, 0, 0.5, MIDDLE, 0.6);

  qd_cairo_set_colour(cr, shades[cell].lip, 1);
  trace_lamp(cr, pixels, 0);
  cairo_fill(cr);
  for (guint i = 0; i < G_N_ELEMENTS(offsets); i++)
    add_stop(face, offsets[i], shades[cell].face[i], 1);
  trace_lamp(cr, pixels, LIP);
  fill_with(cr, face);
  if (look->high_contrast && cell == QD_LIGHT_OFF) {
    qd_cairo_set_colour(cr, 0xffffff, 0.8);
    cairo_set_line_width(cr, fmax(0.02, 1.0 / pixels));
    trace_lamp(cr, pixels, 0);
    cairo_stroke(cr);
  }

  cairo_save(cr);
  cairo_translate(cr, 0.5, MIDDLE);
  if (lamp.has_pips)
    draw_pips(cr, cell);
  if (lamp.badge >= QD_BADGE_SOCKET) {
    cairo_translate(cr, 0, 0.5 - MIDDLE); /* to where the wires meet */
  } else if (lamp.has_pips) {
    cairo_translate(cr, 0, -0.05);
    cairo_scale(cr, 0.9, 0.9);
  }
  draw_badge(cr, lamp.badge, cell);
  cairo_restore(cr);
}

void
qd_draw_lamp(cairo_t *cr, guint64 key, const QdLook *look, int pixels)
{
  QdLamp lamp = { .key = key };
  double share = (double)lamp.step / QD_LAMP_STEPS;

  draw_state(cr, lamp, lamp.low, look, pixels);
  if (lamp.step == 0)
    return;
  /* It comes on by way of an ember: yellow mixed straight into blue is grey. */
  if (lamp.high == QD_LIGHT_ON) {
    qd_cairo_set_colour(cr, EMBER, fmin(1, 1.8 * share));
    trace_lamp(cr, pixels, 0);
    cairo_fill(cr);
  }
  cairo_push_group(cr);
  draw_state(cr, lamp, lamp.high, look, pixels);
  cairo_pop_group_to_source(cr);
  cairo_paint_with_alpha(cr, share);
}

void
qd_draw_lamp_glow(cairo_t *cr, guint64 key, const QdLook *look, int pixels)
{
  QdLamp lamp = { .key = key };
  float share = (float)lamp.step / QD_LAMP_STEPS;
  gboolean was_off = lamp.low == QD_LIGHT_OFF;
  guint32 colour = qd_mix(shades[lamp.low].glow, shades[lamp.high].glow, was_off ? 1 : share);
  cairo_pattern_t *glow = cairo_pattern_create_radial(0.5, 0.5, 0.2, 0.5, 0.5, 0.5);

  for (int i = 0; i <= 8; i++)
    add_stop(glow, i / 8.0, colour, 0.85 * pow(1 - i / 8.0, 2) * (was_off ? share : 1));
  cairo_rectangle(cr, 0, 0, 1, 1);
  fill_with(cr, glow);
}

void
qd_draw_lamp_preview(cairo_t *cr, guint64 key, const QdLook *look, int pixels)
{
  static const guint32 outlines[] = { 0xffffff, 0xffd45c, 0x2f8cf0 };
  QdCell now = (QdCell)(key / 3), next = (QdCell)(key % 3);

  trace_lamp(cr, pixels, 0);
  cairo_clip_preserve(cr);
  qd_cairo_set_colour(cr, now == QD_LIGHT_BRIGHT ? outlines[now] : EMBER,
                      next == QD_LIGHT_OFF ? 0.2 : 0.12);
  cairo_fill_preserve(cr);
  qd_cairo_set_colour(cr, outlines[next], 0.9);
  cairo_set_line_width(cr, CLAMP(0.05 * pixels, 3, 6) / pixels);
  cairo_stroke(cr);
}
