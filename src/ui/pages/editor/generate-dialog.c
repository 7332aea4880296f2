#include <glib/gi18n.h>

#include "ui/compat/announce.h"
#include "ui/compat/dialogs.h"
#include "ui/pages/editor/candidate-sheet.h"
#include "ui/pages/editor/dialogs.h"
#include "ui/pages/editor/order-form.h"

G_DECLARE_FINAL_TYPE(QdGenerateDialog, qd_generate_dialog, QD, GENERATE_DIALOG, QdPage)

struct _QdGenerateDialog {
  QdPage parent_instance;

  GtkWidget *back_button;
  GtkStack *stack;
  QdOrderForm *form;
  GtkWidget *generate_button;
  GtkSpinner *spinner;
  GtkLabel *status;
  GtkWidget *stop_button;
  GtkWidget *all_button;
  QdCandidateSheet *sheet;
  GtkWidget *replace_button;
  GtkWidget *add_button;

  QdEditor *editor;
  QdGenerator *generator; /* while the sheet is on show */
  guint n_wanted;
  GtkWidget *main_button; /* the likelier of the two that take the levels */
};

G_DEFINE_FINAL_TYPE(QdGenerateDialog, qd_generate_dialog, QD_TYPE_PAGE)

static void
show_choice(QdGenerateDialog *self)
{
  g_autoptr(GPtrArray) chosen = qd_candidate_sheet_list_chosen(self->sheet);

  gtk_widget_set_sensitive(self->replace_button, chosen->len > 0);
  gtk_widget_set_sensitive(self->add_button, chosen->len > 0);
}

static char *
describe_progress(QdGenerateDialog *self)
{
  guint n_found = qd_generator_get_levels(self->generator)->len;
  const GError *error = qd_generator_get_error(self->generator);

  if (qd_generator_is_running(self->generator))
    /* Translators: how many levels have been found, and how many were asked for. */
    return g_strdup_printf(_("Found %u of %u…"), n_found, self->n_wanted);
  if (n_found == 0)
    return g_strdup(error ? error->message : _("Stopped before a level was found"));
  if (n_found < self->n_wanted)
    return g_strdup_printf(
        ngettext("Only %u such level was found", "Only %u such levels were found", n_found),
        n_found);
  return g_strdup(_("Choose the levels to keep"));
}

static void
show_progress(QdGenerateDialog *self)
{
  gboolean running = qd_generator_is_running(self->generator);
  guint n_found = qd_generator_get_levels(self->generator)->len;
  g_autofree char *text = describe_progress(self);

  if (!running && gtk_widget_is_focus(self->stop_button))
    gtk_widget_grab_focus(n_found > 0 ? self->main_button : self->back_button);
  gtk_label_set_text(self->status, text);
  gtk_spinner_set_spinning(self->spinner, running);
  gtk_widget_set_visible(GTK_WIDGET(self->spinner), running);
  gtk_widget_set_visible(self->stop_button, running);
  gtk_widget_set_visible(self->all_button, n_found > 1);
  if (!running || n_found == 1)
    qd_announce(GTK_WIDGET(self), text);
}

static void
on_found(QdGenerateDialog *self, const QdLevel *level)
{
  qd_candidate_sheet_add(self->sheet, level);
  if (qd_generator_get_levels(self->generator)->len == 1)
    gtk_widget_grab_focus(self->main_button);
  show_progress(self);
}

/* Whether the level is as it was when it was added, but for its decoration. */
static gboolean
is_blank(const QdLevel *level)
{
  g_autoptr(QdLevel) cleared = qd_transform_clear(level);

  return qd_claims_same_puzzle(level, cleared);
}

static void
choose_main_button(QdGenerateDialog *self, const QdOrder *order)
{
  const QdLevel *level = qd_editor_get_level(self->editor);
  gboolean replaces = level && (order->keeps_layout || is_blank(level));

  self->main_button = replaces ? self->replace_button : self->add_button;
  gtk_widget_set_visible(self->replace_button, level != NULL);
  gtk_widget_remove_css_class(replaces ? self->add_button : self->replace_button,
                              "suggested-action");
  gtk_widget_add_css_class(self->main_button, "suggested-action");
  qd_set_default_button(self->main_button);
}

static void
on_generate(QdGenerateDialog *self)
{
  /* Leaving a number row makes it take what was typed. */
  gtk_widget_grab_focus(self->generate_button);

  QdOrder order = qd_order_form_submit(self->form);

  g_clear_object(&self->generator);
  self->generator = qd_generator_new(&order);
  self->n_wanted = order.count;
  g_signal_connect_object(self->generator, "found", G_CALLBACK(on_found), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->generator, "ended", G_CALLBACK(show_progress), self,
                          G_CONNECT_SWAPPED);
  qd_candidate_sheet_clear(self->sheet);
  choose_main_button(self, &order);
  show_progress(self);
  gtk_widget_set_visible(self->back_button, TRUE);
  gtk_stack_set_visible_child_name(self->stack, "sheet");
  gtk_widget_grab_focus(self->stop_button);
}

static void
drop_candidates(QdGenerateDialog *self)
{
  g_clear_object(&self->generator);
  qd_candidate_sheet_clear(self->sheet);
}

static void
on_back(QdGenerateDialog *self)
{
  drop_candidates(self);
  gtk_stack_set_visible_child_name(self->stack, "form");
  gtk_widget_grab_focus(self->generate_button);
  gtk_widget_set_visible(self->back_button, FALSE);
  qd_set_default_button(self->generate_button);
}

static void
on_stop(QdGenerateDialog *self)
{
  qd_generator_stop(self->generator);
}

static void
on_choose_all(QdGenerateDialog *self)
{
  qd_candidate_sheet_choose_all(self->sheet);
}

static void
on_take(QdGenerateDialog *self, GtkWidget *button)
{
  g_autoptr(GPtrArray) levels = qd_candidate_sheet_list_chosen(self->sheet);
  gboolean replaces = button == self->replace_button && qd_editor_get_level(self->editor);

  if ((replaces ? qd_editor_take_generated
                : qd_editor_add)(self->editor, (const QdLevel *const *)levels->pdata, levels->len))
    qd_close_dialog(GTK_WIDGET(self));
  else
    gtk_label_set_text(self->status, _("The pack has no room for more levels."));
}

void
qd_generate_dialog_present(GtkWidget *parent, QdCanvas *canvas)
{
  QdGenerateDialog *self = g_object_new(qd_generate_dialog_get_type(), NULL);

  self->editor = g_object_ref(qd_canvas_get_editor(canvas));
  qd_order_form_set_canvas(self->form, canvas);
  qd_page_set_initial_focus(QD_PAGE(self), self->generate_button);
  qd_present_dialog(parent, QD_PAGE(self), 540, 680);
  qd_set_default_button(self->generate_button);
}

static void
finalize(GObject *object)
{
  QdGenerateDialog *self = QD_GENERATE_DIALOG(object);

  g_clear_object(&self->generator);
  g_object_unref(self->editor);
  G_OBJECT_CLASS(qd_generate_dialog_parent_class)->finalize(object);
}

static void
qd_generate_dialog_class_init(QdGenerateDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = finalize;
  g_type_ensure(QD_TYPE_CANDIDATE_SHEET);
  g_type_ensure(QD_TYPE_ORDER_FORM);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/editor/generate-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, QdGenerateDialog, back_button);
  gtk_widget_class_bind_template_child(widget_class, QdGenerateDialog, stack);
  gtk_widget_class_bind_template_child(widget_class, QdGenerateDialog, form);
  gtk_widget_class_bind_template_child(widget_class, QdGenerateDialog, generate_button);
  gtk_widget_class_bind_template_child(widget_class, QdGenerateDialog, spinner);
  gtk_widget_class_bind_template_child(widget_class, QdGenerateDialog, status);
  gtk_widget_class_bind_template_child(widget_class, QdGenerateDialog, stop_button);
  gtk_widget_class_bind_template_child(widget_class, QdGenerateDialog, all_button);
  gtk_widget_class_bind_template_child(widget_class, QdGenerateDialog, sheet);
  gtk_widget_class_bind_template_child(widget_class, QdGenerateDialog, add_button);
  gtk_widget_class_bind_template_child(widget_class, QdGenerateDialog, replace_button);
  gtk_widget_class_bind_template_callback(widget_class, drop_candidates);
  gtk_widget_class_bind_template_callback(widget_class, show_choice);
  gtk_widget_class_bind_template_callback(widget_class, on_generate);
  gtk_widget_class_bind_template_callback(widget_class, on_back);
  gtk_widget_class_bind_template_callback(widget_class, on_stop);
  gtk_widget_class_bind_template_callback(widget_class, on_choose_all);
  gtk_widget_class_bind_template_callback(widget_class, on_take);
}

static void
qd_generate_dialog_init(QdGenerateDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
