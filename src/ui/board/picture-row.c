#include "ui/board/picture-row.h"

#include <glib/gi18n.h>

#include "core/picture.h"
#include "ui/painters/level-picture.h"
#include "ui/painters/pictures.h"

#define N_COLUMNS 5
#define CHOICE_SIZE 56
#define SHOWN_SIZE 32
#define TEXTURE_SIZE (2 * CHOICE_SIZE)
#define ID_KEY "qd-picture"

struct _QdPictureRow {
  AdwActionRow parent_instance;

  GtkMenuButton *button;
  GtkImage *image;
  GtkGrid *grid;
  int n_choices;
  GtkWidget *current; /* the choice that is shown */
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE(QdPictureRow, qd_picture_row, ADW_TYPE_ACTION_ROW)

static gboolean
is_own(const char *picture)
{
  return qd_picture_is_held(picture) || g_strcmp0(picture, QD_OWN_PICTURE) == 0;
}

static const char *
name_picture(const char *picture)
{
  const QdDrawing *drawing = qd_pictures_find(picture);

  /* Translators: a picture from the user's files. */
  return drawing ? _(drawing->label) : is_own(picture) ? _("Your Own") : _("Numbers Only");
}

static void
show_picture(GtkImage *image, const char *picture, int size)
{
  g_autoptr(QdLevelPicture) paintable = qd_level_picture_get(picture, TEXTURE_SIZE);

  gtk_widget_set_size_request(GTK_WIDGET(image), size, size);
  gtk_image_set_pixel_size(image, paintable ? size : size / 2);
  if (paintable)
    gtk_image_set_from_paintable(image, GDK_PAINTABLE(paintable));
  else
    gtk_image_set_from_icon_name(image,
                                 is_own(picture) ? "document-open-symbolic" : "qd-slide-symbolic");
}

static GtkImage *
image_new(void)
{
  GtkImage *image = g_object_new(GTK_TYPE_IMAGE, "overflow", GTK_OVERFLOW_HIDDEN, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class(GTK_WIDGET(image), "picture-choice");
  return image;
}

void
qd_picture_row_show(QdPictureRow *self, const char *picture)
{
  const char *id = is_own(picture) ? QD_OWN_PICTURE : qd_pictures_find(picture) ? picture : NULL;

  adw_action_row_set_subtitle(ADW_ACTION_ROW(self), name_picture(picture));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 name_picture(picture), -1);
  show_picture(self->image, picture, SHOWN_SIZE);
  for (GtkWidget *choice = gtk_widget_get_first_child(GTK_WIDGET(self->grid)); choice;
       choice = gtk_widget_get_next_sibling(choice)) {
    gtk_widget_remove_css_class(choice, "current");
    if (g_strcmp0(g_object_get_data(G_OBJECT(choice), ID_KEY), id) == 0)
      self->current = choice;
  }
  gtk_widget_add_css_class(self->current, "current");
}

static void
on_choice_clicked(QdPictureRow *self, GObject *choice)
{
  gtk_menu_button_popdown(self->button);
  g_signal_emit(self, chosen_signal, 0, g_object_get_data(choice, ID_KEY));
}

static void
focus_current(QdPictureRow *self)
{
  gtk_widget_grab_focus(self->current);
}

static void
add_choice(QdPictureRow *self, const char *id)
{
  GtkImage *image = image_new();
  GtkWidget *choice = g_object_new(GTK_TYPE_BUTTON, "child", image, "has-frame", FALSE,
                                   "tooltip-text", name_picture(id), NULL);

  show_picture(image, id, CHOICE_SIZE);
  gtk_accessible_update_property(GTK_ACCESSIBLE(choice), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 name_picture(id), -1);
  g_object_set_data(G_OBJECT(choice), ID_KEY, (gpointer)id);
  g_signal_connect_swapped(choice, "clicked", G_CALLBACK(on_choice_clicked), self);
  gtk_grid_attach(self->grid, choice, self->n_choices % N_COLUMNS, self->n_choices / N_COLUMNS, 1,
                  1);
  self->n_choices++;
}

static void
qd_picture_row_class_init(QdPictureRowClass *klass)
{
  chosen_signal = g_signal_new("chosen", QD_TYPE_PICTURE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
qd_picture_row_init(QdPictureRow *self)
{
  self->grid = GTK_GRID(gtk_grid_new());
  gtk_widget_add_css_class(GTK_WIDGET(self->grid), "picture-grid");
  add_choice(self, NULL);
  for (const QdDrawing *drawing = qd_pictures_list(); drawing->id; drawing++)
    add_choice(self, drawing->id);
  add_choice(self, QD_OWN_PICTURE);

  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", self->grid, NULL);

  self->image = image_new();
  self->button =
      g_object_new(GTK_TYPE_MENU_BUTTON, "child", self->image, "always-show-arrow", TRUE,
                   "has-frame", FALSE, "popover", popover, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Picture"), -1);
  g_signal_connect_data(popover, "show", G_CALLBACK(focus_current), self, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped(self, "activated", G_CALLBACK(gtk_menu_button_popup), self->button);
  adw_action_row_add_suffix(ADW_ACTION_ROW(self), GTK_WIDGET(self->button));
  g_object_set(self, "use-markup", FALSE, "title", _("Picture"), "activatable", TRUE, "focusable",
               FALSE, NULL);
  qd_picture_row_show(self, NULL);
}
