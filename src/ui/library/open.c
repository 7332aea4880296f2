#include "ui/library/open.h"

#include <glib/gi18n.h>

#include "formats/import.h"
#include "model/store.h"
#include "ui/compat/choosers.h"
#include "ui/library/library-page.h"
#include "ui/library/pack-page.h"
#include "ui/modes/launch.h"
#include "ui/window.h"

#define MAX_LISTED_PROBLEMS 4

typedef struct {
  GWeakRef window;
  GFile *file; /* or else @text */
  char *text;

  char *name; /* of the file, to show */
  QdImport *import;
  QdPack *pack;
  GError *error;
} Opening;

static void
opening_free(gpointer data)
{
  Opening *opening = data;

  g_weak_ref_clear(&opening->window);
  g_clear_object(&opening->file);
  g_clear_object(&opening->pack);
  g_clear_pointer(&opening->import, qd_import_free);
  g_clear_error(&opening->error);
  g_free(opening->text);
  g_free(opening->name);
  g_free(opening);
}

static char *
make_title(const Opening *opening)
{
  if (!opening->name)
    return g_strdup(_("Pasted Levels"));

  const char *dot = strrchr(opening->name, '.');

  return dot ? g_strndup(opening->name, dot - opening->name) : g_strdup(opening->name);
}

static void
read_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Opening *opening = data;

  if (opening->file) {
    g_autofree char *base_name = g_file_get_basename(opening->file);

    opening->name = g_filename_display_name(base_name ? base_name : "");
    opening->import = qd_import_file(opening->file, QD_READ_LENIENT, NULL, &opening->error);
  } else {
    opening->import =
        qd_import(opening->text, strlen(opening->text), QD_READ_LENIENT, &opening->error);
  }
  if (opening->import) {
    QdPackData *pack = qd_pack_data_copy(opening->import->pack);

    if (!pack->title)
      pack->title = make_title(opening);
    opening->pack = qd_pack_new(pack);
  }
  g_task_return_boolean(task, TRUE);
}

static void
refuse(GtkWidget *window, const Opening *opening, const char *cause)
{
  /* Translators: %s is the name of a file. */
  g_autofree char *heading = opening->name ? g_strdup_printf(_("Cannot Open “%s”"), opening->name)
                                           : g_strdup(_("Cannot Open This Text"));

  qd_alert(window, heading, cause);
}

static const char *
get_problem(const QdImport *import, guint index)
{
  return g_array_index(import->pack->problems, QdProblem, index).message;
}

static void
report(GtkWidget *window, const QdImport *import)
{
  guint n_problems = import->pack->problems->len;

  if (n_problems == 0 && import->notices->len == 0)
    return;

  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  for (guint i = 0; i < import->notices->len; i++)
    g_strv_builder_add(builder, import->notices->pdata[i]);
  for (guint i = 0; i < MIN(n_problems, MAX_LISTED_PROBLEMS); i++)
    g_strv_builder_add(builder, get_problem(import, i));

  g_auto(GStrv) paragraphs = g_strv_builder_end(builder);
  g_autofree char *body = g_strjoinv("\n\n", paragraphs);
  g_autofree char *heading =
      n_problems == 0 ? g_strdup(_("Opened with Changes"))
                      : g_strdup_printf(ngettext("%u Level Cannot Be Played",
                                                 "%u Levels Cannot Be Played", n_problems),
                                        n_problems);

  qd_alert(window, heading, body);
}

static void
show_pack(GtkWidget *window, const Opening *opening)
{
  QdStore *store = qd_store_get_default();
  QdPack *pack = qd_library_import(qd_store_get_library(store), opening->pack);
  gboolean is_new = pack == opening->pack;

  if (opening->import->progress)
    qd_progress_import(qd_store_get_progress(store), pack, opening->import->progress);
  qd_push_page(window, qd_library_page_new());
  qd_push_page(window, qd_pack_page_new(pack));
  qd_toast(window, is_new ? _("Added to My Levels") : _("This pack is already in My Levels"));
  if (is_new)
    report(window, opening->import);
}

static void
show_result(GtkWidget *window, const Opening *opening)
{
  const QdImport *import = opening->import;

  if (!import) {
    refuse(window, opening, opening->error->message);
    return;
  }

  const GPtrArray *levels = import->pack->levels;
  guint n_problems = import->pack->problems->len;
  gboolean is_lone = levels->len == 1 && import->format != QD_FORMAT_PACK && !import->progress;
  gboolean is_lone_draft = is_lone && qd_level_item_get_problem(qd_pack_get_item(opening->pack, 0));

  if (n_problems > 0 && (levels->len == 0 || is_lone_draft)) {
    refuse(window, opening, get_problem(import, 0));
    return;
  }

  /* Whatever was open is saved, and must not stay open twice. */
  qd_pop_to_home(window);
  if (!import->save && !is_lone) {
    show_pack(window, opening);
    return;
  }
  if (import->save)
    qd_play_save(window, import->save);
  else
    qd_play_level(window, levels->pdata[0]);
  report(window, import);
}

static void
finish_opening(GTask *task)
{
  Opening *opening = g_task_get_task_data(task);
  g_autoptr(GtkWidget) window = g_weak_ref_get(&opening->window);

  if (window && gtk_window_get_application(GTK_WINDOW(window)))
    show_result(window, opening);
  g_object_unref(task);
}

static void
on_library_loaded(QdLibrary *library, GParamSpec *pspec, GTask *task)
{
  g_signal_handlers_disconnect_by_data(library, task);
  finish_opening(task);
}

/* Telling whether a pack is new takes all of My Levels, which may still be on its way. */
static void
on_read(GObject *source, GAsyncResult *result, gpointer data)
{
  QdLibrary *library = qd_store_get_library(qd_store_get_default());
  GTask *task = g_object_ref(G_TASK(result));

  if (qd_library_is_loading(library))
    g_signal_connect(library, "notify::loading", G_CALLBACK(on_library_loaded), task);
  else
    finish_opening(task);
}

static void
start_opening(GtkWidget *widget, GFile *file, const char *text)
{
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_read, NULL);
  Opening *opening = g_new0(Opening, 1);

  g_weak_ref_init(&opening->window, qd_window_of(widget));
  g_set_object(&opening->file, file);
  opening->text = g_strdup(text);
  g_task_set_task_data(task, opening, opening_free);
  g_task_run_in_thread(task, read_in_thread);
}

void
qd_open_file(GtkWidget *widget, GFile *file)
{
  start_opening(widget, file, NULL);
}

void
qd_open_text(GtkWidget *widget, const char *text)
{
  start_opening(widget, NULL, text);
}

static void
on_chosen(GtkWidget *parent, GFile *file, gpointer data)
{
  qd_open_file(parent, file);
}

void
qd_open_choose(GtkWidget *widget)
{
  /* No filter: other programs' files have any name, and the content decides. */
  qd_choose_file(widget, _("Open Levels or a Saved Game"), NULL, on_chosen, NULL, NULL);
}

static void
open_value(GtkWidget *widget, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING(value)) {
    qd_open_text(widget, g_value_get_string(value) ? g_value_get_string(value) : "");
    return;
  }
  for (const GSList *link = g_value_get_boxed(value); link; link = link->next)
    qd_open_file(widget, link->data);
}

static void
on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(GtkWidget) widget = data;
  const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);

  if (value)
    open_value(widget, value);
  else
    qd_toast(widget, _("Copy a share code, a game ID or a file first"));
}

void
qd_open_clipboard(GtkWidget *widget)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard(widget);
  gboolean has_files =
      gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async(clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                 G_PRIORITY_DEFAULT, NULL, on_pasted, g_object_ref(widget));
}

static gboolean
on_paste_key(GtkWidget *window, GVariant *arguments, gpointer data)
{
  qd_open_clipboard(window);
  return TRUE;
}

static gboolean
on_dropped(GtkWidget *window, const GValue *value)
{
  open_value(window, value);
  return TRUE;
}

/* What is dragged about inside the window is not meant to be opened. */
static gboolean
accept_drop(GtkDropTarget *target, GdkDrop *drop)
{
  return !gdk_drop_get_drag(drop) &&
         gdk_content_formats_match(gdk_drop_get_formats(drop), gtk_drop_target_get_formats(target));
}

void
qd_open_attach(GtkWidget *window)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
  GtkEventController *keys = gtk_shortcut_controller_new();

  gtk_drop_target_set_gtypes(drop, types, G_N_ELEMENTS(types));
  g_signal_connect(drop, "accept", G_CALLBACK(accept_drop), NULL);
  g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_dropped), window);
  gtk_widget_add_controller(window, GTK_EVENT_CONTROLLER(drop));

  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string("<Control>v|<Shift>Insert"),
                       gtk_callback_action_new(on_paste_key, NULL, NULL)));
  gtk_widget_add_controller(window, keys);
}
