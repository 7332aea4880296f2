#include "model/library/versions.h"

#include <glib/gi18n.h>

#include "model/library/difference.h"
#include "model/library/library-private.h"

typedef struct {
  QdStore *store; /* weak */
  QdPack *mine;
  QdPack *earlier;
} Update;

/* A new array of the packs in My Levels, which are borrowed. */
static GPtrArray *
list_mine(QdStore *store)
{
  QdLibrary *library = qd_store_get_library(store);
  GPtrArray *packs = g_ptr_array_new();

  qd_library_finish_loading(library);
  for (guint i = 0; i < library->entries->len; i++) {
    const Entry *entry = library->entries->pdata[i];

    if (entry->state == ENTRY_LISTED)
      g_ptr_array_add(packs, entry->pack);
  }
  return packs;
}

static gboolean
is_version_of(QdPack *mine, QdPack *received)
{
  const char *id = qd_pack_get_id(received);
  const QdOrigin *origin = qd_pack_get_origin(mine);

  return id && (g_str_equal(id, qd_pack_get_id(mine)) || (origin && g_str_equal(id, origin->id)));
}

static QdPack *
find_same(QdStore *store, QdPack *received)
{
  g_autoptr(GPtrArray) packs = list_mine(store);
  QdPack *alike = NULL;

  for (guint i = 0; i < packs->len; i++) {
    QdPack *mine = packs->pdata[i];

    if (!is_version_of(mine, received))
      alike = alike || !qd_pack_equal(mine, received) ? alike : mine;
    else if (qd_difference_is_empty(qd_difference_between(mine, received)))
      return mine;
  }
  return alike;
}

QdEdits
qd_versions_get_edits(QdPack *mine)
{
  const QdOrigin *origin = qd_pack_get_origin(mine);

  if (!origin)
    return QD_EDITS_UNKNOWN;

  g_autofree char *digest = qd_pack_digest(mine);

  return g_str_equal(digest, origin->digest) ? QD_EDITS_NONE : QD_EDITS_SOME;
}

/* Of several versions, one without the player's edits; and of those, the latest. */
static QdPack *
find_nearest(QdStore *store, QdPack *received)
{
  g_autoptr(GPtrArray) packs = list_mine(store);
  QdPack *nearest = NULL;
  gboolean nearest_is_clean = FALSE;

  for (guint i = 0; i < packs->len; i++) {
    QdPack *mine = packs->pdata[i];

    if (!is_version_of(mine, received))
      continue;

    gboolean is_clean = qd_versions_get_edits(mine) == QD_EDITS_NONE;

    if (!nearest || is_clean > nearest_is_clean ||
        (is_clean == nearest_is_clean && qd_pack_get_time(mine) > qd_pack_get_time(nearest))) {
      nearest = mine;
      nearest_is_clean = is_clean;
    }
  }
  return nearest;
}

QdPack *
qd_versions_find_other(QdStore *store, QdPack *received)
{
  QdPack *nearest = find_nearest(store, received);

  return nearest && !find_same(store, received) ? nearest : NULL;
}

static void
note_origin(QdPack *received)
{
  const char *id = qd_pack_get_id(received);
  g_autofree char *digest = id ? qd_pack_digest(received) : NULL;

  qd_pack_set_origin(received, id ? qd_origin_new(id, qd_pack_get_title(received), digest) : NULL);
}

static void
make_title_unique(QdStore *store, QdPack *pack)
{
  g_autoptr(GPtrArray) packs = list_mine(store);
  g_autoptr(GHashTable) titles = g_hash_table_new(g_str_hash, g_str_equal);
  g_autofree char *title = g_strdup(qd_pack_get_display_title(pack));

  for (guint i = 0; i < packs->len; i++)
    g_hash_table_add(titles, (char *)qd_pack_get_display_title(packs->pdata[i]));
  for (int number = 2; g_hash_table_contains(titles, qd_pack_get_display_title(pack)); number++) {
    /* Translators: a pack's title, and a number that tells it from another of that title. */
    g_autofree char *numbered = g_strdup_printf(C_("pack title", "%s (%d)"), title, number);

    qd_pack_set_title(pack, numbered);
  }
}

static void
add_beside(QdStore *store, QdPack *pack, QdPack *other)
{
  make_title_unique(store, pack);
  qd_library_add(qd_store_get_library(store), pack);
  qd_progress_inherit(qd_store_get_progress(store), pack, qd_pack_get_id(other));
}

QdPack *
qd_versions_add(QdStore *store, QdPack *received)
{
  QdPack *same = find_same(store, received);

  if (same)
    return same;

  QdPack *other = find_nearest(store, received);

  note_origin(received);
  if (other)
    add_beside(store, received, other);
  else
    qd_library_add(qd_store_get_library(store), received);
  return received;
}

static void
undo_update(gpointer data)
{
  const Update *update = data;

  if (!update->store)
    return;
  /* Edits that were made since the update are not to be lost either. */
  if (qd_versions_get_edits(update->mine) == QD_EDITS_NONE)
    qd_pack_swap(update->mine, update->earlier);
  else
    add_beside(update->store, update->earlier, update->mine);
}

static void
free_update(gpointer data)
{
  Update *update = data;

  g_clear_weak_pointer(&update->store);
  g_object_unref(update->mine);
  g_object_unref(update->earlier);
  g_free(update);
}

void
qd_versions_update(QdStore *store, QdPack *mine, QdPack *received)
{
  const QdOrigin *origin = qd_pack_get_origin(mine);
  Update *update = g_new0(Update, 1);

  note_origin(received);
  /* A title that the player has chosen stays. */
  if (origin && !g_str_equal(origin->title, qd_pack_get_title(mine)))
    qd_pack_set_title(received, qd_pack_get_title(mine));
  qd_pack_swap(mine, received);

  /* Translators: %s is the title of a pack. */
  g_autofree char *news = g_strdup_printf(_("“%s” updated"), qd_pack_get_display_title(mine));

  g_set_weak_pointer(&update->store, store);
  update->mine = g_object_ref(mine);
  update->earlier = g_object_ref(received);
  qd_store_offer_undo(store, news, undo_update, update, free_update);
}
