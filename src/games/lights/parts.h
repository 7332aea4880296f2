/* The entries of the rules table that have files of their own. */
#pragma once

#include "games/lights/lights.h"

enum {
  QD_LIGHTS_KNOB_PAR,
  QD_LIGHTS_KNOB_LIT,
  QD_LIGHTS_KNOB_NEIGHBOURHOOD,
  QD_LIGHTS_KNOB_WRAP,
  QD_LIGHTS_KNOB_STATES,
};

extern const QdDesign qd_lights_design;
extern const QdMethod qd_lights_method;

char *qd_lights_describe_cell(const QdLevel *level, const QdCell *cells, QdPoint at);
void qd_lights_solve(const QdState *state, QdSearch *search);
QdLevel *qd_lights_generate(const QdRecipe *recipe, const QdBudget *budget, GError **error);
QdLevel *qd_lights_daily(GDateWeekday weekday, guint64 seed, const QdBudget *budget,
                         GError **error);
gboolean qd_lights_count(const QdState *start, const QdAnswer *best, const QdBudget *budget,
                         QdSolutions *solutions);
gboolean qd_lights_default_stars(const QdLevel *level, int stars[QD_N_STARS]);
