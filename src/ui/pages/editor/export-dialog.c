#include <glib/gi18n.h>

#include "formats/export.h"
#include "model/storage/chosen-file.h"
#include "ui/common/requests.h"
#include "ui/compat/choosers.h"
#include "ui/compat/dialogs.h"
#include "ui/pages/editor/dialogs.h"
#include "ui/pages/editor/wording.h"

#define DIALOG_WIDTH 440
#define DIALOG_HEIGHT 370
#define DETAILS_HEIGHT 130

enum {
  SCOPE_PACK,
  SCOPE_LEVEL,
};

G_DECLARE_FINAL_TYPE(QdExportDialog, qd_export_dialog, QD, EXPORT_DIALOG, QdPage)

struct _QdExportDialog {
  QdPage parent_instance;

  GtkWidget *details_group;
  GtkEditable *title_row;
  GtkEditable *author_row;
  AdwComboRow *scope_row;
  AdwComboRow *format_row;
  GtkLabel *error;
  GtkProgressBar *progress;
  GtkLabel *warning;
  GtkWidget *copy_button;
  GtkWidget *save_button;

  QdPackCheck *check;
  QdEditor *editor;
  GCancellable *cancellable; /* of the text that is being written */
  char *text;                /* NULL until it is written, and if it cannot be */
};

G_DEFINE_FINAL_TYPE(QdExportDialog, qd_export_dialog, QD_TYPE_PAGE)

typedef struct {
  const QdExporter *exporter;
  QdPackData *pack;
} Order;

static void
order_free(gpointer data)
{
  qd_pack_data_free(((Order *)data)->pack);
  g_free(data);
}

static const QdExporter *
get_exporter(QdExportDialog *self)
{
  return &qd_exporters_list()[adw_combo_row_get_selected(self->format_row)];
}

static gboolean
exports_one_level(QdExportDialog *self)
{
  /* The pack may have been emptied from outside since the choice was made. */
  return adw_combo_row_get_selected(self->scope_row) == SCOPE_LEVEL &&
         qd_editor_get_level(self->editor);
}

static QdPackData *
gather(QdExportDialog *self)
{
  QdPack *pack = qd_editor_get_pack(self->editor);
  const QdLevel *level = qd_editor_get_level(self->editor);

  if (!exports_one_level(self))
    return qd_pack_to_data(pack);

  QdPackData *data = qd_pack_data_new();

  data->title = g_strdup(level->title);
  data->author = *qd_pack_get_author(pack) ? g_strdup(qd_pack_get_author(pack)) : NULL;
  g_ptr_array_add(data->levels, qd_editor_copy_signed(self->editor));
  return data;
}

static void
write_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Order *order = data;
  GError *error = NULL;
  char *text = qd_export(order->exporter, order->pack, NULL, &error);

  if (text)
    g_task_return_pointer(task, text, g_free);
  else
    g_task_return_error(task, error);
}

static void
on_written(GObject *source, GAsyncResult *result, gpointer data)
{
  QdExportDialog *self = QD_EXPORT_DIALOG(source);
  g_autoptr(GError) error = NULL;
  char *text = g_task_propagate_pointer(G_TASK(result), &error);

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_free(self->text);
  self->text = text;
  qd_label_show_text(self->error, error ? error->message : NULL);
  gtk_widget_set_sensitive(self->copy_button, text != NULL);
  gtk_widget_set_sensitive(self->save_button, text != NULL);
}

static void
write_text(QdExportDialog *self)
{
  Order order = { get_exporter(self), gather(self) };

  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  self->cancellable = g_cancellable_new();

  g_autoptr(GTask) task = g_task_new(self, self->cancellable, on_written, NULL);

  g_task_set_task_data(task, g_memdup2(&order, sizeof order), order_free);
  g_task_run_in_thread(task, write_in_thread);
}

static QdPackSummary
summarise(QdExportDialog *self)
{
  if (!exports_one_level(self))
    return qd_pack_check_get_summary(self->check);

  QdFinding finding = qd_judge_get_finding(qd_editor_get_judge(self->editor));

  return (QdPackSummary){ qd_finding_is_fault(finding),
                          !qd_finding_is_fault(finding) && !qd_finding_is_proved(finding) };
}

static void
show_check(QdExportDialog *self)
{
  guint n_levels = qd_pack_get_n_levels(qd_editor_get_pack(self->editor));
  guint n_checked = qd_pack_check_get_n_checked(self->check);
  gboolean checking = n_checked < n_levels && !exports_one_level(self);
  g_autofree char *warning = qd_pack_summary_describe(summarise(self));

  gtk_progress_bar_set_fraction(self->progress, (double)n_checked / MAX(n_levels, 1));
  gtk_widget_set_visible(GTK_WIDGET(self->progress), checking);
  gtk_widget_set_css_classes(GTK_WIDGET(self->warning),
                             (const char *[]){ *warning ? "warning" : "dim-label", NULL });
  gtk_label_set_text(self->warning, *warning   ? warning
                                    : checking ? _("Checking the levels…")
                                               : _("Every level can be won."));
}

static void
on_check_changed(QdExportDialog *self)
{
  show_check(self);
  /* The check has filled in pars and proofs. */
  if (!qd_pack_check_is_running(self->check))
    write_text(self);
}

/* A title that is typed must not wait for the check to end. */
static void
on_edited(QdExportDialog *self)
{
  if (qd_pack_check_is_running(self->check))
    write_text(self);
}

static void
on_choice_changed(QdExportDialog *self)
{
  gtk_widget_set_sensitive(self->copy_button, FALSE);
  gtk_widget_set_sensitive(self->save_button, FALSE);
  show_check(self);
  write_text(self);
}

static void
on_copy(QdExportDialog *self)
{
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), self->text);
  qd_toast(GTK_WIDGET(self), _("Copied"));
  qd_close_dialog(GTK_WIDGET(self));
}

static void
on_saved(GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr(GtkWidget) self = data;
  g_autoptr(GError) error = NULL;

  if (!qd_chosen_file_write_finish(result, &error)) {
    qd_label_show_text(QD_EXPORT_DIALOG(self)->error, error->message);
  } else if (gtk_widget_get_mapped(self)) {
    qd_toast(self, _("Exported"));
    qd_close_dialog(self);
  }
}

static void
on_file_chosen(GtkWidget *self, GFile *file, gpointer data)
{
  const char *text = QD_EXPORT_DIALOG(self)->text;
  g_autoptr(GBytes) bytes = text ? g_bytes_new(text, strlen(text)) : NULL;

  if (bytes)
    qd_chosen_file_write_async(file, bytes, on_saved, g_object_ref(self));
}

static void
on_save(QdExportDialog *self)
{
  QdPack *pack = qd_editor_get_pack(self->editor);
  QdLevelItem *item = qd_pack_get_item(pack, qd_editor_get_position(self->editor));
  g_autofree char *suffix = g_strconcat(".", get_exporter(self)->extension, NULL);

  qd_choose_save_file(GTK_WIDGET(self), _("Export"),
                      exports_one_level(self) ? qd_level_item_get_title(item)
                                              : qd_pack_get_display_title(pack),
                      suffix, on_file_chosen, NULL, NULL);
}

static void
on_closed(QdExportDialog *self)
{
  g_signal_handlers_disconnect_by_data(self->check, self);
  g_signal_handlers_disconnect_by_data(self->editor, self);
  g_cancellable_cancel(self->cancellable);
  qd_pack_check_stop(self->check);
}

static void
present(GtkWidget *parent, QdPackCheck *check, gboolean offers_level, guint scope)
{
  QdExportDialog *self = g_object_new(qd_export_dialog_get_type(), NULL);
  g_autoptr(GtkStringList) formats = gtk_string_list_new(NULL);

  self->check = g_object_ref(check);
  self->editor = qd_pack_check_get_editor(check);

  /* A pack should not leave home without a name. */
  gboolean untitled = !*qd_pack_get_title(qd_editor_get_pack(self->editor));

  gtk_widget_set_visible(self->details_group, untitled);
  qd_details_bind_row(self->title_row, self->editor, "title");
  qd_details_bind_row(self->author_row, self->editor, "author");
  gtk_widget_set_visible(GTK_WIDGET(self->scope_row), offers_level);
  adw_combo_row_set_selected(self->scope_row, scope);
  for (const QdExporter *exporter = qd_exporters_list(); exporter->id; exporter++)
    gtk_string_list_append(formats, _(exporter->label));
  adw_combo_row_set_model(self->format_row, G_LIST_MODEL(formats));

  qd_pack_check_start(check);
  g_signal_connect_object(check, "changed", G_CALLBACK(on_check_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->editor, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->scope_row, "notify::selected", G_CALLBACK(on_choice_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->format_row, "notify::selected", G_CALLBACK(on_choice_changed), self,
                          G_CONNECT_SWAPPED);
  on_choice_changed(self);
  qd_present_dialog(parent, QD_PAGE(self), DIALOG_WIDTH,
                    DIALOG_HEIGHT + (untitled ? DETAILS_HEIGHT : 0));
  qd_set_default_button(self->save_button);
}

void
qd_export_dialog_present(GtkWidget *parent, QdPackCheck *check)
{
  present(parent, check, FALSE, SCOPE_PACK);
}

void
qd_export_dialog_present_with_level(GtkWidget *parent, QdPackCheck *check)
{
  present(parent, check, TRUE, SCOPE_PACK);
}

void
qd_export_dialog_present_for_level(GtkWidget *parent, QdPackCheck *check)
{
  present(parent, check, TRUE, SCOPE_LEVEL);
}

static void
finalize(GObject *object)
{
  QdExportDialog *self = QD_EXPORT_DIALOG(object);

  g_object_unref(self->check);
  g_clear_object(&self->cancellable);
  g_free(self->text);
  G_OBJECT_CLASS(qd_export_dialog_parent_class)->finalize(object);
}

static void
qd_export_dialog_class_init(QdExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/editor/export-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, QdExportDialog, details_group);
  gtk_widget_class_bind_template_child(widget_class, QdExportDialog, title_row);
  gtk_widget_class_bind_template_child(widget_class, QdExportDialog, author_row);
  gtk_widget_class_bind_template_child(widget_class, QdExportDialog, scope_row);
  gtk_widget_class_bind_template_child(widget_class, QdExportDialog, format_row);
  gtk_widget_class_bind_template_child(widget_class, QdExportDialog, error);
  gtk_widget_class_bind_template_child(widget_class, QdExportDialog, progress);
  gtk_widget_class_bind_template_child(widget_class, QdExportDialog, warning);
  gtk_widget_class_bind_template_child(widget_class, QdExportDialog, copy_button);
  gtk_widget_class_bind_template_child(widget_class, QdExportDialog, save_button);
  gtk_widget_class_bind_template_callback(widget_class, on_copy);
  gtk_widget_class_bind_template_callback(widget_class, on_save);
  gtk_widget_class_bind_template_callback(widget_class, on_closed);
}

static void
qd_export_dialog_init(QdExportDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
