#include <glib/gi18n.h>

#include "games/registry.h"
#include "model/editor/generator.h"
#include "model/editor/transform.h"
#include "ui/common/option-row.h"
#include "ui/common/requests.h"
#include "ui/compat/dialogs.h"
#include "ui/pages/editor/dialogs.h"
#include "ui/pages/editor/wording.h"

#define MAX_COUNT 100
#define SECONDS_PER_LEVEL 20
#define LAST_RECIPE_KEY "qd-last-recipe"

G_DECLARE_FINAL_TYPE(QdGenerateDialog, qd_generate_dialog, QD, GENERATE_DIALOG, QdPage)

struct _QdGenerateDialog {
  QdPage parent_instance;

  GtkWidget *form;
  AdwComboRow *game_row;
  AdwBin *knobs_bin;
  AdwPreferencesGroup *output_group;
  GtkLabel *error;
  GtkSpinner *spinner;
  GtkButton *button;

  QdEditor *editor;
  GPtrArray *games; /* QdRules, as the game row lists them */
  GtkWidget *width_row;
  GtkWidget *height_row;
  GtkWidget *knob_rows[QD_MAX_KNOBS];
  GtkWidget *count_row;
  GtkWidget *replace_row;
  GCancellable *cancellable; /* while generating */
};

G_DEFINE_FINAL_TYPE(QdGenerateDialog, qd_generate_dialog, QD_TYPE_PAGE)

static const QdRules *
get_rules(QdGenerateDialog *self)
{
  return self->games->pdata[adw_combo_row_get_selected(self->game_row)];
}

static GtkWidget *
add_row(gpointer group, const QdOption *option, gint64 value)
{
  GtkWidget *row = qd_option_row_new(option, value);

  adw_preferences_group_add(group, row);
  return row;
}

/* The knobs as they were last left, and the size of the open level. */
static QdRecipe
suggest_recipe(QdGenerateDialog *self, const QdRules *rules)
{
  const QdRecipe *last = g_object_get_data(G_OBJECT(self->editor), LAST_RECIPE_KEY);
  const QdLevel *level = qd_editor_get_level(self->editor);
  QdRecipe recipe = last && last->rules == rules ? *last : qd_recipe_default(rules, 0);

  if (level && level->rules == rules) {
    recipe.width = level->width;
    recipe.height = level->height;
  }
  return recipe;
}

static void
make_knob_rows(QdGenerateDialog *self)
{
  const QdRules *rules = get_rules(self);
  QdRecipe recipe = suggest_recipe(self, rules);
  GtkWidget *group = adw_preferences_group_new();
  QdOption side = { NULL,
                    N_("Width"),
                    QD_OPTION_INT,
                    qd_rules_get_min_random_side(rules),
                    rules->max_side,
                    rules->default_side };

  self->width_row = add_row(group, &side, recipe.width);
  side.label = N_("Height");
  self->height_row = add_row(group, &side, recipe.height);
  for (int i = 0; i < rules->n_knobs; i++)
    self->knob_rows[i] = add_row(group, &rules->knobs[i], recipe.knobs[i]);
  adw_bin_set_child(self->knobs_bin, group);
  qd_label_show_text(self->error, NULL);
}

static void
show_progress(QdGenerateDialog *self)
{
  gboolean busy = self->cancellable != NULL;

  gtk_button_set_label(self->button, busy ? _("_Stop") : _("_Generate"));
  gtk_widget_set_css_classes(GTK_WIDGET(self->button),
                             (const char *[]){ "pill", busy ? NULL : "suggested-action", NULL });
  gtk_widget_set_sensitive(self->form, !busy);
  gtk_widget_set_visible(GTK_WIDGET(self->spinner), busy);
  gtk_spinner_set_spinning(self->spinner, busy);
}

static void
stop(QdGenerateDialog *self)
{
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  show_progress(self);
}

static void
take_levels(QdGenerateDialog *self, GPtrArray *levels)
{
  const QdLevel *const *first = (const QdLevel *const *)levels->pdata;
  gboolean replaces =
      qd_editor_get_level(self->editor) && qd_option_row_get_value(self->replace_row);

  if (!(replaces ? qd_editor_take_generated : qd_editor_add)(self->editor, first, levels->len)) {
    qd_label_show_text(self->error, _("The pack has no room for more levels."));
    return;
  }
  if (levels->len < qd_option_row_get_value(self->count_row)) {
    g_autofree char *text = g_strdup_printf(
        ngettext("Only %u such level was found", "Only %u such levels were found", levels->len),
        levels->len);

    qd_toast(GTK_WIDGET(self), text);
  }
  qd_close_dialog(GTK_WIDGET(self));
}

static void
on_generated(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(QdGenerateDialog) self = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) levels = qd_generator_run_finish(result, &error);

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  stop(self);
  if (levels)
    take_levels(self, levels);
  else
    qd_label_show_text(self->error, error->message);
}

static void
on_clicked(QdGenerateDialog *self)
{
  if (self->cancellable) {
    stop(self);
    return;
  }

  /* Leaving a number row makes it take what was typed. */
  gtk_widget_grab_focus(GTK_WIDGET(self->button));

  QdRecipe recipe = { get_rules(self), (int)qd_option_row_get_value(self->width_row),
                      (int)qd_option_row_get_value(self->height_row), g_random_int() };

  for (int i = 0; i < recipe.rules->n_knobs; i++)
    recipe.knobs[i] = qd_option_row_get_value(self->knob_rows[i]);
  g_object_set_data_full(G_OBJECT(self->editor), LAST_RECIPE_KEY, g_memdup2(&recipe, sizeof recipe),
                         g_free);
  self->cancellable = g_cancellable_new();
  qd_label_show_text(self->error, NULL);
  show_progress(self);
  qd_generator_run_async(&recipe, qd_option_row_get_value(self->count_row), SECONDS_PER_LEVEL,
                         self->cancellable, on_generated, g_object_ref(self));
}

/* Whether the level is as it was when it was added, but for its decoration. */
static gboolean
is_blank(const QdLevel *level)
{
  g_autoptr(QdLevel) cleared = qd_transform_clear(level);

  return qd_claims_same_puzzle(level, cleared);
}

void
qd_generate_dialog_present(GtkWidget *parent, QdEditor *editor)
{
  static const QdOption count = { NULL, N_("Number of Levels"), QD_OPTION_INT, 1, MAX_COUNT, 1 };
  static const QdOption replace = { NULL, N_("Replace the Open Level"), QD_OPTION_BOOL };
  QdGenerateDialog *self = g_object_new(qd_generate_dialog_get_type(), NULL);
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  const QdLevel *level = qd_editor_get_level(editor);
  guint selected = 0;

  self->editor = g_object_ref(editor);
  for (const QdRules *const *rules = qd_games_list(); *rules; rules++) {
    if (!(*rules)->design || !(*rules)->generate)
      continue;
    if (level && level->rules == *rules)
      selected = self->games->len;
    g_ptr_array_add(self->games, (gpointer)*rules);
    gtk_string_list_append(names, _((*rules)->name));
  }
  adw_combo_row_set_model(self->game_row, G_LIST_MODEL(names));
  adw_combo_row_set_selected(self->game_row, selected);
  g_signal_connect_object(self->game_row, "notify::selected", G_CALLBACK(make_knob_rows), self,
                          G_CONNECT_SWAPPED);
  self->count_row = add_row(self->output_group, &count, 1);
  self->replace_row = add_row(self->output_group, &replace, level && is_blank(level));
  gtk_widget_set_visible(self->replace_row, level != NULL);
  make_knob_rows(self);
  show_progress(self);

  qd_page_set_initial_focus(QD_PAGE(self), GTK_WIDGET(self->button));
  qd_present_dialog(parent, QD_PAGE(self), 420, -1);
  qd_set_default_button(GTK_WIDGET(self->button));
}

static void
finalize(GObject *object)
{
  QdGenerateDialog *self = QD_GENERATE_DIALOG(object);

  g_object_unref(self->editor);
  g_ptr_array_unref(self->games);
  G_OBJECT_CLASS(qd_generate_dialog_parent_class)->finalize(object);
}

static void
qd_generate_dialog_class_init(QdGenerateDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/editor/generate-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, QdGenerateDialog, form);
  gtk_widget_class_bind_template_child(widget_class, QdGenerateDialog, game_row);
  gtk_widget_class_bind_template_child(widget_class, QdGenerateDialog, knobs_bin);
  gtk_widget_class_bind_template_child(widget_class, QdGenerateDialog, output_group);
  gtk_widget_class_bind_template_child(widget_class, QdGenerateDialog, error);
  gtk_widget_class_bind_template_child(widget_class, QdGenerateDialog, spinner);
  gtk_widget_class_bind_template_child(widget_class, QdGenerateDialog, button);
  gtk_widget_class_bind_template_callback(widget_class, on_clicked);
  gtk_widget_class_bind_template_callback(widget_class, stop);
}

static void
qd_generate_dialog_init(QdGenerateDialog *self)
{
  self->games = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
}
