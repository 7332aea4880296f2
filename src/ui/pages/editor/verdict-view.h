/* The judge's verdict, with its repair as the action “editor.repair”.
 *
 * Property: compact, for one row of a fixed height. */
#pragma once

#include <adwaita.h>

#include "model/editor/judge.h"

#define QD_TYPE_VERDICT_VIEW (qd_verdict_view_get_type())
G_DECLARE_FINAL_TYPE(QdVerdictView, qd_verdict_view, QD, VERDICT_VIEW, AdwBin)

/* Call it once. */
void qd_verdict_view_set_judge(QdVerdictView *self, QdJudge *judge);
