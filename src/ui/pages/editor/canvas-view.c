#include "ui/pages/editor/canvas-view.h"

#include <glib/gi18n.h>

#include "ui/board/thumbnail.h"
#include "ui/compat/css.h"

#define BRUSHES_ACROSS 8 /* below the board, in a narrow window */
#define BRUSHES_DOWN 12  /* beside it */
#define N_BRUSH_KEYS 10

struct _QdCanvasView {
  QdAdaptiveBin parent_instance;

  GtkBox *toolbar;
  GtkBox *tools_row;
  GtkWidget *history_box;
  GtkWidget *tools_box;
  GtkWidget *board_box;
  GtkWidget *symmetry_button;
  GtkBox *work_box;
  GtkWidget *brush_scroller;
  GtkGrid *brush_grid;
  QdBoard *board;
  GtkWidget *hint_box;
  GtkLabel *hint;
  GtkWidget *done_button;
  GMenu *backgrounds;

  QdCanvas *canvas;
  QdLevel *swatch_level; /* whose game and palette the brushes show */
};

G_DEFINE_FINAL_TYPE(QdCanvasView, qd_canvas_view, QD_TYPE_ADAPTIVE_BIN)

static const QdGuides guides[] = {
  [QD_SYMMETRY_LEFT_RIGHT] = QD_GUIDE_VERTICAL,
  [QD_SYMMETRY_TOP_BOTTOM] = QD_GUIDE_HORIZONTAL,
  [QD_SYMMETRY_BOTH] = QD_GUIDE_VERTICAL | QD_GUIDE_HORIZONTAL,
  [QD_SYMMETRY_HALF_TURN] = QD_GUIDE_CENTRE,
  [QD_SYMMETRY_QUARTER_TURN] = QD_GUIDE_CENTRE,
};

static GtkWidget *
brush_button_new(const QdLevel *level, int index)
{
  const QdBrush *brush = &level->rules->design->brushes[index];
  g_autoptr(GdkPaintable) swatch = brush->icon_name ? NULL : qd_swatch_new(level, brush->cell);
  GtkWidget *image = swatch ? gtk_image_new_from_paintable(swatch)
                            : gtk_image_new_from_icon_name(brush->icon_name);
  /* Translators: a brush, and the digit key that chooses it. */
  g_autofree char *with_key = g_strdup_printf(_("%s (%d)"), _(brush->label), (index + 1) % 10);
  GtkWidget *button =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", image, "focus-on-click", FALSE, "has-frame",
                   FALSE, "tooltip-text", index < N_BRUSH_KEYS ? with_key : _(brush->label), NULL);

  if (swatch && brush->cell == QD_CELL_HOLE)
    gtk_widget_add_css_class(image, "hole");
  else if (swatch && brush->colour)
    gtk_widget_add_css_class(image, "colour");
  gtk_image_set_pixel_size(GTK_IMAGE(image), swatch ? 32 : 20);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", index);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "editor.brush");
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(brush->label), -1);
  return button;
}

static void
fill_brushes(QdCanvasView *self)
{
  GtkWidget *old;

  while ((old = gtk_widget_get_first_child(GTK_WIDGET(self->brush_grid))))
    gtk_grid_remove(self->brush_grid, old);
  if (!self->swatch_level)
    return;

  int n_brushes = self->swatch_level->rules->design->n_brushes;
  int n_rows = (n_brushes + BRUSHES_ACROSS - 1) / BRUSHES_ACROSS;
  int n_columns = qd_adaptive_bin_get_narrow(QD_ADAPTIVE_BIN(self))
                      ? (n_brushes + n_rows - 1) / n_rows
                      : (n_brushes + BRUSHES_DOWN - 1) / BRUSHES_DOWN;

  for (int i = 0; i < n_brushes; i++)
    gtk_grid_attach(self->brush_grid, brush_button_new(self->swatch_level, i), i % n_columns,
                    i / n_columns, 1, 1);
}

static void
fill_backgrounds(QdCanvasView *self)
{
  const QdDesign *design = self->swatch_level->rules->design;

  g_menu_remove_all(self->backgrounds);
  for (int i = 0; i < design->n_brushes; i++) {
    g_autofree char *action = g_strdup_printf("editor.background(%d)", i);

    if (design->brushes[i].kind == QD_BRUSH_AREA && !design->brushes[i].icon_name)
      g_menu_append(self->backgrounds, _(design->brushes[i].label), action);
  }
}

/* A narrow view gives the tools a row of their own, and puts the brushes below the board. */
static void
arrange(QdCanvasView *self)
{
  gboolean narrow = qd_adaptive_bin_get_narrow(QD_ADAPTIVE_BIN(self));
  g_autoptr(GtkWidget) tools = g_object_ref(self->tools_box);

  gtk_box_remove(GTK_BOX(gtk_widget_get_parent(tools)), tools);
  if (narrow)
    gtk_box_append(self->tools_row, tools);
  else
    gtk_box_insert_child_after(self->toolbar, tools, self->history_box);
  gtk_widget_set_visible(GTK_WIDGET(self->tools_row),
                         narrow && gtk_widget_get_visible(GTK_WIDGET(self->toolbar)));
  gtk_widget_set_hexpand(self->board_box, narrow);
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self->work_box),
                                 narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_box_reorder_child_after(self->work_box, self->brush_scroller,
                              narrow ? GTK_WIDGET(self->board) : NULL);
  gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(self->brush_scroller), GTK_POLICY_NEVER,
                                 narrow ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC);
  fill_brushes(self);
}

/* NULL if there is nothing to add to the brush's own tooltip. */
static const char *
describe_tool(QdCanvas *canvas, const QdLevel *level, const QdBrush *brush)
{
  if (qd_symmetry_on(level, qd_canvas_get_symmetry(canvas)) != qd_canvas_get_symmetry(canvas))
    return _("Quarter turns need a square board, so strokes are repeated by a half turn");
  if (qd_canvas_get_anchor(canvas, NULL))
    return brush->kind == QD_BRUSH_SWAP ? _("Choose the cell to swap it with")
                                        : _("Choose cells to link or unlink");
  switch (qd_canvas_get_tool(canvas)) {
  case QD_TOOL_ERASER:
    return _("Drag to erase");
  case QD_TOOL_PICKER:
    return _("Choose a cell to paint with what is in it");
  case QD_TOOL_SELECT:
    return qd_canvas_get_selection(canvas, NULL) ? _("Drag the selection to move it")
                                                 : _("Drag to select cells");
  default:
    return brush->tooltip ? NULL : _(brush->label);
  }
}

static void
show_canvas(QdCanvasView *self)
{
  const QdLevel *level = qd_editor_get_level(qd_canvas_get_editor(self->canvas));
  QdSymmetry symmetry = qd_canvas_get_symmetry(self->canvas);
  g_autoptr(GArray) links = qd_canvas_list_links(self->canvas);
  QdExtent area;
  gboolean selected = qd_canvas_get_selection(self->canvas, &area);

  if (!level)
    return;

  const QdBrush *brush = &level->rules->design->brushes[qd_canvas_get_brush(self->canvas)];

  qd_board_set_selection(
      self->board, selected ? &(GdkRectangle){ area.x, area.y, area.width, area.height } : NULL);
  qd_board_set_marks(self->board, QD_MARK_LINK, links);
  qd_board_set_guides(self->board, guides[symmetry]);
  qd_set_css_class(self->symmetry_button, "in-use", symmetry != QD_SYMMETRY_NONE);

  const char *hint = describe_tool(self->canvas, level, brush);
  g_autofree char *text =
      /* Translators: the name of a brush, and what it does. */
      hint ? g_strdup(hint) : g_strdup_printf(_("%s: %s"), _(brush->label), _(brush->tooltip));

  gtk_label_set_text(self->hint, text);
  gtk_widget_set_visible(self->done_button, selected || links->len > 0);
}

static void
follow_level(QdCanvasView *self, QdEditor *editor)
{
  const QdLevel *level = qd_editor_get_level(editor);
  const QdLevel *shown = self->swatch_level;

  if (!level || (shown && shown->rules == level->rules &&
                 memcmp(&shown->palette, &level->palette, sizeof level->palette) == 0))
    return;
  g_clear_pointer(&self->swatch_level, qd_level_unref);
  self->swatch_level = qd_level_ref(level);
  fill_backgrounds(self);
  fill_brushes(self);
}

/* The buttons take no focus, so a field that has it would go on taking the keys. */
static void
on_pressed(QdCanvasView *self)
{
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));

  if (!focus || !gtk_widget_is_ancestor(focus, GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void
on_stroke_begin(QdCanvasView *self, const QdStroke *stroke)
{
  qd_canvas_press(self->canvas, stroke->at, stroke->button == GDK_BUTTON_SECONDARY);
}

static void
on_stroke_update(QdCanvasView *self, const QdStroke *stroke)
{
  qd_canvas_drag(self->canvas, stroke->at, stroke->inside);
}

static void
on_stroke_end(QdCanvasView *self, const QdStroke *stroke)
{
  qd_canvas_drag(self->canvas, stroke->at, stroke->inside);
  qd_canvas_release(self->canvas);
}

static void
on_stroke_cancel(QdCanvasView *self)
{
  if (self->canvas)
    qd_canvas_cancel(self->canvas);
}

void
qd_canvas_view_set_canvas(QdCanvasView *self, QdCanvas *canvas)
{
  QdEditor *editor = qd_canvas_get_editor(canvas);

  self->canvas = g_object_ref(canvas);
  g_signal_connect_object(canvas, "changed", G_CALLBACK(show_canvas), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(editor, "edited", G_CALLBACK(follow_level), self, G_CONNECT_SWAPPED);
  follow_level(self, editor);
  show_canvas(self);
}

void
qd_canvas_view_set_show_tools(QdCanvasView *self, gboolean show)
{
  gtk_widget_set_visible(GTK_WIDGET(self->toolbar), show);
  gtk_widget_set_visible(GTK_WIDGET(self->tools_row),
                         show && qd_adaptive_bin_get_narrow(QD_ADAPTIVE_BIN(self)));
  gtk_widget_set_visible(self->brush_scroller, show);
  gtk_widget_set_visible(self->hint_box, show);
  /* With no tool in sight, a touch must not paint. */
  gtk_widget_set_can_target(GTK_WIDGET(self->board), show);
}

QdBoard *
qd_canvas_view_get_board(QdCanvasView *self)
{
  return self->board;
}

static void
dispose(GObject *object)
{
  QdCanvasView *self = QD_CANVAS_VIEW(object);

  g_clear_object(&self->canvas);
  g_clear_pointer(&self->swatch_level, qd_level_unref);
  G_OBJECT_CLASS(qd_canvas_view_parent_class)->dispose(object);
}

static void
qd_canvas_view_class_init(QdCanvasViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dispose;

  g_type_ensure(QD_TYPE_BOARD);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/editor/canvas-view.ui");
  gtk_widget_class_bind_template_child(widget_class, QdCanvasView, toolbar);
  gtk_widget_class_bind_template_child(widget_class, QdCanvasView, tools_row);
  gtk_widget_class_bind_template_child(widget_class, QdCanvasView, history_box);
  gtk_widget_class_bind_template_child(widget_class, QdCanvasView, tools_box);
  gtk_widget_class_bind_template_child(widget_class, QdCanvasView, board_box);
  gtk_widget_class_bind_template_child(widget_class, QdCanvasView, symmetry_button);
  gtk_widget_class_bind_template_child(widget_class, QdCanvasView, work_box);
  gtk_widget_class_bind_template_child(widget_class, QdCanvasView, brush_scroller);
  gtk_widget_class_bind_template_child(widget_class, QdCanvasView, brush_grid);
  gtk_widget_class_bind_template_child(widget_class, QdCanvasView, board);
  gtk_widget_class_bind_template_child(widget_class, QdCanvasView, hint_box);
  gtk_widget_class_bind_template_child(widget_class, QdCanvasView, hint);
  gtk_widget_class_bind_template_child(widget_class, QdCanvasView, done_button);
  gtk_widget_class_bind_template_child(widget_class, QdCanvasView, backgrounds);
  gtk_widget_class_bind_template_callback(widget_class, on_pressed);
  gtk_widget_class_bind_template_callback(widget_class, arrange);
  gtk_widget_class_bind_template_callback(widget_class, on_stroke_begin);
  gtk_widget_class_bind_template_callback(widget_class, on_stroke_update);
  gtk_widget_class_bind_template_callback(widget_class, on_stroke_end);
  gtk_widget_class_bind_template_callback(widget_class, on_stroke_cancel);
}

static void
qd_canvas_view_init(QdCanvasView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  arrange(self);
}
