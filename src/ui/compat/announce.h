#pragma once

#include <gtk/gtk.h>

/* Has a screen reader speak @text. It is sent after a moment, so that it follows any change of
 * focus that the same event makes, which would otherwise cut it short. */
void qd_announce(GtkWidget *widget, const char *text);

/* An invisible widget for @window to hold. Its accessible name is the latest announcement, which
 * can so be read again. */
GtkWidget *qd_announcer_new(GtkWindow *window);
