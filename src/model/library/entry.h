/* A text that the player is typing or correcting, and what it is read as. It is read again in the
 * background after every change, and only the latest reading is kept.
 *
 * Signals:
 *   read: the reading is that of the present text and choices */
#pragma once

#include "model/library/arrival.h"

#define QD_TYPE_ENTRY (qd_entry_get_type())
G_DECLARE_FINAL_TYPE(QdEntry, qd_entry, QD, ENTRY, GObject)

/* @name is that of the file that the text came from, or NULL. */
QdEntry *qd_entry_new(const char *name);

void qd_entry_set_text(QdEntry *self, const char *text);
void qd_entry_set_choices(QdEntry *self, const QdPlainChoices *choices);
const QdPlainChoices *qd_entry_get_choices(QdEntry *self);

/* The rest describe the latest reading, which lags while this is TRUE. */
gboolean qd_entry_is_reading(QdEntry *self);

/* The first level and how many there are; NULL and 0 if the text is refused. */
const QdLevel *qd_entry_get_level(QdEntry *self);
guint qd_entry_get_n_levels(QdEntry *self);

/* The game whose choices to offer, which outlasts a half-typed row; or NULL. */
const QdRules *qd_entry_get_game(QdEntry *self);

/* Whether the text is refused until that choice is made. */
gboolean qd_entry_asks(QdEntry *self, QdPlainError question);

/* What it was read as, and what is wrong or doubtful. Each may be NULL; for a blank text both are.
 */
char *qd_entry_describe(QdEntry *self);
const char *qd_entry_get_warning(QdEntry *self);

/* Hands over the reading, of which the player needs to be told no more. */
QdArrival *qd_entry_steal(QdEntry *self);
