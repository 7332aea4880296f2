/* The moves of a line, as a list that follows a playback and steers it. While the playback has
 * another line, picking a row gives it this one. */
#pragma once

#include <adwaita.h>

#include "model/solver/playback.h"
#include "model/solver/review.h"

#define QD_TYPE_MOVE_LIST (qd_move_list_get_type())
G_DECLARE_FINAL_TYPE(QdMoveList, qd_move_list, QD, MOVE_LIST, AdwBin)

/* Call it once. @label is the list's accessible name. */
void qd_move_list_bind(QdMoveList *self, QdPlayback *playback, const char *label);

void qd_move_list_set_line(QdMoveList *self, QdLine *line);

/* Marks each move with its cost, as @review finds it. Call it once. */
void qd_move_list_set_review(QdMoveList *self, QdReview *review);

/* For a list that has half of a panel's width. Call it before there is a line. */
void qd_move_list_make_tight(QdMoveList *self);
