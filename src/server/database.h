/* The SQLite file. Any thread may read and write; a write returns once it is on the disk. Errors
 * are refusals (server/refusal.h). */
#pragma once

#include <glib.h>
#include <sqlite3.h>

typedef struct QdDatabase QdDatabase;

/* One transaction. After its first failure it runs nothing more, and is undone. */
typedef struct QdWork QdWork;

/* It may be called on another thread. If it refuses, its changes are undone. */
typedef gboolean (*QdWorkFunc)(QdWork *work, gpointer data, GError **error);

/* With a NULL @folder, the database is in memory. Without @create, it must exist. */
QdDatabase *qd_database_open(const char *folder, gboolean create, GError **error);
void qd_database_close(QdDatabase *database);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdDatabase, qd_database_close)

gboolean qd_database_read(QdDatabase *database, QdWorkFunc func, gpointer data, GError **error);
gboolean qd_database_write(QdDatabase *database, QdWorkFunc func, gpointer data, GError **error);

/* Writes a consistent copy to a new file, even while another process is serving. */
gboolean qd_database_back_up(QdDatabase *database, const char *path, GError **error);

/* Starts a statement, which must be a string literal. @types has a letter for each parameter: “i”
 * for an int, “x” for a gint64 and “s” for a string or NULL. */
sqlite3_stmt *qd_query(QdWork *work, const char *sql, const char *types, ...);

/* FALSE once there is no further row. */
gboolean qd_next_row(QdWork *work, sqlite3_stmt *rows);

/* As qd_query(), but returns the first column of the first row; 0 if there is none. */
gint64 qd_run(QdWork *work, const char *sql, const char *types, ...);

char *qd_column_dup(sqlite3_stmt *rows, int column);
