/* A level's picture is text: the name of a built-in one, or a small PNG or JPEG as a “data:” URL.
 * Nothing here decodes pixels. */
#pragma once

#include <glib.h>

#define QD_MAX_PICTURE_BYTES (96 << 10)
#define QD_MAX_PICTURE_SIDE 1024

/* Whether @picture, which may be NULL, holds a file rather than names a picture. */
gboolean qd_picture_is_held(const char *picture);

/* The file that @picture holds. NULL unless its header is that of a PNG or a JPEG within the
 * limits. */
GBytes *qd_picture_unwrap(const char *picture, GError **error);

/* The other way round, with the same checks. */
char *qd_picture_wrap(GBytes *file, GError **error);

/* “png” or “jpeg”, by the file's first bytes; else NULL. */
const char *qd_picture_get_format(GBytes *file);

/* The longer side in pixels, by the header; 0 unless it is that of a PNG or a JPEG. */
guint32 qd_picture_measure(GBytes *file);
