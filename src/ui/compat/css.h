/* What neither toolkit has for style classes. */
#pragma once

#include <gtk/gtk.h>

static inline void
qd_set_css_class(gpointer widget, const char *name, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class(widget, name);
  else
    gtk_widget_remove_css_class(widget, name);
}
