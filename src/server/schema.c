#include "server/schema.h"

#include <stddef.h>

const char *const qd_schema_steps[] = {
  /* Version 1. AUTOINCREMENT, so that a request under way never meets another's id. */
  "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;"
  "CREATE TABLE players ("
  "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
  "  name TEXT NOT NULL,"
  "  folded_name TEXT NOT NULL UNIQUE,"
  "  token_hash TEXT NOT NULL UNIQUE,"
  "  n_bytes INTEGER NOT NULL DEFAULT 0);"
  "CREATE TABLE scores ("
  "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
  "  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
  "  table_id TEXT NOT NULL,"
  "  standing INTEGER NOT NULL," /* lower is better */
  "  time INTEGER NOT NULL,"
  "  length INTEGER NOT NULL,"
  "  score INTEGER NOT NULL,"
  "  round INTEGER NOT NULL,"
  "  save TEXT NOT NULL,"
  "  UNIQUE (player, table_id));"
  /* It holds all that a table shows, so that a read touches few pages. */
  "CREATE INDEX ranking ON scores (table_id, standing, id, player, length, score, round);"
  "CREATE TABLE tables ("
  "  id TEXT PRIMARY KEY, n_entries INTEGER NOT NULL, latest INTEGER NOT NULL) WITHOUT ROWID;"
  "CREATE INDEX recent ON tables (latest);"
  "CREATE TABLE runs ("
  "  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
  "  table_id TEXT NOT NULL,"
  "  seed INTEGER NOT NULL,"
  "  round INTEGER NOT NULL,"
  "  UNIQUE (player, table_id, seed));"
  "CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN"
  "  UPDATE players SET n_bytes = n_bytes + length(CAST(new.save AS BLOB)) WHERE id = new.player;"
  "  INSERT INTO tables VALUES (new.table_id, 1, new.time)"
  "    ON CONFLICT (id) DO UPDATE SET n_entries = n_entries + 1, latest = new.time;"
  "END;"
  "CREATE TRIGGER score_removed AFTER DELETE ON scores BEGIN"
  "  UPDATE players SET n_bytes = n_bytes - length(CAST(old.save AS BLOB)) WHERE id = old.player;"
  "  UPDATE tables SET n_entries = n_entries - 1 WHERE id = old.table_id;"
  "  DELETE FROM tables WHERE id = old.table_id AND n_entries = 0;"
  "END;",
  NULL,
};
