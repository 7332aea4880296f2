/* The levels that a generator finds, each with its figures, to choose from.
 *
 * Signal: changed, when the choice does. */
#pragma once

#include <adwaita.h>

#include "core/level.h"

#define QD_TYPE_CANDIDATE_SHEET (qd_candidate_sheet_get_type())
G_DECLARE_FINAL_TYPE(QdCandidateSheet, qd_candidate_sheet, QD, CANDIDATE_SHEET, AdwBin)

void qd_candidate_sheet_clear(QdCandidateSheet *self);

/* The first one is chosen, until the user chooses. */
void qd_candidate_sheet_add(QdCandidateSheet *self, const QdLevel *level);

/* Those that are yet to come, too. */
void qd_candidate_sheet_choose_all(QdCandidateSheet *self);

/* A new array that borrows its QdLevel from the sheet. */
GPtrArray *qd_candidate_sheet_list_chosen(QdCandidateSheet *self);
