/* Generating levels for the editor, off the main thread. */
#pragma once

#include "core/rules.h"

/* Makes @count levels from @recipe, none a turned copy of another. It gives up on a level after
 * @seconds. A limit that the game sets is tied to par. */
void qd_generator_run_async(const QdRecipe *recipe, guint count, double seconds,
                            GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data);

/* The levels (QdLevel): at least one, but fewer than asked for if no more were found. */
GPtrArray *qd_generator_run_finish(GAsyncResult *result, GError **error);
