#include "core/picture.h"

#include <glib/gi18n.h>

#include "core/error.h"

#define SCHEME "data:"
#define MARK ";base64,"
#define DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
#define PNG_START "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
#define JPEG_START "\xff\xd8\xff"

/* 0 by 0 if the header does not say. */
typedef struct {
  guint32 width;
  guint32 height;
} Size;

gboolean
qd_picture_is_held(const char *picture)
{
  return picture && g_str_has_prefix(picture, SCHEME);
}

const char *
qd_picture_get_format(GBytes *file)
{
  gsize size;
  const guint8 *data = g_bytes_get_data(file, &size);

  if (size >= sizeof PNG_START && memcmp(data, PNG_START, sizeof PNG_START - 1) == 0)
    return "png";
  if (size >= sizeof JPEG_START && memcmp(data, JPEG_START, sizeof JPEG_START - 1) == 0)
    return "jpeg";
  return NULL;
}

static guint32
read_number(const guint8 *data, int n_bytes)
{
  guint32 number = 0;

  for (int i = 0; i < n_bytes; i++)
    number = number << 8 | data[i];
  return number;
}

static Size
measure_png(const guint8 *data, gsize size)
{
  return size >= 24 ? (Size){ read_number(data + 16, 4), read_number(data + 20, 4) } : (Size){ 0 };
}

/* Walks the segments up to the one that starts the frame: C0 to CF, but for three tables. */
static Size
measure_jpeg(const guint8 *data, gsize size)
{
  for (gsize at = 2; at + 9 <= size && data[at] == 0xff;) {
    guint8 marker = data[at + 1];

    if (marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc)
      return (Size){ read_number(data + at + 7, 2), read_number(data + at + 5, 2) };
    /* These have no length, so a decoder would read on inside what we skip. */
    if (marker < 0xc0 || (marker >= 0xd0 && marker <= 0xda))
      break;
    at += marker == 0xff ? 1 : 2 + read_number(data + at + 2, 2);
  }
  return (Size){ 0 };
}

guint32
qd_picture_measure(GBytes *file)
{
  const char *format = qd_picture_get_format(file);
  gsize n_bytes;
  const guint8 *data = g_bytes_get_data(file, &n_bytes);
  Size size = { 0 };

  if (format)
    size = g_str_equal(format, "png") ? measure_png(data, n_bytes) : measure_jpeg(data, n_bytes);
  return size.width > 0 && size.height > 0 ? MAX(size.width, size.height) : 0;
}

static gboolean
check_file(GBytes *file, GError **error)
{
  guint32 side = qd_picture_measure(file);

  if (side == 0) {
    g_set_error_literal(error, QD_ERROR, QD_ERROR_SYNTAX,
                        _("The picture is not a PNG or a JPEG in base 64"));
    return FALSE;
  }
  if (g_bytes_get_size(file) > QD_MAX_PICTURE_BYTES || side > QD_MAX_PICTURE_SIDE) {
    g_set_error(error, QD_ERROR, QD_ERROR_LIMIT,
                _("The picture is larger than the limit of %d KiB and %d pixels a side"),
                QD_MAX_PICTURE_BYTES >> 10, QD_MAX_PICTURE_SIDE);
    return FALSE;
  }
  return TRUE;
}

/* Empty unless @picture is well formed. GLib's decoder would skip what is not a digit. */
static GBytes *
decode(const char *picture)
{
  const char *mark = strstr(picture, MARK);
  const char *digits = mark ? mark + strlen(MARK) : "";
  const char *padding = digits + strspn(digits, DIGITS);
  guchar *data = NULL;
  gsize size = 0;

  if (padding > digits && padding[strspn(padding, "=")] == '\0' && strlen(digits) % 4 == 0)
    data = g_base64_decode(digits, &size);
  return g_bytes_new_take(data, size);
}

GBytes *
qd_picture_unwrap(const char *picture, GError **error)
{
  g_autoptr(GBytes) file = decode(picture);

  return check_file(file, error) ? g_steal_pointer(&file) : NULL;
}

char *
qd_picture_wrap(GBytes *file, GError **error)
{
  if (!check_file(file, error))
    return NULL;

  g_autofree char *digits = g_base64_encode(g_bytes_get_data(file, NULL), g_bytes_get_size(file));

  return g_strconcat(SCHEME "image/", qd_picture_get_format(file), MARK, digits, NULL);
}
