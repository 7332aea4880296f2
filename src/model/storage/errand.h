/* Work in a thread whose result normally arrives in the main loop, but can also be waited for. */
#pragma once

#include <glib.h>

typedef struct QdErrand QdErrand;
typedef void (*QdErrandFunc)(gpointer data);

/* Runs @work in a new thread, and then @done in the main one. The errand is freed before @done. */
QdErrand *qd_errand_start(QdErrandFunc work, QdErrandFunc done, gpointer data);

/* Whether qd_errand_wait() would return at once. */
gboolean qd_errand_is_ready(QdErrand *errand);

/* Blocks until @work has returned, and calls @done at once. */
void qd_errand_wait(QdErrand *errand);
