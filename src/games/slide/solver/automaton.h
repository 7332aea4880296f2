/* Tells a depth-first search which moves are worth trying after those that it has just made. */
#pragma once

#include "core/grid.h"

typedef struct {
  guint16 next[QD_N_DIRECTIONS];
  guint16 moves; /* a bit for each move that is worth trying */
} QdSlideTransitions;

/* The states, of which the first is the start. Built once, in a few milliseconds. */
const QdSlideTransitions *qd_slide_automaton(void);
