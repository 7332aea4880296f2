#pragma once

#include <gtk/gtk.h>

/* A list's row that leads to the online scores of a game's daily puzzle, or with a NULL @date, of
 * its endless runs. */
GtkWidget *qd_scores_row_new(const char *title, const char *game, const char *date);
