/* What the parts of the store need from each other, and no one else may call. */
#pragma once

#include "model/library/origin.h"
#include "model/storage/writer.h"
#include "model/store.h"

QdLevelItem *qd_level_item_new(const QdLevel *level, guint position);
void qd_level_item_set_level(QdLevelItem *self, const QdLevel *level);
void qd_level_item_set_position(QdLevelItem *self, guint position);

/* Hex digits that cover all of the level but its id, and what a solver fills in. */
const char *qd_level_item_get_digest(QdLevelItem *self);

void qd_pack_set_id(QdPack *self, const char *id);
void qd_pack_set_built_in(QdPack *self);
void qd_pack_set_time(QdPack *self, gint64 time);

/* It may be NULL. The setter takes it. */
const QdOrigin *qd_pack_get_origin(QdPack *self);
void qd_pack_set_origin(QdPack *self, QdOrigin *origin);

/* Takes over all of @other's content but its id, and emits "reloaded" but not "changed". */
void qd_pack_reload(QdPack *self, QdPack *other);

/* The same as a change, which is saved. @other is left with the old content. */
void qd_pack_swap(QdPack *self, QdPack *other);

/* Whether the two have the same levels, as far as a player can tell, whatever they are called. */
gboolean qd_pack_equal(QdPack *self, QdPack *other);

/* The built-in packs (QdPack), translated and in order. */
GPtrArray *qd_built_in_packs_load(void);

/* These three block, and are safe on any thread. */
QdLibrary *qd_library_load(QdWriter *writer);
QdProgress *qd_progress_load(QdWriter *writer);
QdRecords *qd_records_load(QdWriter *writer);

/* Brings what the first release filed under the @built_in packs up to date. */
void qd_progress_migrate(QdProgress *self, GPtrArray *built_in);

/* Whether there is progress under this id; a new list of all such ids, which are borrowed; and a
 * way to make it so for a pack that has no results. */
gboolean qd_progress_is_filed(QdProgress *self, const char *pack_id);
GList *qd_progress_list_filed(QdProgress *self);
void qd_progress_file(QdProgress *self, QdPack *pack);

/* Gives @pack the results that its boards have under another id. The second also gives it that
 * pack's locks and selection. */
void qd_progress_inherit_results(QdProgress *self, QdPack *pack, const char *from_id);
void qd_progress_inherit(QdProgress *self, QdPack *pack, const char *from_id);

GPtrArray *qd_library_list_built_in(QdLibrary *self);

/* Starts to read and follow My Levels. */
void qd_library_start(QdLibrary *self, QdProgress *progress);
