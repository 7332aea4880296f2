/* The slow steps of bringing a picture into the editor, each off the main thread. */
#pragma once

#include <gtk/gtk.h>

#include "model/editor/framing.h"

/* @source is a GFile or a GdkTexture. */
void qd_picture_load_async(GObject *source, GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer data);

/* Sets @preview to a new reference, with a smaller copy to show. */
GdkPixbuf *qd_picture_load_finish(GAsyncResult *result, GdkTexture **preview, GError **error);

/* Makes the copy of @level that has @picture as @framing says. */
void qd_picture_frame_async(GdkPixbuf *picture, const QdFraming *framing, const QdLevel *level,
                            GAsyncReadyCallback callback, gpointer data);
QdLevel *qd_picture_frame_finish(GAsyncResult *result, GError **error);
