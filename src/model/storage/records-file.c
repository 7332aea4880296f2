#include "model/storage/records-file.h"

#include "games/registry.h"

#define FORMAT "quadrille-records"
#define VERSION 1

/* The end of the year 9999, which is as far as GDateTime goes. */
#define MAX_TIME (G_GINT64_CONSTANT(253402214400) * G_USEC_PER_SEC)

/* In the order of QdStatus. */
static const char *const status_names[] = { "playing", "won", "lost", "drawn", NULL };

QdRecord *
qd_record_new(void)
{
  QdRecord *record = g_atomic_rc_box_new0(QdRecord);

  record->par = QD_NO_PAR;
  return record;
}

QdRecord *
qd_record_ref(const QdRecord *record)
{
  return g_atomic_rc_box_acquire((gpointer)record);
}

static void
record_clear(gpointer data)
{
  QdRecord *record = data;

  g_free(record->id);
  g_free(record->title);
  g_free(record->as_read);
  g_free((char *)record->occasion.date);
  g_free((char *)record->occasion.attempt);
}

void
qd_record_unref(QdRecord *record)
{
  g_atomic_rc_box_release_full(record, record_clear);
}

GPtrArray *
qd_record_list_new(void)
{
  return g_ptr_array_new_with_free_func((GDestroyNotify)qd_record_unref);
}

static gboolean
read_status(const QdJson *object, QdStatus *status)
{
  g_autofree char *name = NULL;

  if (!qd_json_get_string(object, "status", &name, NULL))
    return FALSE;
  for (*status = 0; status_names[*status]; ++*status) {
    if (g_strcmp0(status_names[*status], name) == 0)
      return TRUE;
  }
  return FALSE;
}

/* Leaves @record with no rules if this version does not understand it. */
static void
understand(const QdJson *object, QdRecord *record)
{
  QdOccasion *occasion = &record->occasion;
  g_autofree char *game = NULL;
  g_autofree char *mode = NULL;

  if (qd_json_get_string(object, "id", &record->id, NULL) &&
      qd_json_get_int64(object, "time", 0, MAX_TIME, &record->time, NULL) &&
      qd_json_get_string(object, "mode", &mode, NULL) &&
      qd_json_get_string(object, "title", &record->title, NULL) &&
      qd_json_get_string(object, "game", &game, NULL) &&
      qd_json_get_int(object, "width", 1, QD_MAX_SIDE, &record->width, NULL) &&
      qd_json_get_int(object, "height", 1, QD_MAX_SIDE, &record->height, NULL) &&
      read_status(object, &record->status) &&
      qd_json_get_int(object, "length", 0, G_MAXINT, &record->n_moves, NULL) &&
      qd_json_get_int(object, "par", 0, G_MAXINT, &record->par, NULL) &&
      qd_json_get_int(object, "score", G_MININT, G_MAXINT, &record->score, NULL) &&
      qd_json_get_int(object, "stars", 0, QD_N_STARS, &record->stars, NULL) &&
      qd_json_get_int64(object, "milliseconds", 0, G_MAXINT64, &record->milliseconds, NULL) &&
      qd_json_get_bool(object, "assisted", &record->assisted, NULL) &&
      qd_json_get_bool(object, "hinted", &record->hinted, NULL) &&
      qd_json_get_bool(object, "used_undo", &record->used_undo, NULL) &&
      qd_json_get_int(object, "round", 0, G_MAXINT, &occasion->round, NULL) &&
      qd_json_get_int(object, "opponent", 0, G_MAXINT, &occasion->opponent, NULL) &&
      qd_json_get_string(object, "attempt", (char **)&occasion->attempt, NULL) &&
      qd_json_get_string(object, "date", (char **)&occasion->date, NULL) &&
      qd_json_get_bool(object, "off_streak", &occasion->off_streak, NULL) && record->id && mode &&
      game) {
    occasion->mode = g_intern_string(mode);
    record->rules = qd_games_find(game);
  }
}

static QdRecord *
read_record(const QdJson *object, GError **error)
{
  g_autoptr(QdRecord) record = qd_record_new();

  if (!qd_json_check_type(object, "records", QD_JSON_OBJECT, error) ||
      !qd_json_pick(object, NULL, 0, NULL, &record->as_read, error))
    return NULL;
  understand(object, record);
  return g_steal_pointer(&record);
}

static gpointer
read_records(const char *data, gsize size, GError **error)
{
  g_autoptr(QdJsonDoc) doc = qd_json_parse(data, size, error);

  if (!doc || !qd_json_check_header(qd_json_root(doc), FORMAT, VERSION, error))
    return NULL;

  g_autoptr(GPtrArray) records = qd_record_list_new();
  const QdJson *array = qd_json_get(qd_json_root(doc), "records");

  if (!qd_json_require(array, "records", error) ||
      !qd_json_check_type(array, "records", QD_JSON_ARRAY, error))
    return NULL;
  for (QdJsonIter it = qd_json_iter(array); qd_json_next(&it);) {
    QdRecord *record = read_record(it.value, error);

    if (!record)
      return NULL;
    g_ptr_array_add(records, record);
  }
  return g_steal_pointer(&records);
}

static void
write_record(QdJsonWriter *writer, const QdRecord *record)
{
  const QdOccasion *occasion = &record->occasion;

  qd_json_begin_object(writer, NULL, QD_JSON_INLINE);
  if (record->as_read || !record->rules) {
    qd_json_write_members(writer, record->as_read);
    qd_json_end(writer);
    return;
  }
  qd_json_write_string(writer, "id", record->id);
  qd_json_write_int(writer, "time", record->time);
  qd_json_write_string(writer, "mode", occasion->mode);
  qd_json_write_string(writer, "title", record->title);
  qd_json_write_string(writer, "game", record->rules->id);
  qd_json_write_int(writer, "width", record->width);
  qd_json_write_int(writer, "height", record->height);
  qd_json_write_string(writer, "status", status_names[record->status]);
  qd_json_write_int(writer, "length", record->n_moves);
  if (record->par != QD_NO_PAR)
    qd_json_write_int(writer, "par", record->par);
  if (record->score != 0)
    qd_json_write_int(writer, "score", record->score);
  qd_json_write_int(writer, "stars", record->stars);
  if (record->assisted)
    qd_json_write_bool(writer, "assisted", TRUE);
  if (record->hinted)
    qd_json_write_bool(writer, "hinted", TRUE);
  if (record->milliseconds > 0)
    qd_json_write_int(writer, "milliseconds", record->milliseconds);
  if (occasion->off_streak)
    qd_json_write_bool(writer, "off_streak", TRUE);
  if (record->used_undo)
    qd_json_write_bool(writer, "used_undo", TRUE);
  if (qd_record_is(record, QD_RECORD_ENDLESS))
    qd_json_write_int(writer, "round", occasion->round);
  if (qd_record_is(record, QD_RECORD_DUEL))
    qd_json_write_int(writer, "opponent", occasion->opponent);
  qd_json_write_string(writer, "date", occasion->date);
  qd_json_write_string(writer, "attempt", occasion->attempt);
  qd_json_end(writer);
}

static char *
write_records(gconstpointer snapshot, GError **error)
{
  const GPtrArray *records = snapshot;
  QdJsonWriter *writer = qd_json_writer_new_document(FORMAT, VERSION);

  qd_json_begin_array(writer, "records", QD_JSON_BLOCK);
  for (guint i = 0; i < records->len; i++)
    write_record(writer, records->pdata[i]);
  return qd_json_writer_finish(writer);
}

const QdFileKind qd_records_file_kind = {
  .folder = "records",
  .suffix = ".json",
  .read = read_records,
  .free_content = (GDestroyNotify)g_ptr_array_unref,
  .write = write_records,
  .free_snapshot = (GDestroyNotify)g_ptr_array_unref,
};
