/* The player's choices for a new game, remembered for each game. */
#pragma once

#include "core/rules.h"

/* The name of the picture that the player chose from their files. */
#define QD_OWN_PICTURE "own"

typedef struct {
  QdRecipe recipe;
  int opponent;        /* in a two-player game, an index into qd_opponent_option's choices */
  const char *picture; /* interned: a built-in one's name or QD_OWN_PICTURE; NULL for numbers */
} QdSetUp;

extern const QdOption qd_opponent_option;

/* The choices last made for @rules, or its defaults, with a fresh seed. */
QdSetUp qd_set_up_load(GSettings *settings, const QdRules *rules);
void qd_set_up_save(GSettings *settings, const QdSetUp *set_up);
