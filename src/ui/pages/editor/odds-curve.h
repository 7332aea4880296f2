/* The win rate against the move limit, with its interval as a band. */
#pragma once

#include <gtk/gtk.h>

#include "core/odds.h"

#define QD_TYPE_ODDS_CURVE (qd_odds_curve_get_type())
G_DECLARE_FINAL_TYPE(QdOddsCurve, qd_odds_curve, QD, ODDS_CURVE, GtkWidget)

/* Marks @limit, unless it is 0. */
void qd_odds_curve_show(QdOddsCurve *self, const QdOdds *odds, int limit);
