#include "ui/pages/editor/level-strip.h"

#include <glib/gi18n.h>

#include "games/registry.h"
#include "ui/pages/editor/level-row.h"

struct _QdLevelStrip {
  GtkBox parent_instance;

  GtkListView *list;
  GMenu *games_section;

  QdEditor *editor;
  GtkSingleSelection *selection;
};

G_DEFINE_FINAL_TYPE(QdLevelStrip, qd_level_strip, GTK_TYPE_BOX)

static guint activated_signal;

static void
follow_editor(QdLevelStrip *self)
{
  guint position = qd_editor_get_position(self->editor);

  if (!qd_editor_get_level(self->editor))
    return;
  gtk_single_selection_set_selected(self->selection, position);
  gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", position);
}

static void
on_selection_changed(QdLevelStrip *self)
{
  qd_editor_open(self->editor, gtk_single_selection_get_selected(self->selection));
}

static void
on_activate(QdLevelStrip *self, guint position)
{
  qd_editor_open(self->editor, position);
  g_signal_emit(self, activated_signal, 0);
}

static GtkWidget *
row_of(gpointer controller)
{
  return gtk_event_controller_get_widget(controller);
}

static GdkContentProvider *
on_drag_prepare(GtkDragSource *source, double x, double y)
{
  QdLevelItem *item = qd_level_row_get_item(QD_LEVEL_ROW(row_of(source)));
  g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(row_of(source));
  g_autoptr(GdkPaintable) still = gdk_paintable_get_current_image(live);

  gtk_drag_source_set_icon(source, still, (int)x, (int)y);
  return item ? gdk_content_provider_new_typed(QD_TYPE_LEVEL_ITEM, item) : NULL;
}

static gboolean
is_in_lower_half(GtkDropTarget *target, double y)
{
  return y > gtk_widget_get_height(row_of(target)) / 2.0;
}

static void
on_drop_leave(GtkDropTarget *target)
{
  gtk_widget_remove_css_class(row_of(target), "drop-above");
  gtk_widget_remove_css_class(row_of(target), "drop-below");
}

static GdkDragAction
on_drop_motion(GtkDropTarget *target, double x, double y)
{
  on_drop_leave(target);
  gtk_widget_add_css_class(row_of(target),
                           is_in_lower_half(target, y) ? "drop-below" : "drop-above");
  return GDK_ACTION_MOVE;
}

static gboolean
on_drop(GtkDropTarget *target, const GValue *value, double x, double y, QdLevelStrip *self)
{
  QdLevelItem *dragged = g_value_get_object(value);
  QdLevelItem *under = qd_level_row_get_item(QD_LEVEL_ROW(row_of(target)));
  guint from = qd_level_item_get_position(dragged);

  on_drop_leave(target);
  if (!under || qd_pack_get_item(qd_editor_get_pack(self->editor), from) != dragged)
    return FALSE;

  guint gap = qd_level_item_get_position(under) + is_in_lower_half(target, y);

  qd_editor_move(self->editor, from, gap > from ? gap - 1 : gap);
  return TRUE;
}

static void
on_setup(QdLevelStrip *self, GtkListItem *list_item)
{
  GtkWidget *row = gtk_list_item_get_child(list_item);
  GtkDragSource *source = gtk_drag_source_new();
  GtkDropTarget *target = gtk_drop_target_new(QD_TYPE_LEVEL_ITEM, GDK_ACTION_MOVE);

  gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
  g_signal_connect(source, "prepare", G_CALLBACK(on_drag_prepare), NULL);
  g_signal_connect(target, "motion", G_CALLBACK(on_drop_motion), NULL);
  g_signal_connect(target, "leave", G_CALLBACK(on_drop_leave), NULL);
  g_signal_connect_object(target, "drop", G_CALLBACK(on_drop), self, 0);
  gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(source));
  gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(target));
}

void
qd_level_strip_set_editor(QdLevelStrip *self, QdEditor *editor)
{
  g_autoptr(GtkListItemFactory) factory = qd_level_row_factory_new(NULL);

  self->editor = g_object_ref(editor);
  /* With autoselect it would open levels of its own choosing while the pack changes. */
  self->selection = g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "model",
                                 qd_editor_get_pack(editor), NULL);
  g_signal_connect_object(factory, "setup", G_CALLBACK(on_setup), self, G_CONNECT_SWAPPED);
  gtk_list_view_set_factory(self->list, factory);
  gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(self->selection));
  g_signal_connect_object(self->selection, "selection-changed", G_CALLBACK(on_selection_changed),
                          self, G_CONNECT_SWAPPED);
  g_signal_connect_object(editor, "edited", G_CALLBACK(follow_editor), self, G_CONNECT_SWAPPED);
  follow_editor(self);
}

static void
dispose(GObject *object)
{
  QdLevelStrip *self = QD_LEVEL_STRIP(object);

  g_clear_object(&self->selection);
  g_clear_object(&self->editor);
  G_OBJECT_CLASS(qd_level_strip_parent_class)->dispose(object);
}

static void
qd_level_strip_class_init(QdLevelStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dispose;
  activated_signal = g_signal_new("activated", QD_TYPE_LEVEL_STRIP, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/editor/level-strip.ui");
  gtk_widget_class_bind_template_child(widget_class, QdLevelStrip, list);
  gtk_widget_class_bind_template_child(widget_class, QdLevelStrip, games_section);
  gtk_widget_class_bind_template_callback(widget_class, on_activate);
}

static void
qd_level_strip_init(QdLevelStrip *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (const QdRules *const *rules = qd_games_list(); *rules; rules++) {
    g_autofree char *action = g_strconcat("editor.add::", (*rules)->id, NULL);

    if ((*rules)->design)
      g_menu_append(self->games_section, _((*rules)->name), action);
  }
}
