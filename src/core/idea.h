/* Generating a level for an idea, perhaps inside a designer's own layout. */
#pragma once

#include "core/rules.h"

#define QD_IDEA_MAX_TRAP 1000
#define QD_IDEA_DIFFICULTY_MARGIN 5
#define QD_IDEA_WIN_RATE_MARGIN 4

/* A field that is 0 asks for nothing. The figures are those of qd_analyse() and of QdOdds. */
typedef struct {
  gboolean unique; /* one shortest solution; where the future may be hidden, it implies @puzzle */
  int trap;        /* the method takes at least so many moves over par */
  int difficulty;
  int win_rate;    /* per cent */
  gboolean puzzle; /* nothing is hidden from the player */

  /* A draft whose size, holes, obstacles and rules are kept. Only a win rate, a difficulty or a
   * puzzle may change its goal or its move limit. */
  const QdLevel *layout;
  const guint8 *open; /* for each of its cells, whether it may change; NULL for all */
} QdIdea;

/* Whether it asks a game of chance for a level with none. */
gboolean qd_idea_is_puzzle(const QdIdea *idea, const QdRules *rules);

/* Whether a layout, or such a puzzle, leaves this knob anything to decide. */
gboolean qd_idea_heeds_knob(const QdOption *knob);

/* As qd_generate(), which is all that it does for an idea that asks for nothing. With a layout,
 * @recipe gives only the seed and the knobs that are heeded, where 0 asks for nothing. */
QdLevel *qd_idea_generate(const QdIdea *idea, const QdRecipe *recipe, const QdBudget *budget,
                          GError **error);
