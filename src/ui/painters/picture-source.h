/* Getting the picture for a game's pieces, off the main thread. The one that a player chose is kept
 * as a copy with their data, since a sandboxed app cannot count on opening the original again. */
#pragma once

#include <gtk/gtk.h>

/* @name is a built-in picture's, or QD_OWN_PICTURE for the one in the store's @folder. */
void qd_picture_get_async(gpointer owner, const char *name, const char *folder,
                          GAsyncReadyCallback callback);

/* Reads a file that the player chose, at a board's size. Nothing is kept. */
void qd_picture_read_async(gpointer owner, GFile *file, GAsyncReadyCallback callback);

/* Makes @picture the player's own. */
void qd_picture_keep_async(gpointer owner, GdkTexture *picture, const char *folder,
                           GAsyncReadyCallback callback);

/* For all three. NULL, with no error, for the name of no picture. */
GdkTexture *qd_picture_finish(GAsyncResult *result, GError **error);
