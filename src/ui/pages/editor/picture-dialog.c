/* A picture beside the level that it would make. The level is changed only when that is applied. */
#include <glib/gi18n.h>

#include "ui/board/thumbnail.h"
#include "ui/common/option-row.h"
#include "ui/compat/dialogs.h"
#include "ui/pages/editor/crop-view.h"
#include "ui/pages/editor/dialogs.h"
#include "ui/pages/editor/picture-job.h"
#include "ui/pages/editor/wording.h"
#include "ui/painters/level-picture.h"

#define DIALOG_WIDTH 520

G_DECLARE_FINAL_TYPE(QdPictureDialog, qd_picture_dialog, QD, PICTURE_DIALOG, QdPage)

struct _QdPictureDialog {
  QdPage parent_instance;

  QdCropView *crop_view;
  GtkPicture *outcome;
  AdwPreferencesGroup *group;
  GtkAdjustment *zoom;
  GtkLabel *error;
  GtkWidget *apply_button;
  GtkWidget *form_row;
  GtkWidget *width_row;
  GtkWidget *height_row;
  GtkWidget *colours_row;

  QdEditor *editor;
  QdLevel *level;
  GdkPixbuf *picture;
  QdFraming framing;
  QdLevel *draft;
  QdLevelPicture *held; /* the draft's */
  gboolean is_framing;
  gboolean is_stale;   /* the framing has changed since the running job began */
  gboolean is_applied; /* and waits for the job */
};

G_DEFINE_FINAL_TYPE(QdPictureDialog, qd_picture_dialog, QD_TYPE_PAGE)

static void frame(QdPictureDialog *self);

/* The last outcome stays until this one's picture is ready, so that a drag does not flicker. */
static void
show_outcome(QdPictureDialog *self)
{
  if (self->held && !qd_level_picture_get_texture(self->held))
    return;

  g_autoptr(GdkPaintable) thumbnail = qd_thumbnail_new_for_level(self->draft);

  gtk_picture_set_paintable(self->outcome, thumbnail);
}

static void
finish(QdPictureDialog *self)
{
  const QdLevel *open = qd_editor_get_level(self->editor);

  /* The pack may have been changed from outside meanwhile. */
  if (open && g_strcmp0(open->id, self->level->id) == 0)
    qd_editor_commit(self->editor, self->draft, NULL);
  qd_close_dialog(GTK_WIDGET(self));
}

static void
on_framed(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(QdPictureDialog) self = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(QdLevel) draft = qd_picture_frame_finish(result, &error);

  self->is_framing = FALSE;
  if (qd_page_has_closed(GTK_WIDGET(self)))
    return;
  qd_label_show_text(self->error, error ? error->message : NULL);
  gtk_widget_set_sensitive(self->apply_button, draft != NULL);
  self->is_applied &= draft != NULL;
  if (draft) {
    g_clear_pointer(&self->draft, qd_level_unref);
    self->draft = qd_level_ref(draft);
    qd_level_picture_follow(&self->held, draft->picture, QD_SMALL_PICTURE_SIZE, self,
                            G_CALLBACK(show_outcome));
    show_outcome(self);
  }
  if (self->is_stale)
    frame(self);
  else if (self->is_applied)
    finish(self);
}

static void
frame(QdPictureDialog *self)
{
  self->is_stale = self->is_framing;
  if (self->is_framing)
    return;
  self->is_framing = TRUE;
  qd_picture_frame_async(self->picture, &self->framing, self->level, on_framed, g_object_ref(self));
}

static void
read_rows(QdPictureDialog *self)
{
  QdFraming *framing = &self->framing;

  framing->width = (int)qd_option_row_get_value(self->width_row);
  framing->height = (int)qd_option_row_get_value(self->height_row);
  framing->zoom = gtk_adjustment_get_value(self->zoom);
  framing->is_whole = self->form_row && qd_option_row_get_value(self->form_row) == 0;
  if (self->colours_row) {
    framing->n_colours = (int)qd_option_row_get_value(self->colours_row);
    gtk_widget_set_sensitive(self->colours_row, !framing->is_whole);
  }
  gtk_widget_queue_draw(GTK_WIDGET(self->crop_view));
  frame(self);
}

static void
on_apply(QdPictureDialog *self)
{
  /* A number that is still being typed counts once its field loses the focus. */
  gtk_widget_grab_focus(self->apply_button);
  self->is_applied = TRUE;
  if (!self->is_framing)
    finish(self);
}

static GtkWidget *
add_row(QdPictureDialog *self, QdOption option, int value)
{
  option.fallback = value;

  GtkWidget *row = qd_option_row_new(&option, value);

  adw_preferences_group_add(self->group, row);
  g_signal_connect_object(qd_option_row_get_adjustment(row), "value-changed", G_CALLBACK(read_rows),
                          self, G_CONNECT_SWAPPED);
  return row;
}

static void
add_rows(QdPictureDialog *self)
{
  static const QdChoice forms[] = {
    { "whole", N_("The Picture") },
    { "tints", N_("One Colour Each") },
    { NULL },
  };
  const QdRules *rules = self->level->rules;
  const QdFraming *framing = &self->framing;
  QdOption side = { .label = N_("Width"), .min = rules->min_side, .max = rules->max_side };
  QdOption colours = { .label = N_("Colours"), .min = 2, .max = rules->design->picture_colours };
  QdOption form = { .label = N_("Tiles Show"), .type = QD_OPTION_CHOICE, .choices = forms };

  self->width_row = add_row(self, side, framing->width);
  side.label = N_("Height");
  self->height_row = add_row(self, side, framing->height);
  if (rules->flags & QD_RULES_PICTURE)
    self->form_row = add_row(self, form, !framing->is_whole);
  if (framing->n_colours > 0)
    self->colours_row = add_row(self, colours, framing->n_colours);
}

void
qd_picture_dialog_present(GtkWidget *parent, QdEditor *editor, GdkPixbuf *picture,
                          GdkTexture *preview)
{
  QdPictureDialog *self = g_object_new(qd_picture_dialog_get_type(), NULL);

  self->editor = g_object_ref(editor);
  self->level = qd_level_ref(qd_editor_get_level(editor));
  self->picture = g_object_ref(picture);
  self->framing = qd_framing_suggest(self->level, gdk_pixbuf_get_width(picture),
                                     gdk_pixbuf_get_height(picture));
  gtk_adjustment_set_upper(self->zoom, QD_MAX_FRAMING_ZOOM);
  qd_crop_view_bind(self->crop_view, preview, &self->framing);
  add_rows(self);
  read_rows(self);
  qd_page_set_initial_focus(QD_PAGE(self), self->apply_button);
  qd_present_dialog(parent, QD_PAGE(self), DIALOG_WIDTH, -1);
  qd_set_default_button(self->apply_button);
}

static void
finalize(GObject *object)
{
  QdPictureDialog *self = QD_PICTURE_DIALOG(object);

  g_object_unref(self->editor);
  qd_level_unref(self->level);
  g_object_unref(self->picture);
  g_clear_pointer(&self->draft, qd_level_unref);
  g_clear_object(&self->held);
  G_OBJECT_CLASS(qd_picture_dialog_parent_class)->finalize(object);
}

static void
qd_picture_dialog_class_init(QdPictureDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = finalize;
  g_type_ensure(QD_TYPE_CROP_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/editor/picture-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, QdPictureDialog, crop_view);
  gtk_widget_class_bind_template_child(widget_class, QdPictureDialog, outcome);
  gtk_widget_class_bind_template_child(widget_class, QdPictureDialog, group);
  gtk_widget_class_bind_template_child(widget_class, QdPictureDialog, zoom);
  gtk_widget_class_bind_template_child(widget_class, QdPictureDialog, error);
  gtk_widget_class_bind_template_child(widget_class, QdPictureDialog, apply_button);
  gtk_widget_class_bind_template_callback(widget_class, frame);
  gtk_widget_class_bind_template_callback(widget_class, read_rows);
  gtk_widget_class_bind_template_callback(widget_class, on_apply);
}

static void
qd_picture_dialog_init(QdPictureDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
