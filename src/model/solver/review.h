/* Judges the moves of a game in the background. A move's cost is how much longer it made the
 * shortest win, and is given only where the solver has proved both lengths.
 *
 * Property (read-only): running.
 * Signal: judged (guint index), when that move's cost becomes known. */
#pragma once

#include "model/solver/line.h"

#define QD_COST_UNKNOWN (-1)

#define QD_TYPE_REVIEW (qd_review_get_type())
G_DECLARE_FINAL_TYPE(QdReview, qd_review, QD, REVIEW, GObject)

/* Whether such a game's moves have a cost: it has one player, who wants the fewest moves. */
gboolean qd_review_suits(const QdRules *rules);

/* Starts at once; the last unref stops it. */
QdReview *qd_review_new(QdLine *line);

gboolean qd_review_get_running(QdReview *self);

/* 0 for an optimal move. */
int qd_review_get_cost(QdReview *self, guint index);

guint qd_review_get_n_judged(QdReview *self);
guint qd_review_get_n_mistakes(QdReview *self);

/* The index of the first move that is known to have cost something, or -1. */
int qd_review_get_first_mistake(QdReview *self);
