#include "model/play/stopwatch.h"

#define SIXTY 60

gint64
qd_stopwatch_read(const QdStopwatch *watch)
{
  return watch->banked + (watch->started ? (g_get_monotonic_time() - watch->started) / 1000 : 0);
}

void
qd_stopwatch_run(QdStopwatch *watch, gboolean running)
{
  if (running == (watch->started != 0))
    return;
  watch->banked = qd_stopwatch_read(watch);
  watch->started = running ? g_get_monotonic_time() : 0;
}

void
qd_stopwatch_set(QdStopwatch *watch, gint64 milliseconds)
{
  watch->banked = milliseconds;
  if (watch->started)
    watch->started = g_get_monotonic_time();
}

char *
qd_format_duration(gint64 milliseconds)
{
  int seconds = (int)MIN(milliseconds / 1000, G_MAXINT);
  int minutes = seconds / SIXTY;

  if (minutes < SIXTY)
    return g_strdup_printf("%d:%02d", minutes, seconds % SIXTY);
  return g_strdup_printf("%d:%02d:%02d", minutes / SIXTY, minutes % SIXTY, seconds % SIXTY);
}
