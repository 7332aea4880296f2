/* A picture, with the board's grid over the part that is used. A drag or the arrow keys move it.
 *
 * Signal: moved, after the framing's @across or @down was changed. */
#pragma once

#include <gtk/gtk.h>

#include "model/editor/framing.h"

#define QD_TYPE_CROP_VIEW (qd_crop_view_get_type())
G_DECLARE_FINAL_TYPE(QdCropView, qd_crop_view, QD, CROP_VIEW, GtkWidget)

/* Call it once. @framing must outlive the view; queue a draw after changing it. */
void qd_crop_view_bind(QdCropView *self, GdkTexture *picture, QdFraming *framing);
