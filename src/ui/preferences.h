#pragma once

#include <gtk/gtk.h>

void qd_show_preferences(GtkWidget *parent);
