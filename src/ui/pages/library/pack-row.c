#include "ui/pages/library/pack-row.h"

#include "ui/board/thumbnail.h"
#include "ui/pages/library/pack-actions.h"

struct _QdPackRow {
  GtkListBoxRow parent;
  GtkImage *cover;
  GtkLabel *title;
  GtkLabel *summary;
  GtkMenuButton *menu_button;

  QdStore *store;
  QdPack *pack;
};

G_DEFINE_FINAL_TYPE(QdPackRow, qd_pack_row, GTK_TYPE_LIST_BOX_ROW)

static void
update(QdPackRow *self)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;

  const QdLevel *first = qd_pack_get_level(self->pack, 0);
  g_autoptr(GdkPaintable) cover = first ? qd_thumbnail_new_for_level(first) : NULL;
  g_autofree char *summary = qd_pack_summarise(self->store, self->pack);

  if (cover)
    gtk_image_set_from_paintable(self->cover, cover);
  else
    gtk_image_set_from_icon_name(self->cover, "view-grid-symbolic");
  gtk_widget_set_css_classes(GTK_WIDGET(self->cover),
                             (const char *[]){ cover ? "cover" : "no-cover", NULL });
  gtk_label_set_text(self->title, qd_pack_get_display_title(self->pack));
  gtk_label_set_text(self->summary, summary);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 qd_pack_get_display_title(self->pack),
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary, -1);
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
  g_object_unref(QD_PACK_ROW(object)->pack);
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
qd_pack_row_new(QdStore *store, QdPack *pack)
{
  QdPackRow *self = g_object_new(QD_TYPE_PACK_ROW, NULL);

  self->store = g_object_ref(store);
  self->pack = g_object_ref(pack);
  qd_pack_actions_attach(GTK_WIDGET(self), store, pack);
  g_signal_connect_object(pack, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(pack, "reloaded", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(qd_store_get_progress(store), "changed", G_CALLBACK(update), self,
                          G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}

QdPack *
qd_pack_row_get_pack(QdPackRow *self)
{
  return self->pack;
}
