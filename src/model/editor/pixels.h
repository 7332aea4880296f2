/* A picture in memory, and its reduction to one pixel for each cell. Free it with g_free(). */
#pragma once

#include <glib.h>

typedef struct {
  int width;
  int height;
  guint32 argb[]; /* 0xAARRGGBB by rows, not premultiplied */
} QdPixels;

/* All transparent. */
QdPixels *qd_pixels_new(int width, int height);

/* The largest middle part of @picture with these proportions, at this size. Each new pixel is the
 * mean of the commonest colour in its patch, so that edges stay sharp and add no new colours. */
QdPixels *qd_pixels_sample(const QdPixels *picture, int width, int height);
