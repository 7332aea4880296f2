/* Reading, holding and sharing pictures. */
#include "core/error.h"
#include "core/picture.h"
#include "core/rng.h"
#include "ui/painters/level-picture.h"
#include "ui/painters/picture-file.h"

static GdkPixbuf *
make_noise(int width, int height)
{
  GdkPixbuf *pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, height);
  QdRng rng = qd_rng_seeded(1);

  for (int i = 0; i < 4 * width * height; i++)
    gdk_pixbuf_get_pixels(pixbuf)[i] = i % 4 == 3 ? 255 : qd_rng_below(&rng, 256);
  return pixbuf;
}

static GdkPixbuf *
hold_and_decode(GdkPixbuf *pixbuf, const char *format)
{
  g_autofree char *held = qd_picture_encode(pixbuf, NULL);
  g_autoptr(GBytes) file = qd_picture_unwrap(held, NULL);

  g_assert_cmpstr(qd_picture_get_format(file), ==, format);
  return qd_picture_decode(file, QD_MAX_PICTURE_SIDE, NULL);
}

/* Noise is the hardest picture to make small. */
static void
test_any_picture_fits(void)
{
  g_autoptr(GdkPixbuf) noise = make_noise(800, 600), strip = make_noise(2048, 1);
  g_autoptr(GdkPixbuf) held = hold_and_decode(noise, "jpeg");
  g_autoptr(GdkPixbuf) held_strip = hold_and_decode(strip, "jpeg");

  g_assert_cmpint(gdk_pixbuf_get_width(held), >=, 400);
  g_assert_cmpint(gdk_pixbuf_get_height(held), ==, gdk_pixbuf_get_width(held) * 3 / 4);
  g_assert_cmpint(gdk_pixbuf_get_height(held_strip), ==, 1);
}

static void
test_pixel_art_is_kept(void)
{
  g_autoptr(GdkPixbuf) art = make_noise(128, 128);
  g_autoptr(GdkPixbuf) held = hold_and_decode(art, "png");

  g_assert_cmpmem(gdk_pixbuf_read_pixels(held), gdk_pixbuf_get_byte_length(held),
                  gdk_pixbuf_read_pixels(art), gdk_pixbuf_get_byte_length(art));
}

static GBytes *
make_png(int width, int height)
{
  g_autoptr(GdkPixbuf) noise = make_noise(width, height);
  char *data;
  gsize size;

  g_assert_true(gdk_pixbuf_save_to_buffer(noise, &data, &size, "png", NULL, NULL));
  return g_bytes_new_take(data, size);
}

/* Takes @file. A negative @code is any of the decoder's own. */
static void
assert_refused(GBytes *file, int code)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(qd_picture_decode(file, 64, &error));
  g_assert_nonnull(error);
  if (code >= 0)
    g_assert_error(error, QD_ERROR, code);
  g_bytes_unref(file);
}

static void
test_refusals(void)
{
  static const char svg[] = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>";
  g_autoptr(GBytes) png = make_png(8, 8);

  assert_refused(g_bytes_new(svg, sizeof svg), QD_ERROR_SYNTAX);
  assert_refused(g_bytes_new(NULL, 0), QD_ERROR_SYNTAX);
  assert_refused(make_png(8193, 1), QD_ERROR_LIMIT);
  assert_refused(g_bytes_new_from_bytes(png, 0, 30), -1);
}

static GdkPixbuf *
read_as(const char *format, int width, GError **error)
{
  g_autoptr(GdkPixbuf) noise = make_noise(width, 2);
  g_autoptr(GFileIOStream) stream = NULL;
  GError *unsaved = NULL;
  g_autoptr(GFile) file = g_file_new_tmp(NULL, &stream, NULL);

  if (format)
    gdk_pixbuf_save(noise, g_file_peek_path(file), format, &unsaved, NULL);
  g_assert_no_error(unsaved);

  GdkPixbuf *pixbuf = qd_picture_read(file, 64, error);

  g_file_delete(file, NULL, NULL);
  return pixbuf;
}

static gboolean
is_offered(const char *type)
{
  g_autoptr(GtkFileFilter) filter = qd_picture_filter_new();
  g_autoptr(GFileInfo) info = g_file_info_new();

  g_file_info_set_content_type(info, type);
  return gtk_filter_match(GTK_FILTER(filter), info);
}

static void
test_chosen_files(void)
{
  g_autoptr(GError) too_large = NULL, empty = NULL;
  g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type("bmp", NULL);

  g_assert_null(read_as(NULL, 1, &empty));
  g_assert_nonnull(empty);
  g_assert_true(is_offered("image/png"));
  g_assert_false(is_offered("image/x-xcf"));
  g_assert_cmpint(is_offered("image/bmp"), ==, loader != NULL);
  if (!loader) {
    g_test_skip("This GdkPixbuf has no loader for BMP");
    return;
  }
  gdk_pixbuf_loader_close(loader, NULL);

  g_autoptr(GdkPixbuf) bmp = read_as("bmp", 128, NULL);

  g_assert_cmpint(gdk_pixbuf_get_width(bmp), ==, 64);
  g_assert_null(read_as("bmp", 8193, &too_large));
  g_assert_error(too_large, QD_ERROR, QD_ERROR_LIMIT);
}

static void
set_flag(GObject *watcher)
{
  g_object_set_data(watcher, "ready", watcher);
}

static GdkTexture *
await_texture(QdLevelPicture **slot, const char *picture)
{
  g_autoptr(GObject) watcher = g_object_new(G_TYPE_OBJECT, NULL);

  qd_level_picture_follow(slot, picture, 64, watcher, G_CALLBACK(set_flag));
  g_assert_null(qd_level_picture_get_texture(*slot));
  while (!g_object_get_data(watcher, "ready"))
    g_main_context_iteration(NULL, TRUE);
  return qd_level_picture_get_texture(*slot);
}

static void
test_level_pictures(void)
{
  g_autoptr(GBytes) png = make_png(8, 4), cut = g_bytes_new_from_bytes(png, 0, 30);
  g_autofree char *held = qd_picture_wrap(png, NULL), *damaged = qd_picture_wrap(cut, NULL);
  g_autoptr(QdLevelPicture) slot = NULL;

  g_assert_null(qd_level_picture_get("from-a-later-release", 64));
  g_assert_cmpint(gdk_texture_get_height(await_texture(&slot, "reef")), ==, 64);

  g_autoptr(QdLevelPicture) shared = qd_level_picture_get("reef", 64);

  g_assert_true(shared == slot);
  g_assert_cmpint(gdk_texture_get_height(await_texture(&slot, held)), ==, 32);
  g_assert_null(await_texture(&slot, damaged));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pictures/any-fits", test_any_picture_fits);
  g_test_add_func("/pictures/pixel-art", test_pixel_art_is_kept);
  g_test_add_func("/pictures/refusals", test_refusals);
  g_test_add_func("/pictures/chosen-files", test_chosen_files);
  g_test_add_func("/pictures/levels", test_level_pictures);
  return g_test_run();
}
