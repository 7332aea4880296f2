/* The duel's own parts. Its cells and moves are Flood's: see flood.h. */
#pragma once

#include "games/flood/flood.h"

#define QD_DUEL_MIN_COLOURS 4

/* So many turns in a row without a gain end the game. */
#define QD_DUEL_MAX_IDLE_TURNS 6

/* A duel state's data. */
typedef struct {
  int area[2];
  int colour[2];
  int n_colours;
  int idle_turns;
} QdDuelStanding;

gboolean qd_duel_advise(const QdState *state, int strength, const QdBudget *budget, QdMove *move);

/* The outcome for the first player on a board of @n_cells. */
static inline QdStatus
qd_duel_judge(const QdDuelStanding *standing, int n_cells)
{
  int first = standing->area[0];
  int second = standing->area[1];

  /* A duel has no holes, so someone can grow for as long as a cell is free. */
  if (2 * MAX(first, second) <= n_cells && first + second < n_cells &&
      standing->idle_turns < QD_DUEL_MAX_IDLE_TURNS)
    return QD_STATUS_PLAYING;
  if (first == second)
    return QD_STATUS_DRAWN;
  return first > second ? QD_STATUS_WON : QD_STATUS_LOST;
}

static inline gboolean
qd_duel_allows(const QdDuelStanding *standing, QdMove move)
{
  return move >= 1 && move <= (QdMove)standing->n_colours && (int)move != standing->colour[0] &&
         (int)move != standing->colour[1];
}

/* Ends a turn in which @player chose @move and grew to @area. */
static inline void
qd_duel_record_turn(QdDuelStanding *standing, int player, QdMove move, int area)
{
  standing->idle_turns = area > standing->area[player] ? 0 : standing->idle_turns + 1;
  standing->area[player] = area;
  standing->colour[player] = (int)move;
}
