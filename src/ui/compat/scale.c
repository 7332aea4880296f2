#include "ui/compat/scale.h"

#include <math.h>

double
qd_get_device_scale(GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  GtkNative *native = gtk_widget_get_native(widget);

  if (native && gtk_native_get_surface(native))
    return gdk_surface_get_scale(gtk_native_get_surface(native));
#endif
  return gtk_widget_get_scale_factor(widget);
}

graphene_point_t
qd_snap_to_device_pixels(GtkWidget *widget, graphene_point_t point)
{
  GtkNative *native = gtk_widget_get_native(widget);
  double scale = qd_get_device_scale(widget), x, y;
  graphene_point_t in_window;

  if (!native || !gtk_widget_compute_point(widget, GTK_WIDGET(native), &point, &in_window))
    return point;
  gtk_native_get_surface_transform(native, &x, &y);
  x += in_window.x;
  y += in_window.y;
  return GRAPHENE_POINT_INIT(point.x + (float)(round(x * scale) / scale - x),
                             point.y + (float)(round(y * scale) / scale - y));
}
