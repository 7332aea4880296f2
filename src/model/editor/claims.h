/* Keeping what a level claims (par, limit, stars and proof) in step with what is known of it. */
#pragma once

#include "core/search.h"

typedef enum {
  QD_FINDING_UNKNOWN,
  QD_FINDING_INVALID,
  QD_FINDING_ALREADY_WON,
  QD_FINDING_IMPOSSIBLE,
  QD_FINDING_LIMIT_TOO_LOW, /* proved: no win fits the move limit */
  QD_FINDING_OVER_LIMIT,    /* the best known win does not fit it */
  QD_FINDING_WINNABLE,
  QD_FINDING_OPTIMAL,
} QdFinding;

/* What @answer, which may be NULL, says of the valid @level. */
QdFinding qd_finding_from_answer(const QdLevel *level, const QdAnswer *answer);

/* What a very short search says of the valid @level: enough to find most faults. It blocks. */
QdFinding qd_finding_at_a_glance(const QdLevel *level, GCancellable *cancellable);

/* Whether it is certain that no player can enjoy a win. */
gboolean qd_finding_is_fault(QdFinding finding);
gboolean qd_finding_is_proved(QdFinding finding);

/* Whether the solver's answer for one level holds for the other. */
gboolean qd_claims_same_puzzle(const QdLevel *a, const QdLevel *b);
char *qd_claims_puzzle_key(const QdLevel *level); /* equal for such levels */

/* Drops par and the proof. Stars that the designer set stay. */
void qd_claims_forget_wins(QdLevel *draft);

/* Sets a limit that follows par; while par is unknown there is none. */
void qd_claims_follow_par(QdLevel *draft);

/* Lets a limit that lies at or above par follow it from now on. */
void qd_claims_tie_limit(QdLevel *draft);

/* Sets the threshold for @index + 1 stars, and moves the others as far as keeps them in order. */
void qd_claims_set_star(QdLevel *draft, int index, int threshold);

/* A copy of @level that claims what @answer shows, or NULL if it does so already. */
QdLevel *qd_claims_settle(const QdLevel *level, const QdAnswer *answer);

/* A copy of @level with @moves as its proof, or NULL unless they win and beat the one it has. */
QdLevel *qd_claims_offer_proof(const QdLevel *level, const GArray *moves);

/* The lowest move limit under which the start of the winning line @moves still wins. That is less
 * than its length where the game goes on after its goal is met. */
int qd_claims_count_needed_moves(const QdLevel *level, const GArray *moves);

/* Why the valid @level has no win, as simply as it can be put; NULL if nobody knows. */
char *qd_claims_explain(const QdLevel *level, const QdAnswer *answer);

/* Either may be NULL. */
gboolean qd_claims_same_line(const GArray *a, const GArray *b);
