/* Who plays on this server. A player is a name and a token, of which only a hash is kept. Each
 * function blocks, and its errors are refusals. */
#pragma once

#include "server/database.h"

/* Returns the new player's token. @invitation may be NULL. */
char *qd_players_add(QdDatabase *database, const char *name, const char *invitation,
                     GError **error);

/* Both return a player's id, or else 0. @token may be NULL. */
gint64 qd_players_identify(QdDatabase *database, const char *token, GError **error);
gint64 qd_players_find(QdDatabase *database, const char *name, GError **error);

gboolean qd_players_rename(QdDatabase *database, gint64 player, const char *name, GError **error);

/* With all that is theirs. */
gboolean qd_players_remove(QdDatabase *database, gint64 player, GError **error);

/* A line for each player: the name, a tab, and the number of scores. */
char *qd_players_list(QdDatabase *database, GError **error);

/* From now on new players must give @code; with NULL, anyone may join. */
gboolean qd_players_require_invitation(QdDatabase *database, const char *code, GError **error);

/* @n_bytes of the system's randomness, in hex. */
char *qd_make_secret(gsize n_bytes);
