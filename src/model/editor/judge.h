/* The live verdict on a draft. All that it says is about the draft that it was last given: what it
 * knew of an earlier puzzle is gone before qd_judge_set_draft() returns.
 *
 * Signal: changed. */
#pragma once

#include "model/editor/claims.h"
#include "model/editor/study.h"

#define QD_TYPE_JUDGE (qd_judge_get_type())
G_DECLARE_FINAL_TYPE(QdJudge, qd_judge, QD, JUDGE, GObject)

QdJudge *qd_judge_new(void);

/* @draft may be invalid, or NULL. The search carries on if the puzzle is still the same. */
void qd_judge_set_draft(QdJudge *self, const QdLevel *draft);
const QdLevel *qd_judge_get_draft(QdJudge *self);

/* Ends the search with an optimal @answer that another one found for the same draft. */
void qd_judge_take_optimal(QdJudge *self, const QdAnswer *answer);

QdFinding qd_judge_get_finding(QdJudge *self);

/* The moves that the shortest known win needs, or QD_NO_PAR. */
int qd_judge_get_n_moves(QdJudge *self);

/* Whether the solver is still at work. */
gboolean qd_judge_is_busy(QdJudge *self);

/* Each of these is NULL until it is known, and where it does not apply. */
const QdAnswer *qd_judge_get_answer(QdJudge *self);
const char *qd_judge_get_reason(QdJudge *self); /* why the draft is invalid or impossible */
QdStudy *qd_judge_get_study(QdJudge *self);
const char *qd_judge_get_repair_label(QdJudge *self);

/* The cells (QdPoint) that show why the draft is impossible or, if it is invalid, those that the
 * repair would change. */
GArray *qd_judge_list_faults(QdJudge *self);

/* A copy of the draft with the repair made, or NULL if none is on offer. */
QdLevel *qd_judge_repair(QdJudge *self);
