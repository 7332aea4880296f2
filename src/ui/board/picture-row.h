/* A list row that shows a picture, and offers the built-in ones as thumbnails.
 *
 * Signal: chosen (const char *): a built-in picture's id, NULL for none, or QD_OWN_PICTURE. The row
 * itself changes only with qd_picture_row_show(). */
#pragma once

#include <adwaita.h>

#include "model/play/set-up.h"

#define QD_TYPE_PICTURE_ROW (qd_picture_row_get_type())
G_DECLARE_FINAL_TYPE(QdPictureRow, qd_picture_row, QD, PICTURE_ROW, AdwActionRow)

/* @picture is as in QdLevel, or QD_OWN_PICTURE. */
void qd_picture_row_show(QdPictureRow *self, const char *picture);
