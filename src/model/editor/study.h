/* What the model players make of one level, worked out in the background. Everyone who asks about
 * the same puzzle shares one study, and so shows the same figures. The last unref stops it. For the
 * main thread only.
 *
 * Signal: changed, whenever more is known. */
#pragma once

#include "core/analysis.h"
#include "core/odds.h"
#include "model/solver/line.h"

#define QD_TYPE_STUDY (qd_study_get_type())
G_DECLARE_FINAL_TYPE(QdStudy, qd_study, QD, STUDY, GObject)

/* A new reference, for a valid @level. Studies that are not @urgent take turns on one thread. */
QdStudy *qd_study_get(const QdLevel *level, gboolean urgent);

gboolean qd_study_is_done(QdStudy *self);

/* Each of these is NULL, or -1, until it is known and where it does not apply. */
const QdAnalysis *qd_study_get_analysis(QdStudy *self);
int qd_study_get_difficulty(QdStudy *self);
const QdOdds *qd_study_get_odds(QdStudy *self);

/* Only where the wins that were counted are known to be the shortest. */
const QdSolutions *qd_study_get_solutions(QdStudy *self);

/* The method's line, which may not win, and the index of its first move that throws away the
 * shortest win or, in a puzzle with moves to spend, every win. */
QdLine *qd_study_get_by_hand(QdStudy *self);
int qd_study_get_slip(QdStudy *self);

/* For each cell (float), the share of the bot's games that end with a goal still there. */
const GArray *qd_study_get_heat(QdStudy *self);

/* Of no games where the level has no move limit and no odds. */
QdWinRate qd_study_get_win_rate(QdStudy *self);

/* The lesser of @n_moves and the moves that the study's own best win needs. */
int qd_study_shorten(QdStudy *self, int n_moves);
