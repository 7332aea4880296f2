/* How a game's results are judged and worded. A game names one of the tables below in its rules. */
#pragma once

#include <glib.h>

/* The figures of a game played, or of a line found. */
typedef struct {
  int n_moves;
  int score;
  int par; /* QD_NO_PAR, or 0 where only games of one level are compared */
} QdOutcome;

/* The most help that an attempt has had. */
typedef enum {
  QD_HELP_NONE,
  QD_HELP_HINT,
  QD_HELP_SOLVER,
} QdHelp;

/* What is left of @stars after @help. */
static inline int
qd_help_cap(QdHelp help, int stars)
{
  return help == QD_HELP_SOLVER ? 0 : help == QD_HELP_HINT ? MIN(stars, 2) : stars;
}

/* Each is shown with its words for moves. */
typedef enum {
  QD_PHRASE_FIGURE, /* “12 moves” */
  QD_PHRASE_BEST,   /* “Best: 12 moves” */
  QD_PHRASE_SOLVED, /* “Solved in 12 moves” */
  QD_PHRASE_RECORD, /* “12 moves (par 10)”, or without a par “12 moves” */
  QD_PHRASE_SHARED, /* “12 moves, par 10” */
} QdPhrase;

typedef struct {
  /* Positive if @a is the better, negative if @b is, and 0 for a tie. Whether each was won is the
   * caller's to weigh first. */
  int (*compare)(QdOutcome a, QdOutcome b);
  /* The figure that star thresholds are set on. With a par it is taken from there, so that the
   * results of different levels can be set side by side. */
  int (*measure)(QdOutcome outcome);
  int direction; /* 1 if a higher figure is better, -1 if a lower one is */

  /* The aim is the shortest win: a level has a par, and a solver proves bounds on it. */
  gboolean has_par;
  /* Play earns points, so even a line that does not win is an answer. */
  gboolean keeps_score;
  /* The moves are there to be spent, so a level with another limit is another puzzle. */
  gboolean spends_moves;

  /* The functions translate; the labels are marked with N_(). */
  char *(*describe)(QdPhrase phrase, QdOutcome outcome);
  char *(*describe_next_star)(int threshold);
  const char *thresholds_label;
  const char *measure_label;
} QdRanking;

extern const QdRanking qd_fewest_moves;
extern const QdRanking qd_highest_score;
extern const QdRanking qd_quickest_win; /* the fewest moves, and then the highest score */

/* Whether @figure is as good as @threshold, or better. */
static inline gboolean
qd_ranking_reaches(const QdRanking *ranking, int figure, int threshold)
{
  return ranking->direction > 0 ? figure >= threshold : figure <= threshold;
}
