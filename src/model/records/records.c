/* Keeping the log. It is filed by month, so that a new record never rewrites a large file, and the
 * games themselves are filed apart, so that start-up need not read them. */
#include "model/store-private.h"

#include <glib/gi18n.h>

#include "model/play/game.h"
#include "model/storage/records-file.h"
#include "model/storage/save-file.h"

/* These two keep a file far below the largest that can be read. */
#define MAX_RECORDS_A_FILE 10000
#define MAX_TITLE_CHARACTERS 120

typedef struct {
  GPtrArray *records;
  QdDocument *document;
} Month;

/* The game of a record that was made by this process. */
typedef struct {
  QdSave *save; /* NULL once its file is to go */
  QdDocument *document;
} Replay;

struct _QdRecords {
  GObject parent_instance;

  QdWriter *writer;
  GPtrArray *log;
  GPtrArray *months;
  GPtrArray *dropped;  /* a view may still point at these */
  GHashTable *replays; /* by the record's id */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(QdRecords, qd_records, G_TYPE_OBJECT)

static gpointer
snapshot_replay(gpointer owner)
{
  const Replay *replay = owner;

  return replay->save ? qd_save_copy(replay->save) : NULL;
}

static gpointer
snapshot_month(gpointer owner)
{
  const Month *month = owner;
  GPtrArray *copy = month->records->len > 0 ? qd_record_list_new() : NULL;

  for (guint i = 0; i < month->records->len; i++)
    g_ptr_array_add(copy, qd_record_ref(month->records->pdata[i]));
  return copy;
}

static const QdDocumentClass replay_class = { &qd_replay_file_kind, snapshot_replay };
static const QdDocumentClass month_class = { &qd_records_file_kind, snapshot_month };

static void
replay_free(gpointer data)
{
  Replay *replay = data;

  qd_document_free(replay->document);
  g_clear_pointer(&replay->save, qd_save_free);
  g_free(replay);
}

static void
month_free(gpointer data)
{
  Month *month = data;

  qd_document_free(month->document);
  g_ptr_array_unref(month->records);
  g_free(month);
}

/* Takes @records. */
static Month *
add_month(QdRecords *self, GPtrArray *records, const char *name, QdStamp stamp)
{
  Month *month = g_new(Month, 1);

  month->records = records;
  month->document = qd_document_new(self->writer, &month_class, month, name, stamp);
  g_ptr_array_add(self->months, month);
  return month;
}

static Month *
get_present_month(QdRecords *self)
{
  g_autoptr(GDateTime) now = g_date_time_new_now_utc();
  g_autofree char *name = g_date_time_format(now, "%Y-%m");

  for (guint i = 0; i < self->months->len; i++) {
    Month *month = self->months->pdata[i];

    if (g_str_has_prefix(qd_document_get_name(month->document), name) &&
        month->records->len < MAX_RECORDS_A_FILE)
      return month;
  }
  return add_month(self, qd_record_list_new(), name, (QdStamp){ 0 });
}

static void
qd_records_finalize(GObject *object)
{
  QdRecords *self = QD_RECORDS(object);

  g_ptr_array_unref(self->log);
  g_ptr_array_unref(self->months);
  g_ptr_array_unref(self->dropped);
  g_hash_table_unref(self->replays);
  g_object_unref(self->writer);
  G_OBJECT_CLASS(qd_records_parent_class)->finalize(object);
}

static void
qd_records_class_init(QdRecordsClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = qd_records_finalize;
  changed_signal = g_signal_new("changed", QD_TYPE_RECORDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
qd_records_init(QdRecords *self)
{
  self->log = g_ptr_array_new();
  self->dropped = qd_record_list_new();
  self->months = g_ptr_array_new_with_free_func(month_free);
  self->replays = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, replay_free);
}

static int
compare_times(gconstpointer a, gconstpointer b)
{
  gint64 time_a = (*(const QdRecord *const *)a)->time;
  gint64 time_b = (*(const QdRecord *const *)b)->time;

  return (time_a > time_b) - (time_a < time_b);
}

QdRecords *
qd_records_load(QdWriter *writer)
{
  QdRecords *self = g_object_new(QD_TYPE_RECORDS, NULL);
  g_autoptr(GPtrArray) files = qd_writer_load(writer, &qd_records_file_kind);
  /* The files of two processes share the records from before they parted. */
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

  self->writer = g_object_ref(writer);
  for (guint i = 0; i < files->len; i++) {
    QdFound *found = files->pdata[i];
    Month *month = add_month(self, g_steal_pointer(&found->content), found->name, found->stamp);

    for (guint j = 0; j < month->records->len; j++) {
      QdRecord *record = month->records->pdata[j];

      if (record->rules && g_hash_table_add(seen, record->id))
        g_ptr_array_add(self->log, record);
    }
  }
  g_ptr_array_sort(self->log, compare_times);
  return self;
}

const GPtrArray *
qd_records_get_log(QdRecords *self)
{
  return self->log;
}

static QdRecord *
describe_game(const QdOccasion *occasion, const QdSave *save)
{
  const QdState *state = qd_history_get_state(save->history);
  const QdLevel *level = state->level;
  QdRecord *record = qd_record_new();

  record->id = g_uuid_string_random();
  record->time = g_get_real_time();
  record->occasion = (QdOccasion){
    g_intern_string(occasion->mode), occasion->round,      occasion->opponent,
    g_strdup(occasion->date),        occasion->off_streak, g_strdup(occasion->attempt)
  };
  if (level->title && *level->title)
    record->title = g_utf8_substring(level->title, 0,
                                     MIN(g_utf8_strlen(level->title, -1), MAX_TITLE_CHARACTERS));
  record->rules = level->rules;
  record->width = level->width;
  record->height = level->height;
  record->status = qd_state_status(state);
  record->n_moves = state->n_moves + save->moves_before;
  /* Par counts from the board that we were given, which is not where such a game began. */
  record->par = save->moves_before > 0 ? QD_NO_PAR : level->par;
  record->score = state->score;
  record->assisted = save->assisted;
  record->used_undo = save->used_undo;
  record->milliseconds = qd_save_get_time(save);
  record->hinted = qd_save_get_help(save) == QD_HELP_HINT;
  if (record->status == QD_STATUS_WON && level->rules->players->count == 1 &&
      !qd_record_is_race(record))
    record->stars =
        qd_help_cap(qd_save_get_help(save), qd_level_rate(level, record->n_moves, record->score));
  return record;
}

static void
add_replay(QdRecords *self, const char *id, const QdSave *save)
{
  Replay *replay = g_new(Replay, 1);

  replay->save = qd_save_copy(save);
  replay->document = qd_document_new(self->writer, &replay_class, replay, id, (QdStamp){ 0 });
  g_hash_table_insert(self->replays, g_strdup(id), replay);
  qd_document_changed(replay->document);
}

typedef struct {
  char *root;
  GHashTable *names;
} Sweep;

static void
free_sweep(gpointer data)
{
  Sweep *sweep = data;

  g_free(sweep->root);
  g_hash_table_unref(sweep->names);
  g_free(sweep);
}

/* Most of the names have long gone, so it goes by what the folder holds. A file can only be removed
 * by one who has read it. */
static void
remove_files(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Sweep *sweep = data;
  g_autofree char *folder = g_build_filename(sweep->root, qd_replay_file_kind.folder, NULL);
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);

  for (const char *file; files && (file = g_dir_read_name(files));) {
    g_autofree char *name = g_strndup(file, strcspn(file, "."));
    g_autoptr(QdFound) found = g_hash_table_contains(sweep->names, name)
                                   ? qd_disk_read(sweep->root, &qd_replay_file_kind, name, FALSE)
                                   : NULL;

    if (found && found->content)
      qd_disk_remove(sweep->root, &qd_replay_file_kind, name, &found->stamp, NULL);
  }
  g_task_return_boolean(task, TRUE);
}

static void
drop_replays(QdRecords *self, const GPtrArray *records)
{
  Sweep sweep = { g_strdup(qd_writer_get_root(self->writer)),
                  g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL) };
  g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);

  g_task_set_task_data(task, g_memdup2(&sweep, sizeof sweep), free_sweep);
  for (guint i = 0; i < records->len; i++) {
    const char *id = ((const QdRecord *)records->pdata[i])->id;
    Replay *replay = g_hash_table_lookup(self->replays, id);

    if (!replay) {
      g_hash_table_add(sweep.names, qd_disk_make_name(id));
    } else if (replay->save) {
      g_clear_pointer(&replay->save, qd_save_free);
      qd_document_changed(replay->document);
    }
  }
  if (g_hash_table_size(sweep.names) > 0)
    g_task_run_in_thread(task, remove_files);
  else
    g_task_return_boolean(task, TRUE);
}

static gboolean
has_same_id(gconstpointer a, gconstpointer b)
{
  return g_strcmp0(((const QdRecord *)a)->id, ((const QdRecord *)b)->id) == 0;
}

/* Two processes can each have left a copy of it. */
static void
drop_record(QdRecords *self, QdRecord *record)
{
  g_ptr_array_add(self->dropped, qd_record_ref(record));
  g_ptr_array_remove(self->log, record);
  for (guint i = 0; i < self->months->len; i++) {
    Month *month = self->months->pdata[i];
    guint index = 0;

    if (g_ptr_array_find_with_equal_func(month->records, record, has_same_id, &index)) {
      g_ptr_array_remove_index(month->records, index);
      qd_document_changed(month->document);
    }
  }
}

static QdRecord *
find_earlier_ending(QdRecords *self, const QdRecord *record)
{
  for (guint i = self->log->len; record->occasion.attempt && i > 0; i--) {
    QdRecord *other = self->log->pdata[i - 1];

    if (g_strcmp0(other->occasion.attempt, record->occasion.attempt) == 0 &&
        qd_record_is(other, record->occasion.mode))
      return other;
  }
  return NULL;
}

gboolean
qd_records_add(QdRecords *self, const QdOccasion *occasion, const QdSave *save)
{
  g_autoptr(QdRecord) record = describe_game(occasion, save);
  QdRecord *earlier = find_earlier_ending(self, record);

  if (earlier && !record->rules->players->loss_is_final && !qd_record_beats(record, earlier))
    return FALSE;

  /* Bettering a win on a later day does not take it out of the streak. */
  if (earlier && earlier->status == QD_STATUS_WON)
    record->occasion.off_streak &= earlier->occasion.off_streak;

  Month *month = get_present_month(self);

  /* The game goes first, so that a kill never leaves a record without it. */
  add_replay(self, record->id, save);
  g_ptr_array_add(month->records, qd_record_ref(record));
  g_ptr_array_add(self->log, record);
  qd_document_changed(month->document);
  if (earlier)
    drop_record(self, earlier);

  g_autoptr(GPtrArray) spent = qd_records_list_spent(self);

  if (earlier)
    g_ptr_array_add(spent, earlier);
  drop_replays(self, spent);
  g_signal_emit(self, changed_signal, 0);

  return record == qd_records_get_best_endless(self, record->rules) ||
         record == qd_records_get_best_race(self, record->rules, record->width, record->height) ||
         record == qd_records_get_best(self, record->rules, record->width, record->height);
}

void
qd_records_reset(QdRecords *self)
{
  drop_replays(self, self->log);
  g_ptr_array_set_size(self->log, 0);
  for (guint i = 0; i < self->months->len; i++) {
    Month *month = self->months->pdata[i];

    for (guint j = month->records->len; j > 0; j--) {
      if (((const QdRecord *)month->records->pdata[j - 1])->rules)
        g_ptr_array_add(self->dropped, g_ptr_array_steal_index(month->records, j - 1));
    }
    qd_document_changed(month->document);
  }
  g_signal_emit(self, changed_signal, 0);
}

static void
read_replay(GTask *task, gpointer source, gpointer name, GCancellable *cancellable)
{
  const char *root = qd_writer_get_root(QD_RECORDS(source)->writer);
  g_autoptr(QdFound) found = qd_disk_read(root, &qd_replay_file_kind, name, TRUE);

  if (found->content)
    g_task_return_pointer(task, g_steal_pointer(&found->content), (GDestroyNotify)qd_save_free);
  else if (!qd_stamp_exists(found->stamp))
    g_task_return_new_error(
        task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "%s",
        _("Its moves are no longer kept. Only recent games and best results can be watched."));
  else
    g_task_return_new_error(task, G_IO_ERROR, G_IO_ERROR_FAILED, "%s", found->notice);
}

void
qd_records_load_async(QdRecords *self, const QdRecord *record, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(self, cancellable, callback, user_data);
  const Replay *replay = g_hash_table_lookup(self->replays, record->id);

  if (replay && replay->save) {
    g_task_return_pointer(task, qd_save_copy(replay->save), (GDestroyNotify)qd_save_free);
    return;
  }
  g_task_set_task_data(task, qd_disk_make_name(record->id), g_free);
  g_task_run_in_thread(task, read_replay);
}

QdSave *
qd_records_load_finish(QdRecords *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}
