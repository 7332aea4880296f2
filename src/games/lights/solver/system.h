/* Lights as linear algebra, modulo the states of a light. A board is its “need”: how often each
 * light must be toggled to go out. Presses commute, so a solution is a number of presses for each
 * cell, whose toggles add up to the need. Cells and presses go by their index. */
#pragma once

#include "games/lights/solver/vector.h"

/* Depends on a level's shape and rules, not on which lights are on. */
typedef struct {
  int states;
  int n_cells;
  int max_reach;     /* the most cells that one press toggles */
  QdVector *toggles; /* for each cell */

  /* A basis of the solvable boards. Board i alone has a need, of 1, at pivot i, and presses i solve
   * it. */
  int rank;
  int *pivots;
  QdVector *boards;
  QdVector *presses;

  /* A basis of the presses that change nothing. Each has a cell that no other has. */
  int nullity;
  QdVector *quiet;
} QdLightsSystem;

QdLightsSystem *qd_lights_system_new(const QdLevel *level);
void qd_lights_system_free(QdLightsSystem *system);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdLightsSystem, qd_lights_system_free)

QdVector qd_lights_read_board(const QdLevel *level, const QdCell *cells);
void qd_lights_write_board(QdLevel *level, const QdVector *need);

/* The presses as a new array of QdMove, by rows; and the other way round. */
GArray *qd_lights_list_presses(const QdLevel *level, const QdVector *presses);
QdVector qd_lights_sum_presses(const QdLevel *level, const GArray *moves);

/* Finds @presses that put out all the pivots of @need, and returns what they leave: nothing exactly
 * if the board is solvable. */
QdVector qd_lights_system_reduce(const QdLightsSystem *system, const QdVector *need,
                                 QdVector *presses);

/* A weight for each cell. The weighted sum of @rest, which reducing left, is not a multiple of the
 * states, while that of every press's toggles is. */
QdVector qd_lights_system_witness(const QdLightsSystem *system, const QdVector *rest);

/* No solution of @need has fewer presses. */
int qd_lights_system_bound(const QdLightsSystem *system, const QdVector *need);
