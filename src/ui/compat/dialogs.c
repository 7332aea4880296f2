#include "ui/compat/dialogs.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWidget *parent;
  QdAcceptFunc accepted;
  gpointer data;
  GDestroyNotify destroy;
  QdAcceptFunc other_chosen;
} Asker;

static int
natural_height(GtkWidget *widget, int width)
{
  int height = 0;

  gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  return height;
}

#if ADW_CHECK_VERSION(1, 5, 0)

#define ALERT_TYPE ADW_TYPE_ALERT_DIALOG
#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG
#define DIALOG_TYPE ADW_TYPE_DIALOG
#define alert_add_response adw_alert_dialog_add_response
#define alert_set_appearance adw_alert_dialog_set_response_appearance

static void
on_page_closed(AdwDialog *dialog)
{
  if (gtk_widget_get_root(GTK_WIDGET(dialog)))
    adw_dialog_force_close(dialog);
}

static void
present(gpointer dialog, GtkWidget *parent)
{
  qd_page_end_with(parent, dialog, G_CALLBACK(on_page_closed));
  adw_dialog_present(dialog, parent);
}

static GtkWidget *
dialog_new(GtkWidget *parent, QdPage *page, int width, int height)
{
  GtkWidget *dialog = g_object_new(ADW_TYPE_DIALOG, "child", page, "content-width", width,
                                   "content-height", height, NULL);

  g_signal_connect_object(dialog, "closed", G_CALLBACK(qd_page_close), page, G_CONNECT_SWAPPED);
  return dialog;
}

static void
fit(GtkWidget *dialog, GtkWidget *page)
{
  adw_dialog_set_content_height(ADW_DIALOG(dialog),
                                natural_height(page, gtk_widget_get_width(page)));
}

void
qd_close_dialog(GtkWidget *widget)
{
  adw_dialog_close(ADW_DIALOG(gtk_widget_get_ancestor(widget, ADW_TYPE_DIALOG)));
}

#else

#define ALERT_TYPE ADW_TYPE_MESSAGE_DIALOG
#define ABOUT_TYPE ADW_TYPE_ABOUT_WINDOW
#define DIALOG_TYPE GTK_TYPE_WINDOW
#define alert_add_response adw_message_dialog_add_response
#define alert_set_appearance adw_message_dialog_set_response_appearance

static void
present(gpointer dialog, GtkWidget *parent)
{
  g_object_set(dialog, "transient-for", gtk_widget_get_root(parent), "modal", TRUE,
               "destroy-with-parent", TRUE, "application", g_application_get_default(), NULL);
  qd_page_end_with(parent, dialog, G_CALLBACK(gtk_window_destroy));
  gtk_window_present(dialog);
}

/* A natural height that fits is left to GTK, which knows the size of the frame. */
static int
limit_height(GtkWidget *window, GtkWidget *page, int width, int height)
{
  int limit = MAX(gtk_widget_get_height(window), 480);

  return (height < 0 ? natural_height(page, width) : height) > limit ? limit : height;
}

static void
fit(GtkWidget *dialog, GtkWidget *page)
{
  GtkWidget *window = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(dialog)));

  g_object_set(dialog, "default-height", limit_height(window, page, gtk_widget_get_width(page), -1),
               NULL);
}

static GtkWidget *
dialog_new(GtkWidget *parent, QdPage *page, int width, int height)
{
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(parent));
  GtkEventController *shortcuts = gtk_shortcut_controller_new();

  width = MIN(width, MAX(gtk_widget_get_width(window), 360));
  height = limit_height(window, GTK_WIDGET(page), width, height);

  GtkWidget *dialog = g_object_new(ADW_TYPE_WINDOW, "content", page, "default-width", width,
                                   "default-height", height, NULL);

  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(shortcuts),
                                       gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                        gtk_named_action_new("window.close")));
  gtk_widget_add_controller(dialog, shortcuts);
  g_signal_connect_object(dialog, "unmap", G_CALLBACK(qd_page_close), page, G_CONNECT_SWAPPED);
  return dialog;
}

void
qd_close_dialog(GtkWidget *widget)
{
  gtk_window_close(GTK_WINDOW(gtk_widget_get_root(widget)));
}

#endif

static void
free_asker(gpointer data, GClosure *closure)
{
  Asker *asker = data;

  if (asker->destroy)
    asker->destroy(asker->data);
  g_clear_weak_pointer(&asker->parent);
  g_free(asker);
}

static void
on_response(Asker *asker, const char *response)
{
  QdAcceptFunc chosen = g_str_equal(response, "accept")  ? asker->accepted
                        : g_str_equal(response, "other") ? asker->other_chosen
                                                         : NULL;

  if (chosen && asker->parent && gtk_widget_get_root(asker->parent))
    chosen(asker->parent, asker->data);
}

void
qd_ask(GtkWidget *parent, const QdQuestion *question, QdAcceptFunc accepted, gpointer data,
       GDestroyNotify destroy)
{
  gboolean suggests = question->accept_label && !question->destructive;
  gpointer alert = g_object_new(ALERT_TYPE, "heading", question->heading, "body",
                                question->body ? question->body : "", "extra-child",
                                question->extra_child, "close-response", "close", NULL);
  Asker *asker =
      g_memdup2(&(Asker){ NULL, accepted, data, destroy, question->other_chosen }, sizeof(Asker));

  alert_add_response(alert, "close", question->accept_label ? _("_Cancel") : _("_Close"));
  if (question->other_label) {
    alert_add_response(alert, "other", question->other_label);
    alert_set_appearance(alert, "other",
                         question->other_is_destructive ? ADW_RESPONSE_DESTRUCTIVE
                                                        : ADW_RESPONSE_DEFAULT);
  }
  if (question->accept_label) {
    alert_add_response(alert, "accept", question->accept_label);
    alert_set_appearance(alert, "accept",
                         suggests ? ADW_RESPONSE_SUGGESTED : ADW_RESPONSE_DESTRUCTIVE);
  }
  g_object_set(alert, "default-response", suggests ? "accept" : "close", NULL);
  g_set_weak_pointer(&asker->parent, parent);
  g_signal_connect_data(alert, "response", G_CALLBACK(on_response), asker, free_asker,
                        G_CONNECT_SWAPPED);
  present(alert, parent);
  if (question->extra_child)
    gtk_widget_grab_focus(question->extra_child);
}

void
qd_alert(GtkWidget *parent, const char *heading, const char *body)
{
  qd_ask(parent, &(QdQuestion){ .heading = heading, .body = body }, NULL, NULL, NULL);
}

void
qd_present_dialog(GtkWidget *parent, QdPage *page, int width, int height)
{
  GtkWidget *dialog = dialog_new(parent, page, width, height);

  g_object_bind_property(page, "title", dialog, "title", G_BINDING_SYNC_CREATE);
  present(dialog, parent);
  qd_page_show_in_dialog(page);
}

void
qd_fit_dialog(QdPage *page)
{
  GtkWidget *dialog = gtk_widget_get_ancestor(GTK_WIDGET(page), DIALOG_TYPE);

  if (dialog && gtk_widget_get_width(GTK_WIDGET(page)) > 0)
    fit(dialog, GTK_WIDGET(page));
}

void
qd_set_default_button(GtkWidget *button)
{
  g_object_set(gtk_widget_get_ancestor(button, DIALOG_TYPE), "default-widget", button, NULL);
}

void
qd_present_about(GtkWidget *parent, const char *first_property, ...)
{
  va_list arguments;

  va_start(arguments, first_property);
  present(g_object_new_valist(ABOUT_TYPE, first_property, arguments), parent);
  va_end(arguments);
}
