#include "ui/compat/dialogs.h"
#include "ui/pages/editor/dialogs.h"

G_DECLARE_FINAL_TYPE(QdDetailsDialog, qd_details_dialog, QD, DETAILS_DIALOG, QdPage)

struct _QdDetailsDialog {
  QdPage parent_instance;

  GtkEditable *title_row;
  GtkEditable *author_row;
  GtkEditable *description_row;
};

G_DEFINE_FINAL_TYPE(QdDetailsDialog, qd_details_dialog, QD_TYPE_PAGE)

static void
on_changed(GtkEditable *row, QdEditor *editor)
{
  qd_editor_set_detail(editor, g_object_get_data(G_OBJECT(row), "detail"),
                       gtk_editable_get_text(row));
}

void
qd_details_bind_row(GtkEditable *row, QdEditor *editor, const char *detail)
{
  g_autofree char *text = NULL;

  g_object_get(qd_editor_get_pack(editor), detail, &text, NULL);
  gtk_editable_set_text(row, text);
  g_object_set_data(G_OBJECT(row), "detail", (gpointer)detail);
  g_signal_connect_object(row, "changed", G_CALLBACK(on_changed), editor, 0);
}

void
qd_details_dialog_present(GtkWidget *parent, QdEditor *editor)
{
  QdDetailsDialog *self = g_object_new(qd_details_dialog_get_type(), NULL);

  qd_details_bind_row(self->title_row, editor, "title");
  qd_details_bind_row(self->author_row, editor, "author");
  qd_details_bind_row(self->description_row, editor, "description");
  qd_page_set_initial_focus(QD_PAGE(self), GTK_WIDGET(self->title_row));
  qd_present_dialog(parent, QD_PAGE(self), 440, -1);
}

static void
qd_details_dialog_class_init(QdDetailsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/editor/details-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, QdDetailsDialog, title_row);
  gtk_widget_class_bind_template_child(widget_class, QdDetailsDialog, author_row);
  gtk_widget_class_bind_template_child(widget_class, QdDetailsDialog, description_row);
  gtk_widget_class_bind_template_callback(widget_class, qd_close_dialog);
}

static void
qd_details_dialog_init(QdDetailsDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
