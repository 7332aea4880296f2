/* One depth-first search for a solution of a given length, cut short by a lower bound. There are
 * two kinds: one with pattern databases, and one for any board that needs no tables. */
#pragma once

#include "games/slide/solver/automaton.h"
#include "games/slide/solver/tables.h"

#define QD_SLIDE_PROBE_FUEL 4096

typedef struct QdSlideProbe QdSlideProbe;

struct QdSlideProbe {
  const QdSlideTables *tables; /* for qd_slide_probe_patterns() */
  QdSlideBoard board;
  guint state;  /* of the automaton */
  int length;   /* has the parity of every solution */
  QdMove *line; /* gets that many moves */

  /* Each position burns a unit. When none is left, refuel() adds more or ends the search. */
  int fuel;
  gboolean (*refuel)(QdSlideProbe *probe);
};

/* TRUE if the search ended early: with a solution, unless refuel() said no. */
gboolean qd_slide_probe_patterns(QdSlideProbe *probe);
gboolean qd_slide_probe_conflicts(QdSlideProbe *probe);

/* The kind that suits @probe, which may have no tables. */
static inline gboolean
qd_slide_probe_run(QdSlideProbe *probe)
{
  return probe->tables ? qd_slide_probe_patterns(probe) : qd_slide_probe_conflicts(probe);
}

/* Fills the tank, and returns the nodes that the burnt fuel is worth. */
static inline guint64
qd_slide_probe_refuel(QdSlideProbe *probe)
{
  int positions_per_node = probe->tables ? 32 : 16;
  int burnt = QD_SLIDE_PROBE_FUEL - probe->fuel;

  probe->fuel = QD_SLIDE_PROBE_FUEL;
  return 1 + burnt / positions_per_node;
}

/* The lower bounds that they start from. */
int qd_slide_bound_patterns(const QdSlideTables *tables, const QdSlideBoard *board);
int qd_slide_bound_conflicts(const QdSlideBoard *board);
