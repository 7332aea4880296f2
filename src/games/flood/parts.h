/* The entries of the rules table that have files of their own. */
#pragma once

#include "games/flood/regions.h"

enum {
  QD_FLOOD_KNOB_COLOURS,
  QD_FLOOD_KNOB_PAR,
  QD_FLOOD_KNOB_LIMIT,
  QD_FLOOD_KNOB_ANYWHERE,
  QD_FLOOD_N_KNOBS,
};

extern const QdOption qd_flood_knobs[QD_FLOOD_N_KNOBS];
extern const QdDesign qd_flood_design;

void qd_flood_solve(const QdState *state, QdSearch *search);
QdLevel *qd_flood_generate(const QdRecipe *recipe, const QdBudget *budget, GError **error);
QdLevel *qd_flood_daily(GDateWeekday weekday, guint64 seed, const QdBudget *budget, GError **error);
QdLevel *qd_flood_endless_round(int round, double aspect, guint64 seed, const QdBudget *budget,
                                GError **error);

/* qd_flood_greedy() for a caller that has the regions already. */
void qd_flood_play_greedily(const QdFloodRegions *regions, GArray *moves);

gboolean qd_flood_count(const QdState *start, const QdAnswer *best, const QdBudget *budget,
                        QdSolutions *solutions);
int qd_flood_difficulty(const QdLevel *level, const QdAnalysis *analysis, const QdBudget *budget);
gboolean qd_flood_default_stars(const QdLevel *level, int stars[QD_N_STARS]);

extern const QdMethod qd_flood_method;
