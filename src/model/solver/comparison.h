/* Sets a won game beside the method that people use, leg by leg. That says more than a count of
 * mistakes in a game where no person plays the shortest line. */
#pragma once

#include "model/solver/line.h"

/* Whether @played can be compared so. */
gboolean qd_comparison_suits(QdLine *played);

/* Works in the background, and then gives @played legs whose titles hold both counts. The result
 * is the length of the method's whole line, or -1 if it was cancelled or found no win. */
void qd_comparison_make_async(QdLine *played, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data);
int qd_comparison_make_finish(QdLine *played, GAsyncResult *result);

/* “8 Moves Fewer Than the Method”. */
char *qd_comparison_summarise(int n_played, int n_by_hand);
