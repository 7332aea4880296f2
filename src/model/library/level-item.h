/* One place in a pack. The item stays the same while its level is edited or moved.
 *
 * Properties (read-only): "level" and "title", which is also notified when the item moves. */
#pragma once

#include "core/rules.h"

#define QD_TYPE_LEVEL_ITEM (qd_level_item_get_type())
G_DECLARE_FINAL_TYPE(QdLevelItem, qd_level_item, QD, LEVEL_ITEM, GObject)

/* Never NULL, but it may be a draft. A built-in level's title and note are already translated. */
const QdLevel *qd_level_item_get_level(QdLevelItem *self);

/* The level's title, or else “Level 7”. */
const char *qd_level_item_get_title(QdLevelItem *self);

/* Why the level cannot be played, or NULL if it can. */
const char *qd_level_item_get_problem(QdLevelItem *self);

/* qd_level_fingerprint(), worked out once. */
const char *qd_level_item_get_fingerprint(QdLevelItem *self);

/* Where the item is in its pack. */
guint qd_level_item_get_position(QdLevelItem *self);
