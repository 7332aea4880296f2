#include "server/players.h"

#include <glib/gi18n.h>
#include <unistd.h>

#include "formats/scores.h"
#include "server/quotas.h"
#include "server/refusal.h"

#define TOKEN_BYTES 24

typedef struct {
  gint64 id;
  char *name;
  char *folded_name;
  char *token_hash;
  char *invitation_hash;
} Player;

static void
clear_player(Player *player)
{
  g_free(player->name);
  g_free(player->folded_name);
  g_free(player->token_hash);
  g_free(player->invitation_hash);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Player, clear_player)

char *
qd_make_secret(gsize n_bytes)
{
  g_autofree guint8 *bytes = g_malloc(n_bytes);
  GString *text = g_string_new(NULL);

  if (getentropy(bytes, n_bytes) != 0)
    g_error("The system gives no random numbers");
  for (gsize i = 0; i < n_bytes; i++)
    g_string_append_printf(text, "%02x", bytes[i]);
  return g_string_free(text, FALSE);
}

/* A token is too long to guess, so its hash needs no salt and no slowness. */
static char *
hash(const char *secret)
{
  return secret ? g_compute_checksum_for_string(G_CHECKSUM_SHA256, secret, -1) : NULL;
}

/* Names that differ only in case, width or invisible characters are one name. */
static char *
fold(const char *name)
{
  g_autofree char *lower = g_utf8_casefold(name, -1);
  g_autofree char *plain = g_utf8_normalize(lower, -1, G_NORMALIZE_NFKC);
  GString *folded = g_string_new(NULL);

  for (const char *at = plain; *at; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);

    if (g_unichar_type(character) != G_UNICODE_FORMAT)
      g_string_append_unichar(folded, character);
  }
  return g_strstrip(g_string_free(folded, FALSE));
}

static gboolean
set_name(Player *player, const char *name, GError **error)
{
  g_autofree char *trimmed = g_strstrip(g_strdup(name));

  if (g_utf8_strlen(trimmed, -1) > QD_MAX_NAME_LENGTH)
    return qd_refuse(error, QD_UNACCEPTABLE,
                     _("The name is longer than the limit of %d characters"), QD_MAX_NAME_LENGTH);
  for (const char *at = trimmed; *at; at = g_utf8_next_char(at)) {
    if (g_unichar_iscntrl(g_utf8_get_char(at)))
      return qd_refuse(error, QD_UNACCEPTABLE, _("The name holds a control character"));
  }
  player->name = qd_make_presentable(trimmed, QD_MAX_NAME_LENGTH);
  player->folded_name = fold(player->name);
  return *player->folded_name || qd_refuse(error, QD_UNACCEPTABLE, _("The name is empty"));
}

static gint64
find_name(QdWork *work, const char *folded_name)
{
  return qd_run(work, "SELECT id FROM players WHERE folded_name = ?", "s", folded_name);
}

static gboolean
check_name_is_free(QdWork *work, const Player *player, GError **error)
{
  gint64 holder = find_name(work, player->folded_name);

  return holder == 0 || holder == player->id ||
         qd_refuse(error, QD_CONFLICT, _("Another player has that name"));
}

static gboolean
insert(QdWork *work, gpointer data, GError **error)
{
  const Player *player = data;

  if (qd_run(work, "SELECT 1 FROM settings WHERE key = 'invitation' AND value IS NOT ?", "s",
             player->invitation_hash))
    return qd_refuse(error, QD_FORBIDDEN, _("This server needs the right invitation code"));
  if (qd_run(work, "SELECT count(*) FROM players", "") >= QD_LIMIT_PLAYERS)
    return qd_refuse(error, QD_TOO_LARGE, _("This server has no room for more players"));
  if (!check_name_is_free(work, player, error))
    return FALSE;
  qd_run(work, "INSERT INTO players (name, folded_name, token_hash) VALUES (?, ?, ?)", "sss",
         player->name, player->folded_name, player->token_hash);
  return TRUE;
}

char *
qd_players_add(QdDatabase *database, const char *name, const char *invitation, GError **error)
{
  g_autofree char *token = qd_make_secret(TOKEN_BYTES);
  g_auto(Player) player = { .token_hash = hash(token), .invitation_hash = hash(invitation) };

  return set_name(&player, name, error) && qd_database_write(database, insert, &player, error)
             ? g_steal_pointer(&token)
             : NULL;
}

static gboolean
select_by_token(QdWork *work, gpointer data, GError **error)
{
  Player *player = data;

  player->id = qd_run(work, "SELECT id FROM players WHERE token_hash = ?", "s", player->token_hash);
  return player->id || qd_refuse(error, QD_UNAUTHORISED, _("The token is missing or unknown"));
}

gint64
qd_players_identify(QdDatabase *database, const char *token, GError **error)
{
  g_auto(Player) player = { .token_hash = hash(token) };

  return qd_database_read(database, select_by_token, &player, error) ? player.id : 0;
}

static gboolean
select_by_name(QdWork *work, gpointer data, GError **error)
{
  Player *player = data;

  player->id = find_name(work, player->folded_name);
  return player->id || qd_refuse(error, QD_NOT_FOUND, _("No player has that name"));
}

gint64
qd_players_find(QdDatabase *database, const char *name, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid(name, -1);
  g_auto(Player) player = { .folded_name = fold(valid) };

  return qd_database_read(database, select_by_name, &player, error) ? player.id : 0;
}

static gboolean
update_name(QdWork *work, gpointer data, GError **error)
{
  const Player *player = data;

  if (!check_name_is_free(work, player, error))
    return FALSE;
  qd_run(work, "UPDATE players SET name = ?, folded_name = ? WHERE id = ?", "ssx", player->name,
         player->folded_name, player->id);
  return TRUE;
}

gboolean
qd_players_rename(QdDatabase *database, gint64 player, const char *name, GError **error)
{
  g_auto(Player) renamed = { player };

  return set_name(&renamed, name, error) &&
         qd_database_write(database, update_name, &renamed, error);
}

static gboolean
delete_player(QdWork *work, gpointer id, GError **error)
{
  qd_run(work, "DELETE FROM players WHERE id = ?", "x", *(gint64 *)id);
  return TRUE;
}

gboolean
qd_players_remove(QdDatabase *database, gint64 player, GError **error)
{
  return qd_database_write(database, delete_player, &player, error);
}

static gboolean
select_all(QdWork *work, gpointer text, GError **error)
{
  sqlite3_stmt *rows =
      qd_query(work,
               "SELECT name, (SELECT count(*) FROM scores WHERE player = players.id)"
               " FROM players ORDER BY folded_name",
               "");

  while (qd_next_row(work, rows)) {
    g_autofree char *name = qd_column_dup(rows, 0);

    g_string_append_printf(text, "%s\t%d\n", name, sqlite3_column_int(rows, 1));
  }
  return TRUE;
}

char *
qd_players_list(QdDatabase *database, GError **error)
{
  GString *text = g_string_new(NULL);
  gboolean listed = qd_database_read(database, select_all, text, error);

  return g_string_free(text, !listed);
}

static gboolean
set_invitation(QdWork *work, gpointer code_hash, GError **error)
{
  qd_run(work, "DELETE FROM settings WHERE key = 'invitation'", "");
  if (code_hash)
    qd_run(work, "INSERT INTO settings VALUES ('invitation', ?)", "s", code_hash);
  return TRUE;
}

gboolean
qd_players_require_invitation(QdDatabase *database, const char *code, GError **error)
{
  g_autofree char *code_hash = hash(code);

  return qd_database_write(database, set_invitation, code_hash, error);
}
