#pragma once

#include <gtk/gtk.h>

/* The colour that the style gives to @widget's text. */
GdkRGBA qd_get_ink(GtkWidget *widget);
