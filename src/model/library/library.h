/* All the packs: the built-in ones, and My Levels. My Levels is read in the background and follows
 * its folder, so its list may grow at any time.
 *
 * Property: "loading", TRUE until My Levels has been read once. */
#pragma once

#include "model/library/pack.h"

#define QD_TYPE_LIBRARY (qd_library_get_type())
G_DECLARE_FINAL_TYPE(QdLibrary, qd_library, QD, LIBRARY, GObject)

/* Every list and pack that these functions return is borrowed. The lists hold QdPack. */
GListModel *qd_library_get_built_in(QdLibrary *self, const QdRules *rules);
GListModel *qd_library_get_mine(QdLibrary *self);

gboolean qd_library_is_loading(QdLibrary *self);

/* NULL if there is no such pack. Waits for My Levels if it must. A built-in pack's id is its
 * file's name without the extension. */
QdPack *qd_library_find(QdLibrary *self, const char *id);

/* A new, empty pack in My Levels. */
QdPack *qd_library_create(QdLibrary *self, const char *title);

/* The pack in My Levels with this id, which is made, with @title, if there is none. */
QdPack *qd_library_ensure(QdLibrary *self, const char *id, const char *title);

/* To undo a deletion, keep a reference to the pack and restore it. */
void qd_library_delete(QdLibrary *self, QdPack *pack);
void qd_library_restore(QdLibrary *self, QdPack *pack);
