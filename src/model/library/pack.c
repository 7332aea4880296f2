#include "model/store-private.h"

#include <glib/gi18n.h>

#define LEVEL_ID_LENGTH 8

struct _QdPack {
  GObject parent_instance;

  QdPackData *data; /* all but the levels, which are in the items */
  GPtrArray *items;
  GHashTable *level_ids;
  QdOrigin *origin;
  gint64 time;
  gboolean built_in;
  gboolean edited; /* since it was read */
};

enum {
  PROP_TITLE = 1,
  PROP_AUTHOR,
  PROP_DESCRIPTION,
  PROP_N_LEVELS,
  N_PROPS
};

enum {
  CHANGED,
  RELOADED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static GType
get_item_type(GListModel *model)
{
  return QD_TYPE_LEVEL_ITEM;
}

static guint
get_n_items(GListModel *model)
{
  return QD_PACK(model)->items->len;
}

static gpointer
get_item(GListModel *model, guint position)
{
  QdLevelItem *item = qd_pack_get_item(QD_PACK(model), position);

  return item ? g_object_ref(item) : NULL;
}

static void
list_model_init(GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(QdPack, qd_pack, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void
announce_change(QdPack *self)
{
  self->edited = TRUE;
  self->time = g_get_real_time();
  g_signal_emit(self, signals[CHANGED], 0);
}

static char **
get_text_field(QdPack *self, guint property)
{
  return property == PROP_TITLE    ? &self->data->title
         : property == PROP_AUTHOR ? &self->data->author
                                   : &self->data->description;
}

static const char *
get_text(QdPack *self, guint property)
{
  const char *text = *get_text_field(self, property);

  return text ? text : "";
}

static void
set_text(QdPack *self, guint property, const char *text)
{
  g_return_if_fail(!self->built_in);

  if (g_str_equal(get_text(self, property), text ? text : ""))
    return;

  char **field = get_text_field(self, property);
  G_GNUC_UNUSED g_autofree char *old = *field;

  *field = text && *text ? g_strdup(text) : NULL;
  g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
  announce_change(self);
}

static void
qd_pack_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QdPack *self = QD_PACK(object);

  if (id == PROP_N_LEVELS)
    g_value_set_uint(value, self->items->len);
  else
    g_value_set_string(value, get_text(self, id));
}

static void
qd_pack_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_text(QD_PACK(object), id, g_value_get_string(value));
}

static void
qd_pack_finalize(GObject *object)
{
  QdPack *self = QD_PACK(object);

  qd_pack_data_free(self->data);
  g_clear_pointer(&self->origin, qd_origin_free);
  g_ptr_array_unref(self->items);
  g_hash_table_unref(self->level_ids);
  G_OBJECT_CLASS(qd_pack_parent_class)->finalize(object);
}

static void
qd_pack_class_init(QdPackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = qd_pack_get_property;
  object_class->set_property = qd_pack_set_property;
  object_class->finalize = qd_pack_finalize;

  properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, "", writable);
  properties[PROP_AUTHOR] = g_param_spec_string("author", NULL, NULL, "", writable);
  properties[PROP_DESCRIPTION] = g_param_spec_string("description", NULL, NULL, "", writable);
  properties[PROP_N_LEVELS] = g_param_spec_uint("n-levels", NULL, NULL, 0, G_MAXUINT, 0, readable);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  signals[CHANGED] =
      g_signal_new("changed", QD_TYPE_PACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[RELOADED] = g_signal_new("reloaded", QD_TYPE_PACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
}

static void
qd_pack_init(QdPack *self)
{
  self->items = g_ptr_array_new_with_free_func(g_object_unref);
  self->level_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* A reference to @level, or to a copy of it, that has @id. */
static QdLevel *
with_id(const QdLevel *level, const char *id)
{
  if (g_strcmp0(level->id, id) == 0)
    return qd_level_ref(level);

  QdLevel *copy = qd_level_copy(level);

  g_free(copy->id);
  copy->id = g_strdup(id);
  return copy;
}

/* @suggestion, if it can be the id of one more level, or else a random one. */
static const char *
claim_id(QdPack *self, const char *suggestion)
{
  char *id = g_strdup(suggestion);

  while (!id || !*id || g_hash_table_contains(self->level_ids, id)) {
    g_free(id);
    id = g_strdup_printf("%0*x", LEVEL_ID_LENGTH, g_random_int());
  }
  g_hash_table_add(self->level_ids, id);
  return id;
}

static void
append_loaded_level(QdPack *self, const QdLevel *level)
{
  guint position = self->items->len;
  /* A file without ids gets the same ones each time that it is read. */
  g_autofree char *by_place = g_strdup_printf("level-%u", position + 1);
  g_autoptr(QdLevel) kept = with_id(level, claim_id(self, level->id ? level->id : by_place));
  QdLevelItem *item = qd_level_item_new(kept, position);

  /* Totals need every fingerprint, and large packs are made off the main thread. */
  qd_level_item_get_fingerprint(item);
  g_ptr_array_add(self->items, item);
}

QdPack *
qd_pack_new(QdPackData *data)
{
  QdPack *self = g_object_new(QD_TYPE_PACK, NULL);

  self->data = data ? data : qd_pack_data_new();
  self->origin = qd_origin_take(self->data);
  for (guint i = 0; i < self->data->levels->len; i++)
    append_loaded_level(self, self->data->levels->pdata[i]);
  g_ptr_array_set_size(self->data->levels, 0);
  g_array_set_size(self->data->problems, 0);
  if (!self->data->id || !*self->data->id)
    g_clear_pointer(&self->data->id, g_free);
  return self;
}

QdPackData *
qd_pack_to_data(QdPack *self)
{
  QdPackData *data = qd_pack_data_copy(self->data);

  for (guint i = 0; i < self->items->len; i++)
    g_ptr_array_add(data->levels, qd_level_ref(qd_pack_get_level(self, i)));
  return data;
}

const char *
qd_pack_get_id(QdPack *self)
{
  return self->data->id;
}

void
qd_pack_set_id(QdPack *self, const char *id)
{
  G_GNUC_UNUSED g_autofree char *old = self->data->id;

  self->data->id = g_strdup(id);
}

gboolean
qd_pack_is_built_in(QdPack *self)
{
  return self->built_in;
}

void
qd_pack_set_built_in(QdPack *self)
{
  self->built_in = TRUE;
}

gint64
qd_pack_get_time(QdPack *self)
{
  return self->time;
}

void
qd_pack_set_time(QdPack *self, gint64 time)
{
  self->time = time;
}

const QdOrigin *
qd_pack_get_origin(QdPack *self)
{
  return self->origin;
}

void
qd_pack_set_origin(QdPack *self, QdOrigin *origin)
{
  g_clear_pointer(&self->origin, qd_origin_free);
  self->origin = origin;
}

const QdRules *
qd_pack_get_rules(QdPack *self)
{
  const QdRules *rules = self->items->len > 0 ? qd_pack_get_level(self, 0)->rules : NULL;

  for (guint i = 1; i < self->items->len; i++) {
    if (qd_pack_get_level(self, i)->rules != rules)
      return NULL;
  }
  return rules;
}

const char *
qd_pack_get_display_title(QdPack *self)
{
  return *qd_pack_get_title(self) ? qd_pack_get_title(self) : _("Untitled Pack");
}

const char *
qd_pack_get_title(QdPack *self)
{
  return get_text(self, PROP_TITLE);
}

const char *
qd_pack_get_author(QdPack *self)
{
  return get_text(self, PROP_AUTHOR);
}

const char *
qd_pack_get_description(QdPack *self)
{
  return get_text(self, PROP_DESCRIPTION);
}

void
qd_pack_set_title(QdPack *self, const char *title)
{
  set_text(self, PROP_TITLE, title);
}

guint
qd_pack_get_n_levels(QdPack *self)
{
  return self->items->len;
}

guint
qd_pack_get_n_unreadable(QdPack *self)
{
  return self->data->unreadable->len;
}

QdLevelItem *
qd_pack_get_item(QdPack *self, guint position)
{
  return position < self->items->len ? self->items->pdata[position] : NULL;
}

const QdLevel *
qd_pack_get_level(QdPack *self, guint position)
{
  return position < self->items->len ? qd_level_item_get_level(self->items->pdata[position]) : NULL;
}

int
qd_pack_find_id(QdPack *self, const char *level_id)
{
  for (guint i = 0; i < self->items->len; i++) {
    if (g_strcmp0(qd_pack_get_level(self, i)->id, level_id) == 0)
      return (int)i;
  }
  return -1;
}

static gboolean
has_fingerprint(QdPack *self, guint position, const char *fingerprint)
{
  return g_str_equal(qd_level_item_get_fingerprint(self->items->pdata[position]), fingerprint);
}

int
qd_pack_find_heir(QdPack *self, const QdLevel *level)
{
  g_autofree char *fingerprint = qd_level_fingerprint(level);
  int same_id = qd_pack_find_id(self, level->id);

  /* A board may be in a pack twice. */
  if (same_id >= 0 && has_fingerprint(self, same_id, fingerprint))
    return same_id;
  for (guint i = 0; i < self->items->len; i++) {
    if (has_fingerprint(self, i, fingerprint))
      return (int)i;
  }
  return self->built_in ? same_id : -1;
}

static gboolean
levels_look_alike(const QdLevel *a, const QdLevel *b)
{
  return g_strcmp0(a->title, b->title) == 0 && g_strcmp0(a->author, b->author) == 0 &&
         g_strcmp0(a->note, b->note) == 0 && a->has_stars == b->has_stars &&
         (!a->has_stars || memcmp(a->stars, b->stars, sizeof a->stars) == 0) &&
         a->palette.n_colours == b->palette.n_colours &&
         memcmp(a->palette.colours, b->palette.colours, a->palette.n_colours * sizeof(guint32)) ==
             0 &&
         memcmp(a->cells, b->cells, qd_level_n_cells(a) * sizeof(QdCell)) == 0;
}

gboolean
qd_pack_equal(QdPack *self, QdPack *other)
{
  if (self->items->len != other->items->len ||
      qd_pack_get_n_unreadable(self) != qd_pack_get_n_unreadable(other))
    return FALSE;
  for (guint i = 0; i < self->items->len; i++) {
    if (!has_fingerprint(self, i, qd_level_item_get_fingerprint(other->items->pdata[i])) ||
        !levels_look_alike(qd_pack_get_level(self, i), qd_pack_get_level(other, i)))
      return FALSE;
  }
  return TRUE;
}

static void
announce_items(QdPack *self, guint position, guint removed, guint added)
{
  for (guint i = position; i < self->items->len; i++)
    qd_level_item_set_position(self->items->pdata[i], i);
  g_list_model_items_changed(G_LIST_MODEL(self), position, removed, added);
  if (removed != added)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_N_LEVELS]);
  announce_change(self);
}

/* Keeps the levels that could not be read beside their neighbours. */
static void
shift_unreadable(QdPack *self, guint position, int step)
{
  for (guint i = 0; i < self->data->unreadable->len; i++) {
    QdUnreadable *unreadable = &g_array_index(self->data->unreadable, QdUnreadable, i);

    if (unreadable->before > position)
      unreadable->before += step;
  }
}

QdLevelItem *
qd_pack_insert(QdPack *self, guint position, const QdLevel *level)
{
  g_return_val_if_fail(!self->built_in && position <= self->items->len, NULL);

  if (self->items->len + qd_pack_get_n_unreadable(self) >= QD_MAX_LEVELS)
    return NULL;

  g_autoptr(QdLevel) kept = with_id(level, claim_id(self, level->id));
  QdLevelItem *item = qd_level_item_new(kept, position);

  g_ptr_array_insert(self->items, (int)position, item);
  shift_unreadable(self, position, 1);
  announce_items(self, position, 0, 1);
  return item;
}

void
qd_pack_remove(QdPack *self, guint position)
{
  g_return_if_fail(!self->built_in && position < self->items->len);

  g_autoptr(QdLevelItem) item = g_ptr_array_steal_index(self->items, position);

  g_hash_table_remove(self->level_ids, qd_level_item_get_level(item)->id);
  shift_unreadable(self, position, -1);
  announce_items(self, position, 1, 0);
}

void
qd_pack_move(QdPack *self, guint from, guint to)
{
  g_return_if_fail(!self->built_in && from < self->items->len && to < self->items->len);

  if (from == to)
    return;

  guint span = MAX(from, to) - MIN(from, to) + 1;

  g_ptr_array_insert(self->items, (int)to, g_ptr_array_steal_index(self->items, from));
  announce_items(self, MIN(from, to), span, span);
}

void
qd_pack_replace(QdPack *self, guint position, const QdLevel *level)
{
  g_return_if_fail(!self->built_in && position < self->items->len);

  g_autoptr(QdLevel) kept = with_id(level, qd_pack_get_level(self, position)->id);

  qd_level_item_set_level(self->items->pdata[position], kept);
  announce_change(self);
}

void
qd_pack_annotate(QdPack *self, guint position, const QdLevel *level)
{
  g_return_if_fail(!self->built_in && position < self->items->len);

  const QdLevel *old = qd_pack_get_level(self, position);
  g_autoptr(QdLevel) kept = with_id(level, old->id);

  if (self->edited)
    qd_pack_replace(self, position, kept);
  /* With another limit it would be another puzzle, and lose its results. */
  else if (old->move_limit == 0 || old->move_limit == level->move_limit)
    qd_level_item_set_level(self->items->pdata[position], kept);
}

void
qd_pack_reload(QdPack *self, QdPack *other)
{
  QdPack old = *self;

  qd_pack_set_id(other, self->data->id);
  self->data = other->data;
  self->items = other->items;
  self->level_ids = other->level_ids;
  self->origin = other->origin;
  self->time = other->time;
  self->edited = FALSE;
  other->origin = old.origin;
  other->data = old.data;
  other->items = old.items;
  other->level_ids = old.level_ids;

  g_list_model_items_changed(G_LIST_MODEL(self), 0, old.items->len, self->items->len);
  for (int i = 1; i < N_PROPS; i++)
    g_object_notify_by_pspec(G_OBJECT(self), properties[i]);
  g_signal_emit(self, signals[RELOADED], 0);
}

void
qd_pack_swap(QdPack *self, QdPack *other)
{
  qd_pack_set_time(other, g_get_real_time());
  qd_pack_reload(self, other);
  /* What the editor finds in it is still not worth a write. */
  g_signal_emit(self, signals[CHANGED], 0);
}
