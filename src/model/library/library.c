#include "model/library/library-private.h"

#include <glib/gi18n.h>

#define NEARLY_FULL ((gint64)QD_MAX_FILE_SIZE / 8 * 7)

enum {
  PROP_LOADING = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(QdLibrary, qd_library, G_TYPE_OBJECT)

static gpointer
snapshot_entry(gpointer owner)
{
  const Entry *entry = owner;

  if (entry->state == ENTRY_DELETED)
    return NULL;

  QdPackData *data = qd_pack_to_data(entry->pack);

  qd_origin_put(qd_pack_get_origin(entry->pack), data);
  return data;
}

/* The file that was left alone keeps the id. */
static void
on_forked(gpointer owner, gboolean was_protected)
{
  Entry *entry = owner;
  const char *title = qd_pack_get_display_title(entry->pack);

  qd_library_name_after_file(entry);
  qd_document_changed(entry->document);
  if (was_protected) {
    qd_writer_tell(
        entry->library->writer,
        /* Translators: %s is the title of a pack. */
        g_strdup_printf(_("“%s” is write-protected, so your changes are saved in a copy."), title));
  } else {
    qd_writer_tell(
        entry->library->writer,
        /* Translators: %s is the title of a pack. */
        g_strdup_printf(_("“%s” was also changed elsewhere. Both versions are kept."), title));
  }
}

static void
on_written(gpointer owner)
{
  Entry *entry = owner;
  gint64 size = qd_document_get_stamp(entry->document).size;
  gboolean is_nearly_full = size > NEARLY_FULL;

  if (is_nearly_full && !entry->told_of_size) {
    qd_writer_tell(
        entry->library->writer,
        /* Translators: %s is the title of a pack. */
        g_strdup_printf(
            _("“%s” takes %d of the %d MiB that a pack can hold. Put further levels in another pack."),
            qd_pack_get_display_title(entry->pack), (int)(size >> 20),
            (int)(QD_MAX_FILE_SIZE >> 20)));
  }
  entry->told_of_size = is_nearly_full;
}

static const QdDocumentClass entry_class = { &qd_pack_file_kind, snapshot_entry, on_forked,
                                             on_written };

void
qd_library_entry_set_state(Entry *entry, EntryState state)
{
  GListStore *mine = entry->library->mine;
  gboolean was_listed = entry->state == ENTRY_LISTED;

  /* While it was away, another pack may have come with its id. */
  if (!was_listed && state == ENTRY_LISTED &&
      qd_library_find_loaded(entry->library, qd_pack_get_id(entry->pack)))
    qd_library_name_after_file(entry);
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
  qd_library_entry_set_state(entry, ENTRY_LISTED);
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

Entry *
qd_library_add_entry(QdLibrary *self, QdPack *pack, const char *name, QdStamp stamp)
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

QdPack *
qd_library_find_loaded(QdLibrary *self, const char *id)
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

void
qd_library_finish_loading(QdLibrary *self)
{
  if (self->loading && self->scan)
    qd_errand_wait(self->scan);
}

static void
qd_library_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean(value, QD_LIBRARY(object)->loading);
}

static void
qd_library_dispose(GObject *object)
{
  qd_library_stop(QD_LIBRARY(object));
  G_OBJECT_CLASS(qd_library_parent_class)->dispose(object);
}

static void
qd_library_finalize(GObject *object)
{
  QdLibrary *self = QD_LIBRARY(object);

  g_ptr_array_unref(self->entries);
  g_ptr_array_unref(self->built_in);
  g_hash_table_unref(self->built_in_lists);
  g_object_unref(self->mine);
  g_clear_object(&self->progress);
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
  self->loading = TRUE;
}

QdLibrary *
qd_library_load(QdWriter *writer)
{
  QdLibrary *self = g_object_new(QD_TYPE_LIBRARY, NULL);

  self->writer = g_object_ref(writer);
  self->built_in = qd_built_in_packs_load();
  qd_library_prepare_folder(self);
  return self;
}

GPtrArray *
qd_library_list_built_in(QdLibrary *self)
{
  return self->built_in;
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
  if (!qd_library_find_loaded(self, id))
    qd_library_finish_loading(self);
  return qd_library_find_loaded(self, id);
}

/* A file's name owes nothing to what the user typed. */
void
qd_library_add(QdLibrary *self, QdPack *pack)
{
  g_autofree char *name = g_uuid_string_random();

  if (!qd_pack_get_id(pack) || qd_library_find_loaded(self, qd_pack_get_id(pack)))
    qd_pack_set_id(pack, name);
  qd_pack_set_time(pack, g_get_real_time());
  on_pack_changed(qd_library_add_entry(self, pack, name, (QdStamp){ 0 }));
}

static QdPack *
add_empty(QdLibrary *self, const char *id, const char *title)
{
  g_autoptr(QdPack) pack = qd_pack_new(NULL);

  qd_pack_set_id(pack, id);
  qd_pack_set_title(pack, title);
  qd_library_add(self, pack);
  return pack;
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

void
qd_library_delete(QdLibrary *self, QdPack *pack)
{
  Entry *entry = find_entry(self, pack);

  g_return_if_fail(entry != NULL);

  qd_document_changed(entry->document);
  qd_library_entry_set_state(entry, ENTRY_DELETED);
}

void
qd_library_restore(QdLibrary *self, QdPack *pack)
{
  Entry *entry = find_entry(self, pack);

  g_return_if_fail(entry != NULL);

  qd_document_changed(entry->document);
  qd_library_entry_set_state(entry, ENTRY_LISTED);
}
