/* A base for model objects whose properties are worked out from their state. A subclass lists each
 * property with its getter, and calls qd_observable_update() after a change; exactly the properties
 * that now differ are notified, so views can bind to them. */
#pragma once

#include <glib-object.h>

#define QD_TYPE_OBSERVABLE (qd_observable_get_type())
G_DECLARE_DERIVABLE_TYPE(QdObservable, qd_observable, QD, OBSERVABLE, GObject)

/* What a getter returns. */
typedef enum {
  QD_PROPERTY_BOOLEAN,
  QD_PROPERTY_INT,
  QD_PROPERTY_UINT,
  QD_PROPERTY_DOUBLE,
  QD_PROPERTY_STRING,     /* borrowed */
  QD_PROPERTY_NEW_STRING, /* to be freed */
  QD_PROPERTY_OBJECT,     /* borrowed */
} QdPropertyKind;

typedef struct {
  const char *name;
  QdPropertyKind kind;
  GCallback get;
  GCallback set;           /* for a boolean that views may change */
  GType (*get_type)(void); /* of an object */
} QdProperty;

struct _QdObservableClass {
  GObjectClass parent_class;
  const QdProperty *properties;
  guint n_properties;
};

/* @properties must be static. */
void qd_observable_class_install(gpointer klass, const QdProperty *properties, guint n_properties);

void qd_observable_update(gpointer self);
