#include "ui/board/entry-dialog.h"

#include <glib/gi18n.h>

#include "games/flood/flood.h"
#include "games/lights/lights.h"
#include "games/registry.h"
#include "games/slide/slide.h"
#include "model/library/entry.h"
#include "ui/board/thumbnail.h"
#include "ui/common/option-row.h"
#include "ui/compat/announce.h"
#include "ui/compat/dialogs.h"

#define DIALOG_WIDTH 560
#define DIALOG_HEIGHT 540
#define ANNOUNCE_AFTER_MS 900 /* so that a screen reader does not talk over the typing */

enum {
  START_TOP_LEFT,
  START_CENTRE,
  START_ELSEWHERE,
};

G_DECLARE_FINAL_TYPE(QdEntryDialog, qd_entry_dialog, QD, ENTRY_DIALOG, QdPage)

struct _QdEntryDialog {
  QdPage parent_instance;

  GtkWidget *view;
  GtkTextBuffer *buffer;
  GtkWidget *example;
  GtkPicture *picture;
  GtkWidget *no_picture;
  GtkLabel *summary;
  GtkLabel *warning;
  AdwPreferencesGroup *group;
  AdwComboRow *game_row;
  AdwComboRow *lines_row;
  AdwComboRow *goal_row;
  GtkEditable *on_row;
  AdwComboRow *start_row;
  GtkWidget *column_row;
  GtkWidget *row_row;
  GtkWidget *edit_button;
  GtkWidget *solve_button;
  GtkButton *open_button;

  QdEntry *entry;
  GtkWidget *parent; /* weak */
  QdEnteredFunc entered;
  gboolean only_adds;
  gboolean showing; /* the rows are following the reading, not the player */
  int waiting_verb; /* asked for while the text was being read; else -1 */
  guint announcing;
};

G_DEFINE_FINAL_TYPE(QdEntryDialog, qd_entry_dialog, QD_TYPE_PAGE)

static gboolean
allows(QdEntryDialog *self, QdEntryVerb verb)
{
  const QdLevel *level = qd_entry_get_level(self->entry);

  if (!level || verb == QD_ENTRY_OPEN)
    return level != NULL;
  return qd_entry_get_n_levels(self->entry) == 1 &&
         (verb == QD_ENTRY_SOLVE ? level->rules->solve != NULL : level->rules->design != NULL);
}

static void
finish(QdEntryDialog *self, QdEntryVerb verb)
{
  self->waiting_verb = qd_entry_is_reading(self->entry) ? (int)verb : -1;
  if (self->waiting_verb >= 0 || !allows(self, verb))
    return;

  g_autoptr(QdArrival) arrival = qd_entry_steal(self->entry);
  g_autoptr(GtkWidget) parent = self->parent ? g_object_ref(self->parent) : NULL;
  QdEnteredFunc entered = self->entered;

  /* This may be the end of the dialog. */
  qd_close_dialog(GTK_WIDGET(self));
  if (parent)
    entered(parent, g_steal_pointer(&arrival), verb);
}

static void
on_clicked(QdEntryDialog *self, GtkWidget *button)
{
  finish(self, button == self->edit_button    ? QD_ENTRY_EDIT
               : button == self->solve_button ? QD_ENTRY_SOLVE
                                              : QD_ENTRY_OPEN);
}

static gboolean
on_shortcut(GtkWidget *self, GVariant *arguments, gpointer data)
{
  finish(QD_ENTRY_DIALOG(self), QD_ENTRY_OPEN);
  return TRUE;
}

static void
announce(gpointer data)
{
  QdEntryDialog *self = data;
  g_autofree char *text =
      g_strjoin(" ", gtk_label_get_text(self->summary), gtk_label_get_text(self->warning), NULL);

  self->announcing = 0;
  qd_announce(self->parent ? self->parent : GTK_WIDGET(self), g_strstrip(text));
}

static void
show_text(GtkLabel *label, const char *text)
{
  gtk_label_set_text(label, text ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
}

/* The text may hold options of its own, which the rows show until the player chooses. */
static void
follow_level(QdEntryDialog *self, const QdLevel *level)
{
  self->showing = TRUE;
  if (level->rules == &qd_slide_rules)
    adw_combo_row_set_selected(self->goal_row, qd_slide_gap_is_first(level));
  if (level->rules == &qd_flood_rules &&
      qd_entry_get_choices(self->entry)->start != QD_PLAIN_START_CELL) {
    QdPoint start = qd_flood_start(level);

    qd_option_row_set_value(self->column_row, start.x + 1);
    qd_option_row_set_value(self->row_row, start.y + 1);
    if (!qd_entry_get_choices(self->entry)->start)
      adw_combo_row_set_selected(self->start_row,
                                 start.x + start.y > 0 ? START_ELSEWHERE : START_TOP_LEFT);
  }
  self->showing = FALSE;
}

static void
show_choices(QdEntryDialog *self)
{
  const QdPlainChoices *choices = qd_entry_get_choices(self->entry);
  const QdRules *game = qd_entry_get_game(self->entry);
  gboolean has_cell =
      game == &qd_flood_rules && adw_combo_row_get_selected(self->start_row) == START_ELSEWHERE;

  gtk_widget_set_visible(GTK_WIDGET(self->lines_row),
                         choices->lines || qd_entry_asks(self->entry, QD_PLAIN_ERROR_LINES));
  gtk_widget_set_visible(GTK_WIDGET(self->goal_row), game == &qd_slide_rules);
  gtk_widget_set_visible(GTK_WIDGET(self->on_row),
                         game == &qd_lights_rules || choices->on ||
                             qd_entry_asks(self->entry, QD_PLAIN_ERROR_ON));
  gtk_widget_set_visible(GTK_WIDGET(self->start_row), game == &qd_flood_rules);
  gtk_widget_set_visible(self->column_row, has_cell);
  gtk_widget_set_visible(self->row_row, has_cell);
}

static void
show_reading(QdEntryDialog *self)
{
  const QdLevel *level = qd_entry_get_level(self->entry);
  const char *warning = qd_entry_get_warning(self->entry);
  g_autoptr(GdkPaintable) thumbnail = level ? qd_thumbnail_new_for_level(level) : NULL;
  g_autofree char *summary = qd_entry_describe(self->entry);
  gboolean several = qd_entry_get_n_levels(self->entry) > 1;

  gtk_picture_set_paintable(self->picture, thumbnail);
  gtk_widget_set_visible(self->no_picture, !level);
  show_text(
      self->summary,
      summary || warning
          ? summary
          : _("Type or paste a board, with a row to a line: numbered tiles for Slide, 0 and 1 for Lights, digits or letters for Flood."));
  show_text(self->warning, warning);
  if (level)
    follow_level(self, level);
  show_choices(self);

  gtk_button_set_label(self->open_button, self->only_adds ? _("_Add")
                                          : several       ? _("_Add to My Levels")
                                                          : _("_Play"));
  gtk_widget_set_visible(self->edit_button, !self->only_adds && !several);
  gtk_widget_set_visible(self->solve_button, !self->only_adds && !several);
  gtk_widget_set_sensitive(self->edit_button, allows(self, QD_ENTRY_EDIT));
  gtk_widget_set_sensitive(self->solve_button, allows(self, QD_ENTRY_SOLVE));
  gtk_widget_set_sensitive(GTK_WIDGET(self->open_button), allows(self, QD_ENTRY_OPEN));
}

static void
on_read(QdEntryDialog *self)
{
  show_reading(self);
  g_clear_handle_id(&self->announcing, g_source_remove);
  self->announcing = g_timeout_add_once(ANNOUNCE_AFTER_MS, announce, self);
  if (self->waiting_verb >= 0)
    finish(self, self->waiting_verb);
}

static void
on_typed(QdEntryDialog *self)
{
  g_autofree char *text = NULL;

  g_object_get(self->buffer, "text", &text, NULL);
  gtk_widget_set_visible(self->example, !*text);
  qd_entry_set_text(self->entry, text);
}

static void
read_start(QdEntryDialog *self, QdPlainChoices *choices)
{
  guint start = adw_combo_row_get_selected(self->start_row);

  choices->start = start == START_CENTRE ? QD_PLAIN_START_CENTRE : QD_PLAIN_START_CELL;
  choices->start_cell = (QdPoint){ 0, 0 };
  if (start == START_ELSEWHERE)
    choices->start_cell = (QdPoint){ (int)qd_option_row_get_value(self->column_row) - 1,
                                     (int)qd_option_row_get_value(self->row_row) - 1 };
}

/* Only what the player has touched becomes a choice. */
static void
on_chosen(gpointer control, GParamSpec *pspec, QdEntryDialog *self)
{
  if (self->showing)
    return;

  QdPlainChoices choices = *qd_entry_get_choices(self->entry);
  guint game = adw_combo_row_get_selected(self->game_row);

  if (control == self->game_row)
    choices.rules = game > 0 ? qd_games_list()[game - 1] : NULL;
  else if (control == self->lines_row)
    choices.lines = adw_combo_row_get_selected(self->lines_row);
  else if (control == self->goal_row)
    choices.goal = QD_PLAIN_GAP_LAST + adw_combo_row_get_selected(self->goal_row);
  else if (control == self->on_row)
    choices.on = g_utf8_get_char(qd_skip_space(gtk_editable_get_text(self->on_row)));
  else
    read_start(self, &choices);
  qd_entry_set_choices(self->entry, &choices);
}

static void
on_closed(QdEntryDialog *self)
{
  g_signal_handlers_disconnect_by_data(self->entry, self);
  g_clear_handle_id(&self->announcing, g_source_remove);
}

static void
watch(QdEntryDialog *self, gpointer control, const char *signal)
{
  g_signal_connect_object(control, signal, G_CALLBACK(on_chosen), self, 0);
}

static GtkWidget *
add_place_row(QdEntryDialog *self, const QdOption *option)
{
  GtkWidget *row = qd_option_row_new(option, 1);

  adw_preferences_group_add(self->group, row);
  watch(self, qd_option_row_get_adjustment(row), "notify::value");
  return row;
}

void
qd_entry_dialog_present(GtkWidget *parent, const QdArrival *from, gboolean only_adds,
                        QdEnteredFunc entered)
{
  static const QdOption column = { NULL, N_("Column"), QD_OPTION_INT, 1, QD_MAX_SIDE, 1 };
  static const QdOption row = { NULL, N_("Row"), QD_OPTION_INT, 1, QD_MAX_SIDE, 1 };
  QdEntryDialog *self = g_object_new(qd_entry_dialog_get_type(), NULL);
  GtkStringList *games = GTK_STRING_LIST(adw_combo_row_get_model(self->game_row));
  GtkTextIter start;

  self->entry = qd_entry_new(from ? from->name : NULL);
  self->entered = entered;
  self->only_adds = only_adds;
  g_set_weak_pointer(&self->parent, parent);
  for (const QdRules *const *rules = qd_games_list(); *rules; rules++)
    gtk_string_list_append(games, _((*rules)->name));
  self->column_row = add_place_row(self, &column);
  self->row_row = add_place_row(self, &row);
  watch(self, self->game_row, "notify::selected");
  watch(self, self->lines_row, "notify::selected");
  watch(self, self->goal_row, "notify::selected");
  watch(self, self->start_row, "notify::selected");
  watch(self, self->on_row, "notify::text");
  g_signal_connect_object(self->buffer, "changed", G_CALLBACK(on_typed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->entry, "read", G_CALLBACK(on_read), self, G_CONNECT_SWAPPED);
  show_reading(self);
  if (from)
    gtk_text_buffer_set_text(self->buffer, from->unsettled, -1);
  gtk_text_buffer_get_start_iter(self->buffer, &start);
  gtk_text_buffer_place_cursor(self->buffer, &start);

  qd_page_set_initial_focus(QD_PAGE(self), self->view);
  qd_present_dialog(parent, QD_PAGE(self), DIALOG_WIDTH, DIALOG_HEIGHT);
  qd_set_default_button(GTK_WIDGET(self->open_button));
}

static void
finalize(GObject *object)
{
  QdEntryDialog *self = QD_ENTRY_DIALOG(object);

  g_clear_handle_id(&self->announcing, g_source_remove);
  g_clear_weak_pointer(&self->parent);
  g_object_unref(self->entry);
  G_OBJECT_CLASS(qd_entry_dialog_parent_class)->finalize(object);
}

static void
qd_entry_dialog_class_init(QdEntryDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class, "/quadrille/ui/board/entry-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, QdEntryDialog, view);
  gtk_widget_class_bind_template_child(widget_class, QdEntryDialog, buffer);
  gtk_widget_class_bind_template_child(widget_class, QdEntryDialog, example);
  gtk_widget_class_bind_template_child(widget_class, QdEntryDialog, picture);
  gtk_widget_class_bind_template_child(widget_class, QdEntryDialog, no_picture);
  gtk_widget_class_bind_template_child(widget_class, QdEntryDialog, summary);
  gtk_widget_class_bind_template_child(widget_class, QdEntryDialog, warning);
  gtk_widget_class_bind_template_child(widget_class, QdEntryDialog, group);
  gtk_widget_class_bind_template_child(widget_class, QdEntryDialog, game_row);
  gtk_widget_class_bind_template_child(widget_class, QdEntryDialog, lines_row);
  gtk_widget_class_bind_template_child(widget_class, QdEntryDialog, goal_row);
  gtk_widget_class_bind_template_child(widget_class, QdEntryDialog, on_row);
  gtk_widget_class_bind_template_child(widget_class, QdEntryDialog, start_row);
  gtk_widget_class_bind_template_child(widget_class, QdEntryDialog, edit_button);
  gtk_widget_class_bind_template_child(widget_class, QdEntryDialog, solve_button);
  gtk_widget_class_bind_template_child(widget_class, QdEntryDialog, open_button);
  gtk_widget_class_bind_template_callback(widget_class, on_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_closed);
}

static void
qd_entry_dialog_init(QdEntryDialog *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new();

  self->waiting_verb = -1;
  gtk_widget_init_template(GTK_WIDGET(self));

  /* Digits have no direction of their own, and a board is never mirrored. */
  gtk_widget_set_direction(self->view, GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction(self->example, GTK_TEXT_DIR_LTR);

  /* Enter alone starts a new row. */
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string("<Control>Return|<Control>KP_Enter"),
                       gtk_callback_action_new(on_shortcut, NULL, NULL)));
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
