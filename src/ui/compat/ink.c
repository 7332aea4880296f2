#include "ui/compat/ink.h"

GdkRGBA
qd_get_ink(GtkWidget *widget)
{
  GdkRGBA ink;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color(widget, &ink);
#else
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &ink);
#endif
  return ink;
}
