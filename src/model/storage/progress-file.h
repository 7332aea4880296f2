/* One pack's progress as plain data, and its file. */
#pragma once

#include "core/ranking.h"
#include "model/storage/disk.h"

/* The stars of a result that came from the first release, or from another program. */
#define QD_UNRATED (-1)

/* Immutable, so that a snapshot can share it. */
typedef struct {
  gboolean won;
  gboolean open; /* another program, or an earlier order of the levels, had unlocked it */
  int stars;     /* the most that any win has earned, or QD_UNRATED */
  gboolean at_par;
  int n_moves; /* of the best win without help; -1 if there is none */
  int score;
  int par;            /* as checked when it was won; 0 if unknown */
  char *line;         /* its moves as text; may be NULL */
  char *unknown_keys; /* a JSON object, or NULL */
} QdResult;

typedef struct {
  char *pack_id;
  char *selected; /* a level's id, or NULL */
  gboolean has_locks;
  GHashTable *results; /* fingerprint to QdResult */

  /* What this version does not understand, to be written back. */
  char *unknown_keys;
  GPtrArray *strangers; /* entries of “levels”, as JSON; read-only once it is read */
} QdPackProgress;

extern const QdFileKind qd_progress_file_kind;

QdPackProgress *qd_pack_progress_new(const char *pack_id);
QdPackProgress *qd_pack_progress_copy(const QdPackProgress *progress);
void qd_pack_progress_free(QdPackProgress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdPackProgress, qd_pack_progress_free)

/* Keeps the best of @result and what is there. Returns whether @result is a new best by
 * @ranking; where that is NULL, a higher score is, or an equal one in fewer moves. */
gboolean qd_pack_progress_add(QdPackProgress *progress, const char *fingerprint,
                              const QdResult *result, const QdRanking *ranking);

/* Adds all of @other's results. */
void qd_pack_progress_merge(QdPackProgress *progress, const QdPackProgress *other);
