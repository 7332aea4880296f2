/* What comes into the editor, and what is copied out of it. */
#include <glib/gi18n.h>

#include "ui/board/entry-dialog.h"
#include "ui/common/copy-code.h"
#include "ui/common/intake.h"
#include "ui/common/requests.h"
#include "ui/compat/choosers.h"
#include "ui/pages/editor/dialogs.h"
#include "ui/pages/editor/editor-page-private.h"
#include "ui/pages/editor/picture-job.h"
#include "ui/painters/picture-file.h"

static gboolean
takes_pictures(QdEditorPage *self)
{
  const QdLevel *level = qd_editor_get_level(self->editor);

  if (level && level->rules->design->from_picture)
    return TRUE;
  qd_toast(GTK_WIDGET(self), _("This game’s levels cannot be painted from a picture"));
  return FALSE;
}

static void
on_picture_loaded(GObject *source, GAsyncResult *result, gpointer page)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GdkTexture) preview = NULL;
  g_autoptr(GdkPixbuf) picture = qd_picture_load_finish(result, &preview, &error);

  /* Once it is cancelled, the page may be gone. */
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (!picture)
    qd_alert(page, _("Cannot Read the Picture"), error->message);
  else if (takes_pictures(page))
    qd_picture_dialog_present(page, QD_EDITOR_PAGE(page)->editor, picture, preview);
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
  g_autoptr(GtkFileFilter) filter = qd_picture_filter_new();

  qd_choose_file(GTK_WIDGET(self), _("Paint From a Picture"), filter, on_picture_chosen, NULL,
                 NULL);
}

static void
add_levels(GtkWidget *page, QdArrival *taken, QdEntryVerb verb)
{
  g_autoptr(QdArrival) arrival = taken;

  if (!arrival->import) {
    qd_alert(page, _("Cannot Add Levels"), arrival->error->message);
    return;
  }

  const QdPackData *pack = arrival->import->pack;
  g_autoptr(GPtrArray) levels = g_ptr_array_new();

  for (guint i = 0; i < pack->levels->len; i++) {
    if (((QdLevel *)pack->levels->pdata[i])->rules->design)
      g_ptr_array_add(levels, pack->levels->pdata[i]);
  }

  g_autofree char *text =
      g_strdup_printf(ngettext("%u level added", "%u levels added", levels->len), levels->len);

  if (qd_editor_page_add_levels(QD_EDITOR_PAGE(page), (const QdLevel *const *)levels->pdata,
                                levels->len))
    qd_toast(page, text);
  qd_intake_report(page, arrival);
}

static void
on_arrived(GtkWidget *page, QdArrival *taken)
{
  g_autoptr(QdArrival) arrival = taken;

  if (arrival->unsettled)
    qd_entry_dialog_present(page, arrival, TRUE, add_levels);
  else
    add_levels(page, g_steal_pointer(&arrival), QD_ENTRY_OPEN);
}

void
qd_editor_page_enter_board(QdEditorPage *self)
{
  qd_entry_dialog_present(GTK_WIDGET(self), NULL, TRUE, add_levels);
}

static void
take_file(QdEditorPage *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename(file);
  g_autofree char *type = g_content_type_guess(name, NULL, 0, NULL);

  if (g_str_has_prefix(type, "image/"))
    load_picture(self, file);
  else
    qd_intake_read(GTK_WIDGET(self), file, NULL, on_arrived);
}

/* Cells are pasted, a picture paints the level, and any other text or file adds its levels. */
static void
take_value(GtkWidget *page, const GValue *value)
{
  QdEditorPage *self = QD_EDITOR_PAGE(page);

  if (G_VALUE_HOLDS(value, QD_TYPE_LEVEL)) {
    if (!qd_canvas_paste(self->canvas, g_value_get_boxed(value),
                         qd_board_get_focal_cell(self->board)))
      qd_toast(GTK_WIDGET(self), _("The copied cells are from another game"));
  } else if (G_VALUE_HOLDS(value, GDK_TYPE_TEXTURE)) {
    load_picture(self, g_value_get_object(value));
  } else if (G_VALUE_HOLDS(value, G_TYPE_FILE)) {
    take_file(self, g_value_get_object(value));
  } else {
    qd_intake_read_value(page, value, on_arrived);
  }
}

void
qd_editor_page_accept_drops(QdEditorPage *self)
{
  qd_intake_attach(GTK_WIDGET(self),
                   &(QdIntake){ { QD_TYPE_LEVEL, GDK_TYPE_TEXTURE, G_TYPE_FILE, G_TYPE_STRING },
                                take_value,
                                _("There is nothing to paste") });
}

void
qd_editor_page_copy_cells(QdEditorPage *self)
{
  g_autoptr(QdLevel) clip = qd_canvas_copy(self->canvas);

  gdk_clipboard_set(gtk_widget_get_clipboard(GTK_WIDGET(self)), QD_TYPE_LEVEL, clip);
}

static void
offer_file(GtkWidget *page, gpointer unused)
{
  qd_export_dialog_present_for_level(page, QD_EDITOR_PAGE(page)->check);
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

  g_autoptr(QdLevel) level = qd_editor_copy_signed(self->editor);

  if (!qd_copy_code(GTK_WIDGET(self), level, offer_file))
    return;
  qd_toast(GTK_WIDGET(self), qd_finding_is_proved(qd_judge_get_finding(judge))
                                 ? _("Share code copied")
                                 : _("Share code copied, but this level has no known win"));
}
