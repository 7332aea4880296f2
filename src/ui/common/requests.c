#include "ui/common/requests.h"

/* Where dialogs are windows of their own, they do not inherit its actions. */
GtkWidget *
qd_main_window_of(GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root(widget);
  GtkWindow *window = GTK_IS_WINDOW(root) ? GTK_WINDOW(root) : NULL;

  while (window && !GTK_IS_APPLICATION_WINDOW(window))
    window = gtk_window_get_transient_for(window);
  return (GtkWidget *)window;
}

void
qd_request(GtkWidget *widget, const char *action, const char *format, ...)
{
  GtkWidget *window = qd_main_window_of(widget);
  g_autoptr(GVariant) parameter = NULL;
  va_list arguments;

  va_start(arguments, format);
  if (format)
    parameter = g_variant_ref_sink(g_variant_new_va(format, NULL, &arguments));
  va_end(arguments);
  if (window && !gtk_widget_activate_action_variant(window, action, parameter))
    g_critical("The window has no action %s", action);
}
