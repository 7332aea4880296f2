#pragma once

#include "core/rules.h"

enum {
  QD_FLOOD_KNOB_COLOURS,
  QD_FLOOD_KNOB_PAR,
  QD_FLOOD_KNOB_LIMIT,
  QD_FLOOD_N_KNOBS,
};

extern const QdOption qd_flood_knobs[QD_FLOOD_N_KNOBS];

QdLevel *qd_flood_generate(const QdRecipe *recipe, const QdBudget *budget, GError **error);

QdLevel *qd_flood_endless_round(int round, double aspect, guint64 seed, const QdBudget *budget,
                                GError **error);
