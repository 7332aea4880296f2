#include "server/tables.h"

#include <glib/gi18n.h>

#include "server/quotas.h"
#include "server/refusal.h"

#define SELECT_ENTRIES \
  "SELECT scores.id, name, length, score, round, standing" \
  " FROM scores JOIN players ON players.id = player"
#define STANDING_COLUMN 5

typedef struct {
  gint64 player;
  const QdScore *result;
  const char *text;
  gint64 now;
  QdPlace place;
} Submission;

typedef struct {
  const char *table;
  gint64 key; /* a player, an entry or a time */
  int offset;
  int limit;
  gpointer answer;
} Question;

static int
find_rank(QdWork *work, const char *table, gint64 standing)
{
  return 1 + (int)qd_run(work, "SELECT count(*) FROM scores WHERE table_id = ? AND standing < ?",
                         "sx", table, standing);
}

static int
count_entries(QdWork *work, const char *table)
{
  return (int)qd_run(work, "SELECT n_entries FROM tables WHERE id = ?", "s", table);
}

static gboolean
check_run(QdWork *work, gpointer data, GError **error)
{
  const Submission *submission = data;
  const QdScore *result = submission->result;
  gint64 won = qd_run(work, "SELECT round FROM runs WHERE player = ? AND table_id = ? AND seed = ?",
                      "xsx", submission->player, result->table, (gint64)result->seed);

  return result->round <= won + 1 ||
         qd_refuse(error, QD_UNACCEPTABLE, _("The run’s earlier rounds are missing"));
}

gboolean
qd_tables_check_run(QdDatabase *database, gint64 player, const QdScore *result, GError **error)
{
  return qd_database_read(database, check_run, &(Submission){ player, result }, error);
}

static void
advance_run(QdWork *work, gint64 player, const QdScore *result)
{
  qd_run(work,
         "INSERT INTO runs VALUES (?1, ?2, ?3, ?4)"
         " ON CONFLICT (player, table_id, seed) DO UPDATE SET round = max(round, ?4)",
         "xsxi", player, result->table, (gint64)result->seed, result->round);
  qd_run(work,
         "DELETE FROM runs WHERE rowid IN"
         " (SELECT rowid FROM runs WHERE player = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
         "xi", player, QD_LIMIT_OPEN_RUNS);
}

static gboolean
add(QdWork *work, gpointer data, GError **error)
{
  Submission *submission = data;
  const QdScore *result = submission->result;
  const QdState *state = qd_history_get_state(result->save->history);
  gint64 player = submission->player;

  if (!qd_run(work, "SELECT id FROM players WHERE id = ?", "x", player))
    return qd_refuse(error, QD_UNAUTHORISED, _("The token is missing or unknown"));
  if (result->round > 0)
    advance_run(work, player, result);
  qd_run(work, "DELETE FROM scores WHERE player = ? AND table_id = ? AND standing > ?", "xsx",
         player, result->table, result->standing);
  qd_run(work,
         "INSERT INTO scores (player, table_id, standing, time, length, score, round, save)"
         " VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
         "xsxxiiis", player, result->table, result->standing, submission->now, state->n_moves,
         state->score, result->round, submission->text);
  if (qd_run(work, "SELECT n_bytes FROM players WHERE id = ?", "x", player) > QD_LIMIT_PLAYER_BYTES)
    return qd_refuse(error, QD_TOO_LARGE, _("The player’s games have reached the limit of %d MiB"),
                     QD_LIMIT_PLAYER_BYTES >> 20);

  gint64 best = qd_run(work, "SELECT standing FROM scores WHERE player = ? AND table_id = ?", "xs",
                       player, result->table);

  submission->place =
      (QdPlace){ find_rank(work, result->table, best), count_entries(work, result->table) };
  return TRUE;
}

gboolean
qd_tables_add(QdDatabase *database, gint64 player, const QdScore *result, gint64 now,
              QdPlace *place, GError **error)
{
  g_autofree char *text = qd_save_write(result->save);
  Submission submission = { player, result, text, now };
  gboolean added = qd_database_write(database, add, &submission, error);

  *place = submission.place;
  return added;
}

static QdTableEntry *
read_entry(sqlite3_stmt *rows, int rank)
{
  QdTableEntry entry = { .id = sqlite3_column_int64(rows, 0),
                         .rank = rank,
                         .name = qd_column_dup(rows, 1),
                         .length = sqlite3_column_int(rows, 2),
                         .score = sqlite3_column_int(rows, 3),
                         .round = sqlite3_column_int(rows, 4) };

  return g_memdup2(&entry, sizeof entry);
}

static gboolean
select_standings(QdWork *work, gpointer data, GError **error)
{
  const Question *question = data;
  QdStandings *standings = question->answer;
  sqlite3_stmt *rows = qd_query(
      work, SELECT_ENTRIES " WHERE table_id = ? ORDER BY standing, scores.id LIMIT ? OFFSET ?",
      "sii", question->table, question->limit, question->offset);
  gint64 above = 0;
  int rank = 0;

  for (int place = question->offset + 1; qd_next_row(work, rows); place++) {
    gint64 standing = sqlite3_column_int64(rows, STANDING_COLUMN);

    if (rank == 0 && question->offset > 0)
      rank = find_rank(work, question->table, standing);
    else if (rank == 0 || standing != above)
      rank = place;
    above = standing;
    g_ptr_array_add(standings->entries, read_entry(rows, rank));
  }
  standings->total = count_entries(work, question->table);

  rows = qd_query(work, SELECT_ENTRIES " WHERE player = ? AND table_id = ?", "xs", question->key,
                  question->table);
  if (qd_next_row(work, rows))
    standings->own = read_entry(
        rows, find_rank(work, question->table, sqlite3_column_int64(rows, STANDING_COLUMN)));
  return TRUE;
}

QdStandings *
qd_tables_read(QdDatabase *database, const char *table, int offset, int limit, gint64 player,
               GError **error)
{
  g_autoptr(QdStandings) standings = qd_standings_new();
  Question question = { table, player, offset, limit, standings };

  return qd_database_read(database, select_standings, &question, error)
             ? g_steal_pointer(&standings)
             : NULL;
}

static gboolean
select_game(QdWork *work, gpointer data, GError **error)
{
  Question *question = data;
  sqlite3_stmt *rows = qd_query(work, "SELECT save FROM scores WHERE id = ? AND table_id = ?", "xs",
                                question->key, question->table);

  if (!qd_next_row(work, rows))
    return qd_refuse(error, QD_NOT_FOUND, _("There is no such entry"));
  question->answer = qd_column_dup(rows, 0);
  return TRUE;
}

void
qd_stored_game_free(QdStoredGame *game)
{
  g_free(game->text);
  g_clear_pointer(&game->level, qd_level_unref);
  g_free(game->date);
  g_free(game);
}

static gboolean
read_level_and_date(QdStoredGame *game, GError **error)
{
  g_autoptr(QdJsonDoc) doc = qd_json_parse(game->text, strlen(game->text), error);

  if (!doc || !qd_json_check_header(qd_json_root(doc), QD_SAVE_FORMAT, QD_FORMAT_VERSION, error))
    return FALSE;

  const QdJson *context = qd_json_get(qd_json_root(doc), "context");

  game->level =
      qd_level_from_json(qd_json_get(qd_json_root(doc), "level"), QD_LEVEL_ALLOW_VARIANTS, error);
  return game->level && (qd_json_type(context) != QD_JSON_OBJECT ||
                         qd_json_get_string(context, "date", &game->date, error));
}

QdStoredGame *
qd_tables_load_game(QdDatabase *database, const char *table, gint64 id, GError **error)
{
  Question question = { table, id };
  gboolean found = qd_database_read(database, select_game, &question, error);
  g_autoptr(QdStoredGame) game = g_new0(QdStoredGame, 1);

  game->text = question.answer;
  return found && read_level_and_date(game, error) ? g_steal_pointer(&game) : NULL;
}

static gboolean
select_recent(QdWork *work, gpointer data, GError **error)
{
  const Question *question = data;
  sqlite3_stmt *rows =
      qd_query(work, "SELECT id FROM tables WHERE latest >= ? ORDER BY latest DESC LIMIT ?", "xi",
               question->key, question->limit);

  while (qd_next_row(work, rows)) {
    g_autofree char *table = qd_column_dup(rows, 0);

    g_strv_builder_add(question->answer, table);
  }
  return TRUE;
}

GStrv
qd_tables_list_recent(QdDatabase *database, gint64 since, int limit, GError **error)
{
  g_autoptr(GStrvBuilder) tables = g_strv_builder_new();
  Question question = { .key = since, .limit = limit, .answer = tables };

  return qd_database_read(database, select_recent, &question, error) ? g_strv_builder_end(tables)
                                                                     : NULL;
}

static gboolean
select_entries(QdWork *work, gpointer data, GError **error)
{
  const Question *question = data;
  sqlite3_stmt *rows =
      qd_query(work,
               "SELECT id || char(9) || table_id || char(9) || length || char(9) ||"
               " score FROM scores WHERE player = ? ORDER BY id",
               "x", question->key);

  while (qd_next_row(work, rows)) {
    g_autofree char *line = qd_column_dup(rows, 0);

    g_string_append_printf(question->answer, "%s\n", line);
  }
  return TRUE;
}

char *
qd_tables_list_entries(QdDatabase *database, gint64 player, GError **error)
{
  GString *text = g_string_new(NULL);
  gboolean listed = qd_database_read(database, select_entries,
                                     &(Question){ .key = player, .answer = text }, error);

  return g_string_free(text, !listed);
}

static gboolean
delete_entry(QdWork *work, gpointer id, GError **error)
{
  return qd_run(work, "DELETE FROM scores WHERE id = ? RETURNING id", "x", *(gint64 *)id) ||
         qd_refuse(error, QD_NOT_FOUND, _("There is no such entry"));
}

gboolean
qd_tables_remove_entry(QdDatabase *database, gint64 id, GError **error)
{
  return qd_database_write(database, delete_entry, &id, error);
}
