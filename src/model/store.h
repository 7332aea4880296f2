/* All that a player owns, kept safe in one folder: see docs/storage.md. Changes are written in the
 * background within a second. Use it from the main thread only.
 *
 * A new store starts to read at once, in threads, and the getters wait for that. What must not
 * delay the first frame waits for "notify::saves-loaded", or for the records too, for
 * "notify::loaded".
 *
 * Properties: "saves-loaded"; "loaded"; "failure".
 * Signals: "notice" (const char *text), plain text for the user, only ever emitted from the main
 * loop; "saves-changed", when a slot is filled or emptied, or the most recent slot changes;
 * "undo-offered" (QdUndo *undo). */
#pragma once

#include "formats/save.h"
#include "model/library/library.h"
#include "model/library/progress.h"
#include "model/records/records.h"
#include "model/undo.h"

#define QD_TYPE_STORE (qd_store_get_type())
G_DECLARE_FINAL_TYPE(QdStore, qd_store, QD, STORE, GObject)

/* The last unref flushes. */
QdStore *qd_store_new(const char *folder);

const char *qd_store_get_folder(QdStore *self);

/* Takes in what has been read so far, without waiting for the rest or for the main loop. */
void qd_store_catch_up(QdStore *self);

gboolean qd_store_are_saves_loaded(QdStore *self);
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

/* Tells whoever shows it that some work has just gone, and how to get it back. */
void qd_store_offer_undo(QdStore *self, const char *news, QdUndoFunc func, gpointer data,
                         GDestroyNotify destroy);

/* Writes everything now, and waits. FALSE if some work could not be written. Call it at exit, and
 * on SIGTERM. */
gboolean qd_store_flush(QdStore *self, GError **error);

/* Writes a copy of everything that is failing to be saved into @folder, as ordinary files. */
void qd_store_rescue_async(QdStore *self, GFile *folder, GAsyncReadyCallback callback,
                           gpointer user_data);
gboolean qd_store_rescue_finish(QdStore *self, GAsyncResult *result, GError **error);
