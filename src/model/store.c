#include "model/store-private.h"

#include "model/storage/errand.h"
#include "model/storage/saved-games.h"

struct _QdStore {
  GObject parent_instance;

  QdWriter *writer;
  GStrvBuilder *unheard;

  /* While a part has a loader, it belongs to that thread. */
  QdErrand *packs_loader;
  QdLibrary *library;
  QdProgress *progress;
  QdErrand *saves_loader;
  QdSavedGames *saves;
  /* These grow with the years, so neither the first frame nor the open game waits for them. */
  QdErrand *records_loader;
  QdRecords *records;
};

enum {
  PROP_LOADED = 1,
  PROP_SAVES_LOADED,
  PROP_FAILURE,
  N_PROPS
};

enum {
  NOTICE,
  SAVES_CHANGED,
  UNDO_OFFERED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(QdStore, qd_store, G_TYPE_OBJECT)

static void
load_packs(gpointer data)
{
  QdStore *self = data;

  self->library = qd_library_load(self->writer);
  self->progress = qd_progress_load(self->writer);
}

static void
on_packs_loaded(gpointer data)
{
  QdStore *self = data;

  self->packs_loader = NULL;
  qd_progress_migrate(self->progress, qd_library_list_built_in(self->library));
  qd_library_start(self->library, self->progress);
}

static QdStore *
with_packs(QdStore *self)
{
  if (self->packs_loader)
    qd_errand_wait(self->packs_loader);
  return self;
}

static void
load_saves(gpointer data)
{
  QdStore *self = data;

  self->saves = qd_saved_games_load(self->writer);
}

static void
on_saves_loaded(gpointer data)
{
  QdStore *self = data;

  self->saves_loader = NULL;
  g_object_notify_by_pspec(G_OBJECT(with_packs(self)), properties[PROP_SAVES_LOADED]);
}

static QdStore *
with_saves(QdStore *self)
{
  if (self->saves_loader)
    qd_errand_wait(self->saves_loader);
  return self;
}

static void
load_records(gpointer data)
{
  QdStore *self = data;

  self->records = qd_records_load(self->writer);
}

static void
on_records_loaded(gpointer data)
{
  QdStore *self = data;

  self->records_loader = NULL;
  g_object_notify_by_pspec(G_OBJECT(with_saves(self)), properties[PROP_LOADED]);
}

static QdStore *
loaded(QdStore *self)
{
  if (self->records_loader)
    qd_errand_wait(self->records_loader);
  return self;
}

static void
on_notice(QdStore *self, const char *text)
{
  if (g_signal_has_handler_pending(self, signals[NOTICE], 0, FALSE))
    g_signal_emit(self, signals[NOTICE], 0, text);
  else
    g_strv_builder_add(self->unheard, text);
}

static void
on_failure_changed(QdStore *self)
{
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_FAILURE]);
}

static void
qd_store_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QdStore *self = QD_STORE(object);

  if (id == PROP_LOADED)
    g_value_set_boolean(value, qd_store_is_loaded(self));
  else if (id == PROP_SAVES_LOADED)
    g_value_set_boolean(value, qd_store_are_saves_loaded(self));
  else
    g_value_set_string(value, qd_store_get_failure(self));
}

static void
qd_store_dispose(GObject *object)
{
  qd_store_flush(loaded(QD_STORE(object)), NULL);
  G_OBJECT_CLASS(qd_store_parent_class)->dispose(object);
}

static void
qd_store_finalize(GObject *object)
{
  QdStore *self = QD_STORE(object);

  qd_saved_games_free(self->saves);
  g_object_unref(self->records);
  g_object_unref(self->progress);
  g_object_unref(self->library);
  g_object_unref(self->writer);
  g_strv_builder_unref(self->unheard);
  G_OBJECT_CLASS(qd_store_parent_class)->finalize(object);
}

static void
qd_store_class_init(QdStoreClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = qd_store_get_property;
  object_class->dispose = qd_store_dispose;
  object_class->finalize = qd_store_finalize;

  properties[PROP_LOADED] = g_param_spec_boolean("loaded", NULL, NULL, FALSE, flags);
  properties[PROP_SAVES_LOADED] = g_param_spec_boolean("saves-loaded", NULL, NULL, FALSE, flags);
  properties[PROP_FAILURE] = g_param_spec_string("failure", NULL, NULL, NULL, flags);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  signals[NOTICE] = g_signal_new("notice", QD_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SAVES_CHANGED] = g_signal_new("saves-changed", QD_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
  signals[UNDO_OFFERED] = g_signal_new("undo-offered", QD_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 1, QD_TYPE_UNDO);
}

static void
qd_store_init(QdStore *self)
{
  self->unheard = g_strv_builder_new();
}

QdStore *
qd_store_new(const char *folder)
{
  QdStore *self = g_object_new(QD_TYPE_STORE, NULL);

  self->writer = qd_writer_new(folder);
  g_signal_connect_object(self->writer, "notice", G_CALLBACK(on_notice), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->writer, "notify::failure", G_CALLBACK(on_failure_changed), self,
                          G_CONNECT_SWAPPED);
  self->packs_loader = qd_errand_start(load_packs, on_packs_loaded, self);
  self->saves_loader = qd_errand_start(load_saves, on_saves_loaded, self);
  self->records_loader = qd_errand_start(load_records, on_records_loaded, self);
  return self;
}

void
qd_store_catch_up(QdStore *self)
{
  /* Each part is announced only after those before it. */
  QdErrand **loaders[] = { &self->packs_loader, &self->saves_loader, &self->records_loader };

  for (gsize i = 0; i < G_N_ELEMENTS(loaders); i++) {
    if (!*loaders[i])
      continue;
    if (!qd_errand_is_ready(*loaders[i]))
      return;
    qd_errand_wait(*loaders[i]);
  }
}

gboolean
qd_store_is_loaded(QdStore *self)
{
  return self->records_loader == NULL;
}

gboolean
qd_store_are_saves_loaded(QdStore *self)
{
  return self->saves_loader == NULL;
}

const char *
qd_store_get_failure(QdStore *self)
{
  return qd_writer_get_failure(self->writer);
}

GStrv
qd_store_take_unheard(QdStore *self)
{
  return g_strv_builder_end(self->unheard);
}

QdLibrary *
qd_store_get_library(QdStore *self)
{
  return with_packs(self)->library;
}

QdProgress *
qd_store_get_progress(QdStore *self)
{
  return with_packs(self)->progress;
}

QdRecords *
qd_store_get_records(QdStore *self)
{
  return loaded(self)->records;
}

const QdSave *
qd_store_get_save(QdStore *self, const char *slot)
{
  return qd_saved_games_get(with_saves(self)->saves, slot);
}

void
qd_store_set_save(QdStore *self, const char *slot, QdSave *save)
{
  if (qd_saved_games_set(with_saves(self)->saves, slot, save))
    g_signal_emit(self, signals[SAVES_CHANGED], 0);
}

GStrv
qd_store_list_slots(QdStore *self)
{
  return qd_saved_games_list(with_saves(self)->saves);
}

void
qd_store_offer_undo(QdStore *self, const char *news, QdUndoFunc func, gpointer data,
                    GDestroyNotify destroy)
{
  g_autoptr(QdUndo) undo = qd_undo_new(news, func, data, destroy);

  g_signal_emit(self, signals[UNDO_OFFERED], 0, undo);
}

const char *
qd_store_get_folder(QdStore *self)
{
  return qd_writer_get_root(self->writer);
}

gboolean
qd_store_flush(QdStore *self, GError **error)
{
  return qd_writer_flush(self->writer, error);
}

void
qd_store_rescue_async(QdStore *self, GFile *folder, GAsyncReadyCallback callback,
                      gpointer user_data)
{
  qd_writer_rescue_async(self->writer, folder, callback, user_data);
}

gboolean
qd_store_rescue_finish(QdStore *self, GAsyncResult *result, GError **error)
{
  return qd_writer_rescue_finish(self->writer, result, error);
}
