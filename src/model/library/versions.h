/* Taking a pack into My Levels, which may have it already, or another version of it. In each
 * function @received is a pack that has just been opened, and belongs to no library. */
#pragma once

#include "model/store.h"

typedef enum {
  QD_EDITS_NONE,
  QD_EDITS_SOME,
  QD_EDITS_UNKNOWN, /* made here, copied into the folder, or taken in by the first release */
} QdEdits;

/* Whether the player has changed more than the title of a pack since it was received. */
QdEdits qd_versions_get_edits(QdPack *mine);

/* The pack that @received could update: one that has its id or came with it. NULL if there is none,
 * or if My Levels has @received already. */
QdPack *qd_versions_find_other(QdStore *store, QdPack *received);

/* Adds @received and returns it, unless My Levels has it already: then that pack is returned.
 * Beside another version it gets an id and a title of its own, and that one's results. */
QdPack *qd_versions_add(QdStore *store, QdPack *received);

/* Gives @mine the content of @received, which is spent, and offers to undo that. */
void qd_versions_update(QdStore *store, QdPack *mine, QdPack *received);
