#include "model/undo.h"

struct _QdUndo {
  GObject parent_instance;
  char *news;
  QdUndoFunc func;
  gpointer data;
  GDestroyNotify destroy;
};

G_DEFINE_FINAL_TYPE(QdUndo, qd_undo, G_TYPE_OBJECT)

QdUndo *
qd_undo_new(const char *news, QdUndoFunc func, gpointer data, GDestroyNotify destroy)
{
  QdUndo *self = g_object_new(QD_TYPE_UNDO, NULL);

  self->news = g_strdup(news);
  self->func = func;
  self->data = data;
  self->destroy = destroy;
  return self;
}

const char *
qd_undo_get_news(QdUndo *self)
{
  return self->news;
}

gboolean
qd_undo_supersedes(QdUndo *self, QdUndo *earlier)
{
  return self->func == earlier->func && self->data == earlier->data;
}

void
qd_undo_run(QdUndo *self)
{
  G_GNUC_UNUSED g_autoptr(QdUndo) alive = g_object_ref(self);
  QdUndoFunc func = self->func;

  self->func = NULL;
  if (func)
    func(self->data);
}

static void
qd_undo_finalize(GObject *object)
{
  QdUndo *self = QD_UNDO(object);

  self->destroy(self->data);
  g_free(self->news);
  G_OBJECT_CLASS(qd_undo_parent_class)->finalize(object);
}

static void
qd_undo_class_init(QdUndoClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = qd_undo_finalize;
}

static void
qd_undo_init(QdUndo *self)
{
}
