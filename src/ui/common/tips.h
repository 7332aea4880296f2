/* Tooltips for fingers, which cannot hover: one that rests on a widget shows its tooltip. */
#pragma once

#include <gtk/gtk.h>

/* Returns new plain text, or NULL for no tooltip. */
typedef char *(*QdTipFunc)(GtkWidget *widget);

/* For every window, from now on. */
void qd_tips_install(void);

/* Gives @widget a tooltip that is worded only when it is wanted. */
void qd_tip_set_func(GtkWidget *widget, QdTipFunc word);
