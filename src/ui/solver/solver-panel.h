/* The view of a QdSolver. It previews lines on a board that it is lent.
 *
 * Property: can-apply (FALSE), whether it offers to play the line. */
#pragma once

#include "model/solver/solver.h"
#include "ui/board/board.h"

#define QD_TYPE_SOLVER_PANEL (qd_solver_panel_get_type())
G_DECLARE_FINAL_TYPE(QdSolverPanel, qd_solver_panel, QD, SOLVER_PANEL, GtkBox)

/* Call it once. */
void qd_solver_panel_bind(QdSolverPanel *self, QdSolver *solver, QdBoard *board);

/* A compact panel lists the moves only when it is asked to, which leaves the board more room. */
void qd_solver_panel_set_compact(QdSolverPanel *self, gboolean compact);
