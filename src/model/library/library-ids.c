/* Which pack has which id. Results are filed under ids, but a file that was typed has none, and one
 * that was copied has another's. Such a pack is named after its file, and the file is not touched.
 * Whenever a pack's id changes, its results go with it. */
#include "model/library/library-private.h"

#define FILE_PREFIX "file-"

static char *
id_for_file(const char *name, int attempt)
{
  g_autofree char *valid = g_utf8_make_valid(name, -1);

  return g_strdup_printf(FILE_PREFIX "%d-%s", attempt, valid);
}

/* The ids in use. They are borrowed. */
static GHashTable *
list_ids(QdLibrary *self)
{
  GHashTable *ids = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < self->built_in->len; i++)
    g_hash_table_add(ids, (char *)qd_pack_get_id(self->built_in->pdata[i]));
  for (guint i = 0; i < self->entries->len; i++) {
    const Entry *entry = self->entries->pdata[i];

    if (entry->state == ENTRY_LISTED)
      g_hash_table_add(ids, (char *)qd_pack_get_id(entry->pack));
  }
  return ids;
}

static char *
find_free_id(GHashTable *taken, const char *name)
{
  for (int attempt = 1;; attempt++) {
    g_autofree char *id = id_for_file(name, attempt);

    if (!g_hash_table_contains(taken, id))
      return g_steal_pointer(&id);
  }
}

void
qd_library_change_id(QdLibrary *self, QdPack *pack, const char *id)
{
  g_autofree char *old = g_strdup(qd_pack_get_id(pack));

  qd_pack_set_id(pack, id);
  qd_progress_inherit(self->progress, pack, old);
}

void
qd_library_name_after_file(Entry *entry)
{
  g_autoptr(GHashTable) taken = list_ids(entry->library);
  g_autofree char *id = find_free_id(taken, qd_document_get_name(entry->document));

  qd_library_change_id(entry->library, entry->pack, id);
}

/* As file managers name a copy, and as we do: “NAME (copy)”, “NAME 2” and “NAME-2”. */
static gboolean
is_named_as_copy(const QdFound *copy, const QdFound *original)
{
  if (!g_str_has_prefix(copy->name, original->name))
    return FALSE;

  const char *rest = copy->name + strlen(original->name);

  return rest[0] == ' ' || (rest[0] == '-' && g_ascii_isdigit(rest[1]));
}

static gboolean
was_copy_before(QdLibrary *self, const QdFound *found)
{
  g_autofree char *id = id_for_file(found->name, 1);

  return !g_str_equal(id, qd_pack_get_id(found->content)) &&
         qd_progress_is_filed(self->progress, id);
}

/* For two files that state one id. */
static gboolean
is_original_of(QdLibrary *self, const QdFound *a, const QdFound *b)
{
  if (is_named_as_copy(a, b) || is_named_as_copy(b, a))
    return is_named_as_copy(b, a);
  if (was_copy_before(self, a) != was_copy_before(self, b))
    return was_copy_before(self, b);
  return a->stamp.arrived < b->stamp.arrived;
}

/* The files (QdFound) that may have the id that they state, by that id. */
static GHashTable *
find_originals(QdLibrary *self, GPtrArray *files, GHashTable *taken)
{
  GHashTable *originals = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < files->len; i++) {
    QdFound *found = files->pdata[i];
    const char *id = qd_pack_get_id(found->content);

    if (!id || g_hash_table_contains(taken, id))
      continue;

    const QdFound *rival = g_hash_table_lookup(originals, id);

    if (!rival || is_original_of(self, found, rival))
      g_hash_table_insert(originals, g_strdup(id), found);
  }
  return originals;
}

/* A copy starts with the original's results, and from then on each has its own. Its progress file,
 * even if empty, tells a later start which of the two is the copy. */
static void
give_own_id(QdLibrary *self, QdFound *found, GHashTable *taken)
{
  QdPack *pack = found->content;
  g_autofree char *id = find_free_id(taken, found->name);

  if (qd_pack_get_id(pack) && !qd_progress_is_filed(self->progress, id)) {
    qd_library_change_id(self, pack, id);
    qd_progress_file(self->progress, pack);
  } else {
    qd_pack_set_id(pack, id);
  }
  g_hash_table_add(taken, (char *)qd_pack_get_id(pack));
}

/* Results that were filed under a file's name are left behind when that file is renamed, is given
 * an id, or outlives its original. They go to whichever pack has their boards. */
static void
hand_on_orphans(QdLibrary *self, GPtrArray *files, GHashTable *taken)
{
  g_autoptr(GList) ids = qd_progress_list_filed(self->progress);

  for (const GList *id = ids; id; id = id->next) {
    if (!g_str_has_prefix(id->data, FILE_PREFIX) || g_hash_table_contains(taken, id->data))
      continue;
    for (guint i = 0; i < files->len; i++)
      qd_progress_inherit_results(self->progress, ((QdFound *)files->pdata[i])->content, id->data);
  }
}

void
qd_library_settle_ids(QdLibrary *self, GPtrArray *files)
{
  g_autoptr(GHashTable) taken = list_ids(self);
  g_autoptr(GHashTable) originals = find_originals(self, files, taken);
  g_autoptr(GPtrArray) others = g_ptr_array_new();

  for (guint i = 0; i < files->len; i++) {
    QdFound *found = files->pdata[i];
    const char *id = qd_pack_get_id(found->content);

    if (id && g_hash_table_lookup(originals, id) == found)
      g_hash_table_add(taken, (char *)id);
    else
      g_ptr_array_add(others, found);
  }
  for (guint i = 0; i < others->len; i++)
    give_own_id(self, others->pdata[i], taken);
  hand_on_orphans(self, files, taken);
}
