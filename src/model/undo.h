/* An offer to take back a change, which lasts as long as someone holds it. */
#pragma once

#include <glib-object.h>

typedef void (*QdUndoFunc)(gpointer data);

#define QD_TYPE_UNDO (qd_undo_get_type())
G_DECLARE_FINAL_TYPE(QdUndo, qd_undo, QD, UNDO, GObject)

/* @news is plain text that says what happened. */
QdUndo *qd_undo_new(const char *news, QdUndoFunc func, gpointer data, GDestroyNotify destroy);

const char *qd_undo_get_news(QdUndo *self);

/* Whether it takes back all that @earlier does: the two were made for the same data. */
gboolean qd_undo_supersedes(QdUndo *self, QdUndo *earlier);

/* Only the first call does anything. */
void qd_undo_run(QdUndo *self);
