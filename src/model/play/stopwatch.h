/* The time that an attempt has taken, in milliseconds. */
#pragma once

#include <glib.h>

typedef struct {
  gint64 banked;
  gint64 started; /* monotonic; 0 while it stands */
} QdStopwatch;

gint64 qd_stopwatch_read(const QdStopwatch *watch);
void qd_stopwatch_run(QdStopwatch *watch, gboolean running);
void qd_stopwatch_set(QdStopwatch *watch, gint64 milliseconds);

/* “4:07”, or “1:04:07”. */
char *qd_format_duration(gint64 milliseconds);
