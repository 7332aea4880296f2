#include "model/line.h"

#define CHECKPOINT_INTERVAL 32

struct _QdLine {
  GObject parent_instance;
  GArray *moves;
  GPtrArray *checkpoints; /* as far as anyone has asked */
};

static void list_model_init(GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(QdLine, qd_line, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

QdLine *
qd_line_new(const QdState *start, const QdMove *moves, guint n_moves)
{
  QdLine *self = g_object_new(QD_TYPE_LINE, NULL);

  g_array_append_vals(self->moves, moves, n_moves);
  g_ptr_array_add(self->checkpoints, qd_state_ref(start));
  return self;
}

const GArray *
qd_line_get_moves(QdLine *self)
{
  return self->moves;
}

static QdState *
replay_from(QdLine *self, guint checkpoint, guint n_moves)
{
  const QdState *from = g_ptr_array_index(self->checkpoints, checkpoint);

  if (n_moves == 0)
    return qd_state_ref(from);
  return qd_state_replay(
      from, &g_array_index(self->moves, QdMove, checkpoint * CHECKPOINT_INTERVAL), n_moves);
}

QdState *
qd_line_state_at(QdLine *self, guint position)
{
  g_assert(position <= self->moves->len);

  while (self->checkpoints->len <= position / CHECKPOINT_INTERVAL)
    g_ptr_array_add(self->checkpoints,
                    replay_from(self, self->checkpoints->len - 1, CHECKPOINT_INTERVAL));
  return replay_from(self, position / CHECKPOINT_INTERVAL, position % CHECKPOINT_INTERVAL);
}

static GType
get_item_type(GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items(GListModel *model)
{
  return QD_LINE(model)->moves->len;
}

static gpointer
get_item(GListModel *model, guint position)
{
  return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init(GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
qd_line_finalize(GObject *object)
{
  QdLine *self = QD_LINE(object);

  g_array_unref(self->moves);
  g_ptr_array_unref(self->checkpoints);
  G_OBJECT_CLASS(qd_line_parent_class)->finalize(object);
}

static void
qd_line_class_init(QdLineClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = qd_line_finalize;
}

static void
qd_line_init(QdLine *self)
{
  self->moves = qd_moves_new();
  self->checkpoints = g_ptr_array_new_with_free_func((GDestroyNotify)qd_state_unref);
}
