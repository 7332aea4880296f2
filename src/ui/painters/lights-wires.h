/* What shows, over the lamps, that a press reaches further than it seems to. */
#pragma once

#include "ui/painters/painter.h"

/* Arrows on the tray's rim, where the edges join. */
void qd_lights_paint_joins(const QdScene *scene, GtkSnapshot *snapshot);

/* A wire from each visible cell that has links to each of them. */
void qd_lights_paint_wires(const QdScene *scene, GtkSnapshot *snapshot);
