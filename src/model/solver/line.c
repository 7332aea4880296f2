#include "model/solver/line.h"

#define CHECKPOINT_INTERVAL 32
#define BY_HAND_NODES 20000000

struct _QdLine {
  GObject parent_instance;
  GArray *moves;
  GArray *legs;
  GPtrArray *checkpoints; /* as far as anyone has asked */
  QdState *state;         /* the one last asked for: lists and players mostly want its successor */
  guint position;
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
  self->state = qd_state_ref(start);
  return self;
}

QdLine *
qd_line_new_by_hand(const QdState *start, GCancellable *cancellable)
{
  g_autoptr(QdLine) self = qd_line_new(start, NULL, 0);
  QdBudget budget = { .nodes = BY_HAND_NODES, .cancellable = cancellable };

  start->level->rules->method->by_hand(start, &budget, self->moves, self->legs);
  if (self->moves->len == 0)
    return NULL;
  /* This lays down the checkpoints, while it is still off the main thread. */
  qd_line_wins(self);
  return g_steal_pointer(&self);
}

gboolean
qd_line_wins(QdLine *self)
{
  g_autoptr(QdState) end = qd_line_state_at(self, self->moves->len);

  return end->level->rules->status(end) == QD_STATUS_WON;
}

const GArray *
qd_line_get_legs(QdLine *self)
{
  return self->legs;
}

void
qd_line_set_legs(QdLine *self, GArray *legs)
{
  g_array_unref(self->legs);
  self->legs = g_array_ref(legs);
  g_list_model_items_changed(G_LIST_MODEL(self), 0, self->moves->len, self->moves->len);
}

const char *
qd_line_get_heading(QdLine *self, guint index)
{
  guint first = 0;

  for (guint i = 0; i < self->legs->len && first <= index; i++) {
    const QdLeg *leg = &g_array_index(self->legs, QdLeg, i);

    if (first == index)
      return leg->title;
    first = leg->end;
  }
  return NULL;
}

const GArray *
qd_line_get_moves(QdLine *self)
{
  return self->moves;
}

guint
qd_line_get_length(QdLine *self)
{
  return self ? self->moves->len : 0;
}

QdState *
qd_line_state_at(QdLine *self, guint position)
{
  g_assert(position <= self->moves->len);

  guint checkpoint = MIN(position / CHECKPOINT_INTERVAL, self->checkpoints->len - 1);

  if (self->position > position || self->position < checkpoint * CHECKPOINT_INTERVAL) {
    qd_state_unref(self->state);
    self->state = qd_state_ref(g_ptr_array_index(self->checkpoints, checkpoint));
    self->position = checkpoint * CHECKPOINT_INTERVAL;
  }
  while (self->position < position) {
    g_autoptr(QdState) from = self->state;
    guint frontier = self->checkpoints->len * CHECKPOINT_INTERVAL;
    guint stop = MIN(position, frontier);

    self->state = qd_state_replay(from, &g_array_index(self->moves, QdMove, self->position),
                                  stop - self->position);
    self->position = stop;
    if (stop == frontier)
      g_ptr_array_add(self->checkpoints, qd_state_ref(self->state));
  }
  return qd_state_ref(self->state);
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
  g_array_unref(self->legs);
  g_clear_pointer(&self->state, qd_state_unref);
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
  self->legs = qd_legs_new();
  self->checkpoints = g_ptr_array_new_with_free_func((GDestroyNotify)qd_state_unref);
}
