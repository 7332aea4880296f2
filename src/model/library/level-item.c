#include "model/store-private.h"

#include <glib/gi18n.h>

#include "model/library/digest.h"

struct _QdLevelItem {
  GObject parent_instance;

  QdLevel *level;
  guint position;

  /* Worked out on demand. */
  char *fallback_title;
  char *fingerprint;
  char *digest;
  char *problem;
  gboolean validated;
};

enum {
  PROP_LEVEL = 1,
  PROP_TITLE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(QdLevelItem, qd_level_item, G_TYPE_OBJECT)

static void
clear_level(QdLevelItem *self)
{
  g_clear_pointer(&self->level, qd_level_unref);
  g_clear_pointer(&self->fingerprint, g_free);
  g_clear_pointer(&self->digest, g_free);
  g_clear_pointer(&self->problem, g_free);
  self->validated = FALSE;
}

static void
qd_level_item_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QdLevelItem *self = QD_LEVEL_ITEM(object);

  switch (id) {
  case PROP_LEVEL:
    g_value_set_boxed(value, self->level);
    break;
  case PROP_TITLE:
    g_value_set_string(value, qd_level_item_get_title(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void
qd_level_item_finalize(GObject *object)
{
  QdLevelItem *self = QD_LEVEL_ITEM(object);

  clear_level(self);
  g_free(self->fallback_title);
  G_OBJECT_CLASS(qd_level_item_parent_class)->finalize(object);
}

static void
qd_level_item_class_init(QdLevelItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = qd_level_item_get_property;
  object_class->finalize = qd_level_item_finalize;
  properties[PROP_LEVEL] = g_param_spec_boxed("level", NULL, NULL, QD_TYPE_LEVEL, flags);
  properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, flags);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
qd_level_item_init(QdLevelItem *self)
{
}

QdLevelItem *
qd_level_item_new(const QdLevel *level, guint position)
{
  QdLevelItem *self = g_object_new(QD_TYPE_LEVEL_ITEM, NULL);

  self->level = qd_level_ref(level);
  self->position = position;
  return self;
}

void
qd_level_item_set_level(QdLevelItem *self, const QdLevel *level)
{
  QdLevel *kept = qd_level_ref(level);

  clear_level(self);
  self->level = kept;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_LEVEL]);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TITLE]);
}

void
qd_level_item_set_position(QdLevelItem *self, guint position)
{
  if (self->position == position)
    return;
  self->position = position;
  g_clear_pointer(&self->fallback_title, g_free);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TITLE]);
}

const QdLevel *
qd_level_item_get_level(QdLevelItem *self)
{
  return self->level;
}

const char *
qd_level_item_get_title(QdLevelItem *self)
{
  if (self->level->title && *self->level->title)
    return self->level->title;
  if (!self->fallback_title)
    self->fallback_title = g_strdup_printf(_("Level %u"), self->position + 1);
  return self->fallback_title;
}

const char *
qd_level_item_get_problem(QdLevelItem *self)
{
  g_autoptr(GError) error = NULL;

  if (!self->validated && !qd_level_validate(self->level, &error))
    self->problem = g_strdup(error->message);
  self->validated = TRUE;
  return self->problem;
}

const char *
qd_level_item_get_fingerprint(QdLevelItem *self)
{
  if (!self->fingerprint)
    self->fingerprint = qd_level_fingerprint(self->level);
  return self->fingerprint;
}

const char *
qd_level_item_get_digest(QdLevelItem *self)
{
  if (self->digest)
    return self->digest;

  QdLevel design = *self->level;
  QdJsonWriter *writer = qd_json_writer_new_compact();

  design.id = NULL;
  design.par = QD_NO_PAR;
  design.par_is_optimal = FALSE;
  design.proof = NULL;
  if (design.spare_moves != QD_FIXED_LIMIT)
    design.move_limit = 0;
  qd_level_to_json(&design, writer, NULL);
  self->digest = qd_digest_take(qd_json_writer_finish(writer));
  return self->digest;
}

guint
qd_level_item_get_position(QdLevelItem *self)
{
  return self->position;
}
