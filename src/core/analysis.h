/* What a level is like to play. The difficulty is a model's estimate, not measured on people. */
#pragma once

#include "core/rules.h"

struct QdAnalysis {
  QdAnswer *shortest;
  gboolean counted; /* whether @solutions means anything */
  QdSolutions solutions;
  GArray *by_hand;    /* QdMove; NULL unless the method wins */
  QdWinRate win_rate; /* of no games unless the level has a move limit */
  int difficulty;     /* -1 if unknown */
};

/* Blocks. Without a time limit, each part has a fixed number of nodes, and the result is the same
 * on every machine. With one, the parts search until it, and leave unknown what they did not reach.
 */
QdAnalysis *qd_analyse(const QdLevel *level, const QdBudget *budget);

void qd_analysis_free(QdAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdAnalysis, qd_analysis_free)

/* How often a model player wins @level within its move limit, which it must have. */
QdWinRate qd_estimate_win_rate(const QdLevel *level, QdSkill skill, int n_games,
                               const QdBudget *budget);
