#include "model/storage/saved-games.h"

#include <glib/gi18n.h>

#include "model/storage/save-file.h"

/* The two keys that a file's context has beyond those of the game itself. */
#define SLOT_KEY "slot"
#define TIME_KEY "saved-at"

typedef struct {
  QdSavedGames *games;
  char *name;
  QdSave *save; /* NULL: the slot is empty */
  gint64 time;
  QdDocument *document;
} Slot;

struct QdSavedGames {
  QdWriter *writer;
  GHashTable *slots; /* by name */
  gint64 latest_time;
};

static gpointer
snapshot_slot(gpointer owner)
{
  const Slot *slot = owner;

  if (!slot->save)
    return NULL;

  QdSave *copy = qd_save_copy(slot->save);

  g_hash_table_insert(copy->context, g_strdup(SLOT_KEY), g_strdup(slot->name));
  g_hash_table_insert(copy->context, g_strdup(TIME_KEY),
                      g_strdup_printf("%" G_GINT64_FORMAT, slot->time));
  return copy;
}

static void
on_forked(gpointer owner, gboolean was_protected)
{
  const Slot *slot = owner;

  qd_writer_tell(slot->games->writer,
                 g_strdup(_("Another Quadrille has saved a game in this place. Both are kept.")));
}

static const QdDocumentClass slot_class = { &qd_save_file_kind, snapshot_slot, on_forked };

static void
slot_free(gpointer data)
{
  Slot *slot = data;

  qd_document_free(slot->document);
  g_clear_pointer(&slot->save, qd_save_free);
  g_free(slot->name);
  g_free(slot);
}

static Slot *
add_slot(QdSavedGames *self, const char *name, const char *file_name, QdStamp stamp)
{
  Slot *slot = g_new0(Slot, 1);

  slot->games = self;
  slot->name = g_strdup(name);
  slot->document = qd_document_new(self->writer, &slot_class, slot, file_name, stamp);
  g_hash_table_replace(self->slots, slot->name, slot);
  return slot;
}

/* Of two files for one slot the later is used. The other waits on disk until that game is over. */
static void
adopt_file(QdSavedGames *self, QdFound *found)
{
  QdSave *save = found->content;
  const char *name = g_hash_table_lookup(save->context, SLOT_KEY);
  const char *time_text = g_hash_table_lookup(save->context, TIME_KEY);

  if (!name || !time_text)
    return;

  gint64 time = CLAMP(g_ascii_strtoll(time_text, NULL, 10), 0, G_MAXINT64 / 2);
  Slot *slot = g_hash_table_lookup(self->slots, name);

  if (slot && slot->time >= time)
    return;
  slot = add_slot(self, name, found->name, found->stamp);
  slot->save = g_steal_pointer(&found->content);
  slot->time = time;
  self->latest_time = MAX(self->latest_time, time);
  g_hash_table_remove(save->context, SLOT_KEY);
  g_hash_table_remove(save->context, TIME_KEY);
}

QdSavedGames *
qd_saved_games_load(QdWriter *writer)
{
  QdSavedGames *self = g_new0(QdSavedGames, 1);
  g_autoptr(GPtrArray) files = qd_writer_load(writer, &qd_save_file_kind);

  self->writer = g_object_ref(writer);
  self->slots = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, slot_free);
  for (guint i = 0; i < files->len; i++)
    adopt_file(self, files->pdata[i]);
  return self;
}

void
qd_saved_games_free(QdSavedGames *self)
{
  g_hash_table_unref(self->slots);
  g_object_unref(self->writer);
  g_free(self);
}

const QdSave *
qd_saved_games_get(QdSavedGames *self, const char *slot_name)
{
  const Slot *slot = g_hash_table_lookup(self->slots, slot_name);

  return slot ? slot->save : NULL;
}

gboolean
qd_saved_games_set(QdSavedGames *self, const char *slot_name, QdSave *save)
{
  if (!save && !qd_saved_games_get(self, slot_name))
    return FALSE;

  Slot *slot = g_hash_table_lookup(self->slots, slot_name);

  if (!slot) {
    g_autofree char *file_name = qd_disk_make_name(slot_name);

    slot = add_slot(self, slot_name, file_name, (QdStamp){ 0 });
  }

  gboolean list_changed = !save || !slot->save || slot->time != self->latest_time;

  g_clear_pointer(&slot->save, qd_save_free);
  slot->save = save;
  if (save) {
    /* The order must hold even if the clock is set back. */
    self->latest_time = MAX(g_get_real_time(), self->latest_time + 1);
    slot->time = self->latest_time;
  }
  qd_document_changed(slot->document);
  return list_changed;
}

static int
compare_latest_first(gconstpointer a, gconstpointer b)
{
  gint64 time_a = ((const Slot *)a)->time;
  gint64 time_b = ((const Slot *)b)->time;

  return (time_a < time_b) - (time_a > time_b);
}

GStrv
qd_saved_games_list(QdSavedGames *self)
{
  g_autoptr(GList) slots = g_list_sort(g_hash_table_get_values(self->slots), compare_latest_first);
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();

  for (const GList *link = slots; link; link = link->next) {
    const Slot *slot = link->data;

    if (slot->save)
      g_strv_builder_add(names, slot->name);
  }
  return g_strv_builder_end(names);
}
