/* The built-in pictures, for games with QD_RULES_PICTURE. */
#pragma once

#include <gtk/gtk.h>

#include "core/rules.h"

/* Their ids (@key) and names (@label, to be translated). Ends with a NULL key. */
const QdChoice *qd_pictures_list(void);

/* A new square texture with sides of @size pixels, or NULL if there is no such picture.
 * QD_PICTURE_SIZE suits a board. */
#define QD_PICTURE_SIZE 1200
GdkTexture *qd_picture_render(const char *id, int size);
