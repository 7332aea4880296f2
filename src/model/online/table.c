#include "model/online/table.h"

#include <glib/gi18n.h>

#include "model/play/daily.h"

#define PAGE_LENGTH 50
#define MAX_SHOWN 1000
#define FORBIDDEN 403

struct _QdTable {
  QdObservable parent_instance;
  QdOnline *online;
  QdAccount *account;
  const QdRules *rules;
  GDate day;                /* valid for a daily puzzle */
  char *id;                 /* NULL until a daily puzzle has been made */
  const QdRanking *ranking; /* NULL for endless runs */
  char *subject;
  gboolean is_won;

  QdStandings *standings;
  gboolean has_more;
  char *trouble;
  GCancellable *fetching;
};

/* A thread's own copy of what it needs. It fetches a game if it has an entry, and else a page. */
typedef struct {
  QdAccount *account;
  const QdRules *rules;
  GDate day;
  char *id;
  const QdRanking *ranking;
  guint offset;
  const QdTableEntry *entry; /* for the main thread */
  gint64 game;
} Fetch;

enum {
  EXTENDED,
  GAME_LOADED,
  GAME_REFUSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(QdTable, qd_table, QD_TYPE_OBSERVABLE)

static void
free_fetch(gpointer data)
{
  Fetch *fetch = data;

  qd_account_unref(fetch->account);
  g_free(fetch->id);
  g_free(fetch);
}

static QdStandings *
fetch_page(Fetch *fetch, GCancellable *cancellable, GError **error)
{
  if (!fetch->id) {
    g_autoptr(QdLevel) level =
        qd_daily_make(fetch->rules, &fetch->day, &(QdBudget){ .cancellable = cancellable }, error);

    if (!level)
      return NULL;
    fetch->id = qd_level_fingerprint(level);
    fetch->ranking = qd_level_get_ranking(level);
  }

  g_autofree char *path =
      g_strdup_printf("/v1/tables/%s?offset=%u&limit=%d", fetch->id, fetch->offset, PAGE_LENGTH);
  g_autoptr(QdJsonDoc) answer =
      qd_account_call(fetch->account, "GET", path, NULL, cancellable, error);
  QdStandings *page = answer ? qd_standings_from_json(qd_json_root(answer), NULL) : NULL;

  if (answer && !page)
    qd_wire_set_nonsense(error);
  return page;
}

static QdSave *
fetch_game(const Fetch *fetch, GCancellable *cancellable, GError **error)
{
  g_autofree char *path =
      g_strdup_printf("/v1/tables/%s/games/%" G_GINT64_FORMAT, fetch->id, fetch->game);
  g_autoptr(QdJsonDoc) answer =
      qd_account_call(fetch->account, "GET", path, NULL, cancellable, error);

  if (!answer)
    return NULL;

  g_autoptr(QdSave) save = qd_save_from_json(qd_json_get(qd_json_root(answer), "save"), NULL);
  g_autofree char *id = save ? qd_level_fingerprint(qd_history_get_level(save->history)) : NULL;

  if (save && (!fetch->ranking || g_str_equal(id, fetch->id)))
    return qd_save_strip(save);
  qd_wire_set_nonsense(error);
  return NULL;
}

static void
run_fetch(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Fetch *fetch = data;
  GError *error = NULL;
  gpointer found = fetch->entry ? (gpointer)fetch_game(fetch, cancellable, &error)
                                : fetch_page(fetch, cancellable, &error);

  if (found)
    g_task_return_pointer(task, found,
                          fetch->entry ? (GDestroyNotify)qd_save_free
                                       : (GDestroyNotify)qd_standings_free);
  else
    g_task_return_error(task, error);
}

static void
take_page(QdTable *self, const Fetch *fetch, QdStandings *page)
{
  QdStandings *standings = self->standings;
  guint first = standings->entries->len;
  gboolean was_empty = page->entries->len == 0;

  if (!self->id) {
    self->id = g_strdup(fetch->id);
    self->ranking = fetch->ranking;
  }
  while (page->entries->len > 0)
    g_ptr_array_add(standings->entries, g_ptr_array_steal_index(page->entries, 0));
  if (!standings->own)
    standings->own = g_steal_pointer(&page->own);
  standings->total = MAX(page->total, (int)standings->entries->len);
  self->has_more = !was_empty && (int)standings->entries->len < MIN(standings->total, MAX_SHOWN);
  g_signal_emit(self, signals[EXTENDED], 0, first);
}

static void
take_game(QdTable *self, const Fetch *fetch, const QdSave *save, const GError *error)
{
  if (g_error_matches(error, QD_SERVER_ERROR, FORBIDDEN)) {
    g_signal_emit(self, signals[GAME_REFUSED], 0,
                  _("A daily puzzle’s games can be watched once its day has ended everywhere"));
  } else if (error) {
    g_signal_emit(self, signals[GAME_REFUSED], 0, error->message);
  } else {
    if (qd_table_watching_is_help(self))
      qd_online_set_watched(self->online, self->id, TRUE);
    g_signal_emit(self, signals[GAME_LOADED], 0, save, fetch->entry);
  }
}

static void
on_fetched(GObject *source, GAsyncResult *result, gpointer data)
{
  const Fetch *fetch = g_task_get_task_data(G_TASK(result));
  g_autoptr(GError) error = NULL;
  gpointer found = g_task_propagate_pointer(G_TASK(result), &error);
  g_autoptr(QdSave) save = fetch->entry ? found : NULL;
  g_autoptr(QdStandings) page = fetch->entry ? NULL : found;

  /* Once it is cancelled, the table may be gone. */
  if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
    return;

  g_autoptr(QdTable) self = g_object_ref(data);

  g_clear_object(&self->fetching);
  if (fetch->entry)
    take_game(self, fetch, save, error);
  else if (page)
    take_page(self, fetch, page);
  else
    self->trouble = g_strdup(error->message);
  qd_observable_update(self);
}

static void
start_fetch(QdTable *self, const QdTableEntry *entry)
{
  if (self->fetching || !qd_online_get_account(self->online))
    return;
  self->fetching = g_cancellable_new();
  g_clear_pointer(&self->trouble, g_free);

  Fetch fetch = { qd_account_ref(self->account),
                  self->rules,
                  self->day,
                  g_strdup(self->id),
                  self->ranking,
                  self->standings->entries->len,
                  entry,
                  entry ? entry->id : 0 };
  g_autoptr(GTask) task = g_task_new(NULL, self->fetching, on_fetched, self);

  g_task_set_task_data(task, g_memdup2(&fetch, sizeof fetch), free_fetch);
  g_task_run_in_thread(task, run_fetch);
  qd_observable_update(self);
}

void
qd_table_load_more(QdTable *self)
{
  if (self->has_more)
    start_fetch(self, NULL);
}

void
qd_table_watch(QdTable *self, const QdTableEntry *entry)
{
  start_fetch(self, entry);
}

gboolean
qd_table_watching_is_help(QdTable *self)
{
  QdStore *store = qd_online_get_store(self->online);

  return self->ranking && !self->is_won && !self->standings->own &&
         !qd_progress_has_won(qd_store_get_progress(store), self->id) &&
         !qd_online_was_watched(self->online, self->id);
}

static QdTable *
table_new(QdOnline *online, const QdRules *rules, const char *name)
{
  QdTable *self = g_object_new(QD_TYPE_TABLE, NULL);

  self->online = g_object_ref(online);
  self->account = qd_account_ref(qd_online_get_account(online));
  self->rules = rules;
  self->subject = g_strjoin(" · ", _(rules->name), name, NULL);
  return self;
}

QdTable *
qd_table_new_for_level(QdOnline *online, const QdLevel *level)
{
  QdTable *self =
      table_new(online, level->rules, level->title && *level->title ? level->title : NULL);

  self->id = qd_level_fingerprint(level);
  self->ranking = qd_level_get_ranking(level);
  qd_table_load_more(self);
  return self;
}

QdTable *
qd_table_new_for_daily(QdOnline *online, const QdRules *rules, const GDate *day)
{
  g_autofree char *spelled = qd_daily_spell_date(day), *date = qd_daily_format_date(day);
  QdTable *self = table_new(online, rules, spelled);
  const QdRecord *record =
      qd_records_get_daily(qd_store_get_records(qd_online_get_store(online)), rules, date);

  self->day = *day;
  self->is_won = record && record->status == QD_STATUS_WON;
  qd_table_load_more(self);
  return self;
}

QdTable *
qd_table_new_for_endless(QdOnline *online, const QdRules *rules)
{
  QdTable *self = table_new(online, rules, _("Endless"));

  self->id = qd_endless_table(rules);
  qd_table_load_more(self);
  return self;
}

QdTable *
qd_table_new_for_game(QdOnline *online, QdGame *game)
{
  const QdLevel *level = qd_game_get_level(game);

  if (qd_game_get_context(game, "round") && level->rules->endless_round)
    return qd_table_new_for_endless(online, level->rules);

  QdTable *self = qd_table_new_for_level(online, level);

  self->is_won = qd_game_get_status(game) == QD_STATUS_WON;
  return self;
}

const QdStandings *
qd_table_get_standings(QdTable *self)
{
  return self->standings;
}

char *
qd_table_describe_result(QdTable *self, const QdTableEntry *entry)
{
  return qd_table_entry_describe(entry, self->ranking);
}

static const char *
get_subject(QdTable *self)
{
  return self->subject;
}

static char *
summarise(QdTable *self)
{
  int total = self->standings->total;

  if (total > 0)
    return g_strdup_printf(ngettext("%'d player", "%'d players", total), total);
  return g_strdup(self->has_more ? "" : _("No one has won it yet"));
}

static const char *
get_trouble(QdTable *self)
{
  return self->trouble ? self->trouble : "";
}

static gboolean
is_busy(QdTable *self)
{
  return self->fetching != NULL;
}

static gboolean
has_more(QdTable *self)
{
  return self->has_more;
}

static void
qd_table_finalize(GObject *object)
{
  QdTable *self = QD_TABLE(object);

  g_cancellable_cancel(self->fetching);
  g_clear_object(&self->fetching);
  g_object_unref(self->online);
  qd_account_unref(self->account);
  qd_standings_free(self->standings);
  g_free(self->id);
  g_free(self->subject);
  g_free(self->trouble);
  G_OBJECT_CLASS(qd_table_parent_class)->finalize(object);
}

static void
qd_table_class_init(QdTableClass *klass)
{
  static const QdProperty properties[] = {
    { "subject", QD_PROPERTY_STRING, G_CALLBACK(get_subject) },
    { "summary", QD_PROPERTY_NEW_STRING, G_CALLBACK(summarise) },
    { "trouble", QD_PROPERTY_STRING, G_CALLBACK(get_trouble) },
    { "busy", QD_PROPERTY_BOOLEAN, G_CALLBACK(is_busy) },
    { "has-more", QD_PROPERTY_BOOLEAN, G_CALLBACK(has_more) },
  };

  G_OBJECT_CLASS(klass)->finalize = qd_table_finalize;
  qd_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
  signals[EXTENDED] = g_signal_new("extended", QD_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[GAME_LOADED] = g_signal_new("game-loaded", QD_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  signals[GAME_REFUSED] = g_signal_new("game-refused", QD_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
qd_table_init(QdTable *self)
{
  g_date_clear(&self->day, 1);
  self->standings = qd_standings_new();
  self->has_more = TRUE;
}
