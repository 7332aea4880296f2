#pragma once

#include "ui/painters/painter.h"

/* The part of the scene's picture that belongs on cell @at, when the picture covers the board. It
 * is cut on first use, and kept with the picture. */
GdkTexture *qd_scene_get_picture_tile(const QdScene *scene, QdPoint at);
