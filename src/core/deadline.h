/* A budget's time limit and cancellable, for work that is not one search: players and generators.
 * A generator's deadline never changes the level, but only makes it give up. */
#pragma once

#include "core/search.h"

typedef struct {
  gint64 time; /* monotonic; 0 with no time limit */
  GCancellable *cancellable;
} QdDeadline;

QdDeadline qd_deadline_start(const QdBudget *budget);

/* Whether time is up or the work was cancelled. */
gboolean qd_deadline_passed(const QdDeadline *deadline);

/* FALSE once it has passed, with G_IO_ERROR_CANCELLED or QD_ERROR_NOT_FOUND. */
gboolean qd_deadline_check(const QdDeadline *deadline, GError **error);

/* A budget of @nodes for a search that also stops at the deadline. Check it afterwards: an answer
 * that was cut short is not the same on every machine. */
QdBudget qd_deadline_budget(const QdDeadline *deadline, guint64 nodes);

/* A generator's work on a climb in which each step up costs more than the last. It tells early
 * that the top is out of reach, so that nobody waits for the deadline to hear so. */
typedef struct {
  guint64 allowed; /* nodes; 0 with no time limit */
  guint64 spent;   /* for the tally of each search's budget */
  guint64 spent_at_gain;
} QdEffort;

QdEffort qd_effort_start(const QdBudget *budget);

/* Whether @n_gains more would pass the allowance, if each cost what the present one has so far. */
gboolean qd_effort_is_futile(const QdEffort *effort, int n_gains);
