/* The painters, judged by the pixels that they give. */
#include "core/palette-space.h"
#include "core/rng.h"
#include "games/lights/lights.h"
#include "read-pack.h"
#include "support.h"
#include "ui/pages/help/lessons.h"
#include "ui/painters/painter.h"
#include "ui/painters/pictures.h"

#define OPAQUE 0xff000000

typedef cairo_surface_t Image;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, cairo_surface_destroy)

static QdScene
scene_of(const QdLevel *level, const QdState *state, int pixels)
{
  return (QdScene){ .level = level,
                    .state = state,
                    .cells = state ? state->cells : level->cells,
                    .cell_size = (float)pixels,
                    .scale = 1,
                    .visible = { 0, 0, level->width, level->height } };
}

static Image *
render_shifted(const QdScene *scene, double shift)
{
  int pixels = qd_scene_cell_pixels(scene);
  Image *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, scene->level->width * pixels,
                                            scene->level->height * pixels);
  GtkSnapshot *snapshot = gtk_snapshot_new();
  cairo_t *cr = cairo_create(image);

  qd_scene_paint(scene, snapshot);

  GskRenderNode *node = gtk_snapshot_free_to_node(snapshot);

  cairo_translate(cr, shift, shift);
  cairo_scale(cr, scene->scale, scene->scale);
  gsk_render_node_draw(node, cr);
  gsk_render_node_unref(node);
  cairo_destroy(cr);
  return image;
}

static Image *
render(const QdScene *scene)
{
  return render_shifted(scene, 0);
}

static guint32
pixel(Image *image, int x, int y)
{
  const guchar *row =
      cairo_image_surface_get_data(image) + y * cairo_image_surface_get_stride(image);

  return ((const guint32 *)(gconstpointer)row)[x];
}

static gboolean
differ(guint32 a, guint32 b)
{
  for (int shift = 0; shift < 32; shift += 8)
    if (ABS((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) > 40)
      return TRUE;
  return FALSE;
}

/* The share of the pixels that clearly differ. */
static double
compare(Image *a, Image *b)
{
  int width = cairo_image_surface_get_width(a), height = cairo_image_surface_get_height(a), n = 0;

  for (int i = 0; i < width * height; i++)
    n += differ(pixel(a, i % width, i / width), pixel(b, i % width, i / width));
  return (double)n / (width * height);
}

static guint32
colour(int number)
{
  return OPAQUE | qd_palette_default()->colours[number - 1];
}

static void
test_flood_regions(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 2 2 / 3 3 . / 3 4 4");
  QdScene scene = scene_of(level, NULL, 40);
  g_autoptr(Image) image = render(&scene);

  g_assert_cmphex(pixel(image, 60, 20), ==, colour(2));
  g_assert_cmphex(pixel(image, 80, 20), ==, colour(2));
  g_assert_cmphex(pixel(image, 20, 80), ==, colour(3));
  g_assert_true(differ(pixel(image, 40, 100), colour(3)) &&
                differ(pixel(image, 40, 100), colour(4)));
  g_assert_cmphex(pixel(image, 100, 60), ==, 0);
}

static void
test_flood_has_no_seams(void)
{
  static const float scales[] = { 1, 1.25F, 2 };
  g_autoptr(QdLevel) level = test_level("flood", "2 2 2 2 / 2 2 2 2 / 2 2 2 2 / 2 2 2 1");
  g_autoptr(QdState) state = qd_state_new(level);

  for (guint i = 0; i < 2 * G_N_ELEMENTS(scales); i++) {
    for (int pixels = 4; pixels < 40; pixels += 3) {
      QdScene scene = scene_of(level, i % 2 ? state : NULL, pixels);

      scene.scale = scales[i / 2];
      scene.cell_size /= scene.scale;

      g_autoptr(Image) image = render(&scene);

      for (int y = pixels; y < 11 * pixels / 4; y++)
        for (int x = pixels / 2; x < 7 * pixels / 2; x++)
          g_assert_cmphex(pixel(image, x, y), ==, colour(2));
    }
  }
}

/* Ten colours that are all the same still look different, on cells as small as a large board's. */
static void
test_symbols(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 . 1");
  g_autoptr(GPtrArray) images =
      g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
  QdScene scene = scene_of(level, NULL, 8);

  level->palette.n_colours = QD_N_DEFAULT_COLOURS;
  scene.look.symbols = TRUE;
  scene.visible = (GdkRectangle){ 2, 0, 1, 1 };
  for (guint i = 0; i < QD_N_DEFAULT_COLOURS; i++) {
    level->cells[2] = i + 1;
    g_ptr_array_add(images, render(&scene));
    for (guint j = 0; j < i; j++)
      g_assert_cmpfloat(compare(images->pdata[i], images->pdata[j]) * 3 * 64, >=, 6);
  }
}

/* A change starts from the old picture and ends in the new one, forwards and on undo. */
static void
check_change(const QdState *from, const QdState *to)
{
  QdScene before = scene_of(from->level, from, 32), after = scene_of(to->level, to, 32);
  QdScene changing = after;
  g_autoptr(Image) old = render(&before), new = render(&after);

  changing.before = from->cells;

  g_autoptr(Image) first = render(&changing);

  changing.progress = 0.25F;

  g_autoptr(Image) middle = render(&changing);

  changing.progress = 1;

  g_autoptr(Image) last = render(&changing);

  g_assert_cmpfloat(compare(old, new), >, 0.05);
  g_assert_cmpfloat(compare(old, first), <, 0.005);
  g_assert_cmpfloat(compare(new, last), <, 0.005);
  g_assert_cmpfloat(compare(middle, first), >, 0.005);
  g_assert_cmpfloat(compare(middle, last), >, 0.005);
}

static void
test_changes(void)
{
  static const char *const cases[][3] = {
    { "flood", "1 1 2 / 1 2 2 / 3 2 3", "2" },
    { "duel", "1 1 2 4 / 1 2 2 3 / 1 2 3 3 / 1 3 3 4", "2" },
    { "lights", "0 1 0 / 1 1 0 / 0 0 1", "1,1" },
    { "slide", "1 2 3 / 4 5 6 / _ 7 8", "L L" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(QdLevel) level = test_level(cases[i][0], cases[i][1]);
    g_autoptr(QdState) start = qd_state_new(level), moved = test_play(level, cases[i][2]);

    g_test_message("%s", cases[i][0]);
    check_change(start, moved);
    check_change(moved, start);
  }
}

static Image *
render_level(const QdLevel *level, int pixels)
{
  QdScene scene = scene_of(level, NULL, pixels);

  return render(&scene);
}

/* Each rule looks unlike the others, on a dark board too, and at the size of a thumbnail. */
static void
test_lights_rules(void)
{
  static const struct {
    const char *key;
    int value;
  } options[] = { { "neighbourhood", QD_LIGHTS_CROSS },
                  { "neighbourhood", QD_LIGHTS_DIAGONAL },
                  { "neighbourhood", QD_LIGHTS_KNIGHT },
                  { "wrap", TRUE },
                  { "states", 3 } };

  for (int pixels = 20; pixels <= 60; pixels += 40) {
    g_autoptr(GPtrArray) images =
        g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);

    for (guint i = 0; i < G_N_ELEMENTS(options) + 2; i++) {
      g_autoptr(QdLevel) level = test_level("lights", "0 0 0 / 0 1 0 / 0 0 0");
      g_autoptr(GArray) links = g_array_append_vals(qd_points_new(), &(QdPoint){ 2, i % 2 }, 1);

      if (i < G_N_ELEMENTS(options))
        test_set_option(level, options[i].key, options[i].value);
      else
        qd_level_set_links(level, (QdPoint){ 0, 2 }, links);
      g_ptr_array_add(images, render_level(level, pixels));
      for (guint j = 0; j < i; j++)
        g_assert_cmpfloat(compare(images->pdata[i], images->pdata[j]), >, 0.001);
    }
  }
}

static void
test_three_states(void)
{
  g_autoptr(QdLevel) level = test_level("lights", "0 1 2");

  test_set_option(level, "states", 3);

  g_autoptr(QdState) start = qd_state_new(level), moved = test_play(level, "1,0");
  g_autoptr(Image) image = render_level(level, 40);

  for (int i = 0; i < 3; i++)
    g_assert_true(differ(pixel(image, 40 * i + 8, 12), pixel(image, 40 * ((i + 1) % 3) + 8, 12)));
  check_change(start, moved);
  check_change(moved, start);
}

static void
test_flood_anywhere_changes(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 1 2 / 1 2 2 / 3 2 3");

  test_set_option(level, "anywhere", TRUE);

  g_autoptr(QdState) start = qd_state_new(level), moved = test_play(level, "1,1:3");

  check_change(start, moved);
  check_change(moved, start);
}

static void
test_flood_picture_returns(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 1 2 / 1 2 2 / 3 2 3");
  g_autoptr(QdState) nearly = test_play(level, "2"), won = test_play(level, "2 3");
  QdScene scene = scene_of(level, won, 40);
  g_autoptr(Image) blob = render(&scene);

  level->palette = *qd_palette_default();
  level->title = g_strdup("Picture");

  g_autoptr(Image) picture = render(&scene);

  for (int i = 1; i < qd_level_n_cells(level); i++) {
    g_assert_cmphex(pixel(blob, i % 3 * 40 + 20, i / 3 * 40 + 20), ==, colour(3));
    g_assert_cmphex(pixel(picture, i % 3 * 40 + 20, i / 3 * 40 + 20), ==, colour(level->cells[i]));
  }
  check_change(nearly, won);
  check_change(won, nearly);
}

static void
test_flood_preview(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 2 3 2");
  g_autoptr(QdState) start = qd_state_new(level), next = test_play(level, "2");
  QdScene scene = scene_of(level, start, 40);
  g_autoptr(Image) plain = render(&scene);

  scene.preview = next->cells;

  g_autoptr(Image) previewed = render(&scene);

  for (int x = 0; x < level->width; x++)
    g_assert_cmpint(differ(pixel(plain, 40 * x + 20, 20), pixel(previewed, 40 * x + 20, 20)), ==,
                    x == 1);
}

static double
distance(guint32 a, guint32 b)
{
  return qd_lab_distance(qd_lab_from_colour(a & 0xffffff, QD_VISION_NORMAL),
                         qd_lab_from_colour(b & 0xffffff, QD_VISION_NORMAL));
}

/* A cell's face or rim stands out from the tray, and from the window, which holes and buttons show.
 * Its face stays apart from the others', and in the dark from the tray. */
static void
assert_palette_shows(const QdPalette *palette, gboolean dark)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 1");
  guint32 window = dark ? 0x242424 : 0xfafafa, faces[QD_MAX_PALETTE];
  QdScene scene = scene_of(level, NULL, 24);

  level->palette = *palette;
  scene.look.dark = dark;
  for (int i = 0; i < palette->n_colours; i++) {
    level->cells[0] = 1 + (i == 0);
    level->cells[1] = i + 1;

    g_autoptr(Image) image = render(&scene);
    guint32 tray = pixel(image, 24, 0);
    double clearest = 0;

    for (int y = 0; y <= 12; y++) {
      guint32 shown = pixel(image, 36, y);

      clearest = MAX(clearest, MIN(distance(shown, tray), distance(shown, window)));
    }
    faces[i] = pixel(image, 36, 12);
    g_assert_cmpfloat(clearest, >, 0.11);
    g_assert_true(!dark || distance(faces[i], tray) > 0.13);
    for (int j = 0; j < i; j++)
      g_assert_cmpfloat(distance(faces[i], faces[j]), >, 0.075);
  }
}

static void
test_flood_palettes_show(void)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "data", "packs", NULL);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  g_autoptr(GArray) palettes = g_array_new(FALSE, FALSE, sizeof(QdPalette));

  for (const char *name; (name = g_dir_read_name(folder));) {
    g_autofree char *file = g_build_filename(path, name, NULL);
    g_autoptr(QdImport) import = g_str_has_prefix(name, "flood-") ? test_import(file) : NULL;

    for (guint i = 0; import && i < import->pack->levels->len; i++)
      g_array_append_val(palettes, ((const QdLevel *)import->pack->levels->pdata[i])->palette);
  }
  g_assert_cmpuint(palettes->len, >=, 68);
  g_array_append_vals(palettes, qd_palette_default(), 1);
  for (guint64 seed = 0; seed < 20; seed++) {
    QdPalette generated = qd_palette_generate(seed, 5);

    g_array_append_val(palettes, generated);
  }
  for (guint i = 0; i < 2 * palettes->len; i++)
    assert_palette_shows(&g_array_index(palettes, QdPalette, i / 2), i % 2);
}

static void
test_looks(void)
{
  for (const QdRules *const *rules = qd_games_list(); *rules; rules++) {
    g_autoptr(GArray) moves = qd_moves_new();
    g_autoptr(QdState) state = qd_lesson_start(qd_course_find(*rules)->lessons, *rules, moves);
    QdScene scene = scene_of(state->level, state, 32);
    g_autoptr(Image) plain = render(&scene);

    scene.look.high_contrast = TRUE;

    g_autoptr(Image) stark = render(&scene);

    g_assert_cmpfloat(compare(plain, stark), >, 0.02);
  }
}

/* Whatever the brushes leave can be painted, at any size, and no piece is left out. */
static void
test_drafts(void)
{
  QdRng rng = qd_rng_seeded(1);

  for (const QdRules *const *rules = qd_games_list(); *rules; rules++) {
    const QdDesign *design = (*rules)->design;
    g_autoptr(QdLevel) draft = qd_level_new(*rules, 5, 4);

    for (int pixels = 1; pixels < 30; pixels += 4) {
      for (int i = 1; i < qd_level_n_cells(draft); i++)
        draft->cells[i] = design->brushes[qd_rng_below(&rng, (guint32)design->n_brushes)].cell;

      QdScene scene = scene_of(draft, NULL, pixels);
      g_autoptr(Image) image = render(&scene);

      for (int i = 0; pixels > 4 && i < qd_level_n_cells(draft); i++) {
        QdPoint at = qd_level_point(draft, i);
        guint32 alpha = pixel(image, at.x * pixels + pixels / 2, at.y * pixels + pixels / 2) >> 24;

        g_assert_cmpint(alpha == 0xff, ==, draft->cells[i] != QD_CELL_HOLE);
      }
    }
  }
}

/* The solved board is the picture itself, the gap's part included. */
static void
test_pictures(void)
{
  g_autoptr(QdLevel) level = test_level("slide", "1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 14 _ 15");
  g_autoptr(QdState) start = qd_state_new(level), solved = test_play(level, "L");

  g_assert_null(qd_picture_render("no such picture", 8));
  for (const QdDrawing *drawing = qd_pictures_list(); drawing->id; drawing++) {
    g_autoptr(GdkTexture) picture = qd_picture_render(drawing->id, 128);
    g_autoptr(Image) expected = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 128, 128);
    QdScene before = scene_of(level, start, 32), after = scene_of(level, solved, 32);

    before.picture = after.picture = picture;
    gdk_texture_download(picture, cairo_image_surface_get_data(expected),
                         (gsize)cairo_image_surface_get_stride(expected));

    g_autoptr(Image) unsolved = render(&before), whole = render(&after);

    g_assert_cmpfloat(compare(whole, expected), <, 0.01);
    g_assert_cmpfloat(compare(unsolved, expected), >, 0.02);
    before.reveals = TRUE;

    g_autoptr(Image) peek = render(&before);

    g_assert_cmpfloat(compare(peek, whole), ==, 0);
    before.reveals = FALSE;
    before.hides_numbers = TRUE;

    g_autoptr(Image) bare = render(&before);

    g_assert_cmpfloat(compare(bare, expected), <, compare(unsolved, expected));
  }
}

static void
test_flood_between_pixels(void)
{
  g_autoptr(QdLevel) level = test_level("flood", "1 1 1 1 / 1 1 1 1 / 1 1 1 1 / 1 1 1 1");

  for (int pixels = 20; pixels < 64; pixels += 7) {
    QdScene scene = scene_of(level, NULL, pixels);

    scene.scale = pixels % 2 ? 1.25F : 1.75F;
    scene.cell_size /= scene.scale;

    g_autoptr(Image) image = render_shifted(&scene, 0.5);
    guint32 face = pixel(image, 3 * pixels / 2, 3 * pixels / 2);

    /* All but the rim, and the start's mark. */
    for (int y = pixels / 4; y < 15 * pixels / 4; y++)
      for (int x = y < pixels ? pixels : pixels / 4; x < 15 * pixels / 4; x++)
        for (int shift = 0; shift < 32; shift += 8)
          g_assert_cmpint(
              ABS((int)(pixel(image, x, y) >> shift & 0xff) - (int)(face >> shift & 0xff)), <=, 2);
  }
}

int
main(int argc, char **argv)
{
  /* It registers the render nodes even when it finds no display. */
  gtk_init_check();
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/painters/flood-regions", test_flood_regions);
  g_test_add_func("/painters/flood-has-no-seams", test_flood_has_no_seams);
  g_test_add_func("/painters/flood-anywhere-changes", test_flood_anywhere_changes);
  g_test_add_func("/painters/flood-picture-returns", test_flood_picture_returns);
  g_test_add_func("/painters/flood-preview", test_flood_preview);
  g_test_add_func("/painters/flood-palettes-show", test_flood_palettes_show);
  g_test_add_func("/painters/symbols", test_symbols);
  g_test_add_func("/painters/changes", test_changes);
  g_test_add_func("/painters/lights-rules", test_lights_rules);
  g_test_add_func("/painters/three-states", test_three_states);
  g_test_add_func("/painters/looks", test_looks);
  g_test_add_func("/painters/drafts", test_drafts);
  g_test_add_func("/painters/pictures", test_pictures);
  g_test_add_func("/painters/flood-between-pixels", test_flood_between_pixels);
  return g_test_run();
}
