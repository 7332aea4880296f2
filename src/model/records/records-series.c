/* Records taken several at a time: averages, and the series of a plot. */
#include "model/records/records.h"

static gint64
trimmed_mean(const gint64 *times, guint n)
{
  gint64 sum = 0, least = G_MAXINT64, most = 0;

  for (guint i = 0; i < n; i++) {
    sum += times[i];
    least = MIN(least, times[i]);
    most = MAX(most, times[i]);
  }
  return (sum - least - most) / (n - 2);
}

QdAverage
qd_records_get_average(QdRecords *self, const QdRules *rules, int width, int height, guint n)
{
  const GPtrArray *log = qd_records_get_log(self);
  g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(gint64));
  QdAverage average = { 0 };

  g_return_val_if_fail(n > 2, average);

  for (guint i = 0; i < log->len; i++) {
    const QdRecord *record = log->pdata[i];
    gint64 time = MIN(record->milliseconds, G_MAXINT32);

    if (!qd_record_is(record, QD_RECORD_SPEED) || record->rules != rules ||
        record->width != width || record->height != height)
      continue;
    g_array_append_val(times, time);
    if (times->len < n)
      continue;
    average.latest = trimmed_mean(&g_array_index(times, gint64, times->len - n), n);
    average.best = times->len == n ? average.latest : MIN(average.best, average.latest);
  }
  return average;
}

/* What the games of one series have in common; NULL for a game that belongs to none. */
static char *
name_series(const QdRecord *record)
{
  const QdRanking *ranking = record->rules->ranking;
  gboolean is_free = qd_record_is(record, QD_RECORD_FREE);

  if (record->status != QD_STATUS_WON || record->assisted)
    return NULL;
  if (qd_record_is_race(record) || (is_free && (!ranking->has_par || record->par != QD_NO_PAR)))
    return g_strdup_printf("%s %dx%d %d", record->occasion.mode, record->width, record->height,
                           is_free && ranking->spends_moves ? record->n_moves : 0);
  /* Moves over par can be compared from level to level, but scores cannot. */
  return ranking->has_par && record->par != QD_NO_PAR ? g_strdup("levels") : NULL;
}

GPtrArray *
qd_records_list_series(QdRecords *self, const QdRules *rules)
{
  const GPtrArray *log = qd_records_get_log(self);
  g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *all = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);

  for (guint i = log->len; i-- > 0;) {
    const QdRecord *record = log->pdata[i];
    g_autofree char *name = record->rules == rules ? name_series(record) : NULL;
    GPtrArray *series = name ? g_hash_table_lookup(by_name, name) : NULL;

    if (name && !series) {
      series = g_ptr_array_new();
      g_ptr_array_add(all, series);
      g_hash_table_insert(by_name, g_steal_pointer(&name), series);
    }
    if (series && series->len < QD_SERIES_LENGTH)
      g_ptr_array_insert(series, 0, (gpointer)record);
  }
  return all;
}
