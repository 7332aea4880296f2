/* Opening whatever a player brings, in @widget's window. It is read off the main thread. A saved
 * game is resumed, a lone level is played, and a pack is added to My Levels, once, and shown. */
#pragma once

#include <gtk/gtk.h>

void qd_open_file(GtkWidget *widget, GFile *file);
void qd_open_text(GtkWidget *widget, const char *text);

/* Asks which file. */
void qd_open_choose(GtkWidget *widget);

/* Opens the files or the text on the clipboard. */
void qd_open_clipboard(GtkWidget *widget);

/* Makes @window open what is dropped on it or pasted into it. */
void qd_open_attach(GtkWidget *window);
