/* What the parts of the store need from each other, and no one else may call. */
#pragma once

#include "model/storage/writer.h"
#include "model/store.h"

QdLevelItem *qd_level_item_new(const QdLevel *level, guint position);
void qd_level_item_set_level(QdLevelItem *self, const QdLevel *level);
void qd_level_item_set_position(QdLevelItem *self, guint position);

void qd_pack_set_id(QdPack *self, const char *id);
void qd_pack_set_built_in(QdPack *self);

/* Takes over all of @other's content but its id, and emits "reloaded" but not "changed". */
void qd_pack_reload(QdPack *self, QdPack *other);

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

GPtrArray *qd_library_list_built_in(QdLibrary *self);

/* Starts to read and follow My Levels. */
void qd_library_start(QdLibrary *self);
