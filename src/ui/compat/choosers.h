/* Choosing files and colours. A chooser ends with its @parent's page. The callback runs only if a
 * file is chosen and @parent is still in a window; @destroy, which may be NULL, frees @data in any
 * case. */
#pragma once

#include <gtk/gtk.h>

typedef void (*QdFileFunc)(GtkWidget *parent, GFile *file, gpointer data);

/* @filter may be NULL; “All Files” is always offered too. */
void qd_choose_file(GtkWidget *parent, const char *title, GtkFileFilter *filter, QdFileFunc chosen,
                    gpointer data, GDestroyNotify destroy);

void qd_choose_folder(GtkWidget *parent, const char *title, QdFileFunc chosen, gpointer data,
                      GDestroyNotify destroy);

/* @name may be a user's text: it is made into a harmless file name, and @suffix is added. */
void qd_choose_save_file(GtkWidget *parent, const char *title, const char *name, const char *suffix,
                         QdFileFunc chosen, gpointer data, GDestroyNotify destroy);

/* A button with an `rgba` property, which opens a colour chooser with no alpha. */
GtkWidget *qd_colour_button_new(const char *title);
