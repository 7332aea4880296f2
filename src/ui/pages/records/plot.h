#pragma once

#include <gtk/gtk.h>

/* A bar plot of one of @series, with a choice among them: see qd_records_list_series(). */
GtkWidget *qd_plot_new(GPtrArray *series);
