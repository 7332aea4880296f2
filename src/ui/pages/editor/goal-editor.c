#include "ui/pages/editor/goal-editor.h"

#include <glib/gi18n.h>

#include "ui/common/option-row.h"

struct _QdGoalEditor {
  AdwPreferencesGroup parent_instance;

  QdEditor *editor;
  GtkMenuButton *add_button;
  GtkWidget *rows[QD_MAX_OPTIONS]; /* NULL for an option that is no goal */
  GtkWidget *remove_buttons[QD_MAX_OPTIONS];
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(QdGoalEditor, qd_goal_editor, ADW_TYPE_PREFERENCES_GROUP)

static void
set_goal(QdGoalEditor *self, int option, gint64 amount, const char *topic)
{
  g_autoptr(QdLevel) draft = qd_level_copy(qd_editor_get_level(self->editor));

  draft->rules->design->set_goal(draft, option, amount);
  qd_editor_commit(self->editor, draft, topic);
}

static void
add_goal(GtkWidget *widget, const char *action, GVariant *option)
{
  set_goal(QD_GOAL_EDITOR(widget), g_variant_get_int32(option), QD_USUAL_GOAL, NULL);
}

static void
remove_goal(GtkWidget *widget, const char *action, GVariant *option)
{
  set_goal(QD_GOAL_EDITOR(widget), g_variant_get_int32(option), 0, NULL);
  gtk_widget_grab_focus(GTK_WIDGET(QD_GOAL_EDITOR(widget)->add_button));
}

static void
on_amount_changed(QdGoalEditor *self, GtkAdjustment *adjustment)
{
  const QdLevel *level = self->updating ? NULL : qd_editor_get_level(self->editor);

  for (int i = 0; level && i < QD_MAX_OPTIONS; i++) {
    if (self->rows[i] && qd_option_row_get_adjustment(self->rows[i]) == adjustment) {
      set_goal(self, i, qd_option_row_get_value(self->rows[i]), level->rules->options[i].key);
      return;
    }
  }
}

static GtkWidget *
row_new(QdGoalEditor *self, QdOption option)
{
  if (option.type != QD_OPTION_INT)
    return g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _(option.label),
                        "focusable", FALSE, NULL);

  option.fallback = option.min = 1;

  GtkWidget *row = qd_option_row_new(&option, 1);

  g_signal_connect_object(qd_option_row_get_adjustment(row), "value-changed",
                          G_CALLBACK(on_amount_changed), self, G_CONNECT_SWAPPED);
  return row;
}

static GtkWidget *
remove_button_new(const QdRules *rules, int option)
{
  /* Translators: %s is a goal, such as “Collect Red”. */
  g_autofree char *name = g_strdup_printf(_("Remove “%s”"), _(rules->options[option].label));
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "has-frame", FALSE,
                   "valign", GTK_ALIGN_CENTER, "tooltip-text", name, NULL);

  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", option);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "goal.remove");
  return button;
}

void
qd_goal_editor_set_rules(QdGoalEditor *self, const QdRules *rules)
{
  self->updating = TRUE;
  gtk_widget_set_visible(GTK_WIDGET(self), rules->design->goal_options != 0);
  for (int i = 0; i < QD_MAX_OPTIONS; i++) {
    if (self->rows[i])
      adw_preferences_group_remove(ADW_PREFERENCES_GROUP(self), g_steal_pointer(&self->rows[i]));
    if (!(rules->design->goal_options >> i & 1))
      continue;
    self->rows[i] = row_new(self, rules->options[i]);
    self->remove_buttons[i] = remove_button_new(rules, i);
    adw_action_row_add_suffix(ADW_ACTION_ROW(self->rows[i]), self->remove_buttons[i]);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(self), self->rows[i]);
  }
  self->updating = FALSE;
}

void
qd_goal_editor_show(QdGoalEditor *self)
{
  const QdLevel *level = qd_editor_get_level(self->editor);
  int n_goals = 0;

  self->updating = TRUE;
  for (int i = 0; i < QD_MAX_OPTIONS; i++) {
    if (!self->rows[i])
      continue;

    gint64 amount = level->rules->design->get_goal(level, i);

    n_goals += amount > 0;
    gtk_widget_set_visible(self->rows[i], amount > 0);
    if (amount > 0 && qd_option_row_get_adjustment(self->rows[i]) &&
        qd_option_row_get_value(self->rows[i]) != amount)
      qd_option_row_set_value(self->rows[i], amount);
  }
  for (int i = 0; i < QD_MAX_OPTIONS; i++) {
    if (self->rows[i])
      gtk_widget_set_visible(self->remove_buttons[i], n_goals > 1);
  }
  self->updating = FALSE;
}

static void
fill_menu(GtkMenuButton *button, gpointer data)
{
  QdGoalEditor *self = data;
  const QdLevel *level = qd_editor_get_level(self->editor);
  g_autoptr(GMenu) menu = g_menu_new();

  for (int i = 0; i < QD_MAX_OPTIONS; i++) {
    g_autofree char *action = g_strdup_printf("goal.add(%d)", i);

    if (self->rows[i] && level->rules->design->get_goal(level, i) == 0)
      g_menu_append(menu, _(level->rules->options[i].label), action);
  }
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void
qd_goal_editor_set_editor(QdGoalEditor *self, QdEditor *editor)
{
  self->editor = g_object_ref(editor);
}

static void
dispose(GObject *object)
{
  QD_GOAL_EDITOR(object)->updating = TRUE;
  g_clear_object(&QD_GOAL_EDITOR(object)->editor);
  G_OBJECT_CLASS(qd_goal_editor_parent_class)->dispose(object);
}

static void
qd_goal_editor_class_init(QdGoalEditorClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = dispose;
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "goal.add", "i", add_goal);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "goal.remove", "i", remove_goal);
}

static void
qd_goal_editor_init(QdGoalEditor *self)
{
  self->add_button =
      g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic", "has-frame", FALSE,
                   "valign", GTK_ALIGN_CENTER, "tooltip-text", _("Add a Goal"), NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->add_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Add a Goal"), -1);
  gtk_menu_button_set_create_popup_func(self->add_button, fill_menu, self, NULL);
  g_object_set(self, "title", _("Goals"), "header-suffix", self->add_button, NULL);
}
