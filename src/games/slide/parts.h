/* The entries of the rules table that have files of their own. */
#pragma once

#include "games/slide/slide.h"

enum {
  QD_SLIDE_KNOB_PAR,
};

extern const QdDesign qd_slide_design;

void qd_slide_solve(const QdState *state, QdSearch *search);
QdLevel *qd_slide_generate(const QdRecipe *recipe, const QdBudget *budget, GError **error);

/* Finds the two tiles whose exchange flips the parity of @cells and brings them nearest to home. */
void qd_slide_find_exchange(const QdLevel *level, const QdCell *cells, int pair[2]);
