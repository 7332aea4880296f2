/* The levels that were deleted from a pack in a row, with one offer to bring them all back. It
 * lasts as long as that offer, which may outlive the editor. */
#pragma once

#include "model/editor/editor.h"
#include "model/store.h"

#define QD_TYPE_DELETION (qd_deletion_get_type())
G_DECLARE_FINAL_TYPE(QdDeletion, qd_deletion, QD, DELETION, GObject)

QdDeletion *qd_deletion_new(QdEditor *editor);

/* Removes the editor's chosen levels, and makes the offer anew through @store. */
void qd_deletion_add_chosen(QdDeletion *self, QdStore *store);
