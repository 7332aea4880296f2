/* The entries of the rules table that have files of their own. */
#pragma once

#include "games/slide/slide.h"

enum {
  QD_SLIDE_KNOB_PAR,
  QD_SLIDE_KNOB_GAP_FIRST,
};

extern const QdDesign qd_slide_design;
extern const QdMethod qd_slide_method;

void qd_slide_solve(const QdState *state, QdSearch *search);
gboolean qd_slide_count(const QdState *start, const QdAnswer *best, const QdBudget *budget,
                        QdSolutions *solutions);
gboolean qd_slide_default_stars(const QdLevel *level, int stars[QD_N_STARS]);
QdLevel *qd_slide_generate(const QdRecipe *recipe, const QdBudget *budget, GError **error);
QdLevel *qd_slide_daily(GDateWeekday weekday, guint64 seed, const QdBudget *budget, GError **error);
void qd_slide_roll(QdLevel *draft, const QdRoll *roll);
void qd_slide_vary(QdLevel *draft, const QdRoll *roll);
void qd_slide_resize(QdLevel *draft, const QdLevel *old);

/* Swaps the cells with these indices. */
void qd_slide_exchange(QdLevel *draft, int a, int b);

/* Slides tiles until the gap is at @target. */
void qd_slide_lead_gap(QdLevel *draft, QdPoint target);

/* Finds the two tiles whose exchange flips the parity of @cells and brings them nearest to home.
 * Unless it @may_solve the board, two others are taken where it would. */
void qd_slide_find_exchange(const QdLevel *level, const QdCell *cells, gboolean may_solve,
                            int pair[2]);
