/* The board of a session, and all that is acted out on it: moves with their sounds and speech,
 * hints, notices and the celebration. The model never waits for an animation, so this is also what
 * says how far the showing has come.
 *
 * Property (read-only): shows-result, once the board has come to rest in a game that is over.
 * Signal: counted (const QdCounter *so_far), as the counters stand midway through a move; NULL once
 * the board has caught up. */
#pragma once

#include <adwaita.h>

#include "model/play/session.h"
#include "ui/board/board.h"
#include "ui/pages/play/notice.h"

extern const QdKeyTable qd_stage_keys;

#define QD_TYPE_STAGE (qd_stage_get_type())
G_DECLARE_FINAL_TYPE(QdStage, qd_stage, QD, STAGE, AdwBin)

/* Call it once. @notice lies elsewhere on the page, so as not to cover the board. */
void qd_stage_bind(QdStage *self, QdSession *session, QdNotice *notice);

QdBoard *qd_stage_get_board(QdStage *self);
gboolean qd_stage_get_shows_result(QdStage *self);

/* Ends a preview, and takes the notice away. */
void qd_stage_dismiss(QdStage *self);
