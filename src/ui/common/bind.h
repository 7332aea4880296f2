/* Tying widgets and actions to a model's properties. */
#pragma once

#include <gtk/gtk.h>

static inline void
qd_bind(gpointer model, const char *property, gpointer view, const char *view_property)
{
  g_object_bind_property(model, property, view, view_property, G_BINDING_SYNC_CREATE);
}

/* Calls @changed (@view) now, and whenever @model's @property changes, until either has gone. */
void qd_follow(gpointer model, const char *property, gpointer view, GCallback changed);

/* An action with no parameter. */
typedef struct {
  const char *name;
  GCallback run;
  const char *enabled; /* the model's property that allows it; NULL for always */
} QdCommand;

/* Each command's @run is called with @target. */
void qd_commands_add(GSimpleActionGroup *group, gpointer model, gpointer target,
                     const QdCommand *commands, gsize n_commands);
