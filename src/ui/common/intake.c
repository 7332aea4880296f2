#include "ui/common/intake.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "ui/common/requests.h"
#include "ui/compat/dialogs.h"

#define INTAKE_KEY "qd-intake"

typedef struct {
  GtkWidget *owner; /* weak */
  QdArrivalFunc arrived;
} Reading;

static gboolean
is_present(GtkWidget *owner)
{
  GtkWidget *window = owner ? qd_main_window_of(owner) : NULL;

  return window && gtk_window_get_application(GTK_WINDOW(window)) && !qd_page_has_closed(owner);
}

static void
on_read(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Reading *reading = data;
  g_autoptr(QdArrival) arrival = qd_arrival_read_finish(result);

  if (is_present(reading->owner))
    reading->arrived(reading->owner, g_steal_pointer(&arrival));
  g_clear_weak_pointer(&reading->owner);
}

void
qd_intake_read(GtkWidget *owner, GFile *file, const char *text, QdArrivalFunc arrived)
{
  Reading *reading = g_new0(Reading, 1);

  g_set_weak_pointer(&reading->owner, owner);
  reading->arrived = arrived;
  qd_arrival_read_async(file, text, on_read, reading);
}

void
qd_intake_read_value(GtkWidget *owner, const GValue *value, QdArrivalFunc arrived)
{
  if (G_VALUE_HOLDS_STRING(value)) {
    qd_intake_read(owner, NULL, g_value_get_string(value), arrived);
    return;
  }
  for (const GSList *link = g_value_get_boxed(value); link; link = link->next)
    qd_intake_read(owner, link->data, NULL, arrived);
}

void
qd_intake_report(GtkWidget *owner, const QdArrival *arrival)
{
  g_autofree char *heading = NULL;
  g_autofree char *body = qd_arrival_report(arrival, &heading);

  if (arrival->import->reading)
    qd_toast(owner, arrival->import->reading->summary);
  if (body)
    qd_alert(owner, heading, body);
}

static const QdIntake *
get_intake(GtkWidget *owner)
{
  return g_object_get_data(G_OBJECT(owner), INTAKE_KEY);
}

/* A drop or a paste can name a file without giving access to it, as a chooser would. */
static void
find_hidden_file(GTask *task, gpointer source, gpointer value, GCancellable *cancellable)
{
  g_autoptr(GSList) files = G_VALUE_HOLDS_OBJECT(value)
                                ? g_slist_prepend(NULL, g_value_get_object(value))
                                : g_slist_copy(g_value_get_boxed(value));
  const GSList *link = files;

  while (link &&
         (!g_file_is_native(link->data) || g_access(g_file_peek_path(link->data), F_OK) == 0))
    link = link->next;
  g_task_return_pointer(task, link ? link->data : NULL, NULL);
}

static void
explain_hidden_file(GtkWidget *owner, GFile *file)
{
  g_autofree char *name = g_filename_display_basename(g_file_peek_path(file));
  g_autofree char *heading = g_strdup_printf(_("Cannot Open “%s”"), name);
  g_autofree char *type = g_content_type_guess(name, NULL, 0, NULL);

  qd_alert(
      owner, heading,
      g_str_has_prefix(type, "image/")
          ? _("Quadrille cannot see this picture, perhaps because it runs in a sandbox. In the "
              "editor, choose it with Paint From a Picture (Ctrl+I) instead.")
          : _("Quadrille cannot see this file, perhaps because it runs in a sandbox. Choose it "
              "with Open (Ctrl+O) instead."));
}

static void
on_files_checked(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(GtkWidget) owner = data;
  GFile *hidden = g_task_propagate_pointer(G_TASK(result), NULL);

  if (!is_present(owner))
    return;
  if (hidden)
    explain_hidden_file(owner, hidden);
  else
    get_intake(owner)->take(owner, g_task_get_task_data(G_TASK(result)));
}

static void
value_free(gpointer value)
{
  g_value_unset(value);
  g_free(value);
}

static void
take(GtkWidget *owner, const GValue *value)
{
  if (!G_VALUE_HOLDS(value, G_TYPE_FILE) && !G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST)) {
    get_intake(owner)->take(owner, value);
    return;
  }

  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_files_checked, g_object_ref(owner));
  GValue *copy = g_value_init(g_new0(GValue, 1), G_VALUE_TYPE(value));

  g_value_copy(value, copy);
  g_task_set_task_data(task, copy, value_free);
  g_task_run_in_thread(task, find_hidden_file);
}

static void
on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(GtkWidget) owner = data;
  const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);

  if (!is_present(owner))
    return;
  if (value)
    take(owner, value);
  else
    qd_toast(owner, get_intake(owner)->nothing_to_paste);
}

void
qd_intake_paste(GtkWidget *owner)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard(owner);
  const GType *type = get_intake(owner)->types;

  while (*type != G_TYPE_STRING &&
         !gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), *type))
    type++;
  gdk_clipboard_read_value_async(clipboard, *type, G_PRIORITY_DEFAULT, NULL, on_pasted,
                                 g_object_ref(owner));
}

static gboolean
on_dropped(GtkWidget *owner, const GValue *value)
{
  take(owner, value);
  return TRUE;
}

/* What is dragged about inside the window is not meant to be taken in. */
static gboolean
accept_drop(GtkDropTarget *target, GdkDrop *drop)
{
  return !gdk_drop_get_drag(drop) &&
         gdk_content_formats_match(gdk_drop_get_formats(drop), gtk_drop_target_get_formats(target));
}

void
qd_intake_attach(GtkWidget *owner, const QdIntake *intake)
{
  QdIntake *copy = g_memdup2(intake, sizeof *intake);
  GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
  gsize n_types = 1;

  while (copy->types[n_types - 1] != G_TYPE_STRING)
    n_types++;
  g_object_set_data_full(G_OBJECT(owner), INTAKE_KEY, copy, g_free);
  gtk_drop_target_set_gtypes(drop, copy->types, n_types);
  g_signal_connect(drop, "accept", G_CALLBACK(accept_drop), NULL);
  g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_dropped), owner);
  gtk_widget_add_controller(owner, GTK_EVENT_CONTROLLER(drop));
}
