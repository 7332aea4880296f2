/* One table of online scores, fetched a page at a time.
 *
 * Properties (read-only): subject, summary and trouble, which are words or empty; busy; has-more.
 * Signals:
 *   extended (guint first): there are new entries from this index on
 *   game-loaded (const QdSave *save, const QdTableEntry *entry)
 *   game-refused (const char *cause) */
#pragma once

#include "formats/scores.h"
#include "model/online/online.h"

#define QD_TYPE_TABLE (qd_table_get_type())
G_DECLARE_FINAL_TYPE(QdTable, qd_table, QD, TABLE, QdObservable)

/* Each starts to fetch the first page. @online must be active. */
QdTable *qd_table_new_for_level(QdOnline *online, const QdLevel *level);
QdTable *qd_table_new_for_daily(QdOnline *online, const QdRules *rules, const GDate *day);
QdTable *qd_table_new_for_endless(QdOnline *online, const QdRules *rules);
QdTable *qd_table_new_for_game(QdOnline *online, QdGame *game);

const QdStandings *qd_table_get_standings(QdTable *self);
char *qd_table_describe_result(QdTable *self, const QdTableEntry *entry);

/* Fetches the next page, or tries again. */
void qd_table_load_more(QdTable *self);

/* Whether watching a game would give away a level that the player has not won. */
gboolean qd_table_watching_is_help(QdTable *self);
void qd_table_watch(QdTable *self, const QdTableEntry *entry);
