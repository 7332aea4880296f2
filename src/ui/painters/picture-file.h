/* Decoding and encoding pictures of bounded size. All but the filter's function block, and are for
 * any thread. */
#pragma once

#include <gtk/gtk.h>

/* Upright, with alpha, and scaled down to at most @side pixels a side. Only a PNG or a JPEG, since
 * it may have come in a stranger's level. */
GdkPixbuf *qd_picture_decode(GBytes *file, int side, GError **error);

/* The same for a file that the user chose, which may be in any format that GdkPixbuf knows. */
GdkPixbuf *qd_picture_read(GFile *file, int side, GError **error);

/* @pixbuf, made small enough for a level to hold, as core/picture.h writes that. */
char *qd_picture_encode(GdkPixbuf *pixbuf, GError **error);

/* @pixbuf, which has alpha, at up to @side pixels a side. Pixel art is enlarged, to stay sharp. */
GdkTexture *qd_picture_to_texture(GdkPixbuf *pixbuf, int side);

/* The formats that qd_picture_read() takes on this system. */
GtkFileFilter *qd_picture_filter_new(void);
