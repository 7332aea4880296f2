/* The daily puzzles, which the server makes for itself rather than believe a player. Making one
 * can take a second; it is then remembered. An almanac is for one thread at a time. Errors are
 * refusals. */
#pragma once

#include "core/rules.h"

typedef struct QdAlmanac QdAlmanac;

QdAlmanac *qd_almanac_new(void);
void qd_almanac_free(QdAlmanac *almanac);

/* It lasts until the next call. */
const QdLevel *qd_almanac_get(QdAlmanac *almanac, const QdRules *rules, const GDate *day,
                              GError **error);

/* Refuses a game on the puzzle of a day that has not ended everywhere by @now. @date is the day
 * that the game claims, or NULL. */
gboolean qd_almanac_check_may_show(QdAlmanac *almanac, const QdLevel *played, const char *date,
                                   gint64 now, GError **error);
