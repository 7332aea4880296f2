/* For generators, whose budget never changes the level but only makes them give up. */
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
