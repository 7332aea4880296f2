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

typedef struct {
  double (*read_clock)(void); /* in seconds */
  /* Is asked once, as soon as the replay proves slow, and may refuse it. */
  gboolean (*admit_slow)(gpointer data, GError **error);
  gpointer data;
} QdReplayTerms;

/* This thread's processor time, so that a busy server refuses no more than an idle one. */
double qd_referee_read_clock(void);

/* Replays a saved game, which must be an unassisted win within the limits on moves and time. */
QdScore *qd_referee_replay(const QdJson *json, const QdReplayTerms *terms, GError **error);

/* Whether an endless round's board is the one that its seed gives. This is slow. */
gboolean qd_referee_check_round(const QdScore *result, GError **error);

void qd_score_free(QdScore *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdScore, qd_score_free)
