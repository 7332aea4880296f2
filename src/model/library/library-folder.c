/* Following the folder of My Levels, which other programs may change at any time. */
#include "model/library/library-private.h"

#include <glib/gi18n.h>

/* Long enough for a text editor to finish saving. */
#define RESCAN_DELAY_MS 300

static void schedule_scan(QdLibrary *self);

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
  for (int attempt = 1; !qd_pack_get_id(pack) || qd_library_find_loaded(self, qd_pack_get_id(pack));
       attempt++) {
    g_autofree char *name = g_utf8_make_valid(found->name, -1);
    g_autofree char *id = g_strdup_printf("file-%d-%s", attempt, name);

    qd_pack_set_id(pack, id);
  }

  Entry *entry = qd_library_add_entry(self, pack, found->name, found->stamp);

  /* The most recently changed comes first. */
  for (guint i = 0; i < self->entries->len; i++) {
    const Entry *other = self->entries->pdata[i];
    QdStamp stamp = qd_document_get_stamp(other->document);

    entry->last_position += other->state == ENTRY_LISTED &&
                            (!qd_stamp_exists(stamp) || stamp.modified > found->stamp.modified);
  }
  qd_library_entry_set_state(entry, ENTRY_LISTED);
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
    qd_library_entry_set_state(entry, ENTRY_LISTED);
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

  self->found = qd_disk_scan(qd_writer_get_root(self->writer), &qd_pack_file_kind, self->skipped);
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
      qd_library_entry_set_state(entry, ENTRY_VANISHED);
    }
  }
  g_clear_pointer(&self->known, g_hash_table_unref);
  g_clear_pointer(&self->skipped, g_hash_table_unref);
  if (was_loading)
    g_object_notify(G_OBJECT(self), "loading");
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
  return g_build_filename(qd_writer_get_root(self->writer), qd_pack_file_kind.folder, NULL);
}

void
qd_library_prepare_folder(QdLibrary *self)
{
  g_autofree char *folder = get_folder(self);

  /* GIO would poll for a folder that is missing. A failure is reported by the first write. */
  g_mkdir_with_parents(folder, 0700);
}

void
qd_library_start(QdLibrary *self)
{
  g_autofree char *path = get_folder(self);
  g_autoptr(GFile) folder = g_file_new_for_path(path);

  self->unusable = stamp_table_new();
  self->monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor)
    g_signal_connect_object(self->monitor, "changed", G_CALLBACK(schedule_scan), self,
                            G_CONNECT_SWAPPED);
  self->scan = qd_errand_start(scan_in_thread, on_scanned, self);
}

void
qd_library_stop(QdLibrary *self)
{
  if (self->scan)
    qd_errand_wait(self->scan);
  if (self->monitor)
    g_file_monitor_cancel(self->monitor);
  g_clear_object(&self->monitor);
  g_clear_handle_id(&self->rescan_id, g_source_remove);
  g_clear_pointer(&self->unusable, g_hash_table_unref);
}
