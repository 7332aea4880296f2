#include "ui/pages/library/row-shell.h"

#include "ui/pages/library/pack-row.h"

struct _QdRowShell {
  GtkWidget parent;
  GtkWidget *row;

  QdStore *store;
  QdPack *pack;
};

G_DEFINE_FINAL_TYPE(QdRowShell, qd_row_shell, GTK_TYPE_WIDGET)

/* The style sheet gives an empty shell the height of a full one. */
static void
measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
        int *minimum_baseline, int *natural_baseline)
{
  QdRowShell *self = QD_ROW_SHELL(widget);

  if (self->row)
    gtk_widget_measure(self->row, orientation, -1, minimum, natural, NULL, NULL);
}

static void
size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  QdRowShell *self = QD_ROW_SHELL(widget);
  GtkRequisition least;

  if (!self->row) {
    self->row = qd_pack_row_new(self->store);
    gtk_widget_set_parent(self->row, widget);
    qd_pack_row_set_pack(QD_PACK_ROW(self->row), self->pack);
  }
  gtk_widget_get_preferred_size(self->row, &least, NULL);
  gtk_widget_allocate(self->row, MAX(width, least.width), MAX(height, least.height), -1, NULL);
}

static void
qd_row_shell_dispose(GObject *object)
{
  QdRowShell *self = QD_ROW_SHELL(object);

  g_clear_pointer(&self->row, gtk_widget_unparent);
  g_clear_object(&self->pack);
  g_clear_object(&self->store);
  G_OBJECT_CLASS(qd_row_shell_parent_class)->dispose(object);
}

static void
qd_row_shell_class_init(QdRowShellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = qd_row_shell_dispose;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  gtk_widget_class_set_css_name(widget_class, "rowshell");
}

static void
qd_row_shell_init(QdRowShell *self)
{
}

GtkWidget *
qd_row_shell_new(QdStore *store)
{
  QdRowShell *self = g_object_new(QD_TYPE_ROW_SHELL, NULL);

  self->store = g_object_ref(store);
  return GTK_WIDGET(self);
}

void
qd_row_shell_set_pack(QdRowShell *self, QdPack *pack)
{
  GtkWidget *item = gtk_widget_get_parent(GTK_WIDGET(self));

  g_set_object(&self->pack, pack);
  /* The keyboard can reach a row before it is in sight. */
  if (pack && item)
    gtk_accessible_update_property(GTK_ACCESSIBLE(item), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   qd_pack_get_display_title(pack), -1);
  if (self->row)
    qd_pack_row_set_pack(QD_PACK_ROW(self->row), pack);
}
