/* Making the next layer of the solver's search, on as many threads as its budget allows. */
#pragma once

#include "games/flood/solver/kernel.h"

typedef struct QdFloodCrew QdFloodCrew;

QdFloodCrew *qd_flood_crew_new(const QdFloodGraph *graph, const QdFloodKernel *kernel,
                               QdSearch *search);
void qd_flood_crew_free(QdFloodCrew *crew);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdFloodCrew, qd_flood_crew_free)

/* The most parents whose children fit in the memory budget, with the links of @depth layers. */
int qd_flood_crew_max_width(const QdFloodCrew *crew, int depth);

/* Fills @children, which must be empty, and sets *@fewest as the kernel's expand() does. The result
 * does not depend on the number of threads. FALSE if the budget ran out. */
gboolean qd_flood_crew_advance(QdFloodCrew *crew, const QdFloodStep *step, QdFloodLayer *children,
                               int *fewest);

void qd_flood_layer_clear(QdFloodLayer *layer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdFloodLayer, qd_flood_layer_clear)

/* Makes @to the @width best-scored positions of @from, in their order. The two may be one. */
void qd_flood_layer_select(const QdFloodLayer *from, const QdFloodGraph *graph, int width,
                           QdFloodLayer *to);
