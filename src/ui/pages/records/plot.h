#pragma once

#include <gtk/gtk.h>

#include "model/records/records.h"

/* A bar for each of the latest unassisted wins among @records (QdRecord, oldest first, all of one
 * game): its moves over par or, in a scored game, its score. NULL if there is nothing to plot. */
GtkWidget *qd_plot_new(const GPtrArray *records);
