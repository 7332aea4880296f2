#include "model/observable.h"

typedef struct {
  GArray *notified; /* GValue: each property as it was last announced */
} QdObservablePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(QdObservable, qd_observable, G_TYPE_OBJECT)

static void
get_property(GObject *self, guint id, GValue *value, GParamSpec *pspec)
{
  const QdProperty *property = &QD_OBSERVABLE_GET_CLASS(self)->properties[id - 1];

  switch (property->kind) {
  case QD_PROPERTY_BOOLEAN:
    g_value_set_boolean(value, ((gboolean(*)(gpointer))property->get)(self));
    break;
  case QD_PROPERTY_INT:
    g_value_set_int(value, ((int (*)(gpointer))property->get)(self));
    break;
  case QD_PROPERTY_UINT:
    g_value_set_uint(value, ((guint(*)(gpointer))property->get)(self));
    break;
  case QD_PROPERTY_DOUBLE:
    g_value_set_double(value, ((double (*)(gpointer))property->get)(self));
    break;
  case QD_PROPERTY_STRING:
    g_value_set_string(value, ((const char *(*)(gpointer))property->get)(self));
    break;
  case QD_PROPERTY_NEW_STRING:
    g_value_take_string(value, ((char *(*)(gpointer))property->get)(self));
    break;
  case QD_PROPERTY_OBJECT:
    g_value_set_object(value, ((gpointer(*)(gpointer))property->get)(self));
    break;
  }
}

static void
set_property(GObject *self, guint id, const GValue *value, GParamSpec *pspec)
{
  const QdProperty *property = &QD_OBSERVABLE_GET_CLASS(self)->properties[id - 1];

  ((void (*)(gpointer, gboolean))property->set)(self, g_value_get_boolean(value));
}

static GParamSpec *
make_spec(const QdProperty *property)
{
  const char *name = property->name;
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS | G_PARAM_EXPLICIT_NOTIFY |
                      (property->set ? G_PARAM_WRITABLE : 0);

  switch (property->kind) {
  case QD_PROPERTY_BOOLEAN:
    return g_param_spec_boolean(name, NULL, NULL, FALSE, flags);
  case QD_PROPERTY_INT:
    return g_param_spec_int(name, NULL, NULL, G_MININT, G_MAXINT, 0, flags);
  case QD_PROPERTY_UINT:
    return g_param_spec_uint(name, NULL, NULL, 0, G_MAXUINT, 0, flags);
  case QD_PROPERTY_DOUBLE:
    return g_param_spec_double(name, NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE, 0, flags);
  case QD_PROPERTY_OBJECT:
    return g_param_spec_object(name, NULL, NULL, property->get_type(), flags);
  default:
    return g_param_spec_string(name, NULL, NULL, NULL, flags);
  }
}

void
qd_observable_class_install(gpointer klass, const QdProperty *properties, guint n_properties)
{
  QD_OBSERVABLE_CLASS(klass)->properties = properties;
  QD_OBSERVABLE_CLASS(klass)->n_properties = n_properties;
  G_OBJECT_CLASS(klass)->get_property = get_property;
  G_OBJECT_CLASS(klass)->set_property = set_property;
  for (guint i = 0; i < n_properties; i++)
    g_object_class_install_property(klass, i + 1, make_spec(&properties[i]));
}

void
qd_observable_update(gpointer self)
{
  QdObservableClass *klass = QD_OBSERVABLE_GET_CLASS(self);
  QdObservablePrivate *priv = qd_observable_get_instance_private(self);
  G_GNUC_UNUSED g_autoptr(GObject) alive = g_object_ref(self);

  g_array_set_size(priv->notified, klass->n_properties);
  g_object_freeze_notify(self);
  for (guint i = 0; i < klass->n_properties; i++) {
    GParamSpec *spec =
        g_object_class_find_property(G_OBJECT_CLASS(klass), klass->properties[i].name);
    GValue *old = &g_array_index(priv->notified, GValue, i);
    GValue now = G_VALUE_INIT;

    get_property(self, i + 1, g_value_init(&now, spec->value_type), spec);
    if (!G_IS_VALUE(old) || g_param_values_cmp(spec, old, &now) != 0)
      g_object_notify_by_pspec(self, spec);
    g_value_unset(old);
    *old = now;
  }
  g_object_thaw_notify(self);
}

static void
qd_observable_finalize(GObject *object)
{
  QdObservablePrivate *priv = qd_observable_get_instance_private(QD_OBSERVABLE(object));

  g_array_unref(priv->notified);
  G_OBJECT_CLASS(qd_observable_parent_class)->finalize(object);
}

static void
qd_observable_class_init(QdObservableClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = qd_observable_finalize;
}

static void
qd_observable_init(QdObservable *self)
{
  QdObservablePrivate *priv = qd_observable_get_instance_private(self);

  priv->notified = g_array_new(FALSE, TRUE, sizeof(GValue));
  g_array_set_clear_func(priv->notified, (GDestroyNotify)g_value_unset);
}
