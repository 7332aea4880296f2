#include "ui/painters/level-picture.h"

#include "core/picture.h"
#include "ui/painters/picture-file.h"
#include "ui/painters/pictures.h"

typedef struct {
  char *picture;
  int size;
} Key;

struct _QdLevelPicture {
  GObject parent_instance;

  Key key;
  gboolean was_asked_for;
  GdkTexture *texture;
};

/* From Key to QdLevelPicture, while that lives. */
static GHashTable *living;

static void paintable_init(GdkPaintableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(QdLevelPicture, qd_level_picture, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GDK_TYPE_PAINTABLE, paintable_init))

static guint
hash_key(gconstpointer key)
{
  return g_str_hash(((const Key *)key)->picture);
}

static gboolean
keys_are_equal(gconstpointer a, gconstpointer b)
{
  const Key *one = a, *other = b;

  return one->size == other->size && g_str_equal(one->picture, other->picture);
}

static GdkTexture *
decode(const Key *key)
{
  g_autoptr(GBytes) file = qd_picture_unwrap(key->picture, NULL);
  g_autoptr(GdkPixbuf) pixbuf = file ? qd_picture_decode(file, key->size, NULL) : NULL;

  return pixbuf ? qd_picture_to_texture(pixbuf, key->size) : NULL;
}

static void
make_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Key *key = data;
  GdkTexture *texture =
      qd_picture_is_held(key->picture) ? decode(key) : qd_picture_render(key->picture, key->size);

  g_task_return_pointer(task, texture, texture ? g_object_unref : NULL);
}

static void
on_made(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(QdLevelPicture) self = data;

  self->texture = g_task_propagate_pointer(G_TASK(result), NULL);
  gdk_paintable_invalidate_contents(GDK_PAINTABLE(self));
}

GdkTexture *
qd_level_picture_get_texture(QdLevelPicture *self)
{
  if (self && !self->was_asked_for) {
    /* Not the task's source, which may be let go on the task's thread. */
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_made, g_object_ref(self));

    self->was_asked_for = TRUE;
    g_task_set_task_data(task, &self->key, NULL);
    g_task_run_in_thread(task, make_in_thread);
  }
  return self ? self->texture : NULL;
}

gboolean
qd_level_picture_exists(const char *picture)
{
  return qd_picture_is_held(picture) || qd_pictures_find(picture);
}

QdLevelPicture *
qd_level_picture_get(const char *picture, int size)
{
  if (!qd_level_picture_exists(picture))
    return NULL;
  if (!living)
    living = g_hash_table_new(hash_key, keys_are_equal);

  QdLevelPicture *self = g_hash_table_lookup(living, &(Key){ (char *)picture, size });

  if (self)
    return g_object_ref(self);
  self = g_object_new(QD_TYPE_LEVEL_PICTURE, NULL);
  self->key = (Key){ g_strdup(picture), size };
  g_hash_table_insert(living, &self->key, self);
  return self;
}

void
qd_level_picture_follow(QdLevelPicture **slot, const char *picture, int size, gpointer watcher,
                        GCallback ready)
{
  g_autoptr(QdLevelPicture) old = *slot;

  *slot = qd_level_picture_get(picture, size);
  if (old)
    g_signal_handlers_disconnect_by_data(old, watcher);
  if (*slot)
    g_signal_connect_object(*slot, "invalidate-contents", ready, watcher, G_CONNECT_SWAPPED);
}

/* The middle of the picture fills the space, as it does a board. */
static void
qd_level_picture_snapshot(GdkPaintable *paintable, GdkSnapshot *snapshot, double width,
                          double height)
{
  GdkTexture *texture = qd_level_picture_get_texture(QD_LEVEL_PICTURE(paintable));
  graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height);

  if (!texture)
    return;

  double ratio = gdk_paintable_get_intrinsic_aspect_ratio(GDK_PAINTABLE(texture));

  gtk_snapshot_push_clip(snapshot, &bounds);
  graphene_rect_inset(&bounds, (float)MIN(width - height * ratio, 0) / 2,
                      (float)MIN(height - width / ratio, 0) / 2);
  gtk_snapshot_append_texture(snapshot, texture, &bounds);
  gtk_snapshot_pop(snapshot);
}

static void
paintable_init(GdkPaintableInterface *iface)
{
  iface->snapshot = qd_level_picture_snapshot;
}

static void
qd_level_picture_finalize(GObject *object)
{
  QdLevelPicture *self = QD_LEVEL_PICTURE(object);

  g_hash_table_remove(living, &self->key);
  g_free(self->key.picture);
  g_clear_object(&self->texture);
  G_OBJECT_CLASS(qd_level_picture_parent_class)->finalize(object);
}

static void
qd_level_picture_class_init(QdLevelPictureClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = qd_level_picture_finalize;
}

static void
qd_level_picture_init(QdLevelPicture *self)
{
}
