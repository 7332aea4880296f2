/* All that a player owns, kept safe in one folder: see docs/storage.md. Changes are written in the
 * background within a second. Use it from the main thread only.
 *
 * A new store starts to read at once, in a thread. The getters wait for that (milliseconds), so
 * make the store early; what must not delay the first frame can wait for "notify::loaded".
 *
 * Properties: "loaded"; "failure".
 * Signals: "notice" (const char *text), plain text for the user, only ever emitted from the main
 * loop; "saves-changed", when a slot is filled or emptied, or the most recent slot changes. */
#pragma once

#include "formats/save.h"
#include "model/library.h"
#include "model/progress.h"
#include "model/records.h"

#define QD_TYPE_STORE (qd_store_get_type())
G_DECLARE_FINAL_TYPE(QdStore, qd_store, QD, STORE, GObject)

/* The store in $XDG_DATA_HOME/quadrille. Borrowed. */
QdStore *qd_store_get_default(void);

/* The last unref flushes. */
QdStore *qd_store_new(const char *folder);

gboolean qd_store_is_loaded(QdStore *self);

/* Why some work cannot be written, and so is only in memory; NULL if all is well. */
const char *qd_store_get_failure(QdStore *self);

/* The notices that came while nothing was connected to the signal. Each is returned only once. */
GStrv qd_store_take_unheard(QdStore *self);

QdLibrary *qd_store_get_library(QdStore *self);
QdProgress *qd_store_get_progress(QdStore *self);
QdRecords *qd_store_get_records(QdStore *self);

/* The game in @slot, or NULL. Borrowed, until the slot next changes. */
const QdSave *qd_store_get_save(QdStore *self, const char *slot);

/* Takes @save; NULL empties the slot. Cheap enough to call after every move. */
void qd_store_set_save(QdStore *self, const char *slot, QdSave *save);

/* The slots that hold a game, the most recently set first. */
GStrv qd_store_list_slots(QdStore *self);

/* Writes everything now, and waits. FALSE if some work could not be written. Call it at exit, and
 * on SIGTERM. */
gboolean qd_store_flush(QdStore *self, GError **error);

/* Writes a copy of everything that is failing to be saved into @folder, as ordinary files. */
void qd_store_rescue_async(QdStore *self, GFile *folder, GAsyncReadyCallback callback,
                           gpointer user_data);
gboolean qd_store_rescue_finish(QdStore *self, GAsyncResult *result, GError **error);
