/* What the built-in pictures are drawn with. A picture is a square of 100 units, with something to
 * recognise in every part of it, so that no two tiles look alike.
 *
 * A colour is 0xTTRRGGBB, where TT is how far it is see-through. A path is as in SVG, with only
 * the commands M, L, Q, C and Z. Angles are in degrees, clockwise. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* Each of these two uses up the current path. */
void qd_art_fill(cairo_t *cr, guint32 colour);
void qd_art_stroke(cairo_t *cr, guint32 colour, double width);

void qd_art_trace_oval(cairo_t *cr, double x, double y, double x_radius, double y_radius);

void qd_art_shape(cairo_t *cr, const char *path, guint32 colour);
void qd_art_line(cairo_t *cr, const char *path, guint32 colour, double width);
void qd_art_disc(cairo_t *cr, double x, double y, double radius, guint32 colour);
void qd_art_oval(cairo_t *cr, double x, double y, double x_radius, double y_radius, guint32 colour);
void qd_art_box(cairo_t *cr, double x, double y, double width, double height, double radius,
                guint32 colour);
void qd_art_triangle(cairo_t *cr, const double corners[6], guint32 colour);

/* Until cairo_restore(), draws about @x,@y. A negative @scale also mirrors left and right. */
void qd_art_place(cairo_t *cr, double x, double y, double scale, double angle);

/* Fills @path, and until cairo_restore() draws only inside it. */
void qd_art_enter(cairo_t *cr, const char *path, guint32 colour);

/* Covers the picture with a blend that runs from the top down to @horizon. */
void qd_art_sky(cairo_t *cr, double horizon, guint32 top, guint32 middle, guint32 bottom);

/* Fades from @colour to nothing at @radius. */
void qd_art_glow(cairo_t *cr, double x, double y, double radius, guint32 colour);

/* Fills all that is below a sine wave. */
void qd_art_swell(cairo_t *cr, double y, double height, double wavelength, double shift,
                  guint32 colour);

/* @n discs of up to @radius, between @top and @bottom. */
void qd_art_scatter(cairo_t *cr, int n, double top, double bottom, double radius, guint32 colour);

/* Blades that rise from the bottom edge. */
void qd_art_grass(cairo_t *cr, int n, double height, guint32 colour);

void qd_art_sun(cairo_t *cr, double x, double y, double radius);
void qd_art_cloud(cairo_t *cr, double x, double y, double size, guint32 colour);
void qd_art_star(cairo_t *cr, double x, double y, double radius, guint32 colour);
void qd_art_bird(cairo_t *cr, double x, double y, double size, guint32 colour);
void qd_art_fir(cairo_t *cr, double x, double y, double size, guint32 colour);
void qd_art_blossom(cairo_t *cr, double x, double y, double radius, guint32 colour);
void qd_art_heart(cairo_t *cr, double x, double y, double size, double angle, guint32 colour);

/* Its stalk is at @x,@y, and at an @angle of 0 it points up. */
void qd_art_leaf(cairo_t *cr, double x, double y, double length, double angle, guint32 colour);
