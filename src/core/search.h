/* Running a solver: its budget, its answer, and the calls through which it reports. Every line
 * that a solver offers is replayed through the rules before anyone sees it. */
#pragma once

#include <gio/gio.h>

#include "core/state.h"

#define QD_DEFAULT_MEMORY ((gsize)512 << 20)

/* A zeroed budget is unlimited in time and nodes, on one thread, in the default memory. Work that
 * must come out the same on every machine sets @nodes and leaves @seconds and @threads at 0. */
typedef struct {
  double seconds;
  guint64 nodes; /* a node is roughly a microsecond of work, in every game */
  gsize memory;
  int threads;
  gboolean fast;            /* a good answer, with no proof of optimality */
  gboolean wait_for_tables; /* build missing tables first, off the clock */
  GCancellable *cancellable;
  const QdRanking *ranking; /* what makes a line the best; NULL for the level's own ranking */
  guint64 *tally;           /* if given, qd_solve() adds the nodes that it spent */
} QdBudget;

typedef enum {
  QD_VERDICT_UNKNOWN,
  QD_VERDICT_SOLVED,
  QD_VERDICT_OPTIMAL,
  QD_VERDICT_UNSOLVABLE,
} QdVerdict;

/* Immutable and reference-counted. */
typedef struct {
  QdVerdict verdict;
  GArray *moves;   /* QdMove; where score is kept, the best line even if it does not win */
  int score;       /* after those moves */
  int lower_bound; /* no solution has fewer moves */
  char *reason;    /* why it is unsolvable, translated; else NULL */
  GArray *witness; /* QdPoint: the cells that show the reason */
} QdAnswer;

#define QD_TYPE_ANSWER (qd_answer_get_type())
GType qd_answer_get_type(void);
QdAnswer *qd_answer_ref(const QdAnswer *answer);
void qd_answer_unref(QdAnswer *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdAnswer, qd_answer_unref)

static inline gboolean
qd_answer_wins(const QdAnswer *answer)
{
  return answer->verdict == QD_VERDICT_SOLVED || answer->verdict == QD_VERDICT_OPTIMAL;
}

/* Called with each better answer or bound, on one of the solver's threads. */
typedef void (*QdAnswerFunc)(const QdAnswer *answer, gpointer user_data);

/* Finds the shortest win from @state whatever the move limit; where score is kept, the best line
 * within it. @known (QdMove, or NULL) is a line to start from; if it is wrong it is ignored.
 * Blocks, and never returns NULL. */
QdAnswer *qd_solve(const QdState *state, const QdBudget *budget, const GArray *known,
                   QdAnswerFunc report, gpointer user_data);

/* Sets @level's par and proof from a winning answer for its start. */
void qd_level_take_answer(QdLevel *level, const QdAnswer *answer);

/* The solver's side. All of it is thread-safe. */
typedef struct QdSearch QdSearch;

const QdBudget *qd_search_get_budget(const QdSearch *search); /* with the defaults filled in */

/* Counts @nodes of work. FALSE once the search must stop; call it at least every 10 ms. */
gboolean qd_search_spend(QdSearch *search, guint64 nodes);

/* The seconds left; G_MAXDOUBLE with no time limit. */
double qd_search_time_left(const QdSearch *search);

/* Starts the time limit afresh, after work that is off the clock. */
void qd_search_restart_clock(QdSearch *search);

/* Keeps the line if it is the best so far. An illegal line is a bug, and is logged as critical. */
void qd_search_offer(QdSearch *search, const QdMove *moves, guint n_moves);

/* The length of the best win so far, or G_MAXINT. */
int qd_search_best_length(QdSearch *search);

/* No solution is shorter than @bound. A win of that length is thereby optimal. */
void qd_search_raise_bound(QdSearch *search, int bound);

/* The search was exhaustive: the best win so far is optimal. */
void qd_search_prove(QdSearch *search);

/* There is no win. @witness (QdPoint) may be NULL. */
void qd_search_refute(QdSearch *search, const char *reason, const GArray *witness);
