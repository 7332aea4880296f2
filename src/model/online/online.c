#include "model/online/online.h"

#include <glib/gi18n.h>

#include "model/online/address.h"
#include "model/online/outbox.h"
#include "model/storage/errand.h"

#define ON_KEY "online-scores"
#define SERVER_KEY "online-server"
#define NAME_KEY "online-name"
#define WATCHED_KEY "watched-levels"
#define FIRST_PAUSE_SECONDS 15
#define LONGEST_PAUSE_SECONDS 900

struct _QdOnline {
  QdObservable parent_instance;
  QdStore *store;
  GSettings *settings;
  QdAccount *account;
  gboolean busy;
  char *trouble;
  char *placing;

  gint64 ticket; /* of the latest score */
  QdErrand *filing;
  GCancellable *sending;
  gboolean send_again;
  guint retry;
  guint pause;
};

/* What a thread needs; each job uses some of it. */
typedef struct {
  QdOnline *online;
  QdAccount *account;
  char *name;
  char *invitation;
  QdSave *save;
  gint64 ticket;
  GError *error;
} Job;

static guint watched_signal;

G_DEFINE_FINAL_TYPE(QdOnline, qd_online, QD_TYPE_OBSERVABLE)

static void send_scores(QdOnline *self);

static void
free_job(gpointer data)
{
  Job *job = data;

  qd_account_unref(job->account);
  g_free(job->name);
  g_free(job->invitation);
  g_clear_pointer(&job->save, qd_save_free);
  g_clear_error(&job->error);
  g_free(job);
}

static void
replace(char **text, char *by)
{
  g_free(*text);
  *text = by;
}

static void
set_trouble(QdOnline *self, const GError *error)
{
  replace(&self->trouble, g_strdup(error ? error->message : ""));
  qd_observable_update(self);
}

static void
deliver(GTask *task, gpointer source, gpointer account, GCancellable *cancellable)
{
  g_task_return_pointer(task, qd_outbox_deliver(account, cancellable),
                        (GDestroyNotify)qd_delivery_free);
}

static void
retry(gpointer data)
{
  QD_ONLINE(data)->retry = 0;
  send_scores(data);
}

static char *
describe_delivery(const QdDelivery *delivery)
{
  if (delivery->refusal)
    /* Translators: %s is the server's reason. */
    return g_strdup_printf(_("Not ranked: %s"), delivery->refusal);
  /* Translators: a place in a table of online scores. */
  return g_strdup_printf(_("Rank %'d of %'d"), delivery->rank,
                         MAX(delivery->total, delivery->rank));
}

static void
on_delivered(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(QdDelivery) delivery = g_task_propagate_pointer(G_TASK(result), NULL);
  QdOnline *self = data;

  /* It was cancelled, and @self may be gone. */
  if (!delivery)
    return;
  g_clear_object(&self->sending);
  if (delivery->ticket == self->ticket && self->ticket > 0)
    replace(&self->placing, describe_delivery(delivery));
  else if (delivery->error && self->ticket > 0)
    replace(&self->placing, g_strdup(_("Your score will be sent later")));
  set_trouble(self, delivery->error);
  self->pause =
      delivery->error ? CLAMP(2 * self->pause, FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS) : 0;
  if (self->send_again)
    send_scores(self);
  else if (delivery->error)
    self->retry = g_timeout_add_once(1000 * self->pause, retry, self);
}

static void
send_scores(QdOnline *self)
{
  self->send_again = self->sending != NULL;
  if (self->sending || !self->account)
    return;
  g_clear_handle_id(&self->retry, g_source_remove);
  self->sending = g_cancellable_new();

  g_autoptr(GTask) task = g_task_new(NULL, self->sending, on_delivered, self);

  g_task_set_task_data(task, qd_account_ref(self->account), (GDestroyNotify)qd_account_unref);
  g_task_run_in_thread(task, deliver);
}

static void
stop_sending(QdOnline *self)
{
  g_cancellable_cancel(self->sending);
  g_clear_object(&self->sending);
  g_clear_handle_id(&self->retry, g_source_remove);
}

static void
follow_settings(QdOnline *self)
{
  g_autofree char *typed = g_settings_get_string(self->settings, SERVER_KEY);
  g_autofree char *address =
      g_settings_get_boolean(self->settings, ON_KEY) ? qd_address_parse(typed, NULL) : NULL;

  stop_sending(self);
  g_clear_pointer(&self->account, qd_account_unref);
  if (address)
    self->account = qd_account_new(qd_store_get_folder(self->store), address);
  set_trouble(self, NULL);
  send_scores(self);
}

static void
file_score(gpointer data)
{
  Job *job = data;

  qd_outbox_add(job->account, job->ticket, job->save, &job->error);
}

static void
on_filed(gpointer data)
{
  Job *job = data;
  QdOnline *self = job->online;

  self->filing = NULL;
  if (job->error) {
    replace(&self->placing, g_strdup_printf(_("Not ranked: %s"), job->error->message));
    set_trouble(self, job->error);
  } else {
    send_scores(self);
  }
  free_job(job);
}

void
qd_online_flush(QdOnline *self)
{
  if (self->filing)
    qd_errand_wait(self->filing);
}

void
qd_online_submit(QdOnline *self, const QdSave *save)
{
  if (!self->account)
    return;
  qd_online_flush(self);
  self->ticket = MAX(g_get_real_time(), self->ticket + 1);
  replace(&self->placing, g_strdup(""));
  qd_observable_update(self);

  Job job = { self, qd_account_ref(self->account), .save = qd_save_copy(save), self->ticket };

  self->filing = qd_errand_start(file_score, on_filed, g_memdup2(&job, sizeof job));
}

/* A job with a name joins, and one without leaves. */
static void
change_membership(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  g_task_return_boolean(
      task, job->name ? qd_account_join(job->account, job->name, job->invitation, NULL, &job->error)
                      : qd_account_delete(job->account, NULL, &job->error));
}

static void
on_membership_changed(GObject *source, GAsyncResult *result, gpointer unused)
{
  QdOnline *self = QD_ONLINE(source);
  const Job *job = g_task_get_task_data(G_TASK(result));

  self->busy = FALSE;
  if (g_task_propagate_boolean(G_TASK(result), NULL)) {
    g_settings_set_string(self->settings, NAME_KEY, job->name ? job->name : "");
    g_settings_set_string(self->settings, SERVER_KEY, job->name ? job->account->address : "");
    follow_settings(self);
  }
  set_trouble(self, job->error);
}

static void
start_changing(QdOnline *self, const Job *job)
{
  g_autoptr(GTask) task = g_task_new(self, NULL, on_membership_changed, NULL);

  self->busy = TRUE;
  set_trouble(self, NULL);
  g_task_set_task_data(task, g_memdup2(job, sizeof *job), free_job);
  g_task_run_in_thread(task, change_membership);
}

void
qd_online_join(QdOnline *self, const char *address, const char *name, const char *invitation)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *parsed = qd_address_parse(address, &error);

  if (self->busy || !g_settings_get_boolean(self->settings, ON_KEY))
    return;
  if (parsed)
    start_changing(self, &(Job){ self, qd_account_new(qd_store_get_folder(self->store), parsed),
                                 g_strstrip(g_strdup(name)), g_strstrip(g_strdup(invitation)) });
  else
    set_trouble(self, error);
}

void
qd_online_leave(QdOnline *self)
{
  if (self->account && !self->busy)
    start_changing(self, &(Job){ self, qd_account_ref(self->account) });
}

gboolean
qd_online_was_watched(QdOnline *self, const char *table)
{
  g_auto(GStrv) tables = g_settings_get_strv(self->settings, WATCHED_KEY);

  return g_strv_contains((const char *const *)tables, table);
}

void
qd_online_set_watched(QdOnline *self, const char *table, gboolean watched)
{
  if (watched == qd_online_was_watched(self, table))
    return;

  g_auto(GStrv) before = g_settings_get_strv(self->settings, WATCHED_KEY);
  g_autoptr(GPtrArray) after = g_ptr_array_new_null_terminated(1, NULL, TRUE);

  for (int i = 0; before[i]; i++) {
    if (!g_str_equal(before[i], table))
      g_ptr_array_add(after, before[i]);
  }
  if (watched)
    g_ptr_array_add(after, (gpointer)table);
  g_settings_set_strv(self->settings, WATCHED_KEY, (const char *const *)after->pdata);
  if (watched)
    g_signal_emit(self, watched_signal, 0);
}

QdStore *
qd_online_get_store(QdOnline *self)
{
  return self->store;
}

const QdAccount *
qd_online_get_account(QdOnline *self)
{
  return self->account;
}

static gboolean
is_active(QdOnline *self)
{
  return self->account != NULL;
}

static gboolean
is_busy(QdOnline *self)
{
  return self->busy;
}

static const char *
get_trouble(QdOnline *self)
{
  return self->trouble;
}

static const char *
get_placing(QdOnline *self)
{
  return self->placing;
}

QdOnline *
qd_online_new(QdStore *store, GSettings *settings)
{
  QdOnline *self = g_object_new(QD_TYPE_ONLINE, NULL);

  self->store = g_object_ref(store);
  self->settings = g_object_ref(settings);
  g_object_connect(settings, "swapped-object-signal::changed::" ON_KEY, follow_settings, self,
                   "swapped-object-signal::changed::" SERVER_KEY, follow_settings, self, NULL);
  follow_settings(self);
  return self;
}

static void
qd_online_dispose(GObject *object)
{
  QdOnline *self = QD_ONLINE(object);

  g_clear_pointer(&self->account, qd_account_unref);
  qd_online_flush(self);
  stop_sending(self);
  G_OBJECT_CLASS(qd_online_parent_class)->dispose(object);
}

static void
qd_online_finalize(GObject *object)
{
  QdOnline *self = QD_ONLINE(object);

  g_object_unref(self->store);
  g_object_unref(self->settings);
  g_free(self->trouble);
  g_free(self->placing);
  G_OBJECT_CLASS(qd_online_parent_class)->finalize(object);
}

static void
qd_online_class_init(QdOnlineClass *klass)
{
  static const QdProperty properties[] = {
    { "active", QD_PROPERTY_BOOLEAN, G_CALLBACK(is_active) },
    { "busy", QD_PROPERTY_BOOLEAN, G_CALLBACK(is_busy) },
    { "trouble", QD_PROPERTY_STRING, G_CALLBACK(get_trouble) },
    { "placing", QD_PROPERTY_STRING, G_CALLBACK(get_placing) },
  };

  G_OBJECT_CLASS(klass)->dispose = qd_online_dispose;
  G_OBJECT_CLASS(klass)->finalize = qd_online_finalize;
  qd_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
  watched_signal = g_signal_new("watched", QD_TYPE_ONLINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
qd_online_init(QdOnline *self)
{
  self->trouble = g_strdup("");
  self->placing = g_strdup("");
}
