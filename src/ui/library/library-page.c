#include "ui/library/library-page.h"

#include "model/store.h"
#include "ui/editor/editor-page.h"
#include "ui/library/pack-page.h"
#include "ui/library/pack-row.h"
#include "ui/window.h"

struct _QdLibraryPage {
  QdPage parent;
  GtkWidget *new_button;
  GtkWidget *empty;
  GtkWidget *scroller;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(QdLibraryPage, qd_library_page, QD_TYPE_PAGE)

static void
update(QdLibraryPage *self)
{
  QdLibrary *library = qd_store_get_library(qd_store_get_default());
  gboolean has_packs = g_list_model_get_n_items(qd_library_get_mine(library)) > 0;

  gtk_widget_set_visible(self->scroller, has_packs);
  gtk_widget_set_visible(self->empty, !has_packs && !qd_library_is_loading(library));
}

static void
show_pack(GtkWidget *list, QdPackRow *row)
{
  qd_push_page(list, qd_pack_page_new(qd_pack_row_get_pack(row)));
}

static GtkWidget *
make_row(gpointer pack, gpointer data)
{
  return qd_pack_row_new(pack);
}

static void
new_pack(GtkWidget *widget, const char *action, GVariant *parameter)
{
  qd_edit_new_pack(widget, NULL);
}

static void
qd_library_page_class_init(QdLibraryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/library/library-page.ui");
  gtk_widget_class_bind_template_child(widget_class, QdLibraryPage, new_button);
  gtk_widget_class_bind_template_child(widget_class, QdLibraryPage, empty);
  gtk_widget_class_bind_template_child(widget_class, QdLibraryPage, scroller);
  gtk_widget_class_bind_template_child(widget_class, QdLibraryPage, list);
  gtk_widget_class_bind_template_callback(widget_class, show_pack);

  gtk_widget_class_install_action(widget_class, "library.new", NULL, new_pack);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_n, GDK_CONTROL_MASK, "library.new",
                                      NULL);
}

static void
qd_library_page_init(QdLibraryPage *self)
{
  QdLibrary *library = qd_store_get_library(qd_store_get_default());
  GListModel *packs = qd_library_get_mine(library);

  gtk_widget_init_template(GTK_WIDGET(self));
  qd_page_set_first_focus(QD_PAGE(self), self->new_button);
  gtk_list_box_bind_model(self->list, packs, make_row, NULL, NULL);
  g_signal_connect_object(packs, "items-changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(library, "notify::loading", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  update(self);
}

QdPage *
qd_library_page_new(void)
{
  return g_object_new(QD_TYPE_LIBRARY_PAGE, NULL);
}
