#include "core/deadline.h"

#include <glib/gi18n.h>

#include "core/error.h"

/* A climb may use about a quarter of the time limit, or all of a short one. */
#define EFFORT_PER_SECOND 250000
#define LEAST_EFFORT 5000000

QdDeadline
qd_deadline_start(const QdBudget *budget)
{
  gint64 span = (gint64)(MIN(budget->seconds, 1e9) * G_USEC_PER_SEC);

  return (QdDeadline){ budget->seconds > 0 ? g_get_monotonic_time() + span : 0,
                       budget->cancellable };
}

gboolean
qd_deadline_passed(const QdDeadline *deadline)
{
  return g_cancellable_is_cancelled(deadline->cancellable) ||
         (deadline->time != 0 && g_get_monotonic_time() >= deadline->time);
}

gboolean
qd_deadline_check(const QdDeadline *deadline, GError **error)
{
  if (!qd_deadline_passed(deadline))
    return TRUE;
  if (!g_cancellable_set_error_if_cancelled(deadline->cancellable, error))
    g_set_error_literal(error, QD_ERROR, QD_ERROR_NOT_FOUND, _("No such board was found in time"));
  return FALSE;
}

QdBudget
qd_deadline_budget(const QdDeadline *deadline, guint64 nodes)
{
  QdBudget budget = { .nodes = nodes, .cancellable = deadline->cancellable };

  /* A little late, so that rounding cannot stop the search before the deadline has passed. */
  if (deadline->time != 0)
    budget.seconds =
        (double)(MAX(deadline->time - g_get_monotonic_time(), 0) + 10) / G_USEC_PER_SEC;
  return budget;
}

QdEffort
qd_effort_start(const QdBudget *budget)
{
  guint64 allowed = (guint64)(CLAMP(budget->seconds, 0, 1e9) * EFFORT_PER_SECOND);

  return (QdEffort){ budget->seconds > 0 ? MAX(allowed, LEAST_EFFORT) : 0 };
}

gboolean
qd_effort_is_futile(const QdEffort *effort, int n_gains)
{
  guint64 each = effort->spent - effort->spent_at_gain;

  return effort->allowed > 0 && effort->spent_at_gain + each * MAX(n_gains, 1) > effort->allowed;
}
