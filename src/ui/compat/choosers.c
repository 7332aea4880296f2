#include "ui/compat/choosers.h"

#include <glib/gi18n.h>

#include "ui/compat/page.h"

#define MAX_NAME_CHARACTERS 60

typedef struct {
  GtkWidget *parent;
  QdFileFunc chosen;
  gpointer data;
  GDestroyNotify destroy;
} Request;

static Request *
request_new(GtkWidget *parent, QdFileFunc chosen, gpointer data, GDestroyNotify destroy)
{
  Request *request = g_memdup2(&(Request){ NULL, chosen, data, destroy }, sizeof(Request));

  g_set_weak_pointer(&request->parent, parent);
  return request;
}

/* Takes @file, which is NULL if none was chosen. */
static void
request_finish(Request *request, GFile *file)
{
  if (file && request->parent && gtk_widget_get_root(request->parent))
    request->chosen(request->parent, file, request->data);
  if (request->destroy)
    request->destroy(request->data);
  g_clear_object(&file);
  g_clear_weak_pointer(&request->parent);
  g_free(request);
}

static GtkWindow *
request_window(Request *request)
{
  return GTK_WINDOW(gtk_widget_get_root(request->parent));
}

#if GTK_CHECK_VERSION(4, 10, 0)

static GCancellable *
cancel_with_page(GtkFileDialog *dialog, Request *request)
{
  GCancellable *cancellable = g_cancellable_new();

  g_object_set_data_full(G_OBJECT(dialog), "qd-cancellable", cancellable, g_object_unref);
  qd_page_end_with(request->parent, cancellable, G_CALLBACK(g_cancellable_cancel));
  return cancellable;
}

static void
on_opened(GObject *dialog, GAsyncResult *result, gpointer request)
{
  request_finish(request, gtk_file_dialog_open_finish(GTK_FILE_DIALOG(dialog), result, NULL));
}

static void
on_saved(GObject *dialog, GAsyncResult *result, gpointer request)
{
  request_finish(request, gtk_file_dialog_save_finish(GTK_FILE_DIALOG(dialog), result, NULL));
}

static void
on_folder_chosen(GObject *dialog, GAsyncResult *result, gpointer request)
{
  request_finish(request,
                 gtk_file_dialog_select_folder_finish(GTK_FILE_DIALOG(dialog), result, NULL));
}

static void
show_folders(Request *request, const char *title)
{
  g_autoptr(GtkFileDialog) dialog = g_object_new(GTK_TYPE_FILE_DIALOG, "title", title, NULL);

  gtk_file_dialog_select_folder(dialog, request_window(request), cancel_with_page(dialog, request),
                                on_folder_chosen, request);
}

static void
show_open(Request *request, const char *title, GListModel *filters)
{
  g_autoptr(GtkFileDialog) dialog =
      g_object_new(GTK_TYPE_FILE_DIALOG, "title", title, "filters", filters, NULL);

  gtk_file_dialog_open(dialog, request_window(request), cancel_with_page(dialog, request),
                       on_opened, request);
}

static void
show_save(Request *request, const char *title, const char *name)
{
  g_autoptr(GtkFileDialog) dialog =
      g_object_new(GTK_TYPE_FILE_DIALOG, "title", title, "initial-name", name, NULL);

  gtk_file_dialog_save(dialog, request_window(request), cancel_with_page(dialog, request), on_saved,
                       request);
}

GtkWidget *
qd_colour_button_new(const char *title)
{
  return gtk_color_dialog_button_new(
      g_object_new(GTK_TYPE_COLOR_DIALOG, "title", title, "with-alpha", FALSE, NULL));
}

#else

static void
on_response(GtkFileChooser *chooser, int response, Request *request)
{
  request_finish(request,
                 response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL);
  g_object_unref(chooser);
}

static void
dismiss(GtkNativeDialog *chooser)
{
  gtk_native_dialog_hide(chooser);
  g_signal_emit_by_name(chooser, "response", GTK_RESPONSE_CANCEL);
}

static GtkFileChooser *
chooser_new(Request *request, const char *title, GtkFileChooserAction action)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new(title, request_window(request), action, NULL, NULL);

  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
  qd_page_end_with(request->parent, chooser, G_CALLBACK(dismiss));
  g_signal_connect(chooser, "response", G_CALLBACK(on_response), request);
  return GTK_FILE_CHOOSER(chooser);
}

static void
show_folders(Request *request, const char *title)
{
  gtk_native_dialog_show(
      GTK_NATIVE_DIALOG(chooser_new(request, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER)));
}

static void
show_open(Request *request, const char *title, GListModel *filters)
{
  GtkFileChooser *chooser = chooser_new(request, title, GTK_FILE_CHOOSER_ACTION_OPEN);

  for (guint i = 0; i < g_list_model_get_n_items(filters); i++) {
    g_autoptr(GtkFileFilter) filter = g_list_model_get_item(filters, i);

    gtk_file_chooser_add_filter(chooser, filter);
  }
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void
show_save(Request *request, const char *title, const char *name)
{
  GtkFileChooser *chooser = chooser_new(request, title, GTK_FILE_CHOOSER_ACTION_SAVE);

  gtk_file_chooser_set_current_name(chooser, name);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

GtkWidget *
qd_colour_button_new(const char *title)
{
  return g_object_new(GTK_TYPE_COLOR_BUTTON, "title", title, "use-alpha", FALSE, NULL);
}

#endif

void
qd_choose_file(GtkWidget *parent, const char *title, GtkFileFilter *filter, QdFileFunc chosen,
               gpointer data, GDestroyNotify destroy)
{
  g_autoptr(GListStore) filters = g_list_store_new(GTK_TYPE_FILE_FILTER);
  g_autoptr(GtkFileFilter) everything = gtk_file_filter_new();

  gtk_file_filter_set_name(everything, _("All Files"));
  gtk_file_filter_add_pattern(everything, "*");
  if (filter)
    g_list_store_append(filters, filter);
  g_list_store_append(filters, everything);
  show_open(request_new(parent, chosen, data, destroy), title, G_LIST_MODEL(filters));
}

void
qd_choose_folder(GtkWidget *parent, const char *title, QdFileFunc chosen, gpointer data,
                 GDestroyNotify destroy)
{
  show_folders(request_new(parent, chosen, data, destroy), title);
}

void
qd_choose_save_file(GtkWidget *parent, const char *title, const char *name, const char *suffix,
                    QdFileFunc chosen, gpointer data, GDestroyNotify destroy)
{
  g_autofree char *stem =
      g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), MAX_NAME_CHARACTERS));
  const char *visible = g_strdelimit(stem, "/\\\n\r\t", '-');

  visible += strspn(visible, ".~- ");

  g_autofree char *file_name = g_strconcat(*visible ? visible : _("Untitled"), suffix, NULL);

  show_save(request_new(parent, chosen, data, destroy), title, file_name);
}
