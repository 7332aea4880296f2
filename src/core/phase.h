/* What happened during a move, in the order in which a view should show it. A move yields a
 * GPtrArray of phases; the events within one phase happen together. */
#pragma once

#include "core/grid.h"

typedef enum {
  QD_PHASE_CHANGE,  /* cells change in place */
  QD_PHASE_MOVE,    /* pieces glide or swap */
  QD_PHASE_CLEAR,   /* pieces vanish, blasts go off */
  QD_PHASE_FALL,    /* pieces drop and new ones enter */
  QD_PHASE_SHUFFLE, /* a dead board is dealt again; the player is told */
} QdPhaseKind;

typedef enum {
  QD_EVENT_MOVED,      /* @cell goes from @from to @at */
  QD_EVENT_SPAWNED,    /* @cell appears at @at, coming from @from (perhaps above the board) */
  QD_EVENT_CLEARED,    /* @cell leaves @at and scores @amount */
  QD_EVENT_RECOLOURED, /* @at becomes @cell, @amount steps from where the change began */
  QD_EVENT_BLAST,      /* @cell fires at @at; @amount is the game's kind of blast */
} QdEventKind;

typedef struct {
  QdEventKind kind;
  QdPoint at;
  QdPoint from;
  QdCell cell;
  int amount;
} QdEvent;

typedef struct {
  QdPhaseKind kind;
  GArray *events; /* QdEvent */
  QdCell *cells;  /* the board when the phase is over */
} QdPhase;

GPtrArray *qd_phases_new(void);

/* All three do nothing when @phases is NULL, so that a step function can call them freely. */
void qd_phases_begin(GPtrArray *phases, QdPhaseKind kind);
void qd_phases_add(GPtrArray *phases, QdEvent event);
void qd_phases_end(GPtrArray *phases, const QdCell *cells, int n_cells);
