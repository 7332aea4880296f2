#include "ui/pages/editor/palette-editor.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/palette.h"
#include "ui/compat/choosers.h"
#include "ui/pages/editor/wording.h"
#include "ui/painters/painter.h"

#define N_COLUMNS 5

struct _QdPaletteEditor {
  AdwPreferencesGroup parent_instance;

  GtkGrid *grid;
  GtkLabel *warning;
  GtkWidget *reset_button;

  QdEditor *editor;
  GtkWidget *buttons[QD_N_DEFAULT_COLOURS];
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(QdPaletteEditor, qd_palette_editor, ADW_TYPE_PREFERENCES_GROUP)

static void
set_palette(QdPaletteEditor *self, QdPalette palette)
{
  g_autoptr(QdLevel) draft = qd_level_copy(qd_editor_get_level(self->editor));

  draft->palette = palette;
  qd_editor_commit(self->editor, draft, NULL);
}

static void
on_invent(QdPaletteEditor *self)
{
  set_palette(self, qd_palette_generate(g_random_int(), QD_MAX_GENERATED_COLOURS));
}

static void
on_reset(QdPaletteEditor *self)
{
  set_palette(self, (QdPalette){ 0 });
}

static guint32
read_colour(GtkWidget *button)
{
  g_autoptr(GdkRGBA) rgba = NULL;

  g_object_get(button, "rgba", &rgba, NULL);
  return lroundf(rgba->red * 255) << 16 | lroundf(rgba->green * 255) << 8 |
         lroundf(rgba->blue * 255);
}

static void
on_colour_chosen(QdPaletteEditor *self)
{
  if (self->updating || !qd_editor_get_level(self->editor))
    return;

  /* A file can have more colours than there are buttons. */
  QdPalette palette = qd_editor_get_level(self->editor)->palette;

  palette.n_colours = MAX(palette.n_colours, QD_N_DEFAULT_COLOURS);
  for (int i = 0; i < QD_N_DEFAULT_COLOURS; i++)
    palette.colours[i] = read_colour(self->buttons[i]);
  set_palette(self, palette);
}

/* Names the closest two colours on the board, if anyone would confuse them; else NULL. */
static char *
describe_confusion(const QdLevel *level)
{
  const QdDesign *design = level->rules->design;
  double least = QD_PALETTE_MIN_DISTANCE;
  int closest[2] = { 0, 0 };
  guint in_use = 0; /* brushes that paint no colour count as 0 */

  for (int i = 0; i < qd_level_n_cells(level); i++)
    in_use |= 1U << design->brushes[design->pick(level, qd_level_point(level, i))].colour;
  for (int a = 1; a <= QD_MAX_PALETTE; a++) {
    for (int b = a + 1; in_use >> a & 1 && in_use >> b; b++) {
      QdPalette pair = {
        2, { qd_palette_get(&level->palette, a - 1), qd_palette_get(&level->palette, b - 1) }
      };

      for (QdVision vision = 0; in_use >> b & 1 && vision < QD_N_VISIONS; vision++) {
        if (qd_palette_min_distance(&pair, vision) < least) {
          least = qd_palette_min_distance(&pair, vision);
          closest[0] = a;
          closest[1] = b;
        }
      }
    }
  }
  if (!closest[0])
    return NULL;

  g_autofree char *first = qd_palette_describe(&level->palette, closest[0] - 1);
  g_autofree char *second = qd_palette_describe(&level->palette, closest[1] - 1);

  return g_strdup_printf(
      /* Translators: each colour has its number, and a name such as “dark green”. */
      _("Some players will find colours %d (%s) and %d (%s) hard to tell apart."), closest[0],
      first, closest[1], second);
}

static gboolean
has_brush_for(const QdDesign *design, int colour)
{
  for (int i = 0; i < design->n_brushes; i++) {
    if (design->brushes[i].colour == colour)
      return TRUE;
  }
  return FALSE;
}

static void
update(QdPaletteEditor *self)
{
  const QdLevel *level = qd_editor_get_level(self->editor);
  gboolean has_palette = level && level->rules->design->has_palette;

  gtk_widget_set_visible(GTK_WIDGET(self), has_palette);
  if (!has_palette)
    return;

  self->updating = TRUE;
  for (int i = 0; i < QD_N_DEFAULT_COLOURS; i++) {
    GdkRGBA rgba = qd_rgba(qd_palette_get(&level->palette, i), 1);

    g_object_set(self->buttons[i], "rgba", &rgba, "visible",
                 has_brush_for(level->rules->design, i + 1), NULL);
  }
  self->updating = FALSE;
  gtk_widget_set_sensitive(self->reset_button, level->palette.n_colours > 0);

  g_autofree char *warning = level->palette.n_colours > 0 ? describe_confusion(level) : NULL;

  qd_label_show_text(self->warning, warning);
}

void
qd_palette_editor_set_editor(QdPaletteEditor *self, QdEditor *editor)
{
  self->editor = g_object_ref(editor);
  g_signal_connect_object(editor, "edited", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  update(self);
}

static void
dispose(GObject *object)
{
  g_clear_object(&QD_PALETTE_EDITOR(object)->editor);
  G_OBJECT_CLASS(qd_palette_editor_parent_class)->dispose(object);
}

static void
qd_palette_editor_class_init(QdPaletteEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dispose;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/editor/palette-editor.ui");
  gtk_widget_class_bind_template_child(widget_class, QdPaletteEditor, grid);
  gtk_widget_class_bind_template_child(widget_class, QdPaletteEditor, warning);
  gtk_widget_class_bind_template_child(widget_class, QdPaletteEditor, reset_button);
  gtk_widget_class_bind_template_callback(widget_class, on_invent);
  gtk_widget_class_bind_template_callback(widget_class, on_reset);
}

static void
qd_palette_editor_init(QdPaletteEditor *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = 0; i < QD_N_DEFAULT_COLOURS; i++) {
    g_autofree char *name = g_strdup_printf(_("Change Colour %d"), i + 1);

    self->buttons[i] = qd_colour_button_new(name);
    gtk_widget_set_tooltip_text(self->buttons[i], name);
    /* The button inside is the one that takes the focus. */
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(self->buttons[i])),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_signal_connect_swapped(self->buttons[i], "notify::rgba", G_CALLBACK(on_colour_chosen), self);
    gtk_grid_attach(self->grid, self->buttons[i], i % N_COLUMNS, i / N_COLUMNS, 1, 1);
  }
}
