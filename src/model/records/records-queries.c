/* What follows from the log. Nothing here is stored, so nothing can disagree with it. */
#include "games/daily.h"
#include "model/records/records.h"

static gboolean
is_clean_win(const QdRecord *record)
{
  return record->status == QD_STATUS_WON && !record->assisted;
}

/* A varied daily puzzle may be of any kind, so it is only a best of its own day. */
static gboolean
competes_by_size(const QdRecord *record)
{
  return is_clean_win(record) &&
         (qd_record_is(record, QD_RECORD_FREE) ||
          (qd_record_is(record, QD_RECORD_DAILY) && !qd_daily_is_varied(record->occasion.date)));
}

/* The earlier of two equal results keeps the record. */
gboolean
qd_record_beats(const QdRecord *a, const QdRecord *b)
{
  if (!b)
    return TRUE;
  if ((a->status == QD_STATUS_WON) != (b->status == QD_STATUS_WON))
    return a->status == QD_STATUS_WON;
  if (a->assisted != b->assisted)
    return b->assisted;
  if (a->hinted != b->hinted)
    return a->hinted;
  if (qd_record_is(a, QD_RECORD_SPEED))
    return a->milliseconds < b->milliseconds;
  if (a->occasion.mode == b->occasion.mode && !qd_record_is(a, QD_RECORD_FREE) &&
      g_strcmp0(a->occasion.date, b->occasion.date) == 0 && a->stars != b->stars)
    return a->stars > b->stars;

  int order = a->rules->ranking->compare(qd_record_get_outcome(a), qd_record_get_outcome(b));

  if (order != 0)
    return order > 0;
  return a->rules->flags & QD_RULES_HIDDEN_FUTURE && b->used_undo && !a->used_undo;
}

static const QdRecord *
find_best(QdRecords *self, const QdRules *rules, int width, int height, gboolean allow_undo)
{
  const GPtrArray *log = qd_records_get_log(self);
  const QdRecord *best = NULL;

  for (guint i = 0; i < log->len; i++) {
    const QdRecord *record = log->pdata[i];

    if (record->rules == rules && record->width == width && record->height == height &&
        competes_by_size(record) && (allow_undo || !record->used_undo) &&
        qd_record_beats(record, best))
      best = record;
  }
  return best;
}

const QdRecord *
qd_records_find(QdRecords *self, const char *id)
{
  const GPtrArray *log = qd_records_get_log(self);

  for (guint i = log->len; i > 0; i--) {
    if (g_str_equal(((const QdRecord *)log->pdata[i - 1])->id, id))
      return log->pdata[i - 1];
  }
  return NULL;
}

const QdRecord *
qd_records_get_best(QdRecords *self, const QdRules *rules, int width, int height)
{
  return find_best(self, rules, width, height, TRUE);
}

static int
compare_sizes(gconstpointer a, gconstpointer b)
{
  const QdRecord *first = *(const QdRecord *const *)a;
  const QdRecord *second = *(const QdRecord *const *)b;
  int by_area = first->width * first->height - second->width * second->height;

  return by_area != 0 ? by_area : first->width - second->width;
}

GPtrArray *
qd_records_list_best(QdRecords *self, const QdRules *rules)
{
  const GPtrArray *log = qd_records_get_log(self);
  g_autoptr(GHashTable) sizes = g_hash_table_new(NULL, NULL);
  GPtrArray *list = g_ptr_array_new();

  for (guint i = 0; i < log->len; i++) {
    const QdRecord *record = log->pdata[i];
    guint size = qd_point_pack((QdPoint){ record->width, record->height });

    if (record->rules != rules || !competes_by_size(record) ||
        !g_hash_table_add(sizes, GUINT_TO_POINTER(size)))
      continue;

    const QdRecord *best = find_best(self, rules, record->width, record->height, TRUE);
    const QdRecord *pure = find_best(self, rules, record->width, record->height, FALSE);

    g_ptr_array_add(list, (gpointer)best);
    if (rules->flags & QD_RULES_HIDDEN_FUTURE && pure && pure != best)
      g_ptr_array_add(list, (gpointer)pure);
  }
  g_ptr_array_sort(list, compare_sizes);
  return list;
}

GPtrArray *
qd_records_list_best_races(QdRecords *self, const QdRules *rules)
{
  const GPtrArray *log = qd_records_get_log(self);
  GPtrArray *list = g_ptr_array_new();

  for (guint i = 0; i < log->len; i++) {
    const QdRecord *record = log->pdata[i];
    guint j = 0;

    if (record->rules != rules || !qd_record_is_race(record) || !is_clean_win(record))
      continue;
    while (j < list->len && compare_sizes(&list->pdata[j], &record) != 0)
      j++;
    if (j == list->len)
      g_ptr_array_add(list, (gpointer)record);
    else if (qd_record_beats(record, list->pdata[j]))
      list->pdata[j] = (gpointer)record;
  }
  g_ptr_array_sort(list, compare_sizes);
  return list;
}

const QdRecord *
qd_records_get_best_race(QdRecords *self, const QdRules *rules, int width, int height)
{
  g_autoptr(GPtrArray) bests = qd_records_list_best_races(self, rules);

  for (guint i = 0; i < bests->len; i++) {
    const QdRecord *record = bests->pdata[i];

    if (record->width == width && record->height == height)
      return record;
  }
  return NULL;
}

const QdRecord *
qd_records_get_best_endless(QdRecords *self, const QdRules *rules)
{
  const GPtrArray *log = qd_records_get_log(self);
  const QdRecord *best = NULL;

  for (guint i = 0; i < log->len; i++) {
    const QdRecord *record = log->pdata[i];

    if (qd_record_is(record, QD_RECORD_ENDLESS) && record->rules == rules && is_clean_win(record) &&
        (!best || record->occasion.round > best->occasion.round))
      best = record;
  }
  return best;
}

QdTally
qd_records_get_duels(QdRecords *self, const QdRules *rules, int opponent)
{
  const GPtrArray *log = qd_records_get_log(self);
  QdTally tally = { 0 };

  for (guint i = 0; i < log->len; i++) {
    const QdRecord *record = log->pdata[i];

    if (qd_record_is(record, QD_RECORD_DUEL) && record->rules == rules &&
        record->occasion.opponent == opponent) {
      tally.won += record->status == QD_STATUS_WON;
      tally.lost += record->status == QD_STATUS_LOST;
      tally.drawn += record->status == QD_STATUS_DRAWN;
    }
  }
  return tally;
}

const QdRecord *
qd_records_get_daily(QdRecords *self, const QdRules *rules, const char *date)
{
  const GPtrArray *log = qd_records_get_log(self);
  const QdRecord *best = NULL;

  for (guint i = 0; i < log->len; i++) {
    const QdRecord *record = log->pdata[i];

    if (qd_record_is(record, QD_RECORD_DAILY) && record->rules == rules &&
        g_strcmp0(record->occasion.date, date) == 0 && qd_record_beats(record, best))
      best = record;
  }
  return best;
}

/* Makes @record the best under @key, which is taken, unless that has a better. */
static void
compete(GHashTable *bests, char *key, const QdRecord *record)
{
  if (qd_record_beats(record, g_hash_table_lookup(bests, key)))
    g_hash_table_insert(bests, key, (gpointer)record);
  else
    g_free(key);
}

GPtrArray *
qd_records_list_spent(QdRecords *self)
{
  const GPtrArray *log = qd_records_get_log(self);
  g_autoptr(GHashTable) bests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) kept = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) games = g_hash_table_new(NULL, NULL);
  GPtrArray *spent = g_ptr_array_new();

  if (log->len <= QD_N_RECENT_REPLAYS)
    return spent;
  for (guint i = 0; i < log->len; i++) {
    const QdRecord *record = log->pdata[i];

    if (g_hash_table_add(games, (gpointer)record->rules)) {
      g_autoptr(GPtrArray) by_size = qd_records_list_best(self, record->rules);

      g_ptr_array_extend_and_steal(by_size, qd_records_list_best_races(self, record->rules));
      for (guint j = 0; j < by_size->len; j++)
        g_hash_table_add(kept, by_size->pdata[j]);
      g_hash_table_add(kept, (gpointer)qd_records_get_best_endless(self, record->rules));
    }
    /* A day's puzzle, or a level by its title and size. */
    if (record->status == QD_STATUS_WON && (record->occasion.date || record->title))
      compete(bests,
              g_strdup_printf("%s %dx%d %s", record->rules->id, record->width, record->height,
                              record->occasion.date ? record->occasion.date : record->title),
              record);
  }

  g_autoptr(GList) winners = g_hash_table_get_values(bests);

  for (const GList *link = winners; link; link = link->next)
    g_hash_table_add(kept, link->data);
  for (guint i = 0; i < log->len - QD_N_RECENT_REPLAYS; i++) {
    if (!g_hash_table_contains(kept, log->pdata[i]))
      g_ptr_array_add(spent, log->pdata[i]);
  }
  return spent;
}

/* Consecutive dates get consecutive numbers; 0 if @text is not a date. */
static guint
number_day(const char *text)
{
  GDate date;

  return qd_daily_parse_date(text, &date) ? g_date_get_julian(&date) : 0;
}

static int
count_days_back(GHashTable *days, guint last)
{
  int count = 0;

  while (g_hash_table_contains(days, GUINT_TO_POINTER(last - count)))
    count++;
  return count;
}

QdStreak
qd_records_get_streak(QdRecords *self, const QdRules *rules, const char *today)
{
  const GPtrArray *log = qd_records_get_log(self);
  g_autoptr(GHashTable) days = g_hash_table_new(NULL, NULL);
  guint present = number_day(today);
  QdStreak streak = { 0 };
  GHashTableIter iter;
  gpointer day;

  for (guint i = 0; i < log->len; i++) {
    const QdRecord *record = log->pdata[i];

    if (qd_record_is(record, QD_RECORD_DAILY) && record->status == QD_STATUS_WON &&
        !record->occasion.off_streak && (!rules || record->rules == rules))
      g_hash_table_add(days, GUINT_TO_POINTER(number_day(record->occasion.date)));
  }
  g_hash_table_remove(days, GUINT_TO_POINTER(0));

  g_hash_table_iter_init(&iter, days);
  while (g_hash_table_iter_next(&iter, &day, NULL)) {
    if (!g_hash_table_contains(days, GUINT_TO_POINTER(GPOINTER_TO_UINT(day) + 1))) {
      int length = count_days_back(days, GPOINTER_TO_UINT(day));

      streak.longest = MAX(streak.longest, length);
    }
  }
  streak.current = count_days_back(days, present);
  if (streak.current == 0)
    streak.current = count_days_back(days, present - 1);
  return streak;
}
