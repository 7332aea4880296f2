/* The picture that a player chose for the tiles. A copy is kept with their data, since a sandboxed
 * app cannot count on opening the original again. */
#pragma once

#include <gtk/gtk.h>

/* The name that saved games have for it, beside those of the built-in pictures. */
#define QD_OWN_PICTURE "own"

gboolean qd_own_picture_exists(void);

/* Reads the picture, or with @source, first makes a copy of that file the picture. */
void qd_own_picture_load_async(gpointer owner, GFile *source, GAsyncReadyCallback callback);
GdkTexture *qd_own_picture_load_finish(GAsyncResult *result, GError **error);
