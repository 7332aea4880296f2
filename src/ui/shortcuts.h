#pragma once

#include <gtk/gtk.h>

/* Shows the list of keyboard shortcuts. */
void qd_show_shortcuts(GtkWidget *parent);
