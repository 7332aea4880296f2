#pragma once

#include <glib.h>

typedef void (*QdParallelFunc)(int index, gpointer data);

/* Calls @func with each index below @count, all at once, and waits for them. Index 0 runs on this
 * thread, and afterwards so does any for which no thread could be started. */
void qd_run_in_parallel(int count, QdParallelFunc func, gpointer data);
