/* Runs the solver off the main thread. One job serves one asker, for any number of searches: a new
 * search, or the last unref, cancels the one before, and nothing more is heard of that one.
 *
 * Signals, on the thread that started the search:
 *   improved (QdAnswer *answer): a better line or bound. A burst arrives as its last answer.
 *   finished (QdAnswer *answer): the search ended by itself or by qd_solver_job_stop(). */
#pragma once

#include "core/search.h"

#define QD_TYPE_SOLVER_JOB (qd_solver_job_get_type())
G_DECLARE_FINAL_TYPE(QdSolverJob, qd_solver_job, QD, SOLVER_JOB, GObject)

QdSolverJob *qd_solver_job_new(void);

/* As qd_solve(), except that a budget of 0 threads means all cores, and its cancellable is unused.
 */
void qd_solver_job_start(QdSolverJob *self, const QdState *state, const QdBudget *budget,
                         const GArray *known);

/* Ends the search early; “finished” follows with the best answer so far. */
void qd_solver_job_stop(QdSolverJob *self);

/* Drops the search and its answer; no signal follows. */
void qd_solver_job_cancel(QdSolverJob *self);

gboolean qd_solver_job_get_running(QdSolverJob *self);

/* The latest search's best answer, or NULL. */
const QdAnswer *qd_solver_job_get_answer(QdSolverJob *self);
