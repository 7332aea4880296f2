#include "server/owner.h"

#include <glib/gi18n.h>

#include "server/players.h"
#include "server/tables.h"

#define INVITATION_BYTES 6

static char *
say_nothing(gboolean succeeded)
{
  return succeeded ? g_strdup("") : NULL;
}

static char *
list_players(QdDatabase *database, const char *unused, GError **error)
{
  return qd_players_list(database, error);
}

static char *
list_entries(QdDatabase *database, const char *name, GError **error)
{
  gint64 player = qd_players_find(database, name, error);

  return player ? qd_tables_list_entries(database, player, error) : NULL;
}

static char *
remove_player(QdDatabase *database, const char *name, GError **error)
{
  gint64 player = qd_players_find(database, name, error);

  return say_nothing(player && qd_players_remove(database, player, error));
}

static char *
remove_entry(QdDatabase *database, const char *text, GError **error)
{
  gint64 id = 0;

  return say_nothing(g_ascii_string_to_signed(text, 10, 1, G_MAXINT64, &id, error) &&
                     qd_tables_remove_entry(database, id, error));
}

static char *
invite(QdDatabase *database, const char *unused, GError **error)
{
  g_autofree char *code = qd_make_secret(INVITATION_BYTES);

  return qd_players_require_invitation(database, code, error) ? g_strconcat(code, "\n", NULL)
                                                              : NULL;
}

static char *
open_to_all(QdDatabase *database, const char *unused, GError **error)
{
  return say_nothing(qd_players_require_invitation(database, NULL, error));
}

static char *
back_up(QdDatabase *database, const char *path, GError **error)
{
  return say_nothing(qd_database_back_up(database, path, error));
}

const QdOwnerCommand qd_owner_commands[] = {
  { "players", NULL, N_("List the players, each with a count of entries"), list_players },
  { "entries", N_("NAME"), N_("List a player’s entries: id, table, moves and score"),
    list_entries },
  { "remove-player", N_("NAME"), N_("Remove a player, with all their entries"), remove_player },
  { "remove-entry", N_("ID"), N_("Remove one entry"), remove_entry },
  { "invite", NULL, N_("Print a new code, which new players must give"), invite, TRUE },
  { "open", NULL, N_("Let anyone join again"), open_to_all, TRUE },
  { "backup", N_("FILE"), N_("Copy the database to a new file"), back_up },
  { NULL },
};
