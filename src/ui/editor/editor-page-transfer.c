/* A read that is under way when the page closes is cancelled, so each callback here looks at its
 * error before it touches the page. */
#include <glib/gi18n.h>

#include "formats/import.h"
#include "formats/share-code.h"
#include "ui/compat/choosers.h"
#include "ui/editor/editor-page-private.h"
#include "ui/editor/picture-loader.h"
#include "ui/window.h"

static gboolean
was_cancelled(const GError *error)
{
  return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static gboolean
takes_pictures(QdEditorPage *self)
{
  const QdLevel *level = qd_editor_get_level(self->editor);

  if (!level || !level->rules->design->from_picture)
    qd_toast(GTK_WIDGET(self), _("This game’s levels cannot be painted from a picture"));
  return level && level->rules->design->from_picture;
}

static void
on_picture_loaded(GObject *source, GAsyncResult *result, gpointer page)
{
  g_autoptr(GError) error = NULL;
  g_autofree QdPixels *picture = qd_picture_load_finish(result, &error);

  if (was_cancelled(error))
    return;
  if (!picture)
    qd_alert(page, _("Cannot Read the Picture"), error->message);
  else if (takes_pictures(page))
    qd_editor_paint_picture(QD_EDITOR_PAGE(page)->editor, picture);
}

static void
load_picture(QdEditorPage *self, gpointer source)
{
  if (takes_pictures(self))
    qd_picture_load_async(source, self->cancellable, on_picture_loaded, self);
}

static void
on_picture_chosen(GtkWidget *page, GFile *file, gpointer data)
{
  load_picture(QD_EDITOR_PAGE(page), file);
}

void
qd_editor_page_choose_picture(QdEditorPage *self)
{
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

  gtk_file_filter_set_name(filter, _("Pictures"));
  gtk_file_filter_add_mime_type(filter, "image/*");
  qd_choose_file(GTK_WIDGET(self), _("Paint From a Picture"), filter, on_picture_chosen, NULL,
                 NULL);
}

/* @source is a GFile, or else the task's data is text. */
static void
import_in_thread(GTask *task, gpointer source, gpointer text, GCancellable *cancellable)
{
  GError *error = NULL;
  QdImport *import = source ? qd_import_file(source, QD_READ_LENIENT, cancellable, &error)
                            : qd_import(text, strlen(text), QD_READ_LENIENT, &error);

  if (import)
    g_task_return_pointer(task, import, (GDestroyNotify)qd_import_free);
  else
    g_task_return_error(task, error);
}

static void
add_imported(QdEditorPage *self, const QdPackData *pack)
{
  g_autoptr(GPtrArray) levels = g_ptr_array_new();

  for (guint i = 0; i < pack->levels->len; i++) {
    if (((QdLevel *)pack->levels->pdata[i])->rules->design)
      g_ptr_array_add(levels, pack->levels->pdata[i]);
  }

  g_autofree char *text =
      g_strdup_printf(ngettext("%u level added", "%u levels added", levels->len), levels->len);

  if (qd_editor_page_add_levels(self, (const QdLevel *const *)levels->pdata, levels->len))
    qd_toast(GTK_WIDGET(self), text);
  if (pack->problems->len > 0)
    qd_alert(GTK_WIDGET(self), _("Some Levels Have Faults"),
             g_array_index(pack->problems, QdProblem, 0).message);
}

static void
on_imported(GObject *source, GAsyncResult *result, gpointer page)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(QdImport) import = g_task_propagate_pointer(G_TASK(result), &error);

  if (import)
    add_imported(page, import->pack);
  else if (!was_cancelled(error))
    qd_alert(page, _("Cannot Add Levels"), error->message);
}

static void
import_levels(QdEditorPage *self, GFile *file, const char *text)
{
  g_autoptr(GTask) task = g_task_new(file, self->cancellable, on_imported, self);

  g_task_set_task_data(task, g_strdup(text), g_free);
  g_task_run_in_thread(task, import_in_thread);
}

static void
take_file(QdEditorPage *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename(file);
  g_autofree char *type = g_content_type_guess(name, NULL, 0, NULL);

  if (g_str_has_prefix(type, "image/"))
    load_picture(self, file);
  else
    import_levels(self, file, NULL);
}

/* Cells are pasted, a picture paints the level, and any other text or file adds its levels. */
static gboolean
take_value(QdEditorPage *self, const GValue *value)
{
  if (G_VALUE_HOLDS(value, QD_TYPE_LEVEL)) {
    if (!qd_canvas_paste(self->canvas, g_value_get_boxed(value), qd_board_get_cursor(self->board)))
      qd_toast(GTK_WIDGET(self), _("The copied cells are from another game"));
  } else if (G_VALUE_HOLDS(value, GDK_TYPE_TEXTURE)) {
    load_picture(self, g_value_get_object(value));
  } else if (G_VALUE_HOLDS(value, G_TYPE_FILE)) {
    take_file(self, g_value_get_object(value));
  } else {
    import_levels(self, NULL, g_value_get_string(value) ? g_value_get_string(value) : "");
  }
  return TRUE;
}

void
qd_editor_page_accept_drops(QdEditorPage *self)
{
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = { G_TYPE_FILE, GDK_TYPE_TEXTURE, G_TYPE_STRING };

  gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
  g_signal_connect_swapped(target, "drop", G_CALLBACK(take_value), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

static void
on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer page)
{
  g_autoptr(GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, &error);

  if (value)
    take_value(page, value);
  else if (!was_cancelled(error))
    qd_toast(page, _("There is nothing to paste"));
}

void
qd_editor_page_paste(QdEditorPage *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(self));
  GType types[] = { QD_TYPE_LEVEL, GDK_TYPE_TEXTURE, G_TYPE_FILE, G_TYPE_STRING };
  gsize i = 0;

  while (i + 1 < G_N_ELEMENTS(types) &&
         !gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), types[i]))
    i++;
  gdk_clipboard_read_value_async(clipboard, types[i], G_PRIORITY_DEFAULT, self->cancellable,
                                 on_clipboard_read, self);
}

void
qd_editor_page_copy_cells(QdEditorPage *self)
{
  g_autoptr(QdLevel) clip = qd_canvas_copy(self->canvas);

  gdk_clipboard_set(gtk_widget_get_clipboard(GTK_WIDGET(self)), QD_TYPE_LEVEL, clip);
}

void
qd_editor_page_copy_code(QdEditorPage *self)
{
  QdJudge *judge = qd_editor_get_judge(self->editor);

  qd_canvas_cancel(self->canvas);
  if (qd_judge_get_finding(judge) == QD_FINDING_INVALID) {
    qd_toast(GTK_WIDGET(self), qd_judge_get_reason(judge));
    return;
  }

  g_autofree char *code = qd_share_code_encode(qd_editor_get_level(self->editor));

  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), code);
  qd_toast(GTK_WIDGET(self), qd_finding_is_proved(qd_judge_get_finding(judge))
                                 ? _("Share code copied")
                                 : _("Share code copied, but this level has no known win"));
}
