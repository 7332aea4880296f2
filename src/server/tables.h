/* Each player's best on each level. Each function blocks, and its errors are refusals. */
#pragma once

#include "server/database.h"
#include "server/referee.h"

typedef struct {
  int rank; /* of the player's best */
  int total;
} QdPlace;

/* An entry's game. It was checked when it came, and a replay can take seconds, so it gets none. */
typedef struct {
  char *text;
  QdLevel *level;
  char *date; /* of the daily puzzle that it claims to be; or NULL */
} QdStoredGame;

void qd_stored_game_free(QdStoredGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdStoredGame, qd_stored_game_free)

/* Whether the player has won the round before @result's. */
gboolean qd_tables_check_run(QdDatabase *database, gint64 player, const QdScore *result,
                             GError **error);

/* Keeps @result if it is the player's best. @now is in seconds since 1970. */
gboolean qd_tables_add(QdDatabase *database, gint64 player, const QdScore *result, gint64 now,
                       QdPlace *place, GError **error);

/* @player is the one who asks, or 0. A table that no one has entered is empty. */
QdStandings *qd_tables_read(QdDatabase *database, const char *table, int offset, int limit,
                            gint64 player, GError **error);

QdStoredGame *qd_tables_load_game(QdDatabase *database, const char *table, gint64 id,
                                  GError **error);

/* The tables that have had an entry since @since, the latest first. */
GStrv qd_tables_list_recent(QdDatabase *database, gint64 since, int limit, GError **error);

/* A line for each of a player's entries: its id, its table, its length and its score. */
char *qd_tables_list_entries(QdDatabase *database, gint64 player, GError **error);

gboolean qd_tables_remove_entry(QdDatabase *database, gint64 id, GError **error);
