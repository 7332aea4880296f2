/* Chasing the lights, on any board.
 *
 * Go through the lights as one reads a page, and put each out with a press that reaches no earlier
 * light: on a plain board, the one below it. Some lights have no such press (the bottom row), and
 * some presses chase no light (the top row). What a chase leaves in the one is mended by presses in
 * the other, and a second chase. */
#pragma once

#include "games/lights/solver/system.h"

#define QD_NO_CHASER (-1)

typedef struct {
  const QdLevel *level;
  QdLightsSystem *system;
  int *chasers;  /* for each light, the press that puts it out, or QD_NO_CHASER */
  QdBits chased; /* the lights that have one */
  QdBits top;    /* the presses that chase no light */
} QdChase;

/* @level must outlive it. */
QdChase *qd_chase_new(const QdLevel *level);
void qd_chase_free(QdChase *chase);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdChase, qd_chase_free)

/* A game in the hands of a model player. */
typedef struct {
  const QdChase *chase;
  QdVector need;
  int n_moves;
  GArray *moves; /* QdMove; may be NULL */
} QdHand;

gboolean qd_hand_has_won(const QdHand *hand);

/* Whether there is nothing left to chase. */
gboolean qd_hand_is_settled(const QdHand *hand);

/* Each of these stops as soon as the game is won. */
void qd_hand_press(QdHand *hand, int cell, int times);
void qd_hand_press_all(QdHand *hand, const QdVector *presses);
void qd_hand_chase(QdHand *hand);

/* The whole method: a chase, the fix, and a chase. */
void qd_hand_follow_method(QdHand *hand);
