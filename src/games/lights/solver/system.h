/* Lights as linear algebra. Presses commute and cancel in pairs, so a solution is a set of presses
 * whose toggles add up, modulo 2, to the lit cells. Cells and presses go by their index. */
#pragma once

#include "games/lights/solver/bits.h"

/* Depends on a level's shape and rules, not on which lights are on. */
typedef struct {
  int n_cells;
  int max_reach;   /* the most cells that one press toggles */
  QdBits lights;   /* the cells that are not holes */
  QdBits *toggles; /* for each cell */

  /* A basis of the solvable boards. Board i alone has pivot i lit, and presses i solve it. */
  int rank;
  int *pivots;
  QdBits *boards;
  QdBits *presses;

  /* A basis of the sets of presses that change nothing. Each has a press that no other has. */
  int nullity;
  QdBits *quiet;
} QdLightsSystem;

QdLightsSystem *qd_lights_system_new(const QdLevel *level);
void qd_lights_system_free(QdLightsSystem *system);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdLightsSystem, qd_lights_system_free)

QdBits qd_lights_read_board(const QdLevel *level, const QdCell *cells);
void qd_lights_write_board(QdLevel *level, const QdBits *lit);

/* The presses as a new array of QdMove, by rows. */
GArray *qd_lights_list_presses(const QdLevel *level, const QdBits *presses);

/* Finds @presses that put out all the pivots of @lit, and returns what they leave on: nothing
 * exactly if @lit is solvable. */
QdBits qd_lights_system_reduce(const QdLightsSystem *system, const QdBits *lit, QdBits *presses);

/* A set of cells that holds an odd number of the lights in @rest, which reducing left on, while
 * every press toggles an even number of them. */
QdBits qd_lights_system_witness(const QdLightsSystem *system, const QdBits *rest);

/* No solution of @lit has fewer presses. */
int qd_lights_system_bound(const QdLightsSystem *system, const QdBits *lit);
