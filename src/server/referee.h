/* Works out what a submitted game is worth. It believes nothing but the moves. Errors are
 * refusals. */
#pragma once

#include "formats/scores.h"

typedef struct {
  QdSave *save; /* stripped */
  char *table;
  gint64 standing; /* lower is better */
  int round;       /* of an endless run; else 0 */
  int shape;
  guint32 seed;
} QdScore;

/* Refuses a saved game that is too long to replay, without playing a move. */
gboolean qd_referee_check_work(const QdJson *json, gboolean *is_slow, GError **error);

/* Replays a game that has passed that check, and must be an unassisted win. */
QdScore *qd_referee_replay(const QdJson *json, GError **error);

/* Whether an endless round's board is the one that its seed gives. This is slow. */
gboolean qd_referee_check_round(const QdScore *result, GError **error);

void qd_score_free(QdScore *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdScore, qd_score_free)
