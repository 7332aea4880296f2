/* A change to a pack that turns into its own opposite when it is applied, so that undo and redo
 * are the same act. What it takes out of the pack is read at that moment, and so keeps the par and
 * proof that were found since. */
#pragma once

#include "model/library/pack.h"

typedef struct QdChange QdChange;

/* Puts @levels in the place of @n_removed levels at @position. One level for one is an edit, which
 * keeps the item and its id. */
QdChange *qd_change_new_splice(guint position, guint n_removed, const QdLevel *const *levels,
                               guint n_levels);
QdChange *qd_change_new_move(guint from, guint to);

/* @property is the static name of one of the pack's string properties. */
QdChange *qd_change_new_detail(const char *property, const char *text);

/* Changes that are made one after another. The group takes each @part. */
QdChange *qd_change_new_group(void);
void qd_change_append(QdChange *group, QdChange *part);

void qd_change_free(QdChange *change);

void qd_change_apply(QdChange *change, QdPack *pack);

/* The level that applying an edit would put back. */
const QdLevel *qd_change_get_level(const QdChange *change);
