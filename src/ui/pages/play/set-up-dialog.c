#include "ui/pages/play/set-up-dialog.h"

#include <glib/gi18n.h>

#include "model/play/set-up.h"
#include "ui/board/picture-row.h"
#include "ui/common/option-row.h"
#include "ui/compat/choosers.h"
#include "ui/compat/dialogs.h"
#include "ui/painters/picture-file.h"
#include "ui/painters/picture-source.h"

#define QD_TYPE_SET_UP_DIALOG (qd_set_up_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdSetUpDialog, qd_set_up_dialog, QD, SET_UP_DIALOG, QdPage)

struct _QdSetUpDialog {
  QdPage parent;
  GtkBox *presets;
  AdwPreferencesGroup *size_group;
  AdwPreferencesGroup *knob_group;
  GtkWidget *start_button;

  QdLobby *lobby;
  const QdMode *mode;
  QdSetUp set_up;
  GtkToggleButton *preset_buttons[QD_N_PRESETS];
  GtkWidget *width_row;
  GtkWidget *height_row;
  GtkWidget *knob_rows[QD_MAX_KNOBS];
  GtkWidget *opponent_row;
  QdPictureRow *picture_row;
  GtkWidget *own_picture_row;
  GtkWidget *own_picture_preview;
  GdkTexture *chosen_picture; /* kept only on Start */
  gboolean has_own_picture;
};

G_DEFINE_FINAL_TYPE(QdSetUpDialog, qd_set_up_dialog, QD_TYPE_PAGE)

static GtkWidget *
add_row(AdwPreferencesGroup *group, const QdOption *option, gint64 value)
{
  GtkWidget *row = qd_option_row_new(option, value);

  adw_preferences_group_add(group, row);
  return row;
}

static void
follow_row(QdSetUpDialog *self, GtkWidget *row, void (*changed)(QdSetUpDialog *self))
{
  g_signal_connect_object(qd_option_row_get_adjustment(row), "value-changed", G_CALLBACK(changed),
                          self, G_CONNECT_SWAPPED);
}

static void
mark_preset(QdSetUpDialog *self)
{
  for (int i = 0; i < QD_N_PRESETS; i++) {
    int side = self->set_up.recipe.rules->preset_sides[i];

    gtk_toggle_button_set_active(self->preset_buttons[i],
                                 qd_option_row_get_value(self->width_row) == side &&
                                     qd_option_row_get_value(self->height_row) == side);
  }
}

static void
on_preset_clicked(QdSetUpDialog *self, GtkToggleButton *button)
{
  for (int i = 0; i < QD_N_PRESETS; i++) {
    if (self->preset_buttons[i] == button) {
      qd_option_row_set_value(self->width_row, self->set_up.recipe.rules->preset_sides[i]);
      qd_option_row_set_value(self->height_row, self->set_up.recipe.rules->preset_sides[i]);
    }
  }
  mark_preset(self);
}

static void
add_size_controls(QdSetUpDialog *self)
{
  const QdRecipe *recipe = &self->set_up.recipe;
  const QdRules *rules = recipe->rules;
  QdOption side = { .label = N_("Width"),
                    .min = qd_rules_get_min_random_side(rules),
                    .max = rules->max_side,
                    .fallback = rules->default_side };

  self->width_row = add_row(self->size_group, &side, recipe->width);
  side.label = N_("Height");
  self->height_row = add_row(self->size_group, &side, recipe->height);

  for (int i = 0; i < QD_N_PRESETS; i++) {
    g_autofree char *label =
        g_strdup_printf("%d×%d", rules->preset_sides[i], rules->preset_sides[i]);

    self->preset_buttons[i] = GTK_TOGGLE_BUTTON(gtk_toggle_button_new_with_label(label));
    gtk_box_append(self->presets, GTK_WIDGET(self->preset_buttons[i]));
    g_signal_connect_swapped(self->preset_buttons[i], "clicked", G_CALLBACK(on_preset_clicked),
                             self);
  }
  follow_row(self, self->width_row, mark_preset);
  follow_row(self, self->height_row, mark_preset);
  mark_preset(self);
}

static const char *
get_folder(QdSetUpDialog *self)
{
  return qd_store_get_folder(qd_lobby_get_store(self->lobby));
}

static gboolean
wants_own_picture(QdSetUpDialog *self)
{
  return self->picture_row && g_strcmp0(self->set_up.picture, QD_OWN_PICTURE) == 0;
}

static void
update_own_picture(QdSetUpDialog *self)
{
  gtk_widget_set_visible(self->own_picture_row, wants_own_picture(self));
  gtk_widget_set_sensitive(self->start_button, !wants_own_picture(self) || self->has_own_picture);
  qd_fit_dialog(QD_PAGE(self));
}

static void
preview_picture(QdSetUpDialog *self, GdkTexture *picture)
{
  self->has_own_picture = TRUE;
  g_object_set(self->own_picture_preview, "paintable", picture, "icon-size", GTK_ICON_SIZE_LARGE,
               NULL);
}

static void
on_own_picture_loaded(GObject *source, GAsyncResult *result, gpointer unused)
{
  QdSetUpDialog *self = QD_SET_UP_DIALOG(source);
  g_autoptr(GdkTexture) picture = qd_picture_finish(result, NULL);

  if (qd_page_has_closed(GTK_WIDGET(self)) || self->chosen_picture)
    return;
  self->has_own_picture = FALSE;
  if (picture)
    preview_picture(self, picture);
  update_own_picture(self);
}

static void
on_picture_read(GObject *source, GAsyncResult *result, gpointer unused)
{
  QdSetUpDialog *self = QD_SET_UP_DIALOG(source);
  g_autoptr(GError) error = NULL;
  g_autoptr(GdkTexture) picture = qd_picture_finish(result, &error);

  if (qd_page_has_closed(GTK_WIDGET(self)))
    return;
  if (!picture) {
    qd_alert(GTK_WIDGET(self), _("Could Not Open the Picture"), error->message);
    return;
  }
  g_set_object(&self->chosen_picture, picture);
  preview_picture(self, picture);
  update_own_picture(self);
}

static void
on_picture_chosen(GtkWidget *self, GFile *file, gpointer unused)
{
  qd_picture_read_async(self, file, on_picture_read);
}

static void
choose_picture(GtkWidget *self)
{
  g_autoptr(GtkFileFilter) filter = qd_picture_filter_new();

  qd_choose_file(self, _("Choose a Picture"), filter, on_picture_chosen, NULL, NULL);
}

static void
set_picture(QdSetUpDialog *self, const char *picture)
{
  self->set_up.picture = picture;
  qd_picture_row_show(self->picture_row, picture);
  update_own_picture(self);
}

static void
add_picture_controls(QdSetUpDialog *self)
{
  self->own_picture_preview =
      g_object_new(GTK_TYPE_IMAGE, "icon-name", "document-open-symbolic", "accessible-role",
                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  self->picture_row = g_object_new(QD_TYPE_PICTURE_ROW, NULL);
  qd_picture_row_show(self->picture_row, self->set_up.picture);
  adw_preferences_group_add(self->knob_group, GTK_WIDGET(self->picture_row));
  self->own_picture_row =
      g_object_new(ADW_TYPE_ACTION_ROW, "title", _("Choose a Picture…"), "activatable", TRUE, NULL);
  adw_action_row_add_suffix(ADW_ACTION_ROW(self->own_picture_row), self->own_picture_preview);
  adw_preferences_group_add(self->knob_group, self->own_picture_row);
  g_signal_connect_swapped(self->own_picture_row, "activated", G_CALLBACK(choose_picture), self);
  g_signal_connect_swapped(self->picture_row, "chosen", G_CALLBACK(set_picture), self);
  /* Until it is read, Start keeps the focus. */
  self->has_own_picture = wants_own_picture(self);
  update_own_picture(self);
  qd_picture_get_async(self, QD_OWN_PICTURE, get_folder(self), on_own_picture_loaded);
}

static void
start(QdSetUpDialog *self)
{
  g_autoptr(QdSetUpDialog) alive = g_object_ref(self);
  g_autoptr(QdLobby) lobby = g_object_ref(self->lobby);

  qd_set_up_save(qd_lobby_get_settings(lobby), &self->set_up);
  qd_close_dialog(GTK_WIDGET(self));
  qd_lobby_start(lobby, self->mode, self->set_up.recipe.rules, NULL);
}

static void
on_picture_kept(GObject *self, GAsyncResult *result, gpointer unused)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GdkTexture) picture = qd_picture_finish(result, &error);

  if (qd_page_has_closed(GTK_WIDGET(self)))
    return;
  if (picture)
    start(QD_SET_UP_DIALOG(self));
  else
    qd_alert(GTK_WIDGET(self), _("Could Not Keep the Picture"), error->message);
}

static void
on_start(QdSetUpDialog *self)
{
  QdSetUp *set_up = &self->set_up;

  /* A number that is still being typed counts once its field loses the focus. */
  gtk_widget_grab_focus(self->start_button);
  set_up->recipe.width = (int)qd_option_row_get_value(self->width_row);
  set_up->recipe.height = (int)qd_option_row_get_value(self->height_row);
  for (int i = 0; i < QD_MAX_KNOBS; i++) {
    if (self->knob_rows[i])
      set_up->recipe.knobs[i] = qd_option_row_get_value(self->knob_rows[i]);
  }
  if (self->opponent_row)
    set_up->opponent = (int)qd_option_row_get_value(self->opponent_row);
  if (wants_own_picture(self) && self->chosen_picture)
    qd_picture_keep_async(self, self->chosen_picture, get_folder(self), on_picture_kept);
  else
    start(self);
}

static void
finalize(GObject *object)
{
  QdSetUpDialog *self = QD_SET_UP_DIALOG(object);

  g_object_unref(self->lobby);
  g_clear_object(&self->chosen_picture);
  G_OBJECT_CLASS(qd_set_up_dialog_parent_class)->finalize(object);
}

static void
qd_set_up_dialog_class_init(QdSetUpDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/play/set-up-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, QdSetUpDialog, presets);
  gtk_widget_class_bind_template_child(widget_class, QdSetUpDialog, size_group);
  gtk_widget_class_bind_template_child(widget_class, QdSetUpDialog, knob_group);
  gtk_widget_class_bind_template_child(widget_class, QdSetUpDialog, start_button);
  gtk_widget_class_bind_template_callback(widget_class, on_start);
}

static void
qd_set_up_dialog_init(QdSetUpDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  qd_page_set_initial_focus(QD_PAGE(self), self->start_button);
}

void
qd_ask_set_up(GtkWidget *parent, QdLobby *lobby, const QdMode *mode, const QdRules *rules)
{
  QdSetUpDialog *self = g_object_new(QD_TYPE_SET_UP_DIALOG, "subtitle", _(rules->name), NULL);

  self->lobby = g_object_ref(lobby);
  self->mode = mode;
  self->set_up = qd_set_up_load(qd_lobby_get_settings(lobby), rules);
  add_size_controls(self);
  if (rules->players->count > 1)
    self->opponent_row = add_row(self->knob_group, &qd_opponent_option, self->set_up.opponent);
  for (int i = 0; i < rules->n_knobs; i++) {
    if (rules->knobs[i].free_play && !mode->is_race)
      self->knob_rows[i] =
          add_row(self->knob_group, &rules->knobs[i], self->set_up.recipe.knobs[i]);
  }
  if (rules->flags & QD_RULES_PICTURE)
    add_picture_controls(self);
  qd_present_dialog(parent, QD_PAGE(self), 420, -1);
  qd_set_default_button(self->start_button);
}
