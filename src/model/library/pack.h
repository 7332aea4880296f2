/* A pack of levels: a GListModel of QdLevelItem. Every change to a pack in My Levels is saved by
 * itself. Each level has an id that is unique in the pack, and that edits and moves leave alone.
 *
 * Properties: "title", "author" and "description" (writable, never NULL); "n-levels" (read-only).
 * Signals: "changed", after any change made here; "reloaded", after the whole content was replaced
 * by an update, or because the file changed (positions that were remembered are then void). */
#pragma once

#include <gio/gio.h>

#include "formats/pack.h"
#include "model/library/level-item.h"

#define QD_TYPE_PACK (qd_pack_get_type())
G_DECLARE_FINAL_TYPE(QdPack, qd_pack, QD, PACK, GObject)

/* A pack that belongs to no library, and is not saved. Takes @data; NULL gives an empty pack.
 * Safe on any thread. */
QdPack *qd_pack_new(QdPackData *data);

/* The present content, for export. It shares the levels, so it is cheap. */
QdPackData *qd_pack_to_data(QdPack *self);

const char *qd_pack_get_id(QdPack *self);
gboolean qd_pack_is_built_in(QdPack *self);

/* The game of all the levels; NULL if there are none, or they are mixed. */
const QdRules *qd_pack_get_rules(QdPack *self);

/* The title, or else “Untitled Pack”. */
const char *qd_pack_get_display_title(QdPack *self);
const char *qd_pack_get_title(QdPack *self);
const char *qd_pack_get_author(QdPack *self);
const char *qd_pack_get_description(QdPack *self);

/* When it last changed, in microseconds since 1970; 0 for a built-in pack. */
gint64 qd_pack_get_time(QdPack *self);

guint qd_pack_get_n_levels(QdPack *self);

/* How many more its file holds that cannot be read. They are kept as they are. */
guint qd_pack_get_n_unreadable(QdPack *self);

/* Both are borrowed, and NULL past the end. */
QdLevelItem *qd_pack_get_item(QdPack *self, guint position);
const QdLevel *qd_pack_get_level(QdPack *self, guint position);

/* The position of the level with this id; -1 if there is none. */
int qd_pack_find_id(QdPack *self, const char *level_id);

/* The same for the level that plays as @level does or, where a built-in board has been replaced,
 * for its successor. */
int qd_pack_find_heir(QdPack *self, const QdLevel *level);

/* Changes. None is allowed on a built-in pack. */
void qd_pack_set_title(QdPack *self, const char *title);

/* Keeps @level's id unless it has none or that one is taken. NULL if the pack is full. */
QdLevelItem *qd_pack_insert(QdPack *self, guint position, const QdLevel *level);
void qd_pack_remove(QdPack *self, guint position);

/* Afterwards the item that was at @from is at @to. */
void qd_pack_move(QdPack *self, guint from, guint to);

/* Gives the item a new level under its old id. Emits no "items-changed". */
void qd_pack_replace(QdPack *self, guint position, const QdLevel *level);

/* The same for what a solver has found. Until the pack is edited, that is no change: it is held in
 * memory only, and is refused if it moves a limit. */
void qd_pack_annotate(QdPack *self, guint position, const QdLevel *level);
