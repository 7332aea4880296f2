/* What the open level is like to play. While it is in sight, it shows lines and a heat map on a
 * board that it is lent. */
#pragma once

#include <adwaita.h>

#include "model/editor/editor.h"
#include "model/solver/playback.h"
#include "ui/board/board.h"

#define QD_TYPE_INSIGHT_PANEL (qd_insight_panel_get_type())
G_DECLARE_FINAL_TYPE(QdInsightPanel, qd_insight_panel, QD, INSIGHT_PANEL, GtkBox)

/* Call it once. */
void qd_insight_panel_bind(QdInsightPanel *self, QdEditor *editor, QdBoard *board);

QdPlayback *qd_insight_panel_get_playback(QdInsightPanel *self);

/* Appends the cells (QdPoint) of the next move, if that is where the method goes wrong. */
void qd_insight_panel_mark_slip(QdInsightPanel *self, GArray *points);
