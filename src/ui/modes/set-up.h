/* The player's choices for a new game, remembered for each game. */
#pragma once

#include "core/rules.h"

typedef struct {
  QdRecipe recipe;
  int opponent; /* in a two-player game, an index into qd_opponent_option's choices */
  int picture;  /* 0 for numbers, then each built-in picture, then the player's own */
} QdSetUp;

extern const QdOption qd_opponent_option;

/* The choices last made for @rules, or its defaults, with a fresh seed. */
QdSetUp qd_set_up_load(const QdRules *rules);
void qd_set_up_save(const QdSetUp *set_up);
