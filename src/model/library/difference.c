#include "model/library/difference.h"

#include <glib/gi18n.h>

#include "model/library/digest.h"
#include "model/store-private.h"

#define UNPAIRED (-1)

typedef const char *(*KeyFunc)(QdLevelItem *item);

/* Which level of the old pack each of the new one stands for. */
typedef struct {
  QdPack *old;
  QdPack *new;
  int *partners;  /* by new position */
  gboolean *used; /* by old position */
} Pairing;

static const char *
get_level_id(QdLevelItem *item)
{
  return qd_level_item_get_level(item)->id;
}

/* Pairs those of the remaining levels that have the same key, in order. */
static void
pair_by(Pairing *pairing, KeyFunc key_of)
{
  g_autoptr(GHashTable) waiting =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_queue_free);

  for (guint i = 0; i < qd_pack_get_n_levels(pairing->old); i++) {
    if (pairing->used[i])
      continue;

    const char *key = key_of(qd_pack_get_item(pairing->old, i));

    if (!g_hash_table_contains(waiting, key))
      g_hash_table_insert(waiting, (char *)key, g_queue_new());
    g_queue_push_tail(g_hash_table_lookup(waiting, key), GUINT_TO_POINTER(i));
  }
  for (guint i = 0; i < qd_pack_get_n_levels(pairing->new); i++) {
    GQueue *queue = g_hash_table_lookup(waiting, key_of(qd_pack_get_item(pairing->new, i)));

    if (pairing->partners[i] == UNPAIRED && queue && !g_queue_is_empty(queue)) {
      pairing->partners[i] = GPOINTER_TO_INT(g_queue_pop_head(queue));
      pairing->used[pairing->partners[i]] = TRUE;
    }
  }
}

/* A par that is no better than ours is no news: our own solver may have improved it. */
static gboolean
has_changed(QdLevelItem *old, QdLevelItem *new)
{
  int old_par = qd_level_item_get_level(old)->par;
  int new_par = qd_level_item_get_level(new)->par;

  return !g_str_equal(qd_level_item_get_digest(old), qd_level_item_get_digest(new)) ||
         (new_par != QD_NO_PAR && (old_par == QD_NO_PAR || new_par < old_par));
}

/* Covers the pack's file, less its id, its title and the levels that we can read. */
static char *
digest_details(QdPack *pack)
{
  g_autoptr(QdPackData) data = qd_pack_to_data(pack);

  g_clear_pointer(&data->id, g_free);
  g_clear_pointer(&data->title, g_free);
  g_ptr_array_set_size(data->levels, 0);
  /* The version follows the other levels. */
  for (guint i = 0; i < data->unreadable->len; i++)
    g_array_index(data->unreadable, QdUnreadable, i).version = 1;

  char *text = qd_pack_data_write(data, NULL);

  return qd_digest_take(text ? text : g_strdup(""));
}

QdDifference
qd_difference_between(QdPack *old, QdPack *new)
{
  guint n_levels = qd_pack_get_n_levels(new);
  g_autofree int *partners = g_new0(int, n_levels);
  g_autofree gboolean *used = g_new0(gboolean, qd_pack_get_n_levels(old));
  g_autofree char *old_details = digest_details(old);
  g_autofree char *new_details = digest_details(new);
  Pairing pairing = { old, new, partners, used };
  QdDifference difference = { .n_removed = (int)qd_pack_get_n_levels(old),
                              .details = !g_str_equal(old_details, new_details) };
  int previous = UNPAIRED;

  for (guint i = 0; i < n_levels; i++)
    partners[i] = UNPAIRED;
  /* Ids come last, since a file that has none is given them by place. */
  pair_by(&pairing, qd_level_item_get_digest);
  pair_by(&pairing, qd_level_item_get_fingerprint);
  pair_by(&pairing, get_level_id);
  for (guint i = 0; i < n_levels; i++) {
    if (partners[i] == UNPAIRED) {
      difference.n_new++;
      continue;
    }
    difference.n_removed--;
    difference.n_changed +=
        has_changed(qd_pack_get_item(old, partners[i]), qd_pack_get_item(new, i));
    difference.reordered |= partners[i] < previous;
    previous = partners[i];
  }
  return difference;
}

gboolean
qd_difference_is_empty(QdDifference difference)
{
  return difference.n_changed + difference.n_new + difference.n_removed == 0 &&
         !difference.reordered && !difference.details;
}

static GString *
add_part(GString *text)
{
  /* Translators: between the parts of a list, as in “3 levels changed, 2 new”. */
  return g_string_append(text, text->len > 0 ? C_("list separator", ", ") : "");
}

char *
qd_difference_describe(QdDifference difference)
{
  GString *text = g_string_new(NULL);
  int n = difference.n_changed;

  if (n > 0)
    g_string_printf(text, ngettext("%d level changed", "%d levels changed", n), n);
  n = difference.n_new;
  if (n > 0 && text->len == 0)
    g_string_printf(text, ngettext("%d new level", "%d new levels", n), n);
  else if (n > 0)
    /* Translators: of levels, as in “3 levels changed, 2 new”. */
    g_string_append_printf(add_part(text), ngettext("%d new", "%d new", n), n);
  n = difference.n_removed;
  if (n > 0 && text->len == 0)
    g_string_printf(text, ngettext("%d level removed", "%d levels removed", n), n);
  else if (n > 0)
    /* Translators: of levels, as in “3 levels changed, 2 removed”. */
    g_string_append_printf(add_part(text), ngettext("%d removed", "%d removed", n), n);
  if (difference.reordered) {
    /* Translators: one of the differences between two versions of a pack. */
    g_string_append(add_part(text), _("levels in another order"));
  }
  if (difference.details) {
    /* Translators: one of the differences between two versions of a pack: its author, say. */
    g_string_append(add_part(text), _("details changed"));
  }
  return g_string_free(text, FALSE);
}

char *
qd_pack_digest(QdPack *pack)
{
  g_autofree char *details = digest_details(pack);
  GString *parts = g_string_new(details);

  for (guint i = 0; i < qd_pack_get_n_levels(pack); i++)
    g_string_append(parts, qd_level_item_get_digest(qd_pack_get_item(pack, i)));
  return qd_digest_take(g_string_free(parts, FALSE));
}
