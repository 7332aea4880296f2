/* Still pictures of boards and of single cells, for a GtkPicture or a GtkImage. Making one costs
 * next to nothing: it is painted when first shown, at the size shown, and follows the style and
 * the “show-symbols” setting. Each function returns a new reference. */
#pragma once

#include <gtk/gtk.h>

#include "core/state.h"

/* The start of @level or, if it is invalid, the draft. @level must not change afterwards. */
GdkPaintable *qd_thumbnail_new_for_level(const QdLevel *level);
GdkPaintable *qd_thumbnail_new_for_state(const QdState *state);

/* Whether a level that has a picture shows it whole, in the place of its board. */
void qd_thumbnail_set_reveals(GdkPaintable *thumbnail, gboolean reveals);

/* One cell in @level's game and palette, for brushes, colour buttons and counters. */
GdkPaintable *qd_swatch_new(const QdLevel *level, QdCell cell);
