/* The entries of the rules table that have files of their own. */
#pragma once

#include "games/lights/lights.h"

enum {
  QD_LIGHTS_KNOB_PAR,
  QD_LIGHTS_KNOB_LIT,
  QD_LIGHTS_KNOB_NEIGHBOURHOOD,
  QD_LIGHTS_KNOB_WRAP,
};

extern const QdDesign qd_lights_design;

void qd_lights_solve(const QdState *state, QdSearch *search);
QdLevel *qd_lights_generate(const QdRecipe *recipe, const QdBudget *budget, GError **error);
