/* How often a line uses each of a game's buttons: for Flood, each colour. */
#pragma once

#include <gtk/gtk.h>

#include "model/solver/line.h"

/* Replaces the children of @box; with no @line it is left empty. */
void qd_tally_fill(GtkFlowBox *box, QdLine *line);
