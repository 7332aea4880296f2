/* The shapes that tell colours apart without colour. */
#pragma once

#include <cairo.h>

/* Fills the symbol of palette entry @index, from 0, about @size wide, centred on @x,@y. */
void qd_symbol_fill(cairo_t *cr, int index, double x, double y, double size);
