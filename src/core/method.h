/* How people play a game, as opposed to its solver: the method that they learn, and model players
 * of several skills. Everything here is seeded, and is budgeted by nodes so that all machines
 * agree; a budget's time limit and cancellable only make it give up. */
#pragma once

#include "core/search.h"

#define QD_MAX_SOLUTIONS 100
#define QD_NOT_WON (-1)

typedef enum {
  QD_SKILL_WEAK,     /* slips, and looks no further than the move */
  QD_SKILL_ORDINARY, /* the method, with the odd slip; win rates are this player's */
  QD_SKILL_STRONG,   /* looks ahead */
} QdSkill;
#define QD_N_SKILLS 3

/* A stretch of a line that a person would learn as one step. */
typedef struct {
  guint end;   /* the number of moves played when it is done */
  char *title; /* translated: “Place 3 and 4 together” */
} QdLeg;

/* The shortest wins of a level. */
typedef struct {
  GPtrArray *lines;       /* GArray of QdMove; at most QD_MAX_SOLUTIONS */
  gboolean exact;         /* there are no more */
  int n_first_moves;      /* the legal ones */
  int n_best_first_moves; /* those that begin such a win; -1 if unknown */
} QdSolutions;

typedef struct QdAnalysis QdAnalysis;

typedef struct {
  const char *name; /* marked with N_(), short: “Greedy” */

  /* Appends the method's line from @state, whatever the move limit, and its QdLeg. It has no slips,
   * and may end without a win. */
  void (*by_hand)(const QdState *state, const QdBudget *budget, GArray *moves, GArray *legs);

  /* Optional: appends the QdLeg of any winning line from @state, cut at the same milestones as
   * by_hand() would, so that the two can be compared leg by leg. */
  void (*split)(const QdState *state, const GArray *moves, GArray *legs);

  /* Plays one game, in which anything hidden is drawn from @seed. Returns the smallest move limit
   * under which it would have been won, or QD_NOT_WON if that is above @max_moves. */
  int (*trial)(const QdLevel *level, QdSkill skill, guint64 seed, int max_moves,
               const QdBudget *budget);

  /* Optional: the shortest known win, where the solver seeks something else. As qd_solve(). */
  QdAnswer *(*shortest)(const QdState *start, const QdBudget *budget);

  /* Optional: fills in @solutions, whose array exists, given a @best that wins. FALSE if the count
   * has no meaning for this level. */
  gboolean (*count)(const QdState *start, const QdAnswer *best, const QdBudget *budget,
                    QdSolutions *solutions);

  /* 0 to 100, from the model players and the rest of @analysis; -1 if it cannot say. About 10 is a
   * first lesson, 50 a default-sized board, and 90 what few would finish well. */
  int (*difficulty)(const QdLevel *level, const QdAnalysis *analysis, const QdBudget *budget);
} QdMethod;

/* An empty array of QdLeg. */
GArray *qd_legs_new(void);

/* Takes @title. A leg of no moves is dropped. */
void qd_legs_add(GArray *legs, guint end, char *title);
