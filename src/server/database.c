/* Syncing the disk takes far longer than a write, so writes that arrive during one commit all go
 * into the next, each in a savepoint of its own. Reads have a second connection, and do not wait.
 */
#include "server/database.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "server/refusal.h"
#include "server/schema.h"

#define FILE_NAME "scores.sqlite"
#define BUSY_MILLISECONDS 10000

struct QdWork {
  sqlite3 *connection;
  GHashTable *statements; /* by the address of their text */
  GPtrArray *started;
  GError *failure;
};

typedef struct {
  QdWorkFunc func;
  gpointer data;
  GError *error;
  gboolean done;
} Write;

struct QdDatabase {
  QdWork reader;
  GMutex reading;
  QdWork writer; /* belongs to the thread that has set @committing */
  GMutex lock;
  GCond committed;
  GPtrArray *waiting; /* Write */
  gboolean committing;
};

static gboolean
check(QdWork *work, int status)
{
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
    return TRUE;
  if (!work->failure)
    qd_refuse(&work->failure,
              status == SQLITE_FULL || status == SQLITE_IOERR ? QD_DISK_FULL
              : status == SQLITE_BUSY                         ? QD_BUSY
                                                              : QD_BROKEN,
              _("The database failed: %s"), sqlite3_errmsg(work->connection));
  return FALSE;
}

static void
run_script(QdWork *work, const char *sql)
{
  if (!work->failure)
    check(work, sqlite3_exec(work->connection, sql, NULL, NULL, NULL));
}

static sqlite3_stmt *
start(QdWork *work, const char *sql, const char *types, va_list values)
{
  sqlite3_stmt *statement = g_hash_table_lookup(work->statements, sql);

  if (work->failure)
    return NULL;
  if (!statement) {
    if (!check(work, sqlite3_prepare_v2(work->connection, sql, -1, &statement, NULL)))
      return NULL;
    g_hash_table_insert(work->statements, (gpointer)sql, statement);
  }
  sqlite3_reset(statement);
  g_ptr_array_add(work->started, statement);
  for (int i = 0; types[i]; i++) {
    if (types[i] == 's')
      check(work,
            sqlite3_bind_text(statement, i + 1, va_arg(values, char *), -1, SQLITE_TRANSIENT));
    else if (types[i] == 'x')
      check(work, sqlite3_bind_int64(statement, i + 1, va_arg(values, gint64)));
    else
      check(work, sqlite3_bind_int(statement, i + 1, va_arg(values, int)));
  }
  return statement;
}

sqlite3_stmt *
qd_query(QdWork *work, const char *sql, const char *types, ...)
{
  va_list values;

  va_start(values, types);

  sqlite3_stmt *rows = start(work, sql, types, values);

  va_end(values);
  return rows;
}

gboolean
qd_next_row(QdWork *work, sqlite3_stmt *rows)
{
  int status = work->failure ? SQLITE_DONE : sqlite3_step(rows);

  return check(work, status) && status == SQLITE_ROW;
}

gint64
qd_run(QdWork *work, const char *sql, const char *types, ...)
{
  va_list values;

  va_start(values, types);

  sqlite3_stmt *rows = start(work, sql, types, values);
  gint64 first = qd_next_row(work, rows) ? sqlite3_column_int64(rows, 0) : 0;

  va_end(values);
  if (!work->failure)
    check(work, sqlite3_reset(rows));
  return first;
}

char *
qd_column_dup(sqlite3_stmt *rows, int column)
{
  const char *text = (const char *)sqlite3_column_text(rows, column);

  return g_utf8_make_valid(text ? text : "", -1);
}

/* A statement with rows left would keep its transaction open. */
static void
stop_statements(QdWork *work)
{
  for (guint i = 0; i < work->started->len; i++)
    sqlite3_reset(g_ptr_array_index(work->started, i));
  g_ptr_array_set_size(work->started, 0);
}

/* Returns the failure, if there was one. */
static GError *
commit(QdWork *work)
{
  stop_statements(work);
  qd_run(work, "COMMIT", "");
  if (!sqlite3_get_autocommit(work->connection))
    sqlite3_exec(work->connection, "ROLLBACK", NULL, NULL, NULL);
  return g_steal_pointer(&work->failure);
}

/* What a function decides after the database has failed is only a symptom. */
static gboolean
report(GError *failure, GError *refusal, GError **error)
{
  if (failure)
    g_clear_error(&refusal);
  if (!failure && !refusal)
    return TRUE;
  g_propagate_error(error, failure ? failure : refusal);
  return FALSE;
}

gboolean
qd_database_read(QdDatabase *database, QdWorkFunc func, gpointer data, GError **error)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&database->reading);
  GError *refusal = NULL;

  qd_run(&database->reader, "BEGIN", "");
  func(&database->reader, data, &refusal);
  return report(commit(&database->reader), refusal, error);
}

static void
write_together(QdWork *work, GPtrArray *writes)
{
  qd_run(work, "BEGIN IMMEDIATE", "");
  for (guint i = 0; i < writes->len; i++) {
    Write *write = g_ptr_array_index(writes, i);

    qd_run(work, "SAVEPOINT one", "");
    write->func(work, write->data, &write->error);
    stop_statements(work);
    if (write->error)
      qd_run(work, "ROLLBACK TO one", "");
    qd_run(work, "RELEASE one", "");
  }

  g_autoptr(GError) failure = commit(work);

  for (guint i = 0; failure && i < writes->len; i++) {
    Write *write = g_ptr_array_index(writes, i);

    g_clear_error(&write->error);
    write->error = g_error_copy(failure);
  }
}

gboolean
qd_database_write(QdDatabase *database, QdWorkFunc func, gpointer data, GError **error)
{
  Write write = { func, data };

  g_mutex_lock(&database->lock);
  g_ptr_array_add(database->waiting, &write);
  while (database->committing && !write.done)
    g_cond_wait(&database->committed, &database->lock);
  if (!write.done) {
    g_autoptr(GPtrArray) writes = database->waiting;

    database->waiting = g_ptr_array_new();
    database->committing = TRUE;
    g_mutex_unlock(&database->lock);
    write_together(&database->writer, writes);
    g_mutex_lock(&database->lock);
    for (guint i = 0; i < writes->len; i++)
      ((Write *)g_ptr_array_index(writes, i))->done = TRUE;
    database->committing = FALSE;
    g_cond_broadcast(&database->committed);
  }
  g_mutex_unlock(&database->lock);
  return report(NULL, write.error, error);
}

static void
finalize_statement(gpointer statement)
{
  sqlite3_finalize(statement);
}

static void
connect_to(QdWork *work, const char *name, int flags)
{
  work->statements = g_hash_table_new_full(NULL, NULL, NULL, finalize_statement);
  work->started = g_ptr_array_new();
  if (check(work, sqlite3_open_v2(name, &work->connection,
                                  flags | SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL)))
    sqlite3_busy_timeout(work->connection, BUSY_MILLISECONDS);
  run_script(work, "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                   "PRAGMA cache_size = -8000; PRAGMA temp_store = MEMORY");
}

static void
disconnect(QdWork *work)
{
  g_clear_pointer(&work->statements, g_hash_table_unref);
  g_clear_pointer(&work->started, g_ptr_array_unref);
  g_clear_error(&work->failure);
  sqlite3_close(work->connection);
}

static gboolean
check_version(QdWork *work, gpointer data, GError **error)
{
  gint64 version = qd_run(work, "PRAGMA user_version", "");

  if (version < 0 || version > g_strv_length((GStrv)qd_schema_steps))
    return qd_refuse(error, QD_BROKEN, _("The database was made by a newer version of the server"));
  if (version == 0 && qd_run(work, "SELECT count(*) FROM sqlite_master", "") > 0)
    return qd_refuse(error, QD_BROKEN, _("The database belongs to another program"));
  return TRUE;
}

static gboolean
upgrade(QdWork *work, gpointer data, GError **error)
{
  for (int version = (int)qd_run(work, "PRAGMA user_version", ""); qd_schema_steps[version];) {
    g_autofree char *mark = g_strdup_printf("PRAGMA user_version = %d", version + 1);

    run_script(work, qd_schema_steps[version++]);
    run_script(work, mark);
  }
  return TRUE;
}

QdDatabase *
qd_database_open(const char *folder, gboolean create, GError **error)
{
  g_autoptr(QdDatabase) database = g_new0(QdDatabase, 1);
  g_autofree char *place = folder ? g_canonicalize_filename(folder, NULL) : NULL;
  g_autofree char *name = folder ? g_build_filename(place, FILE_NAME, NULL)
                                 : g_strdup_printf("file:/%p?vfs=memdb", (gpointer)database);
  int flags = (create ? SQLITE_OPEN_CREATE : 0) | (folder ? 0 : SQLITE_OPEN_URI);

  database->waiting = g_ptr_array_new();
  if (folder && create && g_mkdir_with_parents(place, 0700) != 0) {
    qd_refuse(error, QD_BROKEN, "%s", g_strerror(errno));
    return NULL;
  }
  connect_to(&database->reader, name, flags);
  if (!qd_database_read(database, check_version, NULL, error))
    return NULL;
  connect_to(&database->writer, name, flags);
  run_script(&database->writer, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  return qd_database_write(database, upgrade, NULL, error) ? g_steal_pointer(&database) : NULL;
}

void
qd_database_close(QdDatabase *database)
{
  disconnect(&database->reader);
  disconnect(&database->writer);
  g_ptr_array_unref(database->waiting);
  g_free(database);
}

gboolean
qd_database_back_up(QdDatabase *database, const char *path, GError **error)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&database->reading);
  /* SQLite takes a relative name that begins “file:” for a URI. */
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);

  if (g_file_test(absolute, G_FILE_TEST_EXISTS))
    return qd_refuse(error, QD_CONFLICT, "%s", g_strerror(EEXIST));
  qd_run(&database->reader, "VACUUM INTO ?", "s", absolute);
  stop_statements(&database->reader);
  if (database->reader.failure)
    g_unlink(absolute);
  return report(g_steal_pointer(&database->reader.failure), NULL, error);
}
