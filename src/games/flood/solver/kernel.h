/* The solver's inner loops. They are compiled once for each vector width, and every build gives
 * exactly the same results, so that a node budget means the same on every machine. */
#pragma once

#include "games/flood/solver/graph.h"

/* The widest vector, in bits. Work is handed out, and counted, in batches of so many positions. */
#define QD_FLOOD_BATCH 512

/* The colour of the move that leads to the first position. */
#define QD_FLOOD_NO_COLOUR QD_FLOOD_MAX_COLOURS

/* How a position came about. */
typedef struct {
  guint32 parent : 27; /* an index into the layer before */
  guint32 colour : 4;
  guint32 may_repeat : 1; /* whether that colour could gain anything again at once */
} QdFloodLink;

/* Positions that take the same number of moves. Each is a row of graph->n_words words. */
typedef struct {
  int length;
  int capacity;
  guint64 *rows;
  QdFloodLink *links;
  guint32 *scores; /* lower is better; all 0 unless they were asked for */
} QdFloodLayer;

typedef struct {
  const QdFloodGraph *graph;
  const QdFloodLayer *parents;
  int moves_left;        /* keep the children that may win with so many more free moves */
  gboolean scored;       /* whether to score them */
  gboolean exact_ending; /* a tighter bound that costs more */
} QdFloodStep;

/* Memory that one thread's calls reuse. Starts zeroed. */
typedef struct {
  gpointer memory; /* for g_aligned_free() */
  gsize size;
} QdFloodScratch;

typedef struct {
  /* Makes up to QD_FLOOD_BATCH children, and appends those that pass the bound to @out, which must
   * have room for all. Returns the least number of free moves that one may need, or G_MAXINT. */
  int (*expand)(const QdFloodStep *step, const QdFloodLink *children, int n_children,
                QdFloodLayer *out, QdFloodScratch *scratch);

  /* Clears keep[i] for each position that another contains; of equal ones, the last is kept. */
  void (*sift)(const QdFloodGraph *graph, const QdFloodLayer *layer, guint8 *keep,
               QdFloodScratch *scratch);
} QdFloodKernel;

extern const QdFloodKernel qd_flood_kernel_portable;
extern const QdFloodKernel qd_flood_kernel_avx2;   /* only on x86-64 */
extern const QdFloodKernel qd_flood_kernel_avx512; /* only on x86-64 */

/* Those that this processor can run, the fastest first. Ends with NULL. */
const QdFloodKernel *const *qd_flood_list_kernels(void);

/* The rules' solve() is this with the fastest kernel. */
void qd_flood_solve_with(const QdFloodKernel *kernel, const QdState *state, QdSearch *search);
