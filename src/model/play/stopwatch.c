#include "model/play/stopwatch.h"

#include <glib/gi18n.h>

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

char *
qd_format_race_time(gint64 milliseconds, int n_decimals)
{
  int unit = n_decimals == 1 ? 100 : 10;
  gint64 cut = milliseconds - milliseconds % unit;
  int minutes = (int)MIN(cut / 1000 / SIXTY, G_MAXINT);
  double seconds = (double)(cut % ((gint64)1000 * SIXTY)) / 1000;

  if (minutes == 0)
    return g_strdup_printf("%.*f", n_decimals, seconds);
  return g_strdup_printf("%d:%0*.*f", minutes, n_decimals + 3, n_decimals, seconds);
}

double
qd_moves_a_second(int n_moves, gint64 milliseconds)
{
  /* The first move takes no time, and must not look like a burst. */
  return 1000.0 * n_moves / (double)MAX(milliseconds, 1000);
}

char *
qd_describe_tempo(int n_moves, gint64 milliseconds)
{
  /* Translators: %.1f is the number of moves in each second. */
  return g_strdup_printf(ngettext("%'d move · %.1f a second", "%'d moves · %.1f a second", n_moves),
                         n_moves, qd_moves_a_second(n_moves, milliseconds));
}
