/* Watching a game again, with each move judged where the solver can prove what it cost.
 *
 * Property: picture (GdkTexture), as on the play page. */
#pragma once

#include "model/play/game.h"
#include "ui/compat/page.h"

#define QD_TYPE_REPLAY_PAGE (qd_replay_page_get_type())
G_DECLARE_FINAL_TYPE(QdReplayPage, qd_replay_page, QD, REPLAY_PAGE, QdPage)

/* Shows the moves that were played in @save, a race's at their own pace. Set QdPage's title and
 * subtitle. */
QdReplayPage *qd_replay_page_new(const QdSave *save);

/* The review of @game, which also offers to take the game up again from any of its moves. */
QdReplayPage *qd_replay_page_new_for_review(QdGame *game);
