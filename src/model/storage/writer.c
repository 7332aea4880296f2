#include "model/storage/writer.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "formats/json.h"
#include "model/storage/disk-private.h"

/* Counted from the first change, not the last, so that steady input cannot put a write off. */
#define WRITE_DELAY_MS 150
#define RETRY_DELAY_MS 3000

typedef struct {
  QdDocument *document; /* for the main thread only; NULL once it is freed */
  const QdFileKind *kind;
  gpointer snapshot;
  char *name;
  QdStamp stamp;
  gboolean was_protected;
  GError *error;
} Job;

struct QdDocument {
  QdWriter *writer;
  const QdDocumentClass *klass;
  gpointer owner;
  char *name;
  QdStamp stamp;
  gboolean dirty;
  Job *job;      /* at most one at a time, which keeps a file's versions in order */
  GError *error; /* of the last attempt */
};

struct _QdWriter {
  GObject parent_instance;

  char *root;
  GPtrArray *pending; /* QdDocument: dirty, or being written */
  guint n_jobs;
  char *failure;
  GThreadPool *pool;
  GAsyncQueue *finished; /* Job */
  GAsyncQueue *notices;
  GSource *timer;  /* starts the jobs */
  GSource *wakeup; /* empties the two queues */
};

enum {
  PROP_FAILURE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint notice_signal;

G_DEFINE_FINAL_TYPE(QdWriter, qd_writer, G_TYPE_OBJECT)

static Job *
job_new(const QdDocument *document)
{
  Job *job = g_new0(Job, 1);

  job->kind = document->klass->kind;
  job->snapshot = document->klass->snapshot(document->owner);
  job->name = g_strdup(document->name);
  job->stamp = document->stamp;
  return job;
}

static void
job_free(gpointer data)
{
  Job *job = data;

  g_clear_pointer(&job->snapshot, job->kind->free_snapshot);
  g_clear_error(&job->error);
  g_free(job->name);
  g_free(job);
}

/* Refuses a text that the next start would refuse, and take for damage. */
static char *
make_text(Job *job)
{
  g_autofree char *text = job->kind->write(job->snapshot, &job->error);

  return text && qd_check_file_size(strlen(text), &job->error) &&
                 qd_json_check_syntax(text, 0, &job->error)
             ? g_steal_pointer(&text)
             : NULL;
}

static void
run_job(gpointer data, gpointer user_data)
{
  Job *job = data;
  QdWriter *self = user_data;

  if (job->snapshot) {
    g_autofree char *text = make_text(job);
    g_autofree char *path = qd_disk_get_path(self->root, job->kind, job->name);

    job->was_protected = qd_disk_is_protected(job->kind, qd_stamp_take(path));
    if (text)
      qd_disk_write(self->root, job->kind, &job->name, &job->stamp, text, &job->error);
  } else {
    qd_disk_remove(self->root, job->kind, job->name, &job->stamp, &job->error);
  }
  g_async_queue_push(self->finished, job);
  g_source_set_ready_time(self->wakeup, 0);
}

static void
start_jobs_within(QdWriter *self, int milliseconds)
{
  gint64 wanted = g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND;
  gint64 planned = g_source_get_ready_time(self->timer);

  if (planned < 0 || wanted < planned)
    g_source_set_ready_time(self->timer, wanted);
}

static gboolean
start_jobs(gpointer user_data)
{
  QdWriter *self = user_data;

  for (guint i = 0; i < self->pending->len; i++) {
    QdDocument *document = self->pending->pdata[i];

    /* Content that its format cannot hold will fare no better until it changes. */
    if (document->job ||
        (!document->dirty && document->error && document->error->domain == QD_ERROR))
      continue;
    document->dirty = FALSE;
    document->job = job_new(document);
    document->job->document = document;
    self->n_jobs++;
    g_thread_pool_push(self->pool, document->job, NULL);
  }
  return G_SOURCE_CONTINUE;
}

static const GError *
find_error(QdWriter *self)
{
  for (guint i = 0; i < self->pending->len; i++) {
    const QdDocument *document = self->pending->pdata[i];

    if (document->error)
      return document->error;
  }
  return NULL;
}

static gboolean
failure_still_holds(QdWriter *self)
{
  for (guint i = 0; i < self->pending->len; i++) {
    const GError *error = ((const QdDocument *)self->pending->pdata[i])->error;

    if (error && g_strcmp0(error->message, self->failure) == 0)
      return TRUE;
  }
  return FALSE;
}

/* It keeps to one cause while that lasts, or two would take turns on the banner. */
static void
update_failure(QdWriter *self)
{
  const GError *error = find_error(self);

  if (error ? failure_still_holds(self) : !self->failure)
    return;
  g_free(self->failure);
  self->failure = error ? g_strdup(error->message) : NULL;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_FAILURE]);
}

static void
finish_job(QdWriter *self, Job *job)
{
  QdDocument *document = job->document;

  self->n_jobs--;
  if (document) {
    document->job = NULL;
    document->stamp = job->stamp;
    g_clear_error(&document->error);
    document->error = g_steal_pointer(&job->error);
    if (document->dirty || document->error)
      start_jobs_within(self, document->dirty ? WRITE_DELAY_MS : RETRY_DELAY_MS);
    else
      g_ptr_array_remove(self->pending, document);

    if (!g_str_equal(document->name, job->name)) {
      g_free(document->name);
      document->name = g_steal_pointer(&job->name);
      if (document->klass->forked)
        document->klass->forked(document->owner, job->was_protected);
    }
    if (!document->error && document->klass->written)
      document->klass->written(document->owner);
  }
  job_free(job);
}

static gboolean
on_wakeup(gpointer user_data)
{
  g_autoptr(QdWriter) self = g_object_ref(user_data);

  for (Job *job; (job = g_async_queue_try_pop(self->finished));)
    finish_job(self, job);
  update_failure(self);
  for (char *text; (text = g_async_queue_try_pop(self->notices)); g_free(text))
    g_signal_emit(self, notice_signal, 0, text);
  return G_SOURCE_CONTINUE;
}

static void
wait_for_jobs(QdWriter *self)
{
  while (self->n_jobs > 0)
    finish_job(self, g_async_queue_pop(self->finished));
}

static gboolean
has_changes(QdWriter *self)
{
  for (guint i = 0; i < self->pending->len; i++) {
    if (((const QdDocument *)self->pending->pdata[i])->dirty)
      return TRUE;
  }
  return FALSE;
}

gboolean
qd_writer_flush(QdWriter *self, GError **error)
{
  wait_for_jobs(self);
  /* An owner may answer a fork with a change. */
  do {
    start_jobs(self);
    wait_for_jobs(self);
  } while (has_changes(self));
  update_failure(self);
  if (self->failure)
    g_propagate_error(error, g_error_copy(find_error(self)));
  return self->failure == NULL;
}

static gboolean
dispatch_alarm(GSource *source, GSourceFunc callback, gpointer user_data)
{
  g_source_set_ready_time(source, -1);
  return callback(user_data);
}

/* A source that sleeps until its ready time is set. It outranks input, which could starve it. */
static GSource *
add_alarm(QdWriter *self, GSourceFunc callback)
{
  static GSourceFuncs funcs = { .dispatch = dispatch_alarm };
  GSource *source = g_source_new(&funcs, sizeof(GSource));

  g_source_set_priority(source, G_PRIORITY_HIGH);
  g_source_set_callback(source, callback, self, NULL);
  g_source_attach(source, NULL);
  return source;
}

static void
qd_writer_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string(value, QD_WRITER(object)->failure);
}

static void
qd_writer_finalize(GObject *object)
{
  QdWriter *self = QD_WRITER(object);

  g_thread_pool_free(self->pool, FALSE, TRUE);
  g_source_destroy(self->timer);
  g_source_unref(self->timer);
  g_source_destroy(self->wakeup);
  g_source_unref(self->wakeup);
  g_async_queue_unref(self->finished);
  g_async_queue_unref(self->notices);
  g_ptr_array_unref(self->pending);
  g_free(self->failure);
  g_free(self->root);
  G_OBJECT_CLASS(qd_writer_parent_class)->finalize(object);
}

static void
qd_writer_class_init(QdWriterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = qd_writer_get_property;
  object_class->finalize = qd_writer_finalize;
  properties[PROP_FAILURE] =
      g_param_spec_string("failure", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties(object_class, N_PROPS, properties);
  notice_signal = g_signal_new("notice", QD_TYPE_WRITER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
qd_writer_init(QdWriter *self)
{
  self->pending = g_ptr_array_new();
  self->pool = g_thread_pool_new(run_job, self, 1, FALSE, NULL);
  self->finished = g_async_queue_new_full(job_free);
  self->notices = g_async_queue_new_full(g_free);
  self->timer = add_alarm(self, start_jobs);
  self->wakeup = add_alarm(self, on_wakeup);
}

QdWriter *
qd_writer_new(const char *root)
{
  QdWriter *self = g_object_new(QD_TYPE_WRITER, NULL);

  self->root = g_canonicalize_filename(root, NULL);
  return self;
}

const char *
qd_writer_get_root(QdWriter *self)
{
  return self->root;
}

const char *
qd_writer_get_failure(QdWriter *self)
{
  return self->failure;
}

void
qd_writer_tell(QdWriter *self, char *text)
{
  g_async_queue_push(self->notices, text);
  g_source_set_ready_time(self->wakeup, 0);
}

GPtrArray *
qd_writer_load(QdWriter *self, const QdFileKind *kind)
{
  g_autoptr(GError) error = NULL;
  GPtrArray *files = qd_disk_scan(self->root, kind, NULL, &error);

  if (!files) {
    qd_writer_tell(self, g_strdup(error->message));
    return g_ptr_array_new();
  }
  for (guint i = files->len; i-- > 0;) {
    QdFound *found = files->pdata[i];

    if (found->notice)
      qd_writer_tell(self, g_steal_pointer(&found->notice));
    if (!found->content)
      g_ptr_array_remove_index(files, i);
  }
  return files;
}

typedef struct {
  GFile *folder;
  GPtrArray *jobs;
} Rescue;

static void
rescue_free(gpointer data)
{
  Rescue *rescue = data;

  g_object_unref(rescue->folder);
  g_ptr_array_unref(rescue->jobs);
  g_free(rescue);
}

static void
run_rescue(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Rescue *rescue = data;
  g_autofree char *root = g_file_get_path(rescue->folder);
  GError *error = NULL;

  if (!root) {
    g_task_return_new_error(task, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("Choose a folder on this computer"));
    return;
  }
  for (guint i = 0; i < rescue->jobs->len; i++) {
    Job *job = rescue->jobs->pdata[i];
    g_autofree char *text = job->snapshot ? make_text(job) : NULL;

    if (text)
      qd_disk_write_copy(root, job->kind, job->name, text, &job->error);
    if (!error)
      error = g_steal_pointer(&job->error);
  }
  if (error)
    g_task_return_error(task, error);
  else
    g_task_return_boolean(task, TRUE);
}

void
qd_writer_rescue_async(QdWriter *self, GFile *folder, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(NULL, NULL, callback, user_data);
  Rescue *rescue = g_new(Rescue, 1);

  rescue->folder = g_object_ref(folder);
  rescue->jobs = g_ptr_array_new_with_free_func(job_free);
  for (guint i = 0; i < self->pending->len; i++)
    g_ptr_array_add(rescue->jobs, job_new(self->pending->pdata[i]));
  g_task_set_task_data(task, rescue, rescue_free);
  g_task_run_in_thread(task, run_rescue);
}

gboolean
qd_writer_rescue_finish(QdWriter *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean(G_TASK(result), error);
}

QdDocument *
qd_document_new(QdWriter *writer, const QdDocumentClass *klass, gpointer owner, const char *name,
                QdStamp stamp)
{
  QdDocument *document = g_new(QdDocument, 1);

  *document = (QdDocument){ g_object_ref(writer), klass, owner, g_strdup(name), stamp };
  return document;
}

void
qd_document_free(QdDocument *document)
{
  if (document->job)
    document->job->document = NULL;
  /* The list is the main thread's, and a loader may free a document that it has just made. */
  if (qd_document_is_pending(document))
    g_ptr_array_remove(document->writer->pending, document);
  g_object_unref(document->writer);
  g_clear_error(&document->error);
  g_free(document->name);
  g_free(document);
}

gboolean
qd_document_is_pending(const QdDocument *document)
{
  return document->dirty || document->job || document->error;
}

gboolean
qd_document_is_writing(const QdDocument *document)
{
  return document->job != NULL;
}

void
qd_document_changed(QdDocument *document)
{
  g_ptr_array_remove(document->writer->pending, document);
  g_ptr_array_add(document->writer->pending, document);
  document->dirty = TRUE;
  start_jobs_within(document->writer, WRITE_DELAY_MS);
}

const char *
qd_document_get_name(const QdDocument *document)
{
  return document->name;
}

QdStamp
qd_document_get_stamp(const QdDocument *document)
{
  return document->stamp;
}

void
qd_document_set_stamp(QdDocument *document, QdStamp stamp)
{
  document->stamp = stamp;
}

void
qd_document_set_name(QdDocument *document, const char *name)
{
  g_free(document->name);
  document->name = g_strdup(name);
}
