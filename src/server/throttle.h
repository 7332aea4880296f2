/* A rate limit for each client, in fixed memory. It is for one thread. */
#pragma once

#include <gio/gio.h>

typedef struct QdThrottle QdThrottle;

/* Allows @burst requests at once, and one more every @interval microseconds. */
QdThrottle *qd_throttle_new(gint64 interval, int burst);
void qd_throttle_free(QdThrottle *throttle);

/* Counts a request, unless it is one too many. @now is in microseconds. */
gboolean qd_throttle_admit(QdThrottle *throttle, GInetAddress *client, gint64 now);
