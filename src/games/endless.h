/* The rounds of an endless run. The app and the score server must make the same boards. */
#pragma once

#include "core/rules.h"

/* A round's shape is its width for a height of this much. */
#define QD_SHAPE_HEIGHT 1000
/* A narrower board would be too easy to set beside the others. */
#define QD_MIN_SHAPE 400
#define QD_MAX_SHAPE (QD_MAX_SIDE * QD_SHAPE_HEIGHT)

/* One @seed serves a whole run. As qd_generate(). */
static inline QdLevel *
qd_endless_make(const QdRules *rules, int round, int shape, guint32 seed, const QdBudget *budget,
                GError **error)
{
  return rules->endless_round(round, (double)shape / QD_SHAPE_HEIGHT, seed, budget, error);
}
