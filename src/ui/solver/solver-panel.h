/* The solver panel. It searches only while it is mapped, previews its line on a board that it is
 * lent, and gives the board back at its own state when it is unmapped.
 *
 * Properties:
 *   can-apply (boolean, FALSE): whether it offers to play the line
 *   previewing (boolean, read-only): the board shows a later position than the panel's state
 *
 * Signals:
 *   revealed: a line is on show
 *   apply (GArray *moves): the user wants these QdMove played from the panel's state
 *   answered (QdAnswer *answer): each better answer for the panel's state */
#pragma once

#include "core/search.h"
#include "ui/board/board.h"

#define QD_TYPE_SOLVER_PANEL (qd_solver_panel_get_type())
G_DECLARE_FINAL_TYPE(QdSolverPanel, qd_solver_panel, QD, SOLVER_PANEL, GtkBox)

void qd_solver_panel_set_board(QdSolverPanel *self, QdBoard *board);

/* The position to solve, or NULL if there is none (an invalid draft). It ends a preview without
 * touching the board's position: the caller has just shown the new one there. */
void qd_solver_panel_set_state(QdSolverPanel *self, const QdState *state);

gboolean qd_solver_panel_get_previewing(QdSolverPanel *self);

/* Puts the panel's state back on the board. */
void qd_solver_panel_end_preview(QdSolverPanel *self);
