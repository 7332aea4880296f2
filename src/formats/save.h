/* A game in progress as plain data, and its file. */
#pragma once

#include "core/history.h"
#include "formats/level-json.h"

#define QD_SAVE_FORMAT "quadrille-save"
#define QD_SAVE_HINTED_KEY "hinted" /* in the context: the only help was hints */
#define QD_MAX_MOVES_BEFORE 1000000000

typedef struct {
  QdHistory *history;
  gboolean assisted;
  gboolean used_undo;
  int moves_before;    /* moves made in another program, which cannot be undone */
  GHashTable *context; /* string to string, both owned: the mode, the pack and so on */
  char *unknown_keys;  /* a JSON object */
} QdSave;

/* Takes @history. */
QdSave *qd_save_new(QdHistory *history);
QdSave *qd_save_copy(const QdSave *save);
void qd_save_free(QdSave *save);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdSave, qd_save_free)

QdHelp qd_save_get_help(const QdSave *save);

/* The level is validated and every move is replayed. */
QdSave *qd_save_read(const char *data, gsize size, GError **error);
QdSave *qd_save_from_json(const QdJson *root, GError **error);
char *qd_save_write(const QdSave *save);

/* Is asked before the board is dealt and before each move, and ends the reading with an error of
 * its own. @n_moves and @position are those of the whole file. */
typedef gboolean (*QdReplayGuard)(const QdLevel *level, guint n_moves, guint position,
                                  gpointer data, GError **error);

/* For a stranger's game, whose replay could take long. */
QdSave *qd_save_from_json_guarded(const QdJson *root, QdReplayGuard guard, gpointer data,
                                  GError **error);

/* QD_ERROR_LIMIT if a context with this many keys could not be read. */
gboolean qd_check_context_size(guint n_keys, GError **error);
