#include "ui/pages/editor/palette-editor.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/palette.h"
#include "ui/compat/choosers.h"

#define N_COLUMNS 5

struct _QdPaletteEditor {
  AdwPreferencesGroup parent_instance;

  GtkGrid *grid;
  GtkWidget *warning;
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
  QdPalette palette = { QD_N_DEFAULT_COLOURS };

  if (self->updating || !qd_editor_get_level(self->editor))
    return;
  for (int i = 0; i < palette.n_colours; i++)
    palette.colours[i] = read_colour(self->buttons[i]);
  set_palette(self, palette);
}

static gboolean
is_hard_to_see(const QdLevel *level)
{
  const QdDesign *design = level->rules->design;
  QdPalette in_use = { 0 };
  guint seen = 1; /* brushes that paint no colour count as 0 */

  for (int i = 0; i < qd_level_n_cells(level); i++) {
    int colour = design->brushes[design->pick(level, qd_level_point(level, i))].colour;

    if (!(seen >> colour & 1))
      in_use.colours[in_use.n_colours++] = qd_palette_get(&level->palette, colour - 1);
    seen |= 1U << colour;
  }
  for (QdVision vision = 0; in_use.n_colours > 1 && vision < QD_N_VISIONS; vision++) {
    if (qd_palette_min_distance(&in_use, vision) < QD_PALETTE_MIN_DISTANCE)
      return TRUE;
  }
  return FALSE;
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
    guint32 colour = qd_palette_get(&level->palette, i);
    GdkRGBA rgba = { (float)(colour >> 16) / 255, (float)(colour >> 8 & 0xff) / 255,
                     (float)(colour & 0xff) / 255, 1 };

    g_object_set(self->buttons[i], "rgba", &rgba, "visible",
                 has_brush_for(level->rules->design, i + 1), NULL);
  }
  self->updating = FALSE;
  gtk_widget_set_sensitive(self->reset_button, level->palette.n_colours > 0);
  gtk_widget_set_visible(self->warning, level->palette.n_colours > 0 && is_hard_to_see(level));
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
