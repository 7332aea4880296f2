#include "model/editor/deletion.h"

#include <glib/gi18n.h>

typedef struct {
  guint position;
  QdLevel *level;
} Absentee;

struct _QdDeletion {
  GObject parent_instance;

  QdEditor *editor; /* weak: one that outlived its page would go on judging and changing the pack */
  QdPack *pack;
  GArray *absentees; /* in the order of their going */
};

G_DEFINE_FINAL_TYPE(QdDeletion, qd_deletion, G_TYPE_OBJECT)

static void
clear_absentee(gpointer absentee)
{
  qd_level_unref(((Absentee *)absentee)->level);
}

/* The editor's own undo may have brought some back. */
static void
forget_returned(QdDeletion *self)
{
  for (guint i = self->absentees->len; i > 0; i--) {
    if (qd_pack_find_id(self->pack, g_array_index(self->absentees, Absentee, i - 1).level->id) >= 0)
      g_array_remove_index(self->absentees, i - 1);
  }
}

static void
restore(gpointer data)
{
  QdDeletion *self = data;

  forget_returned(self);
  for (guint i = self->absentees->len; i > 0; i--) {
    const Absentee *absentee = &g_array_index(self->absentees, Absentee, i - 1);
    guint position = MIN(absentee->position, qd_pack_get_n_levels(self->pack));

    if (self->editor)
      qd_editor_insert(self->editor, position, &(const QdLevel *){ absentee->level }, 1);
    else
      qd_pack_insert(self->pack, position, absentee->level);
  }
  g_array_set_size(self->absentees, 0);
}

void
qd_deletion_add_chosen(QdDeletion *self, QdStore *store)
{
  const GArray *chosen = qd_editor_get_chosen(self->editor);

  if (chosen->len == 0)
    return;
  forget_returned(self);
  for (guint i = chosen->len; i > 0; i--) {
    guint position = g_array_index(chosen, guint, i - 1);
    Absentee absentee = { position, qd_level_ref(qd_pack_get_level(self->pack, position)) };

    g_array_append_val(self->absentees, absentee);
  }

  guint n_gone = self->absentees->len;
  QdLevelItem *item = qd_pack_get_item(self->pack, qd_editor_get_position(self->editor));
  g_autofree char *news =
      n_gone > 1
          ? g_strdup_printf(ngettext("%u level deleted", "%u levels deleted", n_gone), n_gone)
          /* Translators: %s is the title of a level. */
          : g_strdup_printf(_("“%s” deleted"), qd_level_item_get_title(item));

  qd_editor_remove(self->editor);
  qd_store_offer_undo(store, news, restore, g_object_ref(self), g_object_unref);
}

QdDeletion *
qd_deletion_new(QdEditor *editor)
{
  QdDeletion *self = g_object_new(QD_TYPE_DELETION, NULL);

  g_set_weak_pointer(&self->editor, editor);
  self->pack = g_object_ref(qd_editor_get_pack(editor));
  return self;
}

static void
qd_deletion_finalize(GObject *object)
{
  QdDeletion *self = QD_DELETION(object);

  g_clear_weak_pointer(&self->editor);
  g_object_unref(self->pack);
  g_array_unref(self->absentees);
  G_OBJECT_CLASS(qd_deletion_parent_class)->finalize(object);
}

static void
qd_deletion_class_init(QdDeletionClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = qd_deletion_finalize;
}

static void
qd_deletion_init(QdDeletion *self)
{
  self->absentees = g_array_new(FALSE, FALSE, sizeof(Absentee));
  g_array_set_clear_func(self->absentees, clear_absentee);
}
