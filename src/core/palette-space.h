/* Björn Ottosson's Oklab, the perceptual colour space in which palettes are made and measured. */
#pragma once

#include "core/palette.h"

typedef struct {
  double l;
  double a;
  double b;
} QdLab;

QdLab qd_lab_from_colour(guint32 colour, QdVision vision);

/* Keeps lightness and hue, and gives up chroma until the colour can be shown. */
guint32 qd_lab_to_colour(QdLab lab);

/* @hue is in degrees. */
QdLab qd_lab_from_polar(double lightness, double chroma, double hue);

double qd_lab_distance(QdLab first, QdLab second);
