#include "ui/pages/library/library-page.h"

#include <glib/gi18n.h>

#include "model/library/pack-search.h"
#include "ui/common/bind.h"
#include "ui/common/keys.h"
#include "ui/common/requests.h"
#include "ui/compat/announce.h"
#include "ui/pages/library/row-shell.h"

struct _QdLibraryPage {
  QdPage parent;
  GtkWidget *new_button;
  GtkWidget *empty;
  GtkWidget *search_bar;
  GtkEditable *search;
  GtkWidget *no_match;
  GtkWidget *scroller;
  GtkListView *list;

  QdLibrary *library;
  GtkFilterListModel *matches;
};

G_DEFINE_FINAL_TYPE(QdLibraryPage, qd_library_page, QD_TYPE_PAGE)

static guint
count_matches(QdLibraryPage *self)
{
  return g_list_model_get_n_items(G_LIST_MODEL(self->matches));
}

static void
show_emptiness(QdLibraryPage *self)
{
  QdLibrary *library = self->library;
  gboolean has_packs = g_list_model_get_n_items(qd_library_get_mine(library)) > 0;

  gtk_widget_set_visible(self->search_bar, has_packs);
  gtk_widget_set_visible(self->scroller, count_matches(self) > 0);
  gtk_widget_set_visible(self->no_match, has_packs && count_matches(self) == 0);
  gtk_widget_set_visible(self->empty, !has_packs && !qd_library_is_loading(library));
}

static void
show_pack(QdLibraryPage *self, guint position)
{
  g_autoptr(QdPack) pack = g_list_model_get_item(G_LIST_MODEL(self->matches), position);

  if (pack)
    qd_request(GTK_WIDGET(self), "win.show-pack", "s", qd_pack_get_id(pack));
}

static gboolean
is_match(gpointer pack, gpointer words)
{
  return qd_pack_matches(pack, words);
}

static void
search(QdLibraryPage *self)
{
  g_auto(GStrv) words = qd_pack_search_parse(gtk_editable_get_text(self->search));
  gboolean has_words = words[0] != NULL;
  g_autoptr(GtkFilter) filter = has_words
                                    ? GTK_FILTER(gtk_custom_filter_new(is_match, g_strdupv(words),
                                                                       (GDestroyNotify)g_strfreev))
                                    : NULL;

  gtk_filter_list_model_set_filter(self->matches, filter);
  gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->list)), 0);

  guint n = count_matches(self);
  g_autofree char *news = g_strdup_printf(ngettext("%u pack found", "%u packs found", n), n);

  if (has_words && gtk_widget_get_mapped(GTK_WIDGET(self)))
    qd_announce(GTK_WIDGET(self), news);
}

static void
focus_search(QdLibraryPage *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(self->search));
  gtk_editable_set_position(self->search, -1);
}

static void
find(GtkWidget *self, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus(GTK_WIDGET(QD_LIBRARY_PAGE(self)->search));
}

static void
stop_search(QdLibraryPage *self)
{
  gtk_editable_set_text(self->search, "");
}

/* The entry reports a change only after a pause. */
static void
show_first_match(QdLibraryPage *self)
{
  search(self);
  show_pack(self, 0);
}

static void
set_up_row(GtkListItemFactory *factory, GtkListItem *item, QdStore *store)
{
  gtk_list_item_set_child(item, qd_row_shell_new(store));
}

static void
bind_row(GtkListItemFactory *factory, GtkListItem *item)
{
  qd_row_shell_set_pack(QD_ROW_SHELL(gtk_list_item_get_child(item)), gtk_list_item_get_item(item));
}

static void
unbind_row(GtkListItemFactory *factory, GtkListItem *item)
{
  qd_row_shell_set_pack(QD_ROW_SHELL(gtk_list_item_get_child(item)), NULL);
}

static void
qd_library_page_finalize(GObject *object)
{
  g_object_unref(QD_LIBRARY_PAGE(object)->matches);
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
  gtk_widget_class_bind_template_child(widget_class, QdLibraryPage, search_bar);
  gtk_widget_class_bind_template_child(widget_class, QdLibraryPage, search);
  gtk_widget_class_bind_template_child(widget_class, QdLibraryPage, no_match);
  gtk_widget_class_bind_template_child(widget_class, QdLibraryPage, scroller);
  gtk_widget_class_bind_template_child(widget_class, QdLibraryPage, list);
  gtk_widget_class_bind_template_callback(widget_class, show_pack);
  gtk_widget_class_bind_template_callback(widget_class, search);
  gtk_widget_class_bind_template_callback(widget_class, focus_search);
  gtk_widget_class_bind_template_callback(widget_class, stop_search);
  gtk_widget_class_bind_template_callback(widget_class, show_first_match);
  gtk_widget_class_install_action(widget_class, "library.find", NULL, find);
}

static void
qd_library_page_init(QdLibraryPage *self)
{
  static const QdKey keys[] = { { NULL, "<Control>n", "win.new-pack" },
                                { NULL, "<Control>f", "library.find" } };

  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_search_entry_set_key_capture_widget(GTK_SEARCH_ENTRY(self->search), GTK_WIDGET(self));
  qd_page_set_first_focus(QD_PAGE(self), self->new_button);
  qd_keys_attach(GTK_WIDGET(self), &(QdKeyTable)QD_KEY_TABLE(NULL, keys));
}

QdPage *
qd_library_page_new(QdStore *store)
{
  QdLibraryPage *self = g_object_new(QD_TYPE_LIBRARY_PAGE, NULL);
  GListModel *packs = qd_library_get_mine(qd_store_get_library(store));

  self->library = g_object_ref(qd_store_get_library(store));
  self->matches = gtk_filter_list_model_new(g_object_ref(packs), NULL);

  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
  g_autoptr(GtkNoSelection) rows = gtk_no_selection_new(G_LIST_MODEL(g_object_ref(self->matches)));

  g_signal_connect_object(factory, "setup", G_CALLBACK(set_up_row), store, 0);
  g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);
  g_signal_connect(factory, "unbind", G_CALLBACK(unbind_row), NULL);
  gtk_list_view_set_factory(self->list, factory);
  gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(rows));
  g_signal_connect_object(packs, "items-changed", G_CALLBACK(show_emptiness), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object(self->matches, "items-changed", G_CALLBACK(show_emptiness), self,
                          G_CONNECT_SWAPPED);
  qd_follow(self->library, "loading", self, G_CALLBACK(show_emptiness));
  return QD_PAGE(self);
}
