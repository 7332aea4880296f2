#pragma once

#include <gtk/gtk.h>

/* Has a screen reader speak @text. */
void qd_announce(GtkWidget *widget, const char *text);

/* The invisible widget that a window must hold for qd_announce(). Its accessible name is the latest
 * announcement. */
GtkWidget *qd_announcer_new(GtkWindow *window);
