#include "ui/app/storage-banner.h"

#include <glib/gi18n.h>

#include "ui/common/requests.h"
#include "ui/compat/announce.h"
#include "ui/compat/choosers.h"
#include "ui/compat/dialogs.h"

struct _QdStorageBanner {
  GtkBox parent;
  GtkWidget *notice_bar;
  GtkLabel *notice_label;
  GtkWidget *failure_bar;
  GtkLabel *failure_label;

  QdStore *store;
  GPtrArray *notices; /* the first is on show */
  gboolean may_close;
};

G_DEFINE_FINAL_TYPE(QdStorageBanner, qd_storage_banner, GTK_TYPE_BOX)

static void
show_text(GtkWidget *bar, GtkLabel *label, const char *text)
{
  gtk_widget_set_visible(bar, text != NULL);
  gtk_label_set_text(label, text ? text : "");
  if (text && gtk_widget_get_mapped(bar))
    qd_announce(bar, text);
}

static void
show_first_notice(QdStorageBanner *self)
{
  show_text(self->notice_bar, self->notice_label,
            self->notices->len > 0 ? self->notices->pdata[0] : NULL);
}

static void
add_notice(QdStorageBanner *self, const char *text)
{
  if (g_ptr_array_find_with_equal_func(self->notices, text, g_str_equal, NULL))
    return;
  g_ptr_array_add(self->notices, g_strdup(text));
  if (self->notices->len == 1)
    show_first_notice(self);
}

static void
dismiss_notice(QdStorageBanner *self)
{
  if (self->notices->len > 0)
    g_ptr_array_remove_index(self->notices, 0);
  show_first_notice(self);
}

static void
show_failure(QdStorageBanner *self)
{
  const char *failure = qd_store_get_failure(self->store);
  g_autofree char *text =
      /* Translators: %s is the reason, such as “No space left on device”. */
      failure ? g_strdup_printf(_("Your work cannot be saved: %s"), failure) : NULL;

  if (!failure && gtk_widget_get_visible(self->failure_bar))
    qd_toast(GTK_WIDGET(self), _("Your work is saved again"));
  show_text(self->failure_bar, self->failure_label, text);
}

static void
on_rescued(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(GtkWidget) self = data;
  g_autoptr(GError) error = NULL;

  if (qd_store_rescue_finish(QD_STORAGE_BANNER(self)->store, result, &error))
    qd_toast(self, _("A copy of your work was saved"));
  else if (qd_main_window_of(self))
    qd_alert(self, _("Cannot Save a Copy"), error->message);
}

static void
rescue(GtkWidget *self, GFile *folder, gpointer data)
{
  qd_store_rescue_async(QD_STORAGE_BANNER(self)->store, folder, on_rescued, g_object_ref(self));
}

static void
choose_rescue_folder(GtkWidget *self)
{
  qd_choose_folder(self, _("Save a Copy of Your Work"), rescue, NULL, NULL);
}

static void
close_anyway(GtkWidget *widget, gpointer data)
{
  QD_STORAGE_BANNER(widget)->may_close = TRUE;
  gtk_window_close(GTK_WINDOW(gtk_widget_get_root(widget)));
}

static gboolean
hold_window_open(QdStorageBanner *self)
{
  if (self->may_close || qd_store_flush(self->store, NULL))
    return FALSE;

  QdQuestion question = {
    _("Close Without Saving?"),
    _("Your latest work could not be saved. To keep it, cancel, and then make room on the disk or "
      "save a copy elsewhere."),
    _("Close _Anyway"),
    .destructive = TRUE,
  };

  qd_ask(GTK_WIDGET(self), &question, close_anyway, NULL, NULL);
  return TRUE;
}

static void
qd_storage_banner_root(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(qd_storage_banner_parent_class)->root(widget);
  g_signal_connect_object(gtk_widget_get_root(widget), "close-request",
                          G_CALLBACK(hold_window_open), widget, G_CONNECT_SWAPPED);
}

static void
qd_storage_banner_finalize(GObject *object)
{
  g_object_unref(QD_STORAGE_BANNER(object)->store);
  g_ptr_array_unref(QD_STORAGE_BANNER(object)->notices);
  G_OBJECT_CLASS(qd_storage_banner_parent_class)->finalize(object);
}

static void
qd_storage_banner_class_init(QdStorageBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = qd_storage_banner_finalize;
  widget_class->root = qd_storage_banner_root;
  gtk_widget_class_set_template_from_resource(widget_class, "/quadrille/ui/app/storage-banner.ui");
  gtk_widget_class_bind_template_child(widget_class, QdStorageBanner, notice_bar);
  gtk_widget_class_bind_template_child(widget_class, QdStorageBanner, notice_label);
  gtk_widget_class_bind_template_child(widget_class, QdStorageBanner, failure_bar);
  gtk_widget_class_bind_template_child(widget_class, QdStorageBanner, failure_label);
  gtk_widget_class_bind_template_callback(widget_class, dismiss_notice);
  gtk_widget_class_bind_template_callback(widget_class, choose_rescue_folder);
}

static void
qd_storage_banner_init(QdStorageBanner *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->notices = g_ptr_array_new_with_free_func(g_free);
}

GtkWidget *
qd_storage_banner_new(QdStore *store)
{
  QdStorageBanner *self = g_object_new(QD_TYPE_STORAGE_BANNER, NULL);
  g_auto(GStrv) unheard = qd_store_take_unheard(store);

  self->store = g_object_ref(store);
  for (int i = 0; unheard[i]; i++)
    add_notice(self, unheard[i]);
  show_failure(self);
  g_signal_connect_object(store, "notice", G_CALLBACK(add_notice), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(store, "notify::failure", G_CALLBACK(show_failure), self,
                          G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}
