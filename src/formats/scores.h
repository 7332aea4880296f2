/* What the app and the score server say to each other. */
#pragma once

#include "formats/save.h"

#define QD_MAX_NAME_LENGTH 32 /* in characters */
#define QD_MAX_TITLE_LENGTH 80
#define QD_MAX_PAGE_LENGTH 100

/* One player's best in a table. */
typedef struct {
  gint64 id; /* of the game, to watch it */
  int rank;  /* equal results share one */
  char *name;
  int length;
  int score;
  int round; /* in a table of endless runs; else 0 */
} QdTableEntry;

/* A stretch of a table. */
typedef struct {
  GPtrArray *entries; /* QdTableEntry, best first */
  int total;          /* in the whole table */
  QdTableEntry *own;  /* of the player who asked; may be NULL */
} QdStandings;

/* Its result in words. @ranking is not needed for an endless run. */
char *qd_table_entry_describe(const QdTableEntry *entry, const QdRanking *ranking);

QdStandings *qd_standings_new(void);
void qd_standings_free(QdStandings *standings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdStandings, qd_standings_free)

char *qd_standings_write(const QdStandings *standings);
QdStandings *qd_standings_from_json(const QdJson *root, GError **error);

/* A level's table goes by its fingerprint, and a game's endless runs by this. */
char *qd_endless_table(const QdRules *rules);
gboolean qd_is_table(const char *text);

/* A saved game with only what a table needs: the board, its title and palette, the moves that were
 * played, and the keys of the context that tell which daily puzzle or endless round it is. */
QdSave *qd_save_strip(const QdSave *save);

/* A stranger's text as one short line, with nothing that could reorder or hide its neighbours. */
char *qd_make_presentable(const char *text, int max_length);
