/* Reading a picture off the main thread, at a size that is plenty for any board. */
#pragma once

#include <gtk/gtk.h>

#include "model/editor/pixels.h"

/* @source is a GFile or a GdkTexture. */
void qd_picture_load_async(GObject *source, GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data);
QdPixels *qd_picture_load_finish(GAsyncResult *result, GError **error);
