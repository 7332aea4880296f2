/* The window's actions: everywhere that a page can ask to go. They are the window's own, and are
 * not exported on the bus. */
#pragma once

#include <gtk/gtk.h>

void qd_routes_install(GtkWidgetClass *window_class);
