/* Draws every level of a pack into one PNG file, to judge a pack at a glance. Needs no display. */
#include "formats/pack.h"
#include "ui/painters/painter.h"
#include "ui/painters/pictures.h"

#define CAPTION_HEIGHT 26

static int side = 220, n_columns = 6;
static gboolean solved;
static QdLook look;

static QdState *
find_state(const QdLevel *level)
{
  if (!qd_level_validate(level, NULL))
    return NULL;

  g_autoptr(QdState) start = qd_state_new(level);

  if (solved && level->proof)
    return qd_state_replay(start, (const QdMove *)(gpointer)level->proof->data, level->proof->len);
  return g_steal_pointer(&start);
}

static void
paint_level(GtkSnapshot *snapshot, const QdLevel *level, guint number)
{
  g_autoptr(QdState) state = find_state(level);
  g_autoptr(GdkTexture) picture = qd_picture_render(level->picture, 2 * side);
  g_autoptr(GString) caption = g_string_new(NULL);
  GdkRectangle extent = qd_find_extent(level);
  int cell = MAX(1, (side - 2 * QD_TRAY_MARGIN) / MAX(extent.width, extent.height));
  int left = (side - cell * extent.width) / 2 - cell * extent.x;
  int top = (side - cell * extent.height) / 2 - cell * extent.y;
  GdkRGBA ink = qd_rgba(look.dark ? 0xffffff : 0x000000, 0.8F);
  QdScene scene = { .level = level,
                    .state = state,
                    .cells = state ? state->cells : level->cells,
                    .picture = picture,
                    .cell_size = (float)side,
                    .scale = 1,
                    .visible = extent,
                    .look = look };

  g_string_printf(caption, "%u %s", number, level->title ? level->title : "");
  if (level->par != QD_NO_PAR)
    g_string_append_printf(caption, " (%d)", level->par);
  qd_scene_append_text(&scene, snapshot, caption->str, 0, 0.5F + 8.0F / (float)side,
                       12.0F / (float)side, &ink);

  scene.cell_size = (float)cell;
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)left, (float)top));
  qd_scene_paint(&scene, snapshot);
}

static cairo_status_t
write_sheet(GPtrArray *levels, const char *path)
{
  int n_rows = MAX(1, ((int)levels->len + n_columns - 1) / n_columns);
  cairo_surface_t *sheet = cairo_image_surface_create(CAIRO_FORMAT_RGB24, n_columns * side,
                                                      n_rows * (side + CAPTION_HEIGHT));
  cairo_t *cr = cairo_create(sheet);

  qd_cairo_set_colour(cr, look.dark ? 0x242424 : 0xfafafa, 1);
  cairo_paint(cr);
  for (int i = 0; i < (int)levels->len; i++) {
    GtkSnapshot *snapshot = gtk_snapshot_new();
    int row = i / n_columns;

    paint_level(snapshot, levels->pdata[i], (guint)i + 1);

    GskRenderNode *node = gtk_snapshot_free_to_node(snapshot);

    cairo_identity_matrix(cr);
    cairo_translate(cr, i % n_columns * side, row * (side + CAPTION_HEIGHT));
    gsk_render_node_draw(node, cr);
    gsk_render_node_unref(node);
  }
  cairo_destroy(cr);

  cairo_status_t status = cairo_surface_write_to_png(sheet, path);

  cairo_surface_destroy(sheet);
  return status;
}

static int
fail(const char *message)
{
  g_printerr("contact-sheet: %s\n", message);
  return 2;
}

int
main(int argc, char **argv)
{
  const GOptionEntry options[] = {
    { "size", 0, 0, G_OPTION_ARG_INT, &side, "Pixels for each level", "N" },
    { "columns", 0, 0, G_OPTION_ARG_INT, &n_columns, "Levels in each row", "N" },
    { "solved", 0, 0, G_OPTION_ARG_NONE, &solved, "Show each level after its proof" },
    { "dark", 0, 0, G_OPTION_ARG_NONE, &look.dark, "Use the dark style" },
    { "high-contrast", 0, 0, G_OPTION_ARG_NONE, &look.high_contrast, "Use high contrast" },
    { "symbols", 0, 0, G_OPTION_ARG_NONE, &look.symbols, "Mark colours with symbols" },
    { NULL },
  };
  g_autoptr(GOptionContext) context = g_option_context_new("PACK… OUTPUT.png");
  g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func((GDestroyNotify)qd_level_unref);
  g_autoptr(GError) error = NULL;

  g_option_context_add_main_entries(context, options, NULL);
  if (!g_option_context_parse(context, &argc, &argv, &error))
    return fail(error->message);
  if (argc < 3 || !g_str_has_suffix(argv[argc - 1], ".png") || side < 1 || n_columns < 1)
    return fail("give one or more packs and then a PNG file to write; see --help");

  /* It registers the render nodes even when it finds no display. */
  gtk_init_check();
  for (int i = 1; i < argc - 1; i++) {
    g_autofree char *text = NULL;
    g_autoptr(QdPackData) pack = NULL;
    gsize size;

    if (!g_file_get_contents(argv[i], &text, &size, &error) ||
        !(pack = qd_pack_data_read(text, size, QD_READ_LENIENT, &error)))
      return fail(error->message);
    for (guint n = 0; n < pack->levels->len; n++)
      g_ptr_array_add(levels, qd_level_ref(pack->levels->pdata[n]));
  }

  cairo_status_t status = write_sheet(levels, argv[argc - 1]);

  return status == CAIRO_STATUS_SUCCESS ? 0 : fail(cairo_status_to_string(status));
}
