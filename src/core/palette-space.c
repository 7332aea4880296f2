#include "core/palette-space.h"

#include <math.h>

typedef struct {
  double part[3];
} Vector;

typedef double Matrix[3][3];

/* On linear RGB, from Machado, Oliveira and Fernandes (2009), at full severity. */
static const Matrix visions[QD_N_VISIONS] = {
  [QD_VISION_NORMAL] = { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } },
  [QD_VISION_PROTANOPIA] = { { 0.152286, 1.052583, -0.204868 },
                             { 0.114503, 0.786281, 0.099216 },
                             { -0.003882, -0.048116, 1.051998 } },
  [QD_VISION_DEUTERANOPIA] = { { 0.367322, 0.860646, -0.227968 },
                               { 0.280085, 0.672501, 0.047413 },
                               { -0.011820, 0.042940, 0.968881 } },
  [QD_VISION_TRITANOPIA] = { { 1.255528, -0.076749, -0.178779 },
                             { -0.078411, 0.930809, 0.147602 },
                             { 0.004733, 0.691367, 0.303900 } },
};

static const Matrix rgb_to_cones = { { 0.4122214708, 0.5363325363, 0.0514459929 },
                                     { 0.2119034982, 0.6806995451, 0.1073969566 },
                                     { 0.0883024619, 0.2817188376, 0.6299787005 } };
static const Matrix cones_to_lab = { { 0.2104542553, 0.7936177850, -0.0040720468 },
                                     { 1.9779984951, -2.4285922050, 0.4505937099 },
                                     { 0.0259040371, 0.7827717662, -0.8086757660 } };
static const Matrix lab_to_cones = { { 1, 0.3963377774, 0.2158037573 },
                                     { 1, -0.1055613458, -0.0638541728 },
                                     { 1, -0.0894841775, -1.2914855480 } };
static const Matrix cones_to_rgb = { { 4.0767416621, -3.3077115913, 0.2309699292 },
                                     { -1.2684380046, 2.6097574011, -0.3413193965 },
                                     { -0.0041960863, -0.7034186147, 1.7076147010 } };

static Vector
multiply(const Matrix matrix, Vector in)
{
  Vector out;

  for (int i = 0; i < 3; i++)
    out.part[i] = matrix[i][0] * in.part[0] + matrix[i][1] * in.part[1] + matrix[i][2] * in.part[2];
  return out;
}

QdLab
qd_lab_from_colour(guint32 colour, QdVision vision)
{
  Vector v;

  for (int i = 0; i < 3; i++) {
    double encoded = (colour >> (16 - 8 * i) & 0xff) / 255.0;

    v.part[i] = encoded <= 0.04045 ? encoded / 12.92 : pow((encoded + 0.055) / 1.055, 2.4);
  }
  v = multiply(visions[vision], v);
  for (int i = 0; i < 3; i++)
    v.part[i] = CLAMP(v.part[i], 0, 1);
  v = multiply(rgb_to_cones, v);
  for (int i = 0; i < 3; i++)
    v.part[i] = cbrt(v.part[i]);
  v = multiply(cones_to_lab, v);
  return (QdLab){ v.part[0], v.part[1], v.part[2] };
}

static Vector
to_linear_rgb(QdLab lab, double chroma_share)
{
  Vector v =
      multiply(lab_to_cones, (Vector){ { lab.l, lab.a * chroma_share, lab.b * chroma_share } });

  for (int i = 0; i < 3; i++)
    v.part[i] *= v.part[i] * v.part[i];
  return multiply(cones_to_rgb, v);
}

static gboolean
is_in_gamut(Vector rgb)
{
  const double rounding = 1e-4;

  for (int i = 0; i < 3; i++)
    if (rgb.part[i] < -rounding || rgb.part[i] > 1 + rounding)
      return FALSE;
  return TRUE;
}

guint32
qd_lab_to_colour(QdLab lab)
{
  Vector rgb = to_linear_rgb(lab, 1);
  guint32 colour = 0;

  for (int percent = 98; percent >= 0 && !is_in_gamut(rgb); percent -= 2)
    rgb = to_linear_rgb(lab, percent / 100.0);
  for (int i = 0; i < 3; i++) {
    double linear = CLAMP(rgb.part[i], 0, 1);
    double encoded = linear <= 0.0031308 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055;

    colour = colour << 8 | (guint32)lround(encoded * 255);
  }
  return colour;
}

QdLab
qd_lab_from_polar(double lightness, double chroma, double hue)
{
  return (QdLab){ lightness, chroma * cos(hue * G_PI / 180), chroma * sin(hue * G_PI / 180) };
}

double
qd_lab_distance(QdLab first, QdLab second)
{
  double l = first.l - second.l, a = first.a - second.a, b = first.b - second.b;

  return sqrt(l * l + a * a + b * b);
}
