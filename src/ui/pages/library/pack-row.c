#include "ui/pages/library/pack-row.h"

#include "ui/board/thumbnail.h"
#include "ui/pages/library/pack-actions.h"

struct _QdPackRow {
  GtkBox parent;
  GtkImage *cover;
  GtkLabel *title;
  GtkLabel *summary;
  GtkLabel *byline;
  GtkMenuButton *menu_button;

  QdStore *store;
  QdPack *pack;
};

G_DEFINE_FINAL_TYPE(QdPackRow, qd_pack_row, GTK_TYPE_BOX)

static void
update(QdPackRow *self)
{
  if (!self->pack || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;

  const QdLevel *first = qd_pack_get_level(self->pack, 0);
  g_autoptr(GdkPaintable) cover = first ? qd_thumbnail_new_for_level(first) : NULL;
  g_autofree char *summary = qd_pack_summarise(self->store, self->pack);
  g_autofree char *byline = qd_pack_make_byline(self->pack);
  g_autofree char *description = g_strjoin("\n", summary, byline, NULL);
  GtkWidget *item = gtk_widget_get_parent(gtk_widget_get_parent(GTK_WIDGET(self)));

  if (cover)
    gtk_image_set_from_paintable(self->cover, cover);
  else
    gtk_image_set_from_icon_name(self->cover, "view-grid-symbolic");
  gtk_widget_set_css_classes(GTK_WIDGET(self->cover),
                             (const char *[]){ cover ? "cover" : "no-cover", NULL });
  gtk_label_set_text(self->title, qd_pack_get_display_title(self->pack));
  gtk_label_set_text(self->summary, summary);
  gtk_label_set_text(self->byline, byline);
  gtk_accessible_update_property(GTK_ACCESSIBLE(item), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 qd_pack_get_display_title(self->pack),
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

/* Menus are dear, and most rows never open theirs. */
static void
make_menu(GtkMenuButton *button, gpointer data)
{
  if (gtk_menu_button_get_menu_model(button))
    return;

  g_autoptr(GMenuModel) menu = qd_pack_actions_new_menu();

  gtk_menu_button_set_menu_model(button, menu);
}

static void
qd_pack_row_finalize(GObject *object)
{
  g_clear_object(&QD_PACK_ROW(object)->pack);
  g_object_unref(QD_PACK_ROW(object)->store);
  G_OBJECT_CLASS(qd_pack_row_parent_class)->finalize(object);
}

static void
qd_pack_row_class_init(QdPackRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = qd_pack_row_finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/quadrille/ui/pages/library/pack-row.ui");
  gtk_widget_class_bind_template_child(widget_class, QdPackRow, cover);
  gtk_widget_class_bind_template_child(widget_class, QdPackRow, title);
  gtk_widget_class_bind_template_child(widget_class, QdPackRow, summary);
  gtk_widget_class_bind_template_child(widget_class, QdPackRow, byline);
  gtk_widget_class_bind_template_child(widget_class, QdPackRow, menu_button);
  gtk_widget_class_bind_template_callback(widget_class, update);
}

static void
qd_pack_row_init(QdPackRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(self->menu_button, make_menu, NULL, NULL);
}

GtkWidget *
qd_pack_row_new(QdStore *store)
{
  QdPackRow *self = g_object_new(QD_TYPE_PACK_ROW, NULL);

  self->store = g_object_ref(store);
  g_signal_connect_object(qd_store_get_progress(store), "changed", G_CALLBACK(update), self,
                          G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}

void
qd_pack_row_set_pack(QdPackRow *self, QdPack *pack)
{
  if (self->pack)
    g_signal_handlers_disconnect_by_data(self->pack, self);
  g_set_object(&self->pack, pack);
  /* An open menu would act on the next pack. */
  if (gtk_menu_button_get_popover(self->menu_button))
    gtk_menu_button_popdown(self->menu_button);
  if (!pack)
    return;
  qd_pack_actions_attach(GTK_WIDGET(self), self->store, pack);
  g_signal_connect_object(pack, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(pack, "reloaded", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  update(self);
}
