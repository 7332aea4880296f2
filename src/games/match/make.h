/* Making Match levels: the generator and the editor's brushes. */
#pragma once

#include "games/match/match.h"

#define QD_MATCH_MAX_TARGET 10000000

enum {
  QD_MATCH_KNOB_MOVES,
  QD_MATCH_KNOB_TARGET,
  QD_MATCH_KNOB_COLOURS,
  QD_MATCH_N_KNOBS,
};

extern const QdOption qd_match_knobs[QD_MATCH_N_KNOBS];
extern const QdDesign qd_match_design;

QdLevel *qd_match_generate(const QdRecipe *recipe, const QdBudget *budget, GError **error);
