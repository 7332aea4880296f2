#include "ui/pages/library/library-page.h"

#include "ui/common/bind.h"
#include "ui/common/keys.h"
#include "ui/common/requests.h"
#include "ui/pages/library/pack-row.h"

struct _QdLibraryPage {
  QdPage parent;
  GtkWidget *new_button;
  GtkWidget *empty;
  GtkWidget *scroller;
  GtkListBox *list;
  QdLibrary *library;
};

G_DEFINE_FINAL_TYPE(QdLibraryPage, qd_library_page, QD_TYPE_PAGE)

static void
show_emptiness(QdLibraryPage *self)
{
  QdLibrary *library = self->library;
  gboolean has_packs = g_list_model_get_n_items(qd_library_get_mine(library)) > 0;

  gtk_widget_set_visible(self->scroller, has_packs);
  gtk_widget_set_visible(self->empty, !has_packs && !qd_library_is_loading(library));
}

static void
show_pack(GtkWidget *list, QdPackRow *row)
{
  qd_request(list, "win.show-pack", "s", qd_pack_get_id(qd_pack_row_get_pack(row)));
}

static GtkWidget *
make_row(gpointer pack, gpointer store)
{
  return qd_pack_row_new(store, pack);
}

static void
qd_library_page_finalize(GObject *object)
{
  g_object_unref(QD_LIBRARY_PAGE(object)->library);
  G_OBJECT_CLASS(qd_library_page_parent_class)->finalize(object);
}

static void
qd_library_page_class_init(QdLibraryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = qd_library_page_finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/library/library-page.ui");
  gtk_widget_class_bind_template_child(widget_class, QdLibraryPage, new_button);
  gtk_widget_class_bind_template_child(widget_class, QdLibraryPage, empty);
  gtk_widget_class_bind_template_child(widget_class, QdLibraryPage, scroller);
  gtk_widget_class_bind_template_child(widget_class, QdLibraryPage, list);
  gtk_widget_class_bind_template_callback(widget_class, show_pack);
}

static void
qd_library_page_init(QdLibraryPage *self)
{
  static const QdKey keys[] = { { NULL, "<Control>n", "win.new-pack" } };

  gtk_widget_init_template(GTK_WIDGET(self));
  qd_page_set_first_focus(QD_PAGE(self), self->new_button);
  qd_keys_attach(GTK_WIDGET(self), &(QdKeyTable)QD_KEY_TABLE(NULL, keys));
}

QdPage *
qd_library_page_new(QdStore *store)
{
  QdLibraryPage *self = g_object_new(QD_TYPE_LIBRARY_PAGE, NULL);
  GListModel *packs = qd_library_get_mine(qd_store_get_library(store));

  self->library = g_object_ref(qd_store_get_library(store));
  gtk_list_box_bind_model(self->list, packs, make_row, g_object_ref(store), g_object_unref);
  g_signal_connect_object(packs, "items-changed", G_CALLBACK(show_emptiness), self,
                          G_CONNECT_SWAPPED);
  qd_follow(self->library, "loading", self, G_CALLBACK(show_emptiness));
  return QD_PAGE(self);
}
