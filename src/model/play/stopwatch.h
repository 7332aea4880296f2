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

/* “12.34”, or “1:02.34”, to @n_decimals. */
char *qd_format_race_time(gint64 milliseconds, int n_decimals);

double qd_moves_a_second(int n_moves, gint64 milliseconds);

/* “96 moves · 4.2 a second”, translated. */
char *qd_describe_tempo(int n_moves, gint64 milliseconds);
