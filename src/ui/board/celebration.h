/* A short burst of confetti. Lay it over the board in a GtkOverlay: it takes no input, draws
 * nothing at rest, and stays still when animations are off. */
#pragma once

#include <gtk/gtk.h>

#define QD_TYPE_CELEBRATION (qd_celebration_get_type())
G_DECLARE_FINAL_TYPE(QdCelebration, qd_celebration, QD, CELEBRATION, GtkWidget)

#define QD_CELEBRATE_FINALE 12

/* More stars, 0 to 3, throw more confetti, and QD_CELEBRATE_FINALE throws far more, for longer. */
void qd_celebration_start(QdCelebration *self, int n_stars);
void qd_celebration_stop(QdCelebration *self);
