/* What the solver panel shows: the search from one position, its best line, the by-hand line
 * to compare, and the preview of either. It works only while it is active.
 *
 * Properties:
 *   active (writable)
 *   agreed (writable, TRUE) until it is, nothing is searched or shown
 *   title, detail, tone     the verdict in words; @tone is “success”, “warning”, “error” or NULL
 *   running, progress       the search, and the share of its time that has gone
 *   can-search-longer, has-witness
 *   best, baseline          QdLine, or NULL
 *   best-label, baseline-label, has-baseline, shows-baseline
 *   has-better-line         one was found during a preview, and waits to be shown
 *   previewing              the playback is past the position being solved
 *   can-apply-one, can-apply-all
 *
 * Signals:
 *   revealed: a line is on show
 *   answered (QdAnswer *answer): each better answer
 *   finished: the search has ended
 *   apply (GArray *moves): the user wants these QdMove played */
#pragma once

#include "core/search.h"
#include "model/solver/playback.h"

#define QD_TYPE_SOLVER (qd_solver_get_type())
G_DECLARE_FINAL_TYPE(QdSolver, qd_solver, QD, SOLVER, QdObservable)

QdSolver *qd_solver_new(void);

/* The position to solve, or NULL if there is none. A preview ends without stepping back. */
void qd_solver_set_state(QdSolver *self, const QdState *state);
const QdState *qd_solver_get_state(QdSolver *self);

gboolean qd_solver_get_active(QdSolver *self);
void qd_solver_set_active(QdSolver *self, gboolean active);

void qd_solver_agree(QdSolver *self);

/* The cells (QdPoint) that show why there is no win; NULL if there are none. */
const GArray *qd_solver_get_witness(QdSolver *self);

/* Keeps the best line so far. */
void qd_solver_stop(QdSolver *self);
void qd_solver_search_longer(QdSolver *self);

QdPlayback *qd_solver_get_playback(QdSolver *self);
gboolean qd_solver_get_previewing(QdSolver *self);
void qd_solver_end_preview(QdSolver *self);

/* Each chooses the line to preview. */
void qd_solver_show_best(QdSolver *self);
void qd_solver_show_baseline(QdSolver *self);
void qd_solver_show_better_line(QdSolver *self);

/* Each emits “apply” for the line on show. */
void qd_solver_apply_one(QdSolver *self);
void qd_solver_apply_all(QdSolver *self);
