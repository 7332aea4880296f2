/* How a page asks to go somewhere, or to show a toast: it raises one of the window's actions, which
 * are listed in ui/app/routes.c. A button can also name one directly. */
#pragma once

#include <gtk/gtk.h>

/* The main window, from any widget in it or in one of its dialogs; NULL if there is none. */
GtkWidget *qd_main_window_of(GtkWidget *widget);

/* Raises @action with a parameter as for g_variant_new(), or with none if @format is NULL. */
void qd_request(GtkWidget *widget, const char *action, const char *format, ...);

/* @text is plain. */
static inline void
qd_toast(GtkWidget *widget, const char *text)
{
  qd_request(widget, "win.toast", "s", text);
}
