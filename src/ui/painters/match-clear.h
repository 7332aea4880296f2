/* Showing a clear phase: pieces that burst, blasts, and floating scores. */
#pragma once

#include "ui/painters/match-art.h"

int qd_match_clear_duration(const QdPhase *phase);

/* Everything above the floor: the jelly, the pieces and the effects. */
void qd_match_paint_clear(const QdScene *scene, GtkSnapshot *snapshot);

/* The scores of the clear phase @phase, which has ended; @progress runs until they are gone. */
void qd_match_paint_fading_scores(const QdScene *scene, GtkSnapshot *snapshot, const QdPhase *phase,
                                  float progress);

/* Calls out a long cascade, during a clear and the fall that follows it. */
void qd_match_paint_call_out(const QdScene *scene, GtkSnapshot *snapshot);

/* A ray from the middle of one cell that has come @reach (0 to 1) of the way to another. */
void qd_match_append_ray(const QdScene *scene, GtkSnapshot *snapshot, QdPoint from, QdPoint to,
                         float reach, float strength, guint32 colour);
