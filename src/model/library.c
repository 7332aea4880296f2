#include "model/store-private.h"

#include <glib/gi18n.h>

#include "model/storage/errand.h"

/* Long enough for a text editor to finish saving. */
#define RESCAN_DELAY_MS 300

typedef enum {
  ENTRY_LISTED,
  ENTRY_DELETED,  /* by the user, who may undo that */
  ENTRY_VANISHED, /* its file has gone; it returns if that does, or if the pack is edited */
} EntryState;

/* A pack that is, or was, in My Levels. */
typedef struct {
  QdLibrary *library;
  QdPack *pack;
  QdDocument *document;
  EntryState state;
  guint last_position;
  gboolean told_of_reload;
} Entry;

struct _QdLibrary {
  GObject parent_instance;

  QdWriter *writer;
  GPtrArray *built_in;
  GHashTable *built_in_lists; /* QdRules to GListStore */
  GListStore *mine;
  GPtrArray *entries;
  GHashTable *unusable; /* name to QdStamp, so that the user is told of each only once */

  gboolean loading;
  GFileMonitor *monitor;
  guint rescan_id;
  QdErrand *scan;
  GHashTable *known;   /* name to QdStamp: the entries, as at the start of the scan */
  GHashTable *skipped; /* those, and the unusable files */
  GPtrArray *found;
};

enum {
  PROP_LOADING = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(QdLibrary, qd_library, G_TYPE_OBJECT)

static gpointer
read_pack(const char *data, gsize size, GError **error)
{
  QdPackData *pack = qd_pack_data_read(data, size, QD_READ_LENIENT, error);

  return pack ? qd_pack_new(pack) : NULL;
}

static char *
write_pack(gconstpointer pack, GError **error)
{
  return qd_pack_data_write(pack, error);
}

static const QdFileKind pack_kind = {
  .folder = "packs",
  .suffix = ".quadrille",
  .read = read_pack,
  .free_content = g_object_unref,
  .write = write_pack,
  .free_snapshot = (GDestroyNotify)qd_pack_data_free,
};

static gpointer
snapshot_entry(gpointer owner)
{
  const Entry *entry = owner;

  return entry->state == ENTRY_DELETED ? NULL : qd_pack_to_data(entry->pack);
}

static void
on_forked(gpointer owner)
{
  const Entry *entry = owner;

  qd_writer_tell(entry->library->writer,
                 /* Translators: %s is the title of a pack. */
                 g_strdup_printf(_("“%s” was also changed elsewhere. Both versions are kept."),
                                 qd_pack_get_display_title(entry->pack)));
}

static const QdDocumentClass entry_class = { &pack_kind, snapshot_entry, on_forked };

static void
set_state(Entry *entry, EntryState state)
{
  GListStore *mine = entry->library->mine;
  gboolean was_listed = entry->state == ENTRY_LISTED;

  entry->state = state;
  if (was_listed && state != ENTRY_LISTED) {
    g_list_store_find(mine, entry->pack, &entry->last_position);
    g_list_store_remove(mine, entry->last_position);
  } else if (!was_listed && state == ENTRY_LISTED) {
    guint n_packs = g_list_model_get_n_items(G_LIST_MODEL(mine));

    g_list_store_insert(mine, MIN(entry->last_position, n_packs), entry->pack);
  }
}

static void
on_pack_changed(Entry *entry)
{
  if (entry->state == ENTRY_DELETED)
    return;
  entry->told_of_reload = FALSE;
  qd_document_changed(entry->document);
  set_state(entry, ENTRY_LISTED);
}

static void
entry_free(gpointer data)
{
  Entry *entry = data;

  g_signal_handlers_disconnect_by_data(entry->pack, entry);
  qd_document_free(entry->document);
  g_object_unref(entry->pack);
  g_free(entry);
}

/* The caller lists it. */
static Entry *
add_entry(QdLibrary *self, QdPack *pack, const char *name, QdStamp stamp)
{
  Entry *entry = g_new(Entry, 1);

  *entry = (Entry){ self, g_object_ref(pack), .state = ENTRY_VANISHED };
  entry->document = qd_document_new(self->writer, &entry_class, entry, name, stamp);
  g_signal_connect_swapped(pack, "changed", G_CALLBACK(on_pack_changed), entry);
  g_ptr_array_add(self->entries, entry);
  return entry;
}

static Entry *
find_entry(QdLibrary *self, QdPack *pack)
{
  for (guint i = 0; i < self->entries->len; i++) {
    if (((Entry *)self->entries->pdata[i])->pack == pack)
      return self->entries->pdata[i];
  }
  return NULL;
}

static Entry *
find_entry_for_file(QdLibrary *self, const char *name)
{
  for (guint i = 0; i < self->entries->len; i++) {
    Entry *entry = self->entries->pdata[i];

    if (g_str_equal(qd_document_get_name(entry->document), name) &&
        qd_stamp_exists(qd_document_get_stamp(entry->document)))
      return entry;
  }
  return NULL;
}

static QdPack *
find_loaded(QdLibrary *self, const char *id)
{
  for (guint i = 0; i < self->built_in->len; i++) {
    if (g_strcmp0(qd_pack_get_id(self->built_in->pdata[i]), id) == 0)
      return self->built_in->pdata[i];
  }
  for (guint i = 0; i < self->entries->len; i++) {
    const Entry *entry = self->entries->pdata[i];

    if (entry->state == ENTRY_LISTED && g_strcmp0(qd_pack_get_id(entry->pack), id) == 0)
      return entry->pack;
  }
  return NULL;
}

/* Following the folder */

static void schedule_scan(QdLibrary *self);

/* Whether a file of this name could be the result of a write that has not reported back. */
static gboolean
may_be_in_flight(QdLibrary *self, const char *name)
{
  for (guint i = 0; i < self->entries->len; i++) {
    const QdDocument *document = ((Entry *)self->entries->pdata[i])->document;

    if (qd_document_is_writing(document) && g_str_has_prefix(name, qd_document_get_name(document)))
      return TRUE;
  }
  return FALSE;
}

/* Whether we have left @entry alone since the scan began, so that its findings still hold. */
static gboolean
is_as_scanned(QdLibrary *self, const Entry *entry)
{
  const char *name = qd_document_get_name(entry->document);
  const QdStamp *known = self->known ? g_hash_table_lookup(self->known, name) : NULL;

  return known && qd_stamp_equal(*known, qd_document_get_stamp(entry->document)) &&
         !qd_document_is_pending(entry->document);
}

static void
adopt_file(QdLibrary *self, QdFound *found)
{
  QdPack *pack = found->content;

  /* A file that was typed or copied may have no id, or another pack's. */
  for (int attempt = 1; !qd_pack_get_id(pack) || find_loaded(self, qd_pack_get_id(pack));
       attempt++) {
    g_autofree char *name = g_utf8_make_valid(found->name, -1);
    g_autofree char *id = g_strdup_printf("file-%d-%s", attempt, name);

    qd_pack_set_id(pack, id);
  }

  Entry *entry = add_entry(self, pack, found->name, found->stamp);

  /* The most recently changed comes first. */
  for (guint i = 0; i < self->entries->len; i++) {
    const Entry *other = self->entries->pdata[i];
    QdStamp stamp = qd_document_get_stamp(other->document);

    entry->last_position += other->state == ENTRY_LISTED &&
                            (!qd_stamp_exists(stamp) || stamp.modified > found->stamp.modified);
  }
  set_state(entry, ENTRY_LISTED);
}

static void
reload_entry(QdLibrary *self, Entry *entry, QdFound *found)
{
  qd_document_set_stamp(entry->document, found->stamp);
  qd_pack_reload(entry->pack, found->content);
  if (!entry->told_of_reload) {
    /* Translators: %s is the title of a pack. */
    qd_writer_tell(self->writer, g_strdup_printf(_("“%s” was changed on disk, and was read again"),
                                                 qd_pack_get_display_title(entry->pack)));
  }
  entry->told_of_reload = TRUE;
}

static void
apply_finding(QdLibrary *self, QdFound *found)
{
  Entry *entry = find_entry_for_file(self, found->name);

  if (found->notice)
    qd_writer_tell(self->writer, g_steal_pointer(&found->notice));

  if (!found->unchanged)
    g_hash_table_remove(self->unusable, found->name);

  if (!found->unchanged && !found->content) {
    g_hash_table_insert(self->unusable, g_strdup(found->name),
                        g_memdup2(&found->stamp, sizeof(QdStamp)));
  } else if (entry && !is_as_scanned(self, entry)) {
    /* A write that is still to come brings another scan by itself. */
    if (found->content && !qd_document_is_pending(entry->document))
      schedule_scan(self);
  } else if (entry) {
    if (found->content)
      reload_entry(self, entry, found);
    set_state(entry, ENTRY_LISTED);
  } else if (found->content && may_be_in_flight(self, found->name)) {
    schedule_scan(self);
  } else if (found->content) {
    adopt_file(self, found);
  }
}

static void
scan_in_thread(gpointer data)
{
  QdLibrary *self = data;

  self->found = qd_disk_scan(qd_writer_get_root(self->writer), &pack_kind, self->skipped);
}

static void
on_scanned(gpointer data)
{
  QdLibrary *self = data;
  g_autoptr(GPtrArray) files = g_steal_pointer(&self->found);
  g_autoptr(GHashTable) present = g_hash_table_new(g_str_hash, g_str_equal);
  gboolean was_loading = self->loading;

  self->scan = NULL;
  self->loading = FALSE;
  for (guint i = 0; i < files->len; i++) {
    g_hash_table_add(present, ((QdFound *)files->pdata[i])->name);
    apply_finding(self, files->pdata[i]);
  }
  for (guint i = 0; i < self->entries->len; i++) {
    Entry *entry = self->entries->pdata[i];

    if (entry->state == ENTRY_LISTED && is_as_scanned(self, entry) &&
        !g_hash_table_contains(present, qd_document_get_name(entry->document))) {
      /* Translators: %s is the title of a pack. */
      qd_writer_tell(self->writer, g_strdup_printf(_("“%s” was removed from the disk"),
                                                   qd_pack_get_display_title(entry->pack)));
      set_state(entry, ENTRY_VANISHED);
    }
  }
  g_clear_pointer(&self->known, g_hash_table_unref);
  g_clear_pointer(&self->skipped, g_hash_table_unref);
  if (was_loading)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_LOADING]);
}

static GHashTable *
stamp_table_new(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static void
remember_stamp(gpointer name, gpointer stamp, gpointer table)
{
  g_hash_table_insert(table, g_strdup(name), g_memdup2(stamp, sizeof(QdStamp)));
}

static gboolean
on_rescan_due(gpointer data)
{
  QdLibrary *self = data;

  if (self->scan)
    return G_SOURCE_CONTINUE;
  self->rescan_id = 0;
  self->known = stamp_table_new();
  self->skipped = stamp_table_new();
  for (guint i = 0; i < self->entries->len; i++) {
    const QdDocument *document = ((Entry *)self->entries->pdata[i])->document;
    gpointer name = (gpointer)qd_document_get_name(document);
    QdStamp stamp = qd_document_get_stamp(document);

    if (qd_stamp_exists(stamp))
      remember_stamp(name, &stamp, self->known);
  }
  g_hash_table_foreach(self->known, remember_stamp, self->skipped);
  g_hash_table_foreach(self->unusable, remember_stamp, self->skipped);
  self->scan = qd_errand_start(scan_in_thread, on_scanned, self);
  return G_SOURCE_REMOVE;
}

static void
schedule_scan(QdLibrary *self)
{
  if (!self->rescan_id)
    self->rescan_id = g_timeout_add(RESCAN_DELAY_MS, on_rescan_due, self);
}

static char *
get_folder(QdLibrary *self)
{
  return g_build_filename(qd_writer_get_root(self->writer), pack_kind.folder, NULL);
}

void
qd_library_start(QdLibrary *self)
{
  g_autofree char *path = get_folder(self);
  g_autoptr(GFile) folder = g_file_new_for_path(path);

  self->monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor)
    g_signal_connect_object(self->monitor, "changed", G_CALLBACK(schedule_scan), self,
                            G_CONNECT_SWAPPED);
  self->scan = qd_errand_start(scan_in_thread, on_scanned, self);
}

static void
finish_loading(QdLibrary *self)
{
  if (self->loading && self->scan)
    qd_errand_wait(self->scan);
}

/* The object */

static void
qd_library_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean(value, QD_LIBRARY(object)->loading);
}

static void
qd_library_dispose(GObject *object)
{
  QdLibrary *self = QD_LIBRARY(object);

  if (self->scan)
    qd_errand_wait(self->scan);
  if (self->monitor)
    g_file_monitor_cancel(self->monitor);
  g_clear_object(&self->monitor);
  g_clear_handle_id(&self->rescan_id, g_source_remove);
  G_OBJECT_CLASS(qd_library_parent_class)->dispose(object);
}

static void
qd_library_finalize(GObject *object)
{
  QdLibrary *self = QD_LIBRARY(object);

  g_ptr_array_unref(self->entries);
  g_ptr_array_unref(self->built_in);
  g_hash_table_unref(self->built_in_lists);
  g_hash_table_unref(self->unusable);
  g_object_unref(self->mine);
  g_object_unref(self->writer);
  G_OBJECT_CLASS(qd_library_parent_class)->finalize(object);
}

static void
qd_library_class_init(QdLibraryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = qd_library_get_property;
  object_class->dispose = qd_library_dispose;
  object_class->finalize = qd_library_finalize;
  properties[PROP_LOADING] =
      g_param_spec_boolean("loading", NULL, NULL, TRUE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
qd_library_init(QdLibrary *self)
{
  self->built_in_lists = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
  self->mine = g_list_store_new(QD_TYPE_PACK);
  self->entries = g_ptr_array_new_with_free_func(entry_free);
  self->unusable = stamp_table_new();
  self->loading = TRUE;
}

QdLibrary *
qd_library_load(QdWriter *writer)
{
  QdLibrary *self = g_object_new(QD_TYPE_LIBRARY, NULL);

  self->writer = g_object_ref(writer);
  self->built_in = qd_built_in_packs_load();

  /* GIO would poll for a folder that is missing. A failure is reported by the first write. */
  g_autofree char *folder = get_folder(self);

  g_mkdir_with_parents(folder, 0700);
  return self;
}

GListModel *
qd_library_get_built_in(QdLibrary *self, const QdRules *rules)
{
  GListStore *list = g_hash_table_lookup(self->built_in_lists, rules);

  if (!list) {
    list = g_list_store_new(QD_TYPE_PACK);
    for (guint i = 0; i < self->built_in->len; i++) {
      if (qd_pack_get_rules(self->built_in->pdata[i]) == rules)
        g_list_store_append(list, self->built_in->pdata[i]);
    }
    g_hash_table_insert(self->built_in_lists, (gpointer)rules, list);
  }
  return G_LIST_MODEL(list);
}

GListModel *
qd_library_get_mine(QdLibrary *self)
{
  return G_LIST_MODEL(self->mine);
}

gboolean
qd_library_is_loading(QdLibrary *self)
{
  return self->loading;
}

QdPack *
qd_library_find(QdLibrary *self, const char *id)
{
  if (!find_loaded(self, id))
    finish_loading(self);
  return find_loaded(self, id);
}

/* A file's name owes nothing to what the user typed. */
static QdPack *
add_new(QdLibrary *self, QdPack *pack)
{
  g_autofree char *name = g_uuid_string_random();

  if (!qd_pack_get_id(pack) || find_loaded(self, qd_pack_get_id(pack)))
    qd_pack_set_id(pack, name);
  on_pack_changed(add_entry(self, pack, name, (QdStamp){ 0 }));
  return pack;
}

static QdPack *
add_empty(QdLibrary *self, const char *id, const char *title)
{
  g_autoptr(QdPack) pack = qd_pack_new(NULL);

  qd_pack_set_id(pack, id);
  qd_pack_set_title(pack, title);
  return add_new(self, pack);
}

QdPack *
qd_library_create(QdLibrary *self, const char *title)
{
  return add_empty(self, NULL, title);
}

QdPack *
qd_library_ensure(QdLibrary *self, const char *id, const char *title)
{
  QdPack *pack = qd_library_find(self, id);

  return pack ? pack : add_empty(self, id, title);
}

QdPack *
qd_library_import(QdLibrary *self, QdPack *pack)
{
  finish_loading(self);
  for (guint i = 0; i < self->entries->len; i++) {
    const Entry *entry = self->entries->pdata[i];

    if (entry->state == ENTRY_LISTED && qd_pack_equal(entry->pack, pack))
      return entry->pack;
  }
  return add_new(self, pack);
}

void
qd_library_delete(QdLibrary *self, QdPack *pack)
{
  Entry *entry = find_entry(self, pack);

  g_return_if_fail(entry != NULL);

  qd_document_changed(entry->document);
  set_state(entry, ENTRY_DELETED);
}

void
qd_library_restore(QdLibrary *self, QdPack *pack)
{
  Entry *entry = find_entry(self, pack);

  g_return_if_fail(entry != NULL);

  if (entry->state != ENTRY_LISTED && find_loaded(self, qd_pack_get_id(pack))) {
    g_autofree char *id = g_uuid_string_random();

    qd_pack_set_id(pack, id);
  }
  qd_document_changed(entry->document);
  set_state(entry, ENTRY_LISTED);
}
