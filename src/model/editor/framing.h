/* How a picture becomes a level: which part of it, on what size of board, and in what form. */
#pragma once

#include "core/extent.h"
#include "model/editor/pixels.h"

#define QD_MAX_FRAMING_ZOOM 6

typedef struct {
  int picture_width;
  int picture_height;

  int width; /* of the board */
  int height;
  gboolean is_whole; /* the level holds the picture itself; for QD_RULES_PICTURE */
  int n_colours;     /* otherwise; 0 if the game leaves no choice */

  double zoom;   /* 1 takes as much of the picture as the board's shape allows */
  double across; /* 0 at the left, to 1 at the right */
  double down;
} QdFraming;

/* The middle of the picture on @level's board; but a picture that is as small as a board gives each
 * cell one pixel. */
QdFraming qd_framing_suggest(const QdLevel *level, int picture_width, int picture_height);

/* In the picture's pixels. It is never empty, and lies within the picture. */
QdExtent qd_framing_get_crop(const QdFraming *framing);

/* Each returns a changed copy of @level. @cropped is the crop's pixels, and @held is those as
 * core/picture.h has them. */
QdLevel *qd_framing_paint(const QdFraming *framing, const QdLevel *level, const QdPixels *cropped);
QdLevel *qd_framing_hold(const QdFraming *framing, const QdLevel *level, const char *held);
