/* Device pixels, of which there may be a fractional number to a unit. */
#pragma once

#include <gtk/gtk.h>

double qd_get_device_scale(GtkWidget *widget);

/* The corner of a device pixel that is nearest to @point, in @widget's coordinates. */
graphene_point_t qd_snap_to_device_pixels(GtkWidget *widget, graphene_point_t point);
