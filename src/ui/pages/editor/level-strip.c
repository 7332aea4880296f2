#include "ui/pages/editor/level-strip.h"

#include <glib/gi18n.h>

#include "games/registry.h"
#include "ui/common/keys.h"
#include "ui/pages/editor/level-row.h"

struct _QdLevelStrip {
  GtkBox parent_instance;

  GtkListView *list;
  GMenu *games_section;
  GtkPopover *context_menu;

  QdEditor *editor;
  GtkSelectionModel *selection;
  gboolean syncing; /* the selection and the editor are being brought into step */
};

G_DEFINE_FINAL_TYPE(QdLevelStrip, qd_level_strip, GTK_TYPE_BOX)

static guint activated_signal;

static void
follow_editor(QdLevelStrip *self)
{
  const GArray *chosen = qd_editor_get_chosen(self->editor);

  if (self->syncing || chosen->len == 0)
    return;

  g_autoptr(GtkBitset) wanted = gtk_bitset_new_empty();
  g_autoptr(GtkBitset) all =
      gtk_bitset_new_range(0, qd_pack_get_n_levels(qd_editor_get_pack(self->editor)));
  guint position = qd_editor_get_position(self->editor);

  for (guint i = 0; i < chosen->len; i++)
    gtk_bitset_add(wanted, g_array_index(chosen, guint, i));
  self->syncing = TRUE;
  /* This way the list also learns where a Shift+click starts from. */
  gtk_widget_activate_action(GTK_WIDGET(self->list), "list.select-item", "(ubb)", position, FALSE,
                             FALSE);
  gtk_selection_model_set_selection(self->selection, wanted, all);
  self->syncing = FALSE;
  gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", position);
}

static void
on_selection_changed(QdLevelStrip *self)
{
  if (self->syncing)
    return;

  g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
  guint n_selected = (guint)gtk_bitset_get_size(selected);
  g_autofree guint *positions = g_new(guint, n_selected);

  for (guint i = 0; i < n_selected; i++)
    positions[i] = gtk_bitset_get_nth(selected, i);
  self->syncing = TRUE;
  qd_editor_choose(self->editor, positions, n_selected);
  self->syncing = FALSE;
  if (n_selected == 0)
    follow_editor(self);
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

  if (!qd_editor_is_chosen(self->editor, from))
    qd_editor_open(self->editor, from);
  qd_editor_gather(self->editor, gap);
  return TRUE;
}

/* @x and @y are in @row. */
static void
show_menu(QdLevelStrip *self, GtkWidget *row, double x, double y)
{
  QdLevelItem *item = qd_level_row_get_item(QD_LEVEL_ROW(row));
  graphene_point_t point;

  if (!item || !gtk_widget_compute_point(row, GTK_WIDGET(self),
                                         &GRAPHENE_POINT_INIT((float)x, (float)y), &point))
    return;
  if (!qd_editor_is_chosen(self->editor, qd_level_item_get_position(item)))
    qd_editor_open(self->editor, qd_level_item_get_position(item));
  gtk_popover_set_pointing_to(self->context_menu,
                              &(GdkRectangle){ (int)point.x, (int)point.y, 1, 1 });
  gtk_popover_popup(self->context_menu);
}

static void
on_held(GtkGesture *gesture, double x, double y, QdLevelStrip *self)
{
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  show_menu(self, row_of(gesture), x, y);
}

static void
on_secondary_click(GtkGesture *gesture, int n_presses, double x, double y, QdLevelStrip *self)
{
  on_held(gesture, x, y, self);
}

static void
show_menu_at_focus(GtkWidget *widget, const char *action, GVariant *unused)
{
  GtkWidget *focus = gtk_widget_get_focus_child(GTK_WIDGET(QD_LEVEL_STRIP(widget)->list));
  GtkWidget *row = focus ? gtk_widget_get_first_child(focus) : NULL;

  if (row)
    show_menu(QD_LEVEL_STRIP(widget), row, gtk_widget_get_width(row) / 2.0,
              gtk_widget_get_height(row));
}

static void
on_setup(QdLevelStrip *self, GtkListItem *list_item)
{
  GtkWidget *row = gtk_list_item_get_child(list_item);
  GtkDragSource *source = gtk_drag_source_new();
  GtkDropTarget *target = gtk_drop_target_new(QD_TYPE_LEVEL_ITEM, GDK_ACTION_MOVE);
  GtkGesture *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
  GtkGesture *hold = g_object_new(GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL);

  gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
  g_signal_connect(source, "prepare", G_CALLBACK(on_drag_prepare), NULL);
  g_signal_connect(target, "motion", G_CALLBACK(on_drop_motion), NULL);
  g_signal_connect(target, "leave", G_CALLBACK(on_drop_leave), NULL);
  g_signal_connect_object(target, "drop", G_CALLBACK(on_drop), self, 0);
  g_signal_connect_object(click, "pressed", G_CALLBACK(on_secondary_click), self, 0);
  g_signal_connect_object(hold, "pressed", G_CALLBACK(on_held), self, 0);
  gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(click));
  gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(hold));
  gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(source));
  gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(target));
}

void
qd_level_strip_set_editor(QdLevelStrip *self, QdEditor *editor)
{
  g_autoptr(GtkListItemFactory) factory = qd_level_row_factory_new(NULL);

  self->editor = g_object_ref(editor);
  self->selection = GTK_SELECTION_MODEL(
      gtk_multi_selection_new(g_object_ref(G_LIST_MODEL(qd_editor_get_pack(editor)))));
  g_signal_connect_object(factory, "setup", G_CALLBACK(on_setup), self, G_CONNECT_SWAPPED);
  gtk_list_view_set_factory(self->list, factory);
  gtk_list_view_set_model(self->list, self->selection);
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
  gtk_widget_class_bind_template_child(widget_class, QdLevelStrip, context_menu);
  gtk_widget_class_bind_template_callback(widget_class, on_activate);
  gtk_widget_class_install_action(widget_class, "strip.menu", NULL, show_menu_at_focus);
}

static void
qd_level_strip_init(QdLevelStrip *self)
{
  static const QdKey keys[] = {
    { NULL, "Menu|<Shift>F10", "strip.menu" },
    { NULL, "Delete", "editor.delete" },
  };

  gtk_widget_init_template(GTK_WIDGET(self));
  qd_keys_attach(GTK_WIDGET(self->list), &(QdKeyTable)QD_KEY_TABLE(NULL, keys));
  for (const QdRules *const *rules = qd_games_list(); *rules; rules++) {
    g_autofree char *action = g_strconcat("editor.add::", (*rules)->id, NULL);

    if ((*rules)->design)
      g_menu_append(self->games_section, _((*rules)->name), action);
  }
}
