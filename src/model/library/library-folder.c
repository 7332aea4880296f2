/* Following the folder of My Levels, which other programs may change at any time. */
#include "model/library/library-private.h"

#include <glib/gi18n.h>

/* Long enough for a text editor to finish saving. */
#define RESCAN_DELAY_MS 300

static void schedule_scan(QdLibrary *self);

/* What one scan's findings are set against. */
typedef struct {
  GHashTable *entries;  /* by the name of their file; each is taken out when that is found */
  GPtrArray *in_flight; /* the names of the files that are being written */
  GPtrArray *newcomers; /* QdFound, borrowed */
} Survey;

static Survey
begin_survey(QdLibrary *self)
{
  Survey survey = { g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                    g_ptr_array_new_with_free_func(g_free), g_ptr_array_new() };

  for (guint i = 0; i < self->entries->len; i++) {
    Entry *entry = self->entries->pdata[i];
    const char *name = qd_document_get_name(entry->document);

    if (qd_stamp_exists(qd_document_get_stamp(entry->document)))
      g_hash_table_insert(survey.entries, g_strdup(name), entry);
    if (qd_document_is_writing(entry->document))
      g_ptr_array_add(survey.in_flight, g_strdup(name));
  }
  return survey;
}

static void
end_survey(Survey *survey)
{
  g_hash_table_unref(survey->entries);
  g_ptr_array_unref(survey->in_flight);
  g_ptr_array_unref(survey->newcomers);
}

/* Whether a file of this name could be the result of a write that has not reported back. */
static gboolean
may_be_in_flight(const Survey *survey, const char *name)
{
  for (guint i = 0; i < survey->in_flight->len; i++) {
    if (g_str_has_prefix(name, survey->in_flight->pdata[i]))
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

static int
compare_latest_first(gconstpointer a, gconstpointer b)
{
  gint64 time_a = (*(QdFound *const *)a)->stamp.modified;
  gint64 time_b = (*(QdFound *const *)b)->stamp.modified;

  return (time_a < time_b) - (time_a > time_b);
}

static void
adopt_files(QdLibrary *self, GPtrArray *files, guint position)
{
  g_autoptr(GPtrArray) packs = g_ptr_array_new();

  if (files->len == 0)
    return;
  qd_library_settle_ids(self, files);
  g_ptr_array_sort(files, compare_latest_first);
  for (guint i = 0; i < files->len; i++) {
    QdFound *found = files->pdata[i];

    qd_library_add_entry(self, found->content, found->name, found->stamp)->state = ENTRY_LISTED;
    g_ptr_array_add(packs, found->content);
  }
  g_list_store_splice(self->mine, position, 0, packs->pdata, packs->len);
}

static void
reload_entry(QdLibrary *self, Entry *entry, QdFound *found)
{
  g_autofree char *id = g_strdup(qd_pack_get_id(found->content));

  qd_document_set_stamp(entry->document, found->stamp);
  qd_pack_reload(entry->pack, found->content);
  /* The next start would give it the id that it now states. */
  if (id && !g_str_equal(id, qd_pack_get_id(entry->pack)) && !qd_library_find_loaded(self, id))
    qd_library_change_id(self, entry->pack, id);
  if (!entry->told_of_reload) {
    /* Translators: %s is the title of a pack. */
    qd_writer_tell(self->writer, g_strdup_printf(_("“%s” was changed on disk, and was read again"),
                                                 qd_pack_get_display_title(entry->pack)));
  }
  entry->told_of_reload = TRUE;
}

static void
apply_finding(QdLibrary *self, QdFound *found, Survey *survey)
{
  Entry *entry = g_hash_table_lookup(survey->entries, found->name);

  g_hash_table_remove(survey->entries, found->name);
  if (found->content)
    qd_pack_set_time(found->content, found->stamp.modified / 1000);
  if (found->notice)
    qd_writer_tell(self->writer, g_steal_pointer(&found->notice));

  if (!found->unchanged)
    g_hash_table_remove(self->unusable, found->name);

  if (!found->unchanged && !found->content) {
    g_hash_table_insert(self->unusable, g_strdup(found->name),
                        g_memdup2(&found->stamp, sizeof(QdStamp)));
  } else if (entry && !is_as_scanned(self, entry)) {
    /* A write that is still to come brings another scan by itself; one under way may not. */
    if (found->content &&
        (qd_document_is_writing(entry->document) || !qd_document_is_pending(entry->document)))
      schedule_scan(self);
  } else if (entry) {
    if (found->content)
      reload_entry(self, entry, found);
    qd_library_entry_set_state(entry, ENTRY_LISTED);
  } else if (found->content && may_be_in_flight(survey, found->name)) {
    schedule_scan(self);
  } else if (found->content) {
    g_ptr_array_add(survey->newcomers, found);
  }
}

/* Moving a file changes nothing in its stamp. */
static gboolean
follow_rename(Entry *entry, GPtrArray *newcomers)
{
  for (guint i = 0; i < newcomers->len; i++) {
    const QdFound *found = newcomers->pdata[i];

    if (qd_stamp_equal(found->stamp, qd_document_get_stamp(entry->document))) {
      qd_document_set_name(entry->document, found->name);
      g_ptr_array_remove_index(newcomers, i);
      return TRUE;
    }
  }
  return FALSE;
}

static void
apply_findings(QdLibrary *self, GPtrArray *files, gboolean is_first)
{
  Survey survey = begin_survey(self);
  GHashTableIter missing;

  for (guint i = 0; i < files->len; i++)
    apply_finding(self, files->pdata[i], &survey);
  g_hash_table_iter_init(&missing, survey.entries);
  for (Entry *entry; g_hash_table_iter_next(&missing, NULL, (gpointer *)&entry);) {
    if (entry->state != ENTRY_LISTED || !is_as_scanned(self, entry) ||
        follow_rename(entry, survey.newcomers))
      continue;
    /* Translators: %s is the title of a pack. */
    qd_writer_tell(self->writer, g_strdup_printf(_("“%s” was removed from the disk"),
                                                 qd_pack_get_display_title(entry->pack)));
    qd_library_entry_set_state(entry, ENTRY_VANISHED);
  }
  adopt_files(self, survey.newcomers,
              is_first ? g_list_model_get_n_items(G_LIST_MODEL(self->mine)) : 0);
  end_survey(&survey);
}

static void
scan_in_thread(gpointer data)
{
  QdLibrary *self = data;

  self->found = qd_disk_scan(qd_writer_get_root(self->writer), &qd_pack_file_kind, self->skipped,
                             &self->scan_error);
}

static void
on_scanned(gpointer data)
{
  QdLibrary *self = data;
  g_autoptr(GPtrArray) files = g_steal_pointer(&self->found);
  g_autoptr(GError) error = g_steal_pointer(&self->scan_error);
  gboolean was_loading = self->loading;

  self->scan = NULL;
  self->loading = FALSE;
  if (files)
    apply_findings(self, files, was_loading);
  else if (!self->told_of_error)
    qd_writer_tell(self->writer, g_strdup(error->message));
  self->told_of_error = files == NULL;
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
qd_library_start(QdLibrary *self, QdProgress *progress)
{
  g_autofree char *path = get_folder(self);
  g_autoptr(GFile) folder = g_file_new_for_path(path);

  self->progress = g_object_ref(progress);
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
